"""Marks to beat, which fill the free rows of a high-score table. They are never entries."""

from typing import NamedTuple

from side_amiga.base.i18n import N_


class Goal(NamedTuple):
    """A mark to beat, shown in an empty row of the high scores."""

    name: str
    wave: int

    @property
    def score(self) -> int:
        return 1 << self.wave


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
    Goal(N_("The 1996 record"), 28),
)


def goals_above(score: int, most: int) -> list[Goal]:
    """The nearest that are not yet reached, highest first."""
    return [goal for goal in GOALS if goal.score > score][:most][::-1]
