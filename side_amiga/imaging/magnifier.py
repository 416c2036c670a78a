"""Enlarges any part of an indexed screen into a true-colour surface, exactly as it would the whole.

Lines are widened first, while they are few, and then repeated. Both steps are made of copies and
blends, which pygame does with vector instructions; `smoothscale` on the full size is five times slower.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from retro_host.fitting import Box, Size
from side_amiga.formats.colors import Palette
from side_amiga.imaging import scanlines


class _Share(NamedTuple):
    """How much of one output row a source line covers, with its beam or with its gap."""

    line: int
    gap: bool
    weight: float


def _covering(start: int, stop: int, count: int, other: int) -> tuple[int, int]:
    """The range of `other` equal parts that covers parts `start` to `stop` of `count`."""
    return start * other // count, -(-stop * other // count)


def _shares(row: int, lines: int, rows: int, gap: float) -> list[_Share]:
    """What lies under `row` when `lines` are stretched over `rows`, heaviest first.

    Weighing by area is the same as enlarging by a whole factor and smoothing the rest. It also gives
    every line's gap the same total darkness wherever it falls, and that is what keeps moire away.
    """
    top, bottom = row * lines / rows, (row + 1) * lines / rows
    found = []
    for line in range(*_covering(row, row + 1, rows, lines)):
        edge = line + 1 - gap
        for is_gap, start, stop in ((False, line, edge), (True, edge, line + 1)):
            weight = (min(stop, bottom) - max(start, top)) / (bottom - top)
            if weight > 1 / 512:
                found.append(_Share(line, is_gap, weight))
    return sorted(found, key=lambda share: -share.weight) or [_Share(int(top), False, 1.0)]


def _opaque(size: Size, like: Surface) -> Surface:
    """A surface in the window's format without its alpha, which macOS has and the blends would heed."""
    masks = like.get_masks()
    return Surface(size, 0, like.get_bitsize(), (*masks[:3], 0))


