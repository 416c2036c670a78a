"""A game in progress is never lost, and a slip costs nothing."""

import json
import sqlite3
from contextlib import closing

import pygame
import pytest

from side_amiga.rules import replay
from side_amiga.scenes.dialogs.name_entry import NameEntry
from side_amiga.scenes.screens.play import Play
from side_amiga.store.games import KeptGames
from tests.side.playing import FADE, Player
from tests.side.scoring import run_sql, scoring
from tools.desktop import wait_for

TOLD = "Another unfinished game is kept, under Game > Resume."


def kept_rows():
    return [[row for _tick, row in game.moves] for game in KeptGames(pytest.fail).all()]


def play_on(side, *rows):
    side.focus(True)
    side.wait(FADE)
    side.key("p")
    side.push(*rows)


@pytest.fixture
def two_windows(start):
    """Both have resumed one game of three pushes. The first is to be closed by the test."""
    start(play=True).push(0, 1, 2)
    start()
    return Player(), start()


def test_a_window_that_played_nothing_writes_nothing(two_windows, home):
    idle, busy = two_windows
    play_on(busy, 3, 4)
    busy.close()
    before = (home / ".sidememory").read_bytes()
    idle.close()
    assert (home / ".sidememory").read_bytes() == before and kept_rows() == [[0, 1, 2, 3, 4]]


def test_of_two_played_games_neither_vanishes_and_the_player_is_told(two_windows):
    one, other = two_windows
    play_on(other, 3)
    other.stores.saved_game.flush()
    play_on(one, 5)
    one.key("p")
    one.close()
    assert kept_rows() == [[0, 1, 2, 5], [0, 1, 2, 3]] and TOLD in one.ui.notices.texts


def test_a_displaced_game_is_resumed_from_the_menu(start):
    start(play=True).push(0, 1, 2)
    start(play=True, seed=2)
    side = start(play=True, seed=3)
    assert kept_rows() == [[0, 1, 2]] and side.shows(TOLD)
    side.push(7)
    side.pick("Game", "Resume", "4 colors, 3 pushes")
    assert (side.game.seed, len(side.game.moves), side.scene.paused) == (1, 3, True)
    assert kept_rows() == [[7], [0, 1, 2]]


def test_a_game_is_on_disk_soon_after_a_push_and_at_a_pause(start, monkeypatch):
    monkeypatch.setattr("side_amiga.scenes.screens.play._KEEP_SECONDS", 0.01)
    side = start(play=True)
    side.push(4)
    wait_for(lambda: kept_rows() == [[4]])
    monkeypatch.setattr("side_amiga.scenes.screens.play._KEEP_SECONDS", 600)
    side.push(5)
    side.key("p")
    wait_for(lambda: KeptGames(pytest.fail).all() == [replay.record(side.game)])


def test_a_killed_game_comes_back(desktop, start):
    program = desktop.launch("side_amiga", "--play", "SCALE=1")
    desktop.window("Side")
    wait_for(lambda: desktop.key("3") or kept_rows(), "a push to be kept")
    program.kill()
    program.wait()
    side = start()
    assert side.scene.paused and {row for _tick, row in side.game.moves} == {2}


def test_a_kept_game_of_a_newer_side_is_left_alone(start, home):
    KeptGames(pytest.fail).keep(scoring(2))
    newer = json.dumps({"format": "side-replay", "version": 2})
    run_sql(home / ".sidememory", f"UPDATE memory SET value = '{newer}'")
    side = start(play=True)
    side.push(6)
    assert any("from a newer Side" in warning for warning in side.warnings)
    assert [row for _tick, row in start().game.moves] == [6]
    with closing(sqlite3.connect(home / ".sidememory")) as db:
        assert db.execute("SELECT count(*) FROM memory WHERE value = ?", (newer,)).fetchone() == (1,)


@pytest.mark.parametrize("key", ["escape", "space", "return", "3"])
def test_after_esc_a_second_esc_or_a_push_key_resumes(start, key):
    side = start(play=True)
    side.push(0)
    side.key("escape", key)
    assert isinstance(side.scene, Play) and not side.director.menu and not side.ui.requesters
    assert len(side.game.moves) == 1


@pytest.mark.parametrize("answer", ["space", "return", "escape"])
def test_stop_by_the_keyboard_asks_first(start, answer):
    side = start(play=True)
    side.push(0)
    side.key("escape", "down", "space")
    assert side.shows("Stop this game?")
    side.key(answer)
    assert isinstance(side.scene, Play) and not side.ui.requesters


def test_the_space_that_stops_a_game_leaves_the_name_alone(start):
    side = start(play=True)
    side.stores.preferences.set_note("name", "Ada")
    side.push(0)
    side.key("ctrl+s", "left")
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0))
    side.type(" ")
    side.type(" ")  # it is held, and repeats
    side.wait(FADE)
    assert isinstance(side.requester, NameEntry) and side.requester.field.text == "Ada"


def test_a_notice_from_the_writing_thread_shows_in_a_pause(start):
    side = start(play=True)
    side.key("p")
    side.wait(FADE)
    before = side.color_at(320, 1)
    side.ui.warn("not kept")
    side.wait(FADE)
    assert side.color_at(320, 1) != before


def practiced(start, *rows):
    side = start("COVER=")
    side.pick("Learn", "Practice")
    side.push(*rows)
    return side


def test_a_practice_board_comes_back_in_a_later_run_with_its_undo(start):
    left = practiced(start, 0, 1, 2).game
    side = practiced(start)
    assert side.game.state == left.state
    side.key("u")
    assert side.game.rows == (0, 1)


def test_a_practice_board_is_on_disk_after_each_push_and_undo(start):
    practiced(start, 0, 1, 2).key("u")
    wait_for(lambda: [board.rows for board in KeptGames(pytest.fail).boards()] == [(0, 1)])


def test_a_new_practice_board_leaves_the_old_one_under_resume(start):
    side = practiced(start, 0, 1, 2)
    side.pick("Learn", "New Practice Board")
    side.push(5)
    side.pick("Game", "Resume", "Practice: 4 colors, 3 pushes")
    assert side.game.rows == (0, 1, 2)
