"""Puzzles: fair by a second search, spelled out by their codes, and played in the window."""

import itertools
import json
from datetime import date, timedelta
from functools import cache
from pathlib import Path

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from squared_win.board import Board
from squared_win.errors import SquaredError
from squared_win.game import Category
from squared_win.puzzle_game import PuzzleGame, Step
from squared_win.puzzles import GRADES, SIDES, Puzzle, code
from squared_win.puzzles.hints import hint_for
from squared_win.puzzles.maker import kind_for, making, making_for
from squared_win.puzzles.proof import solution
from squared_win.solver.verdict import finish
from squared_win.store import saves
from squared_win.store.profile import Record
from squared_win.win98 import clipboard
from squared_win.win98.style import rgb
from squared_win.window.paper.ink import BLUE, CREAM, GHOST, GREEN, PAPER, PENCIL
from squared_win.window.paper.sheet import Pointers
from tools.desktop import ROOT

CODE = "6x6N-BQPV-G0SZ-PW8W-S08E-5"
PUZZLE = code.decode(CODE)
TOUR = list(solution(PUZZLE))
GIVEN = dict(PUZZLE.givens)
RELEASED = json.loads((ROOT / "tests/frozen/squared-codes-1.json").read_text())
ONCE_WITHOUT_REASONS = ["5x5N-7QV0-QF8", "5x5N-1TYA-5JV3"]  # made by release 1.1


def every_tour(board, givens):
    """A plain search that shares nothing with the maker's: it turns back only at a square with no way out."""
    squares = set(itertools.product(range(1, board.columns + 1), range(1, board.rows + 1)))
    near = {(x, y): {(a, b) for a, b in squares if {abs(a - x), abs(b - y)} == {1, 2}} for x, y in squares}
    empty = squares - set(givens.values())

    def extend(path, ahead):
        if not ahead:
            yield path
        elif all(
            len(near[at] & ahead | near[at] & {path[-1]}) > (at != givens[len(squares)]) for at in ahead
        ):
            wanted = {givens[len(path) + 1]} if len(path) + 1 in givens else empty
            for to in near[path[-1]] & ahead & wanted:
                yield from extend([*path, to], ahead - {to})

    return list(extend([givens[1]], squares - {givens[1]}))


def hints(puzzle):
    """Those of a player who takes every one."""
    game = PuzzleGame(puzzle)
    while not game.won:
        yield (hint := finish(hint_for(puzzle, game.squares, game.next_number)))
        assert solution(puzzle)[hint.number - 1] == hint.square
        game.take(Step(hint.number, hint.square))


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("board", [*(Board(side, side) for side in SIDES), Board(5, 8)], ids=str)
def test_exactly_one_tour_fits_and_the_grade_says_how_far_a_hint_looks_ahead(board, grade):
    puzzle = finish(making(board, grade, seed=board.area))
    givens = dict(puzzle.givens)
    assert 1 in givens
    assert len(givens) <= board.area / 3
    assert every_tour(board, givens) == [list(solution(puzzle))]
    assert code.decode(code.encode(puzzle)) == puzzle
    taken = list(hints(puzzle))
    assert all(hint.reasons for hint in taken)
    longest = max(len(reason.supposed) for hint in taken for reason in hint.reasons)
    assert longest in {"easy": [0], "normal": [1, 2, 3], "hard": range(4, 14)}[grade]


@pytest.mark.parametrize("text", [*RELEASED, *ONCE_WITHOUT_REASONS])
def test_a_released_code_has_a_reason_for_every_hint(text):
    assert all(hint.reasons for hint in hints(code.decode(text)))


def test_a_hints_trial_is_true():
    """No tour has the red number on its cross, and what is said to follow from it keeps the rules."""
    trials = [(hint, reason) for hint in hints(PUZZLE) for reason in hint.reasons if reason.supposed]
    assert trials
    for hint, reason in trials:
        (cross, number), *_ = reason.supposed.items()
        assert (number, cross in hint.ruled_out) == (hint.number, True)
        assert every_tour(PUZZLE.board, GIVEN | {number: cross}) == []


def test_the_second_search_finds_more_tours_with_fewer_numbers():
    assert len(every_tour(Board(5, 5), {1: (1, 1), 25: (3, 3)})) == 16


