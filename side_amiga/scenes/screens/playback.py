"""A replay, played back."""

from collections import deque
from collections.abc import Callable

from side_amiga.base.i18n import _
from side_amiga.intuition.canvas import Sprite
from side_amiga.intuition.events import Input, Key, Pressed
from side_amiga.rules.replay import Replay
from side_amiga.scenes.board.match import Match
from side_amiga.scenes.board.view import BoardScene
from side_amiga.scenes.scene import FOREVER, hint
from side_amiga.scenes.theme import LiveTheme

_FAST = 4


class Playback(BoardScene):
    """It stays on its last position until the player leaves."""

    tune = "song_game"
    any_key_exits = True

    def __init__(
        self, themes: LiveTheme, match: Match, best: int, replay: Replay, back: Callable[[], None]
    ) -> None:
        super().__init__(themes, match, best)
        self._back = back
        self._moves = deque(replay.moves)
        self._end = replay.end
        self._speed = 1

    def handle(self, event: Input) -> None:
        match event:
            case Key("p" | "down"):
                self._speed = 0 if self._speed else 1
            case Key("right"):
                self._speed = _FAST
            case Key("left"):
                self._speed = 1
            case Key() | Pressed():
                self._back()

    def tick(self) -> None:
        game = self.match.game
        for _step in range(self._speed):
            next_tick = self._moves[0][0] if self._moves else self._end
            self.match.tick(clock=game.tick < next_tick)
            # Each move waits for the last to be shown, however fast they were made.
            if self._moves and game.tick == next_tick and not self.match.view.playing:
                self.match.push(self._moves.popleft()[1])
        self.row = self._moves[0][1] if self._moves else None

    def idle_ticks(self) -> int:
        return 1 if self._speed and not self._over else FOREVER

    def sprites(self) -> list[Sprite]:
        if self._over:
            advice = _("Click or press a key to go back")
        else:
            advice = _("Replay: Right is fast, Left normal, P pauses, a click goes back")
        return [*super().sprites(), hint(advice)]

    def headline(self) -> str:
        return _("THE END") if self._over else "" if self._speed else _("PAUSE")

    def glare(self) -> float:
        return super().glare() if self._speed else 0.0

    @property
    def _over(self) -> bool:
        game = self.match.game
        return (game.over or game.tick >= self._end) and not self._moves and not self.match.view.moving
