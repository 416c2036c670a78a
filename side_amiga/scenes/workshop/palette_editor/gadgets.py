"""The palette editor's own small gadgets."""

import re
from collections.abc import Callable, Sequence
from string import hexdigits

from pygame import Rect

from side_amiga.formats.picture import RGB
from side_amiga.intuition.canvas import Point
from side_amiga.intuition.events import CONFIRM, Key
from side_amiga.intuition.gadgets.simple import Button, Gadget
from side_amiga.intuition.gadgets.text_field import TextField


class HexField(TextField):
    """A click offers all six digits, so that what is typed next replaces them."""

    def __init__(self, rect: Rect, enter: Callable[[], object]) -> None:
        super().__init__(rect, 6, enter)

    @property
    def color(self) -> RGB | None:
        if not re.fullmatch("[0-9a-fA-F]{6}", self.text):
            return None
        r, g, b = bytes.fromhex(self.text)
        return r, g, b

    def press(self, at: Point) -> None:
        self.show(self.text, offered=True)

    def typed(self, text: str) -> None:
        super().typed("".join(digit for digit in text.removeprefix("0x") if digit in hexdigits))


class HeldButton(Button):
    """It does nothing but be `down`. Whoever sees a key come up must release it."""

    def __init__(self, text: str) -> None:
        super().__init__(Rect(), text, lambda: None)

    def key(self, key: Key) -> bool:
        self.down = key.name in CONFIRM
        return self.down


def fill_row(area: Rect, buttons: Sequence[Button]) -> list[Gadget]:
    """Side by side, each as wide as its text and an equal share of what is left."""
    spare = (area.width + 2 - sum(8 * len(button.text) for button in buttons)) / len(buttons)
    left = float(area.left)
    for button in buttons:
        right = left + 8 * len(button.text) + spare
        button.rect = Rect(round(left), area.top, round(right) - round(left) - 2, area.height)
        left = right
    return list(buttons)
