"""Which source wins. Nothing here reads a file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from side_amiga.base.files import Location
from side_amiga.packs.pack import Pack
from side_amiga.tooltypes.keys import LAYOUT_KEYS, PACK_KEYS
from side_amiga.tooltypes.layer import Given, Layer
from side_amiga.tooltypes.modes import ScreenMode
from side_amiga.tooltypes.values import Value


class Settings(NamedTuple):
    """A field for each tooltype. A named file that is missing is still a Location: reading it raises."""

    cover: Location | None
    picture: Location
    song_start: Location | None
    song_game: Location | None
    sound_line: Location | None
    sound_lost: Location | None
    sound_new: Location | None
    sound_push: Location | None
    well: tuple[int, int]
    stack: tuple[int, int]
    panel: tuple[int, int]
    frames: bool
    screen_mode: ScreenMode
    colors: int
    music: bool
    sfx: bool
    fullscreen: bool
    fit: Literal["FILL", "INTEGER"]
    scanlines: bool
    flashes: bool
    pack: Pack | None
    scale: int | None
    volume: int
    stereo: int
    language: str

    origins: Mapping[str, str]
    tooltypes: Path  # the one file that was used
    blank: bool  # it is empty
    pack_problem: str  # why the remembered pack is not in use, if it is broken
    own_sheet: bool  # PICTURE is set to another than the bundled one, so a remembered pack gives way
    watched: tuple[Path, ...]  # every file or folder, there or not, whose change could change all this

    def value(self, key: str) -> Value | None:
        value: Value | None = getattr(self, key.lower())
        return value

    @property
    def pack_values(self) -> dict[str, Value]:
        """What a new pack needs to stand in for the one in use, or for the player's own sheet.

        Nothing more: whatever a pack names, the tooltypes file can no longer change.
        """
        keys = {*(self.pack.values if self.pack else ()), *(LAYOUT_KEYS if self.own_sheet else ())}
        return {key: value for key in PACK_KEYS if key in keys and (value := self.value(key)) is not None}


class Sources(NamedTuple):
    defaults: Layer
    remembered: Layer
    file: Layer
    arguments: Layer
    chosen: Layer


def merge(sources: Sources, pack: Pack | None = None) -> Layer:
    """Later wins. An empty value stands for an absent one, so it undoes the file's and the pack's."""
    packed = {key: Given(value, pack.origins[key]) for key, value in pack.values.items()} if pack else {}
    # A pack chosen from the menu is itself a menu choice, and so comes after the arguments.
    middle = (sources.arguments, packed) if "PACK" in sources.chosen else (packed, sources.arguments)
    unset = sources.defaults | sources.remembered
    merged = dict(unset)
    for layer in (sources.file, *middle, sources.chosen):
        merged |= {key: unset[key] if given.value is None else given for key, given in layer.items()}
    # A remembered pack gives way to a PICTURE, so that the 1996 recipe (set it and start) always works.
    if pack is None and has_own_sheet(merged, sources) and merged["PACK"] is sources.remembered.get("PACK"):
        merged["PACK"] = sources.defaults["PACK"]
    return merged


def has_own_sheet(merged: Layer, sources: Sources) -> bool:
    return merged["PICTURE"].value != sources.defaults["PICTURE"].value
