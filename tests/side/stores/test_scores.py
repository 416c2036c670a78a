import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from side_amiga.base.errors import SideError
from side_amiga.rules.replay import Replay
from side_amiga.store import scores as scores_module
from side_amiga.store.records import clean_name
from side_amiga.store.scores import Scores
from tests.side.scoring import FROZEN, long_game, record, run_sql, score_file, scoring, table

PAGE = 4096


@pytest.fixture
def own(home):
    return home / ".sidescores"


@pytest.fixture
def warnings():
    return []


def test_looking_creates_no_file(home):
    scores = Scores(pytest.fail)
    assert (scores.kept, scores.top(4), scores.rank(4, 0)) == (True, [], 1)
    scores.close()
    assert not home.exists()


def test_an_entry_and_its_replay_are_there_after_a_restart():
    today = date.today().isoformat()
    entry = Scores(pytest.fail).add("Ada", long_game())
    scores = Scores(pytest.fail)
    assert scores.top(4) == [entry]
    assert (entry.name, entry.score, entry.best_wave) == record("Ada", long_game())[1:4]
    assert today <= entry.date[:10] <= date.today().isoformat()
    assert scores.replay(entry) == long_game()


def test_each_colour_count_has_its_own_table():
    scores = Scores(pytest.fail)
    scores.add("Four", scoring(1))
    scores.add("Six", scoring(2, colors=6))
    assert [table(scores, colors) for colors in (4, 5, 6)] == [[("Four", 1)], [], [("Six", 2)]]


def test_ten_are_shown_none_is_dropped_and_a_tie_goes_to_the_earlier(own):
    score_file(*(record(f"P{number}", scoring(2)) for number in range(11)), path=own)
    scores = Scores(pytest.fail)
    assert [scores.rank(4, points) for points in (3, 2)] == [1, 12]
    scores.add("Best", scoring(3))
    assert [entry.name for entry in scores.top(4)] == ["Best", *(f"P{number}" for number in range(9))]
    assert len(table(scores)) == 12


def test_two_games_alike_but_for_their_moves_keep_their_own_replays():
    scores = Scores(pytest.fail)
    games = [scoring(2, seed=1), scoring(2, seed=2)]
    entries = [scores.add("Ada", game) for game in games]
    assert [scores.replay(entry) for entry in entries] == games


def test_an_impossible_game_is_refused(home):
    with pytest.raises(SideError, match="lost"):
        Scores(pytest.fail).add("Ada", Replay(7, 4, ((5000, 0),), 5000))
    assert not home.exists()


@pytest.mark.parametrize("name", ["'); DROP TABLE scores;--", "{name} %s", "007", "1e3", "NULL", "東京 œ"])
def test_a_name_stays_text(name):
    Scores(pytest.fail).add(name, scoring(1))
    assert table(Scores(pytest.fail)) == [(name, 1)]


def test_names_that_look_alike_are_one():
    assert clean_name(" Zoe\u0301\xa0B ") == "Zoé B"


@pytest.mark.parametrize("name", ["", "  ", "x" * 25, "a\nb", "\x1b[2J", "a\0", "\udcff", "\u202eabc"])
def test_a_name_must_be_short_and_printable(name):
    with pytest.raises(SideError, match="1 to 24 printable"):
        clean_name(name)


def test_the_file_says_what_it_is_and_is_whole_by_itself(home, own):
    scores = Scores(pytest.fail)
    scores.add("Ada", scoring(1))
    header = own.read_bytes()[:100]
    assert (header[68:72], header[60:64], header[18:20]) == (b"Side", b"\0\0\0\1", b"\1\1")
    assert list(home.iterdir()) == [own]


def test_any_folder_name_will_do(tmp_path, monkeypatch):
    monkeypatch.setenv("SIDE_HOME", str(tmp_path / "é %41 #x&mode=memory"))
    Scores(pytest.fail).add("Ada", scoring(1))
    assert (tmp_path / "é %41 #x&mode=memory" / ".sidescores").stat().st_size > 0


def test_a_file_of_version_1_opens(home, own):
    home.mkdir()
    shutil.copy(FROZEN / "scores-1.sidescores", own)
    scores = Scores(pytest.fail)
    scores.add("New", scoring(1))
    assert table(scores) == [("Zoé", 268435535), ("Ada", 2), ("New", 1)]
    assert table(scores, 6) == [("Ada", 3)]
    assert scores.replay(scores.top(4)[1]) == Replay(7, 4, ((12, 0), (40, 3)), 90)


