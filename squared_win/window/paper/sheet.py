"""Draws a game on its sheet. Only the squares within the surface's clip cost anything."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from squared_win.board import Square
from squared_win.game import Game
from squared_win.puzzle_game import PuzzleGame
from squared_win.win98 import style
from squared_win.win98.style import Colour, Point
from squared_win.window.options import Options
from squared_win.window.paper import ink


class Pointers(NamedTuple):
    """What help has marked on the paper, until the next move."""

    hint: Square | None = None
    ruled_out: Sequence[Square] = ()
    supposed: Mapping[Square, int] = {}  # numbers that a hint has tried
    dead_end: Square | None = None


class SheetPainter(NamedTuple):
    game: Game
    options: Options
    square: int  # pixels from one line to the next
    origin: Point  # where the board's top and left lines cross
    pointed: Square | None
    pointers: Pointers
    ridden: float | None  # after a win, how many leaps the knight has made; None once it has left

    def square_at(self, at: Point) -> Square:
        return (at[0] - self.origin[0]) // self.square + 1, (at[1] - self.origin[1]) // self.square + 1

    def rect_of(self, square: Square) -> Rect:
        """The inside of a square, without its lines."""
        left, top = (
            start + (count - 1) * self.square + 1 for start, count in zip(self.origin, square, strict=True)
        )
        return Rect(left, top, self.square - 1, self.square - 1)

    def draw(self, surface: Surface) -> None:
        game, area = self.game, surface.get_clip()
        board = Rect(self.origin, (game.board.columns * self.square + 1, game.board.rows * self.square + 1))
        surface.fill(style.rgb(ink.PAPER))
        ink.rule(surface, area, self.origin, self.square, ink.FAINT_RULING)
        ink.rule(surface, board, self.origin, self.square, ink.RULING)
        style.outline(surface, board.inflate(2, 2), ink.PEN, 2)
        (self._draw_tour if game.won else self._draw_play)(surface, area)

    def _colour_of(self, square: Square) -> Colour:
        game = self.game
        if square == game.last:
            return ink.BLUE
        if square in (self.pointed, self.pointers.hint):
            if game.puzzle and not game.is_empty(square):
                return ink.PALE_BLUE  # a click works on from it
            return ink.GREEN if game.number_for(square) else ink.CREAM
        if game.moves and self.options.is_on("possible-moves") and game.allows(square):
            return ink.PALE_GREEN
        return ink.SHADING if game.is_given(square) else ink.PAPER

    def _draw_play(self, surface: Surface, area: Rect) -> None:
        game, pointers = self.game, self.pointers
        special = game.board.squares() if game.puzzle else game.exits(game.last) if game.last else ()
        colours = {
            square: self._colour_of(square)
            for square in (game.last, self.pointed, pointers.hint, *special)
            if square and self.rect_of(square).colliderect(area)
        }
        for square, colour in colours.items():
            style.paint(surface, colour, self.rect_of(square))
        if self.options.is_on("path"):
            self._draw_path(surface, area, game.board.area, ink.PATH, 1)
        for square in self._squares_in(area):
            if game.is_empty(square):
                self._draw_empty(surface, square)
            else:
                self._write_number(surface, square, ink.ON_BLUE if square == game.last else None)
        if isinstance(game, PuzzleGame) and game.goal:
            style.outline(surface, self.rect_of(game.goal), ink.GOAL, 1 + (self.square > 24))
        if pointers.hint:
            style.outline(surface, self.rect_of(pointers.hint), ink.RED_PEN, 2)
        if self.options.is_on("marks"):
            for square, colour in colours.items():
                ink.mark(surface, self.rect_of(square), colour)

    def _draw_empty(self, surface: Surface, square: Square) -> None:
        game, pointers, rect = self.game, self.pointers, self.rect_of(square)
        if supposed := pointers.supposed.get(square):
            ink.write_number(surface, rect, supposed, game.board.area, ink.SUPPOSED)
            if square in pointers.ruled_out:
                ink.cross_out(surface, rect, corner=True)
        elif square == pointers.dead_end:
            ink.write_exits(surface, rect, 0)
        elif square in pointers.ruled_out:
            ink.cross_out(surface, rect)
        elif game.puzzle and square in (self.pointed, pointers.hint) and (number := game.number_for(square)):
            ink.write_number(surface, rect, number, game.board.area, ink.GHOST)
        elif marks := game.pencil_marks(square):
            ink.pencil_in(surface, rect, marks)
        elif self.options.is_on("exit-counts") and game.allows(square):
            ink.write_exits(surface, rect, game.ways_on(square))
        if square == pointers.hint and (supposed or square == pointers.dead_end):  # its reason fills it
            ink.pencil_in(surface, rect, [game.next_number], ink.GHOST)

    def _draw_tour(self, surface: Surface, area: Rect) -> None:
        game, roomy = self.game, self.square > 24  # on small squares, either the line or the numbers can show
        numbered = roomy or self.ridden is None
        pen = ink.PATH if numbered and not roomy else ink.RED_PEN, 1 + roomy + (self.square > 44)
        ridden = len(game.moves) if self.ridden is None else self.ridden
        reached = min(int(ridden) + 1, len(game.moves))
        tints = {
            square: ink.tint(game.numbers[square] / game.board.area)
            for square in self._squares_in(area)
            if game.numbers[square] <= reached
        }
        for square, tint in tints.items():
            style.paint(surface, tint, self.rect_of(square))
        self._draw_path(surface, area, reached, *pen)
        here = Vector2(self.rect_of(game.moves[reached - 1]).center)
        if reached < len(game.moves) or game.closed:  # the leap under way, or the one that closes the tour
            to = self.rect_of(game.moves[reached % len(game.moves)]).center
            start, here = here, here.lerp(to, min(1, ridden - reached + 1))
            ink.draw_line(surface, start, here, *pen)
        for square in self._squares_in(area):
            if numbered or square not in tints:
                self._write_number(surface, square, None, halo=tints.get(square) if roomy else None)
        if self.ridden is not None:
            ink.draw_knight(surface, here, self.square, self.ridden % 1)

    def _write_number(
        self, surface: Surface, square: Square, pen: Colour | None, halo: Colour | None = None
    ) -> None:
        if number := self.game.numbers.get(square):
            pen = pen or (
                ink.PRINT if self.game.is_given(square) else ink.PUZZLE_PEN if self.game.puzzle else ink.PEN
            )
            rect = self.rect_of(square)
            if self.game.won and rect.w > 40:  # smaller figures leave room for the line
                rect.scale_by_ip(0.7)
            ink.write_number(surface, rect, number, self.game.board.area, pen, halo)

    def _draw_path(self, surface: Surface, area: Rect, last: int, pen: Colour, width: int) -> None:
        game = self.game
        for square in self._squares_in(area.inflate(4 * self.square, 4 * self.square)):
            if (number := game.numbers.get(square, 0)) <= last and (before := game.square_of(number - 1)):
                start, end = self.rect_of(before), self.rect_of(square)
                ink.draw_line(surface, Vector2(start.center), Vector2(end.center), pen, width)

    def _squares_in(self, area: Rect) -> Iterator[Square]:
        (left, top), (right, bottom) = self.square_at(area.topleft), self.square_at(area.bottomright)
        for row in range(max(1, top), min(bottom, self.game.board.rows) + 1):
            for column in range(max(1, left), min(right, self.game.board.columns) + 1):
                yield column, row
