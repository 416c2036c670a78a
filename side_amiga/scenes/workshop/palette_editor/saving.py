"""The editor's Save. It writes palettes, variants and tooltypes, and never a picture of the art."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePath

from side_amiga.base import limits
from side_amiga.base.errors import SideError, ignore
from side_amiga.base.files import Asset, DiskFile, Location, MemoryFile
from side_amiga.base.folders import bundled_sheet
from side_amiga.base.i18n import N_, _
from side_amiga.base.text import printable
from side_amiga.intuition.requesters.prompt import Prompt
from side_amiga.packs.editable import EditablePack, is_editable
from side_amiga.packs.library import listing
from side_amiga.packs.library.palettes import (
    ListedPalette,
    encode_palette,
    find_palette,
    free_palette_name,
    keep_palette,
    list_palettes,
    read_palette,
    save_palette,
)
from side_amiga.packs.pack import VARIANTS, Pack, offered_variants, variant_file, variant_named
from side_amiga.packs.writing import free_name, safe_name
from side_amiga.scenes.workshop.common import Workshop
from side_amiga.scenes.workshop.palette_editor.layers import COLORS, PALETTE, Layer, Work
from side_amiga.session import Session
from side_amiga.session.selection import AS_SET
from side_amiga.settings import Origin, Settings
from side_amiga.sheet.variants import Variant, encode_variant, variant_of
from side_amiga.tooltypes.keys import (
    CHOSEN_FOR_PACK,
    COLOR_KEYS,
    NO_VARIANT,
    OVER_SHEET_KEYS,
    PACK_KEYS,
    VARIANT_KEYS,
)
from side_amiga.tooltypes.values import Value, as_text

_PACK_COLORS = (*VARIANT_KEYS, *COLOR_KEYS, "CYCLING")


def work_of(session: Session) -> Work:
    """The colours that the files give, and where Save would put them back."""
    settings, coloring = session.settings, session.loaded.coloring
    variant_name = palette_file = ""
    # The screen keeps the colours of a file that has been deleted, and Save then asks for a name.
    with suppress(SideError):
        if coloring.variant and (file := variant_file(settings.variant, settings.pack)):
            variant_name = PurePath(file.name).stem
    with suppress(SideError):
        palette_file = _own_palette(settings) if coloring.palette else ""
    return Work(coloring, variant_name, palette_file)


def save(shop: Workshop, work: Work, saved: Work, anew: Layer | None, then: Callable[[], object]) -> None:
    """Write all that differs from `saved`, and the layer that is to be saved `anew` under another name."""
    changed = [key for key in _PACK_COLORS if _value(work, key) != _value(saved, key)]
    if anew is COLORS:
        art = shop.session.loaded.art
        variant = work.coloring.variant or variant_of(art, (art.palette,))
        work, changed = work.with_colors(variant=variant)._replace(variant_name=""), [*changed, "VARIANT"]
    rest = partial(_save_pack, shop, work, changed, then)
    if work.coloring.palette and (anew is PALETTE or work.coloring.palette != saved.coloring.palette):
        _save_palette(shop, work._replace(palette_file="") if anew is PALETTE else work, rest)
    else:
        rest()


def _value(work: Work, key: str) -> Value | Variant | None:
    value: Value | Variant | None = getattr(work.coloring, key.lower())
    return value


def _own_palette(settings: Settings) -> str:
    """The file that Save may write: one of the menu's, or a GIMP file of the player's or their pack's."""
    origin, palette = settings.origins["PALETTE"], settings.palette
    if isinstance(palette, str):
        listed = find_palette(palette)
        return "" if listed.bundled else str(listed.path)
    if origin is Origin.TRIAL or not palette.name.lower().endswith(".gpl"):
        return ""
    if origin is Origin.PACK and settings.pack:
        return palette.name if is_editable(settings.pack.path) else ""
    return palette.name if isinstance(palette, DiskFile) else ""


def _save_palette(shop: Workshop, work: Work, then: Callable[[], object]) -> None:
    def named(name: str) -> None:
        shop.write(partial(keep_palette, name or offered, document), use)

    def use(name: str) -> None:
        shop.ui.tell(_("Saved as {title} in the Palettes menu.").format(title=printable(name)))
        shop.session.choose_for_pack("PALETTE", name, then)

    assert work.coloring.palette
    document, path = work.coloring.palette, Path(work.palette_file)
    # This raises if the screen cannot use it.
    read_palette(Asset(_("Palette"), encode_palette(document, "")), ignore)
    if not work.palette_file:
        offered = free_palette_name(_("My palette"))
        shop.ui.ask(Prompt(_("Palettes"), _("Name this palette."), offered, limits.NAME_LENGTH, named))
    elif listed := next((each for each in list_palettes() if each.path == path), None):
        shop.write(partial(save_palette, listed, document), use)
    else:
        write = partial(save_palette, ListedPalette(path.stem, path.stem, "", path), document)
        shop.write(write, lambda _name: shop.session.refresh(then))


