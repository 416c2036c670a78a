"""Puts the frame, the board and the status bar together, and works out their sizes. All sizes are at 1x."""

from functools import partial
from pathlib import Path

from pygame import Rect, Surface

from squared_win.errors import SquaredError
from squared_win.game import Game
from squared_win.i18n import _
from squared_win.solver import facts
from squared_win.store.profile import Profile
from squared_win.win98 import font
from squared_win.win98.desk import Desk
from squared_win.win98.desktop import ICON_CELL, Desktop
from squared_win.win98.dialog import Dialog, message_box
from squared_win.win98.frame.frame import Frame
from squared_win.win98.frame.menu import Item
from squared_win.win98.frame.menubar import OpenMenus
from squared_win.win98.frame.sizing import ArrowDrag
from squared_win.win98.style import Point
from squared_win.win98.widget import nothing
from squared_win.window import menus, wording
from squared_win.window.appearance import choice, themes
from squared_win.window.appearance.choice import PICTURE_SUFFIXES, Appearance
from squared_win.window.appearance.dialog import AppearanceDialog, complain
from squared_win.window.appearance.schemes import Scheme
from squared_win.window.chooser import GameChooser
from squared_win.window.coach import coach_for
from squared_win.window.controller import TITLE, GameController
from squared_win.window.dialogs.blocked import BlockedBar
from squared_win.window.paper import ink, view
from squared_win.window.paper.picker import Picker

SMALLEST = (316, 316)  # every menu and dialog fits in this

_LARGEST_SQUARE = 128
_DESKTOP_SHOWING = (2 * ICON_CELL[0], 40)  # round a window of the size that Squared chooses


