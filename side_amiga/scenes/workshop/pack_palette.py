"""Making the menu's palette or variant a pack's own. Until then only this player sees the pack in it."""

from contextlib import suppress
from pathlib import Path

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.packs.editable import EditablePack, NewValue, is_editable
from side_amiga.packs.library.palettes import find_palette
from side_amiga.packs.pack import variant_named
from side_amiga.scenes.workshop.common import Workshop
from side_amiga.settings import Settings
from side_amiga.tooltypes.keys import NO_PALETTE, NO_VARIANT, SETTINGS


def menu_palette(shop: Workshop, path: Path) -> str | None:
    """The title of the palette that is shown, if a friend would see other colours or dither."""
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
    EditablePack(path).set(_palette_values(shop.settings))


def menu_variant(shop: Workshop, path: Path) -> str | None:
    """The name of the variant that the pack is shown in, if a friend would start in another."""
    pack, wanted = shop.settings.pack, shop.settings.variant
    if not (pack and pack.path == path and isinstance(wanted, str) and is_editable(path)):
        return None
    if variant_named(pack.variants, wanted) == pack.files.get("VARIANT"):
        return None
    return _("Original Colors") if wanted == NO_VARIANT else wanted


def put_colors_in(shop: Workshop, path: Path) -> None:
    """Give the pack the palette and the variant that are shown, as one change."""
    values = _palette_values(shop.settings) if menu_palette(shop, path) else {}
    if menu_variant(shop, path):
        wanted = str(shop.settings.variant)
        values["VARIANT"] = None if wanted == NO_VARIANT else wanted
    EditablePack(path).set(values)


def _palette_values(settings: Settings) -> dict[str, NewValue]:
    if settings.palette == NO_PALETTE:
        return {"PALETTE": None}
    shown = find_palette(str(settings.palette))
    return {"PALETTE": shown.name if shown.bundled else shown.path, "DITHER": settings.dither}
