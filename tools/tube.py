"""Measures the picture tube on screenshots, in linear light, and prints the table in docs/performance.md.

It needs OpenGL 3.3 and no display. The exit status is 1 if a figure is outside its limit.
"""

import argparse
import sys
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pygame

from retro_host.tube import Picture, Tube
from retro_host.tube.layout import Layout
from retro_host.tube.renderer import Renderer
from side_amiga.base.folders import bundled_sheet
from side_amiga.formats import ilbm
from side_amiga.formats.colors import greys, palette_bytes
from side_amiga.host.video.config import DisplayConfig
from side_amiga.host.video.tube import signal_of
from side_amiga.intuition.canvas import HEIGHT, WIDTH, Frame, Sprite, flatten, from_indices
from side_amiga.tooltypes.keys import SETTINGS
from side_amiga.tooltypes.modes import DEFAULT_MODE
from tools.offscreen import offscreen

SIZES = {720: (1280, 720), 1080: (1920, 1080), 1440: (2560, 1440), 2160: (3840, 2160)}
PAL = DisplayConfig(DEFAULT_MODE, whole=False, lined=True)
RGB = Tube("RGB", False, *(SETTINGS[knob.upper()].default for knob in Tube._fields[2:]))
GREYS = greys(256)
_LEVELS = np.arange(256) / 255
LIGHT = np.where(_LEVELS < 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4).astype(np.float32)
_LUMINANCE = np.array([0.2126, 0.7152, 0.0722], np.float32)


def frame_of(indices: np.ndarray | int, palette: tuple = GREYS) -> Frame:
    pixels = np.broadcast_to(indices, (HEIGHT, WIDTH)).astype(np.uint8).tobytes()
    return Frame(palette, [Sprite(from_indices(pixels, (WIDTH, HEIGHT)), (0, 0))])


def picture_of(frame: Frame) -> Picture:
    return Picture(flatten(frame), palette_bytes(frame.palette))


class Meter:
    """A tube of one size, and the place in the frame that each pixel of its display shows."""

    def __init__(self, renderer: Renderer, size: tuple[int, int]) -> None:
        self.renderer, self.size = renderer, size
        self.layout = Layout.of(signal_of(PAL), RGB, size)
        self.rows, self.columns = np.mgrid[: size[1], : size[0]].astype(np.float32) + 0.5
        self.x, self.y = self.layout.on_frame(self.columns, self.rows)
        self.inner = self.within(24, WIDTH - 24, 12, HEIGHT - 12)
        self._greys: dict[int, np.ndarray] = {}

    def within(self, left: float, right: float, top: float, bottom: float) -> np.ndarray:
        return (self.x >= left) & (self.x < right) & (self.y >= top) & (self.y < bottom)

    def levels(self, frame: Frame, display: DisplayConfig = PAL, tube: Tube = RGB) -> np.ndarray:
        picture = self.renderer.picture(self.size, picture_of(frame), signal_of(display), tube)
        return pygame.surfarray.pixels3d(picture).swapaxes(0, 1)

    def light(self, indices: np.ndarray) -> np.ndarray:
        return LIGHT[self.levels(frame_of(indices))] @ _LUMINANCE

    def grey(self, level: int) -> np.ndarray:
        """Its red, green and blue light."""
        if level not in self._greys:
            self._greys[level] = LIGHT[self.levels(frame_of(level))]
        return self._greys[level]

    def profile(self, light: np.ndarray, along: np.ndarray, steps: int) -> np.ndarray:
        """The mean light in each of `steps` parts of the range 0 to 1 of `along`, which wraps round."""
        parts = (along[self.inner] % 1 * steps).astype(int) % steps
        return np.bincount(parts, light[self.inner]) / np.bincount(parts)


def light_on_the_game(meter: Meter) -> float:
    game = game_frame()
    colors = LIGHT[np.array(game.palette)] @ _LUMINANCE
    wanted = colors[np.frombuffer(flatten(game), np.uint8)].mean()
    return (LIGHT[meter.levels(game)] @ _LUMINANCE)[meter.within(0, WIDTH, 0, HEIGHT)].mean() / wanted


def light_on_greys(meter: Meter) -> float:
    return min(meter.grey(level)[meter.inner].mean() / LIGHT[level] for level in (32, 128, 200, 255))


def _unevenness(meter: Meter, light: np.ndarray) -> float:
    """From the darkest to the lightest place, after a Gaussian blur whose sigma is one line."""
    sigma = 2 * meter.layout.raster[1] / meter.layout.mode.screen[1]
    down, across = np.fft.fftfreq(light.shape[0])[:, None], np.fft.rfftfreq(light.shape[1])
    blurred = np.fft.irfft2(np.fft.rfft2(light) * np.exp(-2 * (np.pi * sigma) ** 2 * (down**2 + across**2)))
    return np.ptp(blurred[meter.inner]) / blurred[meter.inner].mean()


def ripple(meter: Meter) -> float:
    return _unevenness(meter, meter.grey(128) @ _LUMINANCE)


def moire(meter: Meter) -> float:
    """In the worst of red, green and blue, on the checker of a requester."""
    light = LIGHT[meter.levels(frame_of(np.where(np.indices((HEIGHT, WIDTH)).sum(axis=0) % 2, 255, 128)))]
    return max(_unevenness(meter, light[..., channel]) for channel in range(3))


def depth(meter: Meter) -> float:
    line = meter.profile(meter.grey(128) @ _LUMINANCE, meter.y, 16)
    return 1 - line.min() / line.max()


