"""A palette dropped on the window: it is tried, and may be kept."""

from side_amiga.base.files import Asset
from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.intuition.canvas import HEIGHT
from side_amiga.intuition.font import shorten
from side_amiga.intuition.requesters.requester import Message
from side_amiga.packs.library.palettes import keep_palette, screen_colors
from side_amiga.scenes.ui import Ui
from side_amiga.session.palette_choice import PaletteChoice


class _Offer(Message):
    """A second drop takes the place of the first."""


def offer_palette(ui: Ui, palettes: PaletteChoice, file: Asset) -> None:
    def undo() -> None:
        palettes.tried = None

    palettes.try_colors(file, screen_colors(file, ui.warn))
    assert palettes.tried
    ui.requesters[:] = [requester for requester in ui.requesters if not isinstance(requester, _Offer)]
    text = _("Keep {name} in the Palettes menu?").format(name=shorten(printable(palettes.tried[0]), 30))
    choices = [(_("Keep"), lambda: keep_tried(ui, palettes)), (_("Undo"), undo), (_("Not now"), None)]
    offer = _Offer("Side", text, choices)
    offer.rect.bottom = HEIGHT  # leave what is being tried in view
    ui.ask(offer)


def keep_tried(ui: Ui, palettes: PaletteChoice) -> None:
    if palettes.tried:
        with ui.attempt():
            name = keep_palette(*palettes.tried)
            palettes.choose(name)
            ui.tell(_("Kept as {title} in the Palettes menu.").format(title=printable(name)))
