"""Gamepads, plugged in at any time, as the changes of their buttons and directions."""

from contextlib import suppress
from typing import Any

import pygame
from pygame._sdl2 import controller

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_BACK: "back",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "left shoulder",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "right shoulder",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
# For a stick or pad that SDL has no layout for, such as a 1990s joystick on an adapter.
_PLAIN_BUTTONS = {0: "a", 1: "b", 2: "start", 7: "start", 9: "start"}
_AXES = (("left", "right"), ("up", "down"))
_PRESS, _RELEASE = 0.6, 0.4

Change = tuple[str, bool]
"""A button's or a direction's name, and whether it went down."""


class Gamepads:
    def __init__(self) -> None:
        self._mapped: dict[int, Any] = {}
        self._sticks: dict[int, pygame.joystick.JoystickType] = {}
        self._leaning: dict[tuple[str, int], str] = {}

    def start(self) -> None:
        """From now on SDL announces each one that is, or gets, plugged in."""
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def translate(self, event: pygame.Event) -> list[Change]:
        plain = getattr(event, "instance_id", None) not in self._mapped
        match event.type:
            case pygame.JOYDEVICEADDED:
                self._open(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                self._mapped.pop(event.instance_id, None)
                self._sticks.pop(event.instance_id, None)
                self._leaning.clear()
                return [(name, False) for pair in _AXES for name in pair]
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if event.button in _BUTTONS:
                return [(_BUTTONS[event.button], event.type == pygame.CONTROLLERBUTTONDOWN)]
            case pygame.CONTROLLERAXISMOTION if event.axis < len(_AXES):
                return self._lean("stick", event.axis, event.value / 32768)
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP if plain and event.button in _PLAIN_BUTTONS:
                return [(_PLAIN_BUTTONS[event.button], event.type == pygame.JOYBUTTONDOWN)]
            case pygame.JOYAXISMOTION if plain and event.axis < len(_AXES):
                return self._lean("stick", event.axis, event.value)
            case pygame.JOYHATMOTION if plain:
                return self._lean("hat", 0, event.value[0]) + self._lean("hat", 1, -event.value[1])
        return []

    def _open(self, index: int) -> None:
        with suppress(pygame.error):  # it may be gone again already
            stick = pygame.joystick.Joystick(index)
            self._sticks[stick.get_instance_id()] = stick
            if controller.is_controller(index):
                self._mapped[stick.get_instance_id()] = controller.Controller(index)

    def _lean(self, control: str, axis: int, value: float) -> list[Change]:
        before = self._leaning.get((control, axis))
        way = _AXES[axis][value > 0]
        now = way if abs(value) > (_RELEASE if way == before else _PRESS) else None
        if now == before:
            return []
        self._leaning.pop((control, axis), None)
        if now:
            self._leaning[control, axis] = now
        return [(name, name == now) for name in (before, now) if name]
