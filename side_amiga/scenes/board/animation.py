"""The rules' events, played out over time. It may lag behind the rules, and hurries when it does."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from side_amiga.rules.events import Arrived, Event, Lost, Pushed, State, Wave
from side_amiga.rules.game import STACK_HOLDS
from side_amiga.rules.well import COLUMNS, Well
from side_amiga.scenes.board.script import Script
from side_amiga.scenes.cues import Cue, Rehearse
from side_amiga.scenes.theme import CELL_HEIGHT, CELL_WIDTH

ENTRY = -50
"""Where the next square waits, from the well's left wall."""

_SLIDE = (-34, -20, -8, 0)
_FLIGHT = 6
_GRAVITY = 2.4  # lines a tick, each tick
_HURRY = 3


class Square(NamedTuple):
    """A square on the screen. `x` counts from the left wall of its well or stack."""

    color: int
    x: int
    height: int
    """Of its underside above the ground, in lines."""


Squares = tuple[Square, ...]


class Pose(NamedTuple):
    """How the well looks during one tick."""

    still: Squares
    """The same from one tick to the next, so that whoever draws them need not look again."""
    moving: Sequence[Square] = ()
    entering: int | None = None
    """The row that a square is sliding into."""
    flying: tuple[Square, float] | None = None
    """A square that was pushed out, and how far it is on its way to the stack."""
    script: Script | None = None
    """Of the wave that is being shown."""
    age: int = 0

    @property
    def fills_screen(self) -> bool:
        return bool(self.script and self.script.fills_screen(self.age))


class Animation:
    def __init__(self, state: State, cue: Callable[[Cue], None]) -> None:
        self.state = self._showing = state
        self.pose = Pose(at_rest(state.well))
        self.stack = [Square(color, 0, slot * CELL_HEIGHT) for slot, color in enumerate(state.stack)]
        self._cue = cue
        self._events: deque[Event] = deque()
        self._poses: Iterator[Pose] | None = None
        self._hurried: Script | None = None
        self._leaving = False  # a square is on its way out of the well, and the bottom slot is kept for it

    @property
    def exploding(self) -> bool:
        return self.pose.script is not None

    @property
    def playing(self) -> bool:
        return self._poses is not None

    @property
    def moving(self) -> bool:
        return self.playing or self.stack != self._settled_stack()

    def queued(self) -> list[Square]:
        """The squares of the pushes that have yet to be shown, each at the wall by its row."""
        squares, state = [], self._showing
        for event in self._events:
            if isinstance(event, Pushed):
                squares.append(at_the_wall(state.stack[0], event.row))
            state = event.after
        return squares

    def add(self, events: Iterable[Event]) -> None:
        self._events.extend(events)
        if self._events and not self.playing:
            self._poses = self._play()
            self._step()

    def hurry(self) -> None:
        """Play the rest of this wave's show as fast as if a push were waiting."""
        self._hurried = self.pose.script

    def tick(self, waiting: int = 0) -> None:
        """`waiting` clicks have not reached the rules yet."""
        self.stack = self._settled_stack()
        if self.playing:
            behind = waiting + sum(isinstance(event, Pushed) for event in self._events)
            hurried = self.exploding and self.pose.script is self._hurried
            for _ in range(1 + _HURRY * max(behind, hurried)):
                self._step()

    def _step(self) -> None:
        pose = next(self._poses, None) if self._poses else None
        if pose is None:
            self._poses = None
        self.pose = pose or Pose(at_rest(self.state.well))

    def _settled_stack(self) -> list[Square]:
        """The stack one tick nearer to rest."""
        squares = []
        for slot, square in enumerate(self.stack, self._leaving):
            above = square.height - slot * CELL_HEIGHT
            squares.append(_lowered(square, max(8, above // 2), slot * CELL_HEIGHT) if above else square)
        return squares

    def _play(self) -> Iterator[Pose]:
        while self._events:
            event = self._events.popleft()
            self._showing = event.after
            match event:
                case Arrived(after):
                    self._cue("sound_new")
                    self._fill_stack(after)
                case Pushed():
                    yield from self._push(event)
                case Wave():
                    yield from self._wave(event)
                case Lost():
                    self._cue("sound_lost")
            self.state = event.after

    def _fill_stack(self, state: State) -> None:
        self.stack += [
            Square(color, 0, STACK_HOLDS * CELL_HEIGHT) for color in state.stack[len(self.stack) :]
        ]

    def _push(self, event: Pushed) -> Iterator[Pose]:
        self._cue("sound_push")
        well, level = self.state.well, event.row * CELL_HEIGHT
        self._leaving = event.column == COLUMNS
        colors = [self.stack.pop(0).color, *(column[event.row] for column in well[: event.column])]
        refills = (later.after for later in self._events if isinstance(later, Arrived))
        if not event.after.stack:  # an empty stack is refilled at once, except in a puzzle
            self._fill_stack(next(refills, event.after))
        still = tuple(s for s in at_rest(well) if s.height != level or s.x >= event.column * CELL_WIDTH)
        for x in _SLIDE:
            shoved = max(x, -CELL_WIDTH)  # the row moves only once it is touched
            row = [
                Square(color, n * CELL_WIDTH + (shoved if n else x), level) for n, color in enumerate(colors)
            ]
            yield Pose(still, row, entering=event.row)
        still, last = (*still, *row[:-1]), row[-1]
        if self._leaving:
            for tick in range(1, _FLIGHT):
                yield Pose(still, flying=(last, tick / _FLIGHT))
            self._leaving = False
            self.stack.insert(0, Square(last.color, 0, 0))
        else:
            yield from _fall(still, [(last, len(well[event.column]) * CELL_HEIGHT)])

    def _wave(self, event: Wave) -> Iterator[Pose]:
        script = Script(self.state, event)
        before = at_rest(self.state.well)
        left = tuple(s for s in before if (s.x // CELL_WIDTH, s.height // CELL_HEIGHT) not in event.cells)
        gone = script.bang + (2 if script.grade else script.burst // 4)  # shards take their place at once
        self._cue(Rehearse(tuple(script.notes.values())))
        for age in range(script.length):
            if age in script.notes:
                self._cue(script.notes[age])
            self.state = script.state(age)
            yield Pose(before if age < gone else left, script=script, age=age)
        landed = at_rest(event.after.well)
        yield from _fall((), [(square, goal.height) for square, goal in zip(left, landed, strict=True)])


@lru_cache(2)
def at_rest(well: Well) -> Squares:
    return tuple(
        Square(color, x * CELL_WIDTH, y * CELL_HEIGHT)
        for x, column in enumerate(well)
        for y, color in enumerate(column)
    )


def at_the_wall(color: int, row: int) -> Square:
    return Square(color, _SLIDE[0], row * CELL_HEIGHT)


def _lowered(square: Square, drop: int, floor: int) -> Square:
    return Square(square.color, square.x, max(floor, square.height - drop))


def _fall(still: Squares, falling: list[tuple[Square, int]]) -> Iterator[Pose]:
    """The poses of a fall, until each square is about to land at the height that it is paired with."""
    deepest = max((square.height - goal for square, goal in falling), default=0)
    tick = 1
    while (drop := round(_GRAVITY * tick * (tick + 2) / 2)) < deepest:
        yield Pose(still, [_lowered(square, drop, goal) for square, goal in falling])
        tick += 1
