"""Says why a puzzle's next move is the right one, when that takes few words."""

from collections.abc import Sequence
from typing import NamedTuple

from squared_win.board import Square
from squared_win.puzzles.puzzle import Puzzle
from squared_win.puzzles.reasoning import Reasoner


class Reason(NamedTuple):
    text: str  # empty if the wrong moves show their faults only later
    ruled_out: Sequence[Square] = ()  # the moves that are wrong at a glance


def reason_for(puzzle: Puzzle, moves: Sequence[Square], move: Square) -> Reason:
    reasoner = Reasoner(puzzle.board, puzzle.givens)
    *_, here, right = reasoner.positions([*moves, move])
    others = [other for other in reasoner.options(here) if other != right]
    if not others:
        if right.number + 1 in reasoner.given:
            return Reason(f"Only this square is a move from both {here.number} and {right.number + 1}.")
        return Reason(f"This is the only move left from {here.number}.")
    faulty = [other for other in others if not reasoner.looks_sound(here, other)]
    goals = {reasoner.out_of_reach(other) for other in others}
    if faulty != others:
        text = ""
    elif None not in goals:
        text = f"Only from this square can {goals.pop()} be reached in time."
    elif all(reasoner.dead_end(here, other) for other in others):
        text = "Go here now, or this square becomes a dead end."
    else:
        text = f"Other moves miss {max(filter(None, goals))}, or leave a dead end."
    return Reason(text, [reasoner.squares[other.head] for other in faulty])
