"""Gadgets that show an amount: the slider, the rotary knob and the gauge."""

import math
from collections.abc import Callable

from pygame import Rect, Surface, draw

from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, WHITE, Point
from side_amiga.intuition.events import ARROWS, Key
from side_amiga.intuition.font import label
from side_amiga.intuition.gadgets.base import LETTER, Gadget


class Slider(Gadget):
    """A proportional gadget for a whole number. It shows the number too, if given room for `figures`."""

    _KNOB = 14

    def __init__(
        self, span: range, read: Callable[[], int], write: Callable[[int], object], *, figures: int = 0
    ) -> None:
        super().__init__((60 + LETTER * figures, 0), wide=True)
        self.span = span
        self._read, self._write, self._figures = read, write, figures

    @property
    def track(self) -> Rect:
        taken = self._figures and LETTER * self._figures + 2
        return Rect(self.rect.topleft, (self.rect.width - taken, self.rect.height))

    def height(self, width: int) -> int:
        return self.skin.button_height - 3

    def draw(self, surface: Surface, focused: bool) -> None:
        inside = self.skin.track(surface, self.track)
        part = (self._within(self._read()) - self.span[0]) / max(1, len(self.span) - 1)
        knob = Rect(inside.left + round(part * self._travel), inside.top, self._KNOB, inside.height)
        self.skin.box(surface, knob, lit=focused)
        if self._figures:
            number = label(str(self._read()), self.skin.pens()[0])
            surface.blit(number, (self.rect.right - number.width, self.rect.centery - 3))

    def press(self, at: Point) -> None:
        self.drag(at)

    def drag(self, at: Point) -> None:
        part = (at[0] - self.rect.left - 4 - self._KNOB // 2) / self._travel
        self._write(self._within(self.span[0] + round(part * (len(self.span) - 1))))

    def key(self, key: Key) -> bool:
        if key.name in ("left", "right"):
            self.wheel(ARROWS[key.name][0] * (16 if key.shift else 1))
        return key.name in ("left", "right")

    def wheel(self, steps: int) -> None:
        self._write(self._within(self._read() + steps))

    @property
    def _travel(self) -> int:
        return self.track.width - 8 - self._KNOB

    def _within(self, value: int) -> int:
        return max(self.span[0], min(self.span[-1], value))


class Knob(Gadget):
    """A dial from 0 to 100 that points at the mouse, with its name above and its number below."""

    _STEP = 5
    _SWEEP = math.radians(270)

    def __init__(self, name: str, read: Callable[[], int], write: Callable[[int], object]) -> None:
        super().__init__((max(56, LETTER * len(name)), 45), wide=True)
        self.name, self._read, self._write = name, read, write

    @property
    def middle(self) -> Point:
        return self.rect.centerx, self.rect.top + 24

    def draw(self, surface: Surface, focused: bool) -> None:
        ink, paper = self.skin.pens(focused)
        surface.fill(paper, (self.rect.topleft, (self.rect.width, 10)))
        surface.blit(*canvas.centred(label(self.name, ink), self.rect.centerx, self.rect.top + 1))
        for mark in range(0, 101, 10):
            surface.fill(BLACK, (self._towards(mark, 25), (2, 1)))
        dial = Rect(0, 0, 38, 19)
        dial.center = self.middle
        draw.ellipse(surface, BLACK, dial.move(2, 1))
        draw.ellipse(surface, BLACK, dial)
        draw.ellipse(surface, self.skin.screen.shine, dial.inflate(-4, -2))
        draw.ellipse(surface, self.skin.screen.fill, dial.inflate(-6, -3).move(1, 1))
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


class Gauge(Gadget):
    """How far a job has got, from 0 to 1."""

    focusable = False

    def __init__(self, read: Callable[[], float]) -> None:
        super().__init__((240, 14), wide=True)
        self._read = read

    def draw(self, surface: Surface, focused: bool) -> None:
        self.skin.box(surface, self.rect, recessed=True)
        bar = self.rect.inflate(-8, -4)
        bar.width = round(bar.width * max(0.0, min(1.0, self._read())))
        surface.fill(self.skin.pens(lit=True)[1], bar)