def beam_ratio(meter: Meter) -> float:
    """Widths at half height, of lone lines of 255 and of 64."""

    def width(level: int) -> float:
        line = meter.profile(meter.light((np.arange(HEIGHT) % 4 == 1)[:, None] * level), meter.y / 4, 128)
        return (np.interp(np.arange(0, 128, 0.1), np.arange(128), line) > line.max() / 2).mean()

    return width(255) / width(64)


def cast(meter: Meter) -> float:
    means = [meter.grey(level)[meter.inner].mean(axis=0, dtype=float) for level in (128, 200, 255)]
    return max(np.ptp(mean) / mean.mean() for mean in means)


def stripes(meter: Meter) -> float:
    pair = meter.profile(meter.light(np.arange(WIDTH) % 2 * 255), meter.x / 2 + 0.125, 4)
    return np.ptp(pair) / (pair.max() + pair.min())


def glow(meter: Meter) -> float:
    return meter.light((np.arange(WIDTH) < 320) * 255)[meter.within(323.5, 324.5, 40, 200)].mean()


def stroke(meter: Meter) -> float:
    """Of strokes all across the picture, the one that falls worst on the display's pixels."""
    light = meter.light((np.arange(WIDTH) % 29 != 14) * 255)
    rows = round(meter.layout.middle[1]) + np.arange(-12, 12)  # where the curve leaves them upright
    across, x = light[rows].mean(axis=0), meter.x[rows[12]]
    darkest = max(across[np.abs(x - column) < 3].min() for column in range(14, WIDTH, 29))
    return np.interp(darkest, LIGHT, np.arange(256))


def click_error(meter: Meter) -> float:
    """How far the mouse's pixel is from the one that is seen there, in the frame's pixels, at full curvature.

    Ramps of grey show each pixel's own place. Where one starts again, another takes over.
    """
    tube = RGB._replace(curvature=100, mask=0, glow=0)
    layout = Layout.of(signal_of(PAL), tube, meter.size)
    clicked = layout.on_frame(meter.columns, meter.rows)
    on_picture = (np.abs(clicked[0] - WIDTH / 2) < WIDTH / 2 - 1) & (
        np.abs(clicked[1] - HEIGHT / 2) < HEIGHT / 2 - 1
    )
    solid, worst = PAL._replace(lined=False), 0.0
    for place, counted in zip(clicked, (np.arange(WIDTH), np.arange(HEIGHT)[:, None]), strict=True):
        for turn in 0, 16:
            ramp = frame_of(64 + (counted + turn) % 32 * 6)
            seen = (meter.levels(ramp, solid, tube)[..., 1] - 64.0) / 6
            wanted = (np.floor(place) + turn) % 32
            worst = max(worst, np.abs(seen - wanted)[on_picture & (wanted >= 8) & (wanted < 24)].max())
    return worst


class Check(NamedTuple):
    name: str
    measure: Callable[[Meter], float]
    least: float | None
    most: float | None
    style: str
    from_rows: int = 0

    def passes(self, figure: float) -> bool:
        return (self.least or 0) <= figure <= (self.most or np.inf)

    @property
    def limit(self) -> str:
        least, most = (format(each or 0, self.style) for each in (self.least, self.most))
        return (
            f"{least} or more" if not self.most else f"{least} to {most}" if self.least else f"{most} or less"
        )


CHECKS = (
    Check("mean light kept on the game", light_on_the_game, 0.95, None, ".1%"),
    Check("mean light kept on the worst of four greys", light_on_greys, 0.95, None, ".1%"),
    Check("ripple of a curved grey, blurred by one line", ripple, None, 0.02, ".1%"),
    Check("the same for a checker, in its worst colour", moire, None, 0.03, ".1%"),
    Check("scan-line depth at mid grey", depth, 0.25, 0.6, ".2f"),
    Check("a white line's beam against a dark one's", beam_ratio, 1.4, None, ".2f"),
    Check("colour cast on grey", cast, None, 0.01, ".1%"),
    Check("contrast of one-pixel stripes", stripes, 0.6, None, ".2f"),
    Check("glow 4 pixels from white", glow, 0.005, 0.03, ".1%"),
    Check("an upright black stroke on white, of 255", stroke, None, 80, ".0f", from_rows=1080),
    Check("a click at full curvature, pixels off", click_error, None, 1, ".2f"),
)


def game_frame() -> Frame:
    sheet = ilbm.decode(bundled_sheet().read_bytes())
    return Frame(sheet.palette, [Sprite(from_indices(sheet.pixels, (sheet.width, sheet.height)), (0, 0))])


def main() -> int:
    parser = argparse.ArgumentParser("python -m tools.tube", description=__doc__)
    parser.add_argument("heights", nargs="*", type=int, default=list(SIZES), help="any of 720 1080 1440 2160")
    options = parser.parse_args()
    rows, passed = [[check.name, check.limit] for check in CHECKS], True
    with offscreen() as renderer:
        print(f"On {renderer.context.info['GL_RENDERER']}:\n")
        for height in options.heights:
            meter = Meter(renderer, SIZES[height])
            for check, row in zip(CHECKS, rows, strict=True):
                figure = check.measure(meter)
                good = check.passes(figure) or height < check.from_rows
                row.append(format(figure, check.style) + " FAILS" * (not good))
                passed &= good
    head = ["check", "limit", *(f"{height}p" for height in options.heights)]
    for row in head, ["---"] * len(head), *rows:
        print("|", " | ".join(row), "|")
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
