"""A scheme as the text of a Windows `.theme` file. Only its name and colours are read."""

import re
from configparser import ConfigParser, ParsingError

from squared_win.errors import SquaredError, is_text, quoted
from squared_win.i18n import _
from squared_win.win98 import style
from squared_win.win98.style import RGB, Element
from squared_win.window.appearance.schemes import LONGEST_NAME, PAPER_ELEMENTS, WINDOW_ELEMENTS, Scheme

SUFFIX = ".theme"

_WINDOWS = r"Control Panel\Colors"
_SECTIONS = {_WINDOWS: WINDOW_ELEMENTS, r"Squared\Colors": PAPER_ELEMENTS}
# What Windows 95 had no colour for, and the one that it used there.
_STAND_INS = {
    style.TITLE_END: style.TITLE,
    style.INACTIVE_TITLE_END: style.INACTIVE_TITLE,
    style.LIGHT: style.FACE,
}
_SEPARATOR = "(?: ?, ?| )"
_COLOUR = '"?' + _SEPARATOR.join([r"([0-9]{1,3})"] * 3) + r'"? ?(?:[;#].*)?'


def encode(scheme: Scheme) -> str:
    lines = ["[Theme]", f"DisplayName={scheme.name}"]
    for section, elements in _SECTIONS.items():
        lines += ["", f"[{section}]"]
        lines += ["{}={} {} {}".format(element.key, *scheme.colour(element)) for element in elements]
    return "\n".join([*lines, ""])


def decode(text: str, name: str = "") -> Scheme:
    """`name` is for a theme that has none of its own. Raises SquaredError."""
    lines = [" ".join(line.split()) for line in text.split("\n")]
    sections = _sections(lines)
    found: dict[Element, RGB] = {}
    for section, elements in _SECTIONS.items():
        entries = sections.get(section.lower(), {})
        colours = {key: _colour(key, value, lines) for key, value in entries.items()}
        found |= {
            element: colours[element.key.lower()] for element in elements if element.key.lower() in colours
        }
    if not found:
        raise SquaredError(_("it has no colors under {section}").format(section=f"[{_WINDOWS}]"))
    found = {element: found[other] for element, other in _STAND_INS.items() if other in found} | found
    own_name = sections.get("theme", {}).get("displayname") or ""
    if own_name[:1] not in ("", "@"):  # which would point into a file of Windows'
        name = own_name
    return Scheme(tidy_name(name), found)


def tidy_name(name: str) -> str:
    return " ".join("".join(filter(is_text, name)).split()).lstrip('@" ')[:LONGEST_NAME].rstrip('" ')


def _sections(lines: list[str]) -> dict[str, dict[str, str | None]]:
    """Windows minds neither letter case, nor repeats, nor words before the first section."""
    parser = ConfigParser(
        strict=False, interpolation=None, allow_no_value=True, delimiters="=", default_section=""
    )
    try:
        parser.read_file(["[start]", *(line.lower() if line[:1] == "[" else line for line in lines)])
    except ParsingError as error:
        message = _("line {number}: {text} has no name before its = sign")
        raise _fault(message, error.errors[0][0] - 1, lines) from error
    return {section.strip(): dict(parser[section]) for section in parser.sections()}


def _colour(key: str, value: str | None, lines: list[str]) -> RGB:
    if match := re.fullmatch(_COLOUR, value or ""):
        red, green, blue = map(int, match.groups())
        if max(red, green, blue) <= 255:
            return red, green, blue
    entries = [tuple(map(str.strip, line.lower().partition("=")[::2])) for line in lines]
    message = _("line {number}: {text} should be a name, = and three numbers from 0 to 255")
    raise _fault(message, entries.index((key, (value or "").lower())) + 1, lines)


def _fault(message: str, number: int, lines: list[str]) -> SquaredError:
    return SquaredError(message.format(number=number, text=quoted(lines[number - 1], longest=40)))
