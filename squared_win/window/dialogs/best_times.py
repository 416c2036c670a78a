"""Game > Best Times."""

from pygame import Rect

from squared_win.board import LEVELS
from squared_win.game import CLOSED, Category
from squared_win.i18n import _
from squared_win.puzzles.puzzle import GRADES
from squared_win.store.profile import Profile, Record
from squared_win.win98.controls.button import Button
from squared_win.win98.controls.listbox import ListBox, Row
from squared_win.win98.desk import Desk
from squared_win.win98.dialog import Dialog
from squared_win.win98.widget import Text
from squared_win.window import wording


def show(desk: Desk, profile: Profile) -> None:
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
        ListBox(Rect(8, 11, 294, 165), ((_("Game"), 140), (_("Best Time"), 53), (_("Furthest"), 81)))
    )
    table.show(rows)
    dialog.add(Text(_("Games with help do not count."), (8, 188), 190))
    dialog.give_focus(dialog.add(Button(_("OK"), (227, 184), dialog.close)))
    dialog.show()
