"""The recipe, play with no clock, and the review of a game."""

import copy
import json
from pathlib import Path
from statistics import median

import pytest

from side_amiga.rules import replay, well
from side_amiga.rules.game import Game
from side_amiga.rules.learn.coach import Coach
from side_amiga.rules.learn.recipe import PATTERN, Rule, advise, pattern_begun, recipe_game
from side_amiga.rules.learn.review import Review
from side_amiga.rules.learn.untimed import PracticeGame
from side_amiga.rules.thinking import answer
from side_amiga.scenes.learn.guided_demo import SEEDS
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


@pytest.mark.parametrize("lesson", lesson_positions()[7:], ids=lambda lesson: lesson.name)
def test_the_recipe_makes_the_pushes_that_the_lessons_teach(lesson):
    game = lesson.game()
    for row in lesson.solution[:-1]:
        assert advise(game.state.well, game.state.stack).row == row
        game.push(row)
    if len(game.state.stack) > 1 or lesson.goal == 28:  # else it would go on building
        assert advise(game.state.well, game.state.stack) == (Rule.CASH_IN, 3)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_demos_first_big_wave_is_the_record(seed):
    assert recipe_game(seed, enough=8).state.best_wave == 28


@pytest.mark.parametrize("colors", [4, 5])
def test_following_the_hints_of_practice_makes_a_big_wave(colors):
    game, coach = PracticeGame(2, colors), Coach(colors)
    while game.state.best_wave < 16 and len(game.moves) < 200:
        advice, reach = answer(coach.hint(game.state))
        game.push(advice.row if advice else reach.rows[0])
    assert game.state.best_wave >= 16


def test_the_pattern_shown_is_the_lessons_until_two_rows_say_otherwise():
    assert pattern_begun(well.from_rows(["4312"]), 4) == PATTERN
    assert pattern_begun(well.from_rows(["4312", "4312"]), 4) == (4, 3, 1, 2)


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
    game = recipe_game(305)
    Path("game.json").write_bytes(replay.encode(replay.record(game)))
    moves = json.loads(side("review", "game.json", "--json").out)["moves"]
    again = Game(305, 4)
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
    game = recipe_game(305)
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
