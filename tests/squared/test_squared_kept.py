"""A game in progress is never lost: to another size, another window, a newer version or a migration."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date
from pathlib import Path

import pygame
import pytest
from pygame.event import Event

from squared_win.board import Board
from squared_win.game import Category, Game
from squared_win.store import saves
from squared_win.store.profile import Profile, Record, Solved, folder
from tests.squared.player import ASTRAY, TOUR
from tools.desktop import ROOT

FROZEN = ROOT / "tests/frozen"
EASY = Board(5, 5)


def install(name):
    folder().mkdir()
    return shutil.copy(FROZEN / name, folder() / "squared.db")


def sql(statement, *values):
    with closing(sqlite3.connect(folder() / "squared.db", isolation_level=None)) as database:
        return database.execute(statement, values).fetchall()


def put_by():
    return sorted(saves.load(path).moves for path in folder().glob("Kept Games/*"))


def test_each_size_keeps_its_own_game(start):
    normal = start()
    normal.play((1, 1), (2, 3))
    normal.quit()
    player = start(EASY)
    player.play(*TOUR[:4])
    player.menu("Game", "Normal")
    assert (player.game.moves, player.says) == ([(1, 1), (2, 3)], "")
    assert (start().game.board, start(EASY).game.moves) == ((10, 10), TOUR[:4])


@pytest.mark.parametrize("way", ["F2", "Alt+G E", "Alt+G C Enter", "drop", "command"])
def test_an_unfinished_game_is_replaced_only_after_asking(start, easy, way):
    other = Game(EASY, [(3, 3)])
    saves.save(Path("other.json"), other)
    easy.play(*TOUR[:4])
    for answer, moves in (("No", TOUR[:4]), ("Yes", other.moves if way.islower() else [])):
        player = start(other if way == "command" else None)
        if way == "drop":
            player.send(Event(pygame.DROPFILE, file="other.json"))
        elif way != "command":
            player.keys(way)
        assert "Your 5x5 game is unfinished, at number 4." in player.says
        player.button(answer)
        assert start().game.moves == moves


def test_a_window_that_played_nothing_writes_nothing(start):
    install("squared-home-1.db")
    before = (folder() / "squared.db").read_bytes()
    for board in (None, EASY):
        player = start(board)
        player.wait(60)
        player.quit()
    assert (folder() / "squared.db").read_bytes() == before


def test_the_clock_of_a_window_left_behind_does_not_put_its_game_back(start, easy):
    easy.play(*TOUR[:3])
    second = start()
    easy.wait(60)
    second.play(*TOUR[3:9])
    second.quit()
    easy.wait(60)
    easy.quit()
    assert (start().game.moves, second.says, put_by()) == (TOUR[:9], "", [])


def test_of_two_played_games_neither_vanishes(start, easy):
    easy.play(*TOUR[:4])
    second = start()
    easy.play(*TOUR[4:8])
    second.play(ASTRAY[4])
    (path,) = folder().glob("Kept Games/*")
    assert str(path) in second.says
    assert (start().game.moves, put_by()) == (ASTRAY[:5], [TOUR[:8]])
    second.keys("Enter Ctrl+O")
    assert second.desk.top.entries == [path]
    second.keys("Esc")
    easy.play(TOUR[8])
    easy.keys("Enter")
    second.play(ASTRAY[5])
    assert (second.says, start().game.moves) == ("", ASTRAY[:6])  # it has said so once
    assert put_by() == sorted([ASTRAY[:5], TOUR[:9]])


def lose_its_place(start, player):
    """Another window plays a 5x5 game of its own, and says what became of the player's."""
    other = start()
    player.keys("Esc")
    player.play(TOUR[len(player.game.moves)] if player.game.moves[0] == TOUR[0] else (1, 2))
    other.keys("F2 Y")
    return other


def test_a_windows_second_game_does_not_overwrite_its_first_in_kept_games(start, easy):
    easy.play(*TOUR[:4])
    lose_its_place(start, easy)
    easy.keys("F2 Y Esc")
    easy.play((3, 3))
    other = lose_its_place(start, easy)
    assert put_by() == [TOUR[:5], [(3, 3), (1, 2)]]
    assert "(2).json" in other.says


def test_a_game_that_was_taken_back_does_not_overwrite_its_longer_self(start, easy):
    easy.play(*TOUR[:8])
    lose_its_place(start, easy)
    easy.keys("Ctrl+Z " * 6)
    lose_its_place(start, easy)
    assert put_by() == [TOUR[:4], TOUR[:9]]


