"""What the settings ask of the display."""

from typing import NamedTuple

from side_amiga.imaging import scaling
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
    def screen(self) -> scaling.Size:
        return WIDTH, self.mode.lines

    @property
    def border(self) -> int:
        """The lines of pen 0 above the picture, and below it."""
        return (self.mode.lines - HEIGHT) // 2

    def size_at(self, scale: int) -> scaling.Size:
        return scaling.natural_size(self.screen, self.mode.pixel, scale, self.whole)

    def largest_scale(self, room: scaling.Size) -> int:
        return max(1, scaling.largest_scale(self.screen, self.mode.pixel, room, self.whole))


class TubeConfig(NamedTuple):
    """The knobs go from 0 to 100."""

    television: bool
    case: bool
    curvature: int
    mask: int
    glow: int
    brightness: int
    contrast: int

    @classmethod
    def of(cls, settings: Settings) -> "TubeConfig":
        knobs = settings.curvature, settings.mask, settings.glow, settings.brightness, settings.contrast
        return cls(settings.monitor == "TV", settings.case, *knobs)
