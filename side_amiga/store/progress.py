"""What the player has solved, their days of Today's Game, and their last game, as preferences' notes.

Each mark is a note of its own that is only ever added, so two windows cannot undo each other's.
"""

from contextlib import suppress
from datetime import date, timedelta
from enum import IntEnum

from side_amiga.base.errors import SideError
from side_amiga.rules import replay
from side_amiga.rules.learn.ladder import STEPS
from side_amiga.rules.learn.puzzle import Puzzle
from side_amiga.store.preferences import Preferences

_LAST_GAME, _STEP = "last game", "practice step"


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

    def step(self) -> int | None:
        """Of Practice's ladder; None until the player has left the first."""
        return {str(step): step for step in range(len(STEPS))}.get(self._preferences.note(_STEP) or "")

    def choose_step(self, step: int) -> None:
        self._preferences.set_note(_STEP, str(step))

    def played(self, day: date) -> bool:
        """Whether that day's Today's Game has been played."""
        return bool(self._preferences.note(f"played {day}"))

    def mark_played(self, day: date) -> None:
        self._preferences.set_note(f"played {day}", "yes")

    def streak(self, today: date) -> int:
        """Days in a row with a Today's Game. It is not broken while today's is yet to be played."""
        days = int(self.played(today))
        while self.played(today := today - timedelta(days=1)):
            days += 1
        return days

    def last_game(self) -> replay.Replay | None:
        with suppress(SideError):
            return replay.decode((self._preferences.note(_LAST_GAME) or "").encode(errors="replace"))
        return None

    def keep_last_game(self, game: replay.Replay) -> None:
        self._preferences.set_note(_LAST_GAME, replay.encode(game).decode())


def _key(puzzle: Puzzle, mark: Mark) -> str:
    return f"{mark.name.lower()} {puzzle.identity}"
