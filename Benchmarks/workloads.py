"""Times the views of Workloads.swift with `whirl bench`, each in turn with its peer, and prints a Markdown table."""

import json
import statistics
import subprocess
import sys
from pathlib import Path

import skia
import skia_peer

ROUNDS = 3
VIEWS = ["Cards", "Deck", "Glow", "Dots", "Dots(count: 200, blendMode: .difference)", "Knots"]


def bench(view: str, size: tuple[int, int, int]) -> dict:
    width, height, scale = size
    command = [sys.argv[1], "bench", Path(__file__).with_name("Workloads.swift"), "--view", view, "--json"]
    command += ["--size", f"{width}x{height}", "--scale", str(scale), "--frames", "40"]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)["scenes"][0]


def frame(scene: dict) -> float:
    return scene["milliseconds"]["frame"]["median"]


def main() -> None:
    print(f"\nSkia {skia.__version__}\n")
    print("| View | Layers drawn | Reused | Redrawn | Ours, ms | Peer | Peer, ms | Ratio |")
    print("|---" * 8 + "|")
    for view in VIEWS:
        has_skia = view in skia_peer.WORKLOADS
        size = skia_peer.WORKLOADS[view][0] if has_skia else skia_peer.PHONE
        ours, theirs = [], []
        for _ in range(ROUNDS):
            scene = bench(view, size)
            ours.append(frame(scene))
            theirs.append(skia_peer.milliseconds(view, 7) if has_skia else frame(bench("Spinner", size)))
        mine, peer = statistics.median(ours), statistics.median(theirs)
        print(
            f"| `{view}` | {scene['layersDrawn']} | {scene['layersReused']} | {scene['redrawn']:.1%} | {mine:.2f} "
            f"| {'Skia' if has_skia else '`Spinner` alone'} | {peer:.2f} | {mine / peer:.2f} |",
            flush=True,
        )


main()
