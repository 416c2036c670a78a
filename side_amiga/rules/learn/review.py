"""A replay laid out push by push, and what else each push could have led to."""

from itertools import accumulate, pairwise
from typing import NamedTuple

from side_amiga.rules.events import Wave
from side_amiga.rules.game import Game, Moment, largest_wave
from side_amiga.rules.learn.lookahead import Rows, largest_within
from side_amiga.rules.replay import Replay
from side_amiga.rules.thinking import Thinking
from side_amiga.rules.well import LINE, Cell, Well

DEPTH = 3
_PUSHES_A_SLICE = 32


class Verdict(NamedTuple):
    """One push and its wave, and the largest wave that was within reach with the `rows` that lead to it."""

    row: int
    wave: int
    possible: int
    rows: Rows


class Review:
    """Its lists fill as `work` is done: first the positions, which are quick, then the verdicts."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.moments: list[Moment] = []
        """Just before each push, and last at the end."""
        self.waves: list[int] = []
        """The largest that each push made."""
        self.verdicts: list[Verdict] = []
        self.missed: list[int] = []
        """The pushes before which a much larger wave was within reach than any that followed."""
        self._chance: int | None = None  # the push before which the best wave was lately within reach
        self._best_from: list[int] = []  # for each push, the largest wave from there to the end

    def outdone(self, push: int) -> bool:
        """Whether the game went on to equal or beat the wave that was within reach before that push."""
        return self.verdicts[push].possible <= self._best_from[push]

    def work(self) -> Thinking[None]:
        game = Game(self.replay.seed, self.replay.colors)
        for number, (tick, row) in enumerate(self.replay.moves, 1):
            game.run_to(tick)
            self.moments.append(game.moment)
            self.waves.append(largest_wave(game.push(row)))
            if number % _PUSHES_A_SLICE == 0:
                yield
        game.run_to(self.replay.end)
        self.moments.append(game.moment)
        self._best_from = list(accumulate(reversed(self.waves), max))[::-1]
        for number, (_tick, row) in enumerate(self.replay.moves):
            state = self.moments[number].state
            reach = yield from largest_within(state.well, state.stack, DEPTH)
            self.verdicts.append(Verdict(row, self.waves[number], *reach))
            self._weigh(number)
            yield

    def _weigh(self, number: int) -> None:
        """A chance is missed once another wave has taken it away, or the game has ended.

        It counts only if nothing near its size followed, so building on for a larger wave is no miss.
        """
        if self._chance is not None and self.waves[number - 1]:
            self._settle(self._chance, self.verdicts[number].possible < self.verdicts[self._chance].possible)
        if self._chance is None or self._appeal(number) >= self._appeal(self._chance):
            self._chance = number
        if number == len(self.waves) - 1:
            self._settle(self._chance, lost=True)

    def _settle(self, chance: int, lost: bool) -> None:
        if lost and self.verdicts[chance].possible >= max(self._best_from[chance], LINE) + LINE:
            self.missed.append(chance)
        self._chance = None

    def _appeal(self, number: int) -> tuple[int, int]:
        return self.verdicts[number].possible, -len(self.verdicts[number].rows)


def best_wave_of(game: Game) -> tuple[Well, frozenset[Cell]] | None:
    """The well just before the first of its largest waves, and the squares that vanished, if any did."""
    again = Game(game.seed, game.colors)
    for tick, row in game.moves:
        again.run_to(tick)
        for before, event in pairwise(again.push(row)):
            if isinstance(event, Wave) and len(event.cells) == game.state.best_wave:
                return before.after.well, event.cells
    return None
