"""Each kind of value, from its text and back. A reader raises `BadValue` saying what is allowed."""

import re
from collections.abc import Callable

from side_amiga.base.errors import SideError
from side_amiga.base.files import Location
from side_amiga.base.i18n import _, languages
from side_amiga.base.text import printable
from side_amiga.tooltypes.modes import MODES, ScreenMode

_SCREEN = (640, 240)
_YES = ("YES", "Y", "TRUE", "ON", "1", "OUI")
_NO = ("NO", "N", "FALSE", "OFF", "0", "NON")
_LONGEST_PATH = 4096


Option = bool | int | str | tuple[int, int] | tuple[int, int, int] | ScreenMode
"""The value of any key but a file's."""
Value = Option | Location


class BadValue(SideError):
    """The message says what would be allowed."""


class OutsidePack(BadValue):
    """A path that leads out of its pack, or out of the game's own data."""


class UnknownMode(BadValue):
    """A well-formed ID, perhaps a graphics card's: no reason to refuse to start."""


def switch(text: str) -> bool:
    if text.upper() not in _YES + _NO:
        raise BadValue(_("use YES or NO"))
    return text.upper() in _YES


def number(low: int, high: int, unit: str = "") -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = text.lower().removesuffix(unit).strip()
        if not (re.fullmatch(r"\+?\d{1,9}", digits) and low <= int(digits) <= high):
            raise BadValue(_("use a whole number from {low} to {high}").format(low=low, high=high))
        return int(digits)

    return read


def one_of(*words: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        for word in words:
            if word.lower() == text.lower():
                return word
        raise BadValue(_("use one of {choices}").format(choices=", ".join(words)))

    return read


def colors(text: str) -> int:
    return int(one_of("4", "5", "6")(text))


def color(text: str) -> tuple[int, int, int]:
    if not (match := re.fullmatch(r"(?:0[xX]|[#$])?([0-9a-fA-F]{6})", text)):
        raise BadValue(_("use a color as six hexadecimal digits, such as ff8800"))
    red, green, blue = bytes.fromhex(match[1])
    return red, green, blue


def language(text: str) -> str:
    return one_of(*languages())(re.split(r"[-_.@]", text)[0])


def position(width: int, height: int) -> Callable[[str], tuple[int, int]]:
    """The top left corner of a box that must lie on the screen."""
    right, bottom = _SCREEN[0] - width, _SCREEN[1] - height

    def read(text: str) -> tuple[int, int]:
        match = re.fullmatch(r"(\d{1,9})\s*,\s*(\d{1,9})", text.strip("() "))
        if not match or int(match[1]) > right or int(match[2]) > bottom:
            message = _("use x,y with x from 0 to {right} and y from 0 to {bottom}")
            raise BadValue(message.format(right=right, bottom=bottom))
        return int(match[1]), int(match[2])

    return read


def screen_mode(text: str) -> ScreenMode:
    match = re.fullmatch(r"(?:0[xX]|\$)?([0-9a-fA-F]+)", text)
    if not match:
        raise BadValue(_("use a hexadecimal mode ID, such as 8000, 39020 or A9000"))
    if int(match[1], 16) not in MODES:
        known = ", ".join(mode.tooltype for mode in MODES.values())
        raise UnknownMode(_("using 8000; the known modes are {modes}").format(modes=known))
    return MODES[int(match[1], 16)]


def path(text: str) -> str:
    if "\0" in text or len(text) > _LONGEST_PATH:
        raise BadValue(_("use a path of at most {count} characters").format(count=_LONGEST_PATH))
    return text


def label(text: str) -> str:
    return printable(text)


def as_text(value: object) -> str:
    """Any value but a file, as a tooltypes file spells it."""
    match value:
        case None:
            return ""
        case bool():
            return "YES" if value else "NO"
        case ScreenMode():
            return value.tooltype
        case (x, y):
            return f"{x},{y}"
        case (red, green, blue):
            return f"{red:02x}{green:02x}{blue:02x}"
    return str(value)
