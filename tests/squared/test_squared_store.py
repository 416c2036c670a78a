import errno
import json
import os
import shutil
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from squared_win.board import Board
from squared_win.errors import SquaredError
from squared_win.game import Category, Game
from squared_win.solver.verdict import solve
from squared_win.store import saves
from squared_win.store.profile import Profile, Record
from tests.squared.player import TOUR
from tools.fuzz.targets import squared_codes, squared_moves, squared_profile, squared_saves

FROZEN = Path(__file__).parents[1] / "frozen"
SAVE = (FROZEN / "squared-game-1.json").read_bytes()
TEXT = SAVE.decode()


@cache
def seeds_of(target):
    return target.seeds()


def changed(**fields):
    return json.dumps(json.loads(SAVE) | fields).encode()


def test_a_version_1_save_opens():
    game = saves.load(FROZEN / "squared-game-1.json")
    assert (game.board, game.seconds, game.assisted) == ((7, 5), 12.5, False)
    assert (game.moves, game.undone) == ([(1, 1), (2, 3), (4, 4)], [(6, 5), (7, 3)])


@pytest.mark.parametrize(
    "data",
    [
        *(TEXT.replace("\n", "\r\n").encode(code) for code in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        SAVE.replace(b"\n", b"\r"),
        SAVE + b"\x1a\0\0",
        TEXT.replace('"rows"', "“rows”").replace("  ", "\xa0 ").encode(),
        TEXT.replace("{", '{"note": "café",').encode("cp1252"),
        changed(columns=7.0),
    ],
)
def test_a_save_as_an_editor_left_it(data):
    assert saves.encode(saves.decode(data)) == SAVE


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n", "not a saved game"),
        (b'{"format": "side-replay"}', "not a saved game"),
        (b"[" * 100_000, "not a saved game"),
        (SAVE[:90], "cut off or damaged at line 6"),
        (SAVE.replace(b"7,", b"7" * 5000 + b","), "damaged"),
        (changed(version=4), "newer version"),
        (changed(version=2), '"puzzle" must'),
        (changed(version=2, puzzle="5x5E-1ACV-G56F"), "code of a 7x5 puzzle"),
        (changed(version=True), '"version" must'),
        (changed(columns=0), '"columns" must be a whole number from 1 to 100'),
        (changed(rows=101), '"rows" must'),
        (changed(rows=float("nan")), '"rows" must'),
        (changed(seconds=-1), '"seconds" must'),
        (changed(seconds=float("inf")), '"seconds" must'),
        (changed(assisted="no"), '"assisted" must'),
        (changed(moves=[[1, 1.5]]), '"moves" must'),
        (changed(moves=[[8, 1]]), "move 1: square 8,1 is outside the 7x5 board"),
        (changed(undone=[[2, 3]]), "move 4: square 2,3 already holds number 2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_save_is_refused_by_name_and_cause(data, cause):
    Path("bad.json").write_bytes(data)
    with pytest.raises(SquaredError, match=rf"^bad\.json: .*{cause}"):
        saves.load(Path("bad.json"))


def test_the_limit_refuses_a_huge_file_but_not_the_largest_game():
    with Path("huge.json").open("wb") as file:
        file.truncate(5 << 20)
    with pytest.raises(SquaredError, match="larger than 4 MiB"):
        saves.load(Path("huge.json"))
    full = Game(Board(100, 100), solve(Board(100, 100)).path)
    spread = json.dumps(json.loads(saves.encode(full)), indent=4).replace("\n", "\r\n")
    assert saves.decode(spread.encode("utf-16")).won


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_saving_over_a_private_file_keeps_it_private():
    Path("game.json").touch(0o600)
    saves.save(Path("game.json"), Game(Board(5, 5)))
    assert Path("game.json").stat().st_mode & 0o777 == 0o600


def test_a_full_disk_leaves_the_old_save(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    Path("game.json").write_bytes(SAVE)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(SquaredError, match="no space left"):
        saves.save(Path("game.json"), Game(Board(5, 5)))
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {"game.json": SAVE}


@pytest.mark.parametrize("target", [squared_saves, squared_moves, squared_profile, squared_codes])
@given(st.data())
def test_mutated_input_gives_a_result_or_our_error(target, data):
    mutant = bytearray(data.draw(st.sampled_from(seeds_of(target))))
    for _ in range(3):
        at = data.draw(st.integers(0, len(mutant)))
        mutant[at : at + data.draw(st.integers(0, 2))] = data.draw(st.binary(max_size=2))
    target.run(bytes(mutant))


def test_a_version_1_home_opens(tmp_path):
    shutil.copy(FROZEN / "squared-home-1.db", tmp_path / "squared.db")
    profile = Profile(tmp_path, pytest.fail)
    assert profile.records == {((5, 5), ""): Record(25, 61.5), ((7, 5), ""): Record(5, None)}
    assert (profile.settings["path"], profile.settings["zoom"]) == ("on", "150")
    assert saves.encode(profile.game()) == SAVE


def test_windows_side_by_side_keep_the_best_of_each(tmp_path):
    profiles = [Profile(tmp_path / "new", pytest.fail) for _ in range(4)]
    for profile, record in zip(
        profiles, (Record(25, 50.0), Record(25, 40.0), Record(25, 60.0), Record(9)), strict=True
    ):
        profile.offer_record(Category(Board(5, 5)), record)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(Profile.write, profiles))
    assert Profile(tmp_path / "new", pytest.fail).records == {((5, 5), ""): Record(25, 40.0)}


def test_a_damaged_home_is_set_aside(tmp_path, start):
    folder = tmp_path / "squared-home"
    folder.mkdir()
    (folder / "squared.db").write_bytes(b"scribble" * 99)
    player = start(Board(5, 5))
    assert "set aside" in player.says
    assert (folder / "squared-damaged-1.db").read_bytes() == b"scribble" * 99
    player.keys("Enter Space")
    assert start().game.moves == [(1, 1)]


def test_a_newer_home_is_left_as_it_is(tmp_path):
    path, warnings = shutil.copy(FROZEN / "squared-home-1.db", tmp_path / "squared.db"), []
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 4")
    before = path.read_bytes()
    profile = Profile(tmp_path, warnings.append)
    profile.set("path", "off")
    profile.write()
    assert path.read_bytes() == before
    assert len(warnings) == 1
    assert "newer version" in warnings[0]


def test_a_home_that_cannot_be_written_warns_once_plays_on_and_catches_up(tmp_path, start):
    (tmp_path / "squared-home").touch()  # a file in the folder's place stops even root
    player = start(Board(5, 5))
    player.play(TOUR[0])
    assert "not being kept" in player.says
    player.keys("Enter")
    player.play(*TOUR[1:4])
    assert player.says == ""
    player.keys("Alt+F4")
    assert ("cannot be kept" in player.says, player.host.closed) == (True, False)
    (tmp_path / "squared-home").unlink()
    player.quit()
    assert (start().game.moves, start().controller.profile.records) == (TOUR[:4], {((5, 5), ""): Record(4)})


def test_a_full_disk_loses_nothing_from_the_home(tmp_path, monkeypatch):
    shutil.copy(FROZEN / "squared-home-1.db", tmp_path / "squared.db")
    warnings, connect = [], sqlite3.connect

    def cramped(*arguments, **options):
        database = connect(*arguments, **options)
        database.execute("PRAGMA max_page_count = 1")  # SQLite's own way to run out of room
        return database

    profile = Profile(tmp_path, warnings.append)
    monkeypatch.setattr(sqlite3, "connect", cramped)
    profile.keep_game(Game(Board(40, 40), solve(Board(40, 40)).path))
    profile.write()
    monkeypatch.undo()
    assert "disk is full" in warnings[0]
    assert saves.encode(Profile(tmp_path, pytest.fail).game()) == SAVE
