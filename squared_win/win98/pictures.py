"""Icons and symbols, read from the drawings in data/squared."""

from functools import cache

from pygame import SRCALPHA, Rect, Surface

from squared_win import bundled
from squared_win.win98 import style
from squared_win.win98.style import Colour

_PALETTE = {
    "w": style.WHITE,
    "s": style.FACE,
    "g": style.SHADOW,
    "n": style.SELECTION,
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


@cache
def picture(name: str, ink: Colour = style.BLACK) -> Surface:
    rows = _drawings()[name]
    image = Surface((len(rows[0]), len(rows)), SRCALPHA)
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != ".":
                image.set_at((x, y), _PALETTE.get(letter, ink))
    return image


def stamp(surface: Surface, name: str, within: Rect, ink: Colour | None = style.BLACK) -> None:
    """Centres a picture. Without an ink, it is embossed as disabled."""
    if ink is None:
        stamp(surface, name, within.move(1, 1), style.WHITE)
    image = picture(name, ink or style.SHADOW)
    surface.blit(image, (within.x + (within.w - image.width) // 2, within.y + (within.h - image.height) // 2))
