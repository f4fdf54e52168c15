"""Plays vector movies with other people's programs, and gives their frames as Pillow images."""
import html
import subprocess
from pathlib import Path

import thorvg_python as thorvg
from PIL import Image


def thorvg_frames(file: Path, size: tuple[int, int], frames: list[float]) -> list[Image.Image]:
    """Frames of a Lottie file, by their numbers."""
    with thorvg.Engine(threads=0) as engine:
        canvas = thorvg.SwCanvas(engine)
        canvas.set_target(*size)
        animation = thorvg.LottieAnimation(engine)
        picture = animation.get_picture()
        assert picture.load(str(file)) == thorvg.Result.SUCCESS, f"ThorVG cannot read {file}"
        canvas.add(picture)
        images = []
        for frame in frames:
            animation.set_frame(frame)
            canvas.update()
            canvas.draw(True)
            canvas.sync()
            images.append(canvas.get_pillow().copy())
        canvas.destroy()
        return images


def chromium_frames(file: Path, size: tuple[int, int], times: list[float]) -> list[Image.Image]:
    """Frames of an animated SVG, by their times. A page stops a copy of it at each, for one screenshot."""
    width, height = size
    page, shot = file.with_suffix(".html"), file.with_suffix(".shot.png")
    stop = "const svg = this.contentDocument.documentElement; svg.pauseAnimations(); svg.setCurrentTime({})"
    page.write_text("<body style='margin:0'>" + "".join(
        f"<iframe src='{html.escape(file.name)}' width={width} height={height} scrolling=no "
        f"style='display:block;border:0' onload='{stop.format(time + 1e-5)}'></iframe>" for time in times))
    subprocess.run(
        ["chromium", "--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking",
         "--disable-component-update", "--allow-file-access-from-files", "--hide-scrollbars",
         "--force-color-profile=srgb", f"--user-data-dir={file.parent}/profile", "--virtual-time-budget=1000",
         f"--window-size={max(width, 600)},{height * len(times) + 200}", f"--screenshot={shot}", page.as_uri()],
        check=True, capture_output=True, timeout=300)
    with Image.open(shot) as strip:
        return [strip.crop((0, height * index, width, height * (index + 1))) for index in range(len(times))]
