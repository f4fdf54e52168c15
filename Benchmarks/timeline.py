"""Plays views of Timeline.swift in the real window, and prints the processor time of a frame with the timeline closed
and open. The time is that of the window and of the scene's process together."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SOURCE = Path(__file__).with_name("Timeline.swift")
ROUNDS = 3
SECONDS = 5
VIEWS = [
    "Dots(count: 10, kind: .staggered)",
    "Dots(count: 1000, kind: .staggered)",
    "Dots(count: 1000, kind: .rebuilt)",
]


def processor_seconds(process: int) -> float:
    """Of a process and its living children."""
    fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    children = [
        int(child) for task in Path(f"/proc/{process}/task").glob("*/children") for child in task.read_text().split()
    ]
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK") + sum(map(processor_seconds, children))


def milliseconds(whirl: str, view: str, keys: list[str]) -> float:
    with tempfile.NamedTemporaryFile() as log:
        window = subprocess.Popen([whirl, SOURCE, "--view", view], stderr=log)

        def progress() -> tuple[float, int]:
            return processor_seconds(window.pid), Path(log.name).read_text().count("frame\n")

        try:
            while not Path(log.name).read_text().count("frame\n"):
                if window.poll() is not None:
                    sys.exit(Path(log.name).read_text())
                time.sleep(0.1)
            subprocess.run(
                ["xdotool", "search", "--onlyvisible", "--name", "Whirl", "windowfocus", "key", *keys],
                check=True,
            )
            time.sleep(2)
            seconds, frames = progress()
            time.sleep(SECONDS)
            later_seconds, later_frames = progress()
            return 1000 * (later_seconds - seconds) / (later_frames - frames)
        finally:
            window.terminate()
            window.wait()


def main(whirl: str) -> None:
    print("| View | Closed, ms | Open, ms | Ratio |\n|---|--:|--:|--:|")
    for view in VIEWS:
        # Shift does nothing, and G opens the timeline.
        rounds = [[milliseconds(whirl, view, [key]) for key in ("shift", "g")] for _ in range(ROUNDS)]
        closed, opened = (statistics.median(times) for times in zip(*rounds, strict=True))
        print(f"| `{view}` | {closed:.2f} | {opened:.2f} | {opened / closed:.2f} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
