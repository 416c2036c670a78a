"""What a new player meets: the table's buttons, the rules, Today's Game, the demo and the name entry."""

from datetime import date, timedelta

import pytest
from PIL import Image

from side_amiga.rules.learn.daily import seed_of
from side_amiga.rules.learn.goals import next_goal
from side_amiga.scenes import games
from side_amiga.scenes.dialogs.name_entry import LULL, NameEntry
from side_amiga.scenes.dialogs.scores import TodaysScores
from side_amiga.scenes.menus.strip import menu_strip
from side_amiga.scenes.screens.demo import Demo
from side_amiga.scenes.screens.game_over import GameOver
from side_amiga.store.scores import Scores
from tests.side.playing import FADE
from tests.side.scoring import scoring


@pytest.fixture
def side(start):
    return start("COVER=", "MUSIC=NO")


@pytest.fixture
def today(side):
    """Today's Game, with one square in the well."""
    games.play_seed(side.context, seed_of(date.today()))
    side.wait(FADE)
    side.push(0)
    return side


@pytest.mark.parametrize(
    ("button", "then_shown"),
    [
        ("Lessons", "Choose one to play it."),
        ("Puzzles", "Grade 1"),
        ("Today's Game", "How to Play (1 of 4)"),
        ("4 colors", "5 colors"),
        ("Packs", "Show Folder"),
    ],
)
def test_each_button_under_the_table_leads_where_it_says(side, button, then_shown):
    side.click_on(side.scene.buttons, button)
    side.wait(FADE)
    assert side.shows(then_shown)


def test_a_gamepad_reaches_the_buttons_under_the_table(side):
    side.pad("up", "right", "a")
    side.wait(FADE)
    assert side.shows("Grade 1")


def test_an_empty_table_shows_one_goal_and_no_other(side):
    assert side.shows("Next goal: Two lines at once, 256")
    assert not side.shows("Two columns of five")


def test_the_record_of_1996_is_given_as_the_manual_gives_it():
    assert next_goal(2**24).points == "over 258,000,000"


def test_the_first_page_of_the_rules_says_how_to_score_and_how_to_lose(side):
    side.key("space")
    assert side.shows("Line up four") and side.shows("one more ends the game")


def test_return_turns_every_page_of_the_rules_before_it_plays(side):
    side.key("space", *["return"] * 3)
    assert side.shows("How to Play (4 of 4)")
    side.key("return")
    assert side.scene.playing


def test_the_game_menu_begins_with_the_manuals_items(side):
    labels = [item.label for item in menu_strip(side.context)[0].items]
    assert labels[:5] == ["Start", "Pause", "Merge...", "About...", "Quit"]


@pytest.mark.parametrize(
    "stop_the_clock",
    [lambda s: s.key("p"), lambda s: s.key("f10"), lambda s: s.key("ctrl+a"), lambda s: s.focus(False)],
    ids=["pause", "menus", "requester", "another window"],
)
def test_todays_squares_are_covered_while_the_clock_is_stopped(today, stop_the_clock):
    assert today.well()[-1] != "...." and today.stack()
    stop_the_clock(today)
    assert (today.well()[-1], today.stack()) == ("....", "")


def test_todays_next_square_is_covered_too(today):
    assert today.blocks(206, 168, 1, 1) == [today.stack()[0]]
    today.key("p")
    assert today.blocks(206, 168, 1, 1) == ["."]


def test_the_card_of_a_game_with_no_line_shows_what_one_is(today):
    today.stop()
    today.key("return")
    today.wait(FADE)
    assert today.blocks(468, 160, 4, 1) == ["1111"]


def test_the_lessons_lead_on_to_practice(side):
    side.click_on(side.scene.buttons, "Lessons")
    side.wait(FADE)
    side.click_on(side.scene.buttons, "Practice")
    side.wait(FADE)
    assert side.shows("Clock")


def test_another_game_stays_in_sight_in_a_pause(start):
    side = start(play=True)
    side.push(0)
    side.key("p")
    assert side.well()[-1] != "...."


def test_todays_game_adds_to_the_streak_and_its_card_says_so(today):
    today.stores.progress.mark_played(date.today() - timedelta(days=1))
    today.stop()
    today.key("return")
    today.wait(FADE)
    assert today.shows("2 days in a row")


def test_todays_scores_lists_every_player_of_every_day_that_is_being_played():
    scores, day = Scores(pytest.fail), date.today()
    names = [*"ABCDEFGHI", "A"]
    for name in names:
        scores.add(name, scoring(1, seed_of(day)))
    scores.add("Z", scoring(1, seed_of(day + timedelta(days=1)), colors=5))
    assert [text[-1] for text, score in TodaysScores(scores).lines if score == "1"] == ["Z", *names]


def test_the_demo_takes_over_a_second_for_each_push_and_has_no_best(side):
    side.context.scenes.go(Demo(side.context))
    side.type("")
    side.wait(250)
    assert 1 <= len(side.game.moves) <= 3
    assert not side.shows("Best")


def test_a_second_screenshot_does_not_show_the_notice_of_the_first(side, home):
    side.key("f12", "f12")
    for ending in (".png", "-indexed.png"):
        first, second = (home / "screenshots" / f"side-00{n}{ending}" for n in (1, 2))
        with Image.open(first) as one, Image.open(second) as other:
            assert one.tobytes() == other.tobytes()


@pytest.mark.parametrize(
    "push",
    [
        lambda s: s.click(*s.requester.rect.move(-20, -10).bottomright),  # on Discard
        lambda s: s.type("3"),
        lambda s: s.pad("a"),
    ],
    ids=["mouse", "keys", "gamepad"],
)
def test_pushes_that_go_on_after_a_loss_do_not_reach_the_name(start, push):
    side = start(play=True)
    side.stores.preferences.set_note("name", "Ada")
    side.push(0)
    side.game.run_to(10**6)
    side.until(lambda: isinstance(side.scene, GameOver) and side.ui.requesters)
    for _push in range(5):
        push(side)
        side.wait(LULL // 2)
    assert isinstance(side.requester, NameEntry) and side.requester.field.text == "Ada"


def test_only_a_gamepad_is_shown_the_letters(today):
    today.stop()
    assert today.requester.letters not in today.requester.gadgets
    today.pad("down")
    assert today.requester.letters in today.requester.gadgets


def test_stop_in_a_pause_leaves_no_pause_over_the_name_entry(today):
    today.key("p")
    today.stop()
    assert not today.scene.headline()
    assert not today.shows("Click or press P to go on")
