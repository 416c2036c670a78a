"""An ini file, an icon or an argument as `KEY=VALUE` entries, before any key has a meaning."""

import codecs
import re
from collections.abc import Iterator
from typing import NamedTuple

from side_amiga.base.errors import SideError, errors_prefixed, with_filename
from side_amiga.base.files import Asset
from side_amiga.base.i18n import _
from side_amiga.base.text import decode_text
from side_amiga.formats import icon

_COMMENT_STARTS = ("(", ";", "#", "[", "*** DON'T EDIT")
_TRAILING_COMMENT = re.compile(r"(?:^|\s)(?:;|#(?:\s|$))")
# Word processors and TextEdit curl the quotes that are typed.
_QUOTED = re.compile(r"""(?:["“”](.*?)["“”]|['‘’](.*?)['‘’])\s*(?:[;#].*)?""")
_ICON_ENTRY = r"[A-Za-z_][\w-]*\s*(?:=|$)"
_PROGRAM_STACK = r"(?i)STACK\s*=\s*\d+"


class Entry(NamedTuple):
    """One `KEY=VALUE` as it was written, and where."""

    key: str  # in capitals
    value: str | None  # None for a bare key
    origin: str
    uncut: str = ""  # the value with what looked like a comment after it, which may be part of a file's name


def read_entries(asset: Asset) -> Iterator[Entry]:
    """The entries of an ini file or an Amiga icon, told apart by their content."""
    lines = _icon_lines(asset) if icon.is_icon(asset.data) else _text_lines(asset)
    place = _("{file}, line {number}")
    for number, line in enumerate(map(str.strip, lines), 1):
        if line and not line.startswith(_COMMENT_STARTS):
            yield _line_entry(line, place.format(file=asset.name, number=number))


def argument_entry(argument: str, origin: str) -> Entry:
    key, equals, value = (part.strip() for part in argument.partition("="))
    quoted = _unquoted(value)
    return Entry(key.upper(), (value if quoted is None else quoted) if equals else None, origin)


def is_blank(data: bytes) -> bool:
    """Nothing in it, not even a comment: how a file looks just after an editor has begun to save it."""
    return not decode_text(data).strip()


def quote(value: str) -> str:
    """`value` as it must be written to be read back the same."""
    ways = (value, f'"{value}"', f"'{value}'")
    return next((way for way in ways if _line_entry(f"KEY={way}", "").value == value), ways[1])


def stored_lines(data: bytes) -> list[bytes]:
    """To be decoded one by one, since Side writes UTF-8 among lines that it leaves in their code page."""
    unpadded = data.rstrip(b"\0\x1a")
    narrow = decode_text(data).encode() if b"\0" in unpadded else unpadded  # UTF-16 has no lines of bytes
    return narrow.replace(codecs.BOM_UTF8, b"").replace(b"\r\r\n", b"\n").splitlines()


def _text_lines(asset: Asset) -> list[str]:
    lines = [line.decode() if line.isascii() else decode_text(line) for line in stored_lines(asset.data)]
    text = "".join(lines)
    if (b"\0" in asset.data and re.search("[\1-\b]", text)) or text.startswith("{\\rtf"):
        raise SideError(
            with_filename(asset.name, _("not a tooltypes file: neither plain text nor an Amiga icon"))
        )
    return lines


def _icon_lines(asset: Asset) -> list[str]:
    """Without the credits and rulers that icon artists leave, or Workbench's own sense of STACK."""
    with errors_prefixed(asset.name):
        lines = map(str.strip, icon.decode(asset.data).tooltypes)
    return [
        line if re.match(_ICON_ENTRY, line) and not re.fullmatch(_PROGRAM_STACK, line) else ""
        for line in lines
    ]


def _line_entry(line: str, origin: str) -> Entry:
    key, equals, value = (part.strip() for part in line.partition("="))
    if not equals or _TRAILING_COMMENT.search(key):
        return Entry(_before_comment(key).upper(), None, origin)
    if (quoted := _unquoted(value)) is not None:
        return Entry(key.upper(), quoted, origin)
    cut = _before_comment(value)
    return Entry(key.upper(), cut, origin, value if cut != value else "")


def _before_comment(text: str) -> str:
    return _TRAILING_COMMENT.split(text, maxsplit=1)[0].strip()


def _unquoted(value: str) -> str | None:
    match = _QUOTED.fullmatch(value)
    return None if match is None else match[1] or match[2] or ""
