"""The flat monitor: frames enlarged in software, onto a surface of any size."""

import time
from collections import deque

import pygame
from pygame import Rect, Surface

from retro_host import fitting, sdl
from retro_host.window import in_pixels
from side_amiga.host.video.config import DisplayConfig
from side_amiga.host.video.presenter import Presenter
from side_amiga.imaging.magnifier import Magnifier
from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import HEIGHT, SCREEN, WIDTH, Cursor, Frame, Point

_SLOW_FRAME = 0.016  # of the 0.02 that a tick lasts
_FRAMES_JUDGED = 25


class Monitor:
    """Enlarges frames onto a surface, redrawing only what has changed."""

    def __init__(self, target: Surface, config: DisplayConfig, *, smooth: bool = True) -> None:
        self.size = target.get_size()
        self.box = fitting.fit(config.screen, config.mode.pixel, self.size, config.whole)
        self._screen = Rect((0, 0), config.screen)
        self._border = config.border
        pixels = bytearray(WIDTH * config.mode.lines)
        self._picture = canvas.from_indices(pixels, config.screen).subsurface(SCREEN.move(0, self._border))
        self._magnifier = Magnifier(
            pixels, config.screen, target, self.box, lined=config.lined, smooth=smooth
        )
        self._shown: Frame | None = None
        if self.box[2:] != self.size:  # there are bars
            target.fill("black")

    def show(self, frame: Frame) -> list[Rect]:
        """Draw what differs from the last frame. Returns the parts of the target that changed."""
        shown, self._shown = self._shown, frame
        areas = canvas.changed_areas(shown.sprites, frame.sprites) if shown else [SCREEN]
        for area in areas:
            self._picture.set_clip(area)
            self._picture.fblits(frame.sprites)
        new_palette = None if shown and frame.palette == shown.palette else frame.palette
        return self._magnifier.draw([area.move(0, self._border) for area in areas], new_palette)

    def to_frame(self, x: float, y: float) -> Point:
        """The frame's pixel under a point of the target; in a bar or a border, the nearest one."""
        column = int((x - self.box.x) * WIDTH // self.box.width)
        line = int((y - self.box.y) * self._screen.height // self.box.height) - self._border
        return max(0, min(WIDTH - 1, column)), max(0, min(HEIGHT - 1, line))


class FlatPresenter(Presenter):
    def __init__(self, window: pygame.Window, config: DisplayConfig) -> None:
        super().__init__(window, config)
        self._monitor: Monitor | None = None
        self._smooth = True
        self._slow: deque[bool] = deque(maxlen=_FRAMES_JUDGED)

    @property
    def box(self) -> fitting.Box:
        return self._current_monitor().box

    def resized(self) -> None:
        self._monitor, self._smooth, self.exposed = None, True, True

    def show(self, frame: Frame, pointer: Cursor | None) -> None:
        monitor = self._current_monitor()
        started = time.perf_counter()
        areas = monitor.show(frame)
        if self.exposed or areas == [Rect(monitor.box)]:  # X copies it all faster than most of it
            self.window.flip()
        elif areas:
            sdl.show_areas(self.window, areas)
        was_exposed, self.exposed = self.exposed, False
        if areas and not was_exposed:
            self._stop_smoothing_if_slow(time.perf_counter() - started)
        self._set_cursor(pointer, monitor.box.width / monitor.size[0])

    def to_frame(self, position: tuple[float, float]) -> Point:
        monitor = self._current_monitor()
        return monitor.to_frame(*in_pixels(self.window, position, monitor.size))

    def picture(self) -> Surface:
        return self.window.get_surface().subsurface(self.box)

    def _current_monitor(self) -> Monitor:
        surface = self.window.get_surface()
        if self._monitor is None or self._monitor.size != surface.get_size():
            self._monitor = Monitor(surface, self.config, smooth=self._smooth)
            self._slow.clear()
            self.exposed = True
        return self._monitor

    def _stop_smoothing_if_slow(self, seconds: float) -> None:
        """On a display that is too large, that is better than dropping frames."""
        self._slow.append(seconds > _SLOW_FRAME)
        if self._smooth and sum(self._slow) > _FRAMES_JUDGED // 2:
            self._monitor, self._smooth, self.exposed = None, False, True
