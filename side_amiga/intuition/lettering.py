"""Text and headings in a pack's own fonts. Our fonts fill in for any letter or font that it lacks."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import cache, partial
from operator import ne

import pygame
from pygame import Surface

from side_amiga.formats.colors import RGB
from side_amiga.formats.fonts import Glyph
from side_amiga.intuition import font
from side_amiga.intuition.canvas import NO_PEN, WHITE, WIDTH, from_indices
from side_amiga.sheet.typeface import TEXT, Face, Room, Typeface, capital_rows

_TEXT_BASELINE = 9  # the typewriter's
_OUTLINE = 4  # what a black edge adds across
_TIGHTEST = 0.75  # of its width; text that must be narrower still is written in our font
_SMALLEST_HEADING = 14
_CAPITALS_MIDDLE = 0.43  # of its lines, in a heading of ours
_OUR_INK = 255  # in a letter of ours, which a colour font must not colour


class Lettering:
    """`nearest` gives the screen's entries for a colour font's colours."""

    def __init__(
        self, text: Typeface | None, heading: Typeface | None, nearest: Callable[[Sequence[RGB]], bytes]
    ) -> None:
        self._text_face = text and text(TEXT)
        self._heading_faces = heading and cache(heading)
        self._nearest = nearest

    def text(self, words: str, pen: int = WHITE, width: int = WIDTH) -> Surface:
        """With a black edge, 15 lines high. A pack's font is narrowed to `width`."""
        if not (face := self._text_face):
            return font.outlined(words, pen)
        top = max(0, min(_TEXT_BASELINE - face.baseline, TEXT.lines - face.height))
        ink = _set(words, face, _our_letter, top, TEXT.lines)
        if ink.width * _TIGHTEST > width - _OUTLINE:
            return font.outlined(words, pen)
        return font.edged(_narrowed(ink, width - _OUTLINE), self._pens(face, pen))

    def heading(self, words: str, pen: int, lines: int = 30, width: int = WIDTH) -> Surface:
        """As large as `lines` says, or smaller so as to be no wider than `width`."""
        while True:
            drawn = self._heading_at(words, pen, lines)
            if drawn.width <= width or lines <= _SMALLEST_HEADING:
                return drawn
            lines = max(_SMALLEST_HEADING, min(lines - 1, lines * width // drawn.width))

    def _heading_at(self, words: str, pen: int, lines: int) -> Surface:
        if not self._heading_faces:
            return font.heading(words, pen, lines)
        face = self._heading_faces(Room(lines, capitals=lines // 2, letter=lines))
        first, rows = capital_rows(face)
        top = max(0, round(_CAPITALS_MIDDLE * lines - first - rows / 2))
        ink = _set(words, face, partial(_our_large_letter, rows * 2), top, top + face.height)
        if face.palette:
            return font.edged(ink, self._pens(face, pen), shadow=2)
        return font.embossed(ink, pen)

    def _pens(self, face: Face, pen: int) -> bytes:
        own = self._nearest(face.palette[1:_OUR_INK]) if face.palette else b""
        return (bytes([NO_PEN]) + own).ljust(256, bytes([pen]))


def _set(words: str, face: Face, ours: Callable[[str], tuple[Glyph, int]], top: int, height: int) -> Surface:
    """The letters side by side, with 0 where there is no ink. `ours` gives a letter and its baseline."""
    placed, x, last = [], 0, ""
    capitals_only = not face.glyph("e")
    for letter in unicodedata.normalize("NFC", words) or " ":
        letter = letter.upper()[0] if capitals_only else letter
        glyph, baseline = face.glyph(letter), face.baseline
        x, last = x + face.kerning.get(last + letter, 0), letter
        if glyph is None:
            glyph, baseline = ours(letter)
        if glyph.width:
            surface = from_indices(glyph.pixels, (glyph.width, len(glyph.pixels) // glyph.width), 0)
            placed.append((surface, x + glyph.left, top + face.baseline - baseline))
        x += glyph.advance
    left = min((0, *(at for _surface, at, _y in placed)))
    right = max((1, x, *(at + surface.width for surface, at, _y in placed)))
    ink = from_indices(bytearray((right - left) * height), (right - left, height))
    ink.fblits([(surface, (at - left, y)) for surface, at, y in placed])
    return ink


def _narrowed(ink: Surface, width: int) -> Surface:
    """By leaving out the columns that are most like their neighbours, so that no stem is lost."""
    if ink.width <= width:
        return ink
    pixels = pygame.image.tobytes(ink, "P")
    columns = [pixels[x :: ink.width] for x in range(ink.width)]
    excess = ink.width - width
    for part in reversed(range(excess)):
        start, end = (n * ink.width // excess for n in (part, part + 1))
        del columns[min(range(start, end), key=lambda x: sum(map(ne, columns[x], columns[x - 1])))]
    return from_indices(b"".join(map(bytes, zip(*columns, strict=True))), (width, ink.height))


def _our_letter(letter: str) -> tuple[Glyph, int]:
    ours = font.typewriter()
    pixels = "".join(ours.rows(letter)).encode().translate(bytes.maketrans(b"#.", bytes((_OUR_INK, 0))))
    return Glyph(0, ours.width, ours.width, pixels), _TEXT_BASELINE


def _our_large_letter(lines: int, letter: str) -> tuple[Glyph, int]:
    ink, baseline = font.heading_ink(letter, max(_SMALLEST_HEADING, lines))
    pixels = pygame.image.tobytes(ink, "P").translate(bytes([0, *[_OUR_INK] * 255]))
    return Glyph(0, ink.width, ink.width, pixels), baseline
