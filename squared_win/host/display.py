"""Starts SDL's display, with the hints that a window drawing its own frame needs."""

import os

import pygame

from squared_win.errors import SquaredError

_UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")
_SDL_HINTS = {
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_VIDEO_X11_WMCLASS": "squared",
    "SDL_VIDEO_WAYLAND_WMCLASS": "squared",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows would blur the pixels
    "SDL_BORDERLESS_WINDOWED_STYLE": "1",  # lets Windows minimize a borderless window from the task bar
    "SDL_BORDERLESS_RESIZABLE_STYLE": "1",  # and maximize it, without covering the task bar
}


def open_display() -> None:
    for name, value in _SDL_HINTS.items():
        os.environ.setdefault(name, value)
    advice = "`squared solve`, `squared puzzle` and `squared preview` work without one"
    try:
        pygame.display.init()
    except pygame.error as error:
        raise SquaredError(f"no display to open a window on ({error}); {advice}") from error
    if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise SquaredError(f"no display to open a window on; {advice}")
    pygame.event.set_blocked(pygame.DROPTEXT)  # unused, and pygame fails on one that is not UTF-8
