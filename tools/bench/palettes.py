"""How soon the next palette shows, how fast the editor's sliders draw, and how close the dithers come."""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np
from PIL import Image

from side_amiga.base.errors import ignore
from side_amiga.formats.picture import Palette, Picture, palette_bytes
from side_amiga.imaging.dither_kind import DITHERS
from side_amiga.intuition.gadgets.simple import Slider
from side_amiga.packs.library.palettes import BUNDLED, read_palette_file, screen_colors
from side_amiga.sheet.recolor.repaint import remap
from tools.driver import Driver

PHOTO = Path(__file__).resolve().parents[2] / "docs" / "images" / "still-life.png"
_XYZ = np.array([[0.4340, 0.3762, 0.1898], [0.2127, 0.7151, 0.0722], [0.0178, 0.1095, 0.8727]])


def closeness(photo: Image.Image, colors: Palette) -> dict[str, float]:
    """The mean CIELAB distance from the photo, after a blur, of each dither and of Pillow's."""
    target = Image.new("P", (1, 1))
    target.putpalette(palette_bytes(colors))
    picture = Picture(*photo.size, photo.tobytes())
    images = {str(dither): remap(picture, colors, ignore, dither).to_image() for dither in DITHERS}
    images["Pillow"] = photo.quantize(palette=target, dither=Image.Dither.FLOYDSTEINBERG)
    seen = _seen(photo)
    return {
        name: float(np.linalg.norm(_seen(image) - seen, axis=-1).mean()) for name, image in images.items()
    }


def _seen(image: Image.Image) -> np.ndarray:
    """Light is blurred by two pixels across and one down, which are the same length."""
    light = (np.asarray(image.convert("RGB")) / 255) ** 2.2
    for axis, sigma in (0, 1), (1, 2):
        steps = np.arange(-3 * sigma, 3 * sigma + 1)
        weights = np.exp(-(steps**2) / (2 * sigma**2))
        light = np.average([np.roll(light, step, axis) for step in steps], 0, weights)
    xyz = light @ _XYZ.T
    x, y, z = np.moveaxis(np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 4 / 29), -1, 0)
    return np.stack([116 * y, 500 * (x - y), 200 * (y - z)], -1)


def measure() -> Iterator[tuple[str, str]]:
    with tempfile.TemporaryDirectory() as home:
        settings = {"SIDE_HOME": home, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        lines = subprocess.check_output(
            [sys.executable, "-m", __name__], env=os.environ | settings, text=True
        )
    for line in lines.splitlines():
        what, tab, figure = line.partition("\t")
        if tab:
            yield what, figure
    photo = Image.open(PHOTO).convert("RGB")
    for name in BUNDLED:
        errors = closeness(photo, screen_colors(read_palette_file(name), ignore))
        yield (
            f"{name}: distance from the photo, {' / '.join(errors)}",
            " / ".join(f"{e:.1f}" for e in errors.values()),
        )


def _seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def _in_the_game() -> None:
    """From the event to the last pixel of a 1080p surface, with no X server's share."""
    side = Driver("MONITOR=FLAT", play=True)
    side.resize(1920, 1080)
    assert side.position(0, 239)[1] > 900  # the window did grow
    side.key("f10", "escape")  # the menus load
    times = [_seconds(partial(side.key, "f8")) for _palette in (*BUNDLED, "NONE")][:-1]
    print(f"next palette at 1080p, median, worst (must: 0.15 s)\t{median(times):.3f} s, {max(times):.3f} s")
    dice = random.Random(1)
    colors = tuple((r, g, b) for r, g, b in (dice.randbytes(3) for _color in range(256)))
    side.session.palettes.tried = "random", colors
    print(f"the same, for 256 random colours\t{_seconds(partial(side.move, 0, 0)):.3f} s")
    side.session.palettes.tried = None
    side.key("ctrl+e")
    editor = side.ui.requesters[-1]
    side.click(620, 20)
    for what, keys in ("one entry", ()), ("the whole palette", ("ctrl+a",)):
        side.key(*keys)
        rect = next(g for g in editor.gadgets if isinstance(g, Slider)).rect.move(editor.rect.topleft)
        side.button(*rect.center, True)
        frames = [
            _seconds(partial(side.move, x, rect.centery)) for x in range(rect.left + 12, rect.right - 12)
        ]
        side.button(*rect.center, False)
        print(f"a slider on {what} at 1080p (must: 50 a second)\t{len(frames) / sum(frames):.0f} frames/s")
    side.close()


if __name__ == "__main__":
    _in_the_game()
