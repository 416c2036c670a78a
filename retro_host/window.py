"""The display, and a window that keeps its place through maximizing, fullscreen and being opened again."""

import math
import os
import sys
import time
from collections.abc import Mapping

import pygame
from pygame import Rect, Surface

from retro_host import sdl
from retro_host.fitting import Size

_TITLE_BAR = 40  # the height to leave for the system's
_SWITCHING = 1.0  # seconds that a desktop may take to go into fullscreen, or out of it
_FILLS, _SPANS = 0.8, 0.98  # of a display. Short of that, a larger window has only been resized.
_NOTCH = 48  # a Mac's fullscreen may leave that much at the top. A menu bar and a title bar take more.
_DOCK_ICON = 512, 512
_CLASSES = ("SDL_VIDEO_X11_WMCLASS", "SDL_VIDEO_WAYLAND_WMCLASS")
_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows would blur the pixels
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",  # or SDL would swallow the click that brings the focus
}

_icon: Surface | None = None


def open_display(name: str, hints: Mapping[str, str]) -> None:
    """`name` is the window's class, which the dock matches with a launcher. Raises pygame.error."""
    ours = {hint: value for hint, value in {**_HINTS, **hints}.items() if hint not in os.environ}
    ours |= dict.fromkeys(_CLASSES, name)  # over pygame's guess, which it makes on import
    os.environ.update(ours)
    pygame.display.init()
    for hint, value in ours.items():  # or a paint program that the game starts would take them too
        del os.environ[hint]
        sdl.set_hint(hint, value)
    if is_unseen() and not os.environ.get("SDL_VIDEODRIVER"):
        raise pygame.error(f"SDL has only its {pygame.display.get_driver()} driver")


def set_icon(icon: Surface) -> None:
    """For every window that is made from now on. On macOS it becomes the Dock's, and must be large."""
    global _icon
    _icon = pygame.transform.scale(icon, _DOCK_ICON) if sys.platform == "darwin" else icon


def with_icon(window: pygame.Window) -> pygame.Window:
    """pygame gives each new window its own logo, and so the Dock too, even if the window is never shown."""
    if _icon:
        window.set_icon(_icon)
    return window


def is_unseen() -> bool:
    """With no display SDL falls back to drawing into memory, where a game would run for ever."""
    return pygame.display.get_driver() in ("dummy", "offscreen", "evdev")


def free_area(window: pygame.Window | None = None, *, borderless: bool = False) -> Rect:
    """Where a window's inside can be: clear of task bars and docks, and with room for its title bar."""
    area = sdl.display_area(window, usable=True)
    return area if borderless else Rect(area.x, area.y + _TITLE_BAR, area.w, area.h - _TITLE_BAR)


def in_pixels(window: pygame.Window, position: tuple[float, float], pixels: Size) -> tuple[float, float]:
    """The mouse is in the window's points, which on a HiDPI display are larger than its `pixels`."""
    width, height = window.size
    return (position[0] + 0.5) * pixels[0] / width, (position[1] + 0.5) * pixels[1] / height


