"""Games, times and results, put into words."""

from squared_win.board import LEVELS
from squared_win.game import CLOSED, Category, Game
from squared_win.solver import facts
from squared_win.window.session import Session

_LEVEL_NAMES = {board: level.title() for level, board in LEVELS.items()}


def clock_text(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}" if minutes >= 60 else f"{minutes}:{second:02}"


def title(category: Category) -> str:
    board, kind = category
    if kind:
        return f"Closed tour ({board})" if kind == CLOSED else f"{kind.title()} puzzle ({board})"
    return f"{_LEVEL_NAMES.get(board, 'Custom')} ({board})"


def noun(game: Game) -> str:
    return f"{game.category} {'puzzle' if game.puzzle else 'game'}"


def play_again_label(game: Game) -> str:
    return "&New Puzzle" if game.puzzle else "&New Game"


def standing(session: Session) -> str:
    """The status bar's advice, when nothing else has been said."""
    game = session.game
    if game.won:
        result = "Solved" if game.puzzle else "A closed tour" if game.closed else "Filled"
        best = session.best_time or session.best_closed_time
        return f"{result} in {clock_text(game.seconds)}!" + "  A best time!" * best
    if game.blocked:
        return "Blocked.  A right click undoes."
    if game.puzzle and not game.begun:
        return "Jump like a knight, and meet each given number in turn."
    if not game.moves:
        return "Click any square, then move like a chess knight."
    if not game.puzzle and _is_false_start(game):
        return "No tour starts where number 1 is.  Try a corner."
    if len(game.moves) == 1:
        return "Jump like a knight: 2 squares one way, 1 sideways."
    return title(game.category)


def _is_false_start(game: Game) -> bool:
    return not facts.against_board(game.board) and bool(facts.against_start(game.board, game.moves[0]))


def congratulation(session: Session) -> str:
    game = session.game
    deed = f"solved the {noun(game)}" if game.puzzle else f"filled the {game.board} board"
    lines = [f"Well done!\nYou {deed} in {clock_text(game.seconds)}."]
    if game.closed:
        lines.append("The tour is closed: its last square is a knight's move from its first.")
    if game.assisted:
        lines.append("The solver helped, so this is no record.")
    elif session.best_time:
        lines.append(f"That is your best time for this size{' and grade' * bool(game.puzzle)}.")
    elif session.best_closed_time:
        lines.append("That is your best time for a closed tour of this size.")
    return "\n\n".join(lines)
