"""A desktop for one window: wallpaper, icons and a taskbar, and the window's own place and state on it."""

import time
from collections.abc import Callable, Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from retro_host.keyboard import fullscreen_key
from squared_win.i18n import _, translator
from squared_win.win98 import font, pictures, style
from squared_win.win98.desk import Backdrop, Desk
from squared_win.win98.frame import bars, sizing
from squared_win.win98.frame.frame import Frame
from squared_win.win98.frame.menu import Item
from squared_win.win98.frame.menubar import Heading, OpenMenus
from squared_win.win98.frame.sizing import BORDER, Edges
from squared_win.win98.style import RGB, Point
from squared_win.win98.taskbar import StartMenu, Taskbar
from squared_win.win98.widget import Action, Widget

ICON_CELL = (84, 72)

_KEPT_IN_REACH = 60  # of the title bar, however far the window is dragged off a side
_LARGEST_TILE = 256  # a wallpaper of this size or less is repeated, and a larger one fills the desktop
_ICON_TEXT = style.Element("", style.WHITE, style.DESKTOP, 3)


class Desktop(Backdrop):
    """It is the desk's backdrop. While it has the keyboard it is a layer too, which draws nothing."""

    takes_keyboard = True

    def __init__(
        self,
        desk: Desk,
        frame: Frame,
        least: Point,
        icons: Callable[[], Sequence[Item]],
        start_menu: Callable[[], Sequence[Item]],
        wallpaper: Callable[[], Surface | None],
        ask_properties: Action,
    ) -> None:
        """`least` is the smallest size that the window may have."""
        super().__init__()
        self.desk, self.frame = desk, frame
        self.icons, self.start_menu, self.wallpaper = icons, start_menu, wallpaper
        self.ask_properties = ask_properties
        self.close = frame.system.close
        self.enlarged = self.minimized = False
        self.chosen = 0  # of the icons
        self.taskbar = Taskbar(self.rect)
        self._name, self._least = frame.title.title, least
        self._normal = Rect()  # the window when it is not maximized
        self._wanted: Point | None = None
        self._time = ""

    @property
    def work_area(self) -> Rect:
        return self.rect.move_to(h=self.taskbar.rect.y)

    @property
    def window(self) -> Rect:
        """A maximized window's border is off the screen."""
        return self.work_area.inflate(2 * BORDER, 2 * BORDER) if self.enlarged else self._normal

    def resize(self, size: Point) -> None:
        if size != self.rect.size:
            self.rect, self._wanted = Rect((0, 0), size), None
            self.taskbar = Taskbar(self.rect)

    def fit(self, size: Point) -> None:
        """Give the window a new size if it wants one: at first in the middle, and later where it is."""
        if size != self._wanted:
            middle = self._normal.center if self._wanted else self.work_area.center
            self._place(Rect((0, 0), size).move_to(center=middle).clamp(self.work_area))
            self._wanted = size

    def _place(self, rect: Rect) -> None:
        area = self.work_area
        left = max(area.x + _KEPT_IN_REACH * 2 - rect.w, min(rect.x, area.right - _KEPT_IN_REACH))
        top = max(area.y - BORDER, min(rect.y, area.bottom - bars.HEIGHT - BORDER))
        self._normal = rect.move_to(x=left, y=top)

    def minimize(self) -> None:
        self.minimized = True
        self._take_keyboard()

    def restore(self) -> None:
        """Show the window, and give it the keyboard."""
        self.minimized = False
        self.desk.close(self)

    def maximize_or_restore(self) -> None:
        self.enlarged = not self.enlarged

    def start_drag(self, edges: Edges) -> Widget | None:
        window, (from_x, from_y) = self._normal, self.desk.mouse

        def follow(at: Point) -> None:
            self._drag(window, edges, (at[0] - from_x, at[1] - from_y))

        return None if self.enlarged else _Drag(follow)

    def nudge(self, edges: Edges, across: int, down: int) -> Point:
        before = self._normal
        self._drag(before, edges, (across, down))
        return self._normal.right - before.right, self._normal.bottom - before.bottom

    def _drag(self, window: Rect, edges: Edges, by: Point) -> None:
        rect = sizing.dragged(window, edges, by, self._least)
        self._place(rect.move_to(w=min(rect.w, self.rect.w), h=min(rect.h, self.rect.h)))

    def shows_at(self, at: Point) -> bool:
        return self.minimized or at[1] >= self.taskbar.rect.y or not self.frame.rect.collidepoint(at)

    def open_start_menu(self, by_keys: bool = True) -> Widget:
        return StartMenu(self.desk, self.taskbar.start, self._name, self.start_menu(), by_keys)

    def _take_keyboard(self) -> None:
        if self not in self.desk.layers:
            self.desk.open(self)

    def press(self, at: Point, double: bool) -> Widget | None:
        if at[1] >= self.taskbar.rect.y:
            return self._press_taskbar(at[0])
        if not self.shows_at(at):  # as in Windows, the click that wakes the window counts there too
            self.restore()
            return self.frame.press(at, False)
        self._take_keyboard()
        self.chosen = Rect(at, (1, 1)).collidelist(self.icon_rects())
        if double and self.chosen >= 0:
            self.icons()[self.chosen].action()
        return None

    def right_press(self, at: Point) -> None:
        if self.shows_at(at):
            menu = Item("", items=[Item(_("P&roperties"), self.ask_properties)])
            OpenMenus(self.desk, [Heading(menu, Rect(at, (0, 0)))], 0).drop(0)
        else:
            self.restore()

    def _press_taskbar(self, x: int) -> Widget | None:
        """Its buttons reach to the display's edges, where a mouse comes to rest."""
        if x < self.taskbar.start.right:
            return self.open_start_menu(by_keys=False)
        if x < self.taskbar.task.right:
            if self in self.desk.layers:
                self.restore()
            else:
                self.minimize()
        return None

    def key(self, key: str) -> bool:
        if key in ("Up", "Left", "Down", "Right"):
            self.chosen = (self.chosen + (1 if key in ("Down", "Right") else -1)) % len(self.icons())
        elif key in ("Enter", "Space"):
            self.icons()[max(0, self.chosen)].action()
        elif key in ("Start", "Tab", "F10", "Alt"):
            self.open_start_menu()
        elif key in ("Esc", "F1", fullscreen_key()):
            self.restore()
            return key == "Esc" or self.frame.key(key)
        return True

    def watch_clock(self) -> None:
        now = time.localtime()
        text = f"{now.tm_hour:02}:{now.tm_min:02}"
        if translator.language == "en":
            text = f"{(now.tm_hour - 1) % 12 + 1}{text[2:]} {'AM' if now.tm_hour < 12 else 'PM'}"
        if text != self._time:
            self._time = text
            self.desk.invalidate(self.taskbar.clock)

    def icon_rects(self) -> list[Rect]:
        width, height = ICON_CELL
        return [Rect(0, 6 + count * height, width, height - 10) for count in range(len(self.icons()))]

    def draw(self, surface: Surface) -> None:
        pass

    def draw_with(self, surface: Surface, window: Widget) -> None:
        clip, has_keyboard = surface.get_clip(), self in self.desk.layers
        if self.minimized or not window.rect.contains(clip):
            draw_wallpaper(surface, self.rect, self.wallpaper())
            for index, (icon, rect) in enumerate(zip(self.icons(), self.icon_rects(), strict=True)):
                draw_icon(surface, rect, icon, has_keyboard and index == self.chosen)
        if not self.minimized:
            window.draw(surface)
        if self.taskbar.rect.colliderect(clip):
            self.taskbar.draw(surface, self.frame.title, not has_keyboard, self._time)


