"""Small pictures, and text with squares in it."""

import re
from functools import cache, lru_cache

import pygame
from pygame import Surface

from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, WHITE, YELLOW
from side_amiga.intuition.font import label, wrap
from side_amiga.scenes.theme import CELL_HEIGHT, CELL_WIDTH, Theme, kept_by_theme

LINE = 9
LETTERS = 76
_SQUARES = "\ue001\ue002\ue003\ue004\ue005\ue006"

_PLAY = "###....... #####..... #######... ########## #######... #####..... ###......."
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


_ICONS = {"play": _PLAY, "star": _STAR, "tick": _TICK, "key": _KEY}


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


@lru_cache(32)
def halved(block: Surface) -> Surface:
    return pygame.transform.scale(block, (CELL_WIDTH // 2, CELL_HEIGHT // 2))


def lines_of(text: str, most: int) -> list[str]:
    """Wrapped for the console, with a private character and a space for each square."""
    text = text.replace("} {", "}\xa0{")  # a run of squares stays on one line
    return wrap(
        re.sub(r"\{([1-6])\}", lambda found: _SQUARES[int(found[1]) - 1] + "\xa0", text), LETTERS, most
    )


@kept_by_theme
def paragraph(theme: Theme, text: str, lines: int) -> Surface:
    """White on black. {1} to {6} stand for squares, since a pack's colours have no names."""
    surface = canvas.inked(8 * LETTERS, lines * LINE, BLACK)
    for number, line in enumerate(lines_of(text, lines)):
        surface.blit(label(re.sub(f"[{_SQUARES}]", " ", line), WHITE), (0, number * LINE))
        for found in re.finditer(f"[{_SQUARES}]", line):
            square = halved(theme.block(_SQUARES.index(found[0]) + 1))
            surface.blit(square, (8 * found.start(), number * LINE))
    return surface
