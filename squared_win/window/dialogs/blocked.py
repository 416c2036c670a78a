"""What is offered when no move is left. It lies over the status bar, so that the whole board shows."""

from collections.abc import Mapping
from functools import partial

from pygame import Rect, Surface

from squared_win.win98 import font, style
from squared_win.win98.controls.button import Button
from squared_win.win98.desk import Desk
from squared_win.win98.style import Point
from squared_win.win98.widget import Action, Widget

_HEIGHT = 48  # the status bar, and the paper's margin
_BUTTON = (88, 23)
_STEPS = {"Left": -1, "Up": -1, "Shift+Tab": -1, "Right": 1, "Down": 1, "Tab": 1}


class BlockedBar(Widget):
    """It is in nobody's way: any other click or key closes it, and then does what it always does."""

    def __init__(self, desk: Desk, status: Rect, text: str, answers: Mapping[str, Action]) -> None:
        super().__init__(Rect(status.x, status.bottom - _HEIGHT, status.w, _HEIGHT))
        self.desk = desk
        self.text = text
        self.buttons = []
        left = self.rect.centerx - len(answers) * (_BUTTON[0] + 6) // 2 + 3
        for count, (label, action) in enumerate(answers.items()):
            at = left + count * (_BUTTON[0] + 6), self.rect.y + 20
            self.buttons.append(Button(label, at, partial(self._answer, action)))
            self.buttons[-1].rect.size = _BUTTON
        self.index = 0
        desk.open(self)

    def boxes(self) -> list[Rect]:
        return [self.rect, *(button.rect for button in self.buttons)]

    def _answer(self, action: Action) -> None:
        self.desk.close(self)
        action()

    def press(self, at: Point, double: bool) -> Widget | None:
        if self.rect.collidepoint(at):
            return next((one.press(at, double) for one in self.buttons if one.rect.collidepoint(at)), None)
        if double:  # the second half of the click that was blocked
            return None
        self.desk.close(self)
        return self.desk.under(at).press(at, double)

    def right_press(self, at: Point) -> None:
        self.desk.close(self)
        self.desk.under(at).right_press(at)

    def wheel(self, across: int, down: int) -> None:
        self.desk.layers[0].wheel(across, down)

    def key(self, key: str) -> bool:
        letters = {font.access_key(button.label): button for button in self.buttons}
        if key in _STEPS:
            self.index = (self.index + _STEPS[key]) % len(self.buttons)
        elif key in ("Space", "Enter"):
            self.buttons[self.index].action()
        elif key in letters:
            letters[key].action()
        else:
            self.desk.close(self)
            return key == "Esc" or self.desk.top.key(key)
        return True

    def draw(self, surface: Surface) -> None:
        style.bevel(surface, self.rect, style.WINDOW)
        left = self.rect.centerx - font.width(self.text) // 2
        font.write(surface, self.text, (left, self.rect.y + 4))
        for index, button in enumerate(self.buttons):
            button.focused = button.is_default = index == self.index
            button.draw(surface)
