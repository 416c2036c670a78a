"""Pixel art as grids of letters, each of which stands for a colour of the pack's palette."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageDraw

from tools.art.arrays import Field, Mask

Grid = NDArray[np.str_]
Point = tuple[float, float]
Inks = Mapping[str, str]
"""Each letter's colour, in hexadecimal."""

CLEAR = "."
DRAWINGS = Path(__file__).parent / "drawings"


@cache
def drawings(file: str) -> dict[str, Grid]:
    """Each paragraph of the file is a line of names, with their grids side by side below."""
    found = {}
    for paragraph in (DRAWINGS / file).read_text("utf-8").strip().split("\n\n"):
        for name, *rows in zip(*map(str.split, paragraph.split("\n")), strict=True):
            found[name] = np.array([list(row) for row in rows])
    return found


def moved(mask: Mask, right: int, down: int) -> Mask:
    """What comes in at an edge repeats that edge, so that a shape may run out of the picture."""
    rows, columns = (np.arange(length) for length in mask.shape)
    return mask.take(rows - down, 0, mode="clip").take(columns - right, 1, mode="clip")


def grown(mask: Mask) -> Mask:
    return mask | moved(mask, 1, 0) | moved(mask, -1, 0) | moved(mask, 0, 1) | moved(mask, 0, -1)


def shrunk(mask: Mask) -> Mask:
    return ~grown(~mask)


def path(text: str) -> list[Point]:
    """From "x,y x,y ..."."""
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in text.split())]


def smooth(points: Iterable[Point]) -> list[Point]:
    """A curve that cuts the corners, but for the two ends and any point that is given twice."""
    curve = np.array(list(points), float)
    for _ in range(3):
        cuts = (a + (b - a) * part for a, b in pairwise(curve) for part in (0.25, 0.75))
        curve = np.array([curve[0], *cuts, curve[-1]])
    return [(x, y) for x, y in curve]


class Easel:
    """A grid, the shapes that can be cut from it, and ways to fill them. A ramp runs from dark to light."""

    def __init__(self, width: int, height: int, ink: str = CLEAR) -> None:
        self.grid: Grid = np.full((height, width), ink)
        self.y, self.x = np.indices((height, width))
        self.checks: Mask = (self.x + self.y) % 2 == 0

    def box(self, x: int, y: int, width: int, height: int) -> Mask:
        return (self.x >= x) & (self.x < x + width) & (self.y >= y) & (self.y < y + height)

    def oval(self, x: float, y: float, across: float, down: float = 0) -> Mask:
        return np.asarray(np.hypot((self.x - x) / across, (self.y - y) / (down or across)) < 1)

    def polygon(self, points: Iterable[Point]) -> Mask:
        image = Image.new("1", self.grid.shape[::-1])
        ImageDraw.Draw(image).polygon([(round(x), round(y)) for x, y in points], 1)
        return np.array(image)

    def line(self, points: Iterable[Point], width: int = 1) -> Mask:
        image = Image.new("1", self.grid.shape[::-1])
        ImageDraw.Draw(image).line([(round(x), round(y)) for x, y in points], 1)
        return self.brushed(np.array(image), width, width)

    def brushed(self, mask: Mask, width: int, height: int, *, square: bool = False) -> Mask:
        """The trace of a brush that has touched each pixel of `mask`."""
        trace = np.zeros_like(mask)
        for y, x in np.ndindex(height, width):
            if square or np.hypot((x + 0.5) / width - 0.5, (y + 0.5) / height - 0.5) < 0.5:
                trace |= moved(mask, x - width // 2, y - height // 2)
        return trace

    def fill(self, mask: Mask, ink: str) -> None:
        self.grid[mask] = ink

    def shade(self, mask: Mask, ramp: str, level: ArrayLike, seam: float = 0) -> None:
        """`level` is the place in the ramp. Where two inks meet, `seam` of a step is chequered."""
        steps = np.floor(np.asarray(level) + seam * (self.checks - 0.5)).astype(int)
        self.grid[mask] = np.array(list(ramp))[steps.clip(0, len(ramp) - 1)][mask]

    def lighten(self, mask: Mask, ramps: Sequence[str], steps: int) -> None:
        """Moves each ink along its ramp; down it, if `steps` is negative."""
        before = self.grid.copy()
        for ramp in ramps:
            for place, ink in enumerate(ramp):
                self.grid[mask & (before == ink)] = ramp[max(0, min(len(ramp) - 1, place + steps))]

    def solid(self, mask: Mask, inks: str, depth: int = 1) -> None:
        """A body lit from the top left. The inks are its outline, shadow, face and highlight."""
        outline, shadow, face, highlight = inks
        if outline != CLEAR:
            self.fill(grown(mask), outline)
        self.fill(mask, face)
        self.fill(mask & ~(moved(mask, 0, 1) & moved(mask, 1, 1)), highlight)
        self.fill(mask & ~moved(mask, -(depth + 1) // 2, -depth), shadow)

    def stamp(self, sprite: Grid, x: int, y: int, outline: str = "") -> None:
        sheet = np.full(self.grid.shape, CLEAR)
        rows, columns = np.nonzero(sprite != CLEAR)
        inside = (rows + y >= 0) & (rows + y < len(sheet)) & (columns + x >= 0) & (columns + x < len(sheet.T))
        sheet[rows[inside] + y, columns[inside] + x] = sprite[rows[inside], columns[inside]]
        drawn = sheet != CLEAR
        if outline:
            self.fill(grown(drawn), outline)
        self.grid[drawn] = sheet[drawn]

    def wave(self, *lengths: float) -> Field:
        """From -1 to 1 along x, and the less regular the more wavelengths it has."""
        return np.asarray(np.mean([np.sin(self.x * 2 * np.pi / each + each) for each in lengths], 0))


def outlined(sprite: Grid, ink: str) -> Grid:
    return np.where(grown(sprite != CLEAR) & (sprite == CLEAR), ink, sprite)
