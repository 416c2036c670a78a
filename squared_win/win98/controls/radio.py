"""Radio buttons, in a frame with a caption."""

from collections.abc import Sequence

from pygame import Rect, Surface

from squared_win.win98 import font, pictures, style
from squared_win.win98.style import Point
from squared_win.win98.widget import Action, Widget

_ROW = 19
_TOP = 18


class RadioGroup(Widget):
    takes_focus = True

    def __init__(self, rect: Rect, caption: str, labels: Sequence[str], index: int, changed: Action) -> None:
        super().__init__(rect)
        self.caption = caption
        self.labels = labels
        self.index = index
        self.changed = changed

    def rows(self) -> list[Rect]:
        """Down the first column, then down the next."""
        deep = (self.rect.h - _TOP) // _ROW
        width = (self.rect.w - 16) // -(-len(self.labels) // deep)
        places = (divmod(index, deep) for index in range(len(self.labels)))
        return [
            Rect(self.rect.x + 10 + x * width, self.rect.y + _TOP + y * _ROW, width, 15) for x, y in places
        ]

    def _choose(self, index: int) -> None:
        self.index = index % len(self.labels)
        self.changed()

    def press(self, at: Point, double: bool) -> None:
        if (index := Rect(at, (1, 1)).collidelist(self.rows())) >= 0:
            self._choose(index)

    def key(self, key: str) -> bool:
        by = {"Up": -1, "Left": -1, "Down": 1, "Right": 1}.get(key, 0)
        if by:
            self._choose(self.index + by)
        return bool(by)

    def access(self, letter: str) -> bool:
        letters = [font.access_key(label) for label in self.labels]
        if letter in letters:
            self._choose(letters.index(letter))
        return letter in letters

    def draw(self, surface: Surface) -> None:
        style.bevel(surface, Rect(self.rect.x, self.rect.y + 6, self.rect.w, self.rect.h - 6), style.ETCHED)
        style.paint(surface, style.FACE, Rect(self.rect.x + 7, self.rect.y, font.width(self.caption) + 4, 13))
        font.write(surface, self.caption, (self.rect.x + 9, self.rect.y))
        for index, (label, row) in enumerate(zip(self.labels, self.rows(), strict=True)):
            ring = Rect(row.x, row.y + 1, 12, 12)
            pictures.stamp(surface, "radio", ring)
            font.write_label(surface, label, (row.x + 18, row.y))
            if index == self.index:
                pictures.stamp(surface, "radio-dot", ring, style.PANE_TEXT)
                if self.focused:
                    style.focus_box(surface, Rect(row.x + 16, row.y - 1, font.label_width(label) + 4, 16))
