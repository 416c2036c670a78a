"""The numbers that could go on one square of a puzzle, to pencil in or to write."""

from collections.abc import Callable

from pygame import Rect, Surface

from squared_win.board import Square
from squared_win.i18n import _
from squared_win.puzzle_game import PuzzleGame, Step
from squared_win.win98 import font, style
from squared_win.win98.style import Point
from squared_win.win98.widget import Widget
from squared_win.window.paper.view import BoardView

_COLUMNS = 6
_CELL = (22, 19)
_EDGE = 3
_PENCIL, _PEN = 0, 1  # the places of the two tools, which the numbers follow


class Picker(Widget):
    """It pops up beside the square as a menu would, and one choice closes it."""

    def __init__(
        self, view: BoardView, game: PuzzleGame, square: Square, take: Callable[[Step], object]
    ) -> None:
        self.desk, self.game, self.square, self.take = view.desk, game, square, take
        self.beside = view.sheet().rect_of(square)
        self.numbers = [number for number in game.missing if game.can_take(Step(number, square, True))]
        (width, height), rows = _CELL, -(-len(self.numbers) // _COLUMNS)
        rect = Rect(self.beside.topright, (_COLUMNS * width + 2 * _EDGE, (rows + 1) * height + 2 * _EDGE + 5))
        if rect.right > view.rect.right:
            rect.right = self.beside.x
        super().__init__(rect.clamp(view.rect).clamp(self.desk.rect))  # clear of its advice in the status bar
        left, top, half = self.rect.x + _EDGE, self.rect.y + _EDGE, _COLUMNS * width // 2
        self.cells = [Rect(left, top, half, height), Rect(left + half, top, half, height)]
        for count in range(len(self.numbers)):
            row, column = divmod(count, _COLUMNS)
            self.cells.append(Rect(left + column * width, top + (row + 1) * height + 5, width, height))
        self.tool = _PENCIL
        nearest = min(self.numbers, key=lambda number: abs(number - game.next_number), default=0)
        self.index = 2 + self.numbers.index(nearest) if nearest else _PENCIL
        self._typed = ""
        self._explain()
        self.desk.open(self)

    def boxes(self) -> list[Rect]:
        return [self.rect, *self.cells]

    def _explain(self) -> None:
        if not self.numbers:
            self.advice = _("No number is left that can go on this square.")
        elif self.tool == _PEN:
            self.advice = _("Choose the number to write here.")
        else:
            self.advice = _("Choose a number to pencil in, or one to erase.")

    def _choose(self) -> None:
        if self.index <= _PEN:
            self.tool = self.index
            self._explain()
            return
        step = Step(self.numbers[self.index - 2], self.square, self.tool == _PENCIL)
        if self.game.can_take(step):
            self.desk.close(self)
            self.take(step)

    def hover(self, at: Point) -> None:
        if (index := Rect(at, (1, 1)).collidelist(self.cells)) not in (-1, self.index):
            self.index = index
            self.desk.invalidate(self.rect)

    def press(self, at: Point, double: bool) -> None:
        self.hover(at)
        if self.cells[self.index].collidepoint(at):
            self._choose()
        elif not self.rect.collidepoint(at):
            self.desk.close(self)

    def right_press(self, at: Point) -> None:
        self.desk.close(self)

    def key(self, key: str) -> bool:
        if key in ("Space", "Enter"):
            self._choose()
        elif key in ("Esc", "P"):
            self.desk.close(self)
        elif key == "Tab":
            self.tool = _PEN - self.tool
            self._explain()
        elif key in ("Left", "Right"):
            self.index = (self.index + (1 if key == "Right" else -1)) % len(self.cells)
        elif key in ("Up", "Down"):
            here, sign = self.cells[self.index], 1 if key == "Down" else -1
            beyond = [cell for cell in self.cells if (cell.y - here.y) * sign > 0] or [here]
            nearest = min(beyond, key=lambda cell: (abs(cell.y - here.y), abs(cell.centerx - here.centerx)))
            self.index = self.cells.index(nearest)
        else:
            return False
        return True

    @property
    def typing(self) -> bool:
        return True

    def type(self, text: str) -> None:
        """Figures lead to their number, as letters do in a list."""
        for typed in (self._typed + text, text):
            if found := [number for number in self.numbers if str(number).startswith(typed)]:
                self._typed, self.index = typed, 2 + self.numbers.index(found[0])
                return

    def draw(self, surface: Surface) -> None:
        style.focus_box(surface, self.beside.inflate(-4, -4))
        style.bevel(surface, self.rect, style.WINDOW)
        style.groove(surface, self.rect.x + _EDGE, self.cells[0].bottom + 2, self.rect.w - 2 * _EDGE)
        marks = self.game.pencil_marks(self.square)
        latched = [self.tool == _PENCIL, self.tool == _PEN, *(number in marks for number in self.numbers)]
        labels = [_("Pencil"), _("Pen"), *map(str, self.numbers)]
        for index, (cell, label, down) in enumerate(zip(self.cells, labels, latched, strict=True)):
            inside = style.bevel(surface, cell, style.PRESSED if down else style.BUTTON)
            if down:
                style.chequer(surface, inside)
            pen = style.TEXT
            if index == self.index:
                style.paint(surface, style.SELECTION, inside)
                pen = style.SELECTED_TEXT
            font.write(surface, label, (cell.centerx - font.width(label) // 2 + down, cell.y + 2 + down), pen)
