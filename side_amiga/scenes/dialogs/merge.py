"""Swapping high scores with a friend: Merge and Share Scores."""

from functools import partial
from pathlib import Path

from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.base.worker import checkpoint
from side_amiga.intuition.requesters.file_requester import FileRequester, first_drawer
from side_amiga.intuition.requesters.requester import Message
from side_amiga.scenes.context import Context
from side_amiga.scenes.dialogs.replacing import write_or_ask
from side_amiga.store.merge import Merge
from side_amiga.store.scores import FILE_NAME


def ask_to_merge(context: Context) -> None:
    offered, start = first_drawer() / FILE_NAME, partial(merge_from, context)
    context.ui.ask(FileRequester(_("Merge which high scores?"), _("Merge"), offered, start))


def ask_to_share(context: Context) -> None:
    ui = context.ui

    def write(path: Path) -> None:
        with ui.attempt():
            context.stores.scores.export_to(path, force=True)
            ui.tell(_("Saved {path}").format(path=path))

    offered = first_drawer() / (_("my-scores") + FILE_NAME)  # a name that starts with a dot would be hidden
    chosen = partial(write_or_ask, ui, _("Share"), write)
    ui.ask(FileRequester(_("Save your high scores to share"), _("Save"), offered, chosen))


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
