"""Comparing scores with friends: Merge, Share Scores and Today's Scores."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from pathlib import Path

from side_amiga.base.i18n import _, grouped
from side_amiga.base.text import printable
from side_amiga.base.worker import checkpoint
from side_amiga.intuition.gadgets import Action, Buttons, Lister
from side_amiga.intuition.requesters.drawers import first_drawer
from side_amiga.intuition.requesters.file_requester import FileRequester
from side_amiga.intuition.requesters.requester import Message, Requester
from side_amiga.rules.game import COLOR_COUNTS
from side_amiga.rules.learn.daily import days_around, seed_of
from side_amiga.scenes.context import Context
from side_amiga.scenes.dialogs.replacing import ask_to_save
from side_amiga.store.merge import Merge
from side_amiga.store.scores import FILE_NAME, Scores

_FEWEST_ROWS, _MOST_ROWS = 6, 20


def ask_to_merge(context: Context) -> None:
    offered, start = first_drawer() / FILE_NAME, partial(merge_from, context)
    context.ui.ask(FileRequester(_("Merge which high scores?"), _("Merge"), offered, start))


def ask_to_share(context: Context) -> None:
    name = _("my-scores") + FILE_NAME  # a name that starts with a dot would be hidden
    write = partial(context.stores.scores.export_to, force=True)
    ask_to_save(context.ui, _("Save your high scores to share"), _("Share"), name, write)


def merge_from(context: Context, path: Path) -> None:
    def merge() -> list[str]:
        merging = Merge(scores, path)
        for progress in merging.steps():
            checkpoint(progress)
        return merging.summary()

    def show(summary: list[str]) -> None:
        if context.scenes.top.shows in ("cover", "table"):
            context.scenes.go()
        context.ui.ask(Message(_("Merge"), "\n".join(map(printable, summary)), [(_("OK"), None)]))

    scores = context.stores.scores
    context.ui.work(_("Checking each game..."), merge, show)


class TodaysScores(Requester):
    """Friends who have merged see here how each did with the same squares."""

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
                if others:
                    yield _("Other games under these names"), ""
                yield from ((f"     {printable(entry.name)}", grouped(entry.score)) for entry in others)
