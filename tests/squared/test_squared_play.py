"""The manual's game, and what the remake adds to it."""

import pygame
import pytest
from pygame.event import Event

from squared_win.board import Board, parse_moves
from squared_win.game import Category, Game
from squared_win.store.profile import Record
from squared_win.win98.style import rgb
from squared_win.window.paper.ink import (
    BLUE,
    CREAM,
    GREEN,
    PALE_GREEN,
    PAPER,
    cursor_box,
    least_square,
    tint,
    write_number,
)
from tests.squared import exhaustive
from tests.squared.player import ASTRAY, INTO_A_CORNER, TOUR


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

    assert hovered(rgb(GREEN)) == set(squares)
    player.play((3, 3))
    assert hovered(rgb(GREEN)) == {(2, 1), (4, 1), (1, 2), (5, 2), (1, 4), (5, 4), (2, 5), (4, 5)}
    player.play((2, 1))
    assert hovered(rgb(CREAM)) == set(squares) - {(2, 1), (1, 3), (4, 2)}
    player.move((0, 0))
    assert {at: player.colour(at) for at in squares if player.colour(at) != rgb(PAPER)} == {(2, 1): rgb(BLUE)}


def test_only_a_knights_move_to_an_empty_square_writes(easy):
    easy.play((1, 1), (1, 1), (2, 2), (2, 3), (2, 3), (0, 2))
    assert easy.game.moves == [(1, 1), (2, 3)]


def test_the_status_bar_says_how_to_move_until_the_second_number(easy):
    assert "knight" in easy.status[0]
    easy.play((1, 1))
    assert "knight" in easy.status[0]
    easy.play((2, 3))
    easy.wait(65)
    assert easy.status == ["Easy (5x5)", "Number: 2", "Left: 23", "Choices: 5", "1:05"]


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
    player.wait(9)
    assert "You filled" in player.says


@pytest.mark.parametrize(("button", "assisted"), [("Undo", False), ("Go Back", True), ("New Game", False)])
def test_when_blocked_only_going_back_to_the_mistake_costs_the_record(easy, button, assisted):
    winnable = max(count for count in range(2, 13) if any(exhaustive.tours((5, 5), ASTRAY[:count])))
    easy.play(*ASTRAY)
    assert easy.says == "Blocked.  Go Back finds the mistake, but costs the record."
    easy.button(button)
    left = {"Undo": 12, "Go Back": winnable, "New Game": 0}[button]
    assert (len(easy.game.moves), easy.game.assisted, easy.says) == (left, assisted, "")
    assert easy.controller.profile.records == {Category(Board(5, 5)): Record(13, None)}


def test_being_blocked_hides_no_square_and_does_not_stop_the_clock(easy):
    easy.play(*ASTRAY)
    easy.wait(7)
    assert (
        easy.desk.top.rect.collidelistall([*map(easy.view.sheet().rect_of, easy.game.board.squares())]) == []
    )
    assert easy.game.seconds == 7


@pytest.mark.parametrize("keys", ["Ctrl+Z", "Esc Ctrl+Z", "Space", "U", "Right Left Enter"])
def test_the_blocked_bar_is_not_in_the_way_of_undo(easy, keys):
    easy.play(*ASTRAY)
    easy.keys(keys)
    assert (easy.game.moves, easy.game.assisted, easy.says) == (ASTRAY[:-1], False, "")


def test_a_gamepad_works_the_blocked_bar(easy):
    easy.play(*ASTRAY)
    easy.pad("RIGHT A")
    assert (easy.game.blocked, easy.game.assisted) == (False, True)


def test_a_first_number_that_had_lost_is_blamed_and_costs_no_record(easy):
    easy.play(INTO_A_CORNER[0])
    assert "No tour starts" in easy.status[0]
    easy.play(*INTO_A_CORNER[1:])
    assert "Number 1 was the mistake" in easy.says
    easy.keys("Enter")
    easy.play(*TOUR)
    easy.wait(9)
    assert "best time" in easy.says


def test_blocked_on_a_board_that_cannot_be_filled(start):
    player = start(Game(Board(2, 3)))
    player.play((1, 1), (2, 3))
    assert "Nobody can fill a 2x3 board" in player.says
    assert [button.label for button in player.desk.top.buttons] == ["&Undo", "&New Game"]


