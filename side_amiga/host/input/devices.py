"""SDL's events, turned into the game's own."""

import sys
from collections.abc import Iterator
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

import pygame

from retro_host import keyboard, sdl
from retro_host.gamepad import Gamepads
from side_amiga.base.text import plain_spaces
from side_amiga.host.video.window import Window
from side_amiga.intuition.events import ARROWS, Input, Key, Lifted, Moved, Pressed, Released, Typed, Wheel

_REPEATING = (*ARROWS, "backspace", "delete", "page up", "page down")
_REPEAT_DELAY, _REPEAT_GAP = 0.35, 0.05
_REFOCUS_CLICK = 0.15  # a click this soon after the focus comes back is the one that brought it
_MODIFIERS = ("shift", "ctrl", "alt", "meta", "super", "lock", "gui")
_MACOS_KEYS = ("m", "h", "w", "f")  # with Cmd: minimise, hide, close, and with Ctrl too, fullscreen
# By their place on the keyboard: on a French one the digits need Shift.
_DIGITS = {first + n: str(n + 1) for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1) for n in range(9)}
_PAD_KEYS = {"a": "return", "b": "escape", "start": "f10", "back": "pause", "right shoulder": "tab"}
_PAD_KEYS |= {name: name for name in ARROWS}
_KEYPAD = ("end", "down", "page down", "left", "", "right", "home", "up", "page up")


class Focus(NamedTuple):
    """The window has gained or lost the keyboard."""

    focused: bool


class Dropped(NamedTuple):
    paths: tuple[Path, ...]


class Closed:
    pass


class PowerButton:
    """The one on the tube's case has been clicked."""


class GreenButton(NamedTuple):
    """macOS has taken the window into fullscreen, or out of it."""

    fullscreen: bool


Happening = Input | Focus | Dropped | Closed | PowerButton | GreenButton


class Devices:
    """The keyboard, mouse and gamepads, as one source of happenings."""

    def __init__(self, window: Window) -> None:
        self.gamepads = Gamepads()
        self.text_input = keyboard.TextInput()
        self.minimised = False
        self.stirring = False
        """Whether the last poll found anything, so that more is likely."""
        self.repeat_at: float | None = None
        self._window = window
        self._held: Key | None = None
        self._focused = True
        self._refocused_at = -_REFOCUS_CLICK
        self._starting = True  # the first poll brings all since the window opened, as if at one moment
        self._just_dropped = False  # then the click that brings the focus back is meant for the offer

    def poll(self, now: float) -> Iterator[Happening]:
        events = sdl.events()
        dropped = [Path(event.file) for event in events if event.type == pygame.DROPFILE]
        self.stirring = bool(events)
        for event in _text_first(events):
            yield from self._translate(event, now)
        self._starting = False
        # Elsewhere a tiled window can look like fullscreen, so the desktop is not followed.
        if events and sys.platform == "darwin" and self._window.switched_by_desktop:
            yield GreenButton(self._window.fullscreen)
        if dropped:
            self._just_dropped = True
            yield Dropped(tuple(dropped))
        if self._held and self.repeat_at is not None and now >= self.repeat_at:
            self.repeat_at = now + _REPEAT_GAP
            yield self._held

    def _translate(self, event: pygame.Event, now: float) -> Iterator[Happening]:
        match event.type:
            case pygame.MOUSEMOTION:
                yield Moved(self._window.to_frame(event.pos))
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                yield from self._button(event, now)
            case pygame.MOUSEWHEEL if event.y:
                yield Wheel(event.y)
            case pygame.KEYDOWN | pygame.KEYUP:
                if key := _key(event):
                    yield from self._change(key, event.type == pygame.KEYDOWN, now)
            case pygame.TEXTINPUT:
                yield Typed(plain_spaces(event.text))
            case pygame.QUIT | pygame.WINDOWCLOSE:
                yield Closed()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWFOCUSGAINED:
                self.text_input.refocused()
                yield from self._focus(event.type == pygame.WINDOWFOCUSGAINED, now)
            case pygame.WINDOWMINIMIZED:
                self.minimised = True
            case pygame.WINDOWSIZECHANGED:
                self._window.resized()
            case pygame.WINDOWEXPOSED | pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWSHOWN:
                self.minimised = False
                self._window.exposed()
            case _:
                for name, down in self.gamepads.translate(event):
                    if self._focused and name in _PAD_KEYS:  # unlike keys, buttons reach every window
                        yield from self._change(Key(_PAD_KEYS[name], pad=True), down, now)

    def _button(self, event: pygame.Event, now: float) -> Iterator[Happening]:
        if event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            at, right = self._window.to_frame(event.pos), event.button == pygame.BUTTON_RIGHT
            if event.type == pygame.MOUSEBUTTONUP:
                yield Released(at, right)
                return
            yield from self._focus(True, now)
            meant, self._just_dropped = right or self._starting or self._just_dropped, False
            if not right and self._window.presenter.on_power_button(event.pos):
                yield PowerButton()
            elif meant or now >= self._refocused_at + _REFOCUS_CLICK:
                yield Pressed(at, right)

    def _focus(self, focused: bool, now: float) -> Iterator[Focus]:
        if focused != self._focused:
            self._focused, self._refocused_at = focused, now
            self._held = self.repeat_at = None
            yield Focus(focused)

    def _change(self, key: Key, down: bool, now: float) -> Iterator[Key | Lifted]:
        if down and key.name in _REPEATING:
            self._held, self.repeat_at = key, now + _REPEAT_DELAY
        elif down or (self._held and self._held.name == key.name):
            self._held = self.repeat_at = None
        yield key if down else Lifted(key.name)


def _text_first(events: list[pygame.Event]) -> list[pygame.Event]:
    """A key's letter goes before the key, and so never into a field that the key has just opened."""
    for at in range(1, len(events)):
        if (events[at - 1].type, events[at].type) == (pygame.KEYDOWN, pygame.TEXTINPUT):
            events[at - 1], events[at] = events[at], events[at - 1]
    return events


def _name(event: pygame.Event) -> str:
    scancode = getattr(event, "scancode", 0)
    num_lock = event.mod & pygame.KMOD_NUM or sys.platform == "darwin"  # a Mac has no such key
    if pygame.KSCAN_KP_1 <= scancode <= pygame.KSCAN_KP_9 and not num_lock:
        return _KEYPAD[scancode - pygame.KSCAN_KP_1]
    # A Russian or Greek keyboard has the Latin letters too, where an American one does.
    foreign = not 0 < event.key < 128 or (scancode == pygame.KSCAN_Q and chr(event.key) in ";/")
    if foreign and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        return ascii_lowercase[scancode - pygame.KSCAN_A]
    name = _DIGITS.get(scancode) or pygame.key.name(event.key)
    return "return" if name == "enter" else name


def _key(event: pygame.Event) -> Key | None:
    name = _name(event)
    alt = event.mod & pygame.KMOD_ALT and event.type == pygame.KEYDOWN  # a release must always get through
    if event.type == pygame.KEYDOWN and keyboard.stands_for_f11(event):
        return Key("f11")
    if alt or not name or name.endswith(_MODIFIERS):  # Alt+Tab and the like are the desktop's
        return None
    if sys.platform == "darwin" and event.mod & pygame.KMOD_GUI and name in _MACOS_KEYS:
        return None
    amiga = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
    return Key(name, amiga, shift=bool(event.mod & pygame.KMOD_SHIFT) and len(name) > 1)
