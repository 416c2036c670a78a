"""One game: a list of moves on a board. Undo, redo and saving all fall out of that list."""

from collections.abc import Sequence

from squared_win.board import Board, Square, check_moves, format_square, is_leap
from squared_win.errors import SquaredError


class Game:
    def __init__(self, board: Board, moves: Sequence[Square] = (), undone: Sequence[Square] = ()) -> None:
        """`undone` are the moves that Redo would make, in the order that it would make them."""
        check_moves(board, [*moves, *undone])
        self.board = board
        self.moves = list(moves)
        self.undone = list(undone)
        self.numbers = {square: number for number, square in enumerate(moves, 1)}
        self.seconds = 0.0
        self.assisted = False  # the solver has helped, so no record can be set

    @property
    def last(self) -> Square | None:
        return self.moves[-1] if self.moves else None

    @property
    def squares_left(self) -> int:
        return self.board.area - len(self.moves)

    @property
    def won(self) -> bool:
        return self.squares_left == 0

    @property
    def moves_open(self) -> int:
        return len(self.exits(self.last)) if self.last else self.board.area

    @property
    def blocked(self) -> bool:
        return not self.won and self.moves_open == 0

    def exits(self, square: Square) -> list[Square]:
        """The empty squares a knight's move from `square`."""
        return [to for to in self.board.leaps_from(square) if to not in self.numbers]

    def allows(self, square: Square) -> bool:
        if square in self.numbers or not self.board.holds(square):
            return False
        return self.last is None or is_leap(self.last, square)

    def play(self, square: Square) -> None:
        if not self.allows(square):
            raise SquaredError(f"the next number cannot go on {format_square(square)}")
        # Making the undone move again by hand keeps the rest of them for Redo.
        self.undone = self.undone[1:] if self.undone[:1] == [square] else []
        self.moves.append(square)
        self.numbers[square] = len(self.moves)

    def back_to(self, number: int) -> None:
        """Undo until `number` is the last one written."""
        rubbed_out = self.moves[number:]
        del self.moves[number:]
        self.undone[:0] = rubbed_out
        for square in rubbed_out:
            del self.numbers[square]
