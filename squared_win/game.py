"""One game: a list of moves on a board. Undo, redo and saving all fall out of that list."""

from collections.abc import Sequence
from typing import NamedTuple

from squared_win.board import LEVELS, Board, Square, check_moves, is_leap
from squared_win.i18n import _
from squared_win.puzzles import GRADE_NAMES, Puzzle


class Category(NamedTuple):
    """What games are kept and compared by: their size, and a puzzle's grade."""

    board: Board
    kind: str = ""  # a grade; among records, also CLOSED

    def __str__(self) -> str:
        """As it is stored."""
        return f"{self.board} {self.kind}".strip()

    @property
    def name(self) -> str:
        """As it is shown."""
        grade = GRADE_NAMES.get(self.kind)
        return f"{self.board} {_(grade).lower()}" if grade else str(self.board)


CLOSED = "closed"
FIRST_CATEGORY = Category(LEVELS["normal"])


class Game:
    """The game of the manual, in which the numbers are written in order."""

    puzzle: Puzzle | None = None

    def __init__(self, board: Board, moves: Sequence[Square] = (), undone: Sequence[Square] = ()) -> None:
        """`undone` are the moves that Redo would make, in order."""
        check_moves(board, [*moves, *undone])
        self.board = board
        self.moves = list(moves)
        self.undone = list(undone)
        self.numbers = {square: number for number, square in enumerate(moves, 1)}
        self.seconds = 0.0
        self.assisted = False  # the solver has helped, so no record can be set

    @property
    def category(self) -> Category:
        return Category(self.board)

    @property
    def slot(self) -> str:
        """One game is kept under each such name."""
        return str(self.category)

    @property
    def next_number(self) -> int:
        return len(self.moves) + 1

    @property
    def last(self) -> Square | None:
        return self.moves[-1] if self.moves else None

    @property
    def squares_left(self) -> int:
        return self.board.area - len(self.numbers)

    @property
    def begun(self) -> bool:
        return bool(self.moves)

    @property
    def can_redo(self) -> bool:
        return bool(self.undone)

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
        return len(self.exits(self.last)) if self.last else self.board.area

    @property
    def blocked(self) -> bool:
        return not self.won and self.choices == 0

    def continues(self, other: "Game") -> bool:
        """Whether all that was written in the other game is in this one too."""
        return self.category == other.category and self.moves[: len(other.moves)] == other.moves

    def exits(self, square: Square) -> list[Square]:
        """The empty squares a knight's move from `square`."""
        return [to for to in self.board.leaps_from(square) if self.is_empty(to)]

    def ways_on(self, square: Square) -> int:
        """How many moves there would be after writing the next number on `square`."""
        return len(self.exits(square))

    def square_of(self, number: int) -> Square | None:
        return self.moves[number - 1] if 0 < number <= len(self.moves) else None

    def is_given(self, square: Square) -> bool:
        return False

    def pencil_marks(self, square: Square) -> list[int]:
        return []

    def number_for(self, square: Square) -> int | None:
        """What a click there would write."""
        return self.next_number if self.allows(square) else None

    def is_empty(self, square: Square) -> bool:
        return square not in self.numbers

    def allows(self, square: Square) -> bool:
        return (
            self.is_empty(square)
            and self.board.holds(square)
            and (not self.last or is_leap(square, self.last))
        )

    def play(self, square: Square) -> None:
        """On a square that the game `allows`."""
        if self.undone[:1] != [square]:  # making the undone move again by hand keeps the rest for Redo
            self.undone = []
            if not self.moves:  # nothing is left of the earlier try
                self.seconds = 0.0
        del self.undone[:1]
        self.moves.append(square)
        self.numbers[square] = len(self.moves)

    def undo(self) -> None:
        self.back_to(len(self.moves) - 1)

    def redo(self) -> None:
        self.play(self.undone[0])

    def back_to(self, number: int) -> None:
        """Undo until `number` is the last one written."""
        rubbed_out = self.moves[number:]
        del self.moves[number:]
        self.undone[:0] = rubbed_out
        for square in rubbed_out:
            del self.numbers[square]
