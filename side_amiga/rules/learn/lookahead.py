"""Every way to play the next few pushes, shortest first, with only the squares in hand."""

from typing import NamedTuple

from side_amiga.rules import bitwell
from side_amiga.rules.bitwell import CELL, CELL_BITS, LAST_CELL_SHIFT, ROW, ROW_SHIFTS, lined_up
from side_amiga.rules.thinking import Thinking
from side_amiga.rules.well import COLUMNS, ROWS, Well

Rows = tuple[int, ...]
"""Pushes, as rows from 0 at the ground."""

_POSITIONS_A_SLICE = 48


class Reach(NamedTuple):
    """A wave's size, and a shortest way to it."""

    wave: int
    rows: Rows


def largest_within(well: Well, squares: bytes, pushes: int) -> Thinking[Reach]:
    return _search(well, squares, pushes, least=1, enough=COLUMNS * ROWS)


def shortest_way(well: Well, squares: bytes, goal: int, pushes: int) -> Thinking[Rows | None]:
    """To a wave of `goal` or more; None if that many pushes cannot make one."""
    reach = yield from _search(well, squares, pushes, least=goal, enough=goal)
    return reach.rows or None


def _search(start: Well, squares: bytes, pushes: int, least: int, enough: int) -> Thinking[Reach]:
    best = Reach(0, ())
    # A position is the packed well, and the squares in hand packed likewise with the next one lowest.
    first = bitwell.pack(start), sum(bitwell.square(c) << n * CELL_BITS for n, c in enumerate(squares))
    level: dict[tuple[int, int], Rows] = {first: ()}
    seen = {first}
    for left in reversed(range(pushes)):
        following: dict[tuple[int, int], Rows] = {}
        for count, ((well, hand), way) in enumerate(level.items(), 1):
            if count % _POSITIONS_A_SLICE == 0:
                yield
            if not hand or well.bit_count() + hand.bit_count() < least:
                continue
            playing = hand & CELL
            for y, shift in enumerate(ROW_SHIFTS):
                row = well >> shift & ROW
                if row.bit_count() == COLUMNS:  # most pushes, so spelled out for speed
                    after = well ^ (row ^ (row << CELL_BITS | playing) & ROW) << shift
                    held = hand ^ playing | row >> LAST_CELL_SHIFT
                else:
                    after, held = bitwell.push(well, y, playing)[0], hand >> CELL_BITS
                if lined_up(after):
                    after, wave = bitwell.settled(after)
                    if wave >= least:
                        best, least = Reach(wave, (*way, y)), wave + 1
                        if wave >= enough:
                            return best
                if left and (position := (after, held)) not in seen:
                    seen.add(position)
                    following[position] = (*way, y)
                if not row & CELL:  # from any higher row, the square would fall to the same place
                    break
        level = following
    return best
