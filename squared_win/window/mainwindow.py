"""Puts the frame, the board and the status bar together, and works out their sizes. All sizes are at 1x."""

from functools import partial
from pathlib import Path

from pygame import Rect

from squared_win.game import Game
from squared_win.store.profile import Profile
from squared_win.win98 import font
from squared_win.win98.desk import Desk
from squared_win.win98.dialog import Dialog, message_box
from squared_win.win98.frame.frame import Frame
from squared_win.win98.frame.menubar import OpenMenus
from squared_win.win98.style import Point
from squared_win.window import menus
from squared_win.window.coach import Coach
from squared_win.window.controller import TITLE, GameController
from squared_win.window.paper import ink, view
from squared_win.window.session import clock_text

SMALLEST = (316, 296)  # every menu and dialog fits in this

_LARGEST_SQUARE = 96
_DESKTOP_SHOWING = 16


class MainWindow:
    def __init__(self, desk: Desk, screen: menus.Screen, profile: Profile, game: Game) -> None:
        self.desk = desk
        self.screen = screen
        self.controller = GameController(desk, profile, game)
        self.coach = Coach(self.controller)
        build_menus = partial(menus.build, self.controller, self.coach, screen)
        self.frame = Frame(desk, screen, TITLE, "squared-16", self.controller.view, build_menus)
        self._arranged: object = None
        desk.open(self.frame)

    def wanted_size(self, room: Point, fill: bool = False) -> Point:
        """The board's own size, as far as there is room."""
        client = view.size_for(self.controller.game.board, self._square(room, fill), self._client_in(room))
        trim = self.frame.trim()
        return max(SMALLEST[0], client[0] + trim[0]), max(SMALLEST[1], client[1] + trim[1])

    def _client_in(self, size: Point) -> Point:
        return size[0] - self.frame.trim()[0], size[1] - self.frame.trim()[1]

    def _square(self, room: Point, fill: bool) -> int:
        board = self.controller.game.board
        square = ink.natural_square(board)
        if fill:
            square = max(square, min(_LARGEST_SQUARE, view.largest_square(board, self._client_in(room))))
        return square * self.controller.options.zoom // 100

    def arrange(self, size: Point) -> None:
        """Fit everything to the size that the window really has. Costs nothing if nothing has changed."""
        size = max(size[0], SMALLEST[0]), max(size[1], SMALLEST[1])
        screen, game, zoom = self.screen, self.controller.game, self.controller.options.zoom
        state = size, screen.enlarged, screen.full_screen, self.frame.decorated, game, zoom
        if state == self._arranged:
            return
        self._arranged = state
        self.desk.resize(size)
        room = rect = self.desk.rect
        if screen.full_screen:
            room = room.inflate(-_DESKTOP_SHOWING, -_DESKTOP_SHOWING)
            rect = Rect((0, 0), self.wanted_size(room.size, fill=True)).move_to(center=rect.center)
        self.frame.place(rect)
        self.controller.view.arrange(self._square(room.size, fill=screen.enlarged))
        for layer in self.desk.layers[1:]:
            if isinstance(layer, Dialog):
                layer.centre()
            elif layer is not self.coach:
                self.desk.close(layer)

    def tick(self) -> None:
        self.desk.tick()
        self.controller.session.tick()
        self.coach.tick()
        cells = self._status()
        if cells != self.frame.status.cells:
            self.frame.status.cells = cells
            self.desk.invalidate(self.frame.status.rect)

    def _status(self) -> list[tuple[str, int]]:
        game = self.controller.game
        time = clock_text(game.seconds)
        clock = (time, max(40, font.width(time) + 8))
        counts = [
            (f"Number: {len(game.moves)}", 82),
            (f"Left: {game.squares_left}", 72),
            (f"Moves: {game.moves_open}", 76),
        ]
        remark = self.controller.remark or _standing(game)
        spare = self.frame.status.rect.w - sum(width + 2 for _, width in (*counts, clock))
        if spare >= max(220, font.width(remark) + 8):
            return [(remark, 0), *counts, clock]
        if (game.won or game.blocked) and not self.controller.remark:
            return [counts[0], counts[1], (remark, 76), clock]
        return [(remark, 0), clock] if remark else [*counts, clock]

    def close_menus(self) -> None:
        if isinstance(self.desk.top, OpenMenus):
            self.desk.close(self.desk.top)

    def warn(self, message: str) -> None:
        self.coach.stop()
        self.close_menus()
        message_box(self.desk, TITLE, "warning", message)

    def drop(self, path: Path) -> None:
        self.coach.stop()
        self.close_menus()
        if self.desk.top is self.frame:
            self.controller.open(path)


def _standing(game: Game) -> str:
    if game.won:
        return "Filled!"
    if game.blocked:
        return "Blocked"
    if len(game.moves) == 1:
        return "Jump like a knight: 2 squares one way, 1 sideways."
    return "" if game.moves else "Click any square, then move like a chess knight."
