"""Which source wins. Nothing here reads a file."""

from collections.abc import Mapping
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from side_amiga.base.files import Location
from side_amiga.base.i18n import N_
from side_amiga.tooltypes.keys import OVER_SHEET_KEYS
from side_amiga.tooltypes.layer import Given, Layer
from side_amiga.tooltypes.modes import ScreenMode
from side_amiga.tooltypes.recipe import RECIPE_KEYS
from side_amiga.tooltypes.values import Value

if TYPE_CHECKING:
    from side_amiga.packs.pack import Pack


class Origin(Enum):
    """Where a setting can come from, the weakest first."""

    DEFAULT = N_("default")
    REMEMBERED = N_("remembered menu choice")
    FILE = "file"
    PACK = "pack"
    ARGUMENT = N_("command line")
    CHOSEN = N_("menu choice")
    TRIAL = N_("on trial")


Sources = Mapping[Origin, Layer]
Merged = dict[str, tuple[Origin, Given]]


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
    sound_wave: Location | None
    sound_danger: Location | None
    background: Location | None
    blocks: Location | None
    explosion: Location | None
    blocks_grid: str | None
    blocks_pick: str | None
    blocks_key: str | None
    explosion_grid: str | None
    explosion_pick: str | None
    explosion_key: str | None
    explosion_size: int | None
    explosion_each: bool | None
    background_fit: str | None
    background_focus: str | None
    font_grid: str | None
    font_order: str | None
    heading_font_grid: str | None
    heading_font_order: str | None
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
    variant: Location | str  # a file, the name of one of the pack's, or NO_VARIANT
    variant_late: Location | None
    variant_danger: Location | None
    variant_wave: Location | None
    text_color: tuple[int, int, int] | None
    label_color: tuple[int, int, int] | None
    accent_color: tuple[int, int, int] | None
    shade_color: tuple[int, int, int] | None
    cycling: Literal["STEP", "BLEND"]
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
    boot: bool

    origins: Mapping[str, Origin]
    places: Mapping[str, str]  # each origin in words, such as a file and its line
    as_set: Mapping[str, Value | None]  # what the keys that are chosen for each pack are without that choice
    bad_values: tuple[str, ...]  # a sentence for each line that was left out
    tooltypes: Path  # the one file that was used
    blank: bool  # it is empty
    pack_problem: str  # why the pack that is wanted is not in use, if it is broken
    own_sheet: bool  # the player names a PICTURE or parts of their own, so a remembered pack gives way
    watched: tuple[Path, ...]  # every file or folder, there or not, whose change could change all this

    def value(self, key: str) -> Value | None:
        value: Value | None = getattr(self, key.lower())
        return value


def merge(sources: Sources) -> Merged:
    """Later wins. An empty value stands for an absent one, so it undoes the file's and the pack's."""
    order = [origin for origin in Origin if origin in sources]
    if Origin.PACK in order and any("PACK" in sources[origin] for origin in (Origin.CHOSEN, Origin.TRIAL)):
        order.remove(Origin.PACK)  # chosen from the menu, it is itself a menu choice
        order.insert(order.index(Origin.CHOSEN), Origin.PACK)
    unset = {key: (origin, given) for origin in order[:2] for key, given in sources[origin].items()}
    merged = dict(unset)
    for origin in order[2:]:
        layer = sources[origin]
        if "PICTURE" in layer and layer["PICTURE"].value is not None:
            merged |= {key: unset[key] for key in OVER_SHEET_KEYS}
        if "SOUND_LINE" in layer and layer["SOUND_LINE"].value is not None:
            merged["SOUND_WAVE"] = unset["SOUND_WAVE"]  # a big wave plays that line's sound, pitched
        # How one picture is cut says nothing of the picture that replaces it.
        merged |= {key: unset[key] for part in RECIPE_KEYS if part in layer for key in RECIPE_KEYS[part]}
        merged |= {
            key: unset[key] if given.value is None else (origin, given) for key, given in layer.items()
        }
    return merged


def with_choices_for_pack(merged: Merged, sources: Sources) -> Merged:
    """`sources` are the palette and the like that were chosen for the pack in use, earlier and in this run.

    An earlier choice beats the pack's own, but like any other it gives way to the player's tooltypes.
    """
    beaten = {Origin.REMEMBERED: {Origin.DEFAULT, Origin.PACK}, Origin.CHOSEN: set(Origin) - {Origin.TRIAL}}
    return merged | {
        key: (origin, given)
        for origin, layer in sources.items()
        for key, given in layer.items()
        if merged[key][0] in beaten[origin]
    }


def has_own_sheet(merged: Merged, defaults: Layer) -> bool:
    return any(merged[key][1].value != defaults[key].value for key in ("PICTURE", *OVER_SHEET_KEYS))
