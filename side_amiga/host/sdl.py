"""Calls of SDL's that pygame does not pass on. Where SDL cannot be reached, only OpenGL has no other way."""

import ctypes
import math
import struct
import sys
import time
from collections.abc import Sequence
from functools import cache

import pygame

_NAP = 0.01
_RECT = struct.Struct("4i")
_FULLSCREEN, _HIDDEN, _MINIMISED = 0x1, 0x8, 0x40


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
    return bool(_flags(window) & (_HIDDEN | _MINIMISED))


def is_fullscreen(window: pygame.Window) -> bool:
    return bool(_flags(window) & _FULLSCREEN)


def display_area(window: pygame.Window | None, *, usable: bool = False) -> pygame.Rect:
    """Of the window's display, or the first, in the units of windows. Task bars are not `usable`."""
    if sdl := library():
        display = sdl.SDL_GetWindowDisplayIndex(_handle(sdl, window)) if window else 0
        area = (ctypes.c_int * 4)()
        if (sdl.SDL_GetDisplayUsableBounds if usable else sdl.SDL_GetDisplayBounds)(display, area) == 0:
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


def _flags(window: pygame.Window) -> int:
    return sdl.SDL_GetWindowFlags(_handle(sdl, window)) if (sdl := library()) else 0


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
