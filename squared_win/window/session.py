from squared_win.board import Square
from squared_win.game import Game
from squared_win.solver.verdict import Clock
from squared_win.store.profile import Profile, Record

_CLOCK_KEPT_EVERY = 10  # seconds of play that a crash can lose; it loses no move


def clock_text(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}" if minutes >= 60 else f"{minutes}:{second:02}"


class Session:
    """The game being played: its clock, its records, and keeping it safe."""

    def __init__(self, profile: Profile, game: Game, clock: Clock) -> None:
        self.profile = profile
        self.game = game
        self.clock = clock
        self.paused = False
        self.changed = True
        self._ticked = clock()
        self._kept_seconds = game.seconds

    def tick(self) -> None:
        now = self.clock()
        if self.game.moves and not self.game.won and not self.paused:
            self.game.seconds += now - self._ticked
        self._ticked = now

    def pause(self, paused: bool) -> None:
        self.tick()
        self.paused = paused

    def play(self, square: Square) -> bool:
        """Whether the move has set a best time."""
        game = self.game
        self.tick()
        game.play(square)
        self.changed = True
        if game.assisted:
            return False
        if game.won:
            self.profile.read()  # another window may have set a time meanwhile
        best = self.profile.records.get(game.board, Record()).seconds
        self.profile.offer_record(game.board, Record(len(game.moves), game.seconds if game.won else None))
        return game.won and (best is None or game.seconds < best)

    def back_to(self, number: int) -> None:
        self.tick()
        self.game.back_to(number)
        self.changed = True

    def accept_help(self) -> None:
        self.game.assisted = self.changed = True

    def keep(self, exactly: bool = False) -> None:
        drift = self.game.seconds - self._kept_seconds
        if self.changed or drift > (0 if exactly else _CLOCK_KEPT_EVERY):
            self.profile.keep_game(self.game)
            self.changed, self._kept_seconds = False, self.game.seconds
        elif self.profile.failing and not exactly:
            return  # try again with the next move, not with every frame
        self.profile.write()
