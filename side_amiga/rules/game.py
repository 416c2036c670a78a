"""One game: the stack, the arrivals and the score, around a well."""

import random
from typing import NamedTuple

from side_amiga.rules import well
from side_amiga.rules.events import Arrived, Event, Lost, Pushed, State, Wave

TICKS_PER_SECOND = 50
COLOR_COUNTS = (4, 5, 6)
STACK_HOLDS = 5
MAX_SCORE = 2**32 - 1
SHORT_SEEDS = 1_000_000_000
"""New games take a seed below this, which a friend can type again."""


def arrival_gap(number: int) -> int:
    """Ticks from arrival `number` to the next."""
    return max(15, 24000 // (120 + number))


class Dealer:
    """The colours that a seed sends, by number. Asking changes no answer, so games may share one."""

    def __init__(self, seed: int, colors: int) -> None:
        self._random = random.Random(seed)
        self._colors = colors
        self._dealt = bytearray()

    def __getitem__(self, number: int) -> int:
        while len(self._dealt) <= number:
            self._dealt.append(1 + int(self._random.random() * self._colors))
        return self._dealt[number]


class Moment(NamedTuple):
    """All that changes in a game but its list of moves."""

    state: State
    tick: int
    arrivals: int
    due: int
    over: bool


class Game:
    """Starts at tick 0 with one square. The caller is the clock: `run_to`, then `push`."""

    def __init__(self, seed: int, colors: int) -> None:
        self.seed = seed
        self.colors = colors
        self.state = State(well.EMPTY, b"", 0, 0, 0)
        self.tick = 0
        self.over = False
        self.moves: list[tuple[int, int]] = []
        self.arrivals = 0
        self.due = 0
        self._dealer = Dealer(seed, colors)
        self._arrive()

    @property
    def can_push(self) -> bool:
        """No two pushes share a tick."""
        return not self.over and (not self.moves or self.moves[-1][0] < self.tick)

    @property
    def crowded(self) -> bool:
        """The next arrival would lose the game."""
        return len(self.state.stack) == STACK_HOLDS

    @property
    def moment(self) -> Moment:
        return Moment(self.state, self.tick, self.arrivals, self.due, self.over)

    def return_to(self, moment: Moment, moves: list[tuple[int, int]]) -> None:
        """`moves` are those that led to it."""
        self.state, self.tick, self.arrivals, self.due, self.over = moment
        self.moves = moves

    def run_to(self, tick: int) -> list[Event]:
        """Advance the clock to `tick` or to the loss, whichever is first."""
        events: list[Event] = []
        while not self.over and self.due <= tick:
            self.tick = self.due
            if self.crowded:
                self.over = True
                events.append(Lost(self.state))
            else:
                events.append(self._arrive())
        if not self.over:
            self.tick = max(self.tick, tick)
        return events

    def push(self, row: int) -> list[Event]:
        """Play the bottom square into `row`, with all that follows."""
        if not self.can_push or not 0 <= row < well.ROWS:
            raise ValueError(f"no push into row {row} at tick {self.tick}")
        self.moves.append((self.tick, row))
        self.state, events = resolve_push(self.state, row)
        return events + self._refill()

    def _refill(self) -> list[Event]:
        return [] if self.state.stack else [self._arrive()]

    def _arrive(self) -> Arrived:
        color = self._dealer[self.arrivals]
        self.state = self.state._replace(stack=self.state.stack + bytes((color,)))
        self.due = self.tick + arrival_gap(self.arrivals)
        self.arrivals += 1
        return Arrived(self.state)


def largest_wave(events: list[Event]) -> int:
    return max((len(event.cells) for event in events if isinstance(event, Wave)), default=0)


def resolve_push(state: State, row: int) -> tuple[State, list[Event]]:
    """A push and its waves, from any position."""
    pushed = well.push(state.well, row, state.stack[0])
    stack = (bytes((pushed.last,)) if pushed.pushed_out else b"") + state.stack[1:]
    state = State(pushed.well, stack, min(MAX_SCORE, state.score + 1), state.last_wave, state.best_wave)
    events: list[Event] = [Pushed(row, pushed.column, state)]
    while cells := well.lined_up(state.well):
        size = len(cells)
        score = min(MAX_SCORE, state.score + 2**size)
        state = State(well.without(state.well, cells), stack, score, size, max(size, state.best_wave))
        events.append(Wave(cells, state))
    return state, events
