"""Sends part of a window to the display, which pygame's `Window` cannot."""

import ctypes
import sys
from collections.abc import Sequence
from functools import cache

import pygame


def update(window: pygame.Window, rects: Sequence[pygame.Rect]) -> None:
    """Where SDL cannot be reached, all of the window goes."""
    sdl = _loaded_sdl()
    handle = sdl and sdl.SDL_GetWindowFromID(window.id)
    numbers = (ctypes.c_int * (4 * len(rects)))(*(number for rect in rects for number in rect))
    if not (sdl and handle) or sdl.SDL_UpdateWindowSurfaceRects(ctypes.c_void_p(handle), numbers, len(rects)):
        window.flip()


@cache
def _loaded_sdl() -> ctypes.CDLL | None:
    if pygame.get_sdl_version()[0] != 2:
        return None
    try:  # through pygame's own module, to get the copy that it uses
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    except (OSError, AttributeError):
        return None
    return sdl
