"""Marks to beat, from two lines at once up to the record of 1996."""

from typing import NamedTuple

from side_amiga.base.i18n import N_, _, grouped


class Goal(NamedTuple):
    name: str
    lines: int
    length: int
    over: int = 0
    """The score to show, where the manual says only that the record was over it."""

    @property
    def wave(self) -> int:
        return self.lines * self.length

    @property
    def score(self) -> int:
        return 1 << self.wave

    @property
    def points(self) -> str:
        return _("over {score}").format(score=grouped(self.over)) if self.over else grouped(self.score)


GOALS = (
    Goal(N_("Two lines at once"), 2, 4),
    Goal(N_("Two columns of five"), 2, 5),
    Goal(N_("Three lines at once"), 3, 4),
    Goal(N_("Two columns of seven"), 2, 7),
    Goal(N_("Four columns at once"), 4, 4),
    Goal(N_("Three columns of six"), 3, 6),
    Goal(N_("Four columns of five"), 4, 5),
    Goal(N_("Three columns of seven"), 3, 7),
    Goal(N_("Four columns of six"), 4, 6),
    Goal(N_("The 1996 record"), 4, 7, over=258_000_000),
)


def next_goal(score: int) -> Goal | None:
    return next((goal for goal in GOALS if goal.score > score), None)
