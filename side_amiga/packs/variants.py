"""A pack's variants: finding one by its name, and baking one into the sheet."""

from dataclasses import replace
from pathlib import PurePath

from side_amiga.base.errors import SideError, Warn, with_filename
from side_amiga.base.files import Location, MemoryFile
from side_amiga.base.i18n import _
from side_amiga.packs.pack import Pack, variant_named
from side_amiga.sheet.loading import Sheet
from side_amiga.sheet.recolor.coloring import Coloring
from side_amiga.sheet.variants import encode_variant, read_variant, variant_of
from side_amiga.tooltypes.keys import LIVING_KEYS, NO_VARIANT


def variant_file(value: Location | str, pack: Pack | None) -> Location | None:
    """What a value of VARIANT stands for."""
    if not isinstance(value, str):
        return value
    if value == NO_VARIANT:
        return None
    if file := variant_named(pack.variants if pack else {}, value):
        return file
    raise SideError(with_filename(value, _("no such file, and the pack has no variant of that name")))


def offered_variants(pack: Pack | None) -> dict[str, Location]:
    """For the menu. One with more than two rows is only for blending in."""
    living = {pack.files.get(key) for key in LIVING_KEYS} if pack else set()
    return {name: file for name, file in (pack.variants if pack else {}).items() if file not in living}


def with_variant_baked(art: Sheet, pack: Pack | None, warn: Warn) -> tuple[Sheet, dict[Location, MemoryFile]]:
    """The art in the colours of the pack's VARIANT; and each variant, made afresh to start from those."""
    if not pack or not (own := pack.files.get("VARIANT")):
        return art, {}
    try:
        variant = read_variant(own.read())
    except SideError as error:
        warn(str(error))
        return art, {}
    (first,) = variant.recolored(art, art.palette)
    living, remade = [pack.files[key] for key in LIVING_KEYS if key in pack.files], {}
    for file in dict.fromkeys((own, *living, *pack.variants.values())):
        try:
            old = read_variant(file.read(), staged=True)
        except SideError as error:
            warn(str(error))
        else:
            stages = old.recolored(art, first if file in living else art.palette)
            new = variant_of(replace(art, palette=first), stages, old.ranges(art))
            name = PurePath(file.name).with_suffix(".png").name
            remade[file] = MemoryFile(name, encode_variant(new))
    return Coloring(variant).varied(art), remade
