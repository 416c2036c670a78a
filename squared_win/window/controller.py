"""What the player does to the game, and what the window says in return."""

from squared_win.board import Square
from squared_win.game import Category, Game
from squared_win.puzzles.maker import making
from squared_win.solver.verdict import Work
from squared_win.store.profile import Profile
from squared_win.win98.desk import Desk
from squared_win.win98.dialog import message_box
from squared_win.win98.widget import nothing
from squared_win.window import wording
from squared_win.window.dialogs.blocked import BlockedDialog
from squared_win.window.options import Options
from squared_win.window.paper import victory
from squared_win.window.paper.view import BoardView
from squared_win.window.session import Session
from squared_win.window.task import Task

TITLE = "Squared"


class GameController:
    def __init__(self, desk: Desk, profile: Profile, game: Game) -> None:
        self.desk = desk
        self.profile = profile
        self.options = Options(profile)
        self.session = Session(profile, game, desk.clock)
        self.view = BoardView(desk, self.options, game, self)
        self.task = Task(desk, self.view)
        self.remark = ""  # for the status bar, until the position changes
        self.replaced: Game | None = None  # the unfinished game that this one replaced, for Undo

    @property
    def game(self) -> Game:
        return self.session.game

    def resume(self, game: Game) -> None:
        """Go on with a kept game."""
        self.session.keep(exactly=True)
        self.session, self.replaced = Session(self.profile, game, self.desk.clock), None
        self.profile.set("last", str(game.category))
        self.view.show(game)
        self.moved()

    def begin(self, game: Game, old: Game | None) -> None:
        """Put a game in the place of the `old` one of its category."""
        if old is self.game and not old.begun:
            old = self.replaced
        self.resume(game)
        self.session.changed = True
        self.replaced = old if old and old.unfinished else None

    def begin_new(self, category: Category, old: Game | None) -> None:
        if category.kind:
            self.task.think(self._make_puzzle(category, old), "Making a puzzle...")
        else:
            self.begin(Game(category.board), old)

    def _make_puzzle(self, category: Category, old: Game | None) -> Work[None]:
        self.begin(Game.of((yield from making(*category))), old)

    def play_again(self) -> None:
        self.begin_new(self.game.category, self.game)

    def choose(self, square: Square, double: bool) -> None:
        """A click, Space or Enter on a square."""
        number = self.game.numbers.get(square)
        if not number:
            self.play(square)
        elif number <= self.game.before_last_move and self.game.begun and not double:
            text = f"Go back to number {number}?\n\nRedo brings the later numbers back."
            message_box(
                self.desk, TITLE, "question", text, {"&Yes": lambda: self.back_to(number), "&No": nothing}
            )

    def play(self, square: Square) -> None:
        if not self.game.allows(square):
            return
        self.session.play(square)
        self.replaced = None
        self.moved()
        if self.game.won:
            self.task.animate(self._celebrate(), self._congratulate)
        elif self.game.blocked:
            BlockedDialog(self.desk, TITLE, self.session, self.back_to, self.play_again)

    def _celebrate(self) -> Work[None]:
        yield from victory.ride(self.view)
        self._congratulate()

    def _congratulate(self) -> None:
        again = wording.play_again_label(self.game)
        text = wording.congratulation(self.session)
        message_box(self.desk, TITLE, "information", text, {"OK": nothing, again: self.play_again})

    def undo(self) -> None:
        if self.game.begun:
            self.back_to(self.game.before_last_move)
        elif self.replaced:
            self.begin(self.replaced, None)

    def redo(self) -> None:
        self.play(self.game.undone[0])

    def back_to(self, number: int) -> None:
        self.session.back_to(number)
        self.moved()

    def switch_pause(self) -> None:
        self.view.paused = not self.view.paused
        self.desk.invalidate()

    def moved(self) -> None:
        self.remark, self.view.hint, self.view.ruled_out = "", None, ()
        self.view.cursor = self.game.last if self.view.cursor and not self.game.won else None
        self.view.reveal(self.game.last)
        self.desk.invalidate()