def test_a_win_draws_the_tour_before_any_box_and_leaves_it_drawn(easy):
    easy.play(*TOUR)
    easy.wait(2)
    assert (easy.colour(TOUR[3]), easy.colour(TOUR[23]), easy.says) == (tint(4 / 25), rgb(PAPER), "")
    easy.play((1, 1))
    assert "You filled" in easy.says
    assert "closed" not in easy.says
    easy.keys("Enter")
    assert easy.colour(TOUR[23]) == tint(24 / 25)


def test_a_closed_tour_is_a_record_of_its_own(start):
    board, closed = (
        Board(6, 6),
        parse_moves(
            "2,1 1,3 2,5 4,6 6,5 5,3 6,1 4,2 6,3 5,1 3,2 1,1 2,3 1,5 3,4 5,5 3,6 4,4 "
            "5,6 6,4 5,2 3,1 1,2 2,4 1,6 3,5 4,3 6,2 5,4 6,6 4,5 2,6 1,4 2,2 4,1 3,3"
        ),
    )
    player = start(Game(board, closed[:-1]))
    player.controller.profile.offer_record(Category(board), Record(36, 5.0))
    player.wait(20)
    player.play(closed[-1])
    player.keys("Esc")
    assert "The tour is closed" in player.says
    assert "best time for a closed tour" in player.says
    assert start().controller.profile.records == {
        Category(board): Record(36, 5.0),
        Category(board, "closed"): Record(36, 20.0),
    }


def test_a_right_click_undoes_and_an_earlier_number_offers_to_go_back(easy):
    easy.play(*TOUR[:6])
    easy.right_click(easy.centre((5, 5)))
    assert easy.game.moves == TOUR[:5]
    easy.play(TOUR[1])
    assert "Go back to number 2?" in easy.says
    easy.button("Yes")
    assert (easy.game.moves, easy.game.undone) == (TOUR[:2], TOUR[2:6])


def test_pause_hides_the_paper_and_stops_the_clock_as_a_dialog_does(easy):
    easy.play(*TOUR[:3])
    easy.keys("F3 Ctrl+Z H")
    easy.wait(50)
    assert easy.colour(TOUR[0]) == (0, 0x80, 0x80)
    assert rgb(BLUE) not in map(easy.colour, TOUR)
    easy.play(TOUR[3])
    easy.wait(2)
    easy.keys("F1")
    easy.wait(50)
    easy.keys("Esc")
    easy.wait(3)
    assert (easy.game.moves, easy.game.seconds, easy.colour(TOUR[2])) == (TOUR[:3], 5, rgb(BLUE))


@pytest.mark.parametrize("side", [5, 10, 20, 40, 100])
def test_at_any_size_the_cursor_and_the_neighbours_keep_clear_of_a_number(side):
    for square in range(least_square(Board(side, side)), 129):
        image, inside = (
            pygame.Surface((square, square), pygame.SRCALPHA),
            pygame.Rect(0, 0, square - 1, square - 1),
        )
        write_number(image, inside, int("8" * len(str(side**2))), side**2, BLUE)
        assert image.get_bounding_rect().w > 8
        assert cursor_box(inside).inflate(-2, -2).contains(image.get_bounding_rect()), square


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


@pytest.mark.parametrize("aid", ["Possible Moves", "Path", "Exit Counts", "Color-blind Marks"])
def test_each_aid_starts_off_and_is_remembered(start, aid):
    player = start(Game(Board(5, 5), TOUR[:5]))
    plain = player.desk.canvas.get_buffer().raw
    player.menu("View", aid)
    player.move((0, 0))
    aided = player.desk.canvas.get_buffer().raw
    assert aided != plain
    assert player.colour(TOUR[5]) == (rgb(PALE_GREEN) if aid == "Possible Moves" else rgb(PAPER))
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
    assert player.colour((90, 95)) == rgb(BLUE)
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
    easy.keys("F2 Y F2 Ctrl+Z")
    assert easy.game.moves == TOUR[:5]
    easy.keys("F2 Y")
    easy.play((3, 3))
    easy.keys("Ctrl+Z Ctrl+Z")
    assert easy.game.moves == []
