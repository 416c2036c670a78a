"""Files dropped on the window, taken from SDL before pygame fails on a name that is not UTF-8."""

import ctypes
import os
from pathlib import Path

import pygame

from side_amiga.host import sdl

_GET_EVENT = 2


class _DropEvent(ctypes.Structure):
    _fields_ = (
        ("type_and_time", ctypes.c_uint32 * 2),
        ("file", ctypes.c_void_p),
        ("rest", ctypes.c_char * 48),
    )


def take_dropped() -> list[Path]:
    paths = []
    event, library = _DropEvent(), sdl.library()
    # Dropped text is of no use, and trips pygame in the same way.
    while (
        library
        and library.SDL_PeepEvents(ctypes.byref(event), 1, _GET_EVENT, pygame.DROPFILE, pygame.DROPTEXT) > 0
    ):
        if event.type_and_time[0] == pygame.DROPFILE:
            paths.append(Path(os.fsdecode(ctypes.string_at(event.file))))
        library.SDL_free(ctypes.c_void_p(event.file))
    return paths
