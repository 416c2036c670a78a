"""Where the picture is on the display, and the curve that the shaders and the mouse both go through."""

from typing import NamedTuple

from retro_host.fitting import Box, Size, fit
from retro_host.tube import Mode, Tube

Point = tuple[int, int]
Pair = tuple[float, float]

_FULL_CURVE = 0.07, 0.09
# With a case, as parts of the display:
_GLASS_HEIGHT, _GLASS_WIDTH = 0.885, 0.84
_RAISED = 0.018  # to leave more room for the controls below than for the rim above
_WIDEST_GLASS = 1.36  # a wider picture has dark bands, as on the real thing
_VGA_HEIGHT, _VGA_SPARE = 0.89, 0.006  # a VGA picture, and the dark glass round it
_SPARE_LINES = 2  # of dark glass round the picture, or its corners would be behind the case's

POWER_BUTTON = -0.03, -1.126, 0.078, 0.026
"""Of RGB and TV: its middle and half its size, in halves of the glass's height. x is from its right."""


def vga_room(size: Size) -> float:
    """How many of the display's rows a 4:3 picture can have in the VGA case."""
    return min(_VGA_HEIGHT * size[1], _GLASS_WIDTH * size[0] * 3 / 4)


class Layout(NamedTuple):
    """In the display's pixels, from its top left. Sizes are halves, measured from the middle."""

    middle: Pair
    raster: Pair
    """What the beam scans, borders and all, before it is curved."""
    glass: Pair
    """The opening in the case; with no case, the raster."""
    curve: Pair
    mode: Mode

    @classmethod
    def of(cls, mode: Mode, tube: Tube, size: Size) -> "Layout":
        (columns, lines), pixel = mode.screen, mode.pixel
        curve = _FULL_CURVE[0] * tube.curvature / 100, _FULL_CURVE[1] * tube.curvature / 100
        if not tube.case:
            box = fit(mode.screen, pixel, size, mode.whole)
            half = box.width / 2, box.height / 2
            return cls((box.x + half[0], box.y + half[1]), half, half, curve, mode)
        if tube.kind == "VGA":  # on whole pixels of the display, and enlarged by a whole factor if it fits
            most = vga_room(size) / lines
            scale = int(most) or most
            half, spare = (columns * scale / 2, lines * scale / 2), _VGA_SPARE * lines * scale
            centre = size[0] // 2, round(size[1] * (0.5 - _RAISED))
            return cls(centre, half, (half[0] + spare, half[1] + spare), curve, mode)
        tall = pixel[1] / pixel[0]
        spare = max(_SPARE_LINES, mode.border / 2) * tall  # the case hides half of a border
        width = columns + 2 * spare
        height = max(mode.size[1] * tall + 2 * spare, width / _WIDEST_GLASS)
        scale = min(_GLASS_WIDTH * size[0] / width, _GLASS_HEIGHT * size[1] / height) / 2
        middle = size[0] / 2, size[1] * (0.5 - _RAISED)
        return cls(
            middle, (columns * scale, lines * tall * scale), (width * scale, height * scale), curve, mode
        )

    @property
    def box(self) -> Box:
        (x, y), (across, down) = self.middle, self.raster
        return Box(round(x - across), round(y - down), round(2 * across), round(2 * down))

    def on_power_button(self, x: float, y: float) -> bool:
        across, down, width, height = (part * self.glass[1] for part in POWER_BUTTON)
        x, y = x - self.middle[0] - self.glass[0], self.middle[1] - y
        return abs(x - across) <= width and abs(y - down) <= height

    def on_frame(self, x: float, y: float) -> Pair:
        """The place in the frame that a point of the display shows. This is `bend` in common.glsl."""
        x, y = x - self.middle[0], y - self.middle[1]
        across = x * (1 + self.curve[0] * (y / self.glass[1]) ** 2) / self.raster[0]
        down = y * (1 + self.curve[1] * (x / self.glass[0]) ** 2) / self.raster[1]
        width, height = self.mode.size
        return (1 + across) * width / 2, (height + down * self.mode.screen[1]) / 2

    def pixel_at(self, x: float, y: float) -> Point | None:
        (column, line), (width, height) = self.on_frame(x, y), self.mode.size
        return (int(column), int(line)) if 0 <= column < width and 0 <= line < height else None

    def to_frame(self, x: float, y: float) -> Point:
        """The frame's pixel under a point of the display; off the picture, the nearest one."""
        # The curve means nothing far outside the picture, where it would bend a click into another row.
        x = max(self.middle[0] - self.raster[0], min(self.middle[0] + self.raster[0], x))
        y = max(self.middle[1] - self.raster[1], min(self.middle[1] + self.raster[1], y))
        (column, line), (width, height) = self.on_frame(x, y), self.mode.size
        return max(0, min(width - 1, int(column))), max(0, min(height - 1, int(line)))
