"""The Screen menu's modes, and the monitor's knobs."""

import pygame
import pytest

from side_amiga.formats import pictures
from side_amiga.intuition.gadgets import Knob
from side_amiga.scenes.menus.strip import screen_menu


@pytest.fixture
def panel(start):
    side = start(play=True)
    side.pick("Screen", "Monitor")
    return side


def knob_at(side, name):
    (knob,) = (each for each in side.requester.gadgets if isinstance(each, Knob) and each.name == name)
    return knob.middle[0] + side.requester.rect.x, knob.middle[1] + side.requester.rect.y


def test_a_knob_points_at_the_mouse_and_does_not_leap_across_the_bottom(panel, start):
    x, y = knob_at(panel, "Glow")
    panel.button(x + 16, y, True)
    turned = [panel.settings.glow]
    for to in (x + 4, y + 30), (x - 4, y + 30), (x, y - 30), (x - 40, y):
        panel.move(*to)
        turned.append(panel.settings.glow)
    assert turned == [85, 100, 100, 50, 15]
    assert start().settings.glow == 15


def test_the_wheel_turns_the_knob_under_the_mouse_and_reset_puts_it_back(panel):
    panel.move(*knob_at(panel, "Mask"))
    panel.send(pygame.MOUSEWHEEL, y=-2)
    assert panel.settings.mask == 30
    panel.press("Reset")
    assert panel.settings.mask == 40


@pytest.mark.parametrize(("device", "confirm", "leave"), [("key", "return", "escape"), ("pad", "a", "b")])
def test_keys_and_a_gamepad_reach_every_control(panel, device, confirm, leave):
    press = getattr(panel, device)
    press(confirm, "down", confirm, "down", confirm, *["right", "up"] * 5, leave)
    settings = panel.settings
    assert (settings.monitor, settings.case, settings.border) == ("FLAT", False, False)
    knobs = settings.brightness, settings.contrast, settings.curvature, settings.mask, settings.glow
    assert knobs == (55, 55, 40, 45, 45) and not panel.ui.requesters
    assert panel.loop.window.picture().get_size() == (640, 480)


@pytest.mark.parametrize(("mode", "ticked", "count"), [("8000", "PAL", 4), ("69020", "Euro72", 5)])
def test_the_mode_menu_is_short_but_shows_a_tooltypes_mode(start, mode, ticked, count):
    items = screen_menu(start(f"SCREEN_MODE={mode}").context)[0].items
    assert [item.label for item in items[:4]] == ["PAL", "NTSC", "Multiscan", "DblPAL"]
    assert [item.label for item in items if item.checked] == [ticked] and len(items) == count


def test_f12_saves_the_indexed_frame_too(start, home):
    side = start(play=True)
    pixels = side.pixels()
    side.key("f12")
    saved = pictures.decode((home / "screenshots" / "side-001-indexed.png").read_bytes())
    assert (saved.pixels, saved.palette, saved.aspect) == (pixels, side.director.frame().palette, (1, 2))
