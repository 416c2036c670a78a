"""Gadgets at fixed places, for the requesters that have no layout yet."""

from collections.abc import Callable

from pygame import Rect

from side_amiga.intuition import gadgets

KNOB_HEIGHT = 45


class Knob(gadgets.Knob):
    def __init__(self, rect: Rect, name: str, read: Callable[[], int], write: Callable[[int], None]) -> None:
        super().__init__(name, read, write)
        self.rect = rect
