"""How to Play, in four pages. The pictures are worked out by the real rules."""

from collections.abc import Callable

from pygame import Rect, Surface

from side_amiga.base.i18n import N_, _
from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, LIT_WHITE
from side_amiga.intuition.font import label, wrap
from side_amiga.intuition.gadgets.simple import LINE, Painted, button_row, draw_box
from side_amiga.intuition.requesters.requester import DRAG_BAR, MARGIN, Requester
from side_amiga.rules import well
from side_amiga.scenes.board.animation import at_rest
from side_amiga.scenes.board.drawing import place
from side_amiga.scenes.theme import CELL_HEIGHT, CELL_WIDTH, LiveTheme

# A well, the colour that is pushed, its row, and what to notice.
Figure = tuple[list[str], int, int, str]

_PUSHES: list[Figure] = [
    (
        ["....", "....", "2..."],
        1,
        2,
        N_("Point at a row and click. The bottom square of the stack comes in from the left, and falls."),
    ),
    (
        ["....", "34..", "21.."],
        1,
        1,
        N_("It shoves any squares in its way along. The last one falls if nothing holds it up."),
    ),
    (
        ["....", "3423", "2141"],
        1,
        1,
        N_("A full row sends its fourth square back to the bottom of the stack."),
    ),
]
_LINE: Figure = (
    ["....", "223.", "111."], 1, 0,
    N_("Four or more of one color vanish: across, upright or slanting. What was above them falls."),
)  # fmt: skip
_TWO_LINES: Figure = (
    ["1...", "21..", "21..", "21.."], 2, 3,
    N_("One push can make several lines. All that vanish together are one wave: here, a wave of 8."),
)  # fmt: skip
_SCORING = (
    N_("A push scores 1. A wave of n squares that vanish together scores 2 to the power of n: "
       "16 for one line, 256 for two at once, 268,435,456 for 28 squares."),
    N_("The Learn menu shows how such waves are built: it has lessons, puzzles and a demo with captions."),
    N_("New squares come ever faster. If one is due while the stack holds five, the game is over."),
    N_("With 4 colors it is easy to last, and the art is in big waves. 5 is a fair fight. 6 is very hard."),
)  # fmt: skip
_CONTROLS = (
    (N_("Mouse"), N_("Point at a row and click. Hold the right button for the menus.")),
    (N_("Up, Down, wheel"), N_("Choose a row; Space or Return pushes.")),
    (N_("1 to 8"), N_("Push into that row. 1 is on the ground.")),
    ("P", N_("Pause.")),
    (N_("F10, Esc"), N_("Open the menus. Ctrl or Cmd stands for the Amiga key.")),
    ("F11", N_("Fullscreen.")),
    ("F12", N_("Save a screenshot.")),
    (N_("Gamepad"), N_("The D-pad moves, A pushes or confirms, B goes back and Start opens the menus.")),
)
_FIGURE_HEIGHT = 3 * CELL_HEIGHT + 16


class HowToPlay(Requester):
    def __init__(self, themes: LiveTheme, then: Callable[[], None] | None = None) -> None:
        """With `then`, it comes before a game, which starts however it is left."""
        super().__init__("", 624, 232)
        self._themes = themes
        self._then = then
        self._pages = (self._pushes, self._lines, self._scoring, self._controls)
        self._page = -1
        self._turn()
        page = Rect(MARGIN, DRAG_BAR + 3, self.rect.width - 2 * MARGIN, self.bottom_row.top - DRAG_BAR - 6)
        buttons = button_row(
            self.bottom_row, [(_("Play") if then else _("OK"), self.cancel), (_("More"), self._turn)]
        )
        self.gadgets = [Painted(page, self._paint), *buttons]
        self.focus = buttons[0]

    def cancel(self) -> None:
        self.close()
        if self._then:
            self._then()

    def _turn(self) -> None:
        self._page = (self._page + 1) % len(self._pages)
        self.title = _("How to Play ({page} of {pages})").format(page=self._page + 1, pages=len(self._pages))

    def _paint(self, surface: Surface, rect: Rect) -> None:
        draw_box(surface, rect, recessed=True)
        self._pages[self._page](surface, rect.inflate(-24, -20))

    def _pushes(self, surface: Surface, area: Rect) -> None:
        for number, figure in enumerate(_PUSHES):
            self._figure(surface, area.move(0, number * _FIGURE_HEIGHT), figure)

    def _lines(self, surface: Surface, area: Rect) -> None:
        self._figure(surface, area, _LINE)
        self._figure(surface, area.move(0, _FIGURE_HEIGHT + CELL_HEIGHT), _TWO_LINES)

    def _scoring(self, surface: Surface, area: Rect) -> None:
        y = area.top + 4
        for text in _SCORING:
            y = _paragraph(surface, _(text), area.left, y, area.right) + LINE

    def _controls(self, surface: Surface, area: Rect) -> None:
        y = area.top + 4
        for name, text in _CONTROLS:
            surface.blit(label(_(name)), (area.left, y))
            y = _paragraph(surface, _(text), area.left + 160, y, area.right) + LINE

    def _figure(self, surface: Surface, area: Rect, figure: Figure) -> None:
        rows, color, row, text = figure
        theme, before = self._themes.current, well.from_rows(rows)
        pushed = well.push(before, row, color)
        after = well.without(pushed.well, well.lined_up(pushed.well))
        pit = Rect(area.left + CELL_WIDTH + 14, area.top, well.COLUMNS * CELL_WIDTH, len(rows) * CELL_HEIGHT)
        y = pit.bottom - (row + 1) * CELL_HEIGHT
        surface.fblits([(theme.block(color), (area.left, y)), (label("▶"), (pit.left - 12, y + 4))])
        surface.blit(label("→"), (pit.right + 8, pit.centery - 4))
        for squares in (before, after):
            canvas.stipple(surface, pit, LIT_WHITE)
            canvas.outline(surface, pit.inflate(4, 2), BLACK)
            surface.fblits([place(theme, pit.bottomleft, square) for square in at_rest(squares)])
            pit.x += pit.width + 24
        if pushed.pushed_out:
            surface.blit(theme.block(pushed.last), (pit.left - 18, y))
        _paragraph(surface, _(text), pit.left + 20, area.top + 1, area.right + 4)


def _paragraph(surface: Surface, text: str, left: int, y: int, right: int) -> int:
    """Returns the line below it."""
    for line in wrap(text, (right - left) // 8, 9):
        surface.blit(label(line), (left, y))
        y += LINE
    return y
