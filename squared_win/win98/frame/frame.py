"""A program's main window: border, title bar, menu bar and status bar around one client widget."""

from collections.abc import Callable, Sequence
from typing import Protocol

from pygame import Rect, Surface

from squared_win.win98 import font, style
from squared_win.win98.desk import Desk
from squared_win.win98.dialog import Dialog
from squared_win.win98.frame import bars, menubar
from squared_win.win98.frame.menu import SEPARATOR, Item, every_item
from squared_win.win98.frame.menubar import Heading, OpenMenus
from squared_win.win98.style import Point
from squared_win.win98.widget import Widget

_BORDER = 4


class WindowSystem(Protocol):
    """What only the real window system can do."""

    @property
    def enlarged(self) -> bool:
        """Maximised or full screen."""

    def minimise(self) -> None: ...
    def maximise_or_restore(self) -> None: ...
    def start_drag(self) -> None: ...
    def close(self) -> None: ...


class Frame(Widget):
    def __init__(
        self,
        desk: Desk,
        shell: WindowSystem,
        title: str,
        icon: str,
        client: Widget,
        menus: Callable[[], Sequence[Item]],
    ) -> None:
        super().__init__()
        self.desk = desk
        self.shell = shell
        self.client = client
        self.menus = menus  # asked each time, so that ticks and greyed items are never stale
        buttons = {"minimise": shell.minimise, "maximise": shell.maximise_or_restore, "close": shell.close}
        self.title = bars.TitleBar(title, dict(buttons), icon)
        self.status = bars.StatusBar()
        self.decorated = True  # False inside the system's own frame
        self.menu_bar = Rect()

    def trim(self) -> Point:
        """How much larger the window is than its client."""
        border, title = (2 * _BORDER, bars.HEIGHT + 1) if self.decorated else (0, 0)
        return border, border + title + menubar.HEIGHT + 1 + 2 + bars.HEIGHT

    def place(self, rect: Rect) -> None:
        self.rect = rect
        inside = rect.inflate(-2 * _BORDER, -2 * _BORDER) if self.decorated else rect
        self.title.place(inside.x, inside.y, inside.w)
        self.title.buttons[1].picture = "restore" if self.shell.enlarged else "maximise"
        self.menu_bar = Rect(
            inside.x, inside.y + (bars.HEIGHT + 1) * self.decorated, inside.w, menubar.HEIGHT
        )
        self.client.rect = Rect(inside.x, self.menu_bar.bottom + 1, inside.w, rect.h - self.trim()[1])
        self.status.rect = Rect(inside.x, inside.bottom - bars.HEIGHT, inside.w, bars.HEIGHT)

    def headings(self) -> list[Heading]:
        row = menubar.headings(self.menus(), self.menu_bar.topleft)
        if self.decorated:
            items = (
                Item("&Restore", self.shell.maximise_or_restore, enabled=self.shell.enlarged),
                Item("Mi&nimise", self.shell.minimise),
                Item("Ma&ximise", self.shell.maximise_or_restore, enabled=not self.shell.enlarged),
                SEPARATOR,
                Item("&Close", self.shell.close, "Alt+F4"),
            )
            row.append(Heading(Item("", items=items), Rect(self.title.rect.topleft, (18, bars.HEIGHT))))
        return row

    def press(self, at: Point, double: bool) -> Widget | None:
        if self.client.rect.collidepoint(at):
            return self.client.press(at, double)
        row = self.headings()
        for index, heading in enumerate(row):
            if heading.rect.collidepoint(at):
                return OpenMenus(self.desk, row, index).press(at, double)
        if self.decorated and self.title.rect.collidepoint(at):
            if button := self.title.press(at, double):
                return button
            (self.shell.maximise_or_restore if double else self.shell.start_drag)()
        return None

    def hover(self, at: Point) -> None:
        self.client.hover(at)

    def wheel(self, across: int, down: int) -> None:
        self.client.wheel(across, down)

    def key(self, key: str) -> bool:
        row = self.headings()
        if key in ("Alt", "F10"):
            OpenMenus(self.desk, row, 0)
            return True
        for index, (menu, _) in enumerate(row):
            if key == f"Alt+{font.access_key(menu.label) or 'Space'}":
                OpenMenus(self.desk, row, index).drop(index, by_keys=True)
                return True
            for item in every_item(menu.items):
                if item.shortcut == key and item.enabled:
                    item.action()
                    return True
        return self.client.key(key)

    def draw(self, surface: Surface) -> None:
        if not self.client.rect.contains(surface.get_clip()):
            active = self.desk.active and not any(isinstance(layer, Dialog) for layer in self.desk.layers)
            style.bevel(surface, self.rect, style.WINDOW if self.decorated else ())
            if self.decorated:
                self.title.active = active
                self.title.draw(surface)
            for heading in self.headings():
                heading.draw(surface, active)
            self.status.draw(surface)
        if self.client.rect.colliderect(surface.get_clip()):
            self.client.draw(surface)
