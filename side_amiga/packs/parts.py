"""A pack's parts, for the commands that work on a pack without playing it."""

from collections.abc import Mapping
from typing import Any

from side_amiga.base.errors import SideError, Warn
from side_amiga.base.files import Location
from side_amiga.packs.pack import Pack
from side_amiga.sheet.build.assemble import Parts
from side_amiga.sheet.geometry import PANEL, STACK, WELL, panes
from side_amiga.sheet.parts import read_files, read_part
from side_amiga.sheet.problem import Note
from side_amiga.tooltypes.keys import BAKED_KEYS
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
    """By that pack's recipe, if there is a pack."""
    part = read_part(key, read_files(file), recipe_of(key, (pack.values if pack else {}).get))
    for rule, message in part.notes:
        note(rule, message)
    return part.value


def baked_parts(pack: Pack | None, warn: Warn) -> dict[str, Any]:
    """Those that a sheet can hold, loaded. One that cannot be read is left out, as it is from the game."""
    loaded = {}
    for key, file in pack.files.items() if pack else ():
        if key in BAKED_KEYS:
            try:
                loaded[key] = load_part(key, file, pack, lambda _rule, message: warn(message))
            except SideError as error:
                warn(str(error))
    return loaded
