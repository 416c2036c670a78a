"""A replay from the disk."""

from pathlib import Path

from side_amiga.base.errors import errors_prefixed
from side_amiga.base.files import read_asset
from side_amiga.rules import replay
from side_amiga.rules.game import Game


def read_replay(path: Path) -> tuple[replay.Replay, Game]:
    """The replay, and the game at its end."""
    data = read_asset(path).data
    with errors_prefixed(path):
        recorded = replay.decode(data)
        return recorded, replay.play(recorded)
