"""Amiga bitmap fonts: the index `name.font`, and a file for each size in the folder `name`."""

from side_amiga.formats.fonts.bitmap import BitmapFont, Glyph, decode, is_font
from side_amiga.formats.fonts.index import Size, is_font_index, sizes

__all__ = ["BitmapFont", "Glyph", "Size", "decode", "is_font", "is_font_index", "outline_kind", "sizes"]

_OUTLINES = {
    b"\0\1\0\0": "TTF",
    b"true": "TTF",
    b"ttcf": "TTC",
    b"OTTO": "OTF",
    b"wOFF": "WOFF",
    b"wOF2": "WOFF2",
}


def outline_kind(data: bytes) -> str | None:
    """The kind of an outline font, which is left to FreeType. None for any other file."""
    return _OUTLINES.get(data[:4])
