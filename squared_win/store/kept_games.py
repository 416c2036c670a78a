"""The games in progress, one in each slot. Several windows may play at once, and none destroys another's."""

import itertools
import os
import re
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from squared_win.errors import NewerVersionError, SquaredError
from squared_win.game import Game
from squared_win.i18n import _
from squared_win.store import disk, saves


class Row(NamedTuple):
    """A kept game as the database holds it."""

    text: str  # a saved game
    stamp: str  # the window that last moved in it, and its count of changes


class KeptGames:
    """The table `games`, as one window sees it. `Profile` opens the file, and owns the transactions."""

    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self.folder = folder  # for games that have lost their place in the table
        self.warn = warn
        self.unwritten: dict[str, Game] = {}
        self._rows: dict[str, Row] = {}
        self._window = os.urandom(3).hex()
        self._changes = 0
        self._ours: dict[str, str] = {}  # the stamps of the rows that this window's games go on from
        self._moved: dict[str, str] = {}  # new stamps for `unwritten`; without one, only the clock has run
        self._announced: set[Path] = set()

    @property
    def has_unwritten_moves(self) -> bool:
        return any(self.unwritten[slot].unfinished for slot in self._moved)

    def take(self, slot: str) -> Game | None:
        """The kept game, for this window to go on with or to replace. Raises if it cannot be read."""
        if slot in self._moved:
            return self.unwritten[slot]
        if not (row := self._rows.get(slot)):
            return None
        game = saves.decode(row.text.encode())
        self._ours[slot] = row.stamp
        self.unwritten.pop(slot, None)
        return game

    def keep(self, game: Game, moved: bool = True) -> None:
        self.unwritten[game.slot] = game
        if moved:
            self._changes += 1
            self._moved[game.slot] = f"{self._window}-{self._changes}"

    def read(self, database: sqlite3.Connection) -> None:
        rows = database.execute("SELECT category, game, stamp FROM games")
        self._rows = {slot: Row(str(text), str(stamp)) for slot, text, stamp in rows}

    def write(self, database: sqlite3.Connection) -> None:
        for slot, game in self.unwritten.items():
            text, ours = saves.encode(game).decode(), self._ours.get(slot)
            if slot not in self._moved:
                query = "UPDATE games SET game = ? WHERE category = ? AND stamp = ?"
                database.execute(query, (text, slot, ours))
                continue
            row = database.execute("SELECT game, stamp FROM games WHERE category = ?", (slot,)).fetchone()
            if not row or row[1] == ours or self._make_room(Row(*map(str, row)), game):
                database.execute("REPLACE INTO games VALUES (?, ?, ?)", (slot, text, self._moved[slot]))

    def committed(self) -> None:
        self._ours |= self._moved
        self.unwritten, self._moved = {}, {}

    def _make_room(self, row: Row, game: Game) -> bool:
        """Deals with a row that this window has not seen, and says whether the game may take its place."""
        try:
            other = saves.decode(row.text.encode())
        except NewerVersionError:
            why = _(
                "A newer version of Squared has a {kind} game here, which is left as it is. "
                "Yours is kept in this file:"
            )
            self._keep_in_file(game, Row(saves.encode(game).decode(), self._window), why)
            return False
        except SquaredError:
            why = _("The {kind} game that was kept here is damaged. It is kept in this file:")
            self._keep_in_file(game, row, why)
            return True
        if other.unfinished and not game.continues(other):
            why = _("Another window has been playing {kind} too. Its game is kept in this file:")
            self._keep_in_file(game, row, why)
        return True

    def _keep_in_file(self, game: Game, row: Row, why: str) -> None:
        """Each game gets one file, however often two windows take turns."""
        window = re.sub("[^0-9a-f]", "", row.stamp.partition("-")[0])[:6] or self._window
        data = row.text.encode()
        counts = itertools.chain([""], (f" ({count})" for count in itertools.count(2)))
        paths = (self.folder / f"{game.category.name} {window}{count}{saves.SUFFIX}" for count in counts)
        path = next(path for path in paths if not os.path.lexists(path) or _loses_nothing(path, data))
        is_news = path not in self._announced or not path.exists()
        self.folder.mkdir(exist_ok=True)
        disk.write_atomically(path, data)
        if is_news:
            self._announced.add(path)
            self.warn(f"{why.format(kind=game.category.name)}\n\n{path}")


def _loses_nothing(path: Path, data: bytes) -> bool:
    """Whether the data is what the file holds, or the same game at a later move."""
    try:
        held = disk.read_start(path, saves.LARGEST_MIB << 20)
        return held == data or saves.decode(data).continues(saves.decode(held))
    except SquaredError:
        return False
