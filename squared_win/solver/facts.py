"""What is known without a search, as sentences for the player."""

from squared_win.board import Board, Square, format_square
from squared_win.i18n import _
from squared_win.solver.grid import Grid

_SMALL_MISFITS = {(3, 5), (3, 6), (4, 4)}


def against_board(board: Board) -> str | None:
    """Why the board cannot be filled from any start. Every board not named here can be."""
    short, long = sorted(board)
    if short == 1 and long > 1:
        return _("A board one square wide has no room for a knight's move.")
    if short == 2:
        return _("On a board two squares wide, every move skips a line that can never be reached.")
    if (short, long) == (3, 3):
        return _("No knight's move leads to or from the middle of a 3x3 board.")
    if (short, long) in _SMALL_MISFITS:
        return _("A {board} board is too cramped: every route on it gets blocked.").format(board=board)
    return None


def against_start(board: Board, start: Square) -> str | None:
    column, row = start
    if board.area % 2 and (column + row) % 2:
        return _(
            "Color the board like a chessboard: every move changes color, and the corners' color "
            "has one square more. Number 1 must be on that color, and {square} is not."
        ).format(square=format_square(start))
    if board.columns == 4 and column in (2, 3):
        return _("On a board of four columns, number 1 must be in one of the outer two.")
    if board.rows == 4 and row in (2, 3):
        return _("On a board of four rows, number 1 must be in one of the outer two.")
    return None


def against_position(grid: Grid) -> str | None:
    """A fault that the player can see on the board."""
    if not any(grid.empty[grid.head + step] for step in grid.steps):
        return _("There is no move left from {square}.").format(square=format_square(grid.square(grid.head)))
    reached = _reachable(grid)
    for cell in grid.cells:
        if cell not in reached:
            return _("Square {square} can no longer be reached.").format(
                square=format_square(grid.square(cell))
            )
    dead_ends = grid.dead_ends()
    names = [format_square(grid.square(cell)) for cell in dead_ends[:2]]
    if len(dead_ends) > 1:
        text = _("Squares {one} and {other} are both dead ends, and only one of them can come last.")
        return text.format(one=names[0], other=names[1])
    if dead_ends and grid.colour(dead_ends[0]) != grid.last_colour:
        return _(
            "Square {square} is a dead end, so it would have to come last. But every move changes "
            "color, as on a chessboard, and the last number falls on the other color."
        ).format(square=names[0])
    if grid.width == 4 and _crossed_too_soon(grid):
        return _(
            "On a board four squares wide, a tour has just one move between the two inner lines, "
            "exactly half way through. This game has made one at another time."
        )
    return None


def _reachable(grid: Grid) -> set[int]:
    reached, edge = set(), {grid.head}
    while edge:
        reached |= edge
        edge = {cell + step for cell in edge for step in grid.steps if grid.empty[cell + step]} - reached
    return reached


def _crossed_too_soon(grid: Grid) -> bool:
    """All other moves keep to one half of the board: outer squares of one colour, inner ones of the other."""
    spare = grid.spare_inner_moves()
    halves = {grid.colour(cell) ^ grid.is_inner(cell) for cell in (grid.head, *grid.cells)}
    return spare < len(halves) - 1