def test_each_day_has_its_own_puzzle():
    first, again, next_week = (finish(making_for(date(2003, 5, day))) for day in (5, 5, 12))
    assert first == again != next_week


def test_codes_mean_what_they_always_did():
    for text, givens in RELEASED.items():
        assert [[number, *square] for number, square in code.decode(text).givens] == givens
        assert code.encode(code.decode(text)) == text


@pytest.mark.parametrize(
    "text",
    [
        CODE.lower(),
        CODE.replace("-", ""),
        CODE.replace("0", "O").replace("x", "×").replace("-", " \u2013\r\n"),
        f"\ufeffTry this one: “{CODE}”.\n",
        f"Puzzle 2: {CODE}",
        f"squared --puzzle {CODE}",
        "".join(chr(ord(letter) + 0xFEE0) for letter in CODE),
    ],
)
def test_a_code_as_people_pass_it_on(text):
    assert code.decode(text) == PUZZLE


def test_no_slip_of_one_letter_gives_another_puzzle():
    slips = {CODE[:at] + letter + CODE[at + 1 :] for at in range(len(CODE)) for letter in ("", *"57EHZ")}
    for slip in slips:
        if slip.replace("-", "") != CODE.replace("-", ""):
            with pytest.raises(SquaredError):
                code.decode(slip)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a puzzle code"),
        ("6x6N", "cut off"),
        ("11x11E-1234", "5 to 10 squares a side"),
        (CODE + "U", 'no code has the letter "U"'),
        (CODE * 40, "over 500 characters"),
        (code.encode(Puzzle(Board(5, 5), "easy", ((1, (1, 1)), (25, (3, 3))))), "mistyped"),  # many tours
    ],
    ids=range(6),
)
def test_a_bad_code_gets_its_cause(text, cause):
    with pytest.raises(SquaredError, match=cause):
        code.decode(text)


def test_a_version_2_puzzle_opens_with_its_moves_and_its_redo():
    path = ROOT / "tests/frozen/squared-game-2.json"
    game = saves.load(path)
    assert (game.puzzle, game.seconds, game.moves) == (PUZZLE, 33.5, TOUR[:7])
    assert game.undone_steps == [Step(number, TOUR[number - 1]) for number in (8, 9, 11)]
    with pytest.raises(SquaredError, match="move 1: square 1,1 does not fit the puzzle"):
        saves.decode(json.dumps(json.loads(path.read_text()) | {"moves": [[1, 1]], "undone": []}).encode())


def test_a_version_3_puzzle_opens_with_its_gaps_pencil_marks_and_day():
    game = saves.load(ROOT / "tests/frozen/squared-game-3.json")
    assert game.squares == GIVEN | {number: TOUR[number - 1] for number in (35, 34, 13)}
    assert (game.pencil_marks(TOUR[3]), game.day) == ([4, 14], date(2003, 5, 14))
    assert game.undone_steps == [Step(2, TOUR[1])]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"steps": [["pen", 3, 2, 2]]}, "step 1: number 3 does not fit square 2,2"),  # a given number
        ({"steps": [["pen", 2, 1, 2]]}, "step 1: number 2 does not fit square 1,2"),
        ({"steps": [["pencil", 99, 1, 2]]}, "number 99 does not fit"),
        ({"steps": [["chalk", 2, 4, 1]]}, '"steps" must be a list'),
        ({"undone": [["pencil", 2, 4, 1]] * 20_001}, "at most 20000"),
        ({"day": "Tuesday"}, '"day" must be a date'),
    ],
    ids=range(6),
)
def test_a_damaged_puzzle_gets_its_cause(change, cause):
    fields = json.loads((ROOT / "tests/frozen/squared-game-3.json").read_text())
    with pytest.raises(SquaredError, match=cause):
        saves.decode(json.dumps(fields | change).encode())


def at(*numbers):
    return [TOUR[number - 1] for number in numbers]


def test_green_is_what_the_knight_and_the_numbers_allow_and_given_numbers_pass_by_themselves(start):
    player = start(PuzzleGame(PUZZLE))
    while not player.game.won:
        number, last = len(player.game.moves) + 1, player.game.last
        assert number not in GIVEN
        for square in set(PUZZLE.board.leaps_from(last)) - set(player.game.numbers):
            leads_on = number + 1 not in GIVEN or GIVEN[number + 1] in PUZZLE.board.leaps_from(square)
            player.move(player.centre(square))
            assert player.colour(square) == (rgb(GREEN) if leads_on else rgb(CREAM))
        player.wait(1)
        player.play(TOUR[number - 1])
    player.keys("Esc")
    assert "You solved the 6x6 tricky puzzle in 0:25." in player.says
    assert start().controller.profile.records == {Category(PUZZLE.board, "normal"): Record(36, 25.0)}
    player.button("New Puzzle")
    assert player.game.puzzle != PUZZLE
    assert player.game.category == (PUZZLE.board, "normal")


