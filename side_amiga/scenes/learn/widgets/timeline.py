"""A game from end to end: a bar for each wave, a mark where a larger one was missed, and a knob."""

from functools import cache

from pygame import Rect, Surface

from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, BLUE, WHITE, YELLOW, Sprite
from side_amiga.rules.demo.pattern import RECORD
from side_amiga.rules.learn.review import Review

HEIGHT = 11
_INSET = 4


class Timeline:
    """It draws only what the review has added since the last look, however long the game."""

    def __init__(self, review: Review, width: int) -> None:
        self._review = review
        self._pushes = max(1, len(review.replay.moves))
        self._travel = width - 2 * _INSET
        self._surface = canvas.blank(width, HEIGHT, BLACK)
        self._surface.fill(BLUE, (0, HEIGHT - 2, width, 2))
        self._drawn = 0, 0

    def push_at(self, x: int) -> int:
        return max(0, min(self._pushes, round((x - _INSET) * self._pushes / self._travel)))

    def sprites(self, area: Rect, push: int, focused: bool) -> list[Sprite]:
        self._catch_up()
        return [
            Sprite(self._surface, area.topleft),
            Sprite(_knob(focused), (area.left + self._x(push) - 4, area.top)),
        ]

    def _x(self, push: int) -> int:
        return _INSET + push * self._travel // self._pushes

    def _catch_up(self) -> None:
        waves, missed = self._review.waves, self._review.missed
        if self._drawn == (len(waves), len(missed)):
            return
        surface = self._surface = self._surface.copy()
        for push in range(self._drawn[0], len(waves)):
            if waves[push]:
                height = 1 + min(waves[push], RECORD) * (HEIGHT - 3) // RECORD
                surface.fill(YELLOW, (self._x(push) - 2, HEIGHT - 2 - height, 4, height))
        for push in missed[self._drawn[1] :]:
            surface.fill(WHITE, (self._x(push) - 1, 0, 2, 4))
            surface.fill(WHITE, (self._x(push) - 1, 5, 2, 1))
        self._drawn = len(waves), len(missed)


@cache
def _knob(focused: bool) -> Surface:
    """A hollow one, so that the mark under it still shows."""
    surface = canvas.blank(8, HEIGHT)
    pen = WHITE if focused else BLUE
    surface.fill(pen, (0, HEIGHT - 3, 8, 3))
    for x in (0, 7) if focused else ():
        surface.fill(pen, (x, 2, 1, HEIGHT))  # clear of the words above
    return surface
