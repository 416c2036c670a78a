"""Someone else's `.sidescores`, read and checked as Merge does it."""

from contextlib import closing, suppress

from side_amiga.base.errors import SideError
from side_amiga.rules import replay
from side_amiga.rules.demo.player import demo_game
from side_amiga.store import records
from side_amiga.store.foreign import ForeignScores
from side_amiga.store.merge import verified
from side_amiga.store.schema import connect


def run(data: bytes) -> None:
    with suppress(SideError):
        for row in ForeignScores(data).records():
            with suppress(SideError):
                list(verified(row, 0))


def seeds() -> list[bytes]:
    return [_file(()), _file((3,)), _file((2, 5, 9, 14, 40))]


def _file(lengths: tuple[int, ...]) -> bytes:
    with closing(connect(":memory:")) as db:
        db.execute("PRAGMA page_size = 512")  # little padding to mutate in vain, and rows that overflow
        records.SCHEMA.migrate(db)
        for squares in lengths:
            game = demo_game(squares, 4, squares)
            played = replay.encode(replay.record(game))
            score, wave = game.state.score, game.state.best_wave
            records.insert(db, records.Record(4, "Zoé", score, wave, "1996-05-01", game.seed, played))
        return db.serialize()
