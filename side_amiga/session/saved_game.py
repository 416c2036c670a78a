"""Keeps the game in progress on disk while it is played, so that not even a kill loses it."""

from collections.abc import Callable, Collection

from side_amiga.base.background import Background
from side_amiga.base.i18n import _
from side_amiga.rules.game import Game
from side_amiga.rules.replay import Replay, record
from side_amiga.store.games import KeptGames, leads_to


class SavedGame:
    def __init__(self, kept: KeptGames, tell: Callable[[str], None]) -> None:
        self._kept = kept
        self._tell = tell
        self._told = False
        self._writer = Background()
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
        """A window that has played nothing writes nothing."""
        if len(game.moves) > self._moves_at_start:
            now = record(game)
            self._writer.run(lambda: self._mention(self._kept.keep(now)), within)

    def forget(self, game: Game) -> None:
        """It has ended, and must not come back."""
        self.flush()
        self._kept.forget(record(game))

    def flush(self) -> None:
        self._writer.finish()

    def tell_kept(self) -> None:
        self._told = True
        self._tell(_("Your game is kept, under Game > Resume."))

    def _mention(self, others: Collection[Replay] | None) -> None:
        if others and not self._told:
            self._told = True
            self._tell(_("Another unfinished game is kept, under Game > Resume."))
