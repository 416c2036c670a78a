"""The bundled puzzles, the puzzle file, and `side puzzles`."""

import json
from collections import Counter
from itertools import permutations
from pathlib import Path

import pytest

from side_amiga.rules import well
from side_amiga.rules.learn import puzzle_file
from side_amiga.scenes.learn.shelves import GRADES, KINDS, PAGE
from side_amiga.store.game_files import bundled_puzzles
from tests.side.learn.plain_search import best_waves, wave_by
from tools.fuzz.targets import puzzles as fuzz_target
from tools.puzzles.__main__ import puzzles as generated

FROZEN = Path(__file__).parents[2] / "frozen" / "puzzles-1.json"
TWO = {"name": "Two at once", "well": ["21..", "21..", "21..", "12.."], "squares": "12", "goal": 8}


def written(*puzzles, version=1):
    Path("mine.json").write_text(
        json.dumps({"format": "side-puzzles", "version": version, "puzzles": puzzles})
    )
    return "mine.json"


def test_every_par_is_the_least_by_a_second_search():
    for puzzle in bundled_puzzles():
        start = well.from_rows(puzzle.well), bytes(map(int, puzzle.squares))
        assert len(puzzle.solution) == puzzle.par and wave_by(*start, puzzle.solution) >= puzzle.goal
        assert best_waves(*start, puzzle.par - 1)[-1] < puzzle.goal, puzzle.name


def test_a_hundred_in_five_grades_of_rising_par_and_of_every_kind():
    puzzles = bundled_puzzles()
    pars = [puzzle.par for puzzle in puzzles]
    assert len(puzzles) == 100 == PAGE * len(GRADES) and pars == sorted(pars) and set(pars) == {*range(1, 7)}
    for start in range(0, 100, PAGE):
        assert Counter(p.name.split()[0] for p in puzzles[start : start + PAGE]) == dict.fromkeys(KINDS, 4)


def test_no_two_are_alike_with_their_colours_swapped():
    tables = [str.maketrans("123456", "".join(order)) for order in permutations("123456")]
    wells = {min(map("/".join(puzzle.well).translate, tables)) for puzzle in bundled_puzzles()}
    assert len(wells) == 100


def test_the_generator_makes_the_bundled_puzzles():
    assert [puzzle for _n, puzzle in zip(range(10), generated(), strict=False)] == bundled_puzzles()[:10]


def test_the_bundled_ones_are_listed(side):
    listed = json.loads(side("puzzles", "--json").out)
    assert len(listed) == 100 and list(listed[0]) == ["name", "well", "squares", "goal", "par", "solution"]


def test_the_first_version_opens_and_what_it_leaves_out_is_worked_out(side):
    ran = side("puzzles", FROZEN, "--json")
    two, given, hopeless = json.loads(ran.out)
    assert two == TWO | {"par": 2, "solution": [4, 0]} and not ran.err
    assert (given["name"], given["par"], given["solution"]) == ("Déjà vu", 3, [0, 0, 4])
    assert hopeless["par"] is hopeless["solution"] is None
    assert "Too few: no wave of 4 within 6 pushes" in side("puzzles", FROZEN).out


def test_the_listing_can_be_read_back(side):
    listed = json.loads(side("puzzles", FROZEN, "--json").out)
    assert json.loads(side("puzzles", written(*listed), "--json").out) == listed


def test_a_wrong_par_is_put_right_with_a_warning(side):
    ran = side("puzzles", written(TWO | {"par": 1}), "--json")
    assert (
        json.loads(ran.out)[0]["par"] == 2 and 'mine.json: "Two at once": its par is not 1 but 2' in ran.err
    )


def test_a_long_way_round_is_kept_but_is_not_par(side):
    roundabout = {"name": "R", "well": ["111.", "2341"], "squares": "1", "goal": 4, "solution": [0, 1]}
    (found,) = json.loads(side("puzzles", written(roundabout), "--json").out)
    assert (found["par"], found["solution"]) == (1, [0, 1])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"well": ["1...", "...."]}, "a square floats in column 1"),
        ({"well": ["..1.", "21.."]}, "a square floats in column 3"),
        ({"well": ["1111"]}, "the well already holds a line"),
        ({"well": ["21."]}, 'line 1 of "well" must be four characters'),
        ({"well": ["7..."]}, 'line 1 of "well" must be four characters'),
        ({"well": ["...."] * 9}, '"well" must be a list of at most 8 rows'),
        ({"squares": ""}, '"squares" must be one to five'),
        ({"squares": "121212"}, '"squares" must be one to five'),
        ({"goal": 8.5}, '"goal" must be a whole number'),
        ({"solution": [0, 0]}, "the solution does not make a wave of 8"),
        ({"solution": [7, 7, 4, 0]}, "the solution does not make a wave of 8"),
        ({"solution": []}, "the solution does not make a wave of 8"),
        ({"solution": [8]}, '"solution" must be a list of rows'),
    ],
)
def test_a_faulty_puzzle_is_refused_by_name(side, change, cause):
    ran = side("puzzles", written(TWO | {"name": "Good"}, TWO | change), "--json")
    assert (ran.status, ran.out) == (1, "") and f'mine.json: "Two at once": {cause}' in ran.err


@pytest.mark.parametrize(
    ("puzzles", "version", "cause"),
    [
        ([TWO], 2, "from a newer Side"),
        ([], 1, "one or more puzzles"),
        ([TWO, {"goal": 8}], 1, 'puzzle 2: "name" must be'),
        ([TWO] * (puzzle_file.MOST_PUZZLES + 1), 1, "more than the limit of 1000 puzzles"),
    ],
)
def test_a_faulty_file_is_refused(side, puzzles, version, cause):
    ran = side("puzzles", written(*puzzles, version=version))
    assert ran.status == 1 and cause in ran.err


@pytest.mark.parametrize(
    "typed",
    [
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode("cp1252"),
        lambda text: text.replace('"', "”").replace("...", "…").encode("utf-8-sig"),
        lambda text: text.replace('"12"', "12").replace(": 8", ': "8"').encode(),
        lambda text: text.replace("}]}", "},\n],}").encode(),
    ],
)
def test_a_file_as_people_type_it_reads_the_same(typed):
    assert puzzle_file.decode(typed(FROZEN.read_text("utf-8"))) == puzzle_file.decode(FROZEN.read_bytes())


def test_progress_is_stored_under_a_name_that_never_changes():
    puzzle = puzzle_file.decode(FROZEN.read_bytes())[0]
    swapped = puzzle._replace(name="Other", well=("....", "53..", "53..", "53..", "35.."), squares="35")
    assert puzzle.identity == swapped.identity == "12../12../12../21../21/8"


def test_the_fuzzers_seeds_are_good_files():
    for seed in fuzz_target.seeds():
        fuzz_target.run(seed)
        assert puzzle_file.decode(seed)
