#!/usr/bin/env python3
"""Fails if a target imports one of the package's modules without listing it among its dependencies.

The package manager lets that pass whenever the module happens to have been built first.
"""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# Templates and tests hold other programs, imports and all, in strings of several lines.
LONG_STRING = re.compile(r'(#*)"""\n.*?^ *"""\1', re.DOTALL | re.MULTILINE)
IMPORT = re.compile(
    r"^ *(?:@\w+(?:\(.*?\))? +)*(?:(?:public|package|internal|fileprivate|private) +)?import +"
    r"(?:(?:typealias|struct|class|enum|protocol|let|var|func) +)?(\w+)",
    re.MULTILINE,
)


def describe_targets() -> list[dict]:
    command = ["swift", "package", "describe", "--type", "json"]
    environment = os.environ | {"WHIRL_BENCHMARKS": "1"}
    return json.loads(subprocess.check_output(command, cwd=ROOT, env=environment))["targets"]


def main() -> None:
    targets = describe_targets()
    modules = {target["name"] for target in targets}
    faults = []
    for target in targets:
        undeclared = modules - {target["name"], *target.get("target_dependencies", [])}
        for source in target["sources"]:
            path = Path(target["path"], source)
            code = LONG_STRING.sub("", (ROOT / path).read_text(encoding="utf-8"))
            for module in sorted(undeclared.intersection(IMPORT.findall(code))):
                faults.append(f"{path}: imports {module}, which Package.swift does not list for {target['name']}")
    if faults:
        sys.exit("\n".join(faults))


main()
