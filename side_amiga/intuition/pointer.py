"""The red arrow, the clock that stands for it while Side is busy, and where a pack's own pointer points."""

from collections.abc import Sequence
from functools import cache

from pygame import Surface

from side_amiga.formats.colors import Palette
from side_amiga.intuition.canvas import NO_PEN, Point, from_art

RED, DARK, CREAM = (0xEE, 0x44, 0x44), (0, 0, 0), (0xEE, 0xEE, 0xCC)
COLORS: Palette = (RED, DARK, CREAM)

# A sprite's pixels are low resolution: square, and two of the screen's wide.
_ARROW = """
    ro.........
    #roo.......
    .#rroo.....
    .#rrrroo...
    ..#rrrrroo.
    ..#rrrrrr#.
    ...#rrro#..
    ...#rr#ro..
    ....#r.#ro.
    ....##..#ro
    .........#r
"""
_CLOCK = """
    .....#####.....
    .....#rrr#.....
    ......###...##.
    ....#######.#r#
    ..##ooo#ooo###.
    .#ooooo#ooooo#.
    .#ooooo#ooooo#.
    #oooooo#oooooo#
    #oooooo#oooooo#
    ##ooooor###oo##
    #ooooorooooooo#
    #ooooroooooooo#
    .#ooroooooooo#.
    .#ooooooooooo#.
    ..##ooo#ooo##..
    ....#######....
"""
_INKS = "r#o"


def hot_spot(shown: Sequence[bool], width: int, height: int) -> Point:
    """A pointer's top left tip; or its middle, if it is the same upside down, as a cross is."""
    if list(shown) == list(reversed(shown)) and not shown[0]:
        return width // 2, height // 2
    pixels = (divmod(at, width) for at, there in enumerate(shown) if there)
    y, x = min(pixels, key=lambda at: 2 * at[0] + at[1])
    return x, y


def sprite(pens: bytes) -> Surface:
    """The arrow in `pens`, the screen's nearest entries to COLORS. None of them may be NO_PEN."""
    return _drawn(_ARROW, pens)


def busy_sprite(pens: bytes) -> Surface:
    """The clock, in pens as for `sprite`."""
    return _drawn(_CLOCK, pens)


@cache
def _drawn(art: str, pens: bytes) -> Surface:
    assert NO_PEN not in pens
    doubled = "".join(character * 2 for character in art)
    return from_art(doubled, dict(zip(_INKS, pens, strict=True)))
