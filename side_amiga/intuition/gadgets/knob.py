"""A rotary knob."""

import math
from collections.abc import Callable

from pygame import Rect, Surface, draw

from side_amiga.intuition import canvas, look
from side_amiga.intuition.canvas import BLACK, WHITE, Point
from side_amiga.intuition.events import ARROWS, Key
from side_amiga.intuition.font import label
from side_amiga.intuition.gadgets.simple import Gadget, pens

KNOB_HEIGHT = 45


class Knob(Gadget):
    """A dial from 0 to 100 that points at the mouse, with its name above and its number below."""

    _STEP = 5
    _SWEEP = math.radians(270)

    def __init__(self, rect: Rect, name: str, read: Callable[[], int], write: Callable[[int], None]) -> None:
        super().__init__(rect)
        self.name, self._read, self._write = name, read, write
        self.middle = rect.centerx, rect.top + 24

    def draw(self, surface: Surface, focused: bool) -> None:
        ink, paper = pens(focused)
        surface.fill(paper, (self.rect.topleft, (self.rect.width, 10)))
        surface.blit(*canvas.centred(label(self.name, ink), self.rect.centerx, self.rect.top + 1))
        for mark in range(0, 101, 10):
            surface.fill(BLACK, (self._towards(mark, 25), (2, 1)))
        dial = Rect(0, 0, 38, 19)
        dial.center = self.middle
        draw.ellipse(surface, BLACK, dial.move(2, 1))
        draw.ellipse(surface, BLACK, dial)
        draw.ellipse(surface, look.current().shine, dial.inflate(-4, -2))
        draw.ellipse(surface, look.current().fill, dial.inflate(-6, -3).move(1, 1))
        for radius in range(4, 17):
            surface.fill(WHITE, (self._towards(self._read(), radius), (2, 1)))
        surface.blit(*canvas.centred(label(str(self._read())), self.rect.centerx, self.rect.bottom - 8))

    def press(self, at: Point) -> None:
        self._point_at(at, leap=100)

    def drag(self, at: Point) -> None:
        self._point_at(at, leap=80)  # not from one stop to the other, across the bottom

    def key(self, key: Key) -> bool:
        if key.name in ("up", "down"):
            self.wheel(-ARROWS[key.name][1])
        return key.name in ("up", "down")

    def wheel(self, steps: int) -> None:
        self._turn_to(self._read() + steps * self._STEP)

    def _towards(self, value: int, radius: int) -> Point:
        angle = (value / 100 - 0.5) * self._SWEEP
        x, y = self.middle
        return x - 1 + round(radius * math.sin(angle)), y - round(radius * math.cos(angle) / 2)

    def _point_at(self, at: Point, leap: int) -> None:
        across, up = at[0] - self.middle[0], 2 * (self.middle[1] - at[1])
        value = 50 + 100 * math.atan2(across, up) / self._SWEEP
        if math.hypot(across, up) > 5 and abs(max(0, min(100, value)) - self._read()) <= leap:
            self._turn_to(round(value / self._STEP) * self._STEP)

    def _turn_to(self, value: int) -> None:
        if (value := max(0, min(100, value))) != self._read():
            self._write(value)
