"""From the cover to a name in the table, and round again."""

from functools import partial
from itertools import pairwise

import pytest

from side_amiga.rules import replay
from side_amiga.rules.learn.recipe import DEMO_SEEDS, recipe_game
from side_amiga.scenes import games
from side_amiga.scenes.learn.chooser import Chooser
from side_amiga.scenes.learn.playback import Playback
from side_amiga.scenes.screens.cover import Cover
from side_amiga.scenes.screens.game_over import GameOver
from side_amiga.scenes.screens.high_scores import HighScoreScreen
from side_amiga.scenes.screens.play import Play
from side_amiga.store.scores import Scores
from tests.side.playing import FADE
from tests.side.scoring import long_game, score_file, scoring, table
from tests.side.scoring import record as entry


def kept(colors=4):
    return table(Scores(pytest.fail), colors)


def test_cover_then_high_scores_then_demo_and_round_again(start, monkeypatch):
    monkeypatch.setattr("side_amiga.scenes.screens.demo.PUSH_GAP", 1)
    monkeypatch.setattr("side_amiga.scenes.screens.demo.recipe_game", partial(recipe_game, enough=4))
    monkeypatch.setattr("side_amiga.scenes.screens.demo.DEMO_SEEDS", DEMO_SEEDS[:1])
    side = start()
    assert side.pixels() == side.session.loaded.cover.pixels
    side.wait(5 * 50)
    assert side.shows("Click to play. The menus are under the right mouse button.")
    side.wait(9 * 50)
    assert isinstance(side.scene, HighScoreScreen)
    side.wait(60)
    demo = side.game
    side.until(lambda: isinstance(side.scene, Cover))
    assert len(demo.moves) >= 10 and all(b[0] - a[0] >= 10 for a, b in pairwise(demo.moves))
    assert kept() == []


def test_with_no_cover_the_high_scores_come_first(start):
    assert isinstance(start("COVER=").scene, HighScoreScreen)


@pytest.mark.parametrize("leave", [lambda side: side.click(9, 9), lambda side: side.key("escape")])
def test_a_click_or_key_leaves_the_demo(start, leave):
    side = start("COVER=")
    side.wait(600)
    leave(side)
    assert isinstance(side.scene, HighScoreScreen) and not side.director.menu


def test_screens_fade_through_black(start):
    side = start()
    side.key("space")
    light = []
    for _ in range(FADE):
        light.append(side.director.frame().palette[1][0])
        side.wait(1)
    assert min(light) == 0 and light[-1] == 255 and len(set(light)) >= 7


def test_a_double_click_does_not_spill_into_the_next_screen(start):
    side = start()
    side.click(300, 100)
    side.wait(8)
    side.click(300, 100)
    side.wait(50)
    assert isinstance(side.scene, HighScoreScreen) and not side.ui.requesters


def test_how_to_play_comes_before_the_first_game_only(start):
    side = start().skip_cover()
    side.click(300, 100)
    assert side.shows("How to Play (1 of 4)")
    side.press("More")
    assert side.shows("How to Play (2 of 4)")
    side.press("Play")
    assert isinstance(side.scene, Play) and side.game.moves == []
    side = start().skip_cover()
    side.key("return")
    assert isinstance(side.scene, Play) and not side.ui.requesters


def test_a_lost_game_is_named_and_can_be_watched(start):
    side = start(play=True)
    side.push(0, 1, 2)
    game = side.game
    side.until(lambda: isinstance(side.scene, GameOver))
    side.push(*[3] * 8)
    side.until(lambda: side.ui.requesters)
    assert side.shows("Place 1, with 3 points!")
    side.type("Zoé")
    side.key("return")
    side.leave_card()
    assert side.shows("Zoé") and kept() == [("Zoé", 3)]
    side.click_on(side.scene.replays, "▶")
    side.wait(FADE)
    side.key("s", "s", "s")
    side.until(lambda: side.scene.ended)
    assert replay.record(side.game) == replay.record(game)


def test_a_stopped_game_has_the_name_entry_only_and_offers_the_last_name(start):
    side = start(play=True)
    side.push(0)
    side.pick("Game", "Stop")
    side.type("Ada")
    side.press("OK")
    games.new_game(side.context)
    side.wait(FADE)
    side.push(0, 0)
    side.stop()
    assert isinstance(side.scene, Play) and side.shows("Ada")
    side.key("return")
    assert kept() == [("Ada", 2), ("Ada", 1)]


def test_a_score_below_the_top_ten_is_not_asked_for(start):
    for seed in range(10):
        Scores(pytest.fail).add("Ada", scoring(2, seed))
    side = start(play=True)
    side.push(0)
    side.lose()
    side.leave_card()
    assert isinstance(side.scene, HighScoreScreen) and len(kept()) == 10


def test_quitting_at_the_name_or_before_it_loses_no_score(start):
    side = start(play=True)
    side.push(0)
    side.until(lambda: isinstance(side.scene, GameOver))
    side = start()
    side.lose()
    side.type("Ad")
    assert isinstance(start().scene, Cover) and kept() == [("Ad", 1)]


def test_a_gamepad_alone_plays_and_enters_a_name(start):
    side = start()
    for _screen in ("cover", "high scores", *["a page of the rules"] * 4):
        side.pad("a")
        side.wait(FADE)
    side.pad("a", "start", "down", "a", "left", "a")  # a push, then Game > Stop
    side.pad("a", "right", "a", "down", "a", "b")  # A, B and O, and O rubbed out
    side.pad("down", "down", "down", "a")
    side.wait(FADE)
    side.pad("a")  # leaves the card
    side.wait(FADE)
    assert kept() == [("AB", 1)] and side.shows("Press A to play. The menus are under Start.")
    side.pad("down", "a")
    assert isinstance(side.scene, Playback)


