"""Making a palette from the menu a pack's own. Until then only this player sees the pack in it."""

from contextlib import suppress
from pathlib import Path

from side_amiga.base.errors import SideError
from side_amiga.packs.editable import EditablePack, is_editable
from side_amiga.packs.library.palettes import ListedPalette, find_palette
from side_amiga.scenes.workshop.common import Workshop


def menu_palette(shop: Workshop, path: Path) -> ListedPalette | None:
    """The one that the pack is shown in, if the pack could name it and does not."""
    pack, wanted = shop.settings.current.pack, shop.session.palettes.wanted
    if pack and pack.path == path and isinstance(wanted, str) and wanted != pack.values.get("PALETTE"):
        with suppress(SideError):  # NONE, or one that has gone
            return find_palette(wanted) if is_editable(path) else None
    return None


def put_palette_in(shop: Workshop, path: Path) -> None:
    if shown := menu_palette(shop, path):
        pack, palettes = EditablePack(path), shop.session.palettes
        if shown.bundled:
            pack.set({"PALETTE": shown.name})
        else:
            pack.bring_in("PALETTE", shown.path)
        pack.set({"DITHER": palettes.dither})
        palettes.forget_choice()
        shop.packs.refresh()
