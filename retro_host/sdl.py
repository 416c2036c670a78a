"""Calls of SDL's that pygame does not pass on. Without SDL, each has a stand-in but for OpenGL's."""

import ctypes
import math
import os
import struct
import sys
import time
from collections.abc import Sequence
from functools import cache

import pygame

FULLSCREEN, MAXIMIZED = 0x1, 0x80

_NAP = 0.01
_RECT = struct.Struct("4i")
_HIDDEN, _MINIMISED = 0x8, 0x40
_GET_EVENT = 2


class _DropEvent(ctypes.Structure):
    _fields_ = (
        ("type_and_time", ctypes.c_uint32 * 2),
        ("file", ctypes.c_void_p),
        ("rest", ctypes.c_char * 56),
    )


def set_hint(name: str, value: str) -> None:
    if sdl := library():
        sdl.SDL_SetHint(name.encode(), value.encode())


def events() -> list[pygame.Event]:
    """As `pygame.event.get`, which fails on a dropped name or text that is not UTF-8. Text is left out."""
    pygame.event.pump()
    sdl, drop, drops = library(), _DropEvent(), []
    while sdl and sdl.SDL_PeepEvents(ctypes.byref(drop), 1, _GET_EVENT, pygame.DROPFILE, pygame.DROPTEXT) > 0:
        if drop.type_and_time[0] == pygame.DROPFILE:
            drops.append(pygame.Event(pygame.DROPFILE, file=os.fsdecode(ctypes.string_at(drop.file))))
        sdl.SDL_free(ctypes.c_void_p(drop.file))
    return pygame.event.get(pump=False) + drops


def wait_for_input(seconds: float) -> None:
    """Return when there is an event or the time is up. `pygame.event.wait` would poll every millisecond."""
    # SDL polls too when it has a gamepad to read.
    if (sdl := library()) and not (pygame.joystick.get_init() and pygame.joystick.get_count()):
        sdl.SDL_WaitEventTimeout(None, math.ceil(seconds * 1000))  # waking early would mean waking twice
    else:
        time.sleep(min(seconds, _NAP))


def show_areas(window: pygame.Window, areas: Sequence[pygame.Rect]) -> None:
    """`Window.flip` would send every pixel to the display."""
    if sdl := library():
        rects = b"".join([_RECT.pack(*area) for area in areas])
        if sdl.SDL_UpdateWindowSurfaceRects(_handle(sdl, window), rects, len(areas)) == 0:
            return
    window.flip()


def is_hidden(window: pygame.Window) -> bool:
    return bool(flags(window) & (_HIDDEN | _MINIMISED))


def flags(window: pygame.Window) -> int:
    return sdl.SDL_GetWindowFlags(_handle(sdl, window)) if (sdl := library()) else 0


def display_area(window: pygame.Window | None, *, usable: bool = False) -> pygame.Rect:
    """Of the window's display, or the first, in the units of windows. Task bars are not `usable`."""
    sdl = library()
    return _bounds(sdl.SDL_GetWindowDisplayIndex(_handle(sdl, window)) if sdl and window else 0, usable)


def display_at(point: tuple[int, int]) -> pygame.Rect:
    """The area of the display that holds a point of the desktop, or of the first."""
    areas = [_bounds(display, False) for display in range(pygame.display.get_num_displays())]
    return next((area for area in areas if area.collidepoint(point)), areas[0])


def _bounds(display: int, usable: bool) -> pygame.Rect:
    sdl, area = library(), (ctypes.c_int * 4)()
    if sdl and (sdl.SDL_GetDisplayUsableBounds if usable else sdl.SDL_GetDisplayBounds)(display, area) == 0:
        return pygame.Rect(*area)
    return pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])


class OpenGL:
    """The calls that go with a window's OpenGL context. moderngl takes it as its loader."""

    def __init__(self) -> None:
        if not (sdl := library()):
            raise OSError("SDL 2 cannot be reached")
        self._sdl = sdl
        sdl.SDL_GL_GetProcAddress.restype = ctypes.c_void_p

    def load_opengl_function(self, name: str) -> int:
        return self._sdl.SDL_GL_GetProcAddress(name.encode()) or 0

    def reset_attributes(self) -> None:
        self._sdl.SDL_GL_ResetAttributes()

    def wait_for_vsync(self) -> None:
        """Some displays refuse, and the loop's own clock sets the pace anyway."""
        self._sdl.SDL_GL_SetSwapInterval(1)

    def size_in_pixels(self, window: pygame.Window) -> tuple[int, int]:
        width, height = ctypes.c_int(), ctypes.c_int()
        self._sdl.SDL_GL_GetDrawableSize(
            _handle(self._sdl, window), ctypes.byref(width), ctypes.byref(height)
        )
        return width.value, height.value


def _handle(sdl: ctypes.CDLL, window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))


@cache
def library() -> ctypes.CDLL | None:
    try:
        # Symbols are looked up through pygame's own module, to be sure of the copy of SDL that it loaded.
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
        ours = pygame.get_sdl_version()[0] == 2 and sdl.SDL_WasInit(0)
    except (OSError, AttributeError):
        return None
    return sdl if ours else None
