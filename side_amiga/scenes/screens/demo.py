"""Games that the player only watches: the demo, and replays."""

from collections import deque
from collections.abc import Callable, Generator

from side_amiga.base.i18n import _
from side_amiga.intuition.canvas import Sprite
from side_amiga.intuition.events import Input, Key, Pressed
from side_amiga.rules.demo.player import DEMO_ARRIVALS, PUSH_GAP, DemoPlayer
from side_amiga.rules.game import Game
from side_amiga.rules.replay import Replay
from side_amiga.scenes.board.match import Match
from side_amiga.scenes.board.view import BoardScene
from side_amiga.scenes.scene import FOREVER, Stage, hint
from side_amiga.scenes.theme import CELL_HEIGHT

_THOUGHTS_A_TICK = 5  # each is about a millisecond
_POINTER_SPEED = 22
_LAST_LOOK = 100
_FAST = 4


class Demo(BoardScene):
    """The real game, with a program at the mouse."""

    watched = True

    def __init__(self, stage: Stage, seed: int, back: Callable[[], None], then: Callable[[], None]) -> None:
        super().__init__(stage, Match(Game(seed, stage.settings.colors), stage.cues.append))
        self._back = back
        self._then = then
        self._player = DemoPlayer(stage.settings.colors)
        self._thinking: Generator[None, None, int | None] | None = None
        self._considered = b""
        self._aim: int | None = None
        self._height = 4 * CELL_HEIGHT
        self._ending = 0

    def handle(self, event: Input) -> None:
        if isinstance(event, Pressed | Key):
            self._back()

    def tick(self) -> None:
        game = self.match.game
        playing = not game.over and game.arrivals < DEMO_ARRIVALS
        self.match.tick(clock=playing)
        if playing:
            self._think()
            self._move_pointer()
        elif not self.match.view.playing:
            self._ending += 1
            if self._ending == _LAST_LOOK:
                self._then()

    def sprites(self) -> list[Sprite]:
        well = self.stage.look.well
        pointer = Sprite(self.stage.look.pointer, (well.left - 26, well.bottom - self._height))
        return [*super().sprites(), hint(_("Demo: click or press a key to go back")), pointer]

    def _think(self) -> None:
        state = self.match.game.state
        if self._aim is None and not self._thinking and state.stack != self._considered:
            self._thinking, self._considered = self._player.think(state.well, state.stack), state.stack
        try:
            for _thought in range(_THOUGHTS_A_TICK if self._thinking else 0):
                next(self._thinking)  # type: ignore[arg-type]
        except StopIteration as answer:
            self._thinking, self._aim = None, answer.value

    def _move_pointer(self) -> None:
        game = self.match.game
        if self._aim is None or self.match.view.pose.entering is not None:  # stay where it clicked
            return
        way = self._aim * CELL_HEIGHT + CELL_HEIGHT // 3 - self._height
        self._height += max(-_POINTER_SPEED, min(_POINTER_SPEED, way - int(way / 3)))
        self.row = self._height // CELL_HEIGHT
        rested = not game.moves or game.tick >= game.moves[-1][0] + PUSH_GAP
        if self.row == self._aim and rested and not self.match.view.playing and game.can_push:
            self.match.push(self._aim)
            self._aim, self._considered = None, b""


class Playback(BoardScene):
    """A replay. It stays on its last position until the player leaves."""

    tune = "song_game"
    watched = True

    def __init__(self, stage: Stage, replay: Replay, back: Callable[[], None]) -> None:
        super().__init__(stage, Match(Game(replay.seed, replay.colors), stage.cues.append))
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
