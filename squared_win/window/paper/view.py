"""The window's client: the sheet, its scroll bars, and the square being pointed at."""

from typing import Protocol

from pygame import Rect, Surface

from squared_win.board import Board, Square
from squared_win.game import Game
from squared_win.i18n import _
from squared_win.win98 import font, pictures, style
from squared_win.win98.controls.scrollbar import THICKNESS, ScrollBar
from squared_win.win98.desk import Desk
from squared_win.win98.style import Point
from squared_win.win98.widget import Widget
from squared_win.window.options import Options
from squared_win.window.paper import ink
from squared_win.window.paper.sheet import Pointers, SheetPainter

_MARGIN = 10
_EDGES = 4
_ARROWS = {
    "Left": (-1, 0),
    "Right": (1, 0),
    "Up": (0, -1),
    "Down": (0, 1),
    "PageUp": (0, -10),
    "PageDown": (0, 10),
}


def _extent(squares: int, square: int) -> int:
    return squares * square + 1 + 2 * _MARGIN


def size_for(board: Board, square: int, room: Point) -> Point:
    """The client that shows the whole board, or as much of it as there is room for."""
    width, height = (_extent(side, square) + _EDGES for side in board)
    with_bars = width + THICKNESS * (height > room[1]), height + THICKNESS * (width > room[0])
    return min(with_bars[0], room[0]), min(with_bars[1], room[1])


