"""Practice's steps: from no clock, through ever faster ones, to the real game with no help."""

from typing import NamedTuple

from side_amiga.base.i18n import N_
from side_amiga.rules.events import Event
from side_amiga.rules.learn.recipe import FIRST_TARGET
from side_amiga.rules.learn.untimed import Undoable


class Step(NamedTuple):
    name: str
    speed: float
    """Of the clock, against the real one."""
    helps: bool = True
    """Whether it has Undo, Hint and Preview."""
    pattern: bool = True


STEPS = (
    Step(N_("No clock"), 0),
    Step(N_("A third of the speed"), 1 / 3),
    Step(N_("Half speed"), 1 / 2),
    Step(N_("Three quarters of the speed"), 3 / 4),
    Step(N_("Real speed"), 1),
    Step(N_("Real speed, with only the pattern"), 1, helps=False),
    Step(N_("Real speed, with no help"), 1, helps=False, pattern=False),
)


class TimedGame(Undoable):
    """The real game, which ends when it is lost or has made the first target."""

    @property
    def passed(self) -> bool:
        return self.state.best_wave >= FIRST_TARGET

    def _refill(self) -> list[Event]:
        self.over = self.passed
        return super()._refill()
