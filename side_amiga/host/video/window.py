"""The window: its size, fullscreen, the pointer, and keeping up with the display."""

import os
import time
from collections import deque
from contextlib import suppress

import pygame

from side_amiga.base.errors import SideError
from side_amiga.base.folders import bundled_data
from side_amiga.base.i18n import _
from side_amiga.host import sdl
from side_amiga.host.video.flat import DisplayConfig, Monitor
from side_amiga.imaging.scaling import Box
from side_amiga.intuition import pointer
from side_amiga.intuition.canvas import WIDTH, Frame, Point

TITLE = "Side"
_DECORATIONS = 48  # the height to leave for a title bar
_SLOW_FRAME = 0.016  # of the 0.02 that a tick lasts
_SDL_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows would blur the pixels
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
    "SDL_VIDEO_X11_WMCLASS": "side",  # the launcher's StartupWMClass
    "SDL_VIDEO_WAYLAND_WMCLASS": "side",
}


def open_display() -> None:
    for name, value in _SDL_HINTS.items():
        os.environ.setdefault(name, value)
    advice = _("there is no display to open a window on; `side preview` draws without one")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise SideError(f"{advice} ({error})") from error
    if is_unseen() and not os.environ.get("SDL_VIDEODRIVER"):
        raise SideError(advice)


def is_unseen() -> bool:
    """With no display SDL falls back to drawing into memory, where the game would run for ever."""
    return pygame.display.get_driver() in ("dummy", "offscreen", "evdev")


class Window:
    def __init__(self, config: DisplayConfig, scale: int | None, fullscreen: bool) -> None:
        self._config = config
        self._scale = scale
        self._fullscreen = fullscreen
        self._size = self._wanted_size()
        self._smooth = True
        self._slow: deque[bool] = deque(maxlen=25)
        self._monitor: Monitor | None = None
        self._pointer_dot = 0
        self._exposed = True
        try:
            self._window = pygame.Window(
                TITLE, self._size, resizable=True, allow_high_dpi=True, fullscreen_desktop=fullscreen
            )
            self._window.get_surface()
        except pygame.error as error:
            raise SideError(_("the window could not be opened ({reason})").format(reason=error)) from error
        self._window.minimum_size = (160, 60)

    @property
    def stale(self) -> bool:
        """Whether it needs drawing even though the frame is the same."""
        return self._exposed or self._monitor is None

    @property
    def box(self) -> Box:
        """Where the screen is, between the bars."""
        return self._current_monitor().box

    def picture(self) -> pygame.Surface:
        return self._window.get_surface().subsurface(self.box)

    def decorate(self) -> None:
        with suppress(pygame.error, OSError):
            self._window.set_icon(pygame.image.load(bundled_data() / "gfx" / "icon.png"))

    def configure(self, config: DisplayConfig, scale: int | None, fullscreen: bool) -> None:
        if (config, scale, fullscreen) == (self._config, self._scale, self._fullscreen):
            return
        if fullscreen and not self._fullscreen:
            self._window.set_fullscreen(desktop=True)  # on the display that the window is on
        elif self._fullscreen and not fullscreen:
            self._window.set_windowed()
        self._config, self._scale, self._fullscreen = config, scale, fullscreen
        if not fullscreen and self._wanted_size() != self._size:
            self._size = self._window.size = self._wanted_size()
        self.resized()

    def resized(self) -> None:
        self._monitor, self._smooth = None, True

    def exposed(self) -> None:
        self._exposed = True

    def show(self, frame: Frame) -> None:
        monitor = self._current_monitor()
        started = time.perf_counter()
        areas = monitor.show(frame)
        if self._exposed or areas == [pygame.Rect(monitor.box)]:  # X copies it all faster than most of it
            self._window.flip()
        elif areas:
            sdl.show_areas(self._window, areas)
        if areas and not self._exposed:
            self._keep_up(time.perf_counter() - started)
        self._exposed = False

    def to_frame(self, position: tuple[float, float]) -> Point:
        """The mouse is in the window's units, which on a HiDPI display are larger than pixels."""
        monitor, (width, height) = self._current_monitor(), self._window.size
        x, y = position[0] + 0.5, position[1] + 0.5
        return monitor.to_frame(x * monitor.size[0] / width, y * monitor.size[1] / height)

    def close(self) -> None:
        self._window.destroy()

    def _wanted_size(self) -> Point:
        width, height = pygame.display.get_desktop_sizes()[0]
        return self._config.size_at(self._scale or self._config.largest_scale((width, height - _DECORATIONS)))

    def _current_monitor(self) -> Monitor:
        surface = self._window.get_surface()
        if self._monitor is None or self._monitor.size != surface.get_size():
            self._monitor = Monitor(surface, self._config, smooth=self._smooth)
            self._slow.clear()
            self._exposed = True
            self._scale_pointer(self._monitor.box.width * self._window.size[0] / surface.width / WIDTH)
        return self._monitor

    def _keep_up(self, seconds: float) -> None:
        """Rather than drop frames on a display that is too large, stop smoothing."""
        self._slow.append(seconds > _SLOW_FRAME)
        if self._smooth and sum(self._slow) > 12:
            self._monitor, self._smooth = None, False

    def _scale_pointer(self, scale: float) -> None:
        dot = max(1, round(2 * scale))
        if dot != self._pointer_dot:
            self._pointer_dot = dot
            with suppress(pygame.error):  # a display without cursors
                pygame.mouse.set_cursor((0, 0), pygame.transform.scale_by(pointer.in_color(), dot))
