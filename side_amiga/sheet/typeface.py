"""A pack's font, whatever file it came from."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from side_amiga.formats.colors import Palette
from side_amiga.formats.fonts import Glyph


class Room(NamedTuple):
    """What a font is fitted to, in the screen's pixels."""

    lines: int
    """The most that it may take, accents and tails included."""
    capitals: int
    """The height of a capital, for a font that comes in any size."""
    letter: int
    """The most that a letter should take across, on average."""


TEXT = Room(lines=13, capitals=8, letter=10)
"""The room for text in the panel and the tables."""


class Face(NamedTuple):
    """A font at one size."""

    height: int
    baseline: int
    glyph: Callable[[str], Glyph | None]
    palette: Palette = ()
    """A colour font's, which its glyphs index."""
    kerning: Mapping[str, int] = {}


Typeface = Callable[[Room], Face]


def capital_rows(face: Face) -> tuple[int, int]:
    """The first row of a capital, and how many it takes. Many fonts have blank rows above and below."""
    glyph = face.glyph("H")
    if not glyph or not any(glyph.pixels):
        return 0, face.height
    first = (len(glyph.pixels) - len(glyph.pixels.lstrip(b"\0"))) // glyph.width
    return first, (len(glyph.pixels.rstrip(b"\0")) - 1) // glyph.width + 1 - first
