"""Choosing one colour, from a grid or by its numbers."""

import colorsys
from collections.abc import Callable

from pygame import Rect, Surface

from squared_win.i18n import _
from squared_win.win98 import style
from squared_win.win98.controls.button import Button
from squared_win.win98.controls.field import NumberField
from squared_win.win98.desk import Desk
from squared_win.win98.dialog import Dialog
from squared_win.win98.style import RGB, Point
from squared_win.win98.widget import Label, Widget

_COLUMNS, _CELL = 13, 15
_TONES = ((0.12, 1), (0.3, 0.85), (0.55, 1), (1, 0.9), (0.5, 0.55), (1, 0.42))  # saturation and value
_GREYS = (255, 223, 192, 128, 64, 0)
_HUES = (0, 22, 40, 56, 90, 130, 175, 200, 220, 245, 280, 325)


def _basic_colours() -> list[RGB]:
    colours: list[RGB] = []
    for grey, tone in zip(_GREYS, _TONES, strict=True):
        levels = (colorsys.hsv_to_rgb(hue / 360, *tone) for hue in _HUES)
        colours += [(grey, grey, grey), *((int(255 * r), int(255 * g), int(255 * b)) for r, g, b in levels)]
    return colours


class ColourGrid(Widget):
    takes_focus = True

    def __init__(self, at: Point, colour: RGB, chosen: Callable[[RGB], object]) -> None:
        super().__init__(Rect(at, (_COLUMNS * _CELL, len(_TONES) * _CELL)))
        self.colours, self.chosen = _basic_colours(), chosen
        gaps = [sum(abs(a - b) for a, b in zip(colour, other, strict=True)) for other in self.colours]
        self.index = gaps.index(min(gaps))

    def _choose(self, index: int) -> None:
        self.index = index % len(self.colours)
        self.chosen(self.colours[self.index])

    def press(self, at: Point, double: bool) -> Widget:
        self.drag(at)
        return self

    def drag(self, at: Point) -> None:
        if self.rect.collidepoint(at):
            self._choose((at[1] - self.rect.y) // _CELL * _COLUMNS + (at[0] - self.rect.x) // _CELL)

    def key(self, key: str) -> bool:
        by = {"Left": -1, "Right": 1, "Up": -_COLUMNS, "Down": _COLUMNS}.get(key, 0)
        if by:
            self._choose(self.index + by)
        return bool(by)

    def draw(self, surface: Surface) -> None:
        for index, colour in enumerate(self.colours):
            row, column = divmod(index, _COLUMNS)
            cell = Rect(self.rect.x + column * _CELL, self.rect.y + row * _CELL, _CELL, _CELL)
            style.bevel(surface, cell.inflate(-2, -2), style.SUNKEN, colour)
            if index == self.index:
                style.outline(surface, cell, style.TEXT, 1 + self.focused)


class ColourDialog(Dialog):
    """It opens under `above`, so that a sample there stays in view. Cancel tries `colour` again."""

    def __init__(
        self, desk: Desk, title: str, colour: RGB, tried: Callable[[RGB], object], above: Rect
    ) -> None:
        super().__init__(desk, title, (304, 134))
        self.first, self.tried = colour, tried
        self.add(ColourGrid((7, 7), colour, self._picked))
        self.fields = []
        for count, (label, level) in enumerate(
            zip((_("&Red:"), _("&Green:"), _("&Blue:")), colour, strict=True)
        ):
            self.add(Label(label, (207, 13 + 30 * count)))
            self.fields.append(
                self.add(NumberField(level, (241, 9 + 30 * count), 255, self._typed, lowest=0))
            )
        self.add(Button(_("OK"), (140, 104), lambda: self.desk.close(self)))
        self.add(Button(_("Cancel"), (221, 104), self.close))
        self.show()
        self._move_to(self.rect.move_to(midtop=above.move(0, 2).midbottom))

    def _picked(self, colour: RGB) -> None:
        for field, level in zip(self.fields, colour, strict=True):
            field.show(str(level))
        self.tried(colour)

    def _typed(self) -> None:
        """Nothing but a level from 0 to 255 stays in a field, so what is seen is what is used."""
        levels = []
        for field in self.fields:
            digits = "".join(letter for letter in field.text if letter in "0123456789")
            levels.append(min(255, int(digits or 0)))
            if digits != field.text or int(digits or 0) > 255:
                field.show(str(levels[-1]))
        self.tried((levels[0], levels[1], levels[2]))

    def close(self) -> None:
        self.tried(self.first)
        super().close()
