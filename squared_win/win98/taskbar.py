"""The taskbar, with its Start menu and its clock."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from squared_win.i18n import _
from squared_win.win98 import font, pictures, style
from squared_win.win98.desk import Desk
from squared_win.win98.frame import bars
from squared_win.win98.frame.menu import Item, Popup
from squared_win.win98.frame.menubar import Heading, OpenMenus

HEIGHT = 28

_BUTTON_HEIGHT = 22
_TASK_WIDTH = 160


class Taskbar:
    def __init__(self, screen: Rect) -> None:
        self.rect = Rect(0, screen.bottom - HEIGHT, screen.w, HEIGHT)
        top = self.rect.y + 4
        self.start = Rect(2, top, font.width(_("Start"), bold=True) + 29, _BUTTON_HEIGHT)
        self.clock = Rect(screen.right - 66, top, 64, _BUTTON_HEIGHT)
        left = self.start.right + 4
        self.task = Rect(left, top, min(_TASK_WIDTH, self.clock.x - left - 4), _BUTTON_HEIGHT)

    def draw(self, surface: Surface, window: bars.TitleBar, active: bool, time: str) -> None:
        """`active` says whether the window has the keyboard."""
        style.paint(surface, style.FACE, self.rect)
        style.paint(surface, style.LIGHT, self.rect.move_to(h=1))
        style.paint(surface, style.HIGHLIGHT, self.rect.move_to(y=self.rect.y + 1, h=1))
        _draw_button(surface, self.start, "start", _("Start"), down=False, bold=True)
        _draw_button(surface, self.task, window.icon, window.title, down=active, bold=active, lit=active)
        style.bevel(surface, self.clock, style.SUNKEN)
        font.write(surface, time, (self.clock.centerx - font.width(time) // 2, self.clock.y + 4))


def _draw_button(
    surface: Surface, rect: Rect, icon: str, text: str, *, down: bool, bold: bool, lit: bool = False
) -> None:
    inside = style.bevel(surface, rect, style.PRESSED if down else style.BUTTON)
    if lit:
        style.chequer(surface, inside)
    pictures.stamp(surface, icon, Rect(inside.x + 2 + down, inside.y + 1 + down, 16, 16), style.BLACK)
    text = font.shorten(text, inside.w - 21, bold)
    font.write(surface, text, (inside.x + 20 + down, inside.y + 2 + down), bold=bold)


class StartMenu(OpenMenus):
    takes_keyboard = True

    def __init__(self, desk: Desk, button: Rect, name: str, items: Sequence[Item], by_keys: bool) -> None:
        """`name` is written up its side."""
        super().__init__(desk, [Heading(Item("", items=items), button)], 0)
        self._name = name
        self.drop(0, by_keys)

    def drop(self, index: int, by_keys: bool = False) -> None:
        menu, button = self.row[index]
        self.popups = [_LargePopup(menu.items, button.topleft, self.desk.rect.move_to(h=button.y))]
        if by_keys:
            self.popups[0].step(1)

    def key(self, key: str) -> bool:
        if key in ("Esc", "Start"):
            self.desk.close(self)
        elif key not in ("Left", "Right"):
            super().key(key)
        return True

    def draw(self, surface: Surface) -> None:
        popup, button = self.popups[0], self.row[0].rect
        _draw_button(surface, button, "start", _("Start"), down=True, bold=True)
        style.focus_box(surface, button.inflate(-6, -6))
        popup.draw(surface)
        size = popup.rect.h - 6, popup.banner
        banner = bars.gradient(size, style.rgb(style.TITLE), style.rgb(style.TITLE_END)).copy()
        name = font.doubled(font.render(self._name, style.TITLE_TEXT, bold=True))
        banner.blit(name, (5, -2))
        surface.blit(pygame.transform.rotate(banner, 90), popup.rect.move(3, 3))


class _LargePopup(Popup):
    row_height = 36
    margin = 44
    banner = 26