def test_what_the_player_has_saved_over_a_kept_file_is_left_alone(start, easy):
    easy.play(*TOUR[:4])
    lose_its_place(start, easy)
    (path,) = folder().glob("Kept Games/*")
    path.write_text("my notes")
    easy.keys("Ctrl+Z Ctrl+Y")
    lose_its_place(start, easy)
    assert path.read_text() == "my notes"


def test_each_damaged_game_gets_a_file_of_its_own(easy):
    easy.play(TOUR[0])
    for square, damage in zip(TOUR[1:], ("first", "second"), strict=False):
        sql("UPDATE games SET game = ?, stamp = ''", damage)
        easy.play(square)
        easy.keys("Esc")
    assert {path.read_text() for path in folder().glob("Kept Games/*")} == {"first", "second"}


def test_beside_a_newer_versions_game_a_new_game_does_not_overwrite_the_last(easy):
    easy.play(TOUR[0])
    sql("UPDATE games SET game = ?, stamp = ''", json.dumps({"format": "squared-game", "version": 9}))
    easy.play(TOUR[1])
    easy.keys("Esc F2 Y Esc")
    easy.play((3, 3))
    assert put_by() == [TOUR[:2], [(3, 3)]]


@pytest.mark.parametrize("version", [1, 2])
def test_a_kept_game_of_a_newer_version_is_left_alone(start, version):
    install(f"squared-home-{version}.db")
    newer = json.dumps({"format": "squared-game", "version": 9})
    table, column, row = ("settings", "value", "name = 'game'") if version == 1 else ("games", "game", "1")
    sql(f"UPDATE {table} SET {column} = ? WHERE {row}", newer)
    player = start()
    assert "newer version" in player.says
    player.keys("Esc Alt+G C 7 Tab 5 Enter Esc Esc Space")
    player.quit()
    assert set(sql(f"SELECT {column} FROM {table} WHERE {row}")) == {(newer,)}
    assert [(1, 1)] in (start(Board(7, 5)).game.moves, *put_by())


def test_a_version_2_profile_opens():
    install("squared-home-2.db")
    profile = Profile(folder(), pytest.fail)
    assert profile.records == {
        Category(EASY): Record(25, 61.5),
        Category(Board(7, 5)): Record(5),
        Category(Board(6, 6), "closed"): Record(36, 200.0),
        Category(Board(6, 6), "normal"): Record(36, 95.25),
    }
    assert saves.encode(profile.game()) == saves.encode(saves.load(FROZEN / "squared-game-2.json"))
    assert saves.encode(profile.game(Category(Board(7, 5)))) == (FROZEN / "squared-game-1.json").read_bytes()


def test_a_version_3_profile_opens():
    install("squared-home-3.db")
    profile = Profile(folder(), pytest.fail)
    assert profile.days == {date(2003, 5, 12): Solved(95.25, False), date(2003, 5, 13): Solved(200.0, True)}
    assert profile.records[Category(Board(6, 6), "normal")] == Record(36, 95.25)
    assert saves.encode(profile.game()) == (FROZEN / "squared-game-3.json").read_bytes()


KILLED_AT_A_STATEMENT = """
import os, pathlib, sqlite3, sys
from squared_win.store.profile import Profile, folder
profile, connect = Profile(folder(), print), sqlite3.connect
def fatal(*arguments, **options):
    database = connect(*arguments, **options)
    database.execute("PRAGMA cache_size = 1")  # so that half-made changes reach the file
    database.set_trace_callback(lambda text: text.startswith(sys.argv[1]) and os._exit(9))
    return database
sqlite3.connect = fatal
profile.set("marks", "on")
profile.write()
"""


@pytest.mark.parametrize(("statement", "version"), [("DROP", 1), ("DELETE", 1), ("COMMIT", 1), ("none", 3)])
def test_a_migration_loses_nothing_even_if_it_is_killed(monkeypatch, statement, version):
    install("squared-home-1.db")
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    status = subprocess.run([sys.executable, "-c", KILLED_AT_A_STATEMENT, statement]).returncode
    profile = Profile(folder(), pytest.fail)
    assert (status, sql("PRAGMA user_version")) == (9 if version == 1 else 0, [(version,)])
    assert profile.records == {Category(EASY): Record(25, 61.5), Category(Board(7, 5)): Record(5)}
    assert (profile.settings["path"], profile.settings["zoom"]) == ("on", "150")
    assert saves.encode(profile.game()) == (FROZEN / "squared-game-1.json").read_bytes()
