"""The window: its size, fullscreen, and which presenter fills it."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

import pygame

from retro_host import window as host
from side_amiga.base.errors import SideError
from side_amiga.base.folders import bundled_data
from side_amiga.base.i18n import _
from side_amiga.host.video.config import DisplayConfig
from side_amiga.host.video.flat import FlatPresenter
from side_amiga.host.video.presenter import Presenter
from side_amiga.intuition.canvas import Cursor, Frame, Point

P = TypeVar("P", bound=Presenter)

_OVERHANG = 1.08  # a whole scale that is this much too large is shrunk, and not given up for the next
_MARGIN = 8


def open_display() -> None:
    try:
        host.open_display("side", {"SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1"})
    except pygame.error as error:
        advice = _("there is no display to open a window on; `side preview` draws without one")
        raise SideError(f"{advice} ({error})") from error
    with suppress(pygame.error, OSError):
        host.set_icon(pygame.image.load(bundled_data() / "gfx" / "icon.png"))


def first_size(config: DisplayConfig, room: Point) -> Point:
    """Without SCALE: the largest whole scale, or all the room where that would be only 1."""
    scale = config.largest_scale((room[0], int(room[1] * (1 if config.whole else _OVERHANG))))
    size = config.size_at(scale)
    if size[0] <= room[0] and size[1] <= room[1] and (scale > 1 or config.whole):
        return size
    return pygame.Rect((0, 0), size).fit(0, 0, *room).size


class Window:
    """It opens when it is first used, flat unless `reopen` came before that."""

    def __init__(self, config: DisplayConfig, scale: int | None, fullscreen: bool) -> None:
        self._config, self._scale = config, scale
        self._wanted = self._wanted_size()
        self._system = host.SystemWindow("Side", self._wanted, fullscreen=fullscreen)
        self._presenter: Presenter | None = None

    @property
    def presenter(self) -> Presenter:
        if self._presenter is None:
            try:
                self._presenter = FlatPresenter(self._system.open(), self._config)
            except pygame.error as error:
                raise SideError(
                    _("the window could not be opened ({reason})").format(reason=error)
                ) from error
        return self._presenter

    def reopen(self, make: Callable[[host.SystemWindow, DisplayConfig], P]) -> P:
        """For a presenter that opens the window in its own way."""
        self.close()
        self._presenter = made = make(self._system, self._config)
        return made

    def configure(self, config: DisplayConfig, scale: int | None, fullscreen: bool) -> None:
        if (config, scale, fullscreen) == (self._config, self._scale, self._system.asked_fullscreen):
            return
        self._config, self._scale = config, scale
        if self._wanted_size() != self._wanted:
            self._wanted = self._wanted_size()
            self._system.resize(self._wanted)
        if fullscreen != self._system.asked_fullscreen:
            self._system.set_fullscreen(fullscreen)
        if self._presenter:
            self._presenter.config = config
            self._presenter.resized()

    @property
    def fullscreen(self) -> bool:
        return self._system.fullscreen

    @property
    def switched_by_desktop(self) -> bool:
        return self.fullscreen != self._system.asked_fullscreen

    def undo_desktops_switch(self) -> bool:
        """For F11. If it was the desktop that last switched fullscreen, switch back, and say so."""
        if switched := self.switched_by_desktop:
            self._system.set_fullscreen(self._system.asked_fullscreen)
        return switched

    def resized(self) -> None:
        self._system.observe()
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
        self._presenter = None
        self._system.close()

    def _wanted_size(self) -> Point:
        if self._scale:
            return self._config.size_at(self._scale)
        return first_size(self._config, host.free_area().inflate(-_MARGIN, -_MARGIN).size)
