"""Drop-down lists."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface

from squared_win.win98 import font, pictures, style
from squared_win.win98.controls.button import draw_arrow_button
from squared_win.win98.controls.listbox import ROW, ListBox, Row
from squared_win.win98.desk import Desk
from squared_win.win98.style import Point
from squared_win.win98.widget import Widget


class DropDown(Widget):
    takes_focus = True

    def __init__(self, desk: Desk, at: Point, width: int, chosen: Callable[[int], object]) -> None:
        super().__init__(Rect(at, (width, 22)))
        self.desk = desk
        self.chosen = chosen
        self.rows: Sequence[Row] = ()
        self.index = 0

    def choose(self, index: int) -> None:
        self.index = max(0, min(index, len(self.rows) - 1))
        self.chosen(self.index)

    def press(self, at: Point, double: bool) -> None:
        self.desk.open(_OpenList(self))

    def key(self, key: str) -> bool:
        if key in ("F4", "Alt+Down", "Space"):
            self.desk.open(_OpenList(self))
        elif key in ("Up", "Down"):
            self.choose(self.index + (1 if key == "Down" else -1))
        else:
            return False
        return True

    def draw(self, surface: Surface) -> None:
        inside = style.bevel(surface, self.rect, style.FIELD, style.PANE)
        draw_arrow_button(surface, Rect(inside.right - 16, inside.y, 16, inside.h), "down", False)
        row, box = self.rows[self.index], Rect(inside.x + 1, inside.y + 1, inside.w - 18, ROW)
        if row.icon:
            surface.blit(pictures.picture(row.icon), box.move(1, 0))
            box.x, box.w = box.x + 18, box.w - 18
        if self.focused:
            style.paint(surface, style.SELECTION, box)
        ink = style.SELECTED_TEXT if self.focused else style.PANE_TEXT
        font.write(surface, font.shorten(row.cells[0], box.w - 3), (box.x + 2, box.y + 1), ink)


class _OpenList(ListBox):
    """The open list: a layer of its own, over the dialog."""

    edge = ((style.PANE_TEXT, style.PANE_TEXT),)
    focused = True

    def __init__(self, owner: DropDown) -> None:
        size = owner.rect.w, min(8, len(owner.rows)) * ROW + 2
        super().__init__(Rect(owner.rect.bottomleft, size).clamp(owner.desk.rect))
        self.owner = owner
        self.show(owner.rows)
        self.select(owner.index)

    def _close(self, index: int | None) -> None:
        self.owner.desk.close(self)
        if index is not None:
            self.owner.choose(index)

    def hover(self, at: Point) -> None:
        if (index := self.row_at(at)) not in (None, self.index):
            self.index = index
            self.owner.desk.invalidate(self.rect)

    def press(self, at: Point, double: bool) -> Widget | None:
        if self.bar.needed and self.bar.rect.collidepoint(at):
            return self.bar.press(at, double)
        self._close(self.row_at(at))
        return None

    def key(self, key: str) -> bool:
        if key in ("Enter", "Space", "Tab", "F4", "Esc"):
            self._close(None if key == "Esc" else self.index)
        else:
            super().key(key)
        return True