class SystemWindow:
    """It opens when `native` is first used, if not before. Sizes are in the desktop's points."""

    def __init__(self, title: str, size: Size, *, fullscreen: bool = False, borderless: bool = False) -> None:
        self.normal = Rect((0, 0), size)
        """Where it is when it is neither maximized nor fullscreen."""
        self.minimum_size = (160, 60)
        self.asked_fullscreen = fullscreen
        self._title, self._borderless = title, borderless
        self._asked_maximized = self._has_a_place = False
        self._settled_at = -math.inf
        self._native: pygame.Window | None = None
        self.resize(size)

    @property
    def native(self) -> pygame.Window:
        return self._native or self.open()

    def open(self, *, opengl: bool = False) -> pygame.Window:
        """A new window, since SDL dies if one is drawn on with OpenGL and without. Raises pygame.error."""
        self.close()
        fullscreen = self.asked_fullscreen
        # SDL shows a window before it makes it fullscreen, so until then it must look as if it were.
        rect = sdl.display_at(self.normal.center) if fullscreen else self.normal
        window = pygame.Window(
            self._title,
            rect.size,
            rect.topleft,
            hidden=True,
            resizable=True,
            allow_high_dpi=True,
            borderless=self._borderless or fullscreen,
            fullscreen_desktop=fullscreen,
            opengl=opengl,
        )
        self._native, self._has_a_place = with_icon(window), True
        window.minimum_size = self.minimum_size
        if not opengl:
            window.get_surface()  # for which SDL may make the window again
        window.show()
        if fullscreen:
            self._settled_at = time.monotonic() + _SWITCHING
        else:
            self._go_to_its_place(window)
        return window

    def close(self) -> None:
        """If it is used again, it opens in the same place and state."""
        if self._native:
            self._remember()
            self._native.destroy()
            pygame.mouse.set_visible(True)  # a tube hides it
            self._native = None

    @property
    def fullscreen(self) -> bool:
        """As it really is, whether the game or the desktop made the last switch."""
        window = self._native
        if not window or self._switching or is_unseen():
            return self.asked_fullscreen
        display, flags = sdl.display_area(window), sdl.flags(window)
        if flags & sdl.FULLSCREEN:  # which under X11 stays set when the desktop switches back
            return window.size[0] >= display.width
        if pygame.display.get_driver() == "wayland":  # SDL is told, and a lone tile only looks the same
            return False
        # When the desktop makes the switch, SDL sets no flag. On macOS it calls the window maximized.
        width, height = window.size
        if sys.platform == "darwin":
            fills = width == display.w and height >= display.h - _NOTCH and window.size != self.normal.size
            return fills and not (self._borderless and self._asked_maximized)
        maximized = self._asked_maximized or flags & sdl.MAXIMIZED
        return window.size == display.size != self.normal.size and not maximized

    @property
    def maximized(self) -> bool:
        """In fullscreen, whether it will be afterwards."""
        window = self._native
        if not window or self._switching or self.fullscreen:
            return self._asked_maximized
        # Told by the size too, since SDL's news of maximizing and restoring is not to be relied on.
        (width, height), display = window.size, sdl.display_area(window)
        if width <= self.normal.w and height <= self.normal.h:
            return False
        wide = _FILLS if self._asked_maximized else _SPANS
        fills = width >= wide * display.w and height >= _FILLS * display.h
        return fills or bool(sdl.flags(window) & sdl.MAXIMIZED)

    def observe(self) -> None:
        """Take note of where the user or the desktop has put it."""
        if self._native and not (self._switching or self.fullscreen or self.maximized):
            self.normal = Rect(self._native.position, self._native.size)

    def resize(self, size: Size) -> None:
        """Give it another normal size: at first in the middle of the free area, and later where it is."""
        self.observe()
        area, rect = free_area(self._native, borderless=self._borderless), self.normal.move_to(size=size)
        if not self._has_a_place:
            rect.center = area.center
        rect.clamp_ip(area)
        self.place(rect.move_to(y=max(rect.y, area.y)))  # too large, it still shows its title bar

    def place(self, rect: Rect) -> None:
        shown = self._native if not (self.fullscreen or self.maximized) else None
        before, self.normal = self.normal, rect
        if shown:
            shown.minimum_size = self.minimum_size
            if rect.size != before.size:
                shown.size = rect.size
            if rect.topleft != before.topleft:
                shown.position = rect.topleft

    def set_maximized(self, maximized: bool) -> None:
        self._asked_maximized = maximized
        window = self.native
        self._maximize(window)  # before a restore too: after a minimize SDL has forgotten, and would not
        if not maximized:
            window.restore()
            window.size = self.normal.size
            if self._maximizes_itself:
                window.position = self.normal.topleft

    def set_fullscreen(self, fullscreen: bool) -> None:
        """Raises pygame.error."""
        if window := self._native:
            self._remember()
            if self.asked_fullscreen and fullscreen:
                window.set_windowed()  # SDL would ignore a switch to what it believes already
            window.set_fullscreen(desktop=True)  # and it leaves only a fullscreen that it knows of
            if not fullscreen:
                window.set_windowed()
                window.borderless = self._borderless
                window.restore()
                window.size = self.normal.size
                self._go_to_its_place(window)
            self._settled_at = time.monotonic() + _SWITCHING
        self.asked_fullscreen = fullscreen

    @property
    def _switching(self) -> bool:
        return time.monotonic() < self._settled_at

    def _go_to_its_place(self, window: pygame.Window) -> None:
        for _ in range(2):  # X11 moves it down by its title bar until SDL has heard of that
            pygame.event.pump()
            window.position = self.normal.topleft
        if self._asked_maximized:
            self._maximize(window)

    @property
    def _maximizes_itself(self) -> bool:
        """Windows would put a borderless window over the task bar, or its edges off the display."""
        return self._borderless and sys.platform == "win32"

    def _maximize(self, window: pygame.Window) -> None:
        if self._maximizes_itself:
            area = free_area(window, borderless=True)
            window.position, window.size = area.topleft, area.size
        else:
            window.maximize()

    def _remember(self) -> None:
        self.observe()
        self._asked_maximized = self.maximized
