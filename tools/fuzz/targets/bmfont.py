"""A BMFont's description in its three forms, with a picture to go with it."""

import io
import struct
from contextlib import suppress
from functools import cache

from PIL import Image

from side_amiga.base.errors import SideError
from side_amiga.base.files import Asset
from side_amiga.formats.fonts import bmfont
from side_amiga.sheet.fonts import read_font
from side_amiga.sheet.typeface import TEXT

AS_TEXT = """info face="Jo's own" size=8
common lineHeight=8 base=6 scaleW=8 scaleH=8 pages=1
page id=0 file="C:\\Users\\Jo\\my page.png"
chars count=2
char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=3 page=0 chnl=15
char id=72 x=1 y=1 width=3 height=4 xoffset=-1 yoffset=2 xadvance=5 page=0 chnl=15
kernings count=1
kerning first=72 second=72 amount=-1
"""
AS_XML = """<?xml version="1.0"?>
<font><common lineHeight="8" base="6"/><pages><page id="0" file="my page.png"/></pages><chars>
  <char id="32" x="0" y="0" width="0" height="0" xoffset="0" yoffset="0" xadvance="3" letter=">"/>
  <char id="72" x="1" y="1" width="3" height="4" xoffset="-1" yoffset="2" xadvance="5"/>
</chars><kernings count="1"><kerning first="72" second="72" amount="-1"/></kernings></font>
"""
_BLOCKS = {
    1: bytes(14) + b"Jo's own\0",
    2: struct.pack("<HH11x", 8, 6),
    3: b"my page.png\0",
    4: struct.pack("<" + 2 * "IHHHHhhhBB", 32, *bytes(6), 3, 0, 15, 72, 1, 1, 3, 4, -1, 2, 5, 0, 15),
    5: struct.pack("<IIh", 72, 72, -1),
}
AS_BINARY = b"BMF\3" + b"".join(struct.pack("<BI", kind, len(data)) + data for kind, data in _BLOCKS.items())


@cache
def page() -> bytes:
    """With an H of 3x4."""
    image, file = Image.new("RGBA", (8, 8)), io.BytesIO()
    for box in ((1, 1, 2, 5), (3, 1, 4, 5), (2, 2, 3, 3)):
        image.paste("white", box)
    image.save(file, "PNG")
    return file.getvalue()


def run(data: bytes) -> None:
    with suppress(SideError):
        font = bmfont.decode(data)
        again = bmfont.decode(bmfont.encode(font))
        assert (again.chars, again.kerning) == (font.chars, font.kerning)
        face = read_font([Asset("a.fnt", data), Asset("a.png", page())], lambda _rule, _message: None)(TEXT)
        for glyph in filter(None, map(face.glyph, "H ")):
            assert len(glyph.pixels) == glyph.width * face.height


def seeds() -> list[bytes]:
    return [AS_TEXT.encode(), AS_XML.encode(), AS_BINARY]
