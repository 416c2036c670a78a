"""The window: its size, fullscreen, and which presenter fills it."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

import pygame

from side_amiga.base.errors import SideError
from side_amiga.base.folders import bundled_data
from side_amiga.base.i18n import _
from side_amiga.host import sdl
from side_amiga.host.video.config import DisplayConfig
from side_amiga.host.video.flat import FlatPresenter
from side_amiga.host.video.presenter import Presenter
from side_amiga.intuition.canvas import Frame, Point
from side_amiga.scenes.cursor import Cursor

P = TypeVar("P", bound=Presenter)

TITLE = "Side"
_DECORATIONS = 48  # the height to leave for a title bar
_SWITCHING = 1.0  # seconds that a desktop may take to go into fullscreen, or out of it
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
    """It opens when it is first used, flat unless `reopen` came before that."""

    def __init__(self, config: DisplayConfig, scale: int | None, fullscreen: bool) -> None:
        self._config = config
        self._scale = scale
        self._fullscreen = fullscreen
        self._switched_at = time.monotonic()
        self._wanted = self._size = self._wanted_size()
        self._place: Point | int = pygame.WINDOWPOS_UNDEFINED
        self._icon: pygame.Surface | None = None
        self._presenter: Presenter | None = None

    @property
    def presenter(self) -> Presenter:
        if self._presenter is None:
            try:
                self._presenter = FlatPresenter(self._open(opengl=False), self._config)
            except pygame.error as error:
                raise SideError(
                    _("the window could not be opened ({reason})").format(reason=error)
                ) from error
        return self._presenter

    def reopen(self, make: Callable[[Callable[[], pygame.Window], DisplayConfig], P]) -> P:
        """For OpenGL. SDL dies if one window is drawn on both with that and without, so it is a new one."""
        self.close()
        self._presenter = made = make(partial(self._open, opengl=True), self._config)
        return made

    def decorate(self) -> None:
        with suppress(pygame.error, OSError):
            self._icon = pygame.image.load(bundled_data() / "gfx" / "icon.png")
            self.presenter.window.set_icon(self._icon)

    def configure(self, config: DisplayConfig, scale: int | None, fullscreen: bool) -> None:
        if (config, scale, fullscreen) == (self._config, self._scale, self._fullscreen):
            return
        presenter = self._presenter
        if presenter and fullscreen != self._fullscreen:
            self._note_place(presenter.window)
            self._switch(fullscreen)
        self._config, self._scale, self._fullscreen = config, scale, fullscreen
        if resize := not fullscreen and self._wanted_size() != self._wanted:
            self._wanted = self._size = self._wanted_size()
        if presenter:
            if resize:
                presenter.window.size = self._size
            presenter.config = config
            presenter.resized()

    def undo_desktops_switch(self) -> bool:
        """For F11. If it was the desktop that last switched fullscreen, switch back, and say so."""
        window = self.presenter.window
        if is_unseen() or time.monotonic() < self._switched_at + _SWITCHING:
            return False
        # Under X11 SDL is not told, so only the size shows it.
        display, flagged = sdl.display_area(window), sdl.is_fullscreen(window)
        covers = window.size == display.size != self._wanted or (flagged and window.size[0] >= display.width)
        if covers == self._fullscreen:
            return False
        self._switch(covers)  # SDL would ignore a switch to what it believes already
        self._switch(self._fullscreen)
        if covers:  # SDL has taken the display's corner for the window's own place
            window.position = pygame.WINDOWPOS_CENTERED
        return True

    def resized(self) -> None:
        self.presenter.resized()

    def exposed(self) -> None:
        self.presenter.exposed = True

    def show(self, frame: Frame, pointer: Cursor | None = None) -> None:
        self.presenter.show(frame, pointer)

    def to_frame(self, position: tuple[float, float]) -> Point:
        return self.presenter.to_frame(position)

    def picture(self) -> pygame.Surface:
        return self.presenter.picture()

    def close(self) -> None:
        """If it is used again, it opens again in the same place."""
        presenter, self._presenter = self._presenter, None
        if presenter:
            self._note_place(presenter.window)
            presenter.close()

    def _open(self, *, opengl: bool) -> pygame.Window:
        window = pygame.Window(
            TITLE,
            self._size,
            self._place,
            resizable=True,
            allow_high_dpi=True,
            fullscreen_desktop=self._fullscreen,
            opengl=opengl,
        )
        window.minimum_size = (160, 60)
        if not opengl:
            window.get_surface()  # for which SDL may make the window again
        if self._place != pygame.WINDOWPOS_UNDEFINED and not self._fullscreen:
            window.position = self._place  # or X11 would move it down by a title bar each time
        if self._icon:
            window.set_icon(self._icon)
        self._switched_at = time.monotonic()
        return window

    def _switch(self, fullscreen: bool) -> None:
        self._switched_at = time.monotonic()
        if fullscreen:
            self.presenter.window.set_fullscreen(desktop=True)  # on the display that the window is on
        else:
            self.presenter.window.set_windowed()

    def _note_place(self, window: pygame.Window) -> None:
        if not self._fullscreen and time.monotonic() > self._switched_at + _SWITCHING:
            self._size = window.size
            self._place = window.position

    def _wanted_size(self) -> Point:
        """Without SCALE, the largest whole scale for the display, shrunk to clear its task bars."""
        if self._scale:
            return self._config.size_at(self._scale)
        display, usable = sdl.display_area(None), sdl.display_area(None, usable=True)
        size = self._config.size_at(
            self._config.largest_scale((display.width, display.height - _DECORATIONS))
        )
        room = pygame.Rect(0, 0, min(size[0], usable.width), min(size[1], usable.height - _DECORATIONS))
        return size if room.size == size else pygame.Rect((0, 0), size).fit(room).size
