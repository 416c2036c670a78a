from collections.abc import Callable
from functools import partial

from squared_win.solver import facts
from squared_win.solver.verdict import Work
from squared_win.win98 import pictures
from squared_win.win98.controls.button import Button
from squared_win.win98.desk import Desk
from squared_win.win98.dialog import Dialog
from squared_win.win98.widget import Action, Picture, Text
from squared_win.window import wording
from squared_win.window.session import Session
from squared_win.window.task import advance


class BlockedDialog(Dialog):
    """Opens at once, and looks for the last winnable number while it is being read."""

    def __init__(
        self, desk: Desk, title: str, session: Session, back_to: Callable[[int], object], play_again: Action
    ) -> None:
        super().__init__(desk, title, (290, 137))
        self.session, self.back_to, game = session, back_to, session.game
        self.winnable = 0
        self.add(Picture(pictures.picture("warning"), (11, 11)))
        self.add(
            Text(f"You are blocked: there is no move left from number {len(game.moves)}.", (58, 11), 222)
        )
        self.verdict = self.add(Text("Looking for where it went wrong...", (58, 44), 222))
        undo = partial(back_to, game.before_last_move)
        self.undo = self.add(Button("&Undo", (26, 103), partial(self.answer, undo)))
        self.go_back = self.add(Button("Go &Back", (107, 103), partial(self.answer, self._go_back)))
        self.add(Button(wording.play_again_label(game), (188, 103), partial(self.answer, play_again)))
        self.go_back.enabled, self.thinking = False, True
        self._search = self._searching()
        self.show()
        self.tick()

    def tick(self) -> None:
        if self.thinking and not advance(self._search, self.desk.clock):
            self.thinking = False
            self.desk.invalidate(self.rect)

    @property
    def _costs_the_record(self) -> bool:
        """Not if it is only a fresh start, or the same as Undo."""
        game = self.session.game
        return not game.assisted and game.opening < self.winnable < game.before_last_move

    def _searching(self) -> Work[None]:
        game = self.session.game
        if facts.against_board(game.board):
            self.verdict.show(f"Nobody can fill a {game.board} board, but see how far you get.")
            return
        self.winnable = yield from self.session.adviser.last_winnable(game.moves)
        self.go_back.enabled = True
        if self.winnable:
            cost = " If you choose Go Back, this game sets no record." * self._costs_the_record
            self.verdict.show(f"Number {self.winnable} is the last from which a tour is found.{cost}")
        else:
            self.verdict.show(
                "Number 1 was the mistake: no tour starts there. Go Back rubs it out, at no cost."
            )
            self.undo.enabled, self.default = False, self.go_back
            if self.undo.focused:
                self.give_focus(self.go_back)

    def _go_back(self) -> None:
        if self._costs_the_record:
            self.session.accept_help()
        self.back_to(self.winnable)
