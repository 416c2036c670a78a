"""Turns SDL's key presses into the names that the widgets use."""

import sys

import pygame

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
