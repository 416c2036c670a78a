"""Every grid that a picture could be laid out on, each with a measure of how well the ink bears it out.

Each side of the picture is divided in every way that leaves its gaps blank, and the ways are paired.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from math import sqrt
from typing import NamedTuple

from PIL import Image

from side_amiga.sheet.build.ink import Ink, Lines
from side_amiga.sheet.geometry import CELL, FRAMES, Area
from side_amiga.tooltypes.recipe import Grid

SMALLEST = 8  # any one sprite would divide into smaller cells
LARGEST_TILE = 128
CLEAR_SEAM, FAINT_SEAM = 0.5, 0.08  # how much less ink runs across a boundary than is usual
WHOLE = 0.6  # of the largest sprite's size: anything smaller may be a loose bit of one

_WIDEST_GAP, _WIDEST_MARGIN = 16, 32


class Axis(NamedTuple):
    """One way to divide one side of the picture."""

    lines: Lines
    start: int
    size: int
    gap: int
    filled: int
    """How many of its columns have ink."""
    unused: int
    """How many pixels lie in no column."""
    seams: Sequence[float]
    """How sharp each boundary is that has ink on both sides. `Lines.seams` has the scale."""

    @property
    def starts(self) -> range:
        return range(self.start, self.lines.length - self.size + 1, self.size + self.gap)

    @property
    def clarity(self) -> float:
        """It is 1 if no ink runs across any boundary."""
        return 1 - sum(1 - seam for seam in self.seams) / max(1, self.filled - 1)

    @property
    def score(self) -> float:
        """Twice the boundaries win only if the new ones are nearly as good."""
        if self.filled < 2 or self.clarity <= 0:
            return 0.0
        return self.clarity * self.lines.likeness(self.size + self.gap) * sqrt(self.filled - 1)

    @property
    def proven(self) -> bool:
        return not self.seams or (
            self.clarity >= CLEAR_SEAM
            and min(self.seams) >= FAINT_SEAM
            and self.lines.likeness(self.size) >= WHOLE
        )


class Layout(NamedTuple):
    """One way to divide the whole picture."""

    across: Axis
    down: Axis

    @property
    def size(self) -> tuple[int, int]:
        return self.across.size, self.down.size

    @property
    def span(self) -> tuple[int, int]:
        """The columns and rows that have ink."""
        return self.across.filled, self.down.filled

    @property
    def seams(self) -> list[float]:
        """A layout has seams only where its sprites touch."""
        return [*self.across.seams, *self.down.seams]

    @property
    def unused(self) -> int:
        return self.across.unused + self.down.unused

    @property
    def is_fair(self) -> bool:
        """Whether its cells are square or of the game's size, so that each is unlikely to hold two."""
        return self.across.size == self.down.size or self.size == CELL

    @property
    def grid(self) -> Grid:
        gaps = (axis.gap * (len(axis.starts) > 1) for axis in self)
        return Grid(*self.size, self.across.start, self.down.start, *gaps)

    @property
    def score(self) -> float:
        width, height = self.size
        shape = 1.0 if width == height else 0.9 if width == 2 * height else 0.7
        return (self.across.score + self.down.score) * shape


def areas_of(grid: Grid, size: tuple[int, int]) -> list[Area]:
    columns, rows = grid.lines(size)
    return [Area(x, y, grid.width, grid.height) for y in rows for x in columns]


def filled_among(areas: Sequence[Area], mask: Image.Image) -> list[bool]:
    rows = {(area.y, area.y + area.height) for area in areas}
    inked = {row: mask.crop((0, row[0], mask.width, row[1])).getprojection()[0] for row in rows}
    return [1 in inked[y, y + height][x : x + width] for x, y, width, height in areas]


def layouts_of(ink: Ink) -> Iterator[Layout]:
    """Cells are square or 2:1, or of any shape near those if they divide the picture evenly."""
    rows = defaultdict(list)
    for down in _axes(ink.down):
        rows[down.size].append(down)
    even = [down for axes in rows.values() for down in axes if not down.unused]
    for across in _axes(ink.across):
        shaped = [*rows[across.size], *(() if across.size % 2 else rows[across.size // 2])]
        others = [
            down for down in even if not across.unused and across.size / 2 < down.size <= 2 * across.size
        ]
        yield from (Layout(across, down) for down in (*shaped, *others) if across.filled * down.filled > 1)


def _axes(lines: Lines) -> Iterator[Axis]:
    for start, size, gap in sorted(set(_divisions(lines))):
        starts = range(start, lines.length - size + 1, size + gap)
        if not starts or starts[-1] + size < lines.end:
            continue
        if gap and any(lines.has_ink(left - gap, left) for left in starts[1:]):
            continue
        if any(lines.joined[left] and 4 * (lines.end - left) <= size for left in starts):
            continue  # it would cut a sliver off the last sprite
        filled = sum(lines.has_ink(left, left + size) for left in starts)
        seams = [lines.seams[left] for left in starts if lines.joined[left]]
        yield Axis(lines, start, size, gap, filled, lines.length - len(starts) * size, seams)


def _divisions(lines: Lines) -> Iterator[tuple[int, int, int]]:
    """Each way to divide one side, as a start, a size and a gap."""
    length, inked = lines.length, lines.end - lines.start
    gaps = [gap for gap in range(_WIDEST_GAP + 1) if bytes(gap) in lines.inked]
    margins = range(min(lines.start, length - lines.end, _WIDEST_MARGIN) + 1)
    for count in range(1, max(len(FRAMES), length // SMALLEST) + 1):
        for gap in gaps if count <= len(lines.bands) * 2 else (0,):
            # With a gap after the last cell too; tight round the ink; or with an equal margin at both ends.
            rooms = [(0, length - gap), (lines.start, inked), *((m, length - 2 * m) for m in margins)]
            for start, room in rooms:
                size, left_over = divmod(room - gap * (count - 1), count)
                if size > 0 and not left_over:
                    yield start, size, gap
    # Cells of a round size may also lie in the corner of a larger page.
    for size, gap in product(range(SMALLEST, LARGEST_TILE + 1, SMALLEST), gaps[:5]):
        yield from ((start, size, gap) for start in (0, 1, 2, 4, gap) if start <= lines.start)


def without_rims(layout: Layout) -> Layout:
    """Texture packers repeat each cell's edge outwards. Such a rim becomes part of the gap."""
    for rim in (1, 2):
        if all(_is_extruded(axis, rim) for axis in layout):
            return Layout(
                *(a._replace(start=a.start + rim, size=a.size - 2 * rim, gap=a.gap + 2 * rim) for a in layout)
            )
    return layout


def _is_extruded(axis: Axis, rim: int) -> bool:
    """Whether each cell is one of a round size inside a rim that repeats its edge."""
    copies = [*range(1, rim + 1), *range(axis.size - rim, axis.size)]
    return (
        axis.size > CELL[1]
        and (axis.size - 2 * rim) % 8 == 0
        and any(axis.lines.inked[left] for left in axis.starts)
        and not any(axis.lines.changes[left + step] for left in axis.starts for step in copies)
    )
