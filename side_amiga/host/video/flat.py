"""Shows frames on a surface of any size, as a monitor in some screen mode would."""

from typing import NamedTuple

from pygame import Rect, Surface

from side_amiga.imaging import scaling
from side_amiga.imaging.magnifier import Magnifier
from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import HEIGHT, SCREEN, WIDTH, Frame, Point
from side_amiga.settings import Settings
from side_amiga.tooltypes.modes import ScreenMode


class DisplayConfig(NamedTuple):
    mode: ScreenMode
    whole: bool
    lined: bool

    @classmethod
    def of(cls, settings: Settings) -> "DisplayConfig":
        mode = settings.screen_mode
        return cls(mode, settings.fit == "INTEGER", settings.scanlines and mode.scanlines)

    @property
    def screen(self) -> scaling.Size:
        return WIDTH, self.mode.lines

    def size_at(self, scale: int) -> scaling.Size:
        return scaling.natural_size(self.screen, self.mode.pixel, scale, self.whole)

    def largest_scale(self, room: scaling.Size) -> int:
        return max(1, scaling.largest_scale(self.screen, self.mode.pixel, room, self.whole))


class Monitor:
    def __init__(self, target: Surface, config: DisplayConfig, *, smooth: bool = True) -> None:
        self.size = target.get_size()
        self.box = scaling.fit(config.screen, config.mode.pixel, self.size, config.whole)
        self._screen = Rect((0, 0), config.screen)
        self._border = (config.mode.lines - HEIGHT) // 2
        pixels = bytearray(WIDTH * config.mode.lines)
        self._picture = canvas.from_indices(pixels, config.screen).subsurface(SCREEN.move(0, self._border))
        self._magnifier = Magnifier(
            pixels, config.screen, target, self.box, lined=config.lined, smooth=smooth
        )
        self._shown: Frame | None = None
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
