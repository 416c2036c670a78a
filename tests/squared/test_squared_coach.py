"""The Move menu's three uses of the solver."""

from squared_win.board import Board
from squared_win.game import Game
from squared_win.win98.style import rgb
from squared_win.window.paper.ink import GREEN
from tests.squared import exhaustive
from tests.squared.player import TOUR


def test_following_hints_fills_the_board_and_sets_no_record(start, easy):
    easy.keys("H")
    assert easy.colour(easy.view.pointers.hint) == rgb(GREEN)
    easy.keys("Space")
    resumed = start()
    resumed.keys("H Space " * 24)
    resumed.wait(9)
    assert "no record" in resumed.says
    assert resumed.controller.profile.records == {}


def test_a_lost_position_is_explained_and_can_be_taken_back(easy):
    moves = [*TOUR[:3], (3, 4), (4, 2), (2, 1), (3, 3), (1, 2)]
    easy.play(*moves)
    easy.keys("H")
    assert "cannot be filled from here" in easy.says
    easy.button("Go Back")
    kept = len(easy.game.moves)
    assert any(exhaustive.tours((5, 5), moves[:kept]))
    assert not any(exhaustive.tours((5, 5), moves[: kept + 1]))
    assert easy.game.undone == moves[kept:]


def test_the_square_that_cannot_be_reached_is_crossed_out(start):
    player = start(Game(Board(10, 10), [(2, 3), (4, 4), (3, 2), (5, 1)]))
    player.keys("H")
    assert "Square 1,1 can no longer be reached" in player.says
    player.button("Cancel")
    assert player.view.pointers.ruled_out == [(1, 1)]
    assert player.pixel(player.centre((1, 1))) != player.pixel(player.centre((10, 10)))


def test_another_first_number_starts_the_clock_again_but_redo_does_not(easy):
    easy.play((2, 1))
    easy.wait(30)
    easy.keys("Ctrl+Z Ctrl+Y")
    assert easy.game.seconds == 30
    easy.keys("Ctrl+Z")
    easy.play((1, 1))
    easy.wait(2)
    assert easy.game.seconds == 2


def test_a_dead_first_number_is_taken_back_at_no_cost(easy):
    easy.play((2, 1))
    easy.play((3, 3))
    easy.keys("H")
    assert "Number 1 must be on that color" in easy.says
    easy.keys("Esc")
    easy.menu("Move", "Back to Last Winnable Move")
    assert (easy.game.moves, easy.game.assisted) == ([], False)


def test_a_board_that_cannot_be_filled_says_so(start):
    player = start(Game(Board(4, 4), [(1, 1)]))
    for letter in "HBS":
        player.keys(f"Alt+M {letter}")
        assert "This board cannot be filled. " in player.says.replace("\n", " ")
        player.keys("Enter")
    assert player.game.moves == [(1, 1)]


def test_on_unknown_a_hint_is_a_guess_with_the_fewest_exits(start):
    player = start(Game(Board(40, 40), [(4, 4), (2, 3)]))
    player.controller.session.adviser.seconds = 0
    player.keys("H")
    assert player.view.pointers.hint == (1, 1)
    assert player.status[0].startswith("A guess")


def test_show_solution_is_animated_and_stops(easy):
    easy.menu("Move", "Show Solution")
    easy.wait(1)
    assert len(easy.game.moves) == 5
    easy.keys("Esc")
    easy.wait(9)
    assert len(easy.game.moves) == 5
    easy.keys("Alt+M S")
    easy.wait(9)
    assert easy.game.won
    assert easy.controller.profile.records == {}


def test_thinking_leaves_the_window_alive(start):
    player = start(Board(100, 100))
    readings = iter(range(10**6))
    player.desk.clock = lambda: next(readings)  # a very slow computer
    player.keys("H")
    assert player.status[0].startswith("Thinking")
    player.keys("Alt+G E")
    assert (player.game.board, player.controller.task.running) == ((5, 5), False)
