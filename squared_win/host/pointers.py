"""The mouse pointer's shapes."""

from contextlib import suppress
from functools import cache

import pygame
from pygame import SRCALPHA, Surface

from squared_win.win98 import pictures
from squared_win.win98.style import Point


def show(name: str, scale: int) -> None:
    image, (x, y) = cursor(name)
    with suppress(pygame.error):  # not every driver takes a pointer of ours
        pygame.mouse.set_cursor((x * scale, y * scale), pygame.transform.scale_by(image, scale))


@cache
def cursor(name: str) -> tuple[Surface, Point]:
    """A picture and its hot spot."""
    image = _picture(name)
    return image, (0, 0) if name == "arrow" else image.get_rect().center


def _picture(name: str) -> Surface:
    match name:
        case "arrow":
            return pictures.picture("pointer")
        case "down":
            return pygame.transform.rotate(_picture("across"), 90)
        case "backslant":
            return pygame.transform.flip(_picture("slant"), True, False)
        case "move":
            image = Surface((_picture("across").width,) * 2, SRCALPHA)
            for part in map(_picture, ("across", "down")):
                image.blit(part, part.get_rect(center=image.get_rect().center))
            return image
    return pictures.picture(f"pointer-{name}")
