"""One game's clock and records, and when it is written to disk."""

from collections.abc import Callable

from squared_win.game import CLOSED, Category, Game
from squared_win.solver.verdict import Adviser, Clock
from squared_win.store.profile import Profile, Record

_CLOCK_KEPT_EVERY = 10  # seconds of play that a crash can lose; it loses no move


class Session:
    """The game being played: its clock, its records, and keeping it safe."""

    def __init__(self, profile: Profile, game: Game, clock: Clock) -> None:
        self.profile = profile
        self.game = game
        self.clock = clock
        self.adviser = Adviser(game, clock)
        self.best_time = self.best_closed_time = False  # what the last move has set
        self.changed = False
        self._played = False  # until then, this window writes nothing
        self._stopped = False
        self._ticked = clock()
        self._kept_seconds = game.seconds

    def tick(self) -> None:
        now = self.clock()
        if self.game.moves and not self.game.won and not self._stopped:
            self.game.seconds += now - self._ticked
        self._ticked = now

    def stop_clock(self, stopped: bool) -> None:
        self.tick()
        self._stopped = stopped

    def change(self, action: Callable[[], object]) -> None:
        """Every move, undo and redo is made through here."""
        game, profile = self.game, self.profile
        self.tick()
        action()
        self.changed, self.best_time, self.best_closed_time = True, False, False
        if game.assisted or not game.begun or (game.puzzle and not game.won):  # its numbers may be wrong
            return
        if game.won:
            profile.read()  # another window may have set a time meanwhile
        record = Record(len(game.moves), game.seconds if game.won else None)
        self.best_time = profile.offer_record(game.category, record)
        if game.closed and not game.puzzle:  # a puzzle's tour is not the player's choice
            self.best_closed_time = profile.offer_record(Category(game.board, CLOSED), record)

    def accept_help(self) -> None:
        self.game.assisted = self.changed = True

    def keep(self, exactly: bool = False) -> None:
        drift = self.game.seconds - self._kept_seconds
        if self.changed:
            self.profile.keep_game(self.game)
            self.changed, self._played, self._kept_seconds = False, True, self.game.seconds
        elif self._played and drift > (0 if exactly else _CLOCK_KEPT_EVERY):
            self.profile.keep_clock(self.game)
            self._kept_seconds = self.game.seconds
        elif self.profile.failing and not exactly:
            return  # try again with the next move, not with every frame
        self.profile.write()
