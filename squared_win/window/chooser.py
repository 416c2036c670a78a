"""Which game is on the paper. Each category has one unfinished game, which is replaced only after asking."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

from retro_host.files import starting_folder
from squared_win.board import Board
from squared_win.errors import SquaredError, sentence
from squared_win.game import FIRST_CATEGORY, Category, Game
from squared_win.i18n import N_, _
from squared_win.puzzle_game import PuzzleGame
from squared_win.puzzles import Puzzle, code
from squared_win.puzzles.maker import making_for
from squared_win.solver.verdict import Work
from squared_win.store import saves
from squared_win.store.profile import Profile
from squared_win.win98 import clipboard
from squared_win.win98.dialog import confirm, message_box
from squared_win.win98.filedialog import FileDialog
from squared_win.win98.widget import Action, nothing
from squared_win.window.controller import TITLE, GameController
from squared_win.window.dialogs.records import CalendarDialog

_FILES = N_("Saved Games")


def starting_game(profile: Profile, board: Board | None) -> Game:
    """The kept game goes on: of this size, or else the one played last."""
    kept = profile.game(Category(board) if board else None)
    if kept and (kept.puzzle or not kept.won):  # a solved puzzle stays on show until New makes the next
        return kept
    return Game(board or (kept or FIRST_CATEGORY).board)


class GameChooser:
    def __init__(self, controller: GameController) -> None:
        self.controller = controller
        self.desk = controller.desk
        self.profile = controller.profile

    def new(self, category: Category | None = None) -> None:
        category = category or self.controller.game.category
        self._replace(self._kept(category), partial(self.controller.begin_new, category))

    def choose_board(self, board: Board) -> None:
        kept = self._kept(Category(board))
        if kept and kept.unfinished and kept is not self.controller.game:
            self._resume(kept)
        else:
            self._replace(kept, partial(self.controller.begin_new, Category(board)))

    def offer(self, game: Game) -> None:
        """A game from outside: a file or a code."""
        kept, begin = self._kept(game.slot), partial(self.controller.begin, game)
        if kept and game.puzzle and not game.begun and kept.puzzle == game.puzzle and not kept.won:
            self._resume(kept)
        elif kept and game.continues(kept):
            begin(None)
        else:
            self._replace(kept, begin)

    def _kept(self, slot: Category | str) -> Game | None:
        game = self.controller.game
        return game if game.slot == str(slot) else self.profile.game(slot)

    def _resume(self, kept: Game) -> None:
        self.controller.resume(kept)
        text = _("Going on with your {kind} puzzle.") if kept.puzzle else _("Going on with your {kind} game.")
        self.controller.remark = text.format(kind=kept.category.name)

    def _replace(self, kept: Game | None, begin: Callable[[Game | None], object]) -> None:
        if not kept or not kept.unfinished:
            begin(kept)
            return
        if kept.puzzle:
            text = _("Your {kind} puzzle is unfinished.\n\nReplace it?")
        else:
            text = _("Your {kind} game is unfinished, at number {number}.\n\nReplace it?")
        text = text.format(kind=kept.category.name, number=len(kept.moves))
        if kept is self.controller.game:
            confirm(self.desk, TITLE, "question", text, partial(begin, kept))
        else:
            answers: dict[str, Action] = {
                _("&Replace"): partial(begin, kept),
                _("&Continue It"): partial(self._resume, kept),
                _("Cancel"): nothing,
            }
            message_box(self.desk, TITLE, "question", text, answers)

    def play_puzzle(self, puzzle: Puzzle) -> None:
        self.offer(PuzzleGame(puzzle))

    def todays_puzzle(self) -> None:
        self.play_day(date.today())

    def calendar(self) -> None:
        self.profile.read()
        CalendarDialog(self.desk, self.profile.days, date.today(), self.play_day)

    def play_day(self, day: date) -> None:
        """Each day's puzzle is kept by itself, so this replaces no other game."""
        kept = self._kept(day.isoformat())
        if kept and (not kept.won or day in self.profile.days):
            self.controller.resume(kept)
        else:
            self.controller.task.think(self._make_for(day, shown=bool(kept)), _("Making a puzzle..."))

    def _make_for(self, day: date, shown: bool) -> Work[None]:
        """One that Show Solution has `shown` is not solved, and can be tried again."""
        game = PuzzleGame((yield from making_for(day)), day=day)
        game.assisted = shown
        self.controller.begin(game, None)

    def copy_code(self) -> None:
        if puzzle := self.controller.game.puzzle:
            copied = clipboard.put(code.encode(puzzle))
            self.controller.remark = (
                _("The puzzle's code is copied.") if copied else _("The clipboard is not available.")
            )

    def paste_code(self) -> None:
        try:
            self.play_puzzle(code.decode(clipboard.get()))
        except SquaredError as error:
            self._complain(_("Paste"), _("The clipboard holds no puzzle."), sentence(error))

    def _complain(self, title: str, what: str, cause: object) -> None:
        message_box(self.desk, title, "error", f"{what}\n\n{cause}")

    def ask_open(self) -> None:
        FileDialog(self.desk, self.folder(), (_(_FILES), saves.SUFFIX), self.open)

    def ask_save(self) -> None:
        name = f"Squared {self.controller.game.category.name}{saves.SUFFIX}"
        FileDialog(self.desk, self.folder(), (_(_FILES), saves.SUFFIX), self._save, name)

    def folder(self) -> Path:
        """The one last used, if that is still there."""
        with suppress(KeyError, OSError, RuntimeError):
            if (last := Path(self.profile.settings["folder"]).expanduser().absolute()).is_dir():
                return last
        return starting_folder()

    def open(self, path: Path) -> bool:
        try:
            game = saves.load(path)
        except SquaredError as error:
            self._complain(_("Open"), _("The game cannot be opened."), error)
            return False
        self.profile.set_folder(path.absolute().parent)
        self.offer(game)
        return True

    def _save(self, path: Path) -> bool:
        try:
            saves.save(path, self.controller.game)
        except SquaredError as error:
            self._complain(_("Save As"), _("The game has not been saved."), error)
            return False
        self.profile.set_folder(path.absolute().parent)
        self.controller.remark = _("Saved as {name}").format(name=path.name)
        return True
