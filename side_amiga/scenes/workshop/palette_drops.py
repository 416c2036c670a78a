"""Palettes that are dropped on the window: the first is tried, and all may be kept."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from side_amiga.base.errors import ignore
from side_amiga.base.files import Location, read_asset
from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.intuition.font import shorten
from side_amiga.intuition.requesters.requester import Message
from side_amiga.packs.library.palettes import keep_palette, read_palette
from side_amiga.scenes.context import Context
from side_amiga.scenes.workshop.common import Workshop
from side_amiga.session import Trial

_TRIAL = "dropped palette"


class _Offer(Message):
    docked = gives_way = True


def offer_palettes(context: Context, paths: Sequence[Path]) -> None:
    def ask() -> None:
        text = _("Keep {name} in the Palettes menu?").format(name=shorten(printable(paths[0].stem), 30))
        if len(paths) > 1:
            text = _("Keep these {count} palettes in the Palettes menu?").format(count=len(paths))
        keep, undo = partial(_keep, context, paths), partial(session.end_trial, _TRIAL)
        context.ui.ask(_Offer("Side", text, [(_("Keep"), keep), (_("Undo"), undo), (_("Not now"), None)]))

    session, trial = context.session, Trial(_TRIAL, {"PALETTE": str(paths[0])})
    session.select(session.selection.without_trial(_TRIAL).with_trial(trial), ask)


def keep_tried(context: Context) -> None:
    if isinstance(file := context.session.settings.palette, Location):
        _keep(context, [Path(file.name)])


def _keep(context: Context, paths: Sequence[Path]) -> None:
    def write() -> list[str]:
        return [keep_palette(path.stem, read_palette(read_asset(path), ignore)) for path in paths]

    def kept(names: list[str]) -> None:
        context.session.choose_for_pack("PALETTE", names[0])
        context.ui.tell(_("Kept as {title} in the Palettes menu.").format(title=printable(", ".join(names))))

    Workshop(context).write(write, kept)
