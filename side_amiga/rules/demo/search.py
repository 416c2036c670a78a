"""The demo's look ahead: a beam search for the next few pushes.

A push into a full row uses up no square, so the full rows can be sorted like a sliding puzzle.
A line of play ends at a wave, or where it has used the last square in sight.
"""

from itertools import accumulate
from typing import NamedTuple

from side_amiga.rules import bitwell
from side_amiga.rules.bitwell import CELL_BITS, LAST_CELL_SHIFT, ROW, ROW_SHIFTS, lined_up
from side_amiga.rules.demo.pattern import PER_PUSH_MADE, RECORD, Pattern, row_worths, well_worth
from side_amiga.rules.thinking import Thinking
from side_amiga.rules.well import COLUMNS, LINE, ROWS

# By the height of the stack: the nearer the loss, the shorter the plan and the more a placed square is worth.
_LONGEST_PLAN = (0, 32, 24, 18, 14, 6)
_PUSH_COST = (0, 4, 4, 6, 8, 16)
_PLACING_WORTH = (0, 10, 15, 30, 80, 300)

_WAVE_WORTH, _PER_WAVE_SQUARE = 1000, 40
_DISCARD_WORTH = LINE * PER_PUSH_MADE + 120
_POSITIONS_PER_YIELD = 32

Plan = tuple[int, ...]
"""Rows to push."""
_Position = tuple[int, int, int, int, Plan]
"""Worth, well, the square to be played, how many of the stack were placed, and the way there."""


class Goal(NamedTuple):
    """What the demo is building."""

    pattern: Pattern
    spare: int
    """A colour to be rid of in a line of its own, or 0."""
    least_wave: int
    """Any other wave that is smaller would only spoil the pattern."""


class Effort(NamedTuple):
    """How widely and how far a search looks."""

    width: int
    """How many positions to follow for each row that was pushed last.

    Turning a row looks worse before it looks better, so in one common beam it would be crowded out.
    """
    patience: int
    """How many pushes past the best plan so far to look."""


class Search:
    """A beam search for the pushes that bring the well nearest to the goal."""

    def __init__(self, well: int, stack: bytes, goal: Goal) -> None:
        self.plan: Plan = ()
        """The best way forward, or empty if none was found."""
        self.way_out: Plan = ()
        """The way to the largest wave that was seen, however small."""
        self._goal = goal
        self._worths = row_worths(goal.pattern, goal.spare)
        self._spares = bitwell.filled_with(goal.spare) if goal.spare else 0
        self._height = len(stack)
        self._squares = (*map(bitwell.square, stack), 0)
        self._placing = (0, *accumulate(_PLACING_WORTH[len(stack) : 0 : -1]))
        self._start: _Position = (well_worth(self._worths, well), well, self._squares[0], 0, ())
        self._seen = {well << CELL_BITS | self._squares[0]}
        self._best = float("-inf")
        self._largest = 0

    def run(self, effort: Effort) -> Thinking[None]:
        beam = [self._start]
        for depth in range(1, _LONGEST_PLAN[self._height] + 1):
            reached: list[list[_Position]] = [[] for _row in range(ROWS)]
            for count, position in enumerate(beam, 1):
                self._try_each_row(position, reached)
                if count % _POSITIONS_PER_YIELD == 0:
                    yield
            yield
            beam = [position for found in reached for position in sorted(found)[-effort.width :]]
            stale = self.plan and depth - len(self.plan) >= effort.patience
            if not beam or stale or self._largest == RECORD:
                return

    def _try_each_row(self, position: _Position, reached: list[list[_Position]]) -> None:
        worth, well, playing, placed, plan = position
        worths, seen, at_start = self._worths, self._seen, self._start[0]
        for y, shift in enumerate(ROW_SHIFTS):
            row = well >> shift & ROW
            if full := row.bit_count() == COLUMNS:  # most pushes, so spelled out for speed
                turned = (row << CELL_BITS | playing) & ROW
                after, following, used = well ^ (row ^ turned) << shift, row >> LAST_CELL_SHIFT, placed
            else:
                used = placed + 1
                after, following = bitwell.push(well, y, playing)[0], self._squares[used]
            if (key := after << CELL_BITS | following) in seen:
                continue
            seen.add(key)
            way = (*plan, y)
            if wave := lined_up(after):
                self._weigh_wave(wave, after, used, way)
                continue
            if full:
                now = worth + worths[y][turned] - worths[y][row]
            else:
                now = well_worth(worths, after) + self._placing[used]
            if used or now > at_start:
                self._offer(now, way)
            if following:
                reached[y].append((now, after, following, used, way))

    def _weigh_wave(self, wave: int, well: int, placed: int, way: Plan) -> None:
        size = wave.bit_count()
        if size > self._largest:
            self._largest, self.way_out = size, way
        if size >= self._goal.least_wave:
            self._offer(_WAVE_WORTH + _PER_WAVE_SQUARE * size, way)
        elif size <= LINE + 1 and wave & self._spares == wave:
            left = well_worth(row_worths(self._goal.pattern), bitwell.settled(well)[0])
            self._offer(left + self._placing[placed] + _DISCARD_WORTH, way)

    def _offer(self, worth: int, way: Plan) -> None:
        worth -= _PUSH_COST[self._height] * len(way)
        if worth > self._best:
            self._best, self.plan = worth, way