def largest_square(board: Board, room: Point) -> int:
    return min((length - _EDGES - _extent(0, 0)) // side for side, length in zip(board, room, strict=True))


class Commands(Protocol):
    """What the mouse and keys can ask for on the paper."""

    def choose(self, square: Square, double: bool) -> None: ...
    def right_click(self, square: Square | None) -> None: ...
    def switch_pause(self) -> None: ...


class BoardView(Widget):
    def __init__(self, desk: Desk, options: Options, game: Game, commands: Commands) -> None:
        super().__init__()
        self.desk = desk
        self.options = options
        self.commands = commands
        self.square = 1
        self.viewport = Rect()  # where the sheet shows
        self.bars = ScrollBar(upright=False), ScrollBar(upright=True)
        self.show(game)

    def show(self, game: Game) -> None:
        self.game = game
        self.paused = False
        self.pointers = Pointers()
        self.ridden: float | None = None
        self.cursor: Square | None = None  # where the arrow keys are; moving the mouse takes over
        self._hovered: Square | None = None
        for bar in self.bars:
            bar.scroll_to(0)

    def arrange(self, square: int) -> None:
        self.square = square
        inside = self.rect.inflate(-_EDGES, -_EDGES)
        width, height = (_extent(side, square) for side in self.game.board)
        upright = height > inside.h - THICKNESS * (width > inside.w)
        level = width > inside.w - THICKNESS * upright
        viewport = self.viewport = Rect(
            inside.topleft, (inside.w - THICKNESS * upright, inside.h - THICKNESS * level)
        )
        self.bars[0].rect = Rect(viewport.bottomleft, (viewport.w, THICKNESS * level))
        self.bars[1].rect = Rect(viewport.topright, (THICKNESS * upright, viewport.h))
        self.bars[0].set_range(width, viewport.w, square)
        self.bars[1].set_range(height, viewport.h, square)
        self.reveal(self.game.last)

    def reveal(self, square: Square | None) -> None:
        """Scroll so that the square shows, and every move from it."""
        for bar, count in zip(self.bars, square or (), strict=False):
            for around in (2, 0):
                bar.reveal((count - 1 - around) * self.square, _extent(count + around, self.square))

    def show_ride(self, ridden: float | None) -> None:
        """Move the knight that rides a finished tour. Only its surroundings are drawn again."""
        before, self.ridden = self.ridden, ridden
        if before is None or ridden is None or ridden - before > 8:
            self.desk.invalidate(self.viewport)
            return
        passed = [*self.game.moves, self.game.moves[0]][int(before) : int(ridden) + 2]
        first, *others = map(self.sheet().rect_of, passed)
        surroundings = first.unionall(others).inflate(self.square + 20, 2 * self.square + 20)
        self.desk.invalidate(surroundings.clip(self.viewport))

    def sheet(self) -> SheetPainter:
        x, y = (
            start + _MARGIN + max(0, bar.page - bar.total) // 2 - bar.value
            for start, bar in zip(self.viewport.topleft, self.bars, strict=True)
        )
        sheet = SheetPainter(
            self.game, self.options, self.square, (x, y), self.cursor, self.pointers, self.ridden
        )
        if not self.cursor and self.desk.top is self.desk.layers[0] and not self.desk.mouse_owner:
            return sheet._replace(pointed=self._under(sheet, self.desk.mouse))
        return sheet

    @property
    def pointed(self) -> Square | None:
        """By the keyboard's cursor, or else by the mouse, unless that has just come from a menu."""
        return self.cursor or self._hovered

    def _under(self, sheet: SheetPainter, at: Point) -> Square | None:
        square = sheet.square_at(at)
        return square if self.viewport.collidepoint(at) and self.game.board.holds(square) else None

    def hover(self, at: Point) -> None:
        sheet = self.sheet()
        before, now = self.cursor or self._hovered, self._under(sheet, at)
        if now and (now != self._hovered or self.cursor):
            self.cursor = None
            self.desk.invalidate(sheet.rect_of(now))
        if before and before != now:
            self.desk.invalidate(sheet.rect_of(before))
        self._hovered = now

    def press(self, at: Point, double: bool) -> Widget | None:
        for bar in self.bars:
            if bar.rect.collidepoint(at):
                return bar.press(at, double)
        if self.paused:
            self.commands.switch_pause()
        elif square := self._under(self.sheet(), at):
            self.cursor = None
            self.commands.choose(square, double)
        return None

    def right_press(self, at: Point) -> None:
        if not self.paused:
            self.commands.right_click(self._under(self.sheet(), at))

    def wheel(self, across: int, down: int) -> None:
        if not self.bars[1].needed:  # a long, low board scrolls with the ordinary wheel
            across += down
        for bar, notches in zip(self.bars, (across, down), strict=True):
            bar.scroll_to(bar.value + 3 * notches * bar.line)

    def key(self, key: str) -> bool:
        if self.paused and key in ("Space", "Enter", "Esc"):
            self.commands.switch_pause()
            return True
        if self.paused or key not in (*_ARROWS, "Space", "Enter", "Home"):
            return False
        start = self.game.last or (1, 1)
        if key in _ARROWS:
            column, row = self.cursor or start
            column += _ARROWS[key][0]
            row += _ARROWS[key][1]
        elif key == "Home":
            column, row = start
        else:
            column, row = self.cursor or self.sheet().pointed or start
        board = self.game.board
        self.cursor = max(1, min(column, board.columns)), max(1, min(row, board.rows))
        self.reveal(self.cursor)
        if key in ("Space", "Enter"):
            self.commands.choose(self.cursor, False)
        return True

    def draw(self, surface: Surface) -> None:
        clip = surface.get_clip()
        if not self.viewport.contains(clip):
            style.bevel(surface, self.rect, style.FIELD)
            for bar in self.bars:
                bar.draw(surface)
        if self.viewport.colliderect(clip):
            surface.set_clip(self.viewport.clip(clip))
            (self._draw_cover if self.paused else self._draw_sheet)(surface)
            surface.set_clip(clip)

    def _draw_sheet(self, surface: Surface) -> None:
        sheet = self.sheet()
        sheet.draw(surface)
        self._hovered = None if self.cursor else sheet.pointed
        if self.cursor:
            pen = ink.ON_BLUE if self.cursor == self.game.last and not self.game.won else ink.PRINT
            style.focus_box(surface, ink.cursor_box(sheet.rect_of(self.cursor)), pen)

    def _draw_cover(self, surface: Surface) -> None:
        """The exercise book, shut."""
        surface.fill(style.rgb(style.DESKTOP))
        label = Rect(0, 0, 132, 56).move_to(center=self.viewport.center)
        inside = style.bevel(surface, label, ((ink.PAPER, ink.PAPER),) * 3 + ((ink.PEN, ink.PEN),), ink.PAPER)
        pictures.stamp(surface, "squared-32", Rect(inside.topleft, (52, inside.h)), style.BLACK)
        font.write(surface, _("Paused"), (inside.x + 60, inside.centery - 7), ink.PEN, bold=True)
