"""The check box and the cycle gadget. Each shows a value that is kept elsewhere."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface

from side_amiga.intuition import canvas, look
from side_amiga.intuition.canvas import BLACK, Point
from side_amiga.intuition.events import CONFIRM, Key
from side_amiga.intuition.font import label
from side_amiga.intuition.gadgets.simple import Button, draw_box, pens

_BOX = (26, 11)
_GLYPH_COLUMN = 22

_TICK = """
    ..........###
    .........##..
    ........##...
    ###....##....
    .###..##.....
    ..#####......
    ...###.......
"""
_ROUND_ARROW = """
    .#######...
    ##.....##..
    ##...######
    ##....####.
    ##.....##..
    ##.........
    ##.....##..
    .#######...
"""


class CheckBox(Button):
    """Its text stands to the right, and can be clicked too."""

    def __init__(
        self, at: Point, text: str, read: Callable[[], bool], write: Callable[[bool], object]
    ) -> None:
        super().__init__(Rect(at, (_BOX[0] + 8 + 8 * len(text), _BOX[1])), text, lambda: write(not read()))
        self._read = read

    def draw(self, surface: Surface, focused: bool) -> None:
        ink, paper = pens(self.down or focused)
        box = Rect(self.rect.topleft, _BOX)
        draw_box(surface, box, paper, recessed=False)
        if self._read():
            surface.blit(canvas.from_art(_TICK, {"#": ink}), box.move(7, 2))
        surface.blit(label(self.text), (box.right + 8, box.top + 2))


class Cycle(Button):
    """A click shows the next of its texts; with Shift, a key shows the one before."""

    def __init__(
        self, rect: Rect, texts: Sequence[str], read: Callable[[], int], write: Callable[[int], object]
    ) -> None:
        super().__init__(rect, "", lambda: self.wheel(-1))
        self._texts = texts
        self._read = read
        self._write = write

    def draw(self, surface: Surface, focused: bool) -> None:
        ink, paper = pens(self.down or focused)
        draw_box(surface, self.rect, paper, recessed=self.down)
        arrow = canvas.from_art(_ROUND_ARROW, {"#": ink})
        surface.blit(arrow, arrow.get_rect(midleft=(self.rect.left + 6, self.rect.centery)))
        divider = Rect(self.rect.left + _GLYPH_COLUMN - 2, self.rect.top + 2, 1, self.rect.height - 4)
        surface.fill(BLACK, divider)
        surface.fill(look.current().shine, divider.move(1, 0))
        text = label(self._texts[self._read()], ink)
        surface.blit(text, text.get_rect(center=self.rect.center).move(_GLYPH_COLUMN // 2 - 1, 0))

    def key(self, key: Key) -> bool:
        if key.name in CONFIRM:
            self.wheel(1 if key.shift else -1)
        return key.name in CONFIRM

    def wheel(self, steps: int) -> None:
        self._write((self._read() - steps) % len(self._texts))
