"""Any file as each of the parts, laid over the bundled sheet; and as a font."""

import io
from contextlib import suppress
from functools import cache
from typing import Any

from PIL import Image, ImageFont

from side_amiga.base.errors import SideError, ignore
from side_amiga.base.files import Asset, read_asset
from side_amiga.base.folders import bundled_sheet
from side_amiga.packs.parts import parts_of
from side_amiga.sheet.build.assemble import assemble
from side_amiga.sheet.loading import Sheet, broken_rules, load_sheet
from side_amiga.sheet.parts import READERS
from side_amiga.sheet.typeface import Room
from tools.fuzz.targets import pictures
from tools.fuzz.targets.fonts import make_font


@cache
def _base() -> Sheet:
    return load_sheet(read_asset(bundled_sheet()), ignore)


def parts_in(data: bytes) -> dict[str, Any]:
    loaded = {}
    for key, read in READERS.items():
        with suppress(SideError):
            loaded[key] = read([Asset("fuzz", data)], lambda _rule, _message: None)
    return loaded


def run(data: bytes) -> None:
    loaded = parts_in(data)
    if (parts := parts_of(None, loaded)).changes_sheet:
        assert not broken_rules(assemble(_base(), parts, ignore).picture)
    if "FONT" in loaded:
        face = loaded["FONT"](Room(13, 8, 10))
        for glyph in filter(None, map(face.glyph, "Aé 1")):
            assert len(glyph.pixels) == glyph.width * face.height <= glyph.width * 13


def seeds() -> list[bytes]:
    strip, outline = io.BytesIO(), ImageFont.load_default()
    Image.linear_gradient("L").resize((106, 16)).save(strip, "PNG")
    assert isinstance(outline, ImageFont.FreeTypeFont)
    return [*pictures.seeds()[:5], strip.getvalue(), make_font({"A": ["#.", "##"]}), outline.font_bytes]
