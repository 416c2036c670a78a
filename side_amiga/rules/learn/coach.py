"""The hints of Practice. With no clock to end it, the recipe could go round in circles, so these search."""

from typing import NamedTuple

from side_amiga.rules import well
from side_amiga.rules.demo.pattern import HEIGHT
from side_amiga.rules.demo.player import DemoPlayer
from side_amiga.rules.events import State
from side_amiga.rules.learn.lookahead import Reach, largest_within
from side_amiga.rules.learn.recipe import TOP_ROW, Advice, Position, Rule, advise, pattern_begun
from side_amiga.rules.learn.review import DEPTH
from side_amiga.rules.thinking import Thinking, Thought

_ROWS_THAT_SHOW_A_PLAN = 2
_MOST_SLICES = 90
"""About a quarter of a second. Few positions need more, and they get a simpler answer."""


class Hint(NamedTuple):
    advice: Advice | None
    """How to go on building; None if the wave that is within reach is the better choice."""
    reach: Reach


class Coach:
    """It remembers its plan, so that one hint follows on from the last."""

    def __init__(self, colors: int) -> None:
        self._player = DemoPlayer(colors)

    def hint(self, state: State) -> Thinking[Hint]:
        reach = yield from largest_within(state.well, state.stack, DEPTH)
        pattern = pattern_begun(state.well)
        position = pattern and Position(state.well, state.stack[0], pattern)
        sorted_rows = position.wants[:HEIGHT].count(0) if position else 0
        if reach.wave >= 2 * well.LINE and sorted_rows < _ROWS_THAT_SHOW_A_PLAN:
            return Hint(None, reach)
        if not position:
            return Hint(advise(state.well, state.stack), reach)
        if pattern != self._player.kept_to:
            self._player = DemoPlayer(self._player.colors, pattern)
        plan = Thought(self._player.think(state.well, state.stack[:1]))  # it hurries if it sees a full stack
        for _slice in range(_MOST_SLICES):
            if plan.go_on(1) and plan.result is not None:
                return Hint(Advice(_rule_for(position, plan.result), plan.result), reach)
            yield
        return Hint(None if reach.wave else advise(state.well, state.stack), reach)


def _rule_for(position: Position, row: int) -> Rule:
    if wave := position.wave(row):
        return Rule.CASH_IN if wave.bit_count() >= 2 * well.LINE else Rule.SURVIVE
    if position.wants[row] == position.color:
        return Rule.GET_RID if row == TOP_ROW else Rule.FEED
    return Rule.FETCH if all(position.rows[row]) else Rule.FILL
