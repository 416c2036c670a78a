"""The recipe, play with no clock, and the review of a game."""

import copy
import json
from pathlib import Path
from statistics import median

import pytest

from side_amiga.rules import replay, well
from side_amiga.rules.game import Game
from side_amiga.rules.learn.coach import Coach
from side_amiga.rules.learn.recipe import DEMO_SEEDS, Rule, advise, pattern_begun, recipe_game
from side_amiga.rules.learn.review import Review, best_wave_of
from side_amiga.rules.learn.untimed import PracticeGame
from side_amiga.rules.thinking import answer
from side_amiga.store.game_files import lesson_positions
from tests.side.learn.plain_search import best_waves, wave_by


def reviewed(game):
    review = Review(replay.record(game))
    answer(review.work())
    return review


def test_the_lessons_recipe_reaches_sixteen_at_one_push_a_second():
    games = [recipe_game(seed) for seed in range(20)]
    assert median(game.state.best_wave for game in games) >= 16
    assert all(tick == 50 * number for game in games for number, (tick, _row) in enumerate(game.moves, 1))


def test_the_lessons_recipe_makes_a_sixteen_in_many_games_at_a_learners_pace():
    games = [recipe_game(seed, enough=16, seconds=2.5) for seed in range(40)]
    assert sum(game.state.best_wave >= 16 for game in games) >= 16


@pytest.mark.parametrize(("stack", "rule"), [(b"\1\2", Rule.FILL), (b"\1\2\2", Rule.CASH_IN)])
def test_the_recipe_builds_on_from_a_sixteen_only_until_the_stack_holds_three(stack, rule):
    assert advise(well.from_rows(["2341", "1234", "1234", "1234"]), stack).rule == rule


def test_a_wave_that_the_game_went_on_to_beat_is_not_marked():
    for seed in range(6):
        review = reviewed(recipe_game(seed, enough=16))
        assert all(review.verdicts[push].possible > max(review.waves[push:]) for push in review.missed)


def test_the_best_wave_is_found_with_the_well_that_it_stood_in():
    squares, cells = best_wave_of(recipe_game(DEMO_SEEDS[0]))
    assert len(cells) == 28
    assert well.lined_up(squares) == cells


@pytest.mark.parametrize("lesson", lesson_positions()[7:], ids=lambda lesson: lesson.name)
def test_the_recipe_makes_the_pushes_that_the_lessons_teach(lesson):
    game = lesson.game()
    for row in lesson.solution[:-1]:
        assert advise(game.state.well, game.state.stack).row == row
        game.push(row)
    if len(game.state.stack) > 1 or lesson.goal == 28:  # else it would go on building
        assert advise(game.state.well, game.state.stack) == (Rule.CASH_IN, 3)


@pytest.mark.parametrize("seed", DEMO_SEEDS)
def test_the_demos_first_big_wave_is_the_record(seed):
    assert recipe_game(seed, enough=8).state.best_wave == 28


@pytest.mark.parametrize("colors", [4, 5])
def test_following_the_hints_of_practice_makes_a_big_wave(colors):
    game, coach = PracticeGame(2, colors), Coach(colors)
    while game.state.best_wave < 16 and len(game.moves) < 200:
        advice, reach = answer(coach.hint(game.state))
        game.push(advice.row if advice else reach.rows[0])
    assert game.state.best_wave >= 16


@pytest.mark.parametrize(
    ("rows", "pattern"),
    [
        (["4314"], None),
        (["4312"], (4, 3, 1, 2)),
        (["1234", "4312"], (4, 3, 1, 2)),
        (["2341", "2341", "1234"], (1, 2, 3, 4)),
        (["1234", "1234", "4312"], (1, 2, 3, 4)),
    ],
)
def test_the_pattern_is_the_row_of_four_colours_that_the_others_copy(rows, pattern):
    assert pattern_begun(well.from_rows(rows)) == pattern


def test_practice_deals_the_real_games_squares_and_undo_deals_them_again():
    real, practice = Game(7, 5), PracticeGame(7, 5)
    real.run_to(10**4)
    assert practice.state.stack == real.state.stack and len(real.state.stack) == 5
    states = [practice.state]
    for row in [0, 0, 0, 0, 0, 3, 1]:
        practice.push(row)
        states.append(practice.state)
    assert {len(state.stack) for state in states} == {5}
    practice.restart()
    for state in states[1:]:
        practice.push(practice.undone)
        assert practice.state == state
    practice.undo()
    practice.push(2)
    assert practice.undone is None


def test_a_copy_of_a_game_takes_no_squares_from_it():
    game, alone = Game(3, 6), Game(3, 6)
    copy.deepcopy(game).run_to(10**4)
    assert game.run_to(10**4) == alone.run_to(10**4)


def test_each_verdict_agrees_with_a_second_search(side):
    game = recipe_game(DEMO_SEEDS[0])
    Path("game.json").write_bytes(replay.encode(replay.record(game)))
    moves = json.loads(side("review", "game.json", "--json").out)["moves"]
    again = Game(DEMO_SEEDS[0], 4)
    for (tick, row), move in zip(game.moves, moves, strict=True):
        again.run_to(tick)
        position = again.state.well, again.state.stack
        best = best_waves(*position, 3)
        assert list(move) == ["row", "wave", "possible", "rows"]
        assert (move["row"], move["wave"], move["possible"]) == (row, wave_by(*position, [row]), best[-1])
        assert len(move["rows"]) == best.index(best[-1]) and wave_by(*position, move["rows"]) == best[-1]
        again.push(row)
    assert moves[-1]["wave"] == 28


def test_building_on_is_no_miss_but_stopping_short_is(side):
    game = recipe_game(DEMO_SEEDS[0])
    assert max(verdict.possible for verdict in reviewed(game).verdicts[:-4]) >= 16
    assert reviewed(game).missed == []
    tick, _row = game.moves.pop()
    game.moves.append((tick, 7))
    assert reviewed(game).missed == [len(game.moves) - 1]
    Path("game.json").write_bytes(replay.encode(replay.record(game)))
    assert "a wave of 28 was within reach, by rows 3" in side("review", "game.json").out


def test_a_game_with_no_push_and_a_faulty_one(side):
    Path("game.json").write_bytes(replay.encode(replay.Replay(1, 4, (), 10)))
    assert json.loads(side("review", "game.json", "--json").out) == {"moves": []}
    Path("game.json").write_bytes(replay.encode(replay.Replay(1, 4, ((9000, 0),), 9000)))
    ran = side("review", "game.json", "--json")
    assert ran.status == 1 and "game.json: move 1 is at tick 9000" in ran.err