def test_a_click_on_any_number_goes_on_from_it_and_a_second_goes_backwards(start):
    player = start(PuzzleGame(PUZZLE))
    player.play(*at(22))
    assert (player.status[1], player.colour(GIVEN[22])) == ("Next: 23", rgb(BLUE))
    player.play(*at(23, 22))
    assert player.status[1] == "Next: 21"  # the only gap beside it now
    player.play(*at(16, 16, 15, 14))
    assert player.game.squares == GIVEN | {number: TOUR[number - 1] for number in (23, 15, 14)}


def test_backwards_from_the_last_number_the_knight_passes_the_given_ones_too(start):
    player = start(PuzzleGame(PUZZLE))
    player.play(*at(36, *(number for number in range(35, 1, -1) if number not in GIVEN)))
    assert player.game.moves == TOUR


def test_t_visits_both_ends_of_every_gap(start):
    player = start(PuzzleGame(PUZZLE))
    visited = [player.keys("T") or player.game.next_number for _ in range(17)]
    assert visited == [4, 6, 8, 9, 11, 15, 17, 18, 20, 21, 23, 27, 29, 30, 33, 35, 2]


def pick(player, square, *choices):
    player.right_click(player.centre(square))
    picker = player.desk.top
    for choice in choices:
        player.click(picker.cells[["Pencil", "Pen", *picker.numbers].index(choice)].center)


def test_a_number_is_written_in_the_middle_of_a_gap(start):
    player = start(PuzzleGame(PUZZLE))
    pick(player, *at(13), "Pen", 13)
    assert (player.game.squares[13], player.status[1]) == (*at(13), "Next: 14")


def test_the_picker_offers_only_what_the_rules_allow(start):
    player = start(PuzzleGame(PUZZLE))
    pick(player, (1, 2))
    assert player.desk.top.numbers == [6, 8, 12, 14, 24, 26, 34]


def test_pencil_marks_show_are_kept_and_give_way_to_ink(start):
    player, (square,) = start(PuzzleGame(PUZZLE)), at(4)
    corner = player.view.sheet().rect_of(square).move_to(h=14)

    def has_graphite():
        player.move((0, 0))
        return any(
            player.pixel((x, corner.bottom - 5)) == rgb(PENCIL) for x in range(corner.left, corner.right)
        )

    pick(player, square, 4)
    pick(player, square, 14)
    assert has_graphite()
    assert start().game.pencil_marks(square) == [4, 14]
    player.play(*at(16, 16, 15, 14))
    assert player.game.pencil_marks(square) == [4]
    pick(player, square, 4)
    assert not has_graphite()


def test_a_click_inks_in_a_squares_only_pencil_mark(start):
    player = start(PuzzleGame(PUZZLE))
    pick(player, *at(25), 25)
    player.play(*at(25))
    assert player.game.squares[25] == TOUR[24]


def test_the_keyboard_pencils_writes_and_erases(start):
    player = start(PuzzleGame(PUZZLE))
    player.keys("Left Left Left Left Left P 1 2 Enter P 2 4 Enter")
    assert player.game.pencil_marks((1, 2)) == [12, 24]
    player.keys("P Tab 8 Enter")
    assert player.game.squares[8] == (1, 2)
    player.keys("Delete")
    assert (player.game.squares, player.game.pencil_marks((1, 2))) == (GIVEN, [12, 24])


def test_a_gamepad_turns_pencils_writes_and_erases(start):
    player = start(PuzzleGame(PUZZLE))
    player.pad("RB RB")
    assert player.game.next_number == 6
    player.pad("LEFT UP UP Y RIGHT A")
    assert player.game.pencil_marks((1, 2)) == [8]
    player.pad("Y UP RIGHT A DOWN LEFT LEFT LEFT A")
    assert player.game.squares[8] == (1, 2)
    player.pad("LB")
    assert player.game.squares == GIVEN


