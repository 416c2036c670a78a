"""The file requester: a list, Drawer and File fields, the user's own drawers, and four buttons."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import Rect, Surface

from side_amiga.base.errors import SideError, with_filename
from side_amiga.base.files import os_errors
from side_amiga.base.i18n import _
from side_amiga.intuition.font import label
from side_amiga.intuition.gadgets.lister import Lister
from side_amiga.intuition.gadgets.simple import LINE, Painted, button_row, button_width
from side_amiga.intuition.gadgets.text_field import FIELD_HEIGHT, TextField
from side_amiga.intuition.requesters.drawers import first_drawer, own_drawers, remember, volumes
from side_amiga.intuition.requesters.requester import DRAG_BAR, MARGIN, Action, Requester
from side_amiga.tooltypes.disk import expand_home, is_folder

__all__ = ["FileRequester", "first_drawer"]

_LONGEST_PATH = 1024


class _Row(NamedTuple):
    name: str
    path: Path
    drawer: bool


class FileRequester(Requester):
    def __init__(
        self, title: str, verb: str, start: Path, chosen: Callable[[Path], object], *, drawers: bool = False
    ) -> None:
        """`start` is a drawer and a file's name to offer. With `drawers`, no name chooses the drawer."""
        places = own_drawers()
        above: list[tuple[str, Action]] = [
            (name, partial(self._enter, path)) for name, path in places.items()
        ]
        above.append((_("New Drawer"), self._ask_for_name))
        below = [
            (verb, self._accept),
            (_("Volumes"), self._volumes),
            (_("Parent"), lambda: self._enter(self._drawer.parent)),
            (_("Cancel"), self.cancel),
        ]
        width = button_width([text for text, _action in (*above, *below)])
        super().__init__(title, max(420, 4 * width + 28), 200)
        self._words = title, verb
        self._chosen = chosen
        self._takes_drawers = drawers
        self._start = start.parent
        self._set_aside: str | None = None
        """The file's name, while its field holds that of a new drawer."""
        self._rows: list[_Row] = []
        shortcuts = button_row(self.bottom_row.move(0, DRAG_BAR + 2 - self.bottom_row.top), above, width)
        for button, path in zip(shortcuts, places.values(), strict=False):
            button.enabled = partial(is_folder, path)
        area = Rect(MARGIN, shortcuts[0].rect.bottom + 2, self.bottom_row.width, 13 * LINE + 5)
        self._list = Lister(area, self._describe, self._select, self._activate)
        indent = 8 * max(len(_("Drawer")), len(_("File")), len(_("Name"))) + 8
        first = Rect(area.left + indent, area.bottom + 2, area.width - indent, FIELD_HEIGHT)
        self._drawer_field = TextField(first, _LONGEST_PATH, lambda: self._enter(self._drawer))
        self._file_field = TextField(first.move(0, FIELD_HEIGHT + 1), _LONGEST_PATH, self._accept)
        self._verb, *others = button_row(self.bottom_row, below, width)
        fields = [self._drawer_field, self._file_field]
        self.gadgets = [self._list, *fields, self._verb, *others, *shortcuts, Painted(first, self._captions)]
        self._enter(start.parent)
        self._file_field.show(start.name, offered=True)
        self.focus = self._file_field

    @classmethod
    def to_open(
        cls,
        title: str,
        verb: str,
        chosen: Callable[[Path], object],
        *,
        drawers: bool = False,
        start: Path | None = None,
    ) -> "FileRequester":
        """With no name offered, in the drawer `start` or else in the one last used."""
        requester = cls(title, verb, (start or first_drawer()) / "-", chosen, drawers=drawers)
        requester._file_field.show("")
        return requester

    def cancel(self) -> None:
        if self._set_aside is None:
            self.close()
        else:
            self._back_to_files()

    @property
    def path(self) -> Path:
        """What the two fields spell."""
        return self._drawer / _typed_path(self._file_field.text)

    @property
    def _drawer(self) -> Path:
        return self._start / _typed_path(self._drawer_field.text)

    def _captions(self, surface: Surface, rect: Rect) -> None:
        names = _("Drawer"), _("File") if self._set_aside is None else _("Name")
        for name, field in zip(names, (self._drawer_field, self._file_field), strict=True):
            surface.blit(label(name), (field.rect.left - 8 * len(name) - 6, field.rect.top + 3))

    def _enter(self, drawer: Path) -> None:
        self._drawer_field.show(os.path.normpath(drawer))
        rows = []
        with suppress(OSError), os.scandir(drawer) as entries:  # one that cannot be read looks empty
            rows = [_Row(entry.name, Path(entry), is_folder(Path(entry))) for entry in entries]
        hidden_last = sorted(rows, key=lambda row: (row.drawer and row.name[0] == ".", row.name.casefold()))
        self._show(sorted(hidden_last, key=lambda row: not row.drawer or row.name[0] == "."))

    def _volumes(self) -> None:
        self._show([_Row(str(place), place, True) for place in volumes()])

    def _show(self, rows: list[_Row]) -> None:
        self._rows = rows
        self._list.reset(len(rows))

    def _describe(self, index: int) -> tuple[str, str]:
        row = self._rows[index]
        with suppress(OSError):
            return row.name, _("Drawer") if row.drawer else str(row.path.stat().st_size)
        return row.name, ""

    def _select(self, index: int) -> None:
        if not self._rows[index].drawer:
            self._back_to_files()
            self._file_field.show(self._rows[index].name)

    def _activate(self, index: int, again: bool) -> None:
        if self._rows[index].drawer:
            self._enter(self._rows[index].path)
            if self._takes_drawers:
                self._file_field.show("")
        elif again:
            self._accept()

    def _accept(self) -> None:
        name, path = self._file_field.text, self.path
        if self._set_aside is not None:
            self._make_drawer(path)
        elif is_folder(path) and (name or not self._takes_drawers):
            self._enter(path)
            self._file_field.show("")
        else:
            self.close()
            remember(path.parent.absolute())
            self._chosen(path)

    def _ask_for_name(self) -> None:
        if self._set_aside is None:
            self._set_aside = self._file_field.text
        self.title, self._verb.text = _("Name the new drawer"), _("OK")
        self._file_field.show(_("Unnamed"), offered=True)
        self.focus = self._file_field

    def _make_drawer(self, path: Path) -> None:
        try:
            with os_errors(path.name):
                path.mkdir(exist_ok=True)
        except SideError as error:
            self.title = str(error)
        except ValueError:  # a letter that no file's name can hold
            self.title = with_filename(path.name, _("not a possible name"))
        else:
            self._back_to_files()
            self._enter(path)

    def _back_to_files(self) -> None:
        if self._set_aside is not None:
            self._file_field.show(self._set_aside, offered=True)
        self._set_aside = None
        self.title, self._verb.text = self._words


def _typed_path(text: str) -> Path:
    """Windows puts quotes round a path that it copies."""
    return expand_home(Path(text[1:-1] if text[:1] == text[-1:] == '"' else text))
