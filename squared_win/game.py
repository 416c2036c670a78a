"""One game: a list of moves on a board. Undo, redo and saving all fall out of that list."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from squared_win.board import LEVELS, Board, Square, check_moves, format_square, is_leap
from squared_win.errors import SquaredError
from squared_win.puzzles.puzzle import Puzzle


class Category(NamedTuple):
    """What games are kept and compared by: their size, and a puzzle's grade."""

    board: Board
    kind: str = ""  # a grade; among records, also CLOSED

    def __str__(self) -> str:
        return f"{self.board} {self.kind}".strip()


CLOSED = "closed"
FIRST_CATEGORY = Category(LEVELS["normal"])


class Game:
    def __init__(
        self,
        board: Board,
        moves: Sequence[Square] = (),
        undone: Sequence[Square] = (),
        puzzle: Puzzle | None = None,
    ) -> None:
        """`undone` are the moves that Redo would make, in order. Both lists include given numbers."""
        check_moves(board, [*moves, *undone])
        self.board = board
        self.puzzle = puzzle
        self.givens = dict(puzzle.givens if puzzle else ())
        self.given_numbers = {square: number for number, square in self.givens.items()}
        self.moves: list[Square] = []
        self.undone: list[Square] = []
        self.numbers: dict[Square, int] = {}  # as far as the knight has come
        self.seconds = 0.0
        self.assisted = False  # the solver has helped, so no record can be set
        self._pass_givens()
        self.opening = len(self.moves)  # the numbers that are written before the player's first
        for number, square in enumerate([*moves, *undone], 1):
            if number > len(self.moves) and self.allows(square):
                self.play(square)
            elif self.numbers.get(square) != number:
                raise SquaredError(f"move {number}: square {format_square(square)} does not fit the puzzle")
        self.back_to(len(moves))

    @classmethod
    def of(cls, puzzle: Puzzle) -> Self:
        return cls(puzzle.board, puzzle=puzzle)

    @property
    def category(self) -> Category:
        return Category(self.board, self.puzzle.grade if self.puzzle else "")

    @property
    def last(self) -> Square | None:
        return self.moves[-1] if self.moves else None

    @property
    def squares_left(self) -> int:
        return self.board.area - len(self.moves)

    @property
    def begun(self) -> bool:
        return len(self.moves) > self.opening

    @property
    def won(self) -> bool:
        return self.squares_left == 0

    @property
    def unfinished(self) -> bool:
        return self.begun and not self.won

    @property
    def closed(self) -> bool:
        """Whether the tour ends a knight's move from where it began."""
        return self.won and is_leap(self.moves[-1], self.moves[0])

    @property
    def choices(self) -> int:
        """How many squares the next number may go on."""
        return sum(map(self.allows, self.exits(self.last))) if self.last else self.board.area

    @property
    def blocked(self) -> bool:
        return not self.won and self.choices == 0

    @property
    def before_last_move(self) -> int:
        """The number that Undo goes back to."""
        number = len(self.moves)
        while number in self.givens:
            number -= 1
        return max(number - 1, self.opening)

    def continues(self, other: "Game") -> bool:
        """Whether all that was written in the other game is in this one too."""
        same_paper = (self.board, self.puzzle) == (other.board, other.puzzle)
        return same_paper and self.moves[: len(other.moves)] == other.moves

    def exits(self, square: Square) -> list[Square]:
        """The empty squares a knight's move from `square`."""
        return [to for to in self.board.leaps_from(square) if self.is_empty(to)]

    def ways_on(self, square: Square) -> int:
        """How many moves there would be after writing the next number on `square`."""
        if len(self.moves) + 2 in self.givens:
            return 1
        goal = self.givens.get(len(self.moves) + 3)
        return sum(not goal or is_leap(to, goal) for to in self.exits(square))

    def allows(self, square: Square) -> bool:
        if not self.is_empty(square) or not self.board.holds(square):
            return False
        neighbours = self.last, self.givens.get(len(self.moves) + 2)
        return all(is_leap(square, other) for other in neighbours if other)

    def play(self, square: Square) -> None:
        if not self.allows(square):
            raise SquaredError(f"the next number cannot go on {format_square(square)}")
        self._write(square)
        self._pass_givens()

    def back_to(self, number: int) -> None:
        """Undo until `number` is the last one written, but for given numbers that follow it."""
        rubbed_out = self.moves[number:]
        del self.moves[number:]
        self.undone[:0] = rubbed_out
        for square in rubbed_out:
            del self.numbers[square]
        self._pass_givens()

    def is_empty(self, square: Square) -> bool:
        return square not in self.numbers and square not in self.given_numbers

    def _write(self, square: Square) -> None:
        # Making the undone move again by hand keeps the rest of them for Redo.
        self.undone = self.undone[1:] if self.undone[:1] == [square] else []
        self.moves.append(square)
        self.numbers[square] = len(self.moves)

    def _pass_givens(self) -> None:
        while square := self.givens.get(len(self.moves) + 1):
            self._write(square)
