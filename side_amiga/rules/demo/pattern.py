"""The pattern of the largest wave, and how near a well is to it.

The manual's record is seven rows alike, so that each column is of one colour. No column is a line yet,
because the middle row, the pivot, stands one push short. That push makes four lines of seven.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from side_amiga.rules.bitwell import ROW, ROW_SHIFTS, colors_of
from side_amiga.rules.well import COLUMNS, LINE

HEIGHT = 7
PIVOT = 3
RECORD = HEIGHT * COLUMNS

Pattern = tuple[int, ...]
"""The columns' colours from the left."""

# These weights, and the search's, were found by trial. tools/bench/demo.py shows what a change does.
PER_PUSH_MADE = 14
_PER_COLOR_HELD = 4
_PER_SQUARE_OWNED = 12
_SPARE_FACTOR = 1.5


class RowWorth(dict[int, int]):
    """What each packed row is worth at one height, worked out when first met."""

    def __init__(self, wanted: Pattern, spare: int) -> None:
        self._wanted = wanted
        self._spare = spare

    def __missing__(self, row: int) -> int:
        colors = colors_of(row)
        worth = _worth(colors, self._wanted)
        if self._spare:
            line = PER_PUSH_MADE * pushes_made(colors, (self._spare,) * LINE)
            worth = max(worth, int(_SPARE_FACTOR * (line + _PER_COLOR_HELD * colors.count(self._spare))))
        self[row] = worth
        return worth


@lru_cache(maxsize=4)
def row_worths(pattern: Pattern, spare: int = 0) -> Sequence[RowWorth]:
    """One for each row. A row on its way to a line of the `spare` colour is worth something too."""
    plain, pivot, top = (RowWorth(wanted, spare) for wanted in (pattern, pattern[1:], ()))
    return (*(pivot if row == PIVOT else plain for row in range(HEIGHT)), top)


def well_worth(worths: Sequence[RowWorth], well: int) -> int:
    return sum([worth[well >> shift & ROW] for worth, shift in zip(worths, ROW_SHIFTS, strict=True)])


def best_pattern(current: Pattern, well: int, owned: Counter[int], colors: int) -> Pattern:
    """`current`, unless a small change suits the squares at hand better."""
    rows = [colors_of(well >> shift & ROW) for shift in ROW_SHIFTS[:HEIGHT]]

    def suits(pattern: Pattern) -> int:
        built = sum(_worth(row, pattern[1:] if y == PIVOT else pattern) for y, row in enumerate(rows))
        return built - _PER_SQUARE_OWNED * lacking(pattern, owned)

    swaps = ({one: other, other: one} for one, other in combinations(range(1, colors + 1), 2))
    swapped = (tuple(swap.get(color, color) for color in current) for swap in swaps)
    turned = (current[by:] + current[:by] for by in range(1, COLUMNS))
    return max(current, *swapped, *turned, key=suits)


def lacking(pattern: Pattern, owned: Counter[int]) -> int:
    return sum(max(0, HEIGHT - owned[color]) for color in pattern)


def _worth(row: Pattern, wanted: Pattern) -> int:
    return PER_PUSH_MADE * pushes_made(row, wanted) + _PER_COLOR_HELD * len(set(row).intersection(wanted))


def pushes_made(row: Pattern, wanted: Pattern) -> int:
    """A row is filled last colour first, so only a start that is the end of `wanted` is of any use."""
    for count in range(len(wanted), 0, -1):
        if row[:count] == wanted[-count:]:
            return count
    return 0
