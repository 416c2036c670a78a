"""Puzzles: fair by a second search, spelled out by their codes, and played in the window."""

import itertools
import json
from datetime import date
from pathlib import Path

import pytest

from squared_win.board import Board
from squared_win.errors import SquaredError
from squared_win.game import Category, Game
from squared_win.puzzles import code
from squared_win.puzzles.maker import making, making_for
from squared_win.puzzles.puzzle import GRADES, SIDES, Puzzle
from squared_win.puzzles.reasoning import solution
from squared_win.puzzles.reasons import reason_for
from squared_win.solver.verdict import finish
from squared_win.store import saves
from squared_win.store.profile import Record
from squared_win.win98 import clipboard, font
from squared_win.window.mainwindow import SMALLEST
from squared_win.window.paper.ink import CREAM, GREEN
from tools.desktop import ROOT

CODE = "6x6N-BQPV-G0SZ-PW8W-S08E-5"
PUZZLE = code.decode(CODE)
TOUR = list(solution(PUZZLE))
GIVEN = dict(PUZZLE.givens)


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
    tour, givens = solution(puzzle), dict(puzzle.givens)
    return [reason_for(puzzle, tour[:at], tour[at]) for at in range(len(tour)) if at + 1 not in givens]


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("board", [*(Board(side, side) for side in SIDES), Board(5, 8)], ids=str)
def test_exactly_one_tour_fits_and_only_an_easy_one_needs_no_looking_ahead(board, grade):
    puzzle = finish(making(board, grade, seed=board.area))
    givens = dict(puzzle.givens)
    assert 1 in givens
    assert len(givens) <= board.area / 3
    assert every_tour(board, givens) == [list(solution(puzzle))]
    assert code.decode(code.encode(puzzle)) == puzzle
    assert all(reason.text for reason in hints(puzzle)) == (grade == "easy")
    assert all(font.width(reason.text) < SMALLEST[0] - 13 for reason in hints(puzzle))


def test_the_second_search_finds_more_tours_with_fewer_numbers():
    assert len(every_tour(Board(5, 5), {1: (1, 1), 25: (3, 3)})) == 16


def test_each_day_has_its_own_puzzle():
    first, again, next_week = (finish(making_for(date(2003, 5, day))) for day in (5, 5, 12))
    assert first == again != next_week


def test_codes_mean_what_they_always_did():
    for text, givens in json.loads((ROOT / "tests/frozen/squared-codes-1.json").read_text()).items():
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


def test_a_saved_puzzle_must_keep_to_its_numbers():
    path = ROOT / "tests/frozen/squared-game-2.json"
    game = saves.load(path)
    assert (game.puzzle, game.seconds, game.moves + game.undone) == (
        PUZZLE,
        33.5,
        TOUR[: len(game.moves + game.undone)],
    )
    assert game.undone
    with pytest.raises(SquaredError, match="move 1: square 1,1 does not fit the puzzle"):
        saves.decode(json.dumps(json.loads(path.read_text()) | {"moves": [[1, 1]], "undone": []}).encode())


def test_green_is_what_the_knight_and_the_numbers_allow_and_given_numbers_pass_by_themselves(start):
    player = start(Game.of(PUZZLE))
    while not player.game.won:
        number, last = len(player.game.moves) + 1, player.game.last
        assert number not in GIVEN
        for square in set(PUZZLE.board.leaps_from(last)) - set(player.game.moves):
            leads_on = number + 1 not in GIVEN or GIVEN[number + 1] in PUZZLE.board.leaps_from(square)
            player.move(player.centre(square))
            assert player.colour(square) == (GREEN if leads_on and square not in GIVEN.values() else CREAM)
        player.wait(1)
        player.play(TOUR[number - 1])
    player.keys("Esc")
    assert "You solved the 6x6 normal puzzle in 0:25." in player.says
    assert start().controller.profile.records == {Category(PUZZLE.board, "normal"): Record(36, 25.0)}
    player.button("New Puzzle")
    assert player.game.puzzle != PUZZLE
    assert player.game.category == (PUZZLE.board, "normal")


def test_undo_and_redo_step_over_given_numbers(start):
    player, positions = start(Game.of(PUZZLE)), []
    for _ in range(12):
        positions.append(list(player.game.moves))
        player.play(TOUR[len(player.game.moves)])
    for position in [*reversed(positions), positions[0]]:
        player.keys("Ctrl+Z")
        assert player.game.moves == position
    player.keys("Ctrl+Y " * 11)
    assert player.game.moves == positions[-1]


def test_hint_gives_its_reason_and_names_a_wrong_number(start):
    player, reasons = start(Game.of(PUZZLE)), hints(PUZZLE)
    for reason in reasons[: next(at for at, reason in enumerate(reasons) if reason.ruled_out)]:
        player.keys("H")
        assert player.status[0].startswith(reason.text or "Hint")
        player.keys("Space")
    player.keys("H")
    right = list(player.game.moves)
    player.play(player.view.ruled_out[0])
    player.keys("Esc H")
    assert f"Number {len(right) + 1} is on the wrong square." in player.says
    player.button("Go Back")
    assert player.game.moves == right
    player.keys("Alt+M S")
    player.wait(20)
    assert player.game.moves == TOUR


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
    easy.menu("Game", "Today's Puzzle")
    easy.keys("H Space")
    moves = easy.game.moves
    easy.keys("Alt+G E Alt+G S")
    assert (easy.game.moves, easy.game.begun, easy.says) == (moves, True, "")


def test_a_code_is_copied_pasted_and_typed(start):
    player = start(Game.of(PUZZLE))
    player.keys("Ctrl+C Alt+G E")
    assert (clipboard.get(), player.game.puzzle) == (CODE, None)
    player.keys("Ctrl+V")
    assert player.game.puzzle == PUZZLE
    clipboard.put("milk, eggs")
    player.keys("Ctrl+V")
    assert "not a puzzle code" in player.says
    player.keys("Esc Alt+G E Alt+G U S Ctrl+V Enter")
    assert "not a puzzle code" in player.says
    player.keys("Esc Ctrl+A")
    player.type(CODE.lower())
    player.keys("Enter Ctrl+S Enter")
    assert saves.load(Path("Squared 6x6 normal.json")).puzzle == PUZZLE


@pytest.mark.parametrize(
    "text", ["{} thanks", "{}—good luck", "Try {}, it is good", "{} (2:31)", "{}\nSent from my phone"]
)
def test_a_code_is_found_in_a_message(text):
    assert code.decode(text.format(CODE)) == code.decode(CODE)
    assert code.decode(text.format(CODE.replace("-", " "))) == code.decode(CODE)
