import shutil
from datetime import date

import pytest

from side_amiga.rules.replay import Replay
from side_amiga.store.games import MOST_BOARDS, Board, KeptGames
from side_amiga.store.preferences import Preferences
from side_amiga.store.progress import Progress
from tests.side.scoring import FROZEN, run_sql, scoring


def test_reading_and_forgetting_nothing_create_no_file(home):
    memory = Preferences(pytest.fail)
    assert (memory.choices(), memory.note("name"), KeptGames(pytest.fail).all()) == ({}, None, [])
    KeptGames(pytest.fail).forget(scoring(1))
    memory.save()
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
    memory.save()
    assert memory.choices() == {"SFX": "NO"}
    assert ["newer Side" in warning for warning in warnings] == [True]
    assert (home / ".sidememory").read_bytes() == before


def test_a_paused_game_that_cannot_be_played_is_a_warning():
    warnings = []
    assert KeptGames(warnings.append).resumed(Replay(7, 4, ((5000, 0),), 5000)) is None
    assert "cannot be resumed" in warnings[0]


def test_a_board_takes_the_place_of_what_it_was_and_of_no_other():
    games, one, other = KeptGames(pytest.fail), Board("a", scoring(0), (1,)), Board("b", scoring(2), (7, 0))
    for board in (one, other, longer := one._replace(rows=(1, 2))):
        games.keep_board(board)
    assert games.boards() == [longer, other]


def test_a_board_with_no_pushes_is_forgotten():
    games = KeptGames(pytest.fail)
    games.keep_board(Board("a", scoring(0), (1,)))
    games.keep_board(Board("a", scoring(0)))
    assert games.boards() == []


def test_only_the_boards_played_on_last_are_kept():
    games = KeptGames(pytest.fail)
    for number in range(MOST_BOARDS + 1):
        games.keep_board(Board(str(number), scoring(0), (1,)))
    assert [int(board.key) for board in games.boards()] == list(range(MOST_BOARDS, 0, -1))


@pytest.mark.parametrize(
    ("days", "streak"), [((), 0), ((9,), 1), ((7, 8), 2), ((5, 7, 8, 9), 3), ((6, 7), 0)]
)
def test_a_streak_counts_the_days_in_a_row_up_to_today_or_yesterday(days, streak):
    progress = Progress(Preferences(pytest.fail))
    for day in days:
        progress.mark_played(date(2026, 5, day))
    assert progress.streak(date(2026, 5, 9)) == streak


def test_the_frozen_board_and_streak_open(home):
    home.mkdir()
    shutil.copy(FROZEN / "practice-1.sidememory", home / ".sidememory")
    (board,) = KeptGames(pytest.fail).boards()
    assert (board.start, board.rows) == (Replay(7, 4, ((1, 7), (2, 7)), 10), (0, 3, 7))
    assert Progress(Preferences(pytest.fail)).streak(date(2026, 5, 9)) == 2
