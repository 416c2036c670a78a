"""The well: pushes, lines and falls."""

from collections.abc import Iterable
from typing import NamedTuple

COLUMNS = 4
ROWS = 8
LINE = 4

Well = tuple[bytes, ...]
"""Columns from the left, each its colours from the ground up. A square cannot float by construction."""
Cell = tuple[int, int]
"""Column and row."""

EMPTY: Well = (b"",) * COLUMNS


class Push(NamedTuple):
    """The well after a push, and how far the row slid."""

    well: Well
    column: int
    """Where the sliding stopped: the first empty cell of the row, or COLUMNS if it was full."""
    last: int
    """The colour that reached that cell, or that left the well."""

    @property
    def pushed_out(self) -> bool:
        return self.column == COLUMNS


def push(well: Well, row: int, color: int) -> Push:
    columns = list(well)
    for x, column in enumerate(well):
        if len(column) <= row:
            columns[x] = column + bytes((color,))
            return Push(tuple(columns), x, color)
        columns[x] = column[:row] + bytes((color,)) + column[row + 1 :]
        color = column[row]
    return Push(tuple(columns), COLUMNS, color)


def lined_up(well: Well) -> frozenset[Cell]:
    """Every square that is in a run of four or more."""
    cells: set[Cell] = set()
    for x, column in enumerate(well):
        for y in range(len(column) - LINE + 1):
            if column[y] == column[y + 1] == column[y + 2] == column[y + 3]:
                cells.update((x, y + step) for step in range(LINE))
    # The well is as wide as a line is long, so every other run starts at the left wall.
    left, second, third, right = well
    for y, color in enumerate(left):
        for slope in (-1, 0, 1):
            if (
                0 <= y + 3 * slope < len(right)
                and right[y + 3 * slope] == color
                and y + slope < len(second)
                and second[y + slope] == color
                and y + 2 * slope < len(third)
                and third[y + 2 * slope] == color
            ):
                cells.update((x, y + x * slope) for x in range(COLUMNS))
    return frozenset(cells)


def without(well: Well, cells: frozenset[Cell]) -> Well:
    """The well once `cells` have vanished and the rest has fallen."""
    return tuple(
        bytes(color for y, color in enumerate(column) if (x, y) not in cells) for x, column in enumerate(well)
    )


def to_rows(well: Well) -> list[str]:
    """The well as text, top row first, with a dot for an empty cell."""
    return [
        "".join(str(column[y]) if y < len(column) else "." for column in well) for y in reversed(range(ROWS))
    ]


def from_rows(rows: Iterable[str]) -> Well:
    """The reverse of `to_rows`; empty rows at the top may be left out."""
    upward = list(rows)[::-1]
    return tuple(bytes(int(row[x]) for row in upward if row[x] != ".") for x in range(COLUMNS))
