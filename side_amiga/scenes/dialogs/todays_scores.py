"""Game > Today's Scores, where friends who have merged see how each did with the same squares."""

from datetime import date

from side_amiga.base.i18n import _, grouped
from side_amiga.base.text import printable
from side_amiga.intuition.requesters.requester import Message
from side_amiga.rules.learn.daily import recent_days, seed_of
from side_amiga.store.scores import Entry, Scores

_PLACES, _LINE_LENGTH = 7, 44


def todays_scores(scores: Scores, colors: int) -> Message:
    tables = []
    for name, day in zip((_("Today"), _("Yesterday")), recent_days(date.today()), strict=True):
        entries = scores.best_of_each(colors, seed_of(day))[:_PLACES]
        lines = [_line(place, entry) for place, entry in enumerate(entries, 1)]
        tables.append("\n".join((f"{name} ({day})", *(lines or [_("No scores yet.")]))))
    title = ", ".join((_("Today's Game"), _("{count} colors").format(count=colors)))
    return Message(title, "\n\n".join(tables), [(_("OK"), None)])


def _line(place: int, entry: Entry) -> str:
    score = f" {grouped(entry.score)}"
    return f"{place}. {printable(entry.name)} ".ljust(_LINE_LENGTH - len(score), ".") + score
