"""Gadgets at fixed places, for the requesters that have no layout yet."""

from collections.abc import Callable, Sequence

from pygame import Rect

from side_amiga.intuition import gadgets
from side_amiga.intuition.canvas import Point


class CheckBox(gadgets.CheckBox):
    def __init__(
        self, at: Point, text: str, read: Callable[[], bool], write: Callable[[bool], object]
    ) -> None:
        super().__init__(text, read, write)
        self.rect = Rect(at, (self.width(), 11))


class Cycle(gadgets.Cycle):
    def __init__(
        self, rect: Rect, texts: Sequence[str], read: Callable[[], int], write: Callable[[int], object]
    ) -> None:
        super().__init__(texts, read, write)
        self.rect = rect
