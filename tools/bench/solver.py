"""Squared's solver from an empty board or a first number, with every path checked move by move."""

import itertools
import random
import statistics
import time
from collections import Counter
from collections.abc import Iterator

from squared_win.board import Board, Square
from squared_win.solver.verdict import solve

SAMPLED_SIDES = (1, 2, 3, 4, 5, 6, 7, 8, 13, 30, 51, 99, 100)
COMPARED = (
    Board(10, 10),
    Board(50, 50),
    Board(100, 100),
    Board(40, 5),
    Board(50, 4),
    Board(30, 3),
)
DEAD_STARTS = {(3, 7): {(2, 4)}, (3, 8): {(2, 3), (2, 6)}}


def has_tour(board: Board, start: Square) -> bool:
    """The known facts, written down apart from the solver's."""
    short, long = sorted(board)
    across, along = start if board.columns <= board.rows else start[::-1]
    if (short <= 2 and long > 1) or (short, long) in {(3, 3), (3, 5), (3, 6), (4, 4)}:
        return False
    if (board.area % 2 and (across + along) % 2) or (across, along) in DEAD_STARTS.get((short, long), ()):
        return False
    return not (short == 4 and across in (2, 3)) and not (long == 4 and along in (2, 3))


def is_tour(board: Board, start: Square, path: list[Square]) -> bool:
    leaps = all({abs(a - c), abs(b - d)} == {1, 2} for (a, b), (c, d) in itertools.pairwise(path))
    return leaps and path[:1] == [start] and len(path) == board.area and set(path) == set(board.squares())


def trial(board: Board, start: Square | None) -> tuple[str, float]:
    """The verdict, or "wrong", and the CPU time that it took."""
    began = time.process_time()
    answer = solve(board, [start] if start else [])
    seconds = time.process_time() - began
    path = list(answer.path)
    if answer.verdict == "tour" and not is_tour(board, start or path[0], path):
        return "wrong", seconds
    if answer.verdict == "impossible" and has_tour(board, start or (1, 1)):
        return "wrong", seconds
    return answer.verdict, seconds


def live_starts(board: Board, count: int, chance: random.Random) -> list[Square]:
    starts = [square for square in board.squares() if has_tour(board, square)]
    return chance.sample(starts, min(count, len(starts)))


def cases(full: bool, chance: random.Random) -> Iterator[tuple[Board, Square | None]]:
    sides = range(1, 101) if full else SAMPLED_SIDES
    for board in itertools.starmap(Board, itertools.product(sides, sides)):
        yield board, None
        if full and board.columns <= board.rows and (board.columns <= 5 or board.rows <= 16):
            # The solver turns and flips a board, so these stand for all of its starts, either way round.
            yield from ((board, square) for square in board.squares() if 2 * square[1] <= board.rows + 1)
        else:
            yield from ((board, square) for square in live_starts(board, 1, chance))


def plain_warnsdorff(board: Board, start: Square) -> bool:
    """Always the square with the fewest exits, the first of them on a tie."""
    empty = set(board.squares()) - {start}
    while choices := [square for square in board.leaps_from(start) if square in empty]:
        start = min(choices, key=lambda square: sum(to in empty for to in board.leaps_from(square)))
        empty.remove(start)
    return not empty


def measure(full: bool = False) -> list[tuple[str, str]]:
    """`full` takes every size up to 100x100, and every start on strips and small boards."""
    chance = random.Random(2003)
    results = [(*trial(board, start), board, start) for board, start in cases(full, chance)]
    verdicts = Counter(verdict for verdict, *_ in results)
    _, seconds, board, start = max(results, key=lambda result: result[1])
    rows = [
        ("sizes; positions solved", f"{len({result[2] for result in results})}; {len(results)}"),
        *((f"verdicts: {name}", str(verdicts[name])) for name in ("tour", "impossible", "unknown", "wrong")),
        ("worst case", f"{seconds:.2f} s ({board} from {start or 'an empty board'})"),
    ]
    small, large = (
        statistics.mean(trial(board, start)[1] for start in live_starts(board, 12, chance)) / board.area
        for board in (Board(30, 30), Board(100, 100))
    )
    rows.append(("time per square, 100x100 against 30x30", f"{large / small:.2f}x"))
    for board in COMPARED:
        starts = live_starts(board, 100 if full else 10, chance)
        ours = sum(trial(board, start)[0] == "tour" for start in starts)
        plain = sum(plain_warnsdorff(board, start) for start in starts)
        rows.append((f"tours found on {board}: ours; plain Warnsdorff", f"{ours}; {plain} of {len(starts)}"))
    return rows
