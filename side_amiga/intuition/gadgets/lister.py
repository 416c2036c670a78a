"""Gadgets at fixed places, for the requesters that have no layout yet."""

from collections.abc import Callable

from pygame import Rect

from side_amiga.intuition import gadgets


class Lister(gadgets.Lister):
    def __init__(
        self,
        rect: Rect,
        describe: Callable[[int], tuple[str, str]],
        select: Callable[[int], None],
        activate: Callable[[int, bool], None],
    ) -> None:
        super().__init__(describe, select, activate)
        self.rect = rect
