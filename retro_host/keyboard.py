"""The keys for fullscreen, and turning the system's input method on only where there is text to type."""

import ctypes
import sys

import pygame

from retro_host import sdl

STILL_HELD = 0.7
"""Seconds in which a new window takes the first repeat of a held F11 for a press."""

_ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
_IACE_DEFAULT = 0x10


def fullscreen_key() -> str:
    """The one to tell the player of. macOS takes F11 for itself."""
    return "Cmd+F" if sys.platform == "darwin" else "F11"


def stands_for_f11(event: pygame.Event) -> bool:
    """For a KEYDOWN: Alt+Return, and on a Mac Cmd+F, with or without Ctrl."""
    if event.key in _ENTER:
        return bool(event.mod & pygame.KMOD_ALT)
    if sys.platform != "darwin" or event.key != pygame.K_f or not event.mod & pygame.KMOD_GUI:
        return False
    # Ctrl+Cmd+F is macOS's own, but SDL disables it in a fullscreen that the game has asked for.
    window = getattr(event, "window", None)
    return not event.mod & pygame.KMOD_CTRL or bool(window and sdl.flags(window) & sdl.FULLSCREEN)


class TextInput:
    """While it is on, a Chinese or Japanese input method swallows the letter keys."""

    def __init__(self) -> None:
        self._on: bool | None = None

    def refocused(self) -> None:
        """SDL tells only the window that has the focus, which may now be a new one."""
        self._on = None

    def turn(self, on: bool) -> None:
        if on != self._on:
            self._on = on
            (pygame.key.start_text_input if on else pygame.key.stop_text_input)()
            if sys.platform == "win32":  # where SDL 2 does that for its first window alone
                window = ctypes.c_void_p(ctypes.windll.user32.GetActiveWindow())
                ctypes.windll.imm32.ImmAssociateContextEx(window, None, _IACE_DEFAULT if on else 0)
