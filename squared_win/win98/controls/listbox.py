"""Lists, plain or in columns."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from squared_win.win98 import font, pictures, style
from squared_win.win98.controls.scrollbar import THICKNESS, ScrollBar
from squared_win.win98.style import Point
from squared_win.win98.widget import Widget

ROW = 16


class Row(NamedTuple):
    cells: tuple[str, ...]
    icon: str = ""
    indent: int = 0


class ListBox(Widget):
    takes_focus = True
    edge = style.FIELD

    def __init__(self, rect: Rect, columns: Sequence[tuple[str, int]] = ()) -> None:
        """`columns` are headings with their widths."""
        super().__init__(rect)
        self.columns = columns
        self.selected: Callable[[int], object] = lambda index: None
        self.opened: Callable[[int], object] = lambda index: None
        self.bar = ScrollBar(upright=True)
        self.show([])

    def show(self, rows: Sequence[Row]) -> None:
        self.rows = rows
        self.index: int | None = None
        inside = self.rect.inflate(-2 * len(self.edge), -2 * len(self.edge))
        heading = ROW + 1 if self.columns else 0
        self.bar.rect = Rect(inside.right - THICKNESS, inside.y, THICKNESS, inside.h)
        self.bar.set_range(len(rows), (inside.h - heading) // ROW)
        self.bar.scroll_to(0)
        self.body = Rect(
            inside.x, inside.y + heading, inside.w - THICKNESS * self.bar.needed, inside.h - heading
        )

    def boxes(self) -> list[Rect]:
        return [self.rect, self.body, self.bar.rect]

    def select(self, index: int) -> None:
        if self.rows:
            self.index = max(0, min(index, len(self.rows) - 1))
            self.bar.reveal(self.index, self.index + 1)
            self.selected(self.index)

    def row_at(self, at: Point) -> int | None:
        index = self.bar.value + (at[1] - self.body.y) // ROW
        shown = min(len(self.rows), self.bar.value + self.bar.page)
        return index if self.body.collidepoint(at) and index < shown else None

    def press(self, at: Point, double: bool) -> Widget | None:
        if self.bar.needed and self.bar.rect.collidepoint(at):
            return self.bar.press(at, double)
        index = self.row_at(at)
        if index is not None and double and index == self.index:
            self.opened(index)
        elif index is not None:
            self.select(index)
        return None

    def wheel(self, across: int, down: int) -> None:
        self.bar.scroll_to(self.bar.value + 3 * down)

    def key(self, key: str) -> bool:
        page, count = self.bar.page, len(self.rows)
        steps = {"Up": -1, "Down": 1, "PageUp": -page, "PageDown": page, "Home": -count, "End": count}
        now = -1 if self.index is None else self.index
        if key in steps:
            self.select(now + steps[key])
        elif len(key) == 1:
            later = [*range(now + 1, count), *range(now + 1)]
            found = next((at for at in later if self.rows[at].cells[0].upper().startswith(key)), None)
            if found is not None:
                self.select(found)
            return found is not None
        return key in steps

    def draw(self, surface: Surface) -> None:
        style.bevel(surface, self.rect, self.edge, style.PANE)
        left = self.body.x
        for count, (heading, width) in enumerate(self.columns, 1):
            cell = Rect(left, self.body.y - ROW - 1, width, ROW + 1)
            if count == len(self.columns):
                cell.w = self.body.right - left
            style.bevel(surface, cell, style.BUTTON)
            font.write(surface, heading, (left + 5, cell.y + 2))
            left += width
        for line, index in enumerate(range(len(self.rows))[self.bar.value :][: self.bar.page]):
            self._draw_row(surface, index, Rect(self.body.x, self.body.y + line * ROW, self.body.w, ROW))
        if self.bar.needed:
            self.bar.draw(surface)

    def _draw_row(self, surface: Surface, index: int, rect: Rect) -> None:
        row, chosen = self.rows[index], index == self.index
        if row.icon:
            surface.blit(pictures.picture(row.icon), (rect.x + 2 + row.indent, rect.y))
            rect.x += 19 + row.indent
            rect.w = min(self.body.right - rect.x, font.width(row.cells[0]) + 6)
        if chosen:
            style.paint(surface, style.SELECTION if self.focused else style.FACE, rect)
        if self.focused and index == (self.index or 0):
            style.focus_box(surface, rect, (255, 255, 127) if chosen else style.PANE_TEXT)
        left = rect.x + (5 if self.columns else 2)
        for text, (_, width) in zip(row.cells, self.columns or [("", rect.w)], strict=True):
            ink = (style.SELECTED_TEXT if self.focused else style.TEXT) if chosen else style.PANE_TEXT
            font.write(surface, font.shorten(text, width - 4), (left, rect.y + 1), ink)
            left += width
