"""How long a puzzle takes to make, and the longest that the window goes without a turn meanwhile."""

import itertools
import time
from statistics import median

from squared_win.board import Board
from squared_win.puzzles import GRADES, SIDES
from squared_win.puzzles.maker import making

SEEDS = 40


def trial(board: Board, grade: str, seed: int) -> tuple[float, float]:
    """CPU seconds in all, and for the longest stretch between two pauses."""
    times = [time.process_time()]
    times += (time.process_time() for _ in making(board, grade, seed))
    times.append(time.process_time())
    return times[-1] - times[0], max(end - start for start, end in itertools.pairwise(times))


def measure(seeds: int = SEEDS) -> list[tuple[str, str]]:
    rows, stall = [], 0.0
    for side, grade in itertools.product(SIDES, GRADES):
        totals, stretches = zip(
            *(trial(Board(side, side), grade, seed) for seed in range(seeds)), strict=True
        )
        stall = max(stall, *stretches)
        figures = f"{median(totals):.3f} s; {max(totals):.3f} s"
        rows.append((f"{side}x{side} {grade} puzzle: median; worst of {seeds}", figures))
    return [*rows, ("longest stretch without a pause for the window", f"{stall * 1000:.0f} ms")]
