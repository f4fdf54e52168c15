"""Usage: check.py WHIRL

Reads plots with vpype, and checks them against what Whirl reports, against vpype's own ordering, and against the
formula for a gear.
"""
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import vpype
from vpype_cli import execute

MM = vpype.convert_length("1mm")
SCENES = ["gear-train", "spirograph", "labrador", "swarm", str(Path(__file__).with_name("Hatching.swift"))]


def plot(whirl: str, scene: str, width: float, folder: str) -> tuple[vpype.Document, list[int]]:
    """The document, and the report's layers, lines, length, and travel before and after."""
    file = f"{folder}/plot.svg"
    command = [whirl, "render", scene, "--crop", "stage", "--plot", "--width", f"{width}mm", "-o", file]
    report = subprocess.run(command, check=True, capture_output=True, text=True).stderr.splitlines()[-1]
    return vpype.read_multilayer_svg(file, 0.001 * MM), [int(number) for number in re.findall(r"\d+", report)]


def check_route(whirl: str, scene: str, folder: str) -> None:
    document, (layers, _, length, before, after) = plot(whirl, scene, 300, folder)
    found = len(document.layers), document.length() / MM, document.pen_up_length() / MM
    # vpype keeps an order that is better than its own, so it is given none.
    for number, layer in list(document.layers.items()):
        document.replace(vpype.LineCollection(random.Random(1).sample(list(layer), len(layer))), number)
    peer = execute("linemerge linesort", document).pen_up_length() / MM
    print(f"{Path(scene).stem}: {layers} layers, {length} mm, travel {before} to {after} mm, vpype's {peer:.0f} mm")
    assert found[0] == layers and abs(found[1] - length) <= 1 and abs(found[2] - after) <= 1, found
    assert found[2] <= 1.1 * peer + 0.01


def check_gears(whirl: str, folder: str) -> None:
    """The planetary set is 54 modules across, in 0.99 of 408 points, on a stage of 920."""
    width, circles = 460, []
    module = 0.99 * 408 / 54 * width / 920
    for layer in plot(whirl, "gear-train", width, folder)[0].layers.values():
        for line in layer:
            points = line[:-1] / MM
            radii = abs(points - points.mean())
            tips = points[radii > radii.max() - 0.03 * module]
            depth = (radii.max() - radii.min()) / module
            if points.real.min() > width / 2 and abs(depth - 2.25) < 0.1 and len(tips) >= 24:
                circles.append((len(tips) // 2, tips.mean(), abs(tips - tips.mean()) - module))
    assert sorted(teeth for teeth, _, _ in circles) == [15, 15, 15, 18], circles
    sun = next(center for teeth, center, _ in circles if teeth == 18)
    errors = [abs(radii - teeth * module / 2).max() for teeth, _, radii in circles]
    errors += [abs(abs(center - sun) - (18 + 15) * module / 2) for teeth, center, _ in circles if teeth == 15]
    print(f"gear-train: pitch circles within {max(errors):.4f} mm")
    assert max(errors) <= 0.01


with tempfile.TemporaryDirectory() as scratch:
    for name in SCENES:
        check_route(sys.argv[1], name, scratch)
    check_gears(sys.argv[1], scratch)
