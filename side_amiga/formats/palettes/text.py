"""Palettes that are text: GIMP's, JASC's, and lists of hex colours (Lospec's and Paint.NET's)."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from side_amiga.base.errors import SideError, Warn
from side_amiga.base.i18n import _
from side_amiga.formats.colors import RGB, Palette

Line = tuple[int, str]

_GIMP, _JASC = "GIMP Palette", "JASC-PAL"
_GIMP_FIELD = re.compile(r"[a-z]+\s*:", re.IGNORECASE)  # Name, Columns, and Aseprite's Channels
_DECIMAL = re.compile(r"([0-9]{1,4})[\s,]+([0-9]{1,4})[\s,]+([0-9]{1,4})(?![\w.])")  # then alpha, or a name
_HEX = re.compile(r"(?:#|\$|0x)?(?:[0-9a-f]{6}|[0-9a-f]{8})|#[0-9a-f]{3}", re.IGNORECASE)
_PAINT_NET = re.compile(r";[ \t]*paint\.net", re.IGNORECASE)
_MISTYPED_HEX = re.compile(r"#(?=[a-z]*[0-9])\w+$|#[a-f]+$", re.IGNORECASE)


def decode(text: str, warn: Warn) -> Palette | None:
    """None if the text does not even begin like a palette."""
    stripped = enumerate((line.strip() for line in text.split("\n")), 1)
    lines = [(number, line) for number, line in stripped if line and not _is_comment(line)]
    if not lines:
        return None
    first = " ".join(lines[0][1].split()).upper()
    if is_gimp(text):
        return tuple(_decimal(line) for line in _bare(lines[1:]) if not _GIMP_FIELD.match(line[1]))
    if first.startswith(_JASC):
        return _jasc(_bare(lines[1:]))
    if first.startswith("#") or _HEX.fullmatch(_words(first)[0]):
        return _hex_list(lines, bool(_PAINT_NET.search(text)), warn)
    return None


def is_gimp(text: str) -> bool:
    lines = (" ".join(line.split()).upper() for line in text.split("\n"))
    return next((line for line in lines if line and not _is_comment(line)), "").startswith(_GIMP.upper())


def encode_gimp(palette: Palette, head: Sequence[str] = ("Name: Side",), names: Sequence[str] = ()) -> str:
    """`head` is its fields and comments, and `names` those of the first colours."""
    fields = [line for line in head if not line.startswith("#")]
    columns = [] if any(line.lower().startswith("columns") for line in fields) else ["Columns: 16"]
    rows = (
        f"{red:3} {green:3} {blue:3}\t{name or f'Index {index}'}"
        for index, ((red, green, blue), name) in enumerate(zip_longest(palette, names))
    )
    return "\n".join(
        (_GIMP, *fields, *columns, "#", *(line for line in head if line.startswith("#")), *rows, "")
    )


def gimp_notes(text: str) -> tuple[list[str], list[tuple[RGB, str]]]:
    """A GIMP palette's comments and number of columns, and its colours with their names."""
    lines = [line.strip() for line in text.split("\n")] if is_gimp(text) else []
    head = [line for line in lines if re.match(r"#.|columns\s*:", line, re.IGNORECASE)]
    rows = (
        (found, re.sub(r"^[\s,]*(\d+\s)?\s*(Index \d+$)?", "", line[found.end() :]))
        for line in lines
        if (found := _DECIMAL.match(line))
    )
    return head, [((int(found[1]), int(found[2]), int(found[3])), name) for found, name in rows]


def encode_jasc(palette: Palette) -> str:
    rows = (f"{red} {green} {blue}" for red, green, blue in palette)
    return "\r\n".join((_JASC, "0100", str(len(palette)), *rows, ""))


def encode_hex(palette: Palette) -> str:
    return "".join(f"{bytes(color).hex()}\n" for color in palette)


def _is_comment(line: str) -> bool:
    if line.startswith("#"):  # which may also lead a colour
        return not (_HEX.fullmatch(_words(line)[0]) or _MISTYPED_HEX.match(line))
    return line.startswith((";", "//"))


def _bare(lines: list[Line]) -> list[Line]:
    return [line for line in lines if not line[1].startswith("#")]


def _words(line: str) -> list[str]:
    return re.findall(r"""[^\s,;"']+""", line.partition("//")[0]) or [""]


def _jasc(lines: list[Line]) -> Palette:
    """A version, a count, and the colours."""
    if len(lines) < 2:
        raise SideError(_("the palette is cut off"))
    if not re.fullmatch(r"[0-9]{1,6}", lines[1][1]):
        raise SideError(_("line {line}: expected the number of colors").format(line=lines[1][0]))
    if len(lines) - 2 < int(lines[1][1]):
        message = _("the palette is cut off: it has {found} of its {count} colors")
        raise SideError(message.format(found=len(lines) - 2, count=int(lines[1][1])))
    return tuple(map(_decimal, lines[2:]))


def _decimal(line: Line) -> RGB:
    if found := _DECIMAL.match(line[1]):
        red, green, blue = map(int, found.groups())
        if max(red, green, blue) <= 255:
            return red, green, blue
    raise SideError(_("line {line}: expected red, green and blue, each from 0 to 255").format(line=line[0]))


def _hex_list(lines: list[Line], paint_net: bool, warn: Warn) -> Palette:
    colors = []
    for number, line in lines:
        words = _words(line)
        if not _HEX.fullmatch(words[0]):
            raise SideError(_("line {line}: expected a color such as ff8800").format(line=number))
        colors += words if all(map(_HEX.fullmatch, words)) else words[:1]  # a row of colours, or a name
    digits = [word.lower().removeprefix("0x").lstrip("#$") for word in colors]
    long = [word for word in digits if len(word) == 8]
    alpha_last = False if paint_net else _is_alpha_last(long)
    if alpha_last is None:
        alpha_last = colors[0].startswith("#")
        if not alpha_last and any(word[:6] != word[2:] for word in long):
            warn(_("its colors were read as aarrggbb; if they are rrggbbaa, start each with a #"))
    return tuple(_hex_color(word, alpha_last) for word in digits)


def _is_alpha_last(words: list[str]) -> bool | None:
    """Paint.NET puts alpha first and the web puts it last. It is all ff, all alike, or mostly ff."""
    first, last = (
        (set(end) == {"ff"}, len(set(end)) == 1, 2 * end.count("ff") > len(end))
        for end in ([word[:2] for word in words], [word[6:] for word in words])
    )
    return None if first == last else last > first


def _hex_color(digits: str, alpha_last: bool) -> RGB:
    if len(digits) == 3:
        digits = "".join(2 * digit for digit in digits)
    red, green, blue = bytes.fromhex(digits[:6] if alpha_last else digits[-6:])
    return red, green, blue
