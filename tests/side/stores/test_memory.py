import shutil

import pytest

from side_amiga.rules.replay import Replay
from side_amiga.store.games import KeptGames
from side_amiga.store.preferences import Preferences
from tests.side.scoring import FROZEN, run_sql, scoring


def test_reading_and_forgetting_nothing_create_no_file(home):
    memory = Preferences(pytest.fail)
    assert (memory.choices(), memory.note("name"), KeptGames(pytest.fail).all()) == ({}, None, [])
    KeptGames(pytest.fail).forget(scoring(1))
    memory.close()
    assert not home.exists()


def test_each_change_is_kept_at_once():
    memory = Preferences(pytest.fail)
    memory.choose("COLORS", "5")
    memory.choose("COLORS", "6")
    memory.choose("PACK", "")
    memory.set_note("COLORS", "not Unicode: \udce9")
    KeptGames(pytest.fail).keep(scoring(2))
    later = Preferences(pytest.fail)
    assert later.choices() == {"COLORS": "6", "PACK": ""}
    assert (later.note("COLORS"), KeptGames(pytest.fail).all()) == ("not Unicode: \udce9", [scoring(2)])
    KeptGames(pytest.fail).forget(scoring(2))
    assert KeptGames(pytest.fail).all() == []


def test_two_windows_keep_each_others_choices_and_game():
    one, two = Preferences(pytest.fail), Preferences(pytest.fail)
    games = KeptGames(pytest.fail)
    games.keep(scoring(1))
    KeptGames(pytest.fail).keep(scoring(2))
    two.choose("MUSIC", "NO")
    one.choose("COLORS", "5")
    games.forget(scoring(1))
    later = Preferences(pytest.fail)
    assert (later.choices(), games.all()) == ({"MUSIC": "NO", "COLORS": "5"}, [scoring(2)])


def test_a_file_of_version_1_opens(home):
    home.mkdir()
    shutil.copy(FROZEN / "memory-1.sidememory", home / ".sidememory")
    memory = Preferences(pytest.fail)
    assert memory.choices() == {"COLORS": "5", "SCREEN_MODE": "39020"}
    assert (memory.note("name"), *KeptGames(pytest.fail).all()) == (
        "Zoé",
        Replay(7, 4, ((12, 0), (40, 3)), 90),
    )


def test_a_damaged_file_is_set_aside(home):
    home.mkdir()
    (home / ".sidememory").write_text("COLORS=5")
    warnings = []
    Preferences(warnings.append).choose("SFX", "NO")
    assert ["set aside" in warning for warning in warnings] == [True]
    assert (home / ".sidememory.damaged-1").read_text() == "COLORS=5"
    assert Preferences(pytest.fail).choices() == {"SFX": "NO"}


def test_a_newer_file_is_left_alone(home):
    Preferences(pytest.fail).choose("COLORS", "5")
    run_sql(home / ".sidememory", "PRAGMA user_version = 2")
    before = (home / ".sidememory").read_bytes()
    warnings = []
    memory = Preferences(warnings.append)
    memory.choose("SFX", "NO")
    memory.close()
    assert memory.choices() == {"SFX": "NO"}
    assert ["newer Side" in warning for warning in warnings] == [True]
    assert (home / ".sidememory").read_bytes() == before


def test_a_paused_game_that_cannot_be_played_is_a_warning():
    warnings = []
    assert KeptGames(warnings.append).resumed(Replay(7, 4, ((5000, 0),), 5000)) is None
    assert "cannot be resumed" in warnings[0]
