"""The player's files, each opened when it is first needed, and written on the worker."""

import time
from collections.abc import Callable, Collection
from functools import cached_property

from side_amiga.base.errors import Warn
from side_amiga.base.i18n import _
from side_amiga.base.worker import Job, Worker
from side_amiga.rules.game import Game
from side_amiga.rules.replay import Replay, record
from side_amiga.store.games import Board, KeptGames, leads_to
from side_amiga.store.preferences import Preferences
from side_amiga.store.progress import Progress
from side_amiga.store.scores import Scores

_KEEP_GAME, _KEEP_BOARD, _KEEP_CHOICES = "keep the game", "keep the board", "keep the choices"


class Stores:
    def __init__(self, worker: Worker, warn: Warn, tell: Callable[[str], None]) -> None:
        self._worker = worker
        self._warn = warn
        self._tell = tell

    @cached_property
    def preferences(self) -> Preferences:
        return Preferences(self._warn)

    @cached_property
    def progress(self) -> Progress:
        return Progress(self.preferences)

    @cached_property
    def scores(self) -> Scores:
        return Scores(self._warn)

    @cached_property
    def saved_game(self) -> "SavedGame":
        return SavedGame(KeptGames(self._warn), self._worker, self._tell)

    def remember(self, key: str, text: str) -> None:
        """A menu choice, for later runs."""
        self.preferences.choose(key, text, save=False)
        self._worker.start(Job(_KEEP_CHOICES, self.preferences.save))

    def close(self) -> None:
        self.saved_game.flush()
        self.scores.close()
        self.preferences.save()


class SavedGame:
    """Keeps the game or the board of Practice on disk as it is played, so that no kill loses it."""

    def __init__(self, kept: KeptGames, worker: Worker, tell: Callable[[str], None]) -> None:
        self._kept = kept
        self._worker = worker
        self._tell = tell
        self._told = False
        self._moves_at_start = 0

    def others(self, playing: Game | None = None) -> list[Replay]:
        """The unfinished games but the one being played, the latest first."""
        now = playing and record(playing)
        return [kept for kept in self._kept.all() if not (now and leads_to(kept, now))]

    def resume(self, kept: Replay) -> Game | None:
        return self._kept.resumed(kept)

    def begin(self, game: Game) -> None:
        """From now on, this is the game that is played."""
        self.flush()
        self._moves_at_start = len(game.moves)
        self._mention(self.others(game))

    def keep(self, game: Game, within: float = 0) -> None:
        """Write it `within` so many seconds. A window that has played nothing writes nothing."""
        if len(game.moves) > self._moves_at_start:
            now = record(game)
            due = time.monotonic() + within
            self._worker.start(Job(_KEEP_GAME, lambda: self._kept.keep(now), self._mention, due=due))

    def forget(self, game: Game) -> None:
        """It has ended, and must not come back."""
        self.flush()
        self._kept.forget(record(game))

    def boards(self) -> list[Board]:
        """The one played on last comes first."""
        self._worker.finish(_KEEP_BOARD)
        return self._kept.boards()

    def keep_board(self, board: Board) -> None:
        self._worker.start(Job(_KEEP_BOARD, lambda: self._kept.keep_board(board)))

    def flush(self) -> None:
        self._worker.finish(_KEEP_BOARD)
        self._worker.finish(_KEEP_GAME)

    def tell_kept(self) -> None:
        self._told = True
        self._tell(_("Your game is kept, under Game > Resume."))

    def _mention(self, others: Collection[Replay] | None) -> None:
        if others and not self._told:
            self._told = True
            self._tell(_("Another unfinished game is kept, under Game > Resume."))
