"""Usage: check.py WHIRL [NAME...]

Writes the bundled scenes and those in Features.swift as Lottie and as animated SVG. Each movie must be refused by name,
or else look like Whirl's own frames when ThorVG or Chromium plays it. Some must also be small.
"""
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy
from PIL import Image, ImageFilter
from players import chromium_frames, thorvg_frames

FEATURES = Path(__file__).with_name("Features.swift")
RATE, DURATION, SCALE = 60, 2, 2
FRAMES = range(0, 120, 23)
# Of the pixels that are not background, at most this share may be wrong. Chromium's software rasteriser itself drops
# 0.7% of polygon-web, where hundreds of lines cross.
WRONG_SHARE = 0.01
KILOBYTES = {
    "cog": 20, "cog-star-rings": 20, "quad-curve": 10, "labrador": 200, "gear-train": 250,
    "Spring": 3, "Trims": 5, "BakedTurn": 4,
}
REFUSALS = {
    ("cog-pair", "json"): "the blend mode screen",
    ("Angular", "json"): "an angular gradient",
    ("Blends", "json"): "the blend mode multiply",
} | {
    (name, ending): refusal for ending in ("json", "svg")
    for name, refusal in [("Frosted", "a material"), ("pond", "the shader 'water'"), ("silk", "the shader 'silk'")]
}


def wrong_share(ours: Image.Image, theirs: Image.Image) -> float:
    """A pixel is wrong if it is 12 levels outside the range of the other picture's 3 x 3 pixels around it. That leaves
    room for half a point of snapping, and for different anti-aliasing at the edges of what is there."""
    pictures = [picture.convert("RGB") for picture in (ours, theirs)]
    wrong = False
    for one, other in (pictures, pictures[::-1]):
        least = numpy.asarray(other.filter(ImageFilter.MinFilter(3)), int)
        most = numpy.asarray(other.filter(ImageFilter.MaxFilter(3)), int)
        slack = 12 + (most - least) // 4
        pixels = numpy.asarray(one, int)
        wrong |= ((pixels < least - slack) | (pixels > most + slack)).any(axis=2)
    pixels = numpy.asarray(pictures[0])
    return wrong.sum() / max(2000, (pixels != pixels[0, 0]).any(axis=2).sum())


def compare(whirl: str, scene: list[str], folder: Path) -> dict[str, tuple[int, float] | str]:
    """For each ending, the bytes at a scale of 1 and the worst frame's wrong share, or else the error."""
    def render(*options: str | Path) -> subprocess.CompletedProcess:
        command = [whirl, "render", *scene, "--seed", "1", "--scale", str(SCALE), *options]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    # All the frames are drawn, since a scene may count them.
    render("--duration", str(DURATION), "-o", folder / "still.png").check_returncode()
    stills = [Image.open(folder / f"still-{frame + 1:04}.png") for frame in FRAMES]
    results = {}
    times = [frame / RATE for frame in FRAMES]
    for ending, play, moments in [("json", thorvg_frames, FRAMES), ("svg", chromium_frames, times)]:
        file = folder / f"movie.{ending}"
        run = render("--duration", str(DURATION), "-o", file)
        if run.returncode:
            results[ending] = run.stderr.strip() or f"status {run.returncode}"
            continue
        played = play(file, stills[0].size, moments)
        render("--duration", str(DURATION), "--scale", "1", "-o", file).check_returncode()
        results[ending] = file.stat().st_size, max(map(wrong_share, stills, played))
    return results


def scenes(whirl: str) -> dict[str, list[str]]:
    """The arguments for each scene. A bundled scene's last button is clicked."""
    found = {name: [str(FEATURES), "--view", f"{name}()", "--size", "300x200"]
             for name in re.findall(r"^struct (\w+): View", FEATURES.read_text(), re.M)}
    for line in subprocess.check_output([whirl, "list"], text=True).splitlines():
        name = line.split()[0]
        items = json.loads(subprocess.check_output([whirl, "inspect", name]))["items"]
        buttons = [item["frame"] for item in items if item["role"] in ("button", "toggle")]
        taps = [f"--tap={x + width / 2},{y + height / 2}@0.1" for x, y, width, height in buttons[-1:]]
        found[name] = [name, "--crop", "stage", *taps]
    return found


def main(whirl: str, *names: str) -> None:
    failures = 0
    for name, scene in scenes(whirl).items():
        if names and name not in names:
            continue
        with tempfile.TemporaryDirectory() as folder:
            for ending, result in compare(whirl, scene, Path(folder)).items():
                refusal = REFUSALS.get((name, ending))
                if isinstance(result, str):
                    holds, report = refusal is not None and f"cannot hold {refusal}" in result, result
                else:
                    size, wrong = result
                    holds = not refusal and wrong <= WRONG_SHARE and size <= 1000 * KILOBYTES.get(name, size)
                    report = f"{size / 1000:.1f} KB, {wrong:.2%} wrong"
                print(f"{name}.{ending}: {report}{'' if holds else '  FAILED'}", flush=True)
                failures += not holds
    sys.exit(failures > 0)


if __name__ == "__main__":
    main(*sys.argv[1:])