class MainWindow:
    def __init__(
        self, desk: Desk, screen: menus.Screen, profile: Profile, game: Game, scheme: Scheme | None = None
    ) -> None:
        self.appearance = Appearance(profile, scheme)
        self.desk = desk
        self.screen = screen
        self.controller = GameController(desk, profile, game, self._offer_ways_out)
        self.chooser = GameChooser(self.controller)
        build_menus = partial(menus.build, self.chooser, screen, self.ask_appearance)
        self.frame = Frame(desk, screen, TITLE, "squared-16", self.controller.view, build_menus)
        self.desktop = Desktop(
            desk, self.frame, SMALLEST, self._icons, self._start_menu, self._wallpaper, self.ask_appearance
        )
        self.minimized = False
        self._arranged: object = None
        desk.open(self.frame)
        self._fill_status("")

    def wanted_size(self, room: Point) -> Point:
        """The board's own size, as far as there is room."""
        return self._size_for(self._own_square(room), room)

    def _size_for(self, square: int, room: Point) -> Point:
        client = view.size_for(self.controller.game.board, square, self._client_in(room))
        trim = self.frame.trim()
        return max(SMALLEST[0], client[0] + trim[0]), max(SMALLEST[1], client[1] + trim[1])

    def _client_in(self, size: Point) -> Point:
        return size[0] - self.frame.trim()[0], size[1] - self.frame.trim()[1]

    def _filling_square(self, *sizes: Point) -> int:
        """For the first size of window in which the numbers can be read. With none, the paper scrolls."""
        board = self.controller.game.board
        for size in sizes:
            if (square := view.largest_square(board, self._client_in(size))) >= ink.least_square(board):
                return min(square, _LARGEST_SQUARE)
        return ink.natural_square(board)

    def _own_square(self, room: Point) -> int:
        return self._zoomed(min(ink.natural_square(self.controller.game.board), self._filling_square(room)))

    def _zoomed(self, square: int) -> int:
        return square * self.controller.options.zoom // 100

    def arrange(self, size: Point, room: Point) -> None:
        """Fit everything to the size that the window really has. Costs little if nothing has changed."""
        size = max(size[0], SMALLEST[0]), max(size[1], SMALLEST[1])
        screen, desktop, options = self.screen, self.desktop, self.controller.options
        if screen.full_screen:
            desktop.resize(size)
            room = desktop.work_area.inflate(-_DESKTOP_SHOWING[0], -_DESKTOP_SHOWING[1]).size
            room = max(room[0], SMALLEST[0]), max(room[1], SMALLEST[1])
            square = self._zoomed(self._filling_square(room, desktop.work_area.size))
            desktop.fit(wanted := self._size_for(square, desktop.work_area.size))
            self.desk.backdrop = self.frame.system = desktop
            rect = desktop.window
        else:
            desktop.restore()
            self.desk.backdrop, self.frame.system = None, screen
            square, wanted, rect = self._own_square(room), self.wanted_size(room), Rect((0, 0), size)
        enlarged = self.frame.system.enlarged
        state = size, rect, enlarged, self.frame.decorated, self.controller.game, options.zoom
        if state == self._arranged:
            return
        self._arranged = state
        self.desk.resize(size)
        if enlarged:
            square = self._zoomed(self._filling_square(rect.size))
        elif rect.size != wanted:
            square = self._filling_square(rect.size)
        self.frame.place(rect)
        self.controller.view.arrange(square)
        for layer in self.desk.layers[1:]:
            if isinstance(layer, Dialog):
                layer.centre()
            elif layer not in (self.controller.task, desktop) and not isinstance(layer, ArrowDrag):
                self.desk.close(layer)

    def watch_clock(self) -> None:
        """It runs only while the player can play."""
        in_dialog = any(isinstance(layer, Dialog) for layer in self.desk.layers)
        out_of_sight = self.minimized or self.desktop.minimized
        self.controller.session.stop_clock(in_dialog or out_of_sight or self.controller.view.paused)

    def tick(self) -> None:
        self.desk.tick()
        self.watch_clock()
        if self.desk.backdrop:
            self.desktop.watch_clock()
        time = wording.clock_text(self.controller.game.seconds)
        if self.desk.needs_paint or time != self.frame.status.cells[-1][0]:  # nothing else changes unseen
            self._fill_status(time)

    def _fill_status(self, time: str) -> None:
        controller, game, status = self.controller, self.controller.game, self.frame.status
        advice = self.desk.top.advice or controller.remark or wording.standing(controller.session)
        if controller.view.paused and not self.desk.top.advice:
            advice = _("Paused.  Click the cover, or press F3, to go on.")
        if game.puzzle and not game.won:
            number = _("Next: {number}").format(number=game.next_number)
        else:
            number = _("Number: {number}").format(number=len(game.moves))
        day = wording.day_title(game)
        if (title := f"{TITLE} - {day}" if day else TITLE) != self.frame.title.title:
            self.frame.title.title = title
            self.desk.invalidate(self.frame.title.rect)
        cells = [
            (number, 0),
            (_("Left: {count}").format(count=game.squares_left), 72),
            (_("Choices: {count}").format(count=game.choices), 82),
            (time, max(44, font.width(time) + 8) + 14 * status.has_grip),
        ]
        if (advice, cells) != (status.line, status.cells):
            status.line, status.cells = advice, cells
            self.desk.invalidate(status.rect)

    def _offer_ways_out(self) -> None:
        """The bar tells nothing that the status bar would not. Where it went wrong is help, as a hint is."""
        controller, game = self.controller, self.controller.game
        undo, back = {_("&Undo"): controller.undo}, {_("Go &Back"): coach_for(controller).go_back}
        if facts.against_board(game.board):
            text, ways = _("Blocked.  Nobody can fill a {board} board."), undo
        elif wording.is_false_start(game):
            text, ways = _("Blocked.  Number 1 was the mistake."), back
        elif game.assisted:
            text, ways = _("Blocked.  Go Back finds where it went wrong."), undo | back
        else:
            text, ways = _("Blocked.  Go Back finds the mistake, but costs the record."), undo | back
        again = {wording.play_again_label(game): controller.play_again}
        BlockedBar(self.desk, self.frame.status.rect, text.format(board=game.board), ways | again)

    def close_menus(self) -> None:
        if isinstance(self.desk.top, OpenMenus | ArrowDrag | Picker):
            self.desk.close(self.desk.top)

    def warn(self, message: str) -> None:
        self.controller.task.stop()
        self.close_menus()
        message_box(self.desk, TITLE, "warning", message)

    def ask_before_losing_the_game(self) -> None:
        self.controller.task.stop()
        self.close_menus()
        text = _(
            "Your unfinished game cannot be kept for the next start. You can still save it somewhere else."
        )
        answers = {_("&Save..."): self.chooser.ask_save, _("E&xit"): self.screen.close, _("Cancel"): nothing}
        message_box(self.desk, TITLE, "warning", text, answers)

    def drop(self, path: Path) -> None:
        self.controller.task.stop()
        self.close_menus()
        if isinstance(self.desk.top, BlockedBar):
            self.desk.close(self.desk.top)
        if path.suffix.lower() == themes.SUFFIX:
            self._drop_appearance(choice.read_theme, path)
        elif path.suffix.lower() in PICTURE_SUFFIXES:
            self._drop_appearance(choice.read_wallpaper, path)
        elif self.desk.top in (self.frame, self.desktop):
            self.desktop.restore()
            self.chooser.open(path)

    def _drop_appearance(self, read: choice.Reader, path: Path) -> None:
        """It is tried in the dialog, where Cancel undoes it."""
        try:
            found = read(path)
        except SquaredError as error:
            complain(self.desk, str(error))
            return
        dialog = next((layer for layer in self.desk.layers if isinstance(layer, AppearanceDialog)), None)
        while dialog and self.desk.top is not dialog:  # such as Import, or the box about a damaged file
            self.desk.close(self.desk.top)
        (dialog or self.ask_appearance()).offer(found)

    def ask_appearance(self) -> AppearanceDialog:
        return AppearanceDialog(self.desk, self.appearance, self.chooser.folder)

    def _icons(self) -> list[Item]:
        return menus.desktop_icons(self.chooser, self.desktop.restore, self.ask_appearance)

    def _start_menu(self) -> list[Item]:
        return menus.start_menu(self._icons(), self.screen)

    def _wallpaper(self) -> Surface | None:
        return wallpaper.picture if (wallpaper := self.appearance.shown_wallpaper) else None
