"""Indexed surfaces, and a frame as a palette and a list of sprites.

A sprite's surface is never changed once it is in a frame. So whatever differs between two lists is
all that needs drawing again.
"""

from itertools import compress, count
from operator import is_not, ne
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from side_amiga.formats.colors import Palette

WIDTH, HEIGHT = 640, 240
SCREEN = Rect(0, 0, WIDTH, HEIGHT)

BLACK, WHITE, BLUE, YELLOW = 0, 1, 9, 15
LIT_BLACK, LIT_WHITE = BLACK ^ 255, WHITE ^ 255
"""Intuition highlights by inverting every bitplane."""
NO_PEN = 2
"""See-through in whatever is drawn with pens alone."""

Point = tuple[int, int]

# SDL keeps indices in a blit only between equal palettes, so all working surfaces have this one.
_IDENTITY = [(index, index, index) for index in range(256)]
_MODEL = Surface((1, 1), 0, 8)
_MODEL.set_palette(_IDENTITY)


class Sprite(NamedTuple):
    """A surface of indices, and its top left corner on the screen."""

    surface: Surface
    at: Point

    @property
    def rect(self) -> Rect:
        return Rect(self.at, self.surface.get_size())


class Frame(NamedTuple):
    """One picture of the screen. The sprites are drawn in order."""

    palette: Palette
    sprites: list[Sprite]


class Cursor(NamedTuple):
    """The picture of the mouse pointer."""

    surface: Surface
    """RGBA, in the frame's pixels."""
    hot_spot: Point


def blank(width: int, height: int, pen: int | None = None) -> Surface:
    """Filled with `pen`, or see-through."""
    surface = pygame.transform.scale(_MODEL, (width, height))  # quicker than setting a palette
    surface.fill(NO_PEN if pen is None else pen)
    if pen is None:
        surface.set_colorkey(NO_PEN)
    return surface


def inked(width: int, height: int, pen: int) -> Surface:
    """Filled with `pen`. It counts as drawn with pens, and so a scene shows it in the pack's colours."""
    surface = blank(width, height)
    surface.fill(pen)
    return surface


def from_indices(pixels: bytes | bytearray, size: Point, clear: int | None = None) -> Surface:
    """A surface that shares `pixels`."""
    surface = pygame.image.frombuffer(pixels, size, "P")
    surface.set_palette(_IDENTITY)
    if clear is not None:
        surface.set_colorkey(clear)
    return surface


def from_art(art: str, pens: dict[str, int]) -> Surface:
    """A picture written as rows of text; a character with no pen is see-through."""
    rows = art.split()
    pixels = bytes(pens.get(character, NO_PEN) for row in rows for character in row)
    return from_indices(pixels, (len(rows[0]), len(rows)), NO_PEN)


def centred(surface: Surface, x: int, y: int) -> Sprite:
    """With the middle of its top edge at x, y."""
    return Sprite(surface, (x - surface.width // 2, y))


def flatten(frame: Frame) -> bytes:
    """The frame's 640x240 indices."""
    pixels = bytearray(WIDTH * HEIGHT)
    from_indices(pixels, SCREEN.size).fblits(frame.sprites)
    return bytes(pixels)


def changed_areas(old: list[Sprite], new: list[Sprite]) -> list[Rect]:
    """Rectangles that cover every difference, those that touch being joined."""
    areas: list[Rect] = []
    for surface, at in _differing(old, new):
        if area := SCREEN.clip(at, surface.size):
            while (index := area.inflate(2, 2).collidelist(areas)) >= 0:
                area.union_ip(areas.pop(index))
            areas.append(area)
    return areas


def _differing(old: list[Sprite], new: list[Sprite]) -> set[Sprite]:
    """The sprites that have come or gone, and any that overlap and may have changed their order."""
    # Most frames begin with the very same sprites as the last, and those are skipped at C's speed.
    same = next(compress(count(), map(is_not, old, new)), min(len(old), len(new)))
    # From the top, since of two equal sprites the upper one counts.
    before, after = dict.fromkeys(old[same:][::-1]), dict.fromkeys(new[same:][::-1])
    sprites = before.keys() ^ after.keys()
    for sprite in sprites:
        del (before if sprite in before else after)[sprite]
    if moved := list(compress(count(), map(ne, before, after))):
        shuffled = list(before)[moved[0] : moved[-1] + 1]
        rects = [sprite.rect for sprite in shuffled]
        sprites.update(compress(shuffled, (len(rect.collidelistall(rects)) > 1 for rect in rects)))
    return sprites


def bevel(surface: Surface, rect: Rect, light: int, dark: int) -> None:
    """An edge lit from the top left. Uprights are two pixels wide, since pixels are twice as tall."""
    surface.fill(light, (rect.left, rect.top, rect.width, 1))
    surface.fill(light, (rect.left, rect.top, 2, rect.height))
    surface.fill(dark, (rect.left + 1, rect.bottom - 1, rect.width - 1, 1))
    surface.fill(dark, (rect.right - 2, rect.top + 1, 2, rect.height - 1))
    surface.fill(dark, (rect.right - 1, rect.top, 1, 1))


def outline(surface: Surface, rect: Rect, pen: int) -> None:
    bevel(surface, rect, pen, pen)


def ring(surface: Surface, rect: Rect, pen: int) -> None:
    """A thick outline between two black ones, which shows on any colour."""
    for step, ink in enumerate((BLACK, pen, pen, BLACK)):
        outline(surface, rect.inflate(-4 * step, -2 * step), ink)


def fill_rounded(surface: Surface, rect: Rect, pen: int) -> None:
    for inset in (0, -2), (-4, 0):
        surface.fill(pen, rect.inflate(inset))


def stipple(surface: Surface, rect: Rect, pen: int, step: int = 4) -> None:
    """One pixel in `step`, staggered: 2 is a checker, 4 is how Intuition shows what is disabled."""
    row = bytes([pen, *[NO_PEN] * (step - 1)]) * (rect.width // step + 2)
    pair = row[: rect.width] + row[step // 2 :][: rect.width]
    surface.blit(from_indices((pair * rect.height)[: rect.width * rect.height], rect.size, NO_PEN), rect)
