"""AngelCode's BMFont, as text, XML or binary: where each letter lies on pictures that are beside the file."""

import html
import re
import struct
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.base.text import decode_text

MOST_BYTES = 8 * limits.MIB
MOST_PAGES = 16
ALL_CHANNELS = 15

_BINARY = b"BMF\3"
_COMMON, _PAGES, _CHARS, _PAIRS = 2, 3, 4, 5  # its blocks
_CHAR, _PAIR = struct.Struct("<IHHHHhhhBB"), struct.Struct("<IIh")
_MARK = re.compile(rb"common\s+lineHeight\s*=")
_TAG = re.compile(
    r"""(?:^|<)[ \t]*(common|page|char|kerning)((?:\s+\w+\s*=\s*(?:"[^"\n]*"|'[^'\n]*'|[^\s>]*))+)""", re.M
)
_FIELD = re.compile(r"""(\w+)\s*=\s*(?:"([^"\n]*)"|'([^'\n]*)'|([^\s>]*))""")
_LETTERS = range(0x20, 0x2200)  # after the arrows come scripts and symbols that no screen of the game has


class Char(NamedTuple):
    """Its fields have the file's names."""

    x: int
    y: int
    width: int
    height: int
    xoffset: int
    yoffset: int
    xadvance: int
    page: int = 0
    chnl: int = ALL_CHANNELS
    """The channels that hold the letter: 1 is blue, 2 green, 4 red and 8 alpha."""


class Description(NamedTuple):
    line_height: int
    base: int
    """How many rows lie above the line that letters stand on."""
    pages: Sequence[str]
    """The names of the pictures' files, without their folders."""
    chars: Mapping[str, Char]
    kerning: Mapping[str, int]
    """For a pair of letters, how much further on the second stands."""


def is_bmfont(data: bytes) -> bool:
    head = data[:2048].replace(b"\0", b"")  # as UTF-16 too
    return data.startswith(_BINARY) or bool(re.match(rb"[\s\x80-\xff]*[<ic]", head) and _MARK.search(head))


def decode(data: bytes) -> Description:
    if len(data) > MOST_BYTES:
        message = _("larger than the limit of {size} MiB")
        raise SideError(message.format(size=MOST_BYTES // limits.MIB))
    try:
        font = _binary(data) if data.startswith(_BINARY) else _text(data)
    except (struct.error, LookupError, ValueError) as error:
        raise _damaged() from error
    if len(font.pages) > MOST_PAGES:
        raise SideError(_("a BMFont may have at most {count} pictures").format(count=MOST_PAGES))
    chars = font.chars.values()
    if not chars or not all(0 <= char.page < len(font.pages) and min(char[:4]) >= 0 for char in chars):
        raise _damaged()
    return font._replace(pages=[re.split(r"[/\\]", name)[-1] for name in font.pages])


def encode(font: Description) -> bytes:
    """Writes the text form."""
    lines = [f"common lineHeight={font.line_height} base={font.base} pages={len(font.pages)}"]
    lines += (f'page id={number} file="{html.escape(name)}"' for number, name in enumerate(font.pages))
    lines.append(f"chars count={len(font.chars)}")
    for letter, char in font.chars.items():
        lines.append(f"char id={ord(letter)} " + " ".join(map("{}={}".format, Char._fields, char)))
    for pair, amount in font.kerning.items():
        lines.append(f"kerning first={ord(pair[0])} second={ord(pair[1])} amount={amount}")
    return "\n".join(['info face="" unicode=1', *lines, ""]).encode()


def _text(data: bytes) -> Description:
    """The XML has the same tags and fields."""
    tags: dict[str, list[dict[str, str]]] = {"common": [], "page": [], "char": [], "kerning": []}
    for tag, fields in _TAG.findall(decode_text(data)):
        tags[tag].append({name: html.unescape("".join(value)) for name, *value in _FIELD.findall(fields)})
    line_height, base = _numbers(tags["common"][0], "lineHeight", "base")
    pages = [page["file"] for page in sorted(tags["page"], key=lambda page: int(page["id"]))]
    chars = (_numbers({"page": "0", "chnl": "15"} | char, "id", *Char._fields) for char in tags["char"])
    pairs = (_numbers(pair, "first", "second", "amount") for pair in tags["kerning"])
    return Description(line_height, base, pages, _chars(chars), _kerning(pairs))


def _numbers(fields: Mapping[str, str], *names: str) -> list[int]:
    """Some programs write fractions of a pixel."""
    return [int(fields[name].partition(".")[0]) for name in names]


def _binary(data: bytes) -> Description:
    blocks: dict[int, bytes] = {}
    at = len(_BINARY)
    while _CHARS not in blocks or (_PAIRS not in blocks and data[at : at + 1] == bytes([_PAIRS])):
        kind, size = struct.unpack_from("<BI", data, at)
        if kind in blocks or at + 5 + size > len(data):
            raise _damaged()
        blocks[kind], at = data[at + 5 : at + 5 + size], at + 5 + size
    line_height, base = struct.unpack_from("<HH", blocks[_COMMON])
    pages = [decode_text(name) for name in blocks[_PAGES].split(b"\0", MOST_PAGES + 1) if name]
    chars, pairs = _CHAR.iter_unpack(blocks[_CHARS]), _PAIR.iter_unpack(blocks.get(_PAIRS, b""))
    return Description(line_height, base, pages, _chars(chars), _kerning(pairs))


def _chars(records: Iterable[Sequence[int]]) -> dict[str, Char]:
    return {chr(code): Char(*char) for code, *char in records if code in _LETTERS}


def _kerning(records: Iterable[Sequence[int]]) -> dict[str, int]:
    return {chr(a) + chr(b): amount for a, b, amount in records if a in _LETTERS and b in _LETTERS}


def _damaged() -> SideError:
    return SideError(_("the {kind} file is cut off or damaged").format(kind="BMFont"))