def test_each_colour_count_has_its_own_table(start):
    Scores(pytest.fail).add("Five", scoring(2, colors=5))
    side = start("COVER=")
    assert not side.shows("Five")
    side.pick("Colors", "5")
    assert side.shows("Five") and side.shows("5 colors")
    side.key("right")
    assert side.shows("6 colors") and side.settings.colors == 6


def test_merge_through_the_file_requester_by_gamepad(start):
    score_file(entry("Other", long_game()), entry("Cheat", scoring(1), score=99), path="a/.sidescores")
    side = start("COVER=")
    side.pad("start", "down", "a")
    side.pad("up", "up", "down", "a", "down", "a")  # to the list; into the drawer; the file
    side.until(lambda: side.shows("OK"))
    side.pad("a")
    assert side.shows("Other") and not side.shows("Cheat")


def test_shared_scores_are_a_visible_file_that_a_friend_can_drop(start, tmp_path, monkeypatch):
    Scores(pytest.fail).add("Ada", long_game())
    side = start("COVER=")
    side.pick("Game", "Scores", "Share Scores")
    side.key("return")
    monkeypatch.setenv("SIDE_HOME", str(tmp_path / "friend"))
    friend = start("COVER=")
    assert not friend.shows("Ada")
    friend.drop(tmp_path / "my-scores.sidescores")
    friend.press("Merge")
    friend.until(lambda: friend.shows("OK"))
    friend.key("return")
    assert friend.shows("Ada")


def test_sharing_scores_asks_before_it_replaces_a_file(start, tmp_path):
    (file := tmp_path / "my-scores.sidescores").write_text("mine")
    side = start("COVER=")
    side.pick("Game", "Scores", "Share Scores")
    side.key("return")
    assert side.shows("already exists") and file.read_text() == "mine"


def test_merging_a_wrong_file_says_why(start, tmp_path):
    (tmp_path / "x").write_text("not scores")
    side = start("COVER=")
    side.key("ctrl+m")
    side.type("x")
    side.key("return")
    assert side.shows("OK") and str(tmp_path / "x") in side.warnings[0]


def test_a_home_that_cannot_be_written_still_plays_and_says_so(start, home):
    home.write_text("a file in the folder's place")
    side = start(play=True)
    assert side.shows("High scores will not be kept.")
    side.push(0)
    side.stop()
    side.key("return")
    side.leave_card()
    side.ui.notices.clear()
    assert side.shows("Player")


@pytest.mark.parametrize(
    ("leave", "scores"),
    [(lambda side: side.key("escape"), [("Player", 1)]), (lambda side: side.press("Discard"), [])],
    ids=["Esc", "Discard"],
)
def test_only_discard_throws_a_score_away(start, leave, scores):
    side = start(play=True)
    side.push(0)
    side.stop()
    side.pad("b", "b")
    leave(side)
    side.leave_card()
    assert isinstance(side.scene, HighScoreScreen) and kept() == scores


def test_a_click_plays_with_the_colours_that_the_table_shows(start):
    start("COLORS=6", play=True).push(0)
    side = start()
    side.stores.preferences.set_note("taught", "yes")
    side.stop()
    side.key("return")
    side.leave_card()
    assert side.shows("6 colors")
    side.key("space")
    assert side.game.colors == 6


def test_space_watches_the_chosen_entry(start):
    Scores(pytest.fail).add("Ada", scoring(2))
    side = start("COVER=")
    side.key("down", "space")
    assert isinstance(side.scene, Playback)


def test_todays_game_is_entered_below_the_best_ten_and_has_a_table_of_its_own(start):
    scores = Scores(pytest.fail)
    for number in range(10):
        scores.add(f"Old {number}", long_game())
    side = start("COVER=")
    side.stores.preferences.set_note("taught", "yes")
    side.pick("Game", "Play", "Today's Game")
    side.push(0, 1)
    side.stop()
    assert side.shows("Today's Game") and side.shows("Place 1,")
    side.type("Ada")
    side.key("return")
    side.leave_card()
    assert not side.shows("Ada")
    side.pick("Game", "Scores", "Today's Scores")
    assert side.requester.lines[1:] == [("  1. Ada", "2")]


def test_a_notice_does_not_cut_the_hint_in_half(start):
    side = start("COVER=")
    side.ui.tell("News")
    side.wait(FADE)
    assert side.shows("News") and side.shows("Click to play. The menus are under the right mouse button.")


def test_a_fraction_is_no_seed(start):
    side = start("COVER=")
    side.pick("Game", "Play", "Enter a Seed")
    side.type("1.5")
    side.key("return")
    assert side.shows("A seed is a whole number")


def test_a_dropped_file_is_told_by_its_format_before_its_other_words(start, tmp_path):
    (path := tmp_path / "p.json").write_text(
        '{"comment": "three moves each", "format": "side-puzzles", "version": 1, "puzzles": '
        '[{"name": "Mine", "well": ["111."], "squares": "1", "goal": 4}]}'
    )
    side = start("COVER=")
    side.drop(path)
    assert isinstance(side.scene, Chooser) and not side.warnings


def test_retries_do_not_crowd_a_friend_out_of_the_days_table():
    scores, better = Scores(pytest.fail), replay.Replay(7, 4, ((0, 7), (1, 7)), 10)
    for name, game in [*[("Ada", better)] * 8, ("Bob", replay.Replay(7, 4, ((0, 7),), 10))]:
        scores.add(name, game)
    assert [(entry.name, entry.score) for entry in scores.best_of_each(4, 7)] == [("Ada", 2), ("Bob", 1)]
