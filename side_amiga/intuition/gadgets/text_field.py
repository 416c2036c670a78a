"""Gadgets at fixed places, for the requesters that have no layout yet."""

from collections.abc import Callable

from pygame import Rect

from side_amiga.intuition import gadgets
from side_amiga.intuition.canvas import Point

FIELD_HEIGHT = 13


class TextField(gadgets.TextField):
    def __init__(self, rect: Rect, length: int, enter: Callable[[], object]) -> None:
        super().__init__(length, enter)
        self.rect = rect


class LetterPicker(gadgets.LetterPicker):
    def __init__(self, at: Point, field: TextField, keys: str = gadgets.LetterPicker.NAMES) -> None:
        super().__init__(field, keys)
        self.rect.topleft = at[0] - 6, at[1] - 3
