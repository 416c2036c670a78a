"""Side's frames on the picture tube."""

from typing import TYPE_CHECKING

import pygame

from retro_host.fitting import Box
from retro_host.tube import Mode, Picture, Tube
from retro_host.window import SystemWindow
from side_amiga.formats.colors import palette_bytes
from side_amiga.host.video.config import DisplayConfig
from side_amiga.host.video.presenter import Presenter
from side_amiga.intuition.canvas import HEIGHT, WIDTH, Cursor, Frame, Point, Sprite, flatten
from side_amiga.settings import Settings

if TYPE_CHECKING:
    from retro_host.tube.screen import TubeScreen


def signal_of(config: DisplayConfig) -> Mode:
    mode = config.mode
    return Mode((WIDTH, HEIGHT), config.border, mode.pixel, config.lined, mode.multisync, config.whole)


def tube_of(settings: Settings) -> Tube:
    knobs = settings.curvature, settings.mask, settings.glow, settings.brightness, settings.contrast
    return Tube("TV" if settings.monitor == "TV" else "RGB", settings.case, *knobs)


class TubePresenter(Presenter):
    """Any of its methods may raise TubeError."""

    def __init__(
        self, window: SystemWindow, config: DisplayConfig, make: "type[TubeScreen]", tube: Tube
    ) -> None:
        self.screen = make(window, signal_of(config), tube)
        super().__init__(window.native, config)
        self._sprites: list[Sprite] | None = None
        self._pixels = b""

    @property
    def stale(self) -> bool:
        return self.exposed or self.screen.mouse_has_moved

    @property
    def box(self) -> Box:
        return self.screen.layout.box

    def resized(self) -> None:
        self.screen.mode, self.exposed = signal_of(self.config), True

    def show(self, frame: Frame, pointer: Cursor | None) -> None:
        if frame.sprites != self._sprites:  # a fade or colour cycling changes only the palette
            self._sprites, self._pixels = list(frame.sprites), flatten(frame)
        self._set_cursor(pointer, self.box.width / self.screen.size[0])
        if self.screen.show(
            Picture(self._pixels, palette_bytes(frame.palette)), pointer, afresh=self.exposed
        ):
            self.exposed = False

    def to_frame(self, position: tuple[float, float]) -> Point:
        return self.screen.to_frame(position)

    def on_power_button(self, position: tuple[float, float]) -> bool:
        return self.screen.on_power_button(position)

    def picture(self) -> pygame.Surface:
        return self.screen.picture()
