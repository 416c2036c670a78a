"""Which monitor is shown, and every way back to the flat one. OpenGL is real, but has no display."""

import os
import re
import shutil
import subprocess
import sys

import moderngl
import pygame
import pytest

from retro_host.tube import passes, screen
from retro_host.tube.layout import POWER_BUTTON
from side_amiga.app import display
from side_amiga.host.video.flat import FlatPresenter
from side_amiga.store.preferences import Preferences
from tools.desktop import ROOT

QUICK = "CASE=NO", "MUSIC=NO"


@pytest.fixture
def opengl(software_opengl, monkeypatch):
    """Before `start`, so that the games close first."""
    monkeypatch.setattr(display, "is_unseen", lambda: False)


@pytest.fixture
def card(opengl, monkeypatch):
    monkeypatch.setattr(screen, "_SOFTWARE", re.compile("no such renderer"))
    monkeypatch.setattr(screen, "_TOO_LATE", 1000)


def is_flat(side):
    return isinstance(side.loop.window.presenter, FlatPresenter)


def fell_back(side, reason):
    side.wait(2)
    (line,) = side.warnings
    drawn = pygame.transform.average_color(side.loop.window.picture())[:3]
    return is_flat(side) and reason in line and side.shows("The picture tube is off") and sum(drawn) > 60


def test_auto_is_a_tube_only_in_fullscreen_and_the_window_keeps_its_size(card, start):
    side = start(*QUICK, play=True)
    seen = [is_flat(side)]
    for _ in range(2):
        side.key("f11", "f11")  # held a little long, it reaches the new window as a second press
        seen.append(is_flat(side))
        side.wait(40)
    assert seen == [True, False, True] and side.warnings == []
    assert side.loop.window.picture().get_size() == (640, 512)


TINY = "MONITOR=RGB", "MUSIC=NO"


def seen_at(side, x, y):
    return side.loop.window.picture().get_at(side.position(x, y))[:3]


def skip(side, seconds):
    """In one step, since OpenGL in software is slow."""
    side.now += seconds
    side.step()


def click_power_button(side):
    layout = side.loop.window.presenter.screen.layout
    x, y = (part * layout.glass[1] for part in POWER_BUTTON[:2])
    at = layout.middle[0] + layout.glass[0] + x, layout.middle[1] - y
    side.send(pygame.MOUSEBUTTONDOWN, pos=at, button=pygame.BUTTON_LEFT)


def test_the_tube_warms_up_on_a_grey_workbench_and_the_game_waits_under_three_seconds(card, start):
    side = start(*TINY, "CASE=NO", "MASK=0", "SCANLINES=NO", play=True, boot=True)
    assert max(seen_at(side, 320, 200)) < 10
    skip(side, 1.5)
    assert seen_at(side, 320, 200) == pytest.approx((170, 170, 170), abs=8)
    assert side.game.tick == 0
    skip(side, 1.3)
    side.wait(1)
    assert side.game.tick > 0


@pytest.mark.parametrize("skipping", [lambda side: side.click(300, 100), lambda side: side.pad("start")])
def test_any_input_skips_the_boot_and_does_nothing_else(card, start, skipping):
    side = start(*TINY, "CASE=NO", play=True, boot=True)
    skipping(side)
    side.wait(2)
    assert side.game.tick == 2
    assert side.game.moves == []


@pytest.mark.parametrize("tooltypes", [("MONITOR=RGB", "BOOT=NO"), ("MONITOR=FLAT",)])
def test_there_is_no_boot_with_boot_no_or_on_the_flat_monitor(card, start, tooltypes):
    side = start(*tooltypes, *QUICK, play=True, boot=True)
    side.wait(2)
    assert side.game.tick == 2


def test_the_power_button_darkens_the_tube_and_pauses_and_any_key_brings_it_back(card, start):
    side = start(*TINY, play=True)
    click_power_button(side)
    skip(side, 1)
    assert max(seen_at(side, 420, 100)) < 20
    assert side.scene.paused
    side.key("1")
    skip(side, 1)
    assert max(seen_at(side, 420, 100)) > 100
    assert side.game.moves == []


def test_quitting_collapses_the_picture_to_a_dot(card, start, monkeypatch):
    side, seen = start(*TINY, "CASE=NO", play=True), []

    def look(_seconds):
        seen.append((max(seen_at(side, 320, 119)) > 100, max(seen_at(side, 420, 100)) > 100))
        side.now += 0.3

    monkeypatch.setattr("time.sleep", look)
    side.loop.switch_off()
    assert [seen[0][1], seen[1], seen[-1]] == [True, (True, False), (False, False)]


