"""The menu bar, and the layer that follows the mouse and keys while it is in use."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from squared_win.win98 import font, style
from squared_win.win98.desk import Desk
from squared_win.win98.frame.menu import Item, Popup
from squared_win.win98.style import Point
from squared_win.win98.widget import Widget

HEIGHT = 18


class Heading(NamedTuple):
    """A menu's name in the bar."""

    menu: Item  # without a label, it is the title bar's icon
    rect: Rect

    def draw(self, surface: Surface, active: bool = True, edge: style.Bevel = ()) -> None:
        if self.menu.label:
            style.bevel(surface, self.rect, edge, style.MENU)
            down = edge == style.SUNKEN
            at = self.rect.x + 6 + down, self.rect.y + 2 + down
            font.write_label(surface, self.menu.label, at, style.MENU_TEXT if active else style.GREY_TEXT)


def headings(menus: Sequence[Item], at: Point) -> list[Heading]:
    left, top = at
    row = []
    for menu in menus:
        row.append(Heading(menu, Rect(left, top, font.label_width(menu.label) + 12, HEIGHT)))
        left = row[-1].rect.right
    return row


class OpenMenus(Widget):
    """The open menu and its submenus, which take all input until they close."""

    def __init__(self, desk: Desk, row: Sequence[Heading], index: int) -> None:
        super().__init__()
        self.desk = desk
        self.row = row
        self.index = index
        self.popups: list[Popup] = []
        desk.open(self)

    def drop(self, index: int, by_keys: bool = False) -> None:
        self.index = index
        menu, rect = self.row[index]
        self.popups = [Popup(menu.items, rect.bottomleft, self.desk.rect)]
        if by_keys:
            self.popups[0].step(1)

    def _choose(self, by_keys: bool) -> None:
        popup = self.popups[-1]
        if popup.index is None or not (item := popup.items[popup.index]).enabled:
            return
        if item.items:
            self.popups.append(
                Popup(item.items, popup.rows[popup.index].move(-3, -3).topright, self.desk.rect)
            )
            if by_keys:
                self.popups[-1].step(1)
        else:
            self.desk.close(self)
            item.action()

    def _heading_at(self, at: Point) -> int | None:
        return next((index for index, heading in enumerate(self.row) if heading.rect.collidepoint(at)), None)

    def _popup_at(self, at: Point) -> Popup | None:
        return next((popup for popup in reversed(self.popups) if popup.rect.collidepoint(at)), None)

    def hover(self, at: Point) -> None:
        if popup := self._popup_at(at):
            if popup.index_at(at) == popup.index:
                return
            del self.popups[self.popups.index(popup) + 1 :]
            popup.index = popup.index_at(at)
            if popup.item and popup.item.items:
                self._choose(by_keys=False)
            self.desk.invalidate()
        elif (index := self._heading_at(at)) is not None and index != self.index:
            self.drop(index)
            self.desk.invalidate()

    drag = hover

    def press(self, at: Point, double: bool) -> Widget | None:
        index = self._heading_at(at)
        if self._popup_at(at):
            self.hover(at)
        elif index is not None and (index != self.index or not self.popups):
            self.drop(index)
        else:
            self.desk.close(self)
            return None
        return self

    def release(self, at: Point) -> None:
        if self.popups and self.popups[-1].index_at(at) is not None:
            self.popups[-1].index = self.popups[-1].index_at(at)
            self._choose(by_keys=False)

    def key(self, key: str) -> bool:
        item = self.popups[-1].item if self.popups else None
        if key in ("Alt", "F10") or (key == "Esc" and not self.popups):
            self.desk.close(self)
        elif key == "Esc" or (key == "Left" and self.popups[1:]):
            self.popups.pop()
        elif key in ("Up", "Down", "Enter") and not self.popups:
            self.drop(self.index, by_keys=True)
        elif key in ("Up", "Down"):
            self.popups[-1].step(1 if key == "Down" else -1)
        elif key == "Enter" or (key == "Right" and item and item.items):
            self._choose(by_keys=True)
        elif key in ("Left", "Right"):
            self.index = (self.index + (1 if key == "Right" else -1)) % len(self.row)
            if self.popups or not self.row[self.index].menu.label:
                self.drop(self.index, by_keys=True)
        else:
            self._access(key)
        return True

    def _access(self, key: str) -> None:
        letter = key.removeprefix("Alt+").removeprefix("Shift+")
        for index, item in enumerate(self.popups[-1].items if self.popups else ()):
            if font.access_key(item.label) == letter:
                self.popups[-1].index = index
                self._choose(by_keys=True)
                return
        for index, heading in enumerate(self.row):
            if font.access_key(heading.menu.label) == letter and (letter != key or not self.popups):
                self.drop(index, by_keys=True)

    def draw(self, surface: Surface) -> None:
        self.row[self.index].draw(surface, edge=style.SUNKEN if self.popups else style.RAISED)
        for popup in self.popups:
            popup.draw(surface)
