"""Squared's saved games."""

from pathlib import Path

from squared_win.board import Board
from squared_win.errors import SquaredError
from squared_win.game import Game
from squared_win.solver.verdict import solve
from squared_win.store import saves

FROZEN = Path(__file__).parents[3] / "tests/frozen"


def run(data: bytes) -> None:
    try:
        game = saves.decode(data)
    except SquaredError:
        return
    again = saves.decode(saves.encode(game))  # whatever opens can be saved and opened again
    assert again.continues(game) and (again.moves, again.undone) == (game.moves, game.undone)


def seeds() -> list[bytes]:
    tour = solve(Board(5, 5)).path
    games = [Game(Board(1, 1)), Game(Board(5, 5), tour[:4], tour[4:6]), Game(Board(5, 5), tour)]
    files = [saves.encode(game) for game in games]
    files += [(FROZEN / f"squared-game-{version}.json").read_bytes() for version in (2, 3)]
    return [*files, files[1].decode().replace("\n", "\r\n").encode("utf-16")]
