"""A palette dropped on the window: it is tried, and may be kept."""

from functools import partial
from pathlib import Path

from side_amiga.base.files import Location
from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.imaging.document import PaletteDocument
from side_amiga.intuition.canvas import HEIGHT
from side_amiga.intuition.font import shorten
from side_amiga.intuition.requesters.requester import Message
from side_amiga.packs.library.palettes import keep_palette
from side_amiga.scenes.context import Context
from side_amiga.session import Trial

_TRIAL = "dropped palette"


class _Offer(Message):
    """A second drop takes the place of the first."""


def offer_palette(context: Context, path: Path) -> None:
    def ask() -> None:
        ui.requesters[:] = [requester for requester in ui.requesters if not isinstance(requester, _Offer)]
        text = _("Keep {name} in the Palettes menu?").format(name=shorten(printable(path.stem), 30))
        keep, undo = partial(keep_tried, context), partial(session.end_trial, _TRIAL)
        offer = _Offer("Side", text, [(_("Keep"), keep), (_("Undo"), undo), (_("Not now"), None)])
        offer.rect.bottom = HEIGHT  # leave what is being tried in view
        ui.ask(offer)

    ui, session = context.ui, context.session
    session.select(
        session.selection.without_trial(_TRIAL).with_trial(Trial(_TRIAL, {"PALETTE": str(path)})), ask
    )


def keep_tried(context: Context) -> None:
    session = context.session
    if isinstance(file := session.settings.palette, Location) and session.loaded.colors:
        with context.ui.attempt():
            name = keep_palette(Path(file.name).stem, PaletteDocument(session.loaded.colors))
            session.choose_for_pack("PALETTE", name)
            context.ui.tell(_("Kept as {title} in the Palettes menu.").format(title=printable(name)))
