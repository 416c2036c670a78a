"""Gamepads, through SDL's own virtual ones."""

import ctypes

import pygame
import pytest

from retro_host import sdl
from retro_host.gamepad import Gamepads

GAME_CONTROLLER = 1


@pytest.fixture
def plug_in():
    library = sdl.library

    def plug(side):
        index = library().SDL_JoystickAttachVirtual(GAME_CONTROLLER, 6, 15, 0)
        side.wait(1)
        library().SDL_JoystickOpen.restype = ctypes.c_void_p
        return ctypes.c_void_p(library().SDL_JoystickOpen(index))

    yield plug
    library().SDL_JoystickDetachVirtual(0)


def test_a_pad_plugged_in_during_a_game_pushes_once_for_each_press(start, plug_in):
    side = start(play=True)
    pad = plug_in(side)
    for button, ticks in (pygame.CONTROLLER_BUTTON_DPAD_UP, 2), (pygame.CONTROLLER_BUTTON_A, 40):
        for down in (1, 0):
            sdl.library().SDL_JoystickSetVirtualButton(pad, button, down)
            side.wait(ticks)
    assert [row for _tick, row in side.game.moves] == [1]


def test_a_held_direction_repeats_until_the_pad_is_pulled_out(start, plug_in):
    side = start(play=True)
    sdl.library().SDL_JoystickSetVirtualButton(plug_in(side), pygame.CONTROLLER_BUTTON_DPAD_UP, 1)
    side.until(lambda: side.context.scenes.top.row >= 3)
    sdl.library().SDL_JoystickDetachVirtual(0)
    side.wait(50)
    assert side.context.scenes.top.row < 7


def test_a_pad_does_nothing_while_another_window_has_the_focus(start):
    side = start(play=True)
    side.focus(False)
    side.pad("a")
    assert side.game.moves == []


def test_a_plain_joystick_works_and_does_not_chatter_at_the_edge():
    pads = Gamepads()
    leans = [pygame.Event(pygame.JOYAXISMOTION, axis=1, value=v) for v in (-0.5, -0.7, -0.5, -0.7, 0.9, 0)]
    changes = [change for event in leans for change in pads.translate(event)]
    assert changes == [("up", True), ("up", False), ("down", True), ("down", False)]
    assert pads.translate(pygame.Event(pygame.JOYHATMOTION, value=(0, 1))) == [("up", True)]
    assert pads.translate(pygame.Event(pygame.JOYBUTTONDOWN, button=0)) == [("a", True)]
