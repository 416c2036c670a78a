"""One size of a font. It is stored as a program whose one hunk holds graphics.library's TextFont."""

import struct
from collections.abc import Mapping
from typing import NamedTuple

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.formats.colors import Palette, twelve_bit
from side_amiga.formats.fonts.index import damaged

LARGEST_LETTER = 512  # pixels, each way
MOST_PIXELS = 8_000_000  # of all the letters together

_PROGRAM = b"\0\0\x03\xf3\0\0\0\0"
_FONT_MARK, _MARK_AT, _TEXT_FONT_AT = b"\x0f\x80", 18, 78
_TEXT_FONT = struct.Struct(">HBBHH4xBBIHIII")
_COLOR_FONT = struct.Struct(">2xB3xBxI8I")  # follows it: depth, which planes are stored, colours, planes
_COLORED = 0x40  # a style
_TALL_DOTS, _WIDE_DOTS, _PROPORTIONAL = 0x08, 0x10, 0x20  # flags
_WHITE = 255, 255, 255


class Glyph(NamedTuple):
    left: int  # from the pen to the first column; below 0 where it is kerned under the letter before
    width: int
    advance: int  # from the pen to the next letter's pen
    pixels: bytes  # the font's height in rows of `width`; 0 is clear, and ink is 1 or a colour's number


class BitmapFont(NamedTuple):
    height: int
    baseline: int  # the row, from 0, that letters stand on
    first: int
    last: int
    proportional: bool
    aspect: tuple[int, int] | None  # of the pixels that it was drawn for, where it says
    palette: Palette  # empty unless it is a colour font that brings its colours
    glyphs: Mapping[str, Glyph]  # only the letters that were drawn, and the space
    kerning: Mapping[str, int] = {}  # by two letters: how much further on the second stands


def is_font(data: bytes) -> bool:
    return data.startswith(_PROGRAM) and data.startswith(_FONT_MARK, _hunk_start(data) + _MARK_AT)


def decode(data: bytes) -> BitmapFont:
    if not is_font(data):
        raise SideError(_("not an Amiga font"))
    try:
        return _decode(data[_hunk_start(data) :])
    except struct.error as error:
        raise damaged() from error


def too_large_letters() -> SideError:
    message = _("a font's letters may be at most {size} pixels each way, and {count} million in all")
    return SideError(message.format(size=LARGEST_LETTER, count=MOST_PIXELS // 10**6))


def _hunk_start(data: bytes) -> int:
    """After the header, a length for each hunk, and this one's type and length."""
    return 20 + 4 * int.from_bytes(data[8:12]) + 8


def _decode(hunk: bytes) -> BitmapFont:
    """Until the system loads a hunk, its pointers count from its start."""
    fields = _TEXT_FONT.unpack_from(hunk, _TEXT_FONT_AT)
    height, style, flags, width, baseline, first, last, plane_at, row_bytes, *tables = fields
    places_at, spaces_at, kerns_at = tables
    if not (height and row_bytes and places_at) or last < first:
        raise damaged()
    count = last - first + 1
    *places, stand_in = _places(hunk, places_at, count + 1)
    spaces = struct.unpack_from(f">{count}h", hunk, spaces_at) if spaces_at else (width,) * count
    kerns = struct.unpack_from(f">{count}h", hunk, kerns_at) if kerns_at else (0,) * count
    widths = [columns for _start, columns in places]
    if (
        max(height, *widths, *map(abs, spaces + kerns)) > LARGEST_LETTER
        or height * max(8 * row_bytes, sum(widths)) > MOST_PIXELS
    ):
        raise too_large_letters()

    planes, palette = _color_planes(hunk) if style & _COLORED else ({0: plane_at}, ())
    strip = _strip(hunk, planes, row_bytes * height)
    rows = range(0, len(strip), 8 * row_bytes)
    glyphs = {}
    for code, (start, columns), space, kern in zip(
        range(first, last + 1), places, spaces, kerns, strict=True
    ):
        if start + columns > rows.step:
            continue
        pixels = b"".join(strip[row + start : row + start + columns] for row in rows)
        # Editors leave a letter that was never drawn blank, or point it at the font's stand-in.
        drawn = any(pixels) and ((start, columns) != stand_in or places.count(stand_in) == 1)
        if drawn or (chr(code).isspace() and not any(pixels) and kern + space > 0):
            glyphs[chr(code)] = Glyph(kern, columns, max(0, kern + space), pixels)
    aspect = {_TALL_DOTS: (1, 2), _WIDE_DOTS: (2, 1)}.get(flags & (_TALL_DOTS | _WIDE_DOTS))
    proportional = bool(flags & _PROPORTIONAL)
    return BitmapFont(height, min(baseline, height - 1), first, last, proportional, aspect, palette, glyphs)


def _places(hunk: bytes, at: int, count: int) -> list[tuple[int, int]]:
    """Each letter's first column in the strip, and its width."""
    return [struct.unpack_from(">HH", hunk, at + 4 * number) for number in range(count)]


def _color_planes(hunk: bytes) -> tuple[dict[int, int], Palette]:
    """Where each bit of a colour's number is stored, and the colours."""
    depth, picked, colors_at, *stored = _COLOR_FONT.unpack_from(hunk, _TEXT_FONT_AT + _TEXT_FONT.size)
    if not 1 <= depth <= len(stored):
        raise damaged()
    bits = [bit for bit in range(8) if picked >> bit & 1][:depth]
    planes = dict(zip(bits, stored, strict=False))
    if not colors_at:
        return planes, ()
    count, table_at = struct.unpack_from(">2xHI", hunk, colors_at)
    table = struct.unpack_from(f">{min(count, 256)}H", hunk, table_at)
    palette = tuple(map(twelve_bit, table))
    needed = sum(1 << bit for bit in bits) + 1
    return planes, (palette + (_WHITE,) * (needed - len(palette)) if palette else ())


def _strip(hunk: bytes, planes: Mapping[int, int], plane_bytes: int) -> bytes:
    """All the letters side by side, a byte for each pixel."""
    pixels = 0
    for bit, at in planes.items():
        (plane,) = struct.unpack_from(f"{plane_bytes}s", hunk, at)
        digits = f"{int.from_bytes(plane):0{8 * plane_bytes}b}".encode()
        pixels |= int.from_bytes(digits.translate(bytes.maketrans(b"01", bytes((0, 1 << bit)))))
    return pixels.to_bytes(8 * plane_bytes)
