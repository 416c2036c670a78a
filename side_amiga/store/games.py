"""Unfinished games and boards of Practice. Each window adds its own, so that none takes another's place."""

import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from side_amiga.base.errors import SideError, Warn, with_filename
from side_amiga.base.i18n import _
from side_amiga.rules import replay
from side_amiga.rules.game import Game
from side_amiga.rules.replay import Replay
from side_amiga.store.database import T, Work
from side_amiga.store.preferences import memory_file

MOST_BOARDS = 8
"""A board never ends as a game does, so only those played on last are kept."""


class Board(NamedTuple):
    """A board of Practice."""

    key: str
    start: Replay
    """The timed game, as far as where Practice took it over."""
    rows: tuple[int, ...] = ()
    """The pushes since."""


def new_key() -> str:
    return os.urandom(6).hex()


class KeptGames:
    """Never raises. A game that cannot be read, as one from a newer Side, is left as it is."""

    def __init__(self, warn: Warn) -> None:
        self._file = memory_file(warn)
        self._warn = warn
        self._warned: set[str] = set()

    def all(self) -> list[Replay]:
        """The one played last comes first."""
        with suppress(SideError):  # the preferences have said so
            return self._file.read(lambda db: [game for _key, game in self._readable(db)]) or []
        return []

    def resumed(self, kept: Replay) -> Game | None:
        try:
            return replay.play(kept)
        except SideError as error:
            self._unusable(error)
            return None

    def keep(self, game: Replay) -> list[Replay] | None:
        """In place of its own earlier positions. Returns the other games."""
        return self._write(lambda db: self._add(db, game))

    def forget(self, game: Replay) -> None:
        if any(leads_to(kept, game) for kept in self.all()):
            self._write(lambda db: self._drop_earlier(db, game))

    def boards(self) -> list[Board]:
        """The one played on last comes first."""
        with suppress(SideError):
            return self._file.read(lambda db: list(_boards(db))) or []
        return []

    def keep_board(self, board: Board) -> None:
        """In place of what it was. One with no pushes is forgotten."""

        def replace(db: sqlite3.Connection) -> None:
            others = [each.key for each in _boards(db) if each.key != board.key]
            for key in (board.key, *others[MOST_BOARDS - bool(board.rows) :]):
                db.execute("DELETE FROM memory WHERE (kind, key) = ('practice', ?)", (key,))
            if board.rows:
                value = replay.encode(board.start) + "".join(map(str, board.rows)).encode()
                db.execute("INSERT INTO memory VALUES ('practice', ?, ?)", (board.key, value))

        self._write(replace)

    def _write(self, work: Work[T]) -> T | None:
        try:
            return self._file.write(work)
        except SideError as error:
            self._warn_once(_("Menu choices and a paused game will not be kept. {cause}").format(cause=error))
            return None

    def _add(self, db: sqlite3.Connection, game: Replay) -> list[Replay]:
        others = self._drop_earlier(db, game)
        if any(leads_to(game, other) for other in others.values()):
            return []
        db.execute("INSERT INTO memory VALUES ('game', ?, ?)", (new_key(), replay.encode(game)))
        return list(others.values())

    def _drop_earlier(self, db: sqlite3.Connection, game: Replay) -> dict[str, Replay]:
        """Returns the games that stay."""
        games = dict(self._readable(db))
        for key in [key for key, kept in games.items() if not kept.moves or leads_to(kept, game)]:
            db.execute("DELETE FROM memory WHERE (kind, key) = ('game', ?)", (key,))
            del games[key]
        return games

    def _readable(self, db: sqlite3.Connection) -> Iterator[tuple[str, Replay]]:
        for key, data in _rows(db, "game"):
            try:
                yield key, replay.decode(data)
            except SideError as error:
                self._unusable(error)

    def _unusable(self, error: SideError) -> None:
        message = _("the paused game cannot be resumed ({cause})").format(cause=error)
        self._warn_once(with_filename(self._file.path, message))

    def _warn_once(self, message: str) -> None:
        if message not in self._warned:
            self._warned.add(message)
            self._warn(message)


def _rows(db: sqlite3.Connection, kind: str) -> list[tuple[str, bytes]]:
    query = "SELECT key, CAST(ifnull(value, '') AS BLOB) FROM memory WHERE kind = ? ORDER BY rowid DESC"
    return db.execute(query, (kind,)).fetchall()


def _boards(db: sqlite3.Connection) -> Iterator[Board]:
    for key, data in _rows(db, "practice"):
        start, _line, rows = data.partition(b"\n")
        if re.fullmatch(b"[0-7]+", rows):
            with suppress(SideError):
                yield Board(key, replay.decode(start), tuple(map(int, rows.decode())))


def leads_to(earlier: Replay, later: Replay) -> bool:
    same_squares = (earlier.seed, earlier.colors) == (later.seed, later.colors)
    return same_squares and earlier.moves == later.moves[: len(earlier.moves)]