def test_in_software_auto_is_flat_with_no_complaint_but_rgb_runs(opengl, start):
    side = start(*QUICK, "FULLSCREEN=YES", play=True)
    side.pick("Screen", "Monitor")
    assert is_flat(side) and side.warnings == [] and side.shows("there is no graphics card")
    side.key("return", "return")
    assert side.settings.monitor == "RGB" and not is_flat(side)
    side.key("return", "return")
    assert side.settings.monitor == "AUTO" and is_flat(side) and side.warnings == []


def test_a_card_with_no_more_than_opengl_3_3_keeps_its_tube(opengl):
    plain_card = {"MESA_GL_VERSION_OVERRIDE": "3.3", "MESA_EXTENSION_OVERRIDE": "-GL_ARB_ES2_compatibility"}
    script = """
import pygame
from retro_host import tube, window
pygame.display.init()
make = tube.find_tube(needs_card=True)
screen = make(window.SystemWindow("", (64, 64)), tube.Mode((4, 4)), tube.Tube("RGB", False, 0, 0, 0))
for _ in range(2):
    screen.show(tube.Picture(bytes(48)), None, afresh=True)
    screen.require_speed()
"""
    env = os.environ | plain_card | {"force_gl_renderer": "card", "PYTHONPATH": str(ROOT)}
    subprocess.run([sys.executable, "-c", script], env=env, check=True)


def test_no_opengl(start):
    assert fell_back(start("MONITOR=RGB", play=True), "OpenGL 3.3 is not available")


def test_a_shader_that_fails(opengl, start, monkeypatch, tmp_path):
    shaders = shutil.copytree(passes.SHADERS, tmp_path / "shaders")
    (shaders / "blur.glsl").write_text("void main() { result = unheardOf; }")
    monkeypatch.setattr(passes, "SHADERS", shaders)
    assert fell_back(start("MONITOR=TV", play=True), "unheardOf")
    assert not Preferences(pytest.fail).note(display.OPENING)


@pytest.mark.parametrize("key", ["down", "f12"])
def test_a_driver_that_stops_working_in_a_game(opengl, start, key):
    side = start(*QUICK, "MONITOR=RGB", play=True)
    side.move(230, 60)
    moderngl.get_context().enable_direct(0)  # no context can be lost here, but that is told by an error too
    side.key(key)
    assert fell_back(side, "stopped working")
    side.wait(10)
    side.push(3)
    assert len(side.game.moves) == 1


@pytest.mark.parametrize("monitor", ["AUTO", "RGB"])
def test_late_frames_end_only_a_tube_that_nobody_asked_for(card, start, monkeypatch, monitor):
    side = start(*QUICK, f"MONITOR={monitor}", "FULLSCREEN=YES", play=True)
    monkeypatch.setattr(screen, "_TICK", -1)
    monkeypatch.setattr(screen, "_TOO_LATE", 0.15)
    monkeypatch.setattr(screen.TubeScreen, "_in_front", True)
    side.key("down")
    assert not is_flat(side)
    side.key("down")
    assert fell_back(side, "could not keep up") if monitor == "AUTO" else not is_flat(side)


def test_after_a_start_that_died_auto_stays_flat_until_a_monitor_is_chosen(card, start, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(screen, "try_opengl", lambda needs_card: sys.exit())
        start(*QUICK, "FULLSCREEN=YES", play=True)
    for _ in range(2):
        side = start(*QUICK, "FULLSCREEN=YES", play=True)
        assert fell_back(side, "stopped while opening")
    side.session.choose(monitor="RGB")
    side.key("up")
    assert not is_flat(side) and not Preferences(pytest.fail).note(display.OPENING)


def test_it_draws_only_what_has_changed_and_nothing_while_hidden(opengl, start, monkeypatch):
    side, drawn = start(*QUICK, "MONITOR=RGB", play=True), []
    side.key("p")
    monkeypatch.setattr(screen.Renderer, "draw", lambda *details: drawn.append(details))
    side.wait(100)
    side.key("x")
    window = side.loop.window.presenter.window
    window.hide()
    side.key("p")
    assert drawn == []
    window.show()
    side.wait(1)
    assert len(drawn) == 1
