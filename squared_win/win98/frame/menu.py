"""What a menu holds, and the popup that shows it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from squared_win.i18n import _
from squared_win.win98 import font, pictures, style
from squared_win.win98.style import Point
from squared_win.win98.widget import Action, nothing

_SEPARATOR_ROW = 9
_EDGE = 3
_RIGHT_MARGIN = 19


class Item(NamedTuple):
    label: str
    action: Action = nothing
    shortcut: str = ""
    enabled: bool = True
    checked: bool = False
    radio: bool = False
    items: Sequence["Item"] = ()  # its own menu, if it opens one
    icon: str = ""  # for the desktop and the Start menu


SEPARATOR = Item("", enabled=False)


def every_item(items: Sequence[Item]) -> Iterator[Item]:
    for item in items:
        yield item
        yield from every_item(item.items)


class Popup:
    row_height = 17
    margin = 19  # left of the labels, for a tick or an icon
    banner = 0  # the width of a strip down its left side

    def __init__(self, items: Sequence[Item], at: Point, within: Rect) -> None:
        self.items = items
        self.index: int | None = None
        labels = max(font.label_width(item.label) for item in items)
        shortcuts = max(font.width(_(item.shortcut)) if item.shortcut else 0 for item in items)
        self.tab = self.margin + labels + (10 if shortcuts else 0)
        heights = [self.row_height if item.label else _SEPARATOR_ROW for item in items]
        width = self.tab + shortcuts + _RIGHT_MARGIN
        self.rect = Rect(at, (self.banner + width + 2 * _EDGE, sum(heights) + 2 * _EDGE)).clamp(within)
        left, top = self.rect.x + _EDGE + self.banner, self.rect.y + _EDGE
        self.rows = [
            Rect(left, top + sum(heights[:count]), width, height) for count, height in enumerate(heights)
        ]

    @property
    def item(self) -> Item | None:
        return None if self.index is None else self.items[self.index]

    def index_at(self, at: Point) -> int | None:
        rows = enumerate(self.rows)
        return next((index for index, row in rows if row.collidepoint(at) and self.items[index].label), None)

    def step(self, by: int) -> None:
        index = self.index if self.index is not None else -1 if by > 0 else 0
        self.index = (index + by) % len(self.items)
        if self.item is SEPARATOR:
            self.step(by)

    def draw(self, surface: Surface) -> None:
        style.bevel(surface, self.rect, style.WINDOW, style.MENU)
        for index, (item, row) in enumerate(zip(self.items, self.rows, strict=True)):
            if item is SEPARATOR:
                style.groove(surface, row.x + 1, row.y + 3, row.w - 2)
                continue
            ink = style.MENU_TEXT if item.enabled else None
            if index == self.index:
                style.paint(surface, style.SELECTION, row)
                ink = style.SELECTED_TEXT if item.enabled else style.GREY_TEXT
            top, margin = row.centery - 6, row.move_to(w=self.margin - 2)
            font.write_label(surface, item.label, (row.x + self.margin, top), ink)
            if item.shortcut:
                font.write_label(surface, _(item.shortcut), (row.x + self.tab, top), ink)
            if item.icon:
                pictures.stamp(surface, item.icon, margin, style.BLACK)
            if item.checked:
                pictures.stamp(surface, "bullet" if item.radio else "tick", margin, ink)
            if item.items:
                pictures.stamp(surface, "right", Rect(row.right - 14, row.y, 12, row.h), ink)
