"""Where things lie on a sheet, by the manual's recipe."""

from collections.abc import Iterable
from typing import NamedTuple

WIDTH = 640
HEIGHT = 256
PIXEL = (1, 2)
"""A screen pixel's width and height."""


class Area(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    @property
    def box(self) -> tuple[int, int, int, int]:
        """Left, top, right and bottom, as Pillow wants them."""
        return self.x, self.y, self.x + self.width, self.y + self.height

    def cells(self, count: int) -> tuple["Area", ...]:
        width = self.width // count
        return tuple(self._replace(x=self.x + number * width, width=width) for number in range(count))

    def cut(self, pixels: bytes | bytearray, stride: int = WIDTH) -> bytes:
        """This area of a picture that is `stride` bytes wide."""
        return b"".join(pixels[start : start + self.width] for start in self._starts(stride))

    def paste(self, piece: bytes, pixels: bytearray, stride: int = WIDTH) -> None:
        for row, start in enumerate(self._starts(stride)):
            pixels[start : start + self.width] = piece[row * self.width : (row + 1) * self.width]

    def _starts(self, stride: int) -> Iterable[int]:
        return range(self.y * stride + self.x, (self.y + self.height) * stride, stride)


SHEET = Area(0, 0, WIDTH, HEIGHT)
BACKGROUND = Area(0, 0, WIDTH, 240)
BLOCK_STRIP = Area(32, 240, 6 * 32, 16)
FRAME_STRIP = Area(256, 240, 8 * 32, 16)
SWATCHES = Area(0, 240, 32, 16)
BLOCKS = BLOCK_STRIP.cells(6)
FRAMES = FRAME_STRIP.cells(8)
CELL = BLOCKS[0].size
ART = (BACKGROUND, BLOCK_STRIP, FRAME_STRIP)
"""All that the game shows. The rest of a sheet is the artist's to scribble on."""

# Where the game plays on the background, unless a pack says otherwise.
WELL = Area(256, 56, 128, 128)
STACK = Area(480, 88, 32, 96)
PANEL = Area(32, 56, 160, 128)


def panes(well: tuple[int, int], stack: tuple[int, int], panel: tuple[int, int]) -> tuple[Area, ...]:
    """The areas of the well, the stack and the panel, from their top left corners."""
    return Area(*well, *WELL.size), Area(*stack, *STACK.size), Area(*panel, *PANEL.size)


def holds_sheet(width: int, height: int) -> bool:
    return width >= WIDTH and height >= HEIGHT
