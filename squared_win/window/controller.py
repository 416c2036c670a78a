"""What the player does to the game, and what the window says in return."""

from pathlib import Path

from squared_win.board import Board, Square
from squared_win.errors import SquaredError
from squared_win.game import Game
from squared_win.store import saves
from squared_win.store.profile import Profile
from squared_win.win98.desk import Desk
from squared_win.win98.dialog import message_box
from squared_win.win98.filedialog import FileDialog
from squared_win.win98.widget import nothing
from squared_win.window import dialogs
from squared_win.window.options import Options
from squared_win.window.paper.view import BoardView
from squared_win.window.session import Session, clock_text

TITLE = "Squared"

_FILE_KIND = "Saved Games", saves.SUFFIX


class GameController:
    def __init__(self, desk: Desk, profile: Profile, game: Game) -> None:
        self.desk = desk
        self.profile = profile
        self.options = Options(profile)
        self.session = Session(profile, game, desk.clock)
        self.view = BoardView(desk, self.options, game, self.play)
        self.remark = ""  # for the status bar, until the position changes
        self.replaced: Game | None = None  # the unfinished game that this one replaced, for Undo

    @property
    def game(self) -> Game:
        return self.session.game

    def begin(self, game: Game) -> None:
        if self.game.moves:
            self.replaced = None if self.game.won else self.game
        self.session = Session(self.profile, game, self.desk.clock)
        self.view.show(game)
        self.moved()

    def new_game(self, board: Board | None = None) -> None:
        self.begin(Game(board or self.game.board))

    def custom(self) -> None:
        dialogs.CustomDialog(self.desk, self.game.board, self.new_game)

    def best_times(self) -> None:
        self.profile.read()
        dialogs.best_times(self.desk, self.profile.records)

    def play(self, square: Square) -> None:
        if not self.game.allows(square):
            return
        best, self.replaced = self.session.play(square), None
        self.moved()
        if self.game.won:
            self._congratulate(best)
        elif self.game.blocked:
            text = f"You are blocked: there is no move left from number {len(self.game.moves)}."
            message_box(self.desk, TITLE, "warning", text, {"&Undo": self.undo, "&New Game": self.new_game})

    def _congratulate(self, best: bool) -> None:
        text = f"Well done! You filled the {self.game.board} board in {clock_text(self.game.seconds)}."
        if self.game.assisted:
            text += "\n\nThe solver helped, so this is no record."
        elif best:
            text += "\n\nThat is your best time for this size."
        message_box(self.desk, TITLE, "information", text, {"OK": nothing, "&New Game": self.new_game})

    def undo(self) -> None:
        if self.game.moves:
            self.back_to(len(self.game.moves) - 1)
        elif self.replaced:
            self.begin(self.replaced)
            self.replaced = None

    def redo(self) -> None:
        self.play(self.game.undone[0])

    def back_to(self, number: int) -> None:
        self.session.back_to(number)
        self.moved()

    def moved(self) -> None:
        self.remark, self.view.hint = "", None
        self.view.cursor = self.view.cursor and self.game.last
        self.view.reveal(self.game.last)
        self.desk.invalidate()

    def ask_open(self) -> None:
        FileDialog(self.desk, self._folder(), _FILE_KIND, self.open)

    def ask_save(self) -> None:
        FileDialog(
            self.desk, self._folder(), _FILE_KIND, self.save, f"Squared {self.game.board}{saves.SUFFIX}"
        )

    def _folder(self) -> Path:
        """The one last used; at first the current one, which for a launcher is the user's own."""
        for folder in (self.profile.settings.get("folder", "."), ".", "~"):
            try:
                if (found := Path(folder).expanduser().absolute()).is_dir():
                    return found
            except (OSError, RuntimeError):
                continue
        return self.profile.path.parent

    def open(self, path: Path) -> bool:
        try:
            self.begin(saves.load(path))
        except SquaredError as error:
            message_box(self.desk, "Open", "error", f"The game cannot be opened.\n\n{error}")
            return False
        self._remember_folder(path)
        return True

    def save(self, path: Path) -> bool:
        try:
            saves.save(path, self.game)
        except SquaredError as error:
            message_box(self.desk, "Save As", "error", f"The game has not been saved.\n\n{error}")
            return False
        self._remember_folder(path)
        self.remark = f"Saved as {path.name}"
        return True

    def _remember_folder(self, path: Path) -> None:
        if str(path.parent).isprintable():  # a name that is not valid Unicode cannot be stored
            self.profile.set("folder", str(path.absolute().parent))
