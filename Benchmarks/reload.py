"""Times the window: a save that compiles, beside swiftc alone; a save of one literal, beside that; and a hot loop whose
literals are look-ups, beside the plain build's."""

import contextlib
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from layout import swiftui_options

ROUNDS = 9
# It says its number in its second frame, by when the window has shown the first. A new comment takes a compilation.
# The count is behind a pointer, so that Whirl does not take the scene for a simulation and play it again.
MARKER = """
struct Marked: View {
    static let frames: UnsafeMutablePointer<Int> = {
        let count = UnsafeMutablePointer<Int>.allocate(capacity: 1)
        count.initialize(to: 0)
        return count
    }()
    let number = %(number)d  // %(comment)d
    var body: some View {
        %(view)s.background(TimelineView(.animation) { timeline in
            Canvas { _, _ in
                Self.frames.pointee += timeline.date < .distantFuture ? 1 : 0
                if Self.frames.pointee == 2 { print("shown", number) }
            }
        })
    }
}
"""
# It says the least time that a shape's path takes, in seconds. It stops well before Whirl would take it for a hang.
# The usual clocks give the scene's time, which stands still meanwhile.
STOPWATCH = """
func realTime() -> Double {
    var time = timespec()
    clock_gettime(CLOCK_MONOTONIC_RAW, &time)
    return Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
}
struct Timed: View {
    var body: some View {
        let end = realTime() + 3
        let times: [Double] = (0..<2000).compactMap { size in
            let start = realTime()
            guard start < end else { return nil }
            precondition(!%s.path(in: CGRect(x: 0, y: 0, width: 600 + size, height: 600)).isEmpty)
            return realTime() - start
        }
        let _ = print(times.min()!)
    }
}
"""


@contextlib.contextmanager
def window(build: Path, file: Path, view: str, environment: dict):
    command = [build / "whirl", file, "--view", view, "--bare", "--size", "400x400"]
    process = subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True)
    try:
        yield process.stderr
    finally:
        process.terminate()
        process.wait()


def measure_saves(build: Path, original: Path, view: str, folder: Path, environment: dict) -> list[float]:
    """The seconds of a save that compiles, of swiftc, and of a save that changes only a literal."""
    file = folder / original.name
    peer = ["swiftc", "-O", "-swift-version", "5", "-emit-library", *swiftui_options(build), file]
    peer += ["-o", folder / "peer.so"]

    def save(number: int, comment: int) -> None:
        text = original.read_text() + MARKER % {"view": view, "number": number, "comment": comment}
        (folder / "saving").write_text(text)
        (folder / "saving").replace(file)

    def wait_for(number: int) -> None:
        if (line := output.readline()) != f"shown {number}\n":
            sys.exit(f"whirl said: {line}")

    def time_save(number: int, comment: int) -> float:
        start = time.perf_counter()
        save(number, comment)
        wait_for(number)
        return time.perf_counter() - start

    save(0, 0)
    rounds = []
    with window(build, file, "Marked", environment) as output:
        wait_for(0)
        for number in range(1, ROUNDS + 2):
            compiled = time_save(2 * number, number)
            start = time.perf_counter()
            subprocess.run(peer, env=environment, check=True, capture_output=True)
            rounds.append((compiled, time.perf_counter() - start, time_save(2 * number + 1, number)))
    # The first round fills the compiler's cache of Foundation.
    return [statistics.median(column) for column in zip(*rounds[1:], strict=True)]


def measure_loop(build: Path, original: Path, shape: str, folder: Path, environment: dict) -> tuple[float, float]:
    """The seconds of a path in the window's build, and in that of the other commands."""
    file = folder / original.name
    file.write_text(original.read_text() + STOPWATCH % shape)
    live, plain = [], []
    for _ in range(3):
        with window(build, file, "Timed", environment) as output:
            live.append(float(output.readline()))
        command = [build / "whirl", "inspect", file, "--view", "Timed"]
        run = subprocess.run(command, env=environment, check=True, capture_output=True, text=True)
        plain.append(float(run.stderr.split()[0]))
    return min(live), min(plain)


def main() -> None:
    build = Path(sys.argv[1]).resolve()
    saves = [
        ("Tests/LoaderTests/Tutorials/Petals.swift", "ContentView()"),
        ("Tests/LoaderTests/Tutorials/ProgressRing.swift", "Download()"),
        ("Tests/LoaderTests/Tutorials/Blob.swift", "BlobView()"),
    ]
    loops = [
        (
            "scenes/Spirograph/Spirograph.swift",
            "Spirograph(innerRadius: 125, outerRadius: 74, distance: 25, amount: 1, rollsOutside: false)",
        ),
        ("Benchmarks/Heart.swift", "Heart()"),
    ]
    with tempfile.TemporaryDirectory() as name:
        folder, environment = Path(name), os.environ | {"XDG_CACHE_HOME": name}
        print(f"{'file':20}{'reload s':>10}{'swiftc s':>10}{'ratio':>7}{'literal s':>11}{'of reload':>11}")
        for path, view in saves:
            ours, theirs, literal = measure_saves(build, Path(path), view, folder, environment)
            figures = f"{ours:10.2f}{theirs:10.2f}{ours / theirs:7.2f}{literal:11.3f}{literal / ours:11.2f}"
            print(f"{Path(path).name:20}{figures}", flush=True)
        print(f"\n{'hot loop':20}{'window ms':>10}{'plain ms':>10}{'ratio':>7}")
        for path, shape in loops:
            live, plain = measure_loop(build, Path(path), shape, folder, environment)
            print(f"{Path(path).name:20}{1000 * live:10.3f}{1000 * plain:10.3f}{live / plain:7.2f}", flush=True)


main()
