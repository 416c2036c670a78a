"""Calls to SDL for what pygame cannot do. Where SDL cannot be reached, each makes do without."""

import ctypes
import os
import sys
from collections.abc import Sequence
from functools import cache

import pygame
from pygame.event import Event

FULLSCREEN = 0x01
MAXIMIZED = 0x80

_GET_EVENT = 2


class _DropEvent(ctypes.Structure):
    _fields_ = (("heading", ctypes.c_uint32 * 2), ("file", ctypes.c_void_p), ("rest", ctypes.c_byte * 56))


def update(window: pygame.Window, rects: Sequence[pygame.Rect]) -> None:
    """Sends part of a window to the display."""
    sdl = _loaded_sdl()
    numbers = (ctypes.c_int * (4 * len(rects)))(*(number for rect in rects for number in rect))
    if not sdl or sdl.SDL_UpdateWindowSurfaceRects(_handle(sdl, window), numbers, len(rects)):
        window.flip()


def window_flags(window: pygame.Window) -> int:
    sdl = _loaded_sdl()
    return int(sdl.SDL_GetWindowFlags(_handle(sdl, window))) if sdl else 0


def events() -> list[Event]:
    """As `pygame.event.get`, which fails on a dropped file whose name is not UTF-8."""
    pygame.event.pump()
    sdl, drop, drops = _loaded_sdl(), _DropEvent(), []
    while sdl and sdl.SDL_PeepEvents(ctypes.byref(drop), 1, _GET_EVENT, pygame.DROPFILE, pygame.DROPFILE) > 0:
        drops.append(Event(pygame.DROPFILE, file=os.fsdecode(ctypes.string_at(drop.file))))
        sdl.SDL_free(ctypes.c_void_p(drop.file))
    return pygame.event.get(pump=False) + drops


def _handle(sdl: ctypes.CDLL, window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))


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
