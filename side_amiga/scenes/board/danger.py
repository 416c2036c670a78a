"""The warning at the left wall, where the player is looking when the stack fills."""

from functools import lru_cache

from pygame import Rect, Surface

from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, WHITE, YELLOW, Sprite
from side_amiga.scenes.board.inks import inks_of
from side_amiga.scenes.board.match import TIMER_STEPS, Match
from side_amiga.scenes.theme import CELL_HEIGHT, CELL_WIDTH, Theme

_WIDTH = 16
_LEAST_SEEN = 8  # with the well at the screen's edge


def fuse(theme: Theme, well: Rect, match: Match, lit: bool) -> Sprite:
    """Hazard stripes up the wall, which burn down as the last square's time runs out."""
    stripes = _stripes(inks_of(theme).alarm, well.height, well.height * match.timer // TIMER_STEPS, lit)
    return Sprite(stripes, (max(well.left, _LEAST_SEEN) - _WIDTH, well.top))


def halo(theme: Theme, square: Sprite, lit: bool) -> Sprite:
    """Round the square that waits."""
    return Sprite(_halo(inks_of(theme).alarm if lit else WHITE), (square.at[0] - 8, square.at[1] - 4))


@lru_cache(4)
def _stripes(pen: int, height: int, left: int, lit: bool) -> Surface:
    pens = (pen, BLACK if pen == YELLOW else WHITE) if lit else (BLACK, pen)
    rows = (bytes(pens[(x // 2 + y) // 5 % 2] for x in range(_WIDTH)) for y in range(height))
    surface = canvas.from_indices(bytearray().join(rows), (_WIDTH, height))
    surface.fill(BLACK, (0, 0, _WIDTH, height - left))
    canvas.outline(surface, surface.get_rect(), pen)
    return surface


@lru_cache(4)
def _halo(pen: int) -> Surface:
    surface = canvas.blank(CELL_WIDTH + 16, CELL_HEIGHT + 8)
    for step, ring in enumerate((BLACK, pen, pen, BLACK)):
        canvas.outline(surface, surface.get_rect().inflate(-4 * step, -2 * step), ring)
    return surface
