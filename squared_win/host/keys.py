"""Turns SDL's key presses, and a gamepad's buttons, into the names of keys that the widgets use."""

import sys

import pygame

from squared_win.win98.controls.dropdown import DropDown
from squared_win.win98.controls.field import Field, NumberField
from squared_win.win98.controls.listbox import ListBox
from squared_win.win98.controls.radio import RadioGroup
from squared_win.win98.desk import Desk
from squared_win.win98.dialog import Dialog

_NAMES = {
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_SPACE: "Space",
    pygame.K_TAB: "Tab",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Delete",
    pygame.K_LEFT: "Left",
    pygame.K_RIGHT: "Right",
    pygame.K_UP: "Up",
    pygame.K_DOWN: "Down",
    pygame.K_PAUSE: "F3",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_PAGEUP: "PageUp",
    pygame.K_PAGEDOWN: "PageDown",
    **{getattr(pygame, f"K_F{number}"): f"F{number}" for number in range(1, 13)},
}
_SIGNS = {
    pygame.K_PLUS: "+",
    pygame.K_EQUALS: "+",
    pygame.K_KP_PLUS: "+",
    pygame.K_MINUS: "-",
    pygame.K_KP_MINUS: "-",
}

ALT_KEY = pygame.K_LALT  # on many keyboards the right one is AltGr, which types, and SDL does not say which

# A gamepad's buttons, by what has the keyboard.
_ANYWHERE = {
    "up": "Up",
    "down": "Down",
    "left": "Left",
    "right": "Right",
    "a": "Enter",
    "b": "Esc",
    "start": "F10",
}
_ON_PAPER = {"b": "Ctrl+Z", "x": "H", "y": "P", "left shoulder": "Delete", "right shoulder": "T"}
_IN_DIALOG = {"x": "Backspace", "left shoulder": "Shift+Tab", "right shoulder": "Tab"}
_IN_TEXT = {"up": "NextLetter", "down": "PreviousLetter", "y": "NewLetter"}


def name(key: int, scancode: int, modifiers: int, typing: bool = False) -> str:
    """Such as "Ctrl+Z"; empty for a key that can only type. `typing` says that a field has the focus."""
    control = bool(modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI))  # Command on a Mac
    alt = bool(modifiers & pygame.KMOD_ALT)
    alt_gr = modifiers & (pygame.KMOD_RALT | pygame.KMOD_MODE) or (alt and control)  # or its stand-in
    option = alt and typing and sys.platform == "darwin"
    if (alt_gr or option) and (key not in _NAMES or key == pygame.K_SPACE):
        return ""
    if key == pygame.K_ESCAPE and control:
        return "Start"
    if key in _SIGNS:
        return _SIGNS[key]
    if 0x250 < key < 0x10000 and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:  # a Cyrillic or Greek keyboard
        key = pygame.K_a + scancode - pygame.KSCAN_A
    if key in _NAMES:
        plain = "Shift+" * bool(modifiers & pygame.KMOD_SHIFT) + _NAMES[key]
    elif pygame.K_a <= key <= pygame.K_z or pygame.K_0 <= key <= pygame.K_9:
        plain = chr(key).upper()
    else:
        return ""
    if control and plain == "Z" and modifiers & pygame.KMOD_SHIFT:  # Redo, as a Mac has it
        plain = "Y"
    return "Ctrl+" * control + "Alt+" * alt + plain


def for_button(button: str, desk: Desk) -> str:
    """Empty if it means nothing here."""
    keys, top = _ANYWHERE | {"back": "Start" if desk.backdrop else "F3"}, desk.top
    if isinstance(top, Dialog):
        keys |= _IN_DIALOG
        if isinstance(top.current, DropDown | ListBox | NumberField | RadioGroup):  # up and down work these
            keys |= {"left": "Shift+Tab", "right": "Tab"}
        if isinstance(top.current, DropDown):
            keys["a"] = "Space"
        elif isinstance(top.current, Field) and not isinstance(top.current, NumberField):
            keys |= _IN_TEXT
    elif top is desk.layers[0]:
        keys |= _ON_PAPER
    return keys.get(button, "")
