"""A scratch, a ding and a fanfare: when they play, and what comes out of the device."""

import wave

import numpy as np
import pygame
import pytest

from squared_win.board import Board
from squared_win.bundled import DATA
from squared_win.host.speaker import Speaker
from tests.squared.player import ASTRAY, TOUR
from tools.music import squared


@pytest.fixture
def heard(monkeypatch):
    names = []
    monkeypatch.setattr(Speaker, "play", lambda speaker, name: names.append(name))
    return names


@pytest.fixture
def closed_mixer():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


def samples(name):
    with wave.open(str(DATA / "sounds" / f"{name}.wav")) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32767


def test_each_number_scratches_a_wrong_move_dings_and_a_win_has_a_fanfare(heard, easy):
    easy.play(TOUR[0], (2, 2), *TOUR[1:])
    assert heard == ["scratch", "ding", *["scratch"] * 23, "fanfare"]


def test_being_blocked_dings(heard, easy):
    easy.play(*ASTRAY)
    assert heard[-2:] == ["scratch", "ding"]


def test_one_switch_silences_all_and_is_remembered(heard, start, easy):
    easy.menu("Game", "Sound")
    start(Board(5, 5)).play(TOUR[0], (2, 2), *TOUR[1:])
    assert heard == []


def test_the_device_is_opened_by_the_first_sound_and_closed_when_idle(closed_mixer, easy):
    assert not pygame.mixer.get_init()
    easy.play((1, 1))
    assert pygame.mixer.get_busy()
    easy.wait(31)
    assert not pygame.mixer.get_init()


def test_without_a_device_the_game_goes_on_in_silence(closed_mixer, monkeypatch, easy):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    easy.play(*TOUR[:3])
    assert (easy.game.moves, easy.says, pygame.mixer.get_init()) == (TOUR[:3], "", None)


@pytest.mark.parametrize("name", squared.SOUNDS)
def test_each_sound_is_what_the_tool_makes_is_quiet_and_has_no_click(name):
    make, peak = squared.SOUNDS[name]
    sound, made = samples(name), make()
    assert np.abs(sound - made * peak / np.abs(made).max()).max() < 1e-3, "run `python -m tools.music`"
    assert 20 * np.log10(np.abs(sound).max()) < -12
    assert max(abs(sound[0]), abs(sound[-1])) < 1e-3