class _Across:
    """Widens lines to the nearest pixel, then mixes each column that straddles two with its neighbour.

    It is the indices that are widened, so a change of palette has no scaling to do.
    """

    def __init__(self, screen: Surface, width: int, like: Surface, smooth: bool, palettes: int) -> None:
        self._screen = screen
        self._shrinking = smooth and width < screen.width  # which cannot be done smoothly with indices
        size = screen.width if self._shrinking else width, screen.height
        indices = bytearray(size[0] * size[1])
        self.colorings = [pygame.image.frombuffer(indices, size, "P") for _ in range(palettes)]
        self.wide = [_opaque((width, screen.height), like) for _ in range(palettes)]
        self._uneven = width % screen.width != 0
        self._mixed = b""
        if self._shrinking:
            self._scratch = _opaque(size, like)
        elif smooth and self._uneven:
            weights = self._neighbour_weights(screen.width, width)
            self._mixed = weights[3::4]
            self._weights = pygame.transform.scale(pygame.image.frombytes(weights, (width, 1), "BGRA"), size)
            self._scratch = self._weights.copy()
            self._weights.set_alpha(None)  # to be copied, not blended

    def widen(self, area: Rect) -> Rect:
        """Take in a change to `area` of the screen. Returns the part of the wide lines to colour again."""
        indices, width = self.colorings[0], self.wide[0].width
        left, right = _covering(area.left, area.right, self._screen.width, width)
        stretched = Rect(left, area.top, right - left, area.height)
        if self._uneven:  # only whole lines scale the same way every time
            area, stretched = (Rect(0, area.top, each.width, area.height) for each in (self._screen, indices))
            left, right = max(0, left - 2), min(width, right + 2)  # a neighbour may have been mixed in
        pygame.transform.scale(self._screen.subsurface(area), stretched.size, indices.subsurface(stretched))
        while self._mixed and self._mixed[right - 1]:  # end on a column that needs none beyond it
            right += 1
        return Rect(left, area.top, right - left, area.height)

    def color(self, area: Rect) -> None:
        for indices, wide in zip(self.colorings, self.wide, strict=True):
            if self._shrinking:
                lines, whole = (Rect(0, area.top, each.width, area.height) for each in (indices, wide))
                self._scratch.blit(indices, lines, lines)
                pygame.transform.smoothscale(
                    self._scratch.subsurface(lines), whole.size, wide.subsurface(whole)
                )
                continue
            wide.blit(indices, area, area)
            if self._mixed:
                self._scratch.blit(self._weights, area, area)
                self._scratch.blit(wide, area, area.move(1, 0), pygame.BLEND_RGB_ADD)
                wide.blit(self._scratch, area, area)

    @staticmethod
    def _neighbour_weights(columns: int, width: int) -> bytes:
        # Ask SDL which column it takes for each pixel, since that depends on its rounding.
        stripes = pygame.image.frombytes(b"\0\0\0\0\1\1\1\1" * (columns // 2), (columns, 1), "RGBA")
        taken = pygame.image.tobytes(pygame.transform.scale(stripes, (width, 1)), "RGBA")[::4]
        weights, column = bytearray(4 * width), 0
        for x in range(width - 1):
            if taken[x] != taken[x + 1]:
                column += 1
                weights[4 * x + 3] = round(255 * min(1.0, max(0.0, x + 1.5 - column * width / columns)))
        return bytes(weights)


class _Down:
    """Builds each row from the lines under it: a copy of one, and a blend for each of the rest."""

    def __init__(self, sources: Sequence[Surface], box: Box, smooth: bool) -> None:
        gap = scanlines.GAP if len(sources) > 1 else 0.0
        self._blits: list[tuple[Surface, tuple[int, int]]] = []
        self._starts = [0]
        repeats = math.gcd(sources[0].height, box.height)
        lines, rows = sources[0].height // repeats, box.height // repeats
        pattern = [_shares(row, lines, rows, gap)[: None if smooth else 1] for row in range(rows)]
        for row in range(box.height):
            covered = 0.0
            for line, is_gap, weight in pattern[row % rows]:
                strip = sources[is_gap].subsurface(0, row // rows * lines + line, box.width, 1)
                if covered:
                    strip.set_alpha(round(255 * weight / (covered + weight)))
                covered += weight
                self._blits.append((strip, (box.x, box.y + row)))
            self._starts.append(len(self._blits))

    def draw(self, target: Surface, area: Rect, first: int, last: int) -> None:
        target.set_clip(area)
        target.fblits(self._blits[self._starts[first] : self._starts[last]])
        target.set_clip(None)


class Magnifier:
    """`pixels` is shared with whoever draws the screen. Without `smooth` it is cheaper: nothing blends."""

    def __init__(
        self,
        pixels: bytearray,
        size: Size,
        target: Surface,
        box: Box,
        *,
        lined: bool,
        smooth: bool = True,
    ) -> None:
        self._box = box
        self._lines = lines = size[1]
        self._target = target
        lined = lined and box.height >= scanlines.FEWEST_ROWS * lines and (smooth or box.height % lines == 0)
        screen = pygame.image.frombuffer(pixels, size, "P")
        self._across = _Across(screen, box.width, target, smooth, palettes=1 + lined)
        self._down = _Down(self._across.wide, box, smooth)

    def draw(self, areas: Sequence[Rect], palette: Palette | None) -> list[Rect]:
        """Show changes to `areas` of the screen, and any new palette. Returns where `target` changed."""
        widened = [self._across.widen(area) for area in areas]
        if palette:
            colorings = self._across.colorings
            palettes = scanlines.beam_and_gap(palette) if len(colorings) > 1 else (palette,)
            for coloring, colors in zip(colorings, palettes, strict=True):
                coloring.set_palette(colors)
            widened = [self._across.wide[0].get_rect()]
        return [self._enlarge(area) for area in widened]

    def _enlarge(self, area: Rect) -> Rect:
        box = self._box
        top, bottom = _covering(area.top, area.bottom, self._lines, box.height)
        changed = Rect(box.x + area.left, box.y + top, area.width, bottom - top)
        self._across.color(area)
        self._down.draw(self._target, changed, top, bottom)
        return changed
