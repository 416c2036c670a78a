"""A pack, a sheet, a palette or a photo dropped on the window: it is tried, and may be kept."""

from pathlib import Path

from side_amiga.base import limits
from side_amiga.base.errors import SideError, Warn, errors_prefixed
from side_amiga.base.files import read_asset
from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.formats import palettes, pictures
from side_amiga.intuition.canvas import HEIGHT
from side_amiga.intuition.font import shorten
from side_amiga.intuition.requester import Message
from side_amiga.packs import installing
from side_amiga.scenes.ui import Ui
from side_amiga.session.assets import SheetTransform
from side_amiga.session.pack_choice import PackChoice
from side_amiga.sheet.build.assemble import build_sheet
from side_amiga.sheet.build.fit import Art, open_art
from side_amiga.sheet.geometry import holds_sheet
from side_amiga.sheet.recolor.repaint import remap


class _Offer(Message):
    """A second drop takes the place of the first."""


def try_dropped(ui: Ui, packs: PackChoice, path: Path) -> bool:
    """Whether there is now something new to look at."""
    ui.requesters[:] = [requester for requester in ui.requesters if not isinstance(requester, _Offer)]
    with ui.attempt():
        if transform := _as_transform(path, ui.warn):
            packs.try_transform(transform)
        else:
            packs.try_pack(path)
        text = _("Keep {name} in the Packs menu?").format(name=shorten(printable(path.name), 30))
        choices = [
            (_("Keep"), lambda: keep(ui, packs)),
            (_("Undo"), lambda: _undo(ui, packs)),
            (_("Not now"), None),
        ]
        offer = _Offer("Side", text, choices)
        offer.rect.bottom = HEIGHT  # leave what is being tried in view
        ui.ask(offer)
        return True
    return False


def keep(ui: Ui, packs: PackChoice) -> None:
    with ui.attempt():
        assert packs.tried
        if isinstance(packs.tried, SheetTransform):
            title = packs.save_sheet(packs.tried.title, packs._assets.sheet.picture)
        else:
            listed = installing.keep(packs.tried)
            packs.choose(listed.name)
            title = listed.title
        ui.tell(_("Kept as {title} in the Packs menu.").format(title=title))


def _undo(ui: Ui, packs: PackChoice) -> None:
    with ui.attempt():
        packs.try_pack(None)


def _as_transform(path: Path, warn: Warn) -> SheetTransform | None:
    """For a palette or a photo."""
    try:
        asset = read_asset(path)
    except SideError:
        return None  # a folder or a large zip may still be a pack
    with errors_prefixed(path):
        if len(asset.data) <= limits.TEXT_BYTES and palettes.is_palette(asset.data):
            palette = palettes.decode(asset.data)
            return SheetTransform(_("My palette"), lambda sheet: remap(sheet.picture, palette, warn))
        if pictures.is_picture(asset.data) and _is_photo(open_art(asset.data)):
            return SheetTransform(path.stem, lambda sheet: build_sheet(asset, None, None, sheet, warn))
    return None


def _is_photo(art: Art) -> bool:
    return not art.indexed and (not holds_sheet(*art.image.size) or art.image.height >= 2 * HEIGHT)
