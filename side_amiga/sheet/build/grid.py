"""Finding where the cells lie in a picture of them."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from PIL import Image

from side_amiga.sheet.geometry import CELL, Area

WIDEST_GUTTER = 8
EXACT_SIZES = ((CELL[1], CELL[1]), CELL)
_SMALLEST = 8  # but in a plain row or column: any one sprite would divide into smaller cells


class _Axis(NamedTuple):
    """Cells along one side of the picture."""

    length: int
    cells: int
    margin: int
    gutter: int
    size: int

    @property
    def starts(self) -> list[int]:
        return [self.margin + number * (self.size + self.gutter) for number in range(self.cells)]

    @property
    def unused(self) -> int:
        return self.length - self.cells * self.size

    def gaps(self) -> list[tuple[int, int]]:
        ends = (0, *(start + self.size for start in self.starts))
        return [
            (end, start) for end, start in zip(ends, (*self.starts, self.length), strict=True) if start > end
        ]


class _Grid(NamedTuple):
    across: _Axis
    down: _Axis
    wanted: int

    @property
    def areas(self) -> list[Area]:
        return [
            Area(x, y, self.across.size, self.down.size) for y in self.down.starts for x in self.across.starts
        ]

    def rest(self) -> list[tuple[int, int, int, int]]:
        """The margins, the gutters, and the cells that are left over in the last row."""
        return [
            *((left, 0, right, self.down.length) for left, right in self.across.gaps()),
            *((0, top, self.across.length, bottom) for top, bottom in self.down.gaps()),
            *(area.box for area in self.areas[self.wanted :]),
        ]

    def rank(self) -> tuple[bool, int, int]:
        inexact = (self.across.size, self.down.size) not in EXACT_SIZES
        return inexact, self.across.cells * self.down.cells, self.across.unused + self.down.unused


def is_cell_shaped(width: int, height: int) -> bool:
    return width in (height, 2 * height)


def find_cells(frames: Sequence[Image.Image], count: int) -> list[Area] | None:
    """`count` cells in reading order, square or 2:1, with nothing between them in any of the RGBA frames."""
    grids = sorted(_grids(*frames[0].size, count), key=_Grid.rank)
    # Cells that divide the picture evenly may have a plain rim, which is no gutter unless it is see-through.
    even = any(not grid.rest() for grid in grids)
    for grid in grids:
        if _parts_cells(grid, frames, clear=even):
            return grid.areas[:count]
    return None


def _grids(width: int, height: int, count: int) -> Iterator[_Grid]:
    for columns, gutter in product(range(1, count + 1), range(WIDEST_GUTTER + 1)):
        rows = -(-count // columns)
        for across, down in product(_axes(width, columns, gutter), _axes(height, rows, gutter)):
            plain = 1 in (columns, rows) and not across.unused + down.unused
            if is_cell_shaped(across.size, down.size) and (plain or down.size >= _SMALLEST):
                yield _Grid(across, down, count)


def _axes(length: int, cells: int, gutter: int) -> Iterator[_Axis]:
    """With an equal margin at both ends, or a gutter after the last cell too."""
    for before, after in ((0, gutter), *((margin, margin) for margin in range(max(gutter, 2) + 1))):
        size, left_over = divmod(length - before - after - gutter * (cells - 1), cells)
        if not left_over and size > 0:
            yield _Axis(length, cells, before, gutter, size)


def _parts_cells(grid: _Grid, frames: Sequence[Image.Image], *, clear: bool) -> bool:
    """Whether the rest is see-through or, unless it must be `clear`, one colour; and the cells are not."""
    grounds = set()
    for piece in (frame.crop(box) for frame in frames for box in grid.rest()):
        if piece.getbbox():
            grounds.add(piece.getpixel((0, 0)))
            if clear or len(grounds) > 1 or piece.getcolors(1) is None:
                return False
    cells = [frames[0].crop(area.box) for area in grid.areas[: grid.wanted]]
    empty = [cell.getcolors(1) and cell.getpixel((0, 0)) in (*grounds, (0, 0, 0, 0)) for cell in cells]
    return not grid.rest() or sum(map(bool, empty)) < grid.wanted // 2
