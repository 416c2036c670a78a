"""A puzzle being solved, in any order. Its numbers and pencil marks all follow from a list of steps."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from squared_win.board import Square, format_square, is_leap
from squared_win.errors import SquaredError
from squared_win.game import Category, Game
from squared_win.i18n import _
from squared_win.puzzles import Puzzle


class Step(NamedTuple):
    """Writes a number on a square, or rubs it out if it is there. A step is therefore its own undoing."""

    number: int
    square: Square
    pencil: bool = False


class PuzzleGame(Game):
    """The player works from one known number, forwards or backwards. `moves` is the unbroken run from 1."""

    puzzle: Puzzle

    def __init__(
        self,
        puzzle: Puzzle,
        steps: Sequence[Step] = (),
        undone: Sequence[Step] = (),
        day: date | None = None,
    ) -> None:
        super().__init__(puzzle.board)
        self.puzzle = puzzle
        self.day = day  # whose puzzle it is
        self.givens = dict(puzzle.givens)
        self.squares = dict(self.givens)  # of every known number
        self.steps: list[Step] = []
        self.undone_steps: list[Step] = []
        self._pencilled: set[tuple[int, Square]] = set()
        self._direction = 1
        self._next = 0
        self._renumber()
        self.work_from(1)
        for count, step in enumerate([*steps, *undone], 1):
            if not self.can_take(step):
                fault = _("step {count}: number {number} does not fit square {square}")
                raise SquaredError(
                    fault.format(count=count, number=step.number, square=format_square(step.square))
                )
            self.take(step)
        for _step in undone:
            self.undo()

    @property
    def category(self) -> Category:
        return Category(self.board, self.puzzle.grade)

    @property
    def slot(self) -> str:
        return self.day.isoformat() if self.day else super().slot

    @property
    def next_number(self) -> int:
        return self._next

    @property
    def last(self) -> Square | None:
        """The known number that the next one follows, or comes before."""
        return self.squares.get(self._next - self._direction)

    @property
    def goal(self) -> Square | None:
        """The known number at the far end of the gap."""
        numbers = range(self._next, self.board.area + 1 if self._direction > 0 else 0, self._direction)
        return next((self.squares[number] for number in numbers if number in self.squares), None)

    @property
    def begun(self) -> bool:
        return bool(self.steps)

    @property
    def can_redo(self) -> bool:
        return bool(self.undone_steps)

    @property
    def choices(self) -> int:
        return sum(map(self.allows, self.board.squares()))

    @property
    def missing(self) -> list[int]:
        return [number for number in range(1, self.board.area) if number not in self.squares]

    def continues(self, other: Game) -> bool:
        return (
            isinstance(other, PuzzleGame)
            and other.puzzle == self.puzzle
            and self.steps[: len(other.steps)] == other.steps
        )

    def square_of(self, number: int) -> Square | None:
        return self.squares.get(number)

    def is_given(self, square: Square) -> bool:
        return self.numbers.get(square) in self.givens

    def pencil_marks(self, square: Square) -> list[int]:
        """Those that ink has settled are left out, and come back if it is erased."""
        numbers = sorted(number for number, at in self._pencilled if at == square)
        return [number for number in numbers if number not in self.squares and self.is_empty(square)]

    def fits(self, number: int, square: Square) -> bool:
        """By the rules alone: a move from the numbers on either side, and each move changes colour."""
        beside = (self.squares.get(number - 1), self.squares.get(number + 1))
        return (
            self.board.holds(square)
            and self.is_empty(square)
            and 1 < number < self.board.area
            and number not in self.squares
            and (sum(square) + number - sum(self.givens[1]) - 1) % 2 == 0
            and all(is_leap(square, other) for other in beside if other)
        )

    def allows(self, square: Square) -> bool:
        return self.fits(self._next, square)

    def number_for(self, square: Square) -> int | None:
        """The next number, or else the square's only pencil mark."""
        numbers = [self._next] if self.allows(square) else self.pencil_marks(square)
        return numbers[0] if len(numbers) == 1 and self.fits(numbers[0], square) else None

    def ways_on(self, square: Square) -> int:
        following = self._next + self._direction
        if following in self.squares:
            return 1
        return sum(self.fits(following, to) for to in self.board.leaps_from(square))

    def can_take(self, step: Step) -> bool:
        number, square, pencil = step
        if pencil:
            return self.fits(number, square) or number in self.pencil_marks(square)
        return self.fits(number, square) or (self.numbers.get(square) == number and number not in self.givens)

    def take(self, step: Step) -> None:
        # Taking the undone step again by hand keeps the rest of them for Redo.
        self.undone_steps = self.undone_steps[1:] if self.undone_steps[:1] == [step] else []
        self.steps.append(step)
        self._switch(step)

    def play(self, square: Square) -> None:
        self.take(Step(self._next, square))

    def undo(self) -> None:
        self.undone_steps.insert(0, self.steps.pop())
        self._switch(self.undone_steps[0])

    def redo(self) -> None:
        self.take(self.undone_steps[0])

    def choose(self, number: int) -> None:
        """Work forwards from a known number. Chosen again, or with no gap after it, work backwards."""
        again = self.last == self.squares[number]
        self._direction = -self._direction if again else 1
        self.work_from(number)

    def work_from(self, number: int) -> None:
        """Into a gap beside it, if there is one. Otherwise the knight rides on to the next gap."""
        missing = self.missing[:: self._direction]
        if number + self._direction not in missing and number - self._direction in missing:
            self._direction = -self._direction
            self._next = number + self._direction
        else:
            ahead = [other for other in missing if (other - number) * self._direction > 0]
            self._next = (ahead or missing or [0])[0]

    def aim_at(self, number: int) -> None:
        """Make a missing number the next, even in the middle of a gap."""
        self._next = number
        if not self.last and number + self._direction in self.squares:
            self._direction = -self._direction

    def turn(self) -> None:
        """On to the next end of a gap: each gap's lower end, and then its upper one."""
        ends = [
            (number, direction)
            for number in self.missing
            for direction in (1, -1)
            if number - direction in self.squares and (direction > 0 or number - 1 not in self.squares)
        ]
        self._next, self._direction = next((end for end in ends if end[0] > self._next), ends[0])

    def _switch(self, step: Step) -> None:
        number, square, pencil = step
        if pencil:
            self._pencilled ^= {(number, square)}
        elif self.squares.pop(number, None):
            self.aim_at(number)
        else:
            self.squares[number] = square
            self.work_from(number)
        self._renumber()

    def _renumber(self) -> None:
        self.numbers = {square: number for number, square in self.squares.items()}
        first_gap = min(self.missing, default=self.board.area + 1)
        self.moves = [self.squares[number] for number in range(1, first_gap)]
