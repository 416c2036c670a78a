"""Turns paintings into indexed covers and sheets, round the six reserved pens."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from side_amiga.formats.colors import ONE_STEP_A_SECOND, RGB, Cycle
from side_amiga.formats.picture import Picture
from side_amiga.imaging.cycling import moving_entries
from side_amiga.sheet.pens import with_swatches
from tools.art.arrays import Colors, Indices
from tools.art.dither import choose, dither
from tools.art.paint import HEIGHT, WIDTH, blur, grid, light, rgb, to_levels

PENS = {0: "000000", 1: "FFFFFF", 9: "5599FF", 15: "FFD844", 254: "6688BB", 255: "F0F0F8"}
PAPER = "AAAAAA"  # of requesters, and of GrafX2's menus
# GrafX2 writes the greys that it misses over unused entries, from 255 down. A cover has no room for swatches.
MENU_GREY = "6D6D6D"
SEE_THROUGH = -1

# x, y, width and height of what the game draws.
WELL, STACK, PANEL = (256, 56, 128, 128), (480, 88, 32, 96), (32, 56, 160, 128)


class Strip(NamedTuple):
    """Cells side by side, as indices into their own colours."""

    indices: Indices
    colors: list[RGB]


class Canvas:
    """A picture's indices, and a palette that is handed out as it is needed."""

    def __init__(self, height: int = HEIGHT) -> None:
        self.indices = np.zeros((height, WIDTH), np.uint8)
        self.colors = {pen: rgb(code) for pen, code in PENS.items()}
        self.cycles: list[Cycle] = []
        self.unshared: set[int] = set()

    def add(self, colors: Sequence[RGB] | Colors) -> Indices:
        """Entries for `colors`, from the top down: that leaves no pen inside a cycling range."""
        entries = [entry for entry in range(256) if entry not in self.colors][-len(colors) :]
        self.colors.update(zip(entries, ((int(r), int(g), int(b)) for r, g, b in colors), strict=True))
        return np.array(entries)

    def add_cycle(self, colors: Sequence[RGB] | Colors, steps_per_second: float) -> Indices:
        entries = self.add(colors)
        self.cycles.append(
            Cycle(int(entries[0]), int(entries[-1]), round(steps_per_second * ONE_STEP_A_SECOND))
        )
        return entries

    def place(self, strip: Strip, x: int, y: int) -> None:
        rows, columns = strip.indices.shape
        entries = self.add(strip.colors)[strip.indices]
        self.indices[y : y + rows, x : x + columns] = np.where(strip.indices == SEE_THROUGH, 0, entries)

    def still_entries(self) -> list[int]:
        """Those that a background may share: neither cycling nor a pen, but for black."""
        moving = {entry for cycle in self.cycles for entry in range(cycle.low, cycle.high + 1)}
        return [0, *sorted(self.colors.keys() - PENS.keys() - moving - self.unshared)]

    def paint(self, painting: Colors) -> None:
        """Dithers the background, giving it every entry that is left."""
        levels = to_levels(painting)
        given = [self.colors[entry] for entry in self.still_entries()]
        self.add(choose(levels.reshape(-1, 3), 256 - len(self.colors), given))
        entries = np.array(self.still_entries())
        self.indices[:HEIGHT] = entries[dither(levels, np.array([self.colors[k] for k in entries]))]

    def picture(self) -> Picture:
        palette = tuple(self.colors.get(entry, (0, 0, 0)) for entry in range(256))
        cycles, pixels = tuple(sorted(self.cycles)), self.indices.tobytes()
        picture = Picture(WIDTH, len(self.indices), pixels, palette, cycles, aspect=(1, 2))
        if picture.height == HEIGHT:
            return with_colors(picture, PAPER, MENU_GREY)
        return with_colors(replace(picture, pixels=with_swatches(pixels)), PAPER)


def with_colors(picture: Picture, *codes: str) -> Picture:
    """With each colour in the still entry that is least missed, whose pixels take the next best."""
    palette, indices = np.array(picture.palette), np.frombuffer(picture.pixels, np.uint8)
    still = sorted(set(range(3, 256)) - PENS.keys() - moving_entries(picture.cycles))
    for code in codes:
        gaps = np.square(palette[still, None] - palette[still]).sum(-1) + np.eye(len(still)) * 1e6
        taken = int((np.bincount(indices, minlength=256)[still] * (1 + gaps.min(1))).argmin())
        indices = np.where(indices == still[taken], still[gaps[taken].argmin()], indices)
        palette[still.pop(taken)] = rgb(code)
    colors = tuple((r, g, b) for r, g, b in palette.tolist())
    return replace(picture, pixels=indices.tobytes(), palette=colors)


def new_sheet(blocks: Strip, explosion: Strip) -> Canvas:
    canvas = Canvas(256)
    canvas.place(explosion, 256, HEIGHT)
    canvas.place(blocks, 32, HEIGHT)
    return canvas


def area(box: tuple[int, int, int, int], margin: int = 0) -> tuple[slice, slice]:
    """The index of a box's pixels, with `margin` lines more all round."""
    x, y, width, height = box
    return np.s_[y - margin : y + height + margin, x - 2 * margin : x + width + 2 * margin]


def smoked_glass(painting: Colors, tint: str) -> Colors:
    """Lays dark frosted panes where the well, stack and panel go, with the well's cells etched in."""
    frosted = light(tint) * (1 + 9 * blur(np.minimum(painting, (0.7, 0.12, 0.2)), 9))
    x, y = grid()
    for box in (WELL, STACK, PANEL):
        shadow = np.zeros((HEIGHT, WIDTH, 1))
        shadow[area(box, 3)] = 1
        painting = painting * (1 - 0.6 * blur(np.roll(shadow, (3, 6), (0, 1)), 4))
    for left, top, width, height in (WELL, STACK, PANEL):
        box = (left, top, width, height)
        pane = frosted.copy()
        if box != PANEL:
            etched = ((x - left) % 32 > 31) | ((y - 2 * top) % 32 > 30)
            pane[etched] += light(tint) * 1.8
        painting[area(box, 1)] = pane[area(box, 1)]
    return painting
