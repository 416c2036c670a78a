"""Every tooltype: how its value is read, what it is when nothing sets it, and who may set it."""

from collections.abc import Callable
from typing import NamedTuple

from side_amiga.base import limits
from side_amiga.tooltypes import values
from side_amiga.tooltypes.modes import DEFAULT_MODE
from side_amiga.tooltypes.recipe import RECIPE_KEYS, checked


class Key(NamedTuple):
    """How one tooltype's text is read, and its value when nothing sets it."""

    read: Callable[[str], values.Option]
    default: values.Option | None = None


FILES_OF_1996 = (
    *("COVER", "PICTURE", "SONG_START", "SONG_GAME"),
    *("SOUND_LINE", "SOUND_LOST", "SOUND_NEW", "SOUND_PUSH"),
)
BAKED_KEYS = ("BACKGROUND", "BLOCKS", "EXPLOSION")  # the parts that a sheet can hold
PART_KEYS = (*BAKED_KEYS, "FONT", "HEADING_FONT", "FRAME", "POINTER")
FILE_KEYS = (*FILES_OF_1996, "SOUND_WAVE", "SOUND_DANGER", *PART_KEYS)
CUTTING_KEYS = tuple(key for part in BAKED_KEYS for key in RECIPE_KEYS[part])
FONT_CUTTING_KEYS = (*RECIPE_KEYS["FONT"], *RECIPE_KEYS["HEADING_FONT"])
OVER_SHEET_KEYS = (*BAKED_KEYS, *CUTTING_KEYS, "SHADE")  # a later PICTURE drops these
LAYOUT_KEYS = ("WELL", "STACK", "PANEL", "FRAMES")
LIVING_KEYS = ("VARIANT_LATE", "VARIANT_DANGER", "VARIANT_WAVE")
VARIANT_KEYS = ("VARIANT", *LIVING_KEYS)
COLOR_KEYS = ("TEXT_COLOR", "LABEL_COLOR", "ACCENT_COLOR", "SHADE_COLOR")
PACK_KEYS = (
    *(*FILE_KEYS, *CUTTING_KEYS, *FONT_CUTTING_KEYS, "SHADE", *LAYOUT_KEYS),
    *(*VARIANT_KEYS, *COLOR_KEYS, "CYCLING", "PALETTE", "DITHER"),
)
CHOSEN_FOR_PACK = ("VARIANT", "PALETTE", "DITHER")  # the menu's choice of these is remembered for each pack
MONITOR_KEYS = ("MONITOR", "CURVATURE", "MASK", "GLOW", "BRIGHTNESS", "CONTRAST", "BORDER", "CASE")
MENU_KEYS = (
    *("SCREEN_MODE", "COLORS", "MUSIC", "SFX", "FULLSCREEN", "FIT", "SCANLINES", "FLASHES", "PACK"),
    *("VOLUME", "LANGUAGE", *MONITOR_KEYS),
)
NO_PACK = "none"  # what PACK= takes to turn a remembered pack off
NO_PALETTE = NO_VARIANT = "NONE"

_percent = values.number(0, 100, "%")

SETTINGS = {
    **dict.fromkeys(FILE_KEYS, Key(values.path)),
    **{key: Key(checked(key)) for key in (*CUTTING_KEYS, *FONT_CUTTING_KEYS)},
    "EXPLOSION_EACH": Key(values.switch),  # so that it may stand bare, like any other switch
    "WELL": Key(values.position(128, 128), (256, 56)),
    "STACK": Key(values.position(32, 96), (480, 88)),
    "PANEL": Key(values.position(160, 128), (32, 56)),
    "FRAMES": Key(values.switch, True),
    "SCREEN_MODE": Key(values.screen_mode, DEFAULT_MODE),
    "COLORS": Key(values.colors, 4),
    "MUSIC": Key(values.switch, True),
    "SFX": Key(values.switch, True),
    "FULLSCREEN": Key(values.switch, False),
    "FIT": Key(values.one_of("FILL", "INTEGER"), "FILL"),
    "SCANLINES": Key(values.switch, True),
    "FLASHES": Key(values.switch, True),
    "PACK": Key(values.path),
    "SCALE": Key(values.number(1, limits.SCALE, "x")),
    "VOLUME": Key(_percent, 80),
    "STEREO": Key(_percent, 50),
    "LANGUAGE": Key(values.language),
    "SHADE": Key(_percent),
    "VARIANT": Key(values.path, NO_VARIANT),
    **dict.fromkeys(LIVING_KEYS, Key(values.path)),
    **dict.fromkeys(COLOR_KEYS, Key(values.color)),
    "CYCLING": Key(values.one_of("STEP", "BLEND"), "STEP"),
    "PALETTE": Key(values.path, NO_PALETTE),
    "DITHER": Key(values.one_of("NONE", "ORDERED", "DIFFUSE"), "ORDERED"),
    "MONITOR": Key(values.one_of("AUTO", "FLAT", "RGB", "TV"), "AUTO"),
    "CURVATURE": Key(_percent, 35),
    "MASK": Key(_percent, 40),
    "GLOW": Key(_percent, 40),
    "BRIGHTNESS": Key(_percent, 50),
    "CONTRAST": Key(_percent, 50),
    "BORDER": Key(values.switch, True),
    "CASE": Key(values.switch, True),
    "BOOT": Key(values.switch, True),
}
# These describe a pack. They are known everywhere, since a pack's own folder can be played from.
LABELS = dict.fromkeys(("NAME", "AUTHOR", "DESCRIPTION", "VERSION"), Key(values.label))
KEYS = SETTINGS | LABELS
SWITCHES = tuple(name for name, key in KEYS.items() if key.read is values.switch)

# Meant for Workbench, IconX, Commodities or NewIcons, and found in any program's icon.
WORKBENCH_KEYS = frozenset(
    (
        *("CLI", "DELAY", "DONOTPROMPT", "DONOTWAIT", "FILETYPE", "PRIORITY", "PUBSCREEN", "REXX"),
        *("STARTPRI", "TOOLPRI", "WAIT", "WINDOW", "CX_POPKEY", "CX_POPUP", "CX_PRIORITY", "IM1", "IM2"),
    )
)
