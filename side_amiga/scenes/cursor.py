"""The mouse pointer, for the system to draw."""

from functools import lru_cache, partial

from pygame import SRCALPHA, Surface

from side_amiga.formats.colors import Palette
from side_amiga.imaging.color import distance
from side_amiga.intuition import pointer
from side_amiga.intuition.canvas import BLACK, WHITE, Cursor, Point

_PENS = bytes((3, 4, 5))


def arrow_in(palette: Palette) -> Cursor:
    """Our arrow, in a screen's colours or else in its own. Its two edges show on any ground."""
    return _arrow(_arrow_colors(palette) if palette else pointer.COLORS)


def clock_in(palette: Palette) -> Cursor:
    """Workbench's busy pointer, in the same colours as the arrow."""
    return _clock(_arrow_colors(palette) if palette else pointer.COLORS)


@lru_cache(1)
def in_colors(indexed: Surface, hot_spot: Point, palette: Palette) -> Cursor:
    colored = indexed.copy()
    colored.set_palette(palette)
    surface = Surface(indexed.size, SRCALPHA, 32)
    surface.blit(colored)
    return Cursor(surface, hot_spot)


@lru_cache(1)
def _arrow_colors(palette: Palette) -> Palette:
    dark, light = palette[BLACK], palette[WHITE]
    return min(set(palette) - {dark} or {dark}, key=partial(distance, pointer.RED)), dark, light


@lru_cache(1)
def _clock(colors: Palette) -> Cursor:
    clock = pointer.busy_sprite(_PENS)
    return in_colors(clock, clock.get_rect().center, colors * 2)


@lru_cache(1)
def _arrow(colors: Palette) -> Cursor:
    return in_colors(pointer.sprite(_PENS), (0, 0), colors * 2)
