"""The easiest number to find next in a puzzle, and the reason in a line."""

from collections.abc import Generator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from squared_win.board import Square
from squared_win.i18n import _
from squared_win.puzzles import Puzzle
from squared_win.puzzles.deduction import EFFORTS, Deduction, Effort, Grid, Look, Trial, each
from squared_win.puzzles.proof import solution

# The last two are for the first releases' puzzles, which were graded by working forwards only.
_EFFORTS = Effort(2, 0), Effort(2, 2), EFFORTS["normal"], EFFORTS["hard"], Effort(8, 100), Effort(8, 100, 1)


class Reason(NamedTuple):
    text: str
    supposed: Mapping[Square, int] = {}  # a number on a wrong square, and those that would follow
    dead_end: Square | None = None  # that they would leave


class Hint(NamedTuple):
    number: int
    square: Square
    reasons: Sequence[Reason]  # one, or one for each square that is ruled out; none if none is short
    ruled_out: Sequence[Square] = ()


def hint_for(puzzle: Puzzle, numbers: Mapping[int, Square], near: int) -> Generator[None, None, Hint]:
    """All the `numbers` must be right. Of equally easy ones, it takes the nearest to the missing `near`."""
    grid = Grid(puzzle.board)
    look, tour = Look(grid, grid.known(numbers)), grid.known(dict(enumerate(solution(puzzle), 1)))
    found, efforts = list(look.glances()), iter(_EFFORTS)
    while not found and (effort := next(efforts, None)):
        yield
        found = list(islice(look.trials(tour, effort), 1 if effort.forks else None))
    if not found:
        return Hint(near, grid.squares[tour[near]], ())

    def difficulty(step: Deduction) -> tuple[bool, int]:
        return not {step.number - 1, step.number + 1} & numbers.keys(), abs(step.number - near)

    step = min(found, key=difficulty)
    if step.trials:
        reasons = [_trial_reason(grid, step.number, trial) for trial in step.trials]
        wrong = look.places[step.number] ^ step.square
    else:
        text, wrong = _glance_reason(look, step)
        reasons = [Reason(text)]
    return Hint(step.number, grid.squares[step.square], reasons, [grid.squares[bit] for bit in each(wrong)])


def _glance_reason(look: Look, step: Deduction) -> tuple[str, int]:
    """The reason, and the squares that it rules out."""
    number, known = step.number, look.known
    low, high = max(at for at in known if at < number), min(at for at in known if at > number)
    start, goal = (low, high) if number == low + 1 else (high, low)
    others = look.grid.reach[known[start]] & look.empty & ~step.square
    rival = 2 * step.beside - number  # the number on its other side
    if step.beside and rival in look.places:
        text, others = _("It has just two ways, one from {beside}, and {rival} does not fit here."), 0
    elif step.beside:
        text, others = _("This square has just two ways, and one is from {beside}."), 0
    elif high == low + 2:
        text, others = _("Only this square is a move from both {low} and {high}."), 0
    elif abs(number - start) > 1:
        text, others = _("Only this square is {up} moves from {low}, and {down} from {high}."), 0
    elif others:
        text = _("Only from this square can {goal} be reached in time.")
    else:
        text = _("This is the only move left from {start}.")
    moves = {"up": number - low, "down": high - number}
    text = text.format(beside=step.beside, rival=rival, low=low, high=high, start=start, goal=goal, **moves)
    return text, others


def _trial_reason(grid: Grid, number: int, trial: Trial) -> Reason:
    if trial.fault.square:
        text = _("The red {number} would leave a dead end.")
    elif trial.fault.forks:
        text = _("After the red {number}, every square for {other} fails.")
    else:
        text = _("The red {number} would leave no square for {other}.")
    supposed = {grid.squares[square]: at for at, square in trial.line.items()}
    return Reason(
        text.format(number=number, other=trial.fault.number), supposed, grid.squares.get(trial.fault.square)
    )
