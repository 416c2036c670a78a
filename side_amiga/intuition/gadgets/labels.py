"""Text that is only to be read."""

from typing import Literal

from pygame import Rect, Surface

from side_amiga.intuition.font import label, shorten, wrap
from side_amiga.intuition.gadgets.base import LETTER, LINE, Gadget, Live, now

Align = Literal["left", "center", "right"]

_LONGEST_LINE, _MOST_LINES = 66, 18


class Label(Gadget):
    """One line. Live text gets room for `letters`, or else whatever is left over, and is shortened to fit."""

    focusable = False

    def __init__(
        self, text: Live[str], *, letters: int = 0, align: Align = "left", keep_end: bool = False
    ) -> None:
        """`keep_end` shortens it from the front, as suits a path."""
        fixed = 0 if callable(text) else len(text)
        super().__init__((LETTER * (letters or fixed), LINE - 1), wide=callable(text) and not letters)
        self._text, self._align, self._keep_end = text, align, keep_end

    def place(self, room: Rect) -> None:
        self.rect = room

    def draw(self, surface: Surface, focused: bool) -> None:
        text = shorten(now(self._text), self.rect.width // LETTER, keep_end=self._keep_end)
        _write(surface, text, self.skin.pens()[0], self.rect, self._align)


class Text(Gadget):
    """Wrapped to its width, and as tall as it needs. Give live text `lines`, so that nothing jumps about."""

    focusable = False

    def __init__(self, text: Live[str], *, letters: int = 0, lines: int = 0, align: Align = "left") -> None:
        """`letters` is its least width. Fixed text otherwise asks for that of its longest line."""
        if not letters and not callable(text):
            letters = max(map(len, wrap(text, _LONGEST_LINE, _MOST_LINES)))
        super().__init__((LETTER * letters, 0), wide=True)
        self._text, self._lines, self._align = text, lines, align

    def height(self, width: int) -> int:
        return LINE * (self._lines or len(self._wrapped(width))) - 1

    def draw(self, surface: Surface, focused: bool) -> None:
        lines = self._wrapped(self.rect.width)
        spare = self.rect.height + 1 - LINE * len(lines) if self._align == "center" else 0
        for number, line in enumerate(lines):
            row = self.rect.move(0, spare // 2 + number * LINE)
            _write(surface, line, self.skin.pens()[0], row, self._align)

    def _wrapped(self, width: int) -> list[str]:
        return wrap(now(self._text), max(1, width // LETTER), self._lines or _MOST_LINES)


def _write(surface: Surface, text: str, ink: int, row: Rect, align: Align) -> None:
    letters = label(text, ink)
    spare = row.width - letters.width
    surface.blit(letters, row.move({"left": 0, "center": spare // 2, "right": spare}[align], 0))
