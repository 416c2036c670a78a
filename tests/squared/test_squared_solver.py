import itertools
import random
from collections import Counter

import pytest

from squared_win.board import Board
from squared_win.errors import SquaredError
from squared_win.game import Game
from squared_win.solver import backtrack, facts, frontier
from squared_win.solver.grid import Grid
from squared_win.solver.verdict import Adviser, finish, guess, solve, solving
from tests.squared import exhaustive
from tools.bench.solver import has_tour, is_tour, live_starts

SMALL_BOARDS = [Board(columns, rows) for columns in range(1, 31) for rows in range(1, 30 // columns + 1)]


def fills(board, moves, path):
    return list(path[: len(moves)]) == moves and is_tour(board, path[0], list(path))


def wander(board, chance, length):
    """The start of a game by a player who is careful half of the time."""
    game = Game(board, live_starts(board, 1, chance))
    while len(game.moves) < length and game.choices:
        game.play(guess(game) if chance.random() < 0.5 else chance.choice(game.exits(game.last)))
    return game.moves


def test_the_exhaustive_search_counts_1728_tours_on_5x5():
    assert sum(sum(exhaustive.tours((5, 5), [start])) for start in Board(5, 5).squares()) == 1728


def test_every_start_of_every_board_up_to_30_squares():
    for board in SMALL_BOARDS:
        for start in board.squares():
            answer, possible = solve(board, [start], seconds=0), exhaustive.can_start(board, start)
            assert answer.verdict == ("tour" if possible else "impossible"), (board, start)
            assert fills(board, [start], answer.path) if possible else answer.reason
            assert has_tour(board, start) == possible  # the benchmark's judge
        fillable = any(exhaustive.can_start(board, start) for start in board.squares())
        assert (solve(board).verdict == "tour") == fillable == (facts.against_board(board) is None)


@pytest.mark.parametrize(
    "board", [(5, 5), (6, 5), (4, 6), (7, 4), (3, 10), (12, 3), (5, 7), (6, 6), (4, 9), (5, 8)]
)
def test_mid_game_verdicts_equal_the_exhaustive_search(board):
    board, chance, verdicts = Board(*board), random.Random(1), Counter()
    for _ in range(40):
        known = solve(board, live_starts(board, 1, chance)).path
        game = Game(board, known[: chance.randint(max(1, board.area - 24), board.area - 8)])
        for _ in range(chance.randint(1, 3)):
            if game.choices:
                game.play(chance.choice(game.exits(game.last)))
        moves, possible = game.moves, any(exhaustive.tours(board, game.moves))
        answer = solve(board, moves, seconds=0 if board.area <= 36 else 60)
        assert answer.verdict == ("tour" if possible else "impossible"), moves
        assert not possible or fills(board, moves, answer.path)
        for search in (backtrack.search, frontier.search):  # each alone, without the facts to shield it
            assert (finish(search(Grid(board, moves))) is not None) == possible, (search, moves)
        verdicts[answer.verdict] += 1
    assert min(verdicts["tour"], verdicts["impossible"]) >= 3


@pytest.mark.parametrize("board", [(5, 5), (4, 6), (3, 9), (5, 6)])
def test_early_positions_equal_the_exhaustive_search(board):
    board, chance = Board(*board), random.Random(2)
    for _ in range(25):
        moves = wander(board, chance, chance.randint(2, 7))
        assert (solve(board, moves, seconds=0).verdict == "tour") == any(exhaustive.tours(board, moves)), (
            moves
        )


@pytest.mark.parametrize(
    "board", [(100, 100), (99, 97), (3, 100), (99, 3), (100, 4), (5, 100), (99, 5), (6, 100), (7, 7)]
)
def test_a_first_number_is_never_unknown_even_with_no_time(board):
    board = Board(*board)
    for start in [(board.columns, board.rows), *live_starts(board, 2, random.Random(3))]:
        assert fills(board, [start], solve(board, [start], seconds=0).path)


def test_the_start_next_to_both_far_corners_of_a_strip():
    assert fills(Board(5, 100), [(3, 99)], solve(Board(5, 100), [(3, 99)]).path)


@pytest.mark.parametrize(
    ("board", "moves", "reason"),
    [
        ((1, 9), [], "one square wide"),
        ((100, 2), [], "two squares wide"),
        ((3, 3), [], "the middle"),
        ((4, 4), [], "too cramped"),
        ((99, 99), [(1, 2)], "corners' color"),
        ((50, 4), [(7, 2)], "four rows"),
        ((7, 3), [(4, 2)], "Every route onward from 4,2"),
        ((8, 3), [(6, 2)], "Every route onward from 6,2"),
        ((5, 5), [(3, 2), (4, 4), (2, 3), (1, 1)], "corners' color"),
        ((6, 6), [(3, 2), (4, 4), (2, 3), (1, 1)], "no move left from 1,1"),
        ((50, 50), [(3, 2), (4, 4), (2, 3), (1, 5)], "1,1 can no longer be reached"),
        ((50, 50), [(1, 3), (3, 2), (5, 3)], "1,1 is a dead end"),
        ((5, 50), [(3, 2), (4, 4)], "1,1 and 5,1 are both dead ends"),
        ((4, 50), [(1, 20), (2, 22), (3, 24)], "two inner lines"),
    ],
)
def test_impossible_comes_with_a_reason(board, moves, reason):
    answer = solve(Board(*board), moves)
    assert (answer.verdict, answer.path) == ("impossible", ())
    assert reason in answer.reason


def test_a_large_board_in_mid_game_is_finished_or_refuted():
    board, chance, verdicts = Board(20, 20), random.Random(4), Counter()
    for _ in range(12):
        moves = wander(board, chance, 40)
        answer = solve(board, moves, seconds=30)
        assert answer.verdict == "impossible" or fills(board, moves, answer.path)
        verdicts[answer.verdict] += 1
    assert verdicts["tour"] >= 4


def test_only_there_does_the_budget_apply():
    clock = itertools.count().__next__
    assert finish(solving(Board(60, 60), [(9, 9), (10, 11)], 2, clock)).verdict == "unknown"


def test_a_long_search_pauses_often():
    assert sum(1 for _ in solving(Board(100, 100), [])) > 70


def test_illegal_moves_are_refused():
    with pytest.raises(SquaredError, match="move 2: square 2,2 is not a knight's move from 1,1"):
        solve(Board(5, 5), [(1, 1), (2, 2)])


def test_advice_keeps_to_one_tour():
    adviser, game = Adviser(Game(Board(12, 9)), seconds=0), Game(Board(12, 9))  # no time to look for another
    while not game.won:
        game.play(finish(adviser.consider(game.moves)).path[len(game.moves)])
    assert game.moves == adviser.tour


def test_the_last_winnable_move_is_the_exhaustive_searchs():
    board, chance = Board(5, 5), random.Random(5)
    for _ in range(20):
        moves = wander(board, chance, 25)
        expected = max(
            count for count in range(1, len(moves) + 1) if any(exhaustive.tours(board, moves[:count]))
        )
        assert finish(Adviser(Game(board)).last_winnable(moves)) == expected
