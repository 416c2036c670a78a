"""Replay files, decoded and played."""

from contextlib import suppress

from side_amiga.base.errors import SideError
from side_amiga.rules import replay
from side_amiga.rules.demo.player import demo_game


def run(data: bytes) -> None:
    with suppress(SideError):
        replay.result(replay.play(replay.decode(data)))


def seeds() -> list[bytes]:
    short = replay.encode(replay.Replay(7, 4, ((12, 0), (40, 3)), 90))
    return [short, short.decode().encode("utf-16"), replay.encode(replay.record(demo_game(1, 5, 20)))]
