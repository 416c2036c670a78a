"""Puzzle files, decoded and searched a little way."""

from contextlib import suppress

from side_amiga.base.errors import SideError
from side_amiga.rules.learn import puzzle_file
from side_amiga.rules.learn.lookahead import shortest_way
from side_amiga.rules.thinking import answer
from side_amiga.store.game_files import bundled_puzzles


def run(data: bytes) -> None:
    with suppress(SideError):
        for puzzle in puzzle_file.decode(data)[:3]:
            state = puzzle.game().state
            way = answer(shortest_way(state.well, state.stack, puzzle.goal, 2))
            assert puzzle.identity and (way is None or puzzle.solved_by(way))


def seeds() -> list[bytes]:
    typed = puzzle_file.encode([bundled_puzzles()[0]._replace(par=None, solution=None)])
    return [typed, typed.decode().encode("utf-16"), puzzle_file.encode(bundled_puzzles()[::25])]