class _Drag(Widget):
    def __init__(self, follow: Callable[[Point], None]) -> None:
        super().__init__()
        self._follow = follow

    def drag(self, at: Point) -> None:
        self._follow(at)


def draw_icon(surface: Surface, rect: Rect, icon: Item, chosen: bool) -> None:
    image = pictures.picture(icon.icon)
    if chosen:
        image = _tinted(image, style.rgb(style.SELECTION))
    surface.blit(image, (rect.centerx - 16, rect.y))
    for count, line in enumerate(font.wrap(icon.label.replace("&", "").removesuffix("..."), rect.w - 8)):
        box = Rect(0, rect.y + 36 + count * font.LINE, font.width(line) + 3, font.LINE + 1)
        box.centerx = rect.centerx
        style.paint(surface, style.SELECTION if chosen else style.DESKTOP, box)
        font.write(surface, line, (box.x + 2, box.y), style.SELECTED_TEXT if chosen else _ICON_TEXT)


def _tinted(image: Surface, colour: RGB) -> Surface:
    tinted = image.copy()
    tinted.fill((128, 128, 128), special_flags=pygame.BLEND_RGB_MULT)
    tinted.fill(style.mix(style.BLACK, colour, 0.5), special_flags=pygame.BLEND_RGB_ADD)
    return tinted


def draw_wallpaper(surface: Surface, rect: Rect, picture: Surface | None) -> None:
    """Where the picture is clear, the desktop's colour shows."""
    style.paint(surface, style.DESKTOP, rect)
    if picture:
        surface.blit(_hung(picture, rect.size), rect)


@lru_cache(maxsize=2)
def _hung(picture: Surface, size: Point) -> Surface:
    if max(picture.size) > _LARGEST_TILE:
        part = Rect((0, 0), size).fit(picture.get_rect())
        return pygame.transform.smoothscale(picture.subsurface(part), size)
    wall = Surface(size, pygame.SRCALPHA)
    wall.fblits(
        (picture, (x, y)) for x in range(0, size[0], picture.width) for y in range(0, size[1], picture.height)
    )
    return wall