def test_a_right_click_erases_any_number_of_the_players_and_no_other(start):
    player = start(PuzzleGame(PUZZLE))
    player.play(*at(2, 4, 5))
    player.right_click(player.centre(*at(4)))
    assert player.game.squares.keys() - GIVEN.keys() == {2, 5}


def test_undo_and_redo_go_through_every_step(start):
    player, positions = start(PuzzleGame(PUZZLE)), []
    for numbers in ((2,), (36, 35), (34,), (19, 19, 18), (17,), (15,)):
        positions.append(dict(player.game.squares))
        player.play(*at(*numbers))
    for position in [*reversed(positions), positions[0]]:
        player.keys("Ctrl+Z")
        assert player.game.squares == position
    player.keys("Ctrl+Y " * 5)
    assert player.game.squares == positions[-1]


def test_hints_give_their_reasons_and_space_takes_them(start):
    player = start(PuzzleGame(PUZZLE))
    for hint in hints(PUZZLE):
        for reason in hint.reasons:
            player.keys("H")
            assert player.status[0].startswith(reason.text)
            assert player.view.pointers.supposed == reason.supposed
        player.keys("Space")
    assert (player.game.moves, player.game.assisted) == (TOUR, True)


def test_a_dead_end_has_its_frame_even_on_a_square_that_the_hint_crosses_out(start):
    player, square = start(PuzzleGame(PUZZLE)), TOUR[1]
    player.view.pointers = Pointers(ruled_out=[square], dead_end=square)
    player.keys("Left")
    assert player.pixel(player.centre(square)) == rgb(PAPER)


def ink_on(player, square, colour):
    paper = player.desk.canvas.subsurface(player.view.sheet().rect_of(square))
    return pygame.mask.from_threshold(paper, rgb(colour), (1, 1, 1))


@pytest.mark.parametrize("reason", [{"dead_end": TOUR[1]}, {"supposed": {TOUR[1]: 4}}])
def test_a_hint_shows_its_number_even_where_its_reason_takes_up_the_square(start, reason):
    player = start(PuzzleGame(PUZZLE))
    player.view.pointers = Pointers(TOUR[1], **reason)
    player.keys("Left")
    assert ink_on(player, TOUR[1], GHOST).count() > 10


def test_pencil_marks_grow_with_the_squares(start):
    player, heights = start(PuzzleGame(PUZZLE, [Step(4, *at(4), pencil=True)])), []
    for keys in "-", "+", "+":
        player.keys(keys)
        heights.append(max(rect.h for rect in ink_on(player, *at(4), PENCIL).get_bounding_rects()))
    assert heights == [8, 9, 11]


def test_a_refused_click_names_the_number_that_is_out_of_reach(start):
    player = start(PuzzleGame(PUZZLE))
    player.play((1, 2))
    assert player.status[0] == "2 must be a knight's move from 1."
    player.play(*(set(player.game.exits(GIVEN[1])) - set(PUZZLE.board.leaps_from(GIVEN[3]))))
    assert player.status[0] == "2 must be a knight's move from 3."


def test_the_picker_leaves_its_advice_in_view(start):
    player = start(PuzzleGame(PUZZLE))
    pick(player, next(filter(player.game.is_empty, ((column, 6) for column in range(1, 7)))))
    assert not player.desk.top.rect.colliderect(player.window.frame.status.rect)


def test_an_unsolved_puzzle_sets_no_record_and_f1_explains_puzzles(start):
    player = start(PuzzleGame(PUZZLE))
    player.play(*at(2))
    player.keys("F1")
    assert (player.controller.profile.records, player.desk.top.title.title) == ({}, "Puzzles")


def test_hint_names_a_wrong_number_and_erases_only_that(start):
    player = start(PuzzleGame(PUZZLE))
    player.play(*at(3), (4, 1), *at(36, 35))
    player.keys("H")
    assert "Number 4 is on the wrong square." in player.says
    player.button("Erase")
    assert player.game.squares.keys() - GIVEN.keys() == {35}
    player.keys("Alt+M S")
    player.wait(20)
    assert player.game.moves == TOUR


def solve(player):
    """Only the last number is clicked, to be quick."""
    game, tour = player.game, solution(player.game.puzzle)
    while game.squares_left > 1:
        game.play(tour[game.next_number - 1])
    player.play(tour[game.next_number - 1])
    player.keys("Esc")


