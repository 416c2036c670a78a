"""Bitmap fonts, read from the drawings in data/squared."""

import unicodedata
from functools import cache, lru_cache

from pygame import SRCALPHA, Rect, Surface, transform

from squared_win import bundled
from squared_win.win98 import style
from squared_win.win98.style import RGB, Colour, Point

LINE = 13

Glyph = tuple[int, frozenset[Point]]  # its advance and its ink


class Font:
    def __init__(self, name: str) -> None:
        self.drawings: dict[str, tuple[str, ...]] = {}
        self._glyphs: dict[str, Glyph] = {}  # made only as they are needed, for a quick launch
        for names, *rows in bundled.paragraphs(name):
            self.height = len(rows)
            letters = (chr(int(word[2:], 16)) if word[1:] else word for word in names.split())
            self.drawings.update(zip(letters, zip(*map(str.split, rows), strict=True), strict=True))

    def glyph(self, letter: str) -> Glyph:
        if letter not in self._glyphs:
            self._glyphs[letter] = self._drawn(letter) if letter in self.drawings else self._compose(letter)
        return self._glyphs[letter]

    def _drawn(self, letter: str) -> Glyph:
        rows = self.drawings[letter]
        ink = {(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"}
        return len(rows[0]), frozenset(ink)

    def _compose(self, letter: str) -> Glyph:
        plain = " " if unicodedata.category(letter) == "Zs" else letter.replace("\xad", "-")
        base, *marks = list(unicodedata.normalize("NFD", plain))
        if marks[1:] or not all(part in self.drawings for part in (base, *marks)):
            return self.glyph("\ufffd")
        if not marks:
            return self.glyph(base)
        mark_width, mark = self.glyph(marks[0])
        above = min(y for _, y in mark) == 0
        width, ink = self.glyph("ı" if base == "i" and above else base)
        columns = [x for x, _ in ink] or [0]
        left = (min(columns) + max(columns) + 1 - mark_width) // 2
        shift = max(0, -left)  # an i is narrower than its accent
        room = min((y for _, y in ink), default=0) - max(y for _, y in mark) - 2
        down = max(0, room) if above else 0
        moved = {(x + shift, y) for x, y in ink} | {(x + left + shift, y + down) for x, y in mark}
        return max(width + shift, mark_width), frozenset(moved)


@cache
def font(name: str = "sans.txt") -> Font:
    return Font(name)


def width(text: str, bold: bool = False) -> int:
    return sum(font().glyph(letter)[0] + bold for letter in text)


def render(text: str, colour: Colour, bold: bool = False, name: str = "sans.txt") -> Surface:
    return _rendered(text, style.rgb(colour), bold, name)


@lru_cache(maxsize=4096)
def _rendered(text: str, colour: RGB, bold: bool, name: str) -> Surface:
    glyphs = [font(name).glyph(letter) for letter in text]
    image = Surface((sum(advance + bold for advance, _ in glyphs), font(name).height), SRCALPHA)
    left = 0
    for advance, ink in glyphs:
        for x, y in ink:
            image.fill(colour, (left + x, y, 1 + bold, 1))  # bold is the same struck twice
        left += advance + bold
    return image


def doubled(text: Surface) -> Surface:
    """With its curves rounded. Without a clear margin, `scale2x` leaves lumps along the edges."""
    padded = Surface((text.width + 2, text.height + 2), SRCALPHA)
    padded.blit(text, (1, 1))
    return transform.scale2x(padded).subsurface(2, 2, 2 * text.width, 2 * text.height)


def write(surface: Surface, text: str, at: Point, colour: Colour = style.TEXT, bold: bool = False) -> None:
    surface.blit(render(text, colour, bold), at)


def write_label(surface: Surface, label: str, at: Point, colour: Colour | None = style.TEXT) -> None:
    """Underlines the letter after an ampersand. Without a colour, the label is embossed as disabled."""
    if colour is None:
        write_label(surface, label, (at[0] + 1, at[1] + 1), style.EMBOSSING)
        colour = style.GREY_TEXT
    before, _, after = label.partition("&")
    write(surface, before + after, at, colour)
    if after:
        style.paint(surface, colour, Rect(at[0] + width(before), at[1] + 12, max(2, width(after[0]) - 1), 1))


def label_width(label: str) -> int:
    return width(label.replace("&", "", 1))


def access_key(label: str) -> str:
    return label.partition("&")[2][:1].upper()


def shorten(text: str, room: int, bold: bool = False) -> str:
    text = unicodedata.normalize("NFC", text)  # macOS hands out file names with their accents apart
    if width(text, bold) <= room:
        return text
    return text[: fitting(text, room - width("...", bold), bold)] + "..."


def fitting(text: str, room: int, bold: bool = False) -> int:
    """How many of the first letters fit."""
    for count, letter in enumerate(text):
        room -= width(letter, bold)
        if room < 0:
            return count
    return len(text)


def wrap(text: str, room: int) -> list[str]:
    lines = []
    for rest in unicodedata.normalize("NFC", text).split("\n"):
        while (count := max(1, fitting(rest, room))) < len(rest):
            space = rest.rfind(" ", 1, count + 1)
            cut = space if space > 0 else count
            lines.append(rest[:cut])
            rest = rest[cut:].lstrip(" ")
        lines.append(rest)
    return lines
