"""Finds Whirl's modules and macros in the build folder of either of the package manager's build systems."""

from pathlib import Path


def swiftui_options(build: Path) -> list[str]:
    """Returns what swiftc needs to compile a file that imports Whirl's SwiftUI."""
    is_older = (build / "Modules").is_dir()
    modules = build / "Modules" if is_older else build
    macros = build / ("WhirlMacros-tool" if is_older else "WhirlMacros")
    return ["-I", str(modules), "-load-plugin-executable", f"{macros}#WhirlMacros"]
