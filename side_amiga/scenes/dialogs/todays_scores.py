"""Today's Scores, where friends who have merged see how each did with the same squares."""

from collections.abc import Iterator
from datetime import date

from side_amiga.base.i18n import _, grouped
from side_amiga.base.text import printable
from side_amiga.intuition.gadgets import Action, Buttons, Lister
from side_amiga.intuition.requesters.requester import Requester
from side_amiga.rules.game import COLOR_COUNTS
from side_amiga.rules.learn.daily import days_around, seed_of
from side_amiga.store.scores import Scores

_FEWEST_ROWS, _MOST_ROWS = 6, 20


class TodaysScores(Requester):
    def __init__(self, scores: Scores) -> None:
        super().__init__(_("Today's Game"))
        self.lines = lines = list(_lines(scores))[1:]
        rows, done = max(_FEWEST_ROWS, min(len(lines), _MOST_ROWS)), Action(_("OK"), self.close)
        table = Lister(lines.__getitem__, count=len(lines), rows=rows, letters=46, empty=_("No scores yet."))
        self.show(table, Buttons(done), focus=done)


def _lines(scores: Scores) -> Iterator[tuple[str, str]]:
    """Each name's best has a place. Its other games follow, since two friends may go by one name."""
    names = _("Tomorrow"), _("Today"), _("Yesterday")
    for name, day in zip(names, days_around(date.today()), strict=True):
        for colors in COLOR_COUNTS:
            if bests := scores.best_of_each(colors, seed_of(day)):
                yield "", ""
                yield f"{name} ({day})", _("{count} colors").format(count=colors)
                for place, entry in enumerate(bests, 1):
                    yield f"{place:3}. {printable(entry.name)}", grouped(entry.score)
                others = [entry for entry in scores.top(colors, None, seed_of(day)) if entry not in bests]
                yield from [(_("Other games under these names"), "")] if others else []
                yield from ((f"     {printable(entry.name)}", grouped(entry.score)) for entry in others)