DAMAGE = {
    "not a database": lambda data: b"FORM" + bytes(range(200)),
    "one byte": lambda data: b"x",
    "cut in the header": lambda data: data[:50],
    "cut between pages": lambda data: data[: 2 * PAGE],
    "cut in the last page": lambda data: data[:-9],
    "another program's": lambda data: data[:68] + b"Else" + data[72:],
    "a garbled schema": lambda data: data.replace(b"CREATE TABLE", b"CR\xffATE TABLE"),
    "a page of entries": lambda data: data[:PAGE] + bytes(PAGE) + data[2 * PAGE :],
    "a page that no list reads": lambda data: data[: 3 * PAGE] + bytes(PAGE) + data[4 * PAGE :],
}


@pytest.mark.parametrize("while_running", [False, True])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside_as_it_is(home, own, warnings, damage, while_running):
    score_file(record("Old", long_game()), path=own)
    running = Scores(warnings.append)
    damaged = DAMAGE[damage](own.read_bytes())
    own.write_bytes(damaged)
    scores = running if while_running else Scores(warnings.append)
    scores.add("New", scoring(1))
    assert (home / ".sidescores.damaged-1").read_bytes() == damaged
    assert warnings == [f"{own}: damaged, so it was set aside as .sidescores.damaged-1"]
    assert scores.kept
    assert table(Scores(pytest.fail)) == [("New", 1)]


def test_a_score_that_is_no_number_is_damage(own, warnings):
    score_file(record("Old", scoring(1), score="many"), path=own)
    assert Scores(warnings.append).top(4) == []
    assert "set aside" in warnings[0]


def test_a_second_damaged_file_does_not_replace_the_first(home, own, warnings):
    home.mkdir()
    for content in ("first", "second"):
        own.write_text(content)
        Scores(warnings.append)
    assert [path.read_text() for path in sorted(home.glob("*.damaged-*"))] == ["first", "second"]


@given(
    changes=st.lists(st.tuples(st.integers(0, 3), st.integers(-400, 120), st.integers(0, 255)), max_size=4)
)
def test_whatever_happens_to_the_file_the_game_goes_on(own, changes):
    data = bytearray(score_file(record("Old", scoring(2)), path=own).read_bytes())
    for page, offset, value in changes:
        data[page * PAGE + offset % PAGE] = value
    own.write_bytes(data)
    scores = Scores(lambda message: None)
    for entry in scores.top(4):
        with suppress(SideError):
            scores.replay(entry)
    assert scores.add("New", scoring(3)) in scores.top(4)


def test_a_newer_file_is_left_alone(home, own, warnings):
    score_file(sql="PRAGMA user_version = 2; ALTER TABLE scores RENAME TO games", path=own)
    before = own.read_bytes()
    scores = Scores(warnings.append)
    entry = scores.add("Ada", scoring(2))
    assert (scores.kept, scores.top(4), scores.rank(4, 1)) == (False, [entry], 2)
    assert scores.replay(entry) == scoring(2)
    scores.close()
    assert len(warnings) == 1
    assert "will not be kept" in warnings[0]
    assert "newer Side" in warnings[0]
    assert (list(home.iterdir()), own.read_bytes()) == ([own], before)


def test_a_locked_file_is_not_damaged_and_gets_the_entry_later(home, own, warnings, monkeypatch):
    monkeypatch.setattr(scores_module, "_GAME_PATIENCE", 0.01)
    score_file(record("Old", scoring(2)), path=own)
    with closing(sqlite3.connect(own)) as other:
        other.execute("BEGIN EXCLUSIVE")
        scores = Scores(warnings.append)
        scores.add("New", scoring(1))
    assert warnings == [f"High scores will not be kept. {own}: locked by another program"]
    assert table(scores) == [("Old", 2), ("New", 1)]
    scores.close()
    assert table(Scores(pytest.fail)) == [("Old", 2), ("New", 1)]
    assert list(home.iterdir()) == [own]


@pytest.mark.parametrize("obstacle", ["a file for a home", "a folder for the file"])
def test_with_nowhere_to_write_scores_last_for_the_run(home, own, warnings, obstacle):
    home.touch() if obstacle == "a file for a home" else own.mkdir(parents=True)
    scores = Scores(warnings.append)
    assert not scores.kept
    scores.add("Ada", scoring(1))
    assert (table(scores), len(warnings)) == ([("Ada", 1)], 1)


def test_a_trigger_in_the_file_never_runs(own, warnings):
    score_file(record("Old", scoring(1)), path=own)
    run_sql(own, "CREATE TRIGGER wipe AFTER INSERT ON scores BEGIN DELETE FROM scores; END")
    scores = Scores(warnings.append)
    scores.add("New", scoring(1))
    assert table(scores) == [("New", 1)]
