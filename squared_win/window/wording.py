"""Games, times and results, put into words."""

from collections.abc import Container
from datetime import date, timedelta

from squared_win.board import LEVELS, Square, is_leap
from squared_win.game import CLOSED, Category, Game
from squared_win.i18n import N_, _
from squared_win.puzzle_game import PuzzleGame
from squared_win.puzzles import GRADE_NAMES
from squared_win.solver import facts
from squared_win.window.session import Session

LEVEL_LABELS = dict(zip(LEVELS.values(), (N_("&Easy"), N_("&Normal"), N_("&Difficult")), strict=True))

_MONTHS = N_("January February March April May June July August September October November December")


def clock_text(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}" if minutes >= 60 else f"{minutes}:{second:02}"


def month_text(day: date) -> str:
    return f"{_(_MONTHS).split()[day.month - 1]} {day.year}"


def day_text(day: date) -> str:
    # Translators: the first of a month, which a language may write in a way of its own.
    text = _("{month} 1") if day.day == 1 else _("{month} {day}")
    return text.format(month=_(_MONTHS).split()[day.month - 1], day=day.day)


def streak(days: Container[date], today: date) -> str:
    """The run of solved days is not broken while today's puzzle still waits."""
    last, count = today if today in days else today - timedelta(1), 0
    while last - timedelta(count) in days:
        count += 1
    return _("{count} days in a row").format(count=count) if count > 1 else ""


def title(category: Category) -> str:
    board, kind = category
    if kind == CLOSED:
        name = _("Closed tour")
    elif kind:
        name = _("{grade} puzzle").format(grade=_(GRADE_NAMES[kind])).capitalize()
    else:
        name = _(LEVEL_LABELS[board]).replace("&", "") if board in LEVEL_LABELS else _("Custom")
    return f"{name} ({board})"


def day_title(game: Game) -> str:
    """Empty, unless the game is some day's puzzle."""
    if not isinstance(game, PuzzleGame) or not game.day:
        return ""
    if game.day == date.today():
        return _("Today's Puzzle")
    return _("Puzzle of {day}").format(day=day_text(game.day))


def play_again_label(game: Game) -> str:
    return _("&New Puzzle") if game.puzzle else _("&New Game")


def standing(session: Session) -> str:
    """The status bar's advice, when nothing else has been said."""
    game = session.game
    if game.won:
        if game.puzzle:
            text = _("Solved in {time}!")
        else:
            text = _("A closed tour in {time}!") if game.closed else _("Filled in {time}!")
        best = "  " + _("A best time!") if session.best_time or session.best_closed_time else ""
        return text.format(time=clock_text(game.seconds)) + best
    if game.puzzle:
        return _puzzle_standing(game)
    if game.blocked:
        return _("Blocked.  A right click undoes.")
    if not game.moves:
        return _("Click any square, then move like a chess knight.")
    if is_false_start(game):
        return _("No tour starts where number 1 is.  Try a corner.")
    if len(game.moves) == 1:
        return _("Jump like a knight: 2 squares one way, 1 sideways.")
    return title(game.category)


def _puzzle_standing(game: Game) -> str:
    if game.blocked:
        return _("No square is left for {number}.  Undo, or erase a number.").format(number=game.next_number)
    if not game.begun:
        return _("Click a number to go on from it, twice to go backwards.")
    return f"{day_title(game)} ({game.category.name})" if day_title(game) else title(game.category)


def refusal(game: Game, square: Square) -> str:
    """Why the next number cannot go on an empty square. Of a blocked game, `standing` says more."""
    number = game.next_number
    for other in number - 1, number + 1:
        if not game.blocked and (there := game.square_of(other)) and not is_leap(there, square):
            return _("{number} must be a knight's move from {other}.").format(number=number, other=other)
    return ""


def is_false_start(game: Game) -> bool:
    return not facts.against_board(game.board) and bool(facts.against_start(game.board, game.moves[0]))


def congratulation(session: Session) -> str:
    game = session.game
    if game.puzzle:
        deed = _("Well done!\nYou solved the {kind} puzzle in {time}.")
    else:
        deed = _("Well done!\nYou filled the {kind} board in {time}.")
    lines = [deed.format(kind=game.category.name, time=clock_text(game.seconds))]
    if name := day_title(game):
        run = streak(session.profile.days, date.today())
        lines.append(
            _("{puzzle} is ticked in the calendar.").format(puzzle=name) + (f"\n{run}." if run else "")
        )
    if game.closed:
        lines.append(_("The tour is closed: its last square is a knight's move from its first."))
    if game.assisted:
        lines.append(_("You had help, so this is no record."))
    elif session.best_time and game.puzzle:
        lines.append(_("That is your best time for this size and grade."))
    elif session.best_time:
        lines.append(_("That is your best time for this size."))
    elif session.best_closed_time:
        lines.append(_("That is your best time for a closed tour of this size."))
    return "\n\n".join(lines)
