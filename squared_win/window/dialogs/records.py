"""What the player has done: Game > Best Times, and the calendar of the days' puzzles."""

from collections.abc import Callable, Mapping
from datetime import date, timedelta
from functools import partial

from pygame import Rect, Surface

from squared_win.board import LEVELS
from squared_win.game import CLOSED, Category
from squared_win.i18n import _
from squared_win.puzzles import GRADES
from squared_win.puzzles.maker import FIRST_DAY, kind_for
from squared_win.store.profile import Profile, Record, Solved
from squared_win.win98 import font, pictures, style
from squared_win.win98.controls.button import Button, PictureButton
from squared_win.win98.controls.listbox import ListBox, Row
from squared_win.win98.desk import Desk
from squared_win.win98.dialog import Dialog
from squared_win.win98.style import Point
from squared_win.win98.widget import Action, Text, Widget
from squared_win.window import wording
from squared_win.window.paper import ink

_CELL = (36, 20)
_HEADING = 40
_DAYS_BY_KEY = {"Left": -1, "Right": 1, "Up": -7, "Down": 7}


def best_times(desk: Desk, profile: Profile) -> None:
    profile.read()
    categories = [Category(board) for board in LEVELS.values()]
    for kind in ("", CLOSED, *GRADES):
        categories += sorted(
            other for other in profile.records if other.kind == kind and other not in categories
        )
    rows = []
    for category in categories:
        furthest, seconds = profile.records.get(category, Record())
        time = "-" if seconds is None else wording.clock_text(seconds)
        reached = _("{number} of {last}").format(number=furthest, last=category.board.area)
        rows.append(Row((wording.title(category), time, reached if furthest else "-")))
    dialog = Dialog(desk, _("Best Times"), (310, 216))
    table = dialog.add(
        ListBox(Rect(8, 11, 294, 165), ((_("Game"), 136), (_("Best Time"), 57), (_("Furthest"), 81)))
    )
    table.show(rows)
    dialog.add(Text(_("Games with help do not count."), (8, 188), 190))
    dialog.give_focus(dialog.add(Button(_("OK"), (227, 184), dialog.close)))
    dialog.show()


class Month(Widget):
    """Weeks start on Monday, as the puzzles' grades do."""

    takes_focus = True

    def __init__(
        self, at: Point, days: Mapping[date, Solved], today: date, changed: Action, opened: Action
    ) -> None:
        super().__init__(Rect(at, (7 * _CELL[0] + 4, _HEADING + 6 * _CELL[1] + 4)))
        self.days, self.today, self.changed, self.opened = days, today, changed, opened
        self.day = today

    def cells(self) -> dict[date, Rect]:
        first, cells = self.day.replace(day=1), {}
        for count in range(31):
            if (day := first + timedelta(count)).month == first.month:
                row, column = divmod(first.weekday() + count, 7)
                at = self.rect.x + 2 + column * _CELL[0], self.rect.y + 2 + _HEADING + row * _CELL[1]
                cells[day] = Rect(at, _CELL)
        return cells

    def choose(self, day: date) -> None:
        self.day = min(max(FIRST_DAY, day), self.today)
        self.changed()

    def turn(self, months: int) -> None:
        year, month = divmod(12 * self.day.year + self.day.month - 1 + months, 12)
        self.choose(date(year, month + 1, min(self.day.day, 28)))

    def press(self, at: Point, double: bool) -> None:
        for day, cell in self.cells().items():
            if cell.collidepoint(at) and day <= self.today:
                self.choose(day)
                if double:
                    self.opened()

    def wheel(self, across: int, down: int) -> None:
        if down:
            self.turn(1 if down > 0 else -1)

    def key(self, key: str) -> bool:
        if key in _DAYS_BY_KEY:
            self.choose(self.day + timedelta(_DAYS_BY_KEY[key]))
        elif key in ("PageUp", "PageDown"):
            self.turn(1 if key == "PageDown" else -1)
        elif key == "Space":
            self.opened()
        else:
            return False
        return True

    def draw(self, surface: Surface) -> None:
        inside = style.bevel(surface, self.rect, style.FIELD, ink.PAPER)
        style.paint(surface, style.SELECTION, inside.move_to(h=24))
        name = wording.month_text(self.day)
        left = inside.centerx - font.width(name, bold=True) // 2
        font.write(surface, name, (left, inside.y + 5), style.SELECTED_TEXT, bold=True)
        for column, weekday in enumerate(_("Mon Tue Wed Thu Fri Sat Sun").split()):
            left = inside.x + column * _CELL[0] + (_CELL[0] - font.width(weekday)) // 2
            font.write(surface, weekday, (left, inside.y + 25), ink.PEN)
        style.paint(surface, ink.RULING, Rect(inside.x, inside.y + _HEADING - 1, inside.w, 1))
        for day, cell in self.cells().items():
            self._draw_day(surface, day, cell.inflate(-2, -2))

    def _draw_day(self, surface: Surface, day: date, cell: Rect) -> None:
        solved, pen = self.days.get(day), ink.PRINT if day <= self.today else style.GREY_TEXT
        if day == self.day:
            style.paint(surface, style.SELECTION, cell)
            pen = style.SELECTED_TEXT
        elif solved:
            style.paint(surface, ink.PALE_GREEN if solved.assisted else ink.GREEN, cell)
        if day == self.today:
            style.outline(surface, cell, ink.RED_PEN)
        font.write(surface, str(day.day), (cell.x + 19 - font.width(str(day.day)), cell.y + 1), pen)
        if solved:
            pictures.stamp(
                surface, "bullet" if solved.assisted else "tick", cell.move_to(x=cell.x + 20, w=12), pen
            )
        if day == self.day and self.focused:
            style.focus_box(surface, cell.inflate(-2, -2), style.SELECTED_TEXT)


class CalendarDialog(Dialog):
    def __init__(
        self, desk: Desk, days: Mapping[date, Solved], today: date, play: Callable[[date], object]
    ) -> None:
        super().__init__(desk, _("Calendar"), (278, 252))
        self.days, self.play = days, play
        self.month = Month((11, 9), days, today, self._explain, self._confirm)
        self.add(self.month)
        for arrow, left, months in (("left", 17, -1), ("right", 241, 1)):
            self.add(PictureButton(arrow, Rect(left, 15, 20, 16), partial(self.month.turn, months)))
        self.about = self.add(Text("", (11, 180), 256))
        self.add(Button(_("&Play"), (111, 218), self._confirm))
        self.add(Button(_("Close"), (192, 218), self.close))
        self.add(Text(wording.streak(days, today), (11, 223), 96))
        self._explain()
        self.show()

    def _explain(self) -> None:
        day = self.month.day
        if solved := self.days.get(day):
            text = _("Solved in {time}, with help.") if solved.assisted else _("Solved in {time}.")
            result = text.format(time=wording.clock_text(solved.seconds))
        else:
            result = _("Not solved yet.")
        self.about.show(f"{wording.day_text(day)} - {wording.title(Category(*kind_for(day)))}\n{result}")

    def _confirm(self) -> None:
        self.answer(partial(self.play, self.month.day))
