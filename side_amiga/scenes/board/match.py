"""A game on the screen's clock, whoever plays it."""

from collections import deque
from collections.abc import Callable

from side_amiga.base import limits
from side_amiga.imaging.living import Mood
from side_amiga.rules.events import State
from side_amiga.rules.game import COLOR_COUNTS, STACK_HOLDS, Game, arrival_gap
from side_amiga.rules.replay import Replay
from side_amiga.rules.well import Well
from side_amiga.scenes.board.animation import Animation, Square, at_the_wall
from side_amiga.scenes.cues import Cue, Stop

TIMER_STEPS = 12
_BLINK = 10
_LATEST = 0.65  # of the top speed; a game reaches it after seven minutes, and few get further
_SAFE = 2  # squares in the stack are everyday play
_AFTERGLOW = 60  # ticks of the game's clock, which stands still during the show


class Match:
    """A `Game`, its animation, and the clicks that have yet to reach it."""

    def __init__(self, game: Game, cue: Callable[[Cue], None] = lambda _cue: None) -> None:
        self.game = game
        self.view = Animation(game.state, cue)
        self._cue = cue
        self._waiting: deque[int] = deque()
        self._big_wave_at = -_AFTERGLOW
        self._warned = False

    @classmethod
    def showing(cls, well: Well, stack: bytes = b"\1") -> "Match":
        """A silent match that starts from that position. `tick(clock=False)` plays a push out."""
        game = Game(0, max(COLOR_COUNTS))
        game.state = State(well, stack, 0, 0, 0)
        return cls(game)

    @property
    def finished(self) -> bool:
        """Whether the game is lost or is as long as a replay can be, and all of it has been shown."""
        return (self.game.over or self._full) and not self.view.playing

    @property
    def timer(self) -> int:
        """Steps left until the next square is due."""
        return -(-(self.game.due - self.game.tick) * TIMER_STEPS // self._gap)

    @property
    def blink(self) -> bool:
        return self._since_arrival // _BLINK % 2 == 0

    @property
    def mood(self) -> Mood:
        game, first, last = self.game, arrival_gap(0), arrival_gap(limits.REPLAY_MOVES)
        speed, waiting = (first - self._gap) / (first - last), min(len(game.state.stack), STACK_HOLDS - 1)
        return Mood(
            late=min(1, speed / _LATEST),
            danger=1 if game.crowded else (max(0, waiting - _SAFE) / (STACK_HOLDS - 1)) ** 1.5,
            wave=max(0, 1 - (game.tick - self._big_wave_at) / _AFTERGLOW),
        )

    def queued(self) -> list[Square]:
        """Clicks that wait for an animation to end. Showing them tells the player that they were taken."""
        squares = self.view.queued()
        if self._waiting and not self.game.over:
            squares.append(at_the_wall(self.game.state.stack[0], self._waiting[0]))
        return squares

    def cut(self) -> None:
        """Show the game as it now stands, with no animation: it has been put back, or forward."""
        self.view = Animation(self.game.state, self._cue)
        self._waiting.clear()
        self._big_wave_at = -_AFTERGLOW

    def push(self, row: int) -> None:
        self._waiting.append(row)
        self._push_waiting()

    def tick(self, *, clock: bool = True) -> None:
        self.view.tick(len(self._waiting))
        if (script := self.view.pose.script) and script.grade and self.view.pose.age >= script.bang:
            self._big_wave_at = self.game.tick
        if clock and not self.view.exploding and not self._full:
            self.view.add(self.game.run_to(self.game.tick + 1))
            self._push_waiting()
            if self.game.crowded and not self.game.over and self._since_arrival % (2 * _BLINK) == 0:
                self._warned = True
                self._cue("sound_danger")
        if self._warned and (self.game.over or not self.game.crowded):
            self._warned = False
            self._cue(Stop("sound_danger"))

    def follow(self, replay: Replay) -> None:
        """A tick in which the replay makes the pushes. Each waits for the last to be shown."""
        game, ahead = self.game, self.next_move(replay)
        self.tick(clock=game.tick < (ahead[0] if ahead else replay.end))
        if ahead and game.tick == ahead[0] and not self.view.playing:
            self.push(ahead[1])

    def next_move(self, replay: Replay) -> tuple[int, int] | None:
        made = len(self.game.moves)
        return replay.moves[made] if made < len(replay.moves) else None

    def has_shown(self, replay: Replay) -> bool:
        at_the_end = self.game.over or self.game.tick >= replay.end
        return at_the_end and not self.next_move(replay) and not self.view.moving

    def idle_ticks(self) -> int:
        if self.view.moving or self._waiting or self.finished:
            return 1
        to_next_step = self.game.due - self.game.tick - (self.timer - 1) * self._gap // TIMER_STEPS
        if self.game.crowded:
            return min(to_next_step, _BLINK - self._since_arrival % _BLINK)
        return to_next_step

    @property
    def _gap(self) -> int:
        return arrival_gap(self.game.arrivals - 1)

    @property
    def _since_arrival(self) -> int:
        return self.game.tick - self.game.due + self._gap

    @property
    def _full(self) -> bool:
        return len(self.game.moves) >= limits.REPLAY_MOVES

    def _push_waiting(self) -> None:
        if self._waiting and self.game.can_push and not self._full:
            self.view.add(self.game.push(self._waiting.popleft()))