def _save_pack(shop: Workshop, work: Work, changed: list[str], then: Callable[[], object]) -> None:
    def named(text: str) -> None:
        name = safe_name(text, offered)
        write = partial(_write, shop, work._replace(variant_name=name), changed, then)
        if variant_named(offered_variants(pack), name):
            question = _("The pack has a variant called {name} already.").format(name=name)
            shop.ask(_("Palettes"), question, (_("Replace"), write), default=1)
        else:  # a variant that is blended in may have the name, though the menu does not show it
            _write(shop, work._replace(variant_name=free_name(name, taken)), changed, then)

    pack = shop.settings.pack
    taken = (NO_VARIANT, *(pack.variants if pack else ()))
    if not changed:
        then()
    elif "VARIANT" in changed and work.coloring.variant and not work.variant_name:
        offered = free_name(_("My colors"), taken)
        shop.ui.ask(Prompt(_("Palettes"), _("Name this variant."), offered, limits.NAME_LENGTH, named))
    else:
        _write(shop, work, changed, then)


def _write(shop: Workshop, work: Work, changed: list[str], then: Callable[[], object]) -> None:
    """Into the pack in use if that is the user's folder and is all that is shown, and else into a new one."""
    settings = shop.settings
    values = {key: _stored(work, key, settings.pack) for key in changed}
    variant = values.get("VARIANT", NO_VARIANT)
    choice = PurePath(variant.name).stem if isinstance(variant, MemoryFile) else NO_VARIANT

    def written(message: str) -> None:
        shop.ui.tell(message)
        selection, settings = shop.session.selection, shop.settings
        if "VARIANT" in changed:
            own = settings.as_set["VARIANT"]
            as_set = choice == (PurePath(own.name).stem if isinstance(own, Location) else own)
            selection = selection.with_choice_for_pack(
                shop.session.pack_name, "VARIANT", AS_SET if as_set else choice
            )
        shop.session.select(selection, then)

    def made(listed: listing.ListedPack) -> None:
        message = _("Kept as {title} in the Packs menu.").format(title=listed.title)
        shop.use(listed, partial(written, message), as_shown=True)

    if settings.pack and is_editable(settings.pack.path) and shop.tried.keys() <= {"PALETTE"}:
        done = partial(written, _("Saved in {title}.").format(title=settings.pack.name))
        write = partial(_write_into, settings.pack, values)
        shop.write(write, lambda _none: shop.session.refresh(done))
    else:
        title = settings.pack.name if settings.pack else _("My pack")
        whole = {key: value for key, value in (_in_use(settings) | values).items() if value is not None}
        shop.write(partial(listing.new_user_pack, title, whole, settings.pack), made)


def _stored(work: Work, key: str, pack: Pack | None) -> Value | None:
    """A variant goes over the PNG that it came from, or else gets a name of its own."""
    if not isinstance(value := _value(work, key), Variant):
        return value
    variants = pack.variants if pack else {}
    if key == "VARIANT":
        name = work.variant_name
    else:
        name = next((own for own, file in variants.items() if pack and file == pack.files.get(key)), "")
        name = name or free_name(key.removeprefix("VARIANT_").lower(), (*variants, work.variant_name))
    old = PurePath(file.name) if (file := variant_named(variants, name)) else PurePath(f"{name}.png")
    return MemoryFile(old.name if old.suffix.lower() == ".png" else f"{old.stem}.png", encode_variant(value))


def _write_into(pack: Pack, values: dict[str, Value | None]) -> None:
    """A pack that starts in one variant goes on doing so when another is saved."""
    some = next(iter(pack.variants.values()), None)
    folder = PurePath(some.name).parent.name if some else VARIANTS  # as it is spelled there
    files = {key: file for key, file in values.items() if isinstance(file, MemoryFile)}
    texts = {
        key: f"{folder}/{files[key].name}" if key in files else as_text(value) or None
        for key, value in values.items()
    }
    own = pack.files.get("VARIANT")
    if own and PurePath(own.name).stem != PurePath(texts.get("VARIANT") or "").stem:
        texts.pop("VARIANT", None)
    if texts or files:
        EditablePack(pack.path).set(
            texts, {f"{folder}/{file.name}": file.data for file in files.values()}, N_("Save")
        )


def _in_use(settings: Settings) -> dict[str, Value | None]:
    """The pack's own values and those on trial. Of the player's tooltypes, only the art and its layout."""
    values: dict[str, Value | None] = dict(settings.pack.values) if settings.pack else {}
    for key in set(PACK_KEYS).difference(CHOSEN_FOR_PACK):
        origin, value = settings.origins[key], settings.value(key)
        stock = origin is Origin.DEFAULT or value == DiskFile(bundled_sheet())
        if origin is Origin.TRIAL or not (stock or key.startswith(("COVER", "SONG", "SOUND"))):
            values[key] = value
        elif key in OVER_SHEET_KEYS:  # a later PICTURE has dropped it
            values[key] = None
    return values
