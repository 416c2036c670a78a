"""The game that is kept over a quit."""

from side_amiga.base.i18n import _
from side_amiga.rules.game import Game
from side_amiga.rules.replay import Replay, record
from side_amiga.scenes.scene import Stage


def keep_game(stage: Stage, game: Game) -> None:
    """Only one is kept, so another that was waiting goes into the high scores rather than be lost."""
    earlier = stage.memory.paused_game()
    if earlier and earlier.moves and not _leads_to(earlier, game):
        if not game.moves:
            return
        stage.scores.add(last_name(stage) or _("Player"), earlier)
    stage.memory.keep_game(record(game))


def forget_game(stage: Stage, game: Game) -> None:
    """It has ended, and must not come back."""
    if (earlier := stage.memory.paused_game()) and _leads_to(earlier, game):
        stage.memory.keep_game(None)


def last_name(stage: Stage) -> str:
    return stage.memory.note("name") or ""


def _leads_to(earlier: Replay, game: Game) -> bool:
    same_squares = (earlier.seed, earlier.colors) == (game.seed, game.colors)
    return same_squares and earlier.moves == tuple(game.moves[: len(earlier.moves)])