def test_the_days_puzzle_is_named_and_ticked_in_the_calendar(start, easy):
    easy.keys("Alt+P L Left Enter")
    solve(easy)
    easy.keys("Enter Alt+P T")
    assert easy.window.frame.title.title == "Squared - Today's Puzzle"
    solve(easy)
    assert "2 days in a row" in easy.says
    later = start()
    later.keys("Alt+P L")
    assert set(later.desk.top.days) == {date.today(), date.today() - timedelta(1)}
    assert "Solved in 0:" in later.says


def test_the_calendar_has_no_puzzle_for_tomorrow(easy):
    easy.keys("Alt+P L Right Down PageDown")
    assert easy.desk.top.month.day == date.today()


def test_a_day_whose_solution_was_shown_is_not_solved_and_can_be_tried_again(easy):
    easy.keys("Alt+P T Alt+M S")
    easy.wait(40)
    assert (easy.game.won, easy.controller.profile.days) == (True, {})
    easy.keys("Alt+P T")
    assert (easy.game.begun, easy.game.assisted) == (False, True)


def test_the_days_puzzle_replaces_no_other_of_its_size_and_grade(start):
    other = finish(making(*kind_for(date.today()), seed=1))
    player = start(PuzzleGame(other))
    player.keys("H Space Alt+P T H Space")
    assert (player.says, player.game.day) == ("", date.today())
    assert player.controller.profile.game(player.game.category).puzzle == other


def test_new_puzzle_remembers_the_choice_and_spares_the_ordinary_game(start, easy):
    easy.play((1, 1))
    easy.keys("F4 5 Tab Down Down Enter")
    puzzle = easy.game.puzzle
    assert (easy.game.category, start().game.puzzle) == (((5, 5), "hard"), puzzle)
    easy.keys("H Space Alt+G E")
    assert easy.game.moves == [(1, 1)]
    easy.keys("F4 Enter")
    easy.button("Continue It")
    assert (easy.game.puzzle, easy.game.begun) == (puzzle, True)


def test_todays_puzzle_goes_on_where_it_was_left(easy):
    easy.menu("Puzzle", "Today's Puzzle")
    easy.keys("H Space")
    steps = easy.game.steps
    easy.keys("Alt+G E Alt+P T")
    assert (easy.game.steps, easy.game.begun, easy.says) == (steps, True, "")


def test_a_code_is_copied_pasted_and_typed(start):
    player = start(PuzzleGame(PUZZLE))
    player.keys("Ctrl+C Alt+G E")
    assert (clipboard.get(), player.game.puzzle) == (CODE, None)
    player.keys("Ctrl+V")
    assert player.game.puzzle == PUZZLE
    clipboard.put("milk, eggs")
    player.keys("Ctrl+V")
    assert "not a puzzle code" in player.says
    player.keys("Esc Alt+G E Alt+P S Ctrl+V Enter")
    assert "not a puzzle code" in player.says
    player.keys("Esc Ctrl+A")
    player.type(CODE.lower())
    player.keys("Enter Ctrl+S Enter")
    assert saves.load(Path("Squared 6x6 tricky.json")).puzzle == PUZZLE


@pytest.mark.parametrize(
    "text", ["{} thanks", "{}—good luck", "Try {}, it is good", "{} (2:31)", "{}\nSent from my phone"]
)
def test_a_code_is_found_in_a_message(text):
    assert code.decode(text.format(CODE)) == code.decode(CODE)
    assert code.decode(text.format(CODE.replace("-", " "))) == code.decode(CODE)


@cache
def made(grade, seed):
    return finish(making(Board(6, 6), grade, seed))


@given(st.sampled_from(["easy", "normal"]), st.integers(0, 9), st.sets(st.integers(2, 35), max_size=20))
def test_whatever_right_numbers_are_known_the_hint_is_right_and_has_a_reason(grade, seed, numbers):
    puzzle = made(grade, seed)
    tour = solution(puzzle)
    known = dict(puzzle.givens) | {number: tour[number - 1] for number in numbers}
    if missing := sorted(set(range(1, 37)) - set(known)):
        hint = finish(hint_for(puzzle, known, missing[0]))
        assert (hint.number in missing, hint.square) == (True, tour[hint.number - 1])
        assert hint.reasons
