"""What the player has learned and solved, and their last game. It lies among the preferences' notes.

Each mark is a note of its own that is only ever added, so two windows cannot undo each other's.
"""

from contextlib import suppress
from enum import IntEnum

from side_amiga.base.errors import SideError
from side_amiga.rules import replay
from side_amiga.rules.learn.puzzle import Puzzle
from side_amiga.store.preferences import Preferences

_LAST_GAME = "last game"


class Mark(IntEnum):
    """How well a lesson or a puzzle has been done."""

    NONE = 0
    SOLVED = 1
    PAR = 2


class Progress:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences

    def mark(self, puzzle: Puzzle) -> Mark:
        return max((mark for mark in Mark if self._preferences.note(_key(puzzle, mark))), default=Mark.NONE)

    def earn(self, puzzle: Puzzle, mark: Mark) -> None:
        if mark > self.mark(puzzle):
            self._preferences.set_note(_key(puzzle, mark), "yes")

    def last_game(self) -> replay.Replay | None:
        with suppress(SideError):
            return replay.decode((self._preferences.note(_LAST_GAME) or "").encode(errors="replace"))
        return None

    def keep_last_game(self, game: replay.Replay) -> None:
        self._preferences.set_note(_LAST_GAME, replay.encode(game).decode())


def _key(puzzle: Puzzle, mark: Mark) -> str:
    return f"{mark.name.lower()} {puzzle.identity}"
