"""Workbench 3's grey and blue, in the nearest colours that the screen has."""

from functools import lru_cache
from math import dist
from typing import NamedTuple

from side_amiga.formats.colors import RGB, Palette
from side_amiga.imaging.color import distance, lab
from side_amiga.intuition.canvas import BLACK, LIT_WHITE, NO_PEN, WHITE

GREY: RGB = (0xAA, 0xAA, 0xAA)
BLUE: RGB = (0x66, 0x88, 0xBB)

# Least differences, in CIELAB.
_TEXT_ON_PAPER = 50
_TEXT_ON_FILL = 42
_FILL_ON_PAPER = 20
_SHINE_ON_PAPER = 8


class Pens(NamedTuple):
    """The entries that a requester is drawn in. Its text and shadows are always BLACK."""

    paper: int
    fill: int
    """The drag bar, and whatever is selected."""
    fill_text: int
    shine: int
    """BLACK where nothing is lighter than the paper, which leaves plain outlines."""


PLAIN = Pens(WHITE, LIT_WHITE, BLACK, BLACK)
"""The pens that are used until a palette is known."""


@lru_cache(8)
def pens_for(palette: Palette, moving: frozenset[int] = frozenset()) -> Pens:
    def above(entry: int, other: int) -> float:
        return lab(palette[entry])[0] - lab(palette[other])[0]

    def nearest(wanted: RGB, entries: list[int], fallback: int) -> int:
        return min(entries, key=lambda entry: _unlikeness(palette[entry], wanted), default=fallback)

    still = [entry for entry in range(len(palette)) if entry != NO_PEN and entry not in moving]
    paper = nearest(GREY, [entry for entry in still if above(entry, BLACK) >= _TEXT_ON_PAPER], WHITE)
    apart = [entry for entry in still if distance(palette[entry], palette[paper]) >= _FILL_ON_PAPER]
    readable = [e for e in apart if max(above(e, BLACK), above(WHITE, e)) >= _TEXT_ON_FILL]
    fill = nearest(BLUE, readable, BLACK)
    fill_text = BLACK if above(fill, BLACK) >= _TEXT_ON_FILL else WHITE
    return Pens(paper, fill, fill_text, WHITE if above(WHITE, paper) >= _SHINE_ON_PAPER else BLACK)


def _unlikeness(color: RGB, wanted: RGB) -> float:
    """A grey that is too light still passes for Workbench's, and a pink one does not."""
    (light, *tint), (wanted_light, *wanted_tint) = lab(color), lab(wanted)
    return dist((0.6 * light, *tint), (0.6 * wanted_light, *wanted_tint))
