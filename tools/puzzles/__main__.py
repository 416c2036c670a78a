"""Writes data/learn/puzzles.json. The same seeds give the same puzzles; it takes under a minute."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

from side_amiga.rules import well
from side_amiga.rules.events import Pushed, Wave
from side_amiga.rules.learn import puzzle_file
from side_amiga.rules.learn.lookahead import Rows, largest_within, shortest_way
from side_amiga.rules.learn.puzzle import Puzzle
from side_amiga.rules.thinking import answer
from side_amiga.rules.well import COLUMNS, LINE, ROWS, Well
from tools.puzzles.shapes import KINDS

TARGET = Path(__file__).resolve().parents[2] / "data" / "learn" / "puzzles.json"
PARS = ((1, 1, 2, 2), (2, 2, 3, 3), (3, 3, 4, 4), (4, 4, 5, 5), (5, 5, 6, 6))
"""For each grade. Each par is taken with every kind of puzzle."""
_MOST_SQUARES = (2, 2, 3, 3, 3)


def unpushed(chance: Random, after: Well, hand: bytes) -> tuple[Well, bytes] | None:
    """A position that one push turns into this one."""
    row, stop = chance.randrange(ROWS), chance.choice((0, 1, 2, 3, COLUMNS, COLUMNS, COLUMNS))
    if any(len(column) <= row for column in after[:stop]):
        return None
    stacks = [bytearray(column) for column in after]
    if stop == COLUMNS:
        moving, hand = hand[0] if hand else chance.randint(1, 4), hand[1:]
    elif 0 < len(stacks[stop]) <= row + 1:
        moving = stacks[stop].pop()
    else:
        return None
    for stack in reversed(stacks[:stop]):
        stack[row], moving = moving, stack[row]
    before = tuple(map(bytes, stacks))
    return None if well.lined_up(before) else (before, bytes((moving,)) + hand)


def wound_back(chance: Random, built: Well, pushes: int) -> tuple[Well, bytes] | None:
    position = built, b""
    for _push in range(pushes):
        if not (earlier := next(filter(None, (unpushed(chance, *position) for _try in range(30))), None)):
            return None
        position = earlier
    return position


def first_pushes(start: Well, hand: bytes, goal: int, par: int) -> int:
    """How many different first pushes keep par within reach."""
    puzzle = Puzzle("", tuple(well.to_rows(start)), "".join(map(str, hand)), goal)
    good = set()
    for row in range(ROWS):
        game = puzzle.game()
        game.push(row)
        if game.solved or answer(shortest_way(game.state.well, game.state.stack, goal, par - 1)):
            good.add(game.state)
    return len(good)


def is_dull(puzzle: Puzzle, way: Rows, kind: str) -> bool:
    game = puzzle.game()
    squares = sum(map(len, game.state.well)) + len(game.state.stack)
    events = [event for row in way for event in game.push(row)]
    pushes = [event for event in events if isinstance(event, Pushed)]
    waves = [event for event in events if isinstance(event, Wave)]
    return (
        len(set(way)) < (1, 2, 2, 3, 3, 3)[len(way) - 1]  # it would fall to hammering on one row
        or any(way[n] == way[n + 1] == way[n + 2] for n in range(len(way) - 2))
        or sum(push.column == 0 for push in pushes) > len(way) // 3  # dropping squares on a heap
        or pushes[-1].column == 0
        or squares > 2 * puzzle.goal + LINE + LINE * (kind == "Fall")  # the wave is lost in clutter
        or kind != kind_of(waves)
    )


def kind_of(waves: list[Wave]) -> str:
    """By what the player would see, which is not always what was built."""
    if len(waves[0].cells) < max(len(wave.cells) for wave in waves):
        return "Fall"
    cells = waves[0].cells
    runs = [
        ((dx, dy), run)
        for dx, dy in ((0, 1), (1, 0), (1, 1), (1, -1))
        for x, y in cells
        if (run := {(x + n * dx, y + n * dy) for n in range(LINE)}) <= cells
    ]
    if not set().union(*(run for way, run in runs if way == (0, 1))) ^ cells:
        return "Columns"
    if any(
        not set().union(*(run for way, run in runs if way == slant)) ^ cells for slant in ((1, 1), (1, -1))
    ):
        return "Slants"
    ways = {way for way, _run in runs}
    return "Cross" if len(cells) % LINE or {(1, 1), (1, -1)} <= ways else "Medley"


def looks(puzzle: Puzzle) -> set[object]:
    """What no two may share: else one would feel like the other again."""
    outline = tuple(map(len, well.from_rows(puzzle.well)))
    return {puzzle.identity, (puzzle.name, outline, puzzle.par), (puzzle.name, puzzle.solution)}


def candidates(kind: str, grade: int, par: int) -> Iterator[Puzzle]:
    chance = Random(f"{kind} {grade} {par}")
    while True:
        built = KINDS[kind](chance, grade)
        position = built and wound_back(chance, built, par)
        if not position or len(position[1]) > _MOST_SQUARES[grade]:
            continue
        start, hand = position
        goal = _largest_wave(built)
        way = answer(shortest_way(start, hand, goal, par))
        if not way or len(way) < par:
            continue
        rows = tuple(row for row in well.to_rows(start) if row.strip("."))
        puzzle = Puzzle(kind, rows, "".join(map(str, hand)), goal, par, way)
        if is_dull(puzzle, way, kind) or first_pushes(start, hand, goal, par) > 1 + (par > 3):
            continue
        if answer(largest_within(start, hand, par)).wave == goal:  # the goal is the best there is
            yield _recolored(puzzle, chance)


def _largest_wave(built: Well) -> int:
    largest = 0
    while cells := well.lined_up(built):
        built, largest = well.without(built, cells), max(largest, len(cells))
    return largest


def _recolored(puzzle: Puzzle, chance: Random) -> Puzzle:
    """Or the wave would always be of the first colour."""
    table = str.maketrans("12345", "".join(chance.sample("123456", 5)))
    rows = tuple(row.translate(table) for row in puzzle.well)
    return puzzle._replace(well=rows, squares=puzzle.squares.translate(table))


def puzzles() -> Iterator[Puzzle]:
    seen: set[object] = set()
    numbers: Counter[str] = Counter()
    for grade, pars in enumerate(PARS):
        sources = {(kind, par): candidates(kind, grade, par) for kind in KINDS for par in pars}
        for par in pars:
            for kind in KINDS:
                puzzle = next(found for found in sources[kind, par] if seen.isdisjoint(looks(found)))
                seen |= looks(puzzle)
                numbers[kind] += 1
                yield puzzle._replace(name=f"{kind} {numbers[kind]}")


if __name__ == "__main__":
    TARGET.write_bytes(puzzle_file.encode(list(puzzles())))
