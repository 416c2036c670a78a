"""Which source wins. Nothing here reads a file."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from side_amiga.base.files import Location
from side_amiga.tooltypes.keys import LAYOUT_KEYS, OVER_SHEET_KEYS, PACK_KEYS
from side_amiga.tooltypes.layer import Given, Layer
from side_amiga.tooltypes.modes import ScreenMode
from side_amiga.tooltypes.values import Value

if TYPE_CHECKING:
    from side_amiga.packs.pack import Pack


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
    background: Location | None
    blocks: Location | None
    explosion: Location | None
    blocks_grid: str | None
    blocks_pick: str | None
    blocks_key: str | None
    explosion_grid: str | None
    explosion_pick: str | None
    explosion_key: str | None
    font: Location | None
    heading_font: Location | None
    frame: Location | None
    pointer: Location | None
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
    pack: "Pack | None"
    scale: int | None
    volume: int
    stereo: int
    language: str
    shade: int | None
    palette: Location | str  # a file, a name that is yet to be looked up, or NO_PALETTE
    dither: Literal["NONE", "ORDERED", "DIFFUSE"]
    monitor: Literal["AUTO", "FLAT", "RGB", "TV"]
    curvature: int
    mask: int
    glow: int
    brightness: int
    contrast: int
    border: bool
    case: bool

    origins: Mapping[str, str]
    tooltypes: Path  # the one file that was used
    blank: bool  # it is empty
    pack_problem: str  # why the remembered pack is not in use, if it is broken
    own_sheet: bool  # the player names a PICTURE or parts of their own, so a remembered pack gives way
    watched: tuple[Path, ...]  # every file or folder, there or not, whose change could change all this

    def value(self, key: str) -> Value | None:
        value: Value | None = getattr(self, key.lower())
        return value

    @property
    def pack_values(self) -> dict[str, Value]:
        """What a new pack needs, beside the sheet as it is shown, to stand in for what is in use.

        Nothing more: whatever a pack names, the tooltypes file can no longer change.
        """
        keys = {*(self.pack.values if self.pack else ()), *(LAYOUT_KEYS if self.own_sheet else ())}
        keys -= set(OVER_SHEET_KEYS)
        return {key: value for key in PACK_KEYS if key in keys and (value := self.value(key)) is not None}


class Sources(NamedTuple):
    """Every place that a setting can come from, the weakest first."""

    defaults: Layer
    remembered: Layer
    file: Layer
    arguments: Layer
    chosen: Layer


def merge(sources: Sources, pack: "Pack | None" = None) -> Layer:
    """Later wins. An empty value stands for an absent one, so it undoes the file's and the pack's."""
    packed = {key: Given(value, pack.origins[key]) for key, value in pack.values.items()} if pack else {}
    # A pack chosen from the menu is itself a menu choice, and so comes after the arguments.
    middle = (sources.arguments, packed) if "PACK" in sources.chosen else (packed, sources.arguments)
    unset = sources.defaults | sources.remembered
    merged = dict(unset)
    for layer in (_without_stock_volume(sources), *middle, sources.chosen):
        if "PICTURE" in layer and layer["PICTURE"].value is not None:
            merged |= {key: unset[key] for key in OVER_SHEET_KEYS}
        merged |= {key: unset[key] if given.value is None else given for key, given in layer.items()}
    # A remembered pack gives way to a PICTURE, so that the 1996 recipe (set it and start) always works.
    if pack is None and has_own_sheet(merged, sources) and merged["PACK"] is sources.remembered.get("PACK"):
        merged["PACK"] = sources.defaults["PACK"]
    return merged


def has_own_sheet(merged: Layer, sources: Sources) -> bool:
    return any(merged[key].value != sources.defaults[key].value for key in ("PICTURE", *OVER_SHEET_KEYS))


def _without_stock_volume(sources: Sources) -> Layer:
    """The first release's ini, and so every copy of it, sets the default volume: that is nobody's choice."""
    volume = sources.file.get("VOLUME")
    if volume and volume.value == sources.defaults["VOLUME"].value and "VOLUME" in sources.remembered:
        return {key: given for key, given in sources.file.items() if key != "VOLUME"}
    return sources.file
