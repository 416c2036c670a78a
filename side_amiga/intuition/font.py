"""Our two bitmap fonts, read from their text files, and large headings."""

import textwrap
import unicodedata
from functools import cache, lru_cache

import pygame
from pygame import Surface

from retro_host import sans
from side_amiga.base.folders import bundled_data
from side_amiga.intuition.canvas import BLACK, NO_PEN, WHITE, blank, from_indices

_MISSING = "\ufffd"
_UNSTROKED = str.maketrans("ŁłĐđı", "LlDdi")  # Unicode does not take these apart
_SOLID = bytes(128) + b"\1" * 128  # a pixel that is half covered is ink


class Font:
    """Fixed width. The file is `size W H`, then for each glyph a blank line, `U+0041 A` and its rows."""

    def __init__(self, source: str) -> None:
        head, *glyphs = source.replace("\r", "").strip().split("\n\nU+")
        self.width, self.height = map(int, head.rpartition("size")[2].split())
        self._glyphs = {chr(int(glyph[:4], 16)): glyph.split("\n")[1:] for glyph in glyphs}
        self.plain, self.outlined = lru_cache(256)(self._plain), lru_cache(256)(self._outlined)

    def has(self, character: str) -> bool:
        return character in self._glyphs

    def rows(self, text: str) -> list[str]:
        glyphs = [self._glyphs.get(character) or self._stand_in(character) for character in text]
        return ["".join(glyph[y] for glyph in glyphs) for y in range(self.height)]

    def _plain(self, text: str, pen: int) -> Surface:
        text = unicodedata.normalize("NFC", text) or " "
        pixels = "".join(self.rows(text)).encode().translate(bytes.maketrans(b"#.", bytes((pen, NO_PEN))))
        return from_indices(pixels, (len(text) * self.width, self.height), NO_PEN)

    def _outlined(self, text: str, pen: int) -> Surface:
        return with_outline(self._plain(text, pen), self._plain(text, BLACK))

    def _stand_in(self, character: str) -> list[str]:
        # A letter without its accent still reads.
        plain = unicodedata.normalize("NFKD", character)[0].translate(_UNSTROKED)
        return self._glyphs.get(plain) or self._glyphs[_MISSING]


@cache
def _load(name: str) -> Font:
    return Font((bundled_data() / "fonts" / name).read_text("utf-8"))


def system() -> Font:
    return _load("system8.txt")


def typewriter() -> Font:
    return _load("typewriter13.txt")


def label(text: str, pen: int = BLACK, font: Font | None = None) -> Surface:
    """Plain text, by default in the system font."""
    return (font or system()).plain(text, pen)


def outlined(text: str, pen: int = WHITE, font: Font | None = None) -> Surface:
    """Text that reads on any background, by default in the typewriter font."""
    return (font or typewriter()).outlined(text, pen)


@lru_cache(48)
def heading(text: str, pen: int, lines: int = 30) -> Surface:
    return embossed(heading_ink(text, lines)[0], pen)


def heading_ink(text: str, lines: int) -> tuple[Surface, int]:
    """Large text with 0 where there is no ink, and the row that it stands on."""
    size = sans.Size(capital=lines // 2, tall=2)
    drawn = sans.write(text, size)
    ink = pygame.image.tobytes(drawn, "RGB")[::3].translate(_SOLID)
    return from_indices(ink, drawn.size), size.margin + size.capital - 1


def embossed(ink: Surface, pen: int) -> Surface:
    """With a lit top edge and a shadow."""
    face = blank(ink.width, ink.height + 1)
    face.fblits([(_inked(ink, _all(WHITE)), (0, 0)), (_inked(ink, _all(pen)), (0, 1))])
    return with_outline(face, _inked(ink, _all(BLACK)), shadow=2)


def edged(ink: Surface, pens: bytes, shadow: int = 0) -> Surface:
    """With a black edge. `pens` gives an entry for each kind of ink."""
    return with_outline(_inked(ink, pens), _inked(ink, _all(BLACK)), shadow)


def _inked(ink: Surface, pens: bytes) -> Surface:
    return from_indices(pygame.image.tobytes(ink, "P").translate(pens), ink.size, NO_PEN)


def _all(pen: int) -> bytes:
    return bytes([NO_PEN, *[pen] * 255])


def with_outline(face: Surface, dark: Surface, shadow: int = 0) -> Surface:
    """`dark` is the shape of `face` in black."""
    surface = blank(dark.width + 4 + shadow, dark.height + 2 + shadow)
    surface.fblits([(dark, (x, y)) for x in range(5 + shadow) for y in range(3 + shadow)])
    surface.blit(face, (2, 1))
    return surface


def shorten(text: str, length: int, *, keep_end: bool = False) -> str:
    if len(text) <= length:
        return text
    return "…" + text[1 - length :] if keep_end else text[: length - 1] + "…"


def wrap(text: str, length: int, most: int) -> list[str]:
    """At most `most` lines; what does not fit is cut from the middle, since a cause comes last."""
    lines = [line for part in text.split("\n") for line in textwrap.wrap(part, length) or [""]]
    if len(lines) > most:
        lines = [*lines[: (most - 1) // 2], "…", *lines[len(lines) - most // 2 :]]
    return lines
