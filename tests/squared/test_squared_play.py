"""The manual's game, and what the remake adds to it."""

import pygame
import pytest
from pygame.event import Event

from squared_win.board import Board
from squared_win.game import Game
from squared_win.store.profile import Record
from squared_win.window.paper.ink import BLUE, CREAM, GREEN, PALE_GREEN, PAPER
from tests.squared.player import INTO_A_CORNER, TOUR


def test_a_first_start_is_normal_and_each_level_has_its_size(start):
    player, sizes = start(), []
    assert player.game.board == (10, 10)
    for level, board in (("Easy", (5, 5)), ("Normal", (10, 10)), ("Difficult", (20, 20))):
        player.menu("Game", level)
        assert player.game.board == board
        assert not any(bar.needed for bar in player.view.bars)
        sizes.append(player.host.window.size)
    assert sizes[0] < sizes[1] < sizes[2]


@pytest.mark.parametrize("scale", [1, 2])
def test_green_cream_and_blue(start, scale):
    player = start(Board(5, 5), scale=scale)
    squares = list(player.game.board.squares())

    def hovered(colour):
        return {at for at in squares if player.move(player.centre(at)) or player.colour(at) == colour}

    assert hovered(GREEN) == set(squares)
    player.play((3, 3))
    assert hovered(GREEN) == {(2, 1), (4, 1), (1, 2), (5, 2), (1, 4), (5, 4), (2, 5), (4, 5)}
    player.play((2, 1))
    assert hovered(CREAM) == set(squares) - {(2, 1), (1, 3), (4, 2)}
    player.move((0, 0))
    assert {at: player.colour(at) for at in squares if player.colour(at) != PAPER} == {(2, 1): BLUE}


def test_only_a_knights_move_to_an_empty_square_writes(easy):
    easy.play((1, 1), (1, 1), (2, 2), (2, 3), (1, 1), (0, 2))
    assert easy.game.moves == [(1, 1), (2, 3)]


def test_the_status_bar_says_how_to_move_until_the_second_number(easy):
    assert "knight" in easy.status[0]
    easy.play((1, 1))
    assert "knight" in easy.status[0]
    easy.play((2, 3))
    easy.wait(65)
    assert easy.status == ["Number: 2", "Left: 23", "Moves: 5", "1:05"]


def test_the_clock_starts_at_the_first_number_and_stops_while_minimised(easy):
    easy.wait(100)
    easy.play((1, 1))
    easy.wait(3)
    easy.send(Event(pygame.WINDOWMINIMIZED))
    easy.wait(100)
    easy.send(Event(pygame.WINDOWRESTORED))
    easy.wait(4)
    assert easy.game.seconds == 7


def test_filling_the_board_wins_and_only_a_faster_game_is_a_best_time(easy):
    for seconds, best in ((40, True), (50, False), (30, True)):
        easy.play(*TOUR[:3])
        easy.keys("Ctrl+Z Ctrl+Y")
        easy.wait(seconds)
        easy.play(*TOUR[3:])
        easy.wait(9)
        assert f"You filled the 5x5 board in 0:{seconds}." in easy.says
        assert ("best time" in easy.says) == best
        easy.button("New Game")
    easy.menu("Game", "Best Times...")
    assert easy.desk.top.controls[0].rows[0].cells == ("Easy (5x5)", "0:30", "25 of 25")


def test_one_square_is_a_whole_game(start):
    player = start(Board(1, 1))
    player.keys("Space")
    assert "You filled" in player.says


@pytest.mark.parametrize(("button", "left"), [("Undo", 3), ("New Game", 0)])
def test_being_blocked_offers_undo_and_new_game(easy, button, left):
    easy.play(*INTO_A_CORNER)
    assert "blocked" in easy.says
    assert "Blocked" in easy.status
    easy.button(button)
    assert (len(easy.game.moves), easy.says) == (left, "")
    assert easy.controller.profile.records == {(5, 5): Record(4, None)}


