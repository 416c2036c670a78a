"""The Appearance dialog's picture of a desktop, in the colours that are being chosen."""

from collections.abc import Callable

from pygame import Rect, Surface, Vector2

from squared_win.i18n import _
from squared_win.win98 import font, style
from squared_win.win98.desktop import draw_wallpaper
from squared_win.win98.frame import bars
from squared_win.win98.style import Colours, Element, Point
from squared_win.win98.widget import Widget, nothing
from squared_win.window.paper import ink

_SQUARE = 24


class Sample(Widget):
    """A click on any part of it picks that part's element."""

    def __init__(self, rect: Rect, picked: Callable[[Element], object]) -> None:
        super().__init__(rect)
        self.picked = picked
        self.show({}, None)

    def show(self, colours: Colours, wallpaper: Surface | None) -> None:
        self.image = Surface(self.rect.inflate(-4, -4).size)
        self.parts: list[tuple[Rect, Element]] = [(self.image.get_rect(), style.DESKTOP)]  # from the back
        with style.using(colours):
            draw_wallpaper(self.image, self.image.get_rect(), wallpaper)
            self._window(Rect(6, 4, 200, 60), _("Inactive Window"), active=False)
            inside = self._window(Rect(14, 26, 240, 96), "Squared", active=True)
            self._menu(inside.move_to(h=17))
            self._paper(Rect(inside.x, inside.y + 18, 6 * _SQUARE + 3, inside.h - 18))
            self._controls(Rect(inside.x + 6 * _SQUARE + 8, inside.y + 18, 75, 22))

    def press(self, at: Point, double: bool) -> None:
        point = at[0] - self.rect.x - 2, at[1] - self.rect.y - 2
        if under := [element for rect, element in self.parts if rect.collidepoint(point)]:
            self.picked(under[-1])

    def draw(self, surface: Surface) -> None:
        surface.blit(self.image, style.bevel(surface, self.rect, style.FIELD))

    def _window(self, rect: Rect, title: str, active: bool) -> Rect:
        """Returns what is left inside it."""
        style.bevel(self.image, rect, style.WINDOW)
        bar = bars.TitleBar(title, dict.fromkeys(("minimize", "maximize", "close"), nothing))
        bar.active = active
        bar.place(rect.x + 4, rect.y + 4, rect.w - 8)
        bar.draw(self.image)
        start, end, text = bars.COLOURS[active]
        right = bar.rect.move_to(x=bar.rect.x + bar.rect.w * 3 // 5, w=bar.rect.w * 2 // 5)
        words = Rect(bar.rect.x, bar.rect.y + 3, font.width(title, bold=True) + 2, 11)
        self.parts += [(rect, style.FACE), (bar.rect, start), (right, end), (words, text)]
        return Rect(bar.rect.x, bar.rect.bottom + 1, bar.rect.w, rect.bottom - bar.rect.bottom - 5)

    def _fill(self, rect: Rect, element: Element) -> None:
        style.paint(self.image, element, rect)
        self.parts.append((rect, element))

    def _write(self, text: str, at: Point, element: Element) -> None:
        font.write(self.image, text, at, element)
        self.parts.append((Rect(at[0], at[1] + 2, font.width(text), 10), element))

    def _menu(self, bar: Rect) -> None:
        self._fill(bar, style.MENU)
        self._fill(Rect(bar.x + 130, bar.y, font.width(_("Selected")) + 12, bar.h), style.SELECTION)
        self._write(_("Menu"), (bar.x + 6, bar.y + 1), style.MENU_TEXT)
        self._write(_("Disabled"), (bar.x + 58, bar.y + 1), style.GREY_TEXT)
        self._write(_("Selected"), (bar.x + 136, bar.y + 1), style.SELECTED_TEXT)

    def _paper(self, rect: Rect) -> None:
        inside = style.bevel(self.image, rect, style.FIELD)
        self._fill(inside, ink.PAPER)
        ink.rule(self.image, inside, (inside.x - 1, inside.y - 1), _SQUARE, ink.RULING)

        def square(column: int, row: int) -> Rect:
            return Rect(inside.x + column * _SQUARE, inside.y + row * _SQUARE, _SQUARE - 1, _SQUARE - 1)

        for place, ground in ((2, 0), ink.BLUE), ((4, 1), ink.GREEN), ((3, 0), ink.CREAM):
            self._fill(square(*place), ground)
        ink.draw_line(self.image, Vector2(square(0, 1).center), Vector2(square(2, 0).midleft), ink.PATH, 1)
        style.paint(self.image, ink.SHADING, square(5, 0))
        style.outline(self.image, square(5, 0), ink.GOAL)
        ink.write_number(self.image, square(2, 0), 2, 9, ink.ON_BLUE)
        ink.pencil_in(self.image, square(2, 1).move(2, 2), [6])
        ink.cross_out(self.image, square(3, 1))
        self.parts.append((square(1, 0).inflate(0, -12).move(0, 9), ink.PATH))
        for place, part in ((5, 0), ink.GOAL), ((2, 1), ink.PENCIL), ((3, 1), ink.RED_PEN):
            self.parts.append((square(*place), part))
        for place, number, pen in ((0, 1), 1, ink.PEN), ((5, 1), 7, ink.PUZZLE_PEN), ((5, 0), 9, ink.PRINT):
            ink.write_number(self.image, square(*place), number, 9, pen)
            self.parts.append((square(*place).inflate(-8, -8), pen))

    def _controls(self, field: Rect) -> None:
        self._fill(style.bevel(self.image, field, style.FIELD), style.PANE)
        self._write(_("Field"), (field.x + 5, field.y + 4), style.PANE_TEXT)
        button = field.move(0, 27)
        style.bevel(self.image, button, style.BUTTON)
        self._write(_("OK"), (button.centerx - font.width(_("OK")) // 2, button.y + 4), style.TEXT)
