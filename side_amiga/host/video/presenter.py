"""What the flat monitor and the tube have in common: each fills a window, and maps the mouse."""

from contextlib import suppress

import pygame

from retro_host.fitting import Box
from side_amiga.host.video.config import DisplayConfig
from side_amiga.intuition.canvas import WIDTH, Cursor, Frame, Point


class Presenter:
    def __init__(self, window: pygame.Window, config: DisplayConfig) -> None:
        self.window = window
        self.config = config
        self.exposed = True
        self._cursor: tuple[Cursor, int] | None = None

    @property
    def stale(self) -> bool:
        """Whether it needs drawing even though the frame is the same."""
        return self.exposed

    @property
    def box(self) -> Box:
        """Where the screen is, in the window's pixels."""
        raise NotImplementedError

    def resized(self) -> None:
        raise NotImplementedError

    def show(self, frame: Frame, pointer: Cursor | None) -> None:
        raise NotImplementedError

    def to_frame(self, position: tuple[float, float]) -> Point:
        raise NotImplementedError

    def on_power_button(self, position: tuple[float, float]) -> bool:
        return False

    def picture(self) -> pygame.Surface:
        """What is seen."""
        raise NotImplementedError

    def _set_cursor(self, pointer: Cursor | None, part: float) -> None:
        """Make the system's cursor look like `pointer` on a screen that is `part` of the window's width."""
        # A dot is two of the frame's pixels across, and one down.
        dot = max(1, round(2 * part * self.window.size[0] / WIDTH))
        if pointer and (pointer, dot) != self._cursor:
            self._cursor = pointer, dot
            surface, (x, y) = pointer
            enlarged = pygame.transform.scale(surface, (-(-surface.width * dot // 2), surface.height * dot))
            with suppress(pygame.error):  # a display without cursors
                pygame.mouse.set_cursor((x * dot // 2, y * dot), enlarged)
