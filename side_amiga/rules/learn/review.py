"""A replay laid out push by push, and what else each push could have led to."""

from typing import NamedTuple

from side_amiga.rules.game import Game, Moment, largest_wave
from side_amiga.rules.learn.lookahead import Rows, largest_within
from side_amiga.rules.replay import Replay
from side_amiga.rules.thinking import Thinking
from side_amiga.rules.well import LINE

DEPTH = 3
_PUSHES_A_SLICE = 32


class Verdict(NamedTuple):
    """On one push, as `side review` reports it."""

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
        """The pushes before which a much larger wave was within reach than was then made."""
        self._chance: int | None = None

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
        for number, (_tick, row) in enumerate(self.replay.moves):
            state = self.moments[number].state
            reach = yield from largest_within(state.well, state.stack, DEPTH)
            self.verdicts.append(Verdict(row, self.waves[number], *reach))
            self._weigh(number)
            yield

    def _weigh(self, number: int) -> None:
        """A chance is missed once a much smaller wave has taken it away, or the game has ended.

        So building on past a 16 to make a 28 is no miss, nor is a line that clears some room on the way.
        """
        if self._chance is not None and self.waves[number - 1]:
            lost = self.verdicts[number].possible < self.verdicts[self._chance].possible
            self._settle(self._chance, self.waves[number - 1], lost)
        if self._chance is None or self._appeal(number) >= self._appeal(self._chance):
            self._chance = number
        if number == len(self.waves) - 1:
            self._settle(self._chance, self.waves[number], lost=True)

    def _settle(self, chance: int, made: int, lost: bool) -> None:
        if lost and self.verdicts[chance].possible >= max(made, LINE) + LINE:
            self.missed.append(chance)
        self._chance = None

    def _appeal(self, number: int) -> tuple[int, int]:
        return self.verdicts[number].possible, -len(self.verdicts[number].rows)
