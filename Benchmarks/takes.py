"""Times `whirl render --vary` and vector movies, and prints Markdown tables."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROUNDS = 3
CONFETTI = Path(__file__).with_name("Confetti.swift")


def render(whirl: str, ending: str, *options: object) -> tuple[float, float, int]:
    """The seconds, the most megabytes of memory, and the bytes of the file."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "a." + ending)
        start = time.perf_counter()
        process = subprocess.Popen([whirl, "render", *map(str, options), "-o", file])
        _, status, usage = os.wait4(process.pid, 0)
        assert status == 0, options
        return time.perf_counter() - start, usage.ru_maxrss / 1000, file.stat().st_size


def main(whirl: str) -> None:
    render(whirl, "png", CONFETTI)  # So that neither side compiles.
    print("| Tile | Twelve commands, s | One sheet, s | Ratio |\n|---|--:|--:|--:|")
    for size in ["300x300", "1000x720"]:
        pairs = [
            (sum(render(whirl, "png", CONFETTI, "--size", size, "--seed", seed)[0] for seed in range(1, 13)),
             render(whirl, "png", CONFETTI, "--size", size, "--vary", "seed=1...12")[0])
            for _ in range(ROUNDS)]
        apart, together = map(statistics.median, zip(*pairs, strict=True))
        print(f"| {size} | {apart:.2f} | {together:.2f} | {together / apart:.2f} |")
    print("\n| Scene | Seconds | Lottie, KB | SVG, KB | Time, s | Memory, MB |\n|---|--:|--:|--:|--:|--:|")
    for scene, duration, *script in [
        ("cog", 2), ("cog", 200), ("quad-curve", 2, "--click", "Change Curve"), ("labrador", 2), ("labrador", 60),
        ("gear-train", 2), ("swarm", 2),
    ]:
        options = [scene, "--crop", "stage", "--duration", duration, *script]
        seconds, memory, lottie = render(whirl, "json", *options)
        svg = render(whirl, "svg", *options)[2]
        print(f"| {scene} | {duration} | {lottie / 1000:.0f} | {svg / 1000:.0f} | {seconds:.2f} | {memory:.0f} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
