"""`side scores`, `side replay` and `side demo`."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from side_amiga.rules import replay
from tests.side.scoring import FROZEN, record, score_file, scoring
from tools.fuzz.targets import replay as fuzzed


@pytest.fixture
def game():
    Path("game.json").write_bytes(replay.encode(scoring(2)))
    return "game.json"


def listed(side):
    return json.loads(side("scores", "--json").out)


def test_a_replay_of_version_1_gives_its_result(side):
    ran = side("replay", FROZEN / "replay-1.json", "--json")
    assert ran.status == 0
    assert json.loads(ran.out) == {
        "score": 268435535,
        "best_wave": 28,
        "tick": 630,
        "over": False,
        "well": ["....", "....", "....", "....", "....", "....", "....", "12.."],
        "stack": "2",
    }


def test_a_replay_is_watched_with_the_options_given(side, game, monkeypatch):
    watched = []
    monkeypatch.setattr(
        "side_amiga.cli.play.start_game", lambda options, first: watched.append((first, options)) or 0
    )
    assert side("replay", "MUSIC=NO", game, "--pack", "aurora").status == 0
    [(recorded, options)] = watched
    assert (recorded, options.pack, options.arguments) == (scoring(2), "aurora", ("MUSIC=NO",))


@pytest.mark.parametrize("command", [("replay",), ("replay", "--json"), ("scores", "add", "--name", "Ada")])
def test_an_impossible_replay_is_named_and_goes_no_further(side, home, command):
    Path("late.json").write_bytes(replay.encode(replay.Replay(7, 4, ((5000, 0),), 5000)))
    ran = side(*command, "late.json")
    assert (ran.status, ran.out, home.exists()) == (1, "", False)
    assert "late.json: move 1 is at tick 5000" in ran.err


@given(
    position=st.integers(0, 200), cut=st.integers(0, 3), text=st.text('0123456789-.e[]{},:"\0é', max_size=4)
)
def test_a_mutated_replay_gives_a_result_or_our_error(position, cut, text):
    data = replay.encode(scoring(3))
    position %= len(data)
    fuzzed.run(data[:position] + text.encode() + data[position + cut :])


def test_the_demo_saves_a_game_that_checks_out(side):
    ran = side("demo", "--save", "demo.json", "--seed", 9, "--colors", 5, "--squares", 20)
    played = replay.play(replay.decode(Path("demo.json").read_bytes()))
    assert (played.seed, played.colors, played.arrivals) == (9, 5, 20)
    assert f"seed 9, score {played.state.score}" in ran.out


@pytest.mark.parametrize("command", [("demo", "--squares", 3, "--save"), ("scores", "export")])
def test_no_file_is_replaced_without_force(side, command):
    Path("out").write_text("mine")
    assert (side(*command, "out").status, Path("out").read_bytes()) == (1, b"mine")
    assert side(*command, "out", "--force").status == 0
    assert Path("out").read_bytes() != b"mine"


@pytest.mark.parametrize(
    "line",
    [
        "demo",
        "demo --save x --colors 7",
        "demo --save x --squares 0",
        "demo --save x --seed -1",
        "replay",
        "scores wipe",
        "scores --js",
        "scores add game.json",
    ],
)
def test_bad_usage_exits_with_2(side, line):
    assert side(*line.split()).status == 2


def test_with_no_scores_the_list_is_empty_and_no_file_is_made(side, home):
    assert (listed(side), side("scores").out.count("No scores yet."), home.exists()) == ([], 3, False)


def test_the_tables_show_ten_and_the_json_every_entry(side, home, game):
    score_file(*(record(f"P{number}", scoring(1)) for number in range(12)), path=home / ".sidescores")
    assert side("scores", "add", game, "--name", "Zoé").out == "Added Zoé: score 2, place 1 with 4 colours.\n"
    lines = side("scores").out.splitlines()
    assert lines[11].split() == ["10", "P8", "1", "0", "1996-05-01"]
    assert lines[12:14] == ["", "5 colours"]
    assert len(listed(side)) == 13
    assert listed(side)[-1] == {"colors": 4, "name": "P11", "score": 1, "best_wave": 0, "date": "1996-05-01"}


def test_what_one_player_exports_another_merges(side, game, monkeypatch, tmp_path):
    side("scores", "add", game, "--name", "Ada")
    mine = listed(side)
    assert side("scores", "export", "ada.sidescores").status == 0
    monkeypatch.setenv("SIDE_HOME", str(tmp_path / "bob"))
    assert side("scores", "merge", "ada.sidescores") == (0, "1 entry added.\n", "")
    assert listed(side) == mine


def test_export_never_replaces_the_scores_themselves(side, home, game):
    side("scores", "add", game, "--name", "Ada")
    ran = side("scores", "export", home / ".sidescores", "--force")
    assert (ran.status, "itself" in ran.err) == (1, True)


def test_merging_what_is_no_score_file_fails(side, game):
    ran = side("scores", "merge", game)
    assert (ran.status, ran.err.startswith("side: game.json: not a score file")) == (1, True)


@pytest.mark.parametrize("line", ["", "add game.json --name Ada", "merge other.sidescores", "export out"])
def test_a_command_fails_on_a_newer_file_of_ones_own(side, home, game, line):
    score_file(record("Bob", scoring(1)))
    own = score_file(sql="PRAGMA user_version = 2", path=home / ".sidescores")
    before = own.read_bytes()
    ran = side("scores", *line.split())
    assert (ran.status, ran.out, own.read_bytes()) == (1, "", before)
    assert f"{own}: a file of version 2" in ran.err


def test_a_name_that_was_edited_into_the_file_cannot_command_the_terminal(side, home):
    score_file(record("\x1b[2J", scoring(1)), path=home / ".sidescores")
    assert "\\x1b[2J" in side("scores").out