def test_a_different_move_ends_redo(easy):
    easy.play(*TOUR[:4])
    easy.keys("Ctrl+Z " * 6 + "Ctrl+Y")
    assert (easy.game.moves, easy.game.undone) == (TOUR[:1], TOUR[1:4])
    easy.play((3, 2))
    easy.keys("Ctrl+Y")
    assert easy.game.moves == [(1, 1), (3, 2)]


def test_a_modifier_key_alone_chooses_nothing(start):
    player = start()
    player.keys("Space Shift+Right Ctrl+Q")
    assert (player.game.board, player.game.moves) == ((10, 10), [(1, 1)])


def test_custom_says_as_you_type_and_still_lets_you_play(easy):
    easy.keys("Alt+G C 4")
    assert easy.says == "This 4x5 board can be filled."
    easy.keys("Tab 4")
    assert "cannot be filled" in easy.says
    easy.keys("Enter")
    assert easy.game.board == (4, 4)


@pytest.mark.parametrize("text", ["0", "101", "ten", "-5", "2.5", "²", " "])
def test_a_bad_custom_size_leaves_the_game_alone(easy, text):
    easy.play(*TOUR[:2])
    easy.keys("Alt+G C Alt+R")
    easy.type(text)
    easy.keys("Enter")
    assert (easy.says, len(easy.desk.layers)) == ("Rows must be a whole number from 1 to 100.", 3)
    easy.keys("Enter Esc")
    assert (easy.game.moves, easy.says) == (TOUR[:2], "")


@pytest.mark.parametrize("aid", ["Possible Moves", "Path", "Exit Counts", "Colour-blind Marks"])
def test_each_aid_starts_off_and_is_remembered(start, aid):
    player = start(Game(Board(5, 5), TOUR[:5]))
    plain = player.desk.canvas.get_buffer().raw
    player.menu("View", aid)
    player.move((0, 0))
    aided = player.desk.canvas.get_buffer().raw
    assert aided != plain
    assert player.colour(TOUR[5]) == (PALE_GREEN if aid == "Possible Moves" else PAPER)
    assert start().desk.canvas.get_buffer().raw == aided


def test_zoom_changes_the_squares_and_the_window(start):
    player = start()
    width = player.host.window.size[0]
    player.menu("View", "Zoom", "150%")
    assert (player.view.square, player.host.window.size[0]) == (48, width + 160)
    player.keys("- -")
    assert start().view.square == 24


def test_a_large_board_scrolls_and_follows_the_last_number(start):
    player = start(Game(Board(100, 100), [(90, 95)]))
    assert player.colour((90, 95)) == BLUE
    player.send(Event(pygame.MOUSEWHEEL, x=0, y=20))
    assert not player.view.viewport.collidepoint(player.centre((90, 95)))
    player.keys("Right Down Down Space")
    assert all(player.view.viewport.collidepoint(player.centre(to)) for to in player.game.exits((91, 97)))


def test_hovering_redraws_two_squares_and_idling_nothing(start):
    player = start(Board(100, 100))
    player.move(player.centre((3, 3)))
    player.desk.move(player.centre((9, 9)))
    assert sorted(map(tuple, player.desk.paint())) == [
        tuple(player.view.sheet().rect_of(square)) for square in ((3, 3), (9, 9))
    ]
    player.now += 60
    player.window.tick()
    assert player.desk.paint() == []


def test_the_game_survives_a_crash_and_the_clock_a_quit(start, easy):
    easy.play(*TOUR[:6])
    easy.keys("Ctrl+Z")
    easy.wait(4)
    assert (start().game.moves, start().game.undone) == (TOUR[:5], TOUR[5:6])
    easy.quit()
    assert start(Board(5, 5)).game.seconds == 4
    assert start(Board(6, 5)).game.moves == []


def test_rules_and_about(easy):
    easy.keys("F1")
    assert "knight" in easy.says
    easy.keys("Esc Alt+H A")
    assert "Mateusz Metelski" in easy.says


def test_undo_brings_back_a_game_that_new_replaced(easy):
    easy.play(*TOUR[:5])
    easy.keys("F2 F2 Ctrl+Z")
    assert easy.game.moves == TOUR[:5]
    easy.keys("F2")
    easy.play((3, 3))
    easy.keys("Ctrl+Z Ctrl+Z")
    assert easy.game.moves == []
