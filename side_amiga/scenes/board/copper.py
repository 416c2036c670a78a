"""What fills the screen behind a big wave's words: copper bars, and rays of light."""

import math
from functools import cache, lru_cache
from itertools import pairwise

import pygame
from PIL import Image
from pygame import Surface

from side_amiga.imaging.color import between
from side_amiga.imaging.dither import patterned
from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import SCREEN, WIDTH, Sprite
from side_amiga.scenes.board.inks import inks_of
from side_amiga.scenes.theme import Theme, kept_by_theme
from side_amiga.sheet.pens import CLEAR

_BAR_WIDTH = WIDTH + 64  # the screen shakes
# Darkest in the middle, where the words stand.
_GLOW = ((8, 4, 32), (24, 16, 96), (56, 32, 176), (136, 48, 208), (232, 80, 176), (255, 168, 120))
_SHADES = [between(one, other, step / 4) for one, other in pairwise(_GLOW) for step in range(4)]
_CORNER = 232  # of Pillow's radial gradient, where the last shade begins


def bars(theme: Theme, colors: list[int], count: int, time: int, leaving: float) -> list[Sprite]:
    """Two bundles in those blocks' colours fly apart from the middle, and twist along the top and bottom."""
    apart, found = (SCREEN.centery - 12) * (1 - math.exp(-(time + 1) / 7)) + 40 * leaving, []
    for number in range(count):
        angle = time * 0.11 + math.tau * number / count
        ramp = inks_of(theme).ramp(colors[number % len(colors)])
        bar = _bar(ramp[: 7 + round(math.cos(angle))])  # dimmer as it passes behind
        reach = apart + (3 + 2 * count) * math.sin(angle)
        tops = (round(SCREEN.centery + side * reach - bar.height / 2) for side in (-1, 1))
        found += [(math.cos(angle), canvas.centred(bar, SCREEN.centerx, top)) for top in tops]
    return [bar for _depth, bar in sorted(found, key=lambda pair: pair[0])]


def rays(theme: Theme, behind: Surface, count: int, angle: float, width: float) -> list[Sprite]:
    """Wedges are cut out of what is `behind`, and a glow shows through. At a `width` of 1 they take half."""
    cut, (x, y) = behind.copy(), SCREEN.center
    for ray in range(count):
        edges = (angle + math.tau * (ray + side * width / 4) / count for side in (-1, 1))
        corners = [(x + 2 * WIDTH * math.cos(edge), y + WIDTH * math.sin(edge)) for edge in edges]
        pygame.draw.polygon(cut, CLEAR, [(x, y), *corners])
    cut.set_colorkey(CLEAR)
    return [Sprite(glow(theme), (0, 0)), Sprite(cut, (0, 0))]


@kept_by_theme
def glow(theme: Theme) -> Surface:
    """Dithered, so that it glows in a palette of any length."""
    return canvas.from_indices(patterned(_rings(), WIDTH, glow_mixes(theme)), SCREEN.size)


@kept_by_theme
def glow_mixes(theme: Theme) -> list[list[int]]:
    return inks_of(theme).mixes(_SHADES)


@lru_cache(32)
def _bar(ramp: bytes) -> Surface:
    lines = ramp + ramp[-2::-1]
    return canvas.from_indices(b"".join(bytes([pen]) * _BAR_WIDTH for pen in lines), (_BAR_WIDTH, len(lines)))


@cache
def _rings() -> bytes:
    """Each pixel's shade of the glow."""
    distance = Image.radial_gradient("L").resize(SCREEN.size, Image.Resampling.BILINEAR)
    return distance.point([min(far, _CORNER) * (len(_SHADES) - 1) // _CORNER for far in range(256)]).tobytes()
