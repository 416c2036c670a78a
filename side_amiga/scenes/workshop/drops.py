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
from side_amiga.scenes.scene import Stage
from side_amiga.session.assets import SheetTransform
from side_amiga.sheet.build.assemble import build_sheet
from side_amiga.sheet.build.fit import Art, open_art
from side_amiga.sheet.geometry import holds_sheet
from side_amiga.sheet.recolor.repaint import remap


class _Offer(Message):
    pass


def try_dropped(stage: Stage, path: Path) -> bool:
    """Whether there is now something new to look at."""
    stage.requesters[:] = [requester for requester in stage.requesters if not isinstance(requester, _Offer)]
    with stage.attempt():
        if remake := _as_remake(path, stage.warn):
            stage.resources.try_remake(remake)
        else:
            stage.resources.try_pack(path)
        text = _("Keep {name} in the Packs menu?").format(name=shorten(printable(path.name), 30))
        choices = [(_("Keep"), lambda: keep(stage)), (_("Undo"), lambda: _undo(stage)), (_("Not now"), None)]
        offer = _Offer("Side", text, choices)
        offer.rect.bottom = HEIGHT  # leave what is being tried in view
        stage.ask(offer)
        return True
    return False


def keep(stage: Stage) -> None:
    with stage.attempt():
        stage.tell(_("Kept as {title} in the Packs menu.").format(title=stage.resources.keep_tried()))


def _undo(stage: Stage) -> None:
    with stage.attempt():
        stage.resources.stop_trying()


def _as_remake(path: Path, warn: Warn) -> SheetTransform | None:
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
