"""A pack's parts and variants, for the commands that work on a pack without playing it."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import PurePath
from typing import Any

from side_amiga.base.errors import SideError, Warn
from side_amiga.base.files import Location, MemoryFile
from side_amiga.packs.pack import Pack
from side_amiga.sheet.build.assemble import Parts
from side_amiga.sheet.geometry import PANEL, STACK, WELL, panes
from side_amiga.sheet.loading import Sheet
from side_amiga.sheet.parts import read_files, read_part
from side_amiga.sheet.problem import Note
from side_amiga.sheet.recolor.coloring import Coloring
from side_amiga.sheet.variants import encode_variant, read_variant, variant_of
from side_amiga.tooltypes.keys import BAKED_KEYS, LIVING_KEYS
from side_amiga.tooltypes.recipe import recipe_of


def places_of(pack: Pack | None) -> dict[str, tuple[int, int]]:
    """The corners of its well, stack and panel."""
    values: Mapping[str, Any] = pack.values if pack else {}
    usual = {"well": WELL, "stack": STACK, "panel": PANEL}
    return {name: values.get(name.upper(), area[:2]) for name, area in usual.items()}


def parts_of(pack: Pack | None, loaded: Mapping[str, Any]) -> Parts:
    """`loaded` is what the readers gave, by key."""
    values: Mapping[str, Any] = pack.values if pack else {}
    given = {key.lower(): part for key, part in loaded.items() if key.lower() in Parts._fields}
    return Parts(
        **given,
        shade=values.get("SHADE"),
        shade_color=values.get("SHADE_COLOR"),
        panes=panes(**places_of(pack)),
    )


def load_part(key: str, file: Location, pack: Pack | None, note: Note) -> Any:
    """It is cut by that pack's recipe, if there is a pack."""
    part = read_part(key, read_files(file), recipe_of(key, (pack.values if pack else {}).get))
    for rule, message in part.notes:
        note(rule, message)
    return part.value


def baked_parts(pack: Pack | None, warn: Warn) -> dict[str, Any]:
    """Loads those that a sheet can hold. One that cannot be read is left out, as it is from the game."""
    loaded = {}
    for key, file in pack.files.items() if pack else ():
        if key in BAKED_KEYS:
            try:
                loaded[key] = load_part(key, file, pack, lambda _rule, message: warn(message))
            except SideError as error:
                warn(str(error))
    return loaded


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
