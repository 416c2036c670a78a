"""Small pictures, and text with squares in it."""

import re
from functools import cache, lru_cache

import pygame
from pygame import Surface

from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, WHITE, YELLOW
from side_amiga.intuition.font import label, wrap
from side_amiga.scenes.theme import CELL_HEIGHT, CELL_WIDTH, Theme

LINE = 9
_FIRST_SQUARE = 0xE000  # private characters stand for squares while the text is wrapped

_PLAY = "###....... #####..... #######... ########## #######... #####..... ###......."
_BAR = "### " * 7
_MARK = "#### #### #### #### .##. .... .##."
_GAP = ".. " * 7
_STAR = """
    .......##.......
    ......####......
    ################
    ..############..
    ....########....
    ...####..####...
    ..###......###..
"""
_TICK = """
    ............####
    ..........####..
    ........####....
    ####..####......
    ..######........
    ....##..........
"""
_KEY = """
    ..#####...........
    .##...############
    .##...##....##.##.
    ..#####.....##.##.
"""


def _beside(*arts: str) -> str:
    return " ".join("".join(rows) for rows in zip(*map(str.split, arts), strict=True))


def _mirrored(art: str) -> str:
    return " ".join(row[::-1] for row in art.split())


_ICONS = {
    "play": _PLAY,
    "pause": _beside(_BAR, _GAP, _GAP, _BAR),
    "step on": _beside(_PLAY, _GAP, _BAR),
    "step back": _mirrored(_beside(_PLAY, _GAP, _BAR)),
    "next mark": _beside(_PLAY, _PLAY, _GAP, _MARK),
    "last mark": _mirrored(_beside(_PLAY, _PLAY, _GAP, _MARK)),
    "star": _STAR,
    "tick": _TICK,
    "key": _KEY,
}


@cache
def icon(name: str, pen: int) -> Surface:
    return canvas.from_art(_ICONS[name], {"#": pen})


@cache
def rimmed_icon(name: str, pen: int = YELLOW) -> Surface:
    """One that reads on any background."""
    dark = icon(name, BLACK)
    surface = canvas.blank(dark.width + 4, dark.height + 2)
    surface.fblits([(dark, (x, y)) for x in range(5) for y in range(3)])
    surface.blit(icon(name, pen), (2, 1))
    return surface


@lru_cache(6)
def small_square(theme: Theme, color: int) -> Surface:
    return pygame.transform.scale(theme.block(color), (CELL_WIDTH // 2, CELL_HEIGHT // 2))


@lru_cache(4)
def paragraph(theme: Theme, text: str, width: int, lines: int) -> Surface:
    """White on black. {1} to {6} stand for squares, since a pack's colours have no names."""
    text = re.sub(r"\{([1-6])\}", lambda found: chr(_FIRST_SQUARE + int(found[1])) + "\xa0", text)
    surface = canvas.blank(width, lines * LINE, BLACK)
    for number, line in enumerate(wrap(text, width // 8, lines)):
        surface.blit(label(re.sub("[\ue001-\ue006]", " ", line), WHITE), (0, number * LINE))
        for found in re.finditer("[\ue001-\ue006]", line):
            surface.blit(
                small_square(theme, ord(found[0]) - _FIRST_SQUARE), (8 * found.start(), number * LINE)
            )
    return surface
