"""Marks to beat, from two lines at once up to the record of 1996."""

from typing import NamedTuple

from side_amiga.base.i18n import N_, _, grouped


class Goal(NamedTuple):
    name: str
    wave: int
    over: int = 0
    """For a score of which no more is known than that it was higher."""

    @property
    def score(self) -> int:
        return 1 << self.wave

    @property
    def points(self) -> str:
        return _("over {score}").format(score=grouped(self.over)) if self.over else grouped(self.score)


GOALS = (
    Goal(N_("Two lines at once"), 8),
    Goal(N_("Two columns of five"), 10),
    Goal(N_("Three lines at once"), 12),
    Goal(N_("Two columns of seven"), 14),
    Goal(N_("Four columns at once"), 16),
    Goal(N_("Three columns of six"), 18),
    Goal(N_("Four columns of five"), 20),
    Goal(N_("Three columns of seven"), 21),
    Goal(N_("Four columns of six"), 24),
    Goal(N_("The 1996 record"), 28, over=258_000_000),
)


def next_goal(score: int) -> Goal | None:
    return next((goal for goal in GOALS if goal.score > score), None)
