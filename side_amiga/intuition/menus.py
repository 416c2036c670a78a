"""What a menu holds, and how one is laid out and drawn."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from pygame import Rect, Surface

from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, HEIGHT, LIT_BLACK, LIT_WHITE, WHITE, WIDTH, Point, Sprite
from side_amiga.intuition.font import label

BAR_HEIGHT = 11
_ROW = 10
_RULE = 5
_CHECK_COLUMN = 19
_KEY_COLUMN = 27
_MOST_ROWS = 20

_AMIGA_KEY = """
    .#############.
    #########..####
    #######....####
    #####..##..####
    ###........####
    #...####.....##
    .#############.
"""


class Item(NamedTuple):
    """A line of a menu. With `items` it is a menu itself."""

    label: str
    action: Callable[[], object] | None = None
    key: str = ""
    """A character to press with the Amiga key, or a function key's name."""
    checked: bool | None = None
    enabled: bool = True
    items: Sequence[Item] = ()
    ruled: bool = False
    """Set off from the item above."""


class Panel:
    """One open list of items. Where there are too many for the screen, it scrolls with the choice."""

    def __init__(self, items: Sequence[Item], at: Point, min_width: int = 0) -> None:
        self.items = items
        self.chosen: int | None = None
        self._top = 0
        self._indent = _CHECK_COLUMN if any(item.checked is not None for item in items) else 4
        tail = max(_KEY_COLUMN + 12 if item.key else 20 if item.items else 4 for item in items)
        width = self._indent + 8 * max(len(item.label) for item in items) + tail + 8
        height = sum(_ROW + _RULE * item.ruled for item in items[:_MOST_ROWS]) + 4
        self.rect = Rect(at, (max(width, min_width), height)).clamp(0, 0, WIDTH, HEIGHT)
        self._drawn: tuple[int | None, Sprite] | None = None

    @property
    def item(self) -> Item | None:
        return None if self.chosen is None else self.items[self.chosen]

    def choose(self, index: int | None) -> None:
        self.chosen = index
        if index is not None:  # keep a neighbour in sight, so that the mouse alone can scroll
            self._top = max(min(self._top, index - 1), index + 2 - _MOST_ROWS)
            self._top = max(0, min(self._top, len(self.items) - _MOST_ROWS))

    def step(self, by: int) -> None:
        """Choose the next item that is enabled, round and round."""
        count = len(self.items)
        start = self.chosen if self.chosen is not None else -1 if by > 0 else 0
        order = ((start + by * distance) % count for distance in range(1, count + 1))
        self.choose(next((index for index in order if self.items[index].enabled), None))

    def rows(self) -> dict[int, Rect]:
        rows, y = {}, self.rect.top + 2
        for index in range(self._top, min(len(self.items), self._top + _MOST_ROWS)):
            y += _RULE * self.items[index].ruled
            rows[index] = Rect(self.rect.left + 4, y, self.rect.width - 8, _ROW)
            y += _ROW
        return rows

    def index_at(self, at: Point) -> int | None:
        for index, row in self.rows().items():
            if row.collidepoint(at) and self.items[index].enabled:
                return index
        return None

    def sprite(self) -> Sprite:
        if self._drawn is None or self._drawn[0] != self.chosen:
            surface = canvas.blank(*self.rect.size, WHITE)
            for index, row in self.rows().items():
                self._draw_item(surface, index, row.move(-self.rect.left, -self.rect.top))
            canvas.outline(surface, surface.get_rect(), BLACK)
            self._drawn = self.chosen, Sprite(surface, self.rect.topleft)
        return self._drawn[1]

    def _draw_item(self, surface: Surface, index: int, row: Rect) -> None:
        item = self.items[index]
        ink, paper = (LIT_BLACK, LIT_WHITE) if index == self.chosen else (BLACK, WHITE)
        surface.fill(paper, row)
        if item.ruled:
            surface.fill(BLACK, (row.left, row.top - 3, row.width, 1))
        y = row.top + 1
        if item.checked:
            surface.blit(label("✓", ink), (row.left + 5, y))
        surface.blit(label(item.label, ink), (row.left + self._indent, y))
        if tail := "»" if item.items else item.key.upper() or self._more(index):
            surface.blit(label(tail, ink), (row.right - 2 - 8 * len(tail), y))
        if len(item.key) == 1:
            surface.blit(_amiga_key(ink), (row.right - _KEY_COLUMN, y))
        if not item.enabled:
            canvas.stipple(surface, row, paper, step=2)

    def _more(self, index: int) -> str:
        """An arrow on the first or last row shown, if there are others beyond it."""
        if index == self._top > 0:
            return "↑"
        return "↓" if index == self._top + _MOST_ROWS - 1 < len(self.items) - 1 else ""


def title_rects(menus: Sequence[Item]) -> list[Rect]:
    rects, x = [], 2
    for menu in menus:
        rects.append(Rect(x, 0, 8 * len(menu.label) + 16, BAR_HEIGHT))
        x = rects[-1].right
    return rects


def bar_sprite(menus: Sequence[Item], chosen: int | None) -> Sprite:
    surface = canvas.blank(WIDTH, BAR_HEIGHT, WHITE)
    for index, (menu, rect) in enumerate(zip(menus, title_rects(menus), strict=True)):
        if index == chosen:
            surface.fill(LIT_WHITE, rect)
        surface.blit(label(menu.label, LIT_BLACK if index == chosen else BLACK), (rect.left + 8, 1))
    surface.fill(BLACK, (0, BAR_HEIGHT - 1, WIDTH, 1))
    return Sprite(surface, (0, 0))


@cache
def _amiga_key(pen: int) -> Surface:
    return canvas.from_art(_AMIGA_KEY, {"#": pen})
