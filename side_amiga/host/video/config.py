"""What the settings ask of the display."""

from typing import NamedTuple

from retro_host import fitting
from side_amiga.intuition.canvas import HEIGHT, WIDTH
from side_amiga.settings import Settings
from side_amiga.tooltypes.modes import ScreenMode


class DisplayConfig(NamedTuple):
    mode: ScreenMode
    whole: bool
    lined: bool

    @classmethod
    def of(cls, settings: Settings) -> "DisplayConfig":
        mode = settings.screen_mode if settings.border else settings.screen_mode._replace(lines=HEIGHT)
        return cls(mode, settings.fit == "INTEGER", settings.scanlines and mode.scanlines)

    @property
    def screen(self) -> fitting.Size:
        return WIDTH, self.mode.lines

    @property
    def border(self) -> int:
        """The lines of pen 0 above the picture, and below it."""
        return (self.mode.lines - HEIGHT) // 2

    def size_at(self, scale: int) -> fitting.Size:
        return fitting.natural_size(self.screen, self.mode.pixel, scale, self.whole)

    def largest_scale(self, room: fitting.Size) -> int:
        return max(1, fitting.largest_scale(self.screen, self.mode.pixel, room, self.whole))
