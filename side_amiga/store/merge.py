"""Merge: adding the entries of another `.sidescores` that its replays bear out."""

import re
from collections.abc import Container, Generator, Iterator
from datetime import datetime
from pathlib import Path

from side_amiga.base import limits
from side_amiga.base.errors import SideError, errors_prefixed
from side_amiga.base.files import read_asset
from side_amiga.base.i18n import _, ngettext
from side_amiga.rules import replay
from side_amiga.rules.game import Game
from side_amiga.store.foreign import ForeignScores
from side_amiga.store.records import Key, Record, clean_name
from side_amiga.store.scores import Scores

_MOVES_PER_STEP = 200
_REPLAY_BYTES = 32 * limits.REPLAY_MOVES  # more than the longest, as we write it
_DATE = re.compile(r"\d{4}-\d\d-\d\d(T\d\d:\d\d:\d\d([+-]\d\d:\d\d|Z)?)?", re.ASCII)


class Merge:
    """One merge of another file's scores, done in steps so that it can be watched or given up."""

    def __init__(self, scores: Scores, path: Path) -> None:
        self.added = self.known = self.wrong = self.newer = 0
        self._scores = scores
        self._path = path
        data = read_asset(path).data
        with errors_prefixed(path):
            self._other = ForeignScores(data)

    def steps(self) -> Iterator[float]:
        """Progress from 0 to 1. Only the last step writes; any step may raise SideError."""
        new: list[Record] = []
        ours = self._scores.keys()
        sound = 0
        with errors_prefixed(self._path):
            for done, row in enumerate(self._other.records()):
                progress = done / max(done + 1, self._other.count)
                try:
                    record = None if _is_known(row, ours) else (yield from verified(row, progress))
                except replay.NewerReplayError:
                    self.newer += 1
                except SideError:
                    self.wrong += 1
                else:
                    sound += 1
                    if record:
                        new.append(record)
                yield progress
        self.added = self._scores.add_missing(new)
        self.known = sound - self.added
        yield 1.0

    def summary(self) -> list[str]:
        added = ngettext("{count} entry added.", "{count} entries added.", self.added)
        known = ngettext(
            "{count} entry was already here.",
            "{count} entries were already here.",
            self.known,
        )
        wrong = ngettext(
            "{count} entry skipped: it does not follow from its replay.",
            "{count} entries skipped: they do not follow from their replays.",
            self.wrong,
        )
        newer = ngettext(
            "{count} entry skipped: it is from a newer Side.",
            "{count} entries skipped: they are from a newer Side.",
            self.newer,
        )
        lines = ((added, self.added), (known, self.known), (wrong, self.wrong), (newer, self.newer))
        return [line.format(count=count) for line, count in lines if count] or [_("The file has no entries.")]


def verified(row: Record, progress: float) -> Generator[float, None, Record]:
    """The row as we would have written it, or a SideError. Yields `progress` during a long replay."""
    if not row.well_typed or len(row.replay) > _REPLAY_BYTES or not _is_date(row.date):
        raise SideError
    recorded = replay.decode(row.replay)
    game = Game(recorded.seed, recorded.colors)
    for number in replay.steps(recorded, game):
        if number % _MOVES_PER_STEP == 0:
            yield progress
    found = (game.colors, game.seed, game.state.score, game.state.best_wave)
    if found != (row.colors, row.seed, row.score, row.best_wave):
        raise SideError
    return row._replace(name=clean_name(row.name), replay=replay.encode(recorded))


def _is_known(row: Record, ours: Container[Key]) -> bool:
    """A row that we have already is not worth replaying."""
    return row.well_typed and row._replace(name=clean_name(row.name)).key in ours


def _is_date(text: str) -> bool:
    try:
        return bool(_DATE.fullmatch(text) and datetime.fromisoformat(text))
    except ValueError:
        return False
