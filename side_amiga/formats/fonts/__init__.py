"""Amiga bitmap fonts: the index `name.font`, and a file for each size in the folder `name`."""

from side_amiga.formats.fonts.bitmap import BitmapFont, Glyph, decode, is_font
from side_amiga.formats.fonts.index import Size, is_font_index, sizes

__all__ = ["BitmapFont", "Glyph", "Size", "decode", "is_font", "is_font_index", "sizes"]
