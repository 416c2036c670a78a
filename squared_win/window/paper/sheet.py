"""Draws a game on its sheet. Only the squares within the surface's clip cost anything."""

from collections.abc import Iterator
from dataclasses import dataclass

from pygame import Rect, Surface

from squared_win.board import Square
from squared_win.game import Game
from squared_win.win98 import style
from squared_win.win98.style import Colour, Point
from squared_win.window.options import Options
from squared_win.window.paper import ink


@dataclass
class SheetPainter:
    game: Game
    options: Options
    square: int  # pixels from one line to the next
    origin: Point  # where the board's top and left lines cross
    pointed: Square | None = None
    hint: Square | None = None

    def square_at(self, at: Point) -> Square:
        return (at[0] - self.origin[0]) // self.square + 1, (at[1] - self.origin[1]) // self.square + 1

    def rect_of(self, square: Square) -> Rect:
        """The inside of a square, without its lines."""
        left, top = (
            start + (count - 1) * self.square + 1 for start, count in zip(self.origin, square, strict=True)
        )
        return Rect(left, top, self.square - 1, self.square - 1)

    def colour_of(self, square: Square) -> Colour:
        if square == self.game.last:
            return ink.BLUE
        if square in (self.pointed, self.hint):
            return ink.GREEN if self.game.allows(square) else ink.CREAM
        if self.game.moves and self.options.is_on("possible-moves") and self.game.allows(square):
            return ink.PALE_GREEN
        return ink.PAPER

    def draw(self, surface: Surface) -> None:
        game, area = self.game, surface.get_clip()
        board = Rect(self.origin, (game.board.columns * self.square + 1, game.board.rows * self.square + 1))
        surface.fill(ink.PAPER)
        ink.rule(surface, area, self.origin, self.square, ink.FAINT_RULING)
        ink.rule(surface, board, self.origin, self.square, ink.RULING)
        style.outline(surface, board.inflate(2, 2), ink.PEN, 2)
        special = {game.last, self.pointed, self.hint, *(game.exits(game.last) if game.last else ())}
        colours = {square: self.colour_of(square) for square in special if square}
        for square, colour in colours.items():
            style.paint(surface, colour, self.rect_of(square))
        if self.options.is_on("path"):
            self._draw_path(surface, area)
        counting = self.options.is_on("exit-counts")
        for square in self._squares_in(area):
            if number := game.numbers.get(square):
                pen = style.WHITE if square == game.last else ink.PEN
                ink.write_number(surface, self.rect_of(square), number, game.board.area, pen)
            elif counting and game.allows(square):
                ink.write_exits(surface, self.rect_of(square), len(game.exits(square)))
        if self.hint:
            style.outline(surface, self.rect_of(self.hint), ink.RED_PEN, 2)
        if self.options.is_on("marks"):
            for square, colour in colours.items():
                ink.mark(surface, self.rect_of(square), colour)

    def _draw_path(self, surface: Surface, area: Rect) -> None:
        for square in self._squares_in(area.inflate(4 * self.square, 4 * self.square)):
            if (number := self.game.numbers.get(square, 0)) > 1:
                (x, y), (to_x, to_y) = (
                    self.rect_of(self.game.moves[number - 2]).center,
                    self.rect_of(square).center,
                )
                surface.blit(ink.stroke(to_x - x, to_y - y), (min(x, to_x), min(y, to_y)))

    def _squares_in(self, area: Rect) -> Iterator[Square]:
        (left, top), (right, bottom) = self.square_at(area.topleft), self.square_at(area.bottomright)
        for row in range(max(1, top), min(bottom, self.game.board.rows) + 1):
            for column in range(max(1, left), min(right, self.game.board.columns) + 1):
                yield column, row
