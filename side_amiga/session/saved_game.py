"""The game that is kept over a quit."""

from side_amiga.base.i18n import _
from side_amiga.rules.game import Game
from side_amiga.rules.replay import Replay, record
from side_amiga.store.preferences import Preferences
from side_amiga.store.scores import Scores


class SavedGame:
    def __init__(self, preferences: Preferences, scores: Scores) -> None:
        self._preferences = preferences
        self._scores = scores

    def keep(self, game: Game) -> None:
        """Only one is kept, so another that was waiting goes into the high scores rather than be lost."""
        earlier = self._preferences.paused_game()
        if earlier and earlier.moves and not _leads_to(earlier, game):
            if not game.moves:
                return
            self._scores.add(self._preferences.note("name") or _("Player"), earlier)
        self._preferences.keep_game(record(game))

    def forget(self, game: Game) -> None:
        """It has ended, and must not come back."""
        if (earlier := self._preferences.paused_game()) and _leads_to(earlier, game):
            self._preferences.keep_game(None)


def _leads_to(earlier: Replay, game: Game) -> bool:
    same_squares = (earlier.seed, earlier.colors) == (game.seed, game.colors)
    return same_squares and earlier.moves == tuple(game.moves[: len(earlier.moves)])
