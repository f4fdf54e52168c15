"""Times a save, until the window has shown the new scene, beside swiftc alone on the same file."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROUNDS = 9
# It says its number in its second frame, by when the window has shown the first.
MARKER = """
struct Marked: View {
    static var frames = 0
    var body: some View {
        %s.background(TimelineView(.animation) { timeline in
            Canvas { _, _ in
                Self.frames += timeline.date < .distantFuture ? 1 : 0
                if Self.frames == 2 { print("shown %d") }
            }
        })
    }
}
"""


def measure(build: Path, original: Path, view: str, folder: Path, environment: dict) -> tuple[float, float]:
    file = folder / original.name
    peer = ["swiftc", "-O", "-swift-version", "5", "-emit-library", "-I", build / "Modules", file]
    peer += ["-load-plugin-executable", f"{build}/WhirlMacros-tool#WhirlMacros", "-o", folder / "peer.so"]
    file.write_text(original.read_text() + MARKER % (view, 0))
    command = [build / "whirl", file, "--view", "Marked", "--bare", "--size", "400x400"]
    window = subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True)
    ours, theirs = [], []
    try:
        for number in range(ROUNDS + 1):
            start = time.perf_counter()
            if number > 0:
                (folder / "saving").write_text(original.read_text() + MARKER % (view, number))
                (folder / "saving").replace(file)
            if (line := window.stderr.readline()) != f"shown {number}\n":
                sys.exit(f"whirl said: {line}")
            middle = time.perf_counter()
            subprocess.run(peer, env=environment, check=True, capture_output=True)
            ours.append(middle - start)
            theirs.append(time.perf_counter() - middle)
    finally:
        window.terminate()
    # The first round fills the compiler's cache of Foundation.
    return statistics.median(ours[1:]), statistics.median(theirs[1:])


def main() -> None:
    build = Path(sys.argv[1]).resolve()
    cases = [
        ("Tests/LoaderTests/Tutorials/Petals.swift", "ContentView()"),
        ("Tests/LoaderTests/Tutorials/ProgressRing.swift", "Download()"),
        ("Tests/LoaderTests/Tutorials/Blob.swift", "BlobView()"),
    ]
    print(f"{'file':20}{'reload s':>10}{'swiftc s':>10}{'ratio':>7}")
    with tempfile.TemporaryDirectory() as folder:
        for path, view in cases:
            ours, theirs = measure(build, Path(path), view, Path(folder), os.environ | {"XDG_CACHE_HOME": folder})
            print(f"{Path(path).name:20}{ours:10.2f}{theirs:10.2f}{ours / theirs:7.2f}", flush=True)


main()
