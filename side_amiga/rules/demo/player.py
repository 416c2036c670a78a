"""The demo's player. It sees only the well and the stack, and builds the manual's record over and over."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from side_amiga.rules import bitwell
from side_amiga.rules.demo.pattern import HEIGHT, RECORD, Pattern, best_pattern, lacking
from side_amiga.rules.demo.search import Effort, Goal, Plan, Search
from side_amiga.rules.game import STACK_HOLDS, Game
from side_amiga.rules.thinking import Thinking, answer
from side_amiga.rules.well import COLUMNS, LINE, ROWS, Well

DEMO_ARRIVALS = 130
"""The length of the demo's game."""
PUSH_GAP = 10
"""The fewest ticks between two of the demo's pushes."""

_CELLS = COLUMNS * ROWS
_IN_REACH = _CELLS + 1  # and the bottom of the stack
_TOLERATED_CLUTTER = 3
_BIG_WAVE = 12
# After this many pushes it settles for less and less. Someone is waiting for the first wave.
_FIRST_PATIENCE, _LATER_PATIENCE = 100, 400
_PUSHES_PER_SQUARE_GIVEN_UP = 4
_EASY, _HARD, _LAST_TRY = Effort(width=2, patience=4), Effort(8, 10), Effort(30, 10)


class _Step(NamedTuple):
    """A planned push, and the position that it was planned for."""

    well: int
    playing: int
    row: int


class DemoPlayer:
    def __init__(self, colors: int, pattern: Pattern | None = None) -> None:
        """It keeps to `pattern` if there is one, and else to whichever suits the squares that come."""
        self.colors = colors
        self.kept_to = pattern
        self._pattern: Pattern = tuple(range(1, COLUMNS + 1))
        self._steps: list[_Step] = []
        self._stack_height = 0
        self._patience = _FIRST_PATIENCE

    def think(self, well: Well, stack: bytes) -> Thinking[int | None]:
        """The row to push, or None to wait until the stack changes. Yields about every millisecond."""
        packed, playing = bitwell.pack(well), bitwell.square(stack[0])
        alarmed = len(stack) > max(self._stack_height, STACK_HOLDS - 2)
        if alarmed or not self._steps or self._steps[0][:2] != (packed, playing):
            owned = Counter((b"".join(well) + stack)[:_IN_REACH])
            goal = self._goal(packed, owned, len(stack))
            yield
            plan = yield from self._plan(packed, stack, goal)
            self._pattern, self._steps = goal.pattern, list(_steps(packed, stack, plan))
        self._stack_height = len(stack)
        if not self._steps:
            return None
        row = self._steps.pop(0).row
        wave = bitwell.lined_up(bitwell.push(packed, row, playing)[0])
        self._patience = _LATER_PATIENCE if wave.bit_count() >= _BIG_WAVE else self._patience - 1
        return row

    def _goal(self, well: int, owned: Counter[int], stack_height: int) -> Goal:
        pattern = self.kept_to or best_pattern(self._pattern, well, owned, self.colors)
        short = lacking(pattern, owned)
        if self._patience < 0:
            spare = 0
            least = max(_BIG_WAVE, RECORD - short - abs(self._patience) // _PUSHES_PER_SQUARE_GIVEN_UP)
        else:
            spare = _spare_color(pattern, owned)
            least = RECORD - short if owned.total() == _IN_REACH and not spare else RECORD
        if well.bit_count() == _CELLS and stack_height >= STACK_HOLDS - 1:  # only a wave can make room
            least = LINE if stack_height == STACK_HOLDS else min(least, RECORD - 2 * COLUMNS)
        return Goal(pattern, spare, least)

    def _plan(self, well: int, stack: bytes, goal: Goal) -> Thinking[Plan]:
        hard = well.bit_count() == _CELLS or self._patience < 0
        for effort in (_HARD if hard else _EASY, _LAST_TRY):
            search = Search(well, stack, goal)
            yield from search.run(effort)
            if search.plan:
                return search.plan
        return search.way_out


def _spare_color(pattern: Pattern, owned: Counter[int]) -> int:
    """The colour to throw four of away, if they are taking the room of squares still to come, or 0."""
    surplus = {color: count - HEIGHT * (color in pattern) for color, count in owned.items() if count >= LINE}
    short = lacking(pattern, owned)
    clutter = owned.total() - (RECORD - short)
    if not surplus or not short or clutter <= _TOLERATED_CLUTTER:
        return 0
    color = max(surplus, key=surplus.__getitem__)
    # With no room left, it is worth losing a square or two of the pattern as well.
    return color if surplus[color] >= (LINE - 2 if owned.total() == _IN_REACH else LINE) else 0


def _steps(well: int, stack: bytes, plan: Plan) -> Iterator[_Step]:
    squares = map(bitwell.square, stack)
    pushed_out = 0
    for row in plan:
        playing = pushed_out or next(squares)
        yield _Step(well, playing, row)
        well, pushed_out = bitwell.push(well, row, playing)


def demo_game(seed: int, colors: int, arrivals: int) -> Game:
    """The demo's game, with no time taken to think, until that many squares have come or it is lost."""
    game, player = Game(seed, colors), DemoPlayer(colors)
    while game.arrivals < arrivals and not game.over:
        row = answer(player.think(game.state.well, game.state.stack))
        game.run_to(game.due if row is None else game.tick + PUSH_GAP)
        if row is not None and game.arrivals < arrivals and not game.over:
            game.push(row)
    return game
