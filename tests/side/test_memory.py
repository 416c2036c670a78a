import shutil

import pytest

from side_amiga.rules.replay import Replay
from side_amiga.store.preferences import Preferences
from tests.side.scoring import FROZEN, run_sql, scoring


def test_reading_and_forgetting_nothing_create_no_file(home):
    memory = Preferences(pytest.fail)
    assert (memory.choices(), memory.note("name"), memory.paused_game()) == ({}, None, None)
    memory.keep_game(None)
    memory.close()
    assert not home.exists()


def test_each_change_is_kept_at_once():
    memory = Preferences(pytest.fail)
    memory.choose("COLORS", "5")
    memory.choose("COLORS", "6")
    memory.choose("PACK", "")
    memory.set_note("COLORS", "not Unicode: \udce9")
    memory.keep_game(scoring(2))
    later = Preferences(pytest.fail)
    assert later.choices() == {"COLORS": "6", "PACK": ""}
    assert (later.note("COLORS"), later.paused_game()) == ("not Unicode: \udce9", scoring(2))
    later.keep_game(None)
    assert later.paused_game() is Preferences(pytest.fail).paused_game() is None


def test_two_windows_keep_each_others_choices_and_game():
    one, two = Preferences(pytest.fail), Preferences(pytest.fail)
    one.keep_game(scoring(1))
    two.keep_game(scoring(2))
    two.choose("MUSIC", "NO")
    one.choose("COLORS", "5")
    one.keep_game(None)
    later = Preferences(pytest.fail)
    assert (later.choices(), later.paused_game()) == ({"MUSIC": "NO", "COLORS": "5"}, scoring(2))


def test_a_file_of_version_1_opens(home):
    home.mkdir()
    shutil.copy(FROZEN / "memory-1.sidememory", home / ".sidememory")
    memory = Preferences(pytest.fail)
    assert memory.choices() == {"COLORS": "5", "SCREEN_MODE": "39020"}
    assert (memory.note("name"), memory.paused_game()) == ("Zoé", Replay(7, 4, ((12, 0), (40, 3)), 90))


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
    Preferences(pytest.fail).keep_game(Replay(7, 4, ((5000, 0),), 5000))
    warnings = []
    assert Preferences(warnings.append).paused_game() is None
    assert "cannot be resumed" in warnings[0]
