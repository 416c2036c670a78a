"""A program's main window: border, title bar, menu bar and status bar around one client widget."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from squared_win.i18n import _, translator
from squared_win.win98 import font, style
from squared_win.win98.desk import Desk
from squared_win.win98.frame import bars, menubar, sizing
from squared_win.win98.frame.menu import SEPARATOR, Item, every_item
from squared_win.win98.frame.menubar import Heading, OpenMenus
from squared_win.win98.frame.sizing import BORDER, ArrowDrag, Edges, WindowSystem
from squared_win.win98.style import Point
from squared_win.win98.widget import Action, Widget


class Frame(Widget):
    def __init__(
        self,
        desk: Desk,
        system: WindowSystem,
        title: str,
        icon: str,
        client: Widget,
        menus: Callable[[], Sequence[Item]],
    ) -> None:
        super().__init__()
        self.desk = desk
        self.system = system  # which changes with full screen
        self.client = client
        self.menus = menus  # asked each time, so that ticks and greyed items are never stale
        buttons: dict[str, Action] = {
            "minimize": lambda: self.system.minimize(),
            "maximize": lambda: self.system.maximize_or_restore(),
            "close": system.close,
        }
        self.title = bars.TitleBar(title, buttons, icon)
        self.status = bars.StatusBar()
        self.decorated = True  # False inside the system's own frame
        self.menu_bar = Rect()

    def trim(self) -> Point:
        """How much larger the window is than its client."""
        border, title = (2 * BORDER, bars.HEIGHT + 1) if self.decorated else (0, 0)
        return border, border + title + menubar.HEIGHT + 1 + 2 + self.status.HEIGHT

    def place(self, rect: Rect) -> None:
        self.rect = rect
        inside = rect.inflate(-2 * BORDER, -2 * BORDER) if self.decorated else rect
        self.title.place(inside.x, inside.y, inside.w)
        self.title.buttons[1].picture = "restore" if self.system.enlarged else "maximize"
        self.menu_bar = Rect(
            inside.x, inside.y + (bars.HEIGHT + 1) * self.decorated, inside.w, menubar.HEIGHT
        )
        self.client.rect = Rect(inside.x, self.menu_bar.bottom + 1, inside.w, rect.h - self.trim()[1])
        self.status.rect = Rect(inside.x, inside.bottom - self.status.HEIGHT, inside.w, self.status.HEIGHT)
        self.status.has_grip = self._sizable

    @property
    def _sizable(self) -> bool:
        return self.decorated and not self.system.enlarged

    def _edges_at(self, at: Point) -> Edges | None:
        if not self._sizable:
            return None
        return sizing.GRIP if self.status.grip.collidepoint(at) else sizing.edges_at(self.rect, at)

    def pointer_at(self, at: Point) -> str:
        return sizing.pointer_for(edges) if (edges := self._edges_at(at)) else "arrow"

    def headings(self) -> list[Heading]:
        row = menubar.headings(self.menus(), self.menu_bar.topleft)
        if self.decorated:
            items = (
                Item(_("&Restore"), self.system.maximize_or_restore, enabled=self.system.enlarged),
                Item(
                    translator.pgettext("a window", "&Move"),
                    partial(ArrowDrag, self.desk, self.system, sizing.WHOLE),
                    enabled=self._sizable,
                ),
                Item(
                    _("&Size"), partial(ArrowDrag, self.desk, self.system, sizing.GRIP), enabled=self._sizable
                ),
                Item(_("Mi&nimize"), self.system.minimize),
                Item(_("Ma&ximize"), self.system.maximize_or_restore, enabled=not self.system.enlarged),
                SEPARATOR,
                Item(_("&Close"), self.system.close, "Alt+F4"),
            )
            row.append(Heading(Item("", items=items), Rect(self.title.rect.topleft, (18, bars.HEIGHT))))
        return row

    def press(self, at: Point, double: bool) -> Widget | None:
        if self.client.rect.collidepoint(at):
            return self.client.press(at, double)
        if edges := self._edges_at(at):
            return self.system.start_drag(edges)
        row = self.headings()
        for index, heading in enumerate(row):
            if heading.rect.collidepoint(at):
                return OpenMenus(self.desk, row, index).press(at, double)
        if self.decorated and self.title.rect.collidepoint(at):
            if button := self.title.press(at, double):
                return button
            if not double:
                return self.system.start_drag(sizing.WHOLE)
            self.system.maximize_or_restore()
        return None

    def right_press(self, at: Point) -> None:
        if self.client.rect.collidepoint(at):
            self.client.right_press(at)
        elif self.decorated and self.title.rect.collidepoint(at):
            OpenMenus(self.desk, [Heading(self.headings()[-1].menu, Rect(at, (0, 0)))], 0).drop(0)

    def hover(self, at: Point) -> None:
        self.client.hover(at)

    def wheel(self, across: int, down: int) -> None:
        self.client.wheel(across, down)

    def key(self, key: str) -> bool:
        row = self.headings()
        if key in ("Alt", "F10"):
            OpenMenus(self.desk, row, 0)
            return True
        for index, (menu, _rect) in enumerate(row):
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
            active = self.desk.active and not any(layer.takes_keyboard for layer in self.desk.layers)
            style.bevel(surface, self.rect, style.WINDOW if self.decorated else ())
            if self.decorated:
                self.title.active = active
                self.title.draw(surface)
            style.paint(surface, style.MENU, self.menu_bar)
            for heading in self.headings():
                heading.draw(surface, active)
            self.status.draw(surface)
        if self.client.rect.colliderect(surface.get_clip()):
            self.client.draw(surface)
