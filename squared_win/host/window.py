import os
import sys
from collections.abc import Sequence
from contextlib import suppress

import pygame
from pygame import Rect, Surface

from squared_win.errors import SquaredError
from squared_win.host import sdl
from squared_win.win98 import pictures, style
from squared_win.win98.style import Point
from squared_win.window.controller import TITLE
from squared_win.window.mainwindow import SMALLEST

_LINES_TO_A_SCALE = 540  # 1080 lines get 2x, and 2160 get 4x
_PANELS = (16, 80)  # left free for task bars and docks
_UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")
_SDL_HINTS = {
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_VIDEO_X11_WMCLASS": "squared",
    "SDL_VIDEO_WAYLAND_WMCLASS": "squared",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows would blur the pixels
    "SDL_BORDERLESS_WINDOWED_STYLE": "1",  # lets Windows minimise a borderless window from the task bar
}


def open_display() -> None:
    for name, value in _SDL_HINTS.items():
        os.environ.setdefault(name, value)
    advice = "`squared solve` and `squared preview` work without one"
    try:
        pygame.display.init()
    except pygame.error as error:
        raise SquaredError(f"no display to open a window on ({error}); {advice}") from error
    if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise SquaredError(f"no display to open a window on; {advice}")


class Host:
    """The system's window: its size, place and state, and putting the canvas on it."""

    def __init__(self, scale: int | None, native_frame: bool) -> None:
        open_display()
        self.desktop = pygame.display.get_desktop_sizes()[0]
        most = max(1, min(length // least for length, least in zip(self.desktop, SMALLEST, strict=True)))
        self.scale = min(scale or max(1, self.desktop[1] // _LINES_TO_A_SCALE), most)
        if scale and scale > most:
            print(f"squared: --scale {scale} does not fit this display; using {most}", file=sys.stderr)
        self.native_frame = native_frame or pygame.display.get_driver() == "wayland"
        self.full_screen = self.closed = False
        self.pressed_at = (0, 0)  # the last press, in the window's own pixels
        self._grip: Point | None = None
        self._dragged_to: Point | None = None
        self._wanted: Point | None = None
        self._shown: Point | None = None
        try:
            self.window = pygame.Window(
                TITLE, self._enlarge(SMALLEST), hidden=True, resizable=True, borderless=not self.native_frame
            )
            self.window.minimum_size = self._enlarge(SMALLEST)
        except pygame.error as error:
            raise SquaredError(f"the window cannot be opened: {error}") from error
        self.window.set_icon(pictures.picture("squared-32"))
        with suppress(pygame.error):  # not every driver takes a pointer of ours
            pygame.mouse.set_cursor(
                (0, 0), pygame.transform.scale_by(pictures.picture("pointer"), self.scale)
            )

    def _enlarge(self, size: Point) -> Point:
        return size[0] * self.scale, size[1] * self.scale

    def shrink(self, at: Sequence[float]) -> Point:
        return int(at[0] // self.scale), int(at[1] // self.scale)

    @property
    def room(self) -> Point:
        return self.shrink((self.desktop[0] - _PANELS[0], self.desktop[1] - _PANELS[1]))

    @property
    def size(self) -> Point:
        return self.shrink(self.window.size)

    @property
    def enlarged(self) -> bool:
        """Told by the size: SDL's maximised and restored events go missing, and come when they should not."""
        asked = self._wanted or self.size
        return self.full_screen or self.size[0] > asked[0] or self.size[1] > asked[1]

    def fit(self, size: Point) -> None:
        """Take a new size if the board wants one, without growing off the desktop."""
        if self.enlarged or size == self._wanted:
            return
        first, self._wanted = self._wanted is None, size
        desktop = Rect((0, 0), self.desktop)
        corner = self.window.position
        rect = Rect(corner, self._enlarge(size))
        self.window.size = rect.size
        if first:
            self.window.position = rect.move_to(center=desktop.center).topleft
            self.window.show()
        elif desktop.collidepoint(corner) and not desktop.contains(rect):  # on another display, leave it be
            self.window.position = rect.clamp(desktop.inflate(-_PANELS[0], -_PANELS[1])).topleft

    def start_drag(self) -> None:
        if not self.enlarged:
            self._grip, self._dragged_to = self.pressed_at, self.window.position

    def drag(self) -> bool:
        """Follow the mouse, if the title bar is being held."""
        if self._grip:
            x, y = pygame.mouse.get_pos(desktop=True)
            if (corner := (x - self._grip[0], y - self._grip[1])) != self._dragged_to:
                self._dragged_to = self.window.position = corner
        return self._grip is not None

    def end_drag(self) -> None:
        self._grip = None

    def minimise(self) -> None:
        self.window.minimize()

    def maximise_or_restore(self) -> None:
        if self.full_screen:
            self.switch_full_screen()
        elif self.enlarged and self._wanted:
            self.window.maximize()  # after a minimise SDL has forgotten, and would not restore
            self.window.restore()
            self.window.size = self._enlarge(self._wanted)
        else:
            self.window.maximize()

    def switch_full_screen(self) -> None:
        try:
            if self.full_screen:
                self.window.set_windowed()
            else:
                self.window.set_fullscreen(desktop=True)
        except pygame.error as error:
            print(f"squared: full screen: {error}", file=sys.stderr)
        else:
            self.full_screen = not self.full_screen

    def close(self) -> None:
        self.closed = True

    def present(self, canvas: Surface, rects: Sequence[Rect]) -> None:
        if not rects and self.window.size == self._shown:
            return
        surface = self.window.get_surface()
        if afresh := self.window.size != self._shown:
            self._shown, rects = self.window.size, [canvas.get_rect()]
            surface.fill(style.DESKTOP if self.full_screen else style.FACE)
        scale = self.scale * max(1, surface.width // self.window.size[0])  # HiDPI has more pixels than points
        changed = [surface.get_rect()] if afresh else []
        for rect in rects:
            part = canvas.subsurface(rect)
            if scale > 1:
                part = pygame.transform.scale(part, (rect.w * scale, rect.h * scale))
            drawn = surface.blit(part, (rect.x * scale, rect.y * scale))
            if drawn and not afresh:
                changed.append(drawn)
        sdl.update(self.window, changed)

    def forget_picture(self) -> None:
        self._shown = None
