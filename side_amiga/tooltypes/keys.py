"""Every tooltype: how its value is read, what it is when nothing sets it, and who may set it."""

from collections.abc import Callable
from typing import NamedTuple

from side_amiga.base import limits
from side_amiga.tooltypes import values
from side_amiga.tooltypes.modes import DEFAULT_MODE


class Key(NamedTuple):
    read: Callable[[str], values.Option]
    default: values.Option | None = None


FILE_KEYS = (
    *("COVER", "PICTURE", "SONG_START", "SONG_GAME"),
    *("SOUND_LINE", "SOUND_LOST", "SOUND_NEW", "SOUND_PUSH"),
)
LAYOUT_KEYS = ("WELL", "STACK", "PANEL", "FRAMES")
PACK_KEYS = (*FILE_KEYS, *LAYOUT_KEYS)
MENU_KEYS = ("SCREEN_MODE", "COLORS", "MUSIC", "SFX", "FULLSCREEN", "FIT", "SCANLINES", "FLASHES", "PACK")
NO_PACK = "none"  # what PACK= takes to turn a remembered pack off

SETTINGS = {
    **dict.fromkeys(FILE_KEYS, Key(values.path)),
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
    "VOLUME": Key(values.number(0, 100, "%"), 80),
    "STEREO": Key(values.number(0, 100, "%"), 50),
    "LANGUAGE": Key(values.language),
}
# These describe a pack. They are known everywhere, since a pack's own folder can be played from.
LABELS = dict.fromkeys(("NAME", "AUTHOR"), Key(values.label))
KEYS = SETTINGS | LABELS
SWITCHES = tuple(name for name, key in KEYS.items() if key.read is values.switch)

# Meant for Workbench, IconX, Commodities or NewIcons, and found in any program's icon.
WORKBENCH_KEYS = frozenset(
    (
        *("CLI", "DELAY", "DONOTPROMPT", "DONOTWAIT", "FILETYPE", "PRIORITY", "PUBSCREEN", "REXX"),
        *("STARTPRI", "TOOLPRI", "WAIT", "WINDOW", "CX_POPKEY", "CX_POPUP", "CX_PRIORITY", "IM1", "IM2"),
    )
)
