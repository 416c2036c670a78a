"""What the player does to the game, and what the window says in return."""

from functools import partial

from squared_win.board import Square
from squared_win.game import Category, Game
from squared_win.i18n import _
from squared_win.puzzle_game import PuzzleGame, Step
from squared_win.puzzles.maker import making
from squared_win.solver.verdict import Work
from squared_win.store.profile import Profile, Solved
from squared_win.win98.desk import Desk
from squared_win.win98.dialog import confirm, message_box
from squared_win.win98.widget import Action, nothing
from squared_win.window import wording
from squared_win.window.options import Options
from squared_win.window.paper.picker import Picker
from squared_win.window.paper.sheet import Pointers
from squared_win.window.paper.view import BoardView
from squared_win.window.session import Session
from squared_win.window.task import Task

TITLE = "Squared"

_SLOWEST_LEAP = 0.16  # seconds
_LONGEST_RIDE = 9.0
_TIME_TO_LOOK = 2.0
_FRAME = 1 / 60


class GameController:
    def __init__(self, desk: Desk, profile: Profile, game: Game, blocked: Action) -> None:
        self.blocked = blocked
        self.desk = desk
        self.profile = profile
        self.options = Options(profile)
        self.session = Session(profile, game, desk.clock)
        self.view = BoardView(desk, self.options, game, self)
        self.task = Task(desk, self.view)
        self.remark = ""  # for the status bar, until the position changes
        self.sound = ""  # for the host to play, and to clear
        self.replaced: Game | None = None  # the unfinished game that this one replaced, for Undo

    @property
    def game(self) -> Game:
        return self.session.game

    def resume(self, game: Game) -> None:
        """Go on with a kept game."""
        self.session.keep(exactly=True)
        self.session, self.replaced = Session(self.profile, game, self.desk.clock), None
        self.profile.set("last", game.slot)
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
            self.task.think(self._make_puzzle(category, old), _("Making a puzzle..."))
        else:
            self.begin(Game(category.board), old)

    def _make_puzzle(self, category: Category, old: Game | None) -> Work[None]:
        self.begin(PuzzleGame((yield from making(*category))), old)

    def play_again(self) -> None:
        self.begin_new(self.game.category, self.game)

    def choose(self, square: Square, double: bool) -> None:
        """A click, Space or Enter on a square."""
        game, number = self.game, self.game.numbers.get(square)
        if game.allows(square):
            self.change(partial(game.play, square))
        elif isinstance(game, PuzzleGame) and (pencilled := game.number_for(square)):
            self.take(game, Step(pencilled, square))
        elif not number:
            self.cue("ding")
            self.remark = wording.refusal(game, square)
        elif isinstance(game, PuzzleGame):
            if not game.won:
                game.choose(number)
                self.moved()
        elif number < len(game.moves) and not double:
            text = _("Go back to number {number}?\n\nRedo brings the later numbers back.")
            go_back = partial(self.change, partial(game.back_to, number))
            confirm(self.desk, TITLE, "question", text.format(number=number), go_back)

    def take(self, game: PuzzleGame, step: Step) -> None:
        self.change(partial(game.take, step))

    def right_click(self, square: Square | None) -> None:
        game = self.game
        if not isinstance(game, PuzzleGame) or not square or game.is_given(square) or game.won:
            self.undo()
        elif game.is_empty(square):
            self._pick(game, square)
        else:
            self.take(game, Step(game.numbers[square], square))

    def pencil(self, game: PuzzleGame) -> None:
        if (square := self.view.pointed) and game.is_empty(square):
            self._pick(game, square)
        else:
            self.remark = _("Right-click an empty square, or press P on it.")

    def _pick(self, game: PuzzleGame, square: Square) -> None:
        Picker(self.view, game, square, partial(self.take, game))

    def erase(self, game: PuzzleGame) -> None:
        """What the player has put on the square that is pointed at, or else on the blue one."""
        if not (square := self.view.pointed or game.last) or game.is_given(square):
            self.cue("ding")
        elif number := game.numbers.get(square):
            self.take(game, Step(number, square))
        else:
            for number in game.pencil_marks(square):
                self.take(game, Step(number, square, pencil=True))

    def turn(self, game: PuzzleGame) -> None:
        game.turn()
        self.moved()

    def change(self, action: Action) -> None:
        """Make a move of the player's, or take one back."""
        game, left = self.game, self.game.squares_left
        self.session.change(action)
        self.replaced = None
        self.moved(follow=game.squares_left != left)
        if game.won:
            if isinstance(game, PuzzleGame) and game.day:
                self.profile.tick_day(game.day, Solved(game.seconds, game.assisted))
            self.cue("fanfare")
            self.task.animate(self._celebrate(), self._congratulate)
        elif game.blocked and game.squares_left < left:
            self.cue("ding")
            if not game.puzzle:  # there, other gaps are still open
                self.blocked()
        else:
            self.cue("scratch")

    def cue(self, sound: str) -> None:
        if self.options.sound:
            self.sound = sound

    def _celebrate(self) -> Work[None]:
        yield from _ride(self.view)
        self._congratulate()

    def _congratulate(self) -> None:
        answers: dict[str, Action] = {_("OK"): nothing}
        if not wording.day_title(self.game):
            answers[wording.play_again_label(self.game)] = self.play_again
        message_box(self.desk, TITLE, "information", wording.congratulation(self.session), answers)

    def undo(self) -> None:
        if self.game.begun:
            self.change(self.game.undo)
        elif self.replaced:
            self.begin(self.replaced, None)

    def redo(self) -> None:
        self.change(self.game.redo)

    def switch_pause(self) -> None:
        self.view.paused = not self.view.paused
        self.desk.invalidate()

    def moved(self, follow: bool = True) -> None:
        """The keyboard's cursor follows the blue square."""
        self.remark, self.view.pointers = "", Pointers()
        if self.game.won or not self.view.cursor:
            self.view.cursor = None
        elif follow:
            self.view.cursor = self.game.last or self.view.cursor
        self.view.reveal(self.view.cursor or self.game.last)
        self.desk.invalidate()


def _ride(view: BoardView) -> Work[None]:
    """A knight rides the finished tour, and the pen follows it. Closing this leaves the tour drawn whole."""
    game, clock = view.game, view.desk.clock
    leaps = len(game.moves) - 1 + game.closed
    seconds = min(_SLOWEST_LEAP * leaps, _LONGEST_RIDE)
    began = shown = clock()
    try:
        view.show_ride(0)
        while (now := clock()) < began + seconds:
            if now >= shown + _FRAME:
                shown = now
                view.show_ride(leaps * (now - began) / seconds)
            yield
        view.show_ride(leaps)
        while clock() < began + seconds + _TIME_TO_LOOK:
            yield
    finally:
        view.show_ride(None)
