"""Making the menu's palette or variant a pack's own. Until then only this player sees the pack in it."""

from contextlib import suppress
from pathlib import Path

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.packs.editable import EditablePack, is_editable
from side_amiga.packs.library.palettes import find_palette
from side_amiga.packs.pack import variant_named
from side_amiga.scenes.workshop.common import Workshop
from side_amiga.tooltypes.keys import NO_PALETTE, NO_VARIANT, SETTINGS


def menu_palette(shop: Workshop, path: Path) -> str | None:
    """The title of the one that the pack is shown in, if a friend would see other colours or dither."""
    pack, settings = shop.settings.pack, shop.settings
    if not (pack and pack.path == path and isinstance(wanted := settings.palette, str) and is_editable(path)):
        return None
    own = tuple(pack.values.get(key, SETTINGS[key].default) for key in ("PALETTE", "DITHER"))
    if wanted == NO_PALETTE:
        return _("Original Colors") if own[0] != NO_PALETTE else None
    with suppress(SideError):  # it has gone
        return find_palette(wanted).title if own != (wanted, settings.dither) else None
    return None


def put_palette_in(shop: Workshop, path: Path) -> None:
    pack, settings = EditablePack(path), shop.settings
    if settings.palette == NO_PALETTE:
        pack.set({"PALETTE": None})
    elif (shown := find_palette(str(settings.palette))).bundled:
        pack.set({"PALETTE": shown.name, "DITHER": settings.dither})
    else:
        pack.bring_in("PALETTE", shown.path)
        pack.set({"DITHER": settings.dither})


def menu_variant(shop: Workshop, path: Path) -> str | None:
    """The name of the one that the pack is shown in, if a friend would start in another."""
    pack, wanted = shop.settings.pack, shop.settings.variant
    if not (pack and pack.path == path and isinstance(wanted, str) and is_editable(path)):
        return None
    if variant_named(pack.variants, wanted) == pack.files.get("VARIANT"):
        return None
    return _("Original Colors") if wanted == NO_VARIANT else wanted


def put_variant_in(shop: Workshop, path: Path) -> None:
    wanted = str(shop.settings.variant)
    EditablePack(path).set({"VARIANT": None if wanted == NO_VARIANT else wanted})
