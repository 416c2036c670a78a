"""Icons and symbols, read from the drawings in data/squared."""

from functools import cache, lru_cache

import pygame
from pygame import Rect, Surface

from squared_win import bundled
from squared_win.win98 import style
from squared_win.win98.style import RGB, Colour

_ELEMENTS = {
    "H": style.HIGHLIGHT,
    "F": style.FACE,
    "S": style.SHADOW,
    "D": style.DARK_SHADOW,
    "P": style.PANE,
}
_PALETTE = {
    "k": style.BLACK,
    "w": style.WHITE,
    "s": (192, 192, 192),
    "g": (128, 128, 128),
    "n": (0, 0, 128),
    "t": (0, 128, 128),
    "c": (0, 255, 255),
    "b": (0, 0, 255),
    "l": (0, 255, 0),
    "y": (255, 255, 0),
    "o": (128, 128, 0),
    "r": (255, 0, 0),
    "m": (128, 0, 0),
}


@cache
def _drawings() -> dict[str, list[str]]:
    return {name.strip("[]"): rows for name, *rows in bundled.paragraphs("pictures.txt")}


def picture(name: str, ink: Colour = style.BLACK) -> Surface:
    return _picture(name, style.rgb(ink), *map(style.rgb, _ELEMENTS.values()))


@lru_cache(maxsize=256)
def _picture(name: str, ink: RGB, *elements: RGB) -> Surface:
    rows, palette = _drawings()[name], _PALETTE | dict(zip(_ELEMENTS, elements, strict=True))
    pixels = {letter: bytes((*colour, 255)) for letter, colour in palette.items()}
    pixels |= {"#": bytes((*ink, 255)), ".": bytes(4)}
    data = b"".join(map(pixels.__getitem__, "".join(rows)))
    return pygame.image.frombytes(data, (len(rows[0]), len(rows)), "RGBA")


def stamp(surface: Surface, name: str, within: Rect, ink: Colour | None = style.TEXT) -> None:
    """Centres a picture. Without an ink, it is embossed as disabled."""
    if ink is None:
        stamp(surface, name, within.move(1, 1), style.EMBOSSING)
    image = picture(name, ink or style.GREY_TEXT)
    surface.blit(image, (within.x + (within.w - image.width) // 2, within.y + (within.h - image.height) // 2))
