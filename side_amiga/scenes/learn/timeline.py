"""A game from end to end: a bar for each wave, a mark where a larger one was missed, and a cursor."""

from functools import cache
from math import sqrt

from pygame import Rect, Surface

from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, BLUE, WHITE, YELLOW, Sprite
from side_amiga.intuition.font import label, outlined, system
from side_amiga.rules.demo.pattern import RECORD
from side_amiga.rules.learn.review import Review
from side_amiga.rules.well import LINE

HEIGHT = 24
_INSET = 12
_AXIS = HEIGHT - 4


class Timeline:
    """It draws only what the review has added since the last look, however long the game."""

    def __init__(self, review: Review, width: int) -> None:
        self._review = review
        self._pushes = max(1, len(review.replay.moves))
        self._travel = width - 2 * _INSET
        self._surface = canvas.inked(width, HEIGHT, BLACK)
        self._surface.fill(BLUE, (_INSET, _AXIS, self._travel, 2))
        self._drawn = 0, 0

    def push_at(self, x: int) -> int:
        return max(0, min(self._pushes, round((x - _INSET) * self._pushes / self._travel)))

    def sprites(self, area: Rect, push: int, focused: bool) -> list[Sprite]:
        self._catch_up()
        cursor = canvas.centred(_cursor(WHITE if focused else BLUE), area.left + self._x(push), area.top)
        return [Sprite(self._surface, area.topleft), cursor]

    def _x(self, push: int) -> int:
        return _INSET + push * self._travel // self._pushes

    def _catch_up(self) -> None:
        waves, missed = self._review.waves, self._review.missed
        if self._drawn == (len(waves), len(missed)):
            return
        surface = self._surface = self._surface.copy()
        for push in range(self._drawn[0], len(waves)):
            if waves[push]:
                height = round((_AXIS - 1) * sqrt(min(1, waves[push] / RECORD)))  # so that a 4 shows too
                bar = surface.fill(YELLOW, (self._x(push) - 3, _AXIS - height, 6, height))
                if waves[push] >= 2 * LINE:
                    size = outlined(str(waves[push]), YELLOW, system())
                    spot = size.get_rect(topleft=(bar.right + 1, 1))  # above the bars of small waves
                    if spot.right > self._travel:  # a game often ends on a mark, which would hide it
                        spot.bottomright = bar.left - 2, _AXIS
                    surface.blit(size, spot)
        for push in missed[self._drawn[1] :]:
            flag = surface.fill(WHITE, (self._x(push) - 6, 1, 12, 10))
            surface.blit(label("!"), flag.move(2, 1))
        self._drawn = len(waves), len(missed)


@cache
def _cursor(pen: int) -> Surface:
    """A thin line, so that the mark under it still shows, on a knob."""
    surface = canvas.blank(16, HEIGHT)
    surface.fill(pen, (7, 11, 2, HEIGHT))
    canvas.outline(surface, surface.fill(pen, (0, _AXIS - 1, 16, 5)), BLACK)
    return surface
