"""The file requester: a list, Drawer and File fields, the user's own drawers, and four buttons."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from side_amiga.base.disk import expand_home, is_folder
from side_amiga.base.errors import SideError, with_filename
from side_amiga.base.files import os_errors
from side_amiga.base.i18n import _
from side_amiga.intuition.gadgets import Action, Buttons, Form, Gadget, Lister, Row, TextField
from side_amiga.intuition.requesters.drawers import first_drawer, own_drawers, remember, volumes
from side_amiga.intuition.requesters.requester import Requester

_LONGEST_PATH = 1024


class _Row(NamedTuple):
    name: str
    path: Path
    drawer: bool


class Preview(Gadget):
    """Stands beside the list, and shows the file that the cursor is on."""

    focusable = False
    changed: Callable[[], None] = staticmethod(lambda: None)
    """For it to call when it has something new to draw."""

    def show(self, path: Path | None) -> None:
        pass


class FileRequester(Requester):
    def __init__(
        self,
        title: str,
        verb: str,
        start: Path,
        chosen: Callable[[Path], object],
        *,
        drawers: bool = False,
        preview: Preview | None = None,
    ) -> None:
        """`start` is a drawer and a file's name to offer. With `drawers`, no name chooses the drawer."""
        super().__init__(title, width=420 + (preview.width() if preview else 0))
        self._preview = preview or Preview()
        self._preview.changed = self.redraw
        self._title = title
        self._chosen = chosen
        self._takes_drawers = drawers
        self._start = start.parent
        self._set_aside: str | None = None
        """The file's name, while its field holds that of a new drawer."""
        self._rows: list[_Row] = []
        self._list = Lister(self._describe, self._select, self._activate, rows=13)
        self._drawer_field = TextField(_LONGEST_PATH, lambda: self._enter(self._drawer))
        self._file_field = TextField(_LONGEST_PATH, self._accept)
        places = [
            Action(name, partial(self._enter, path), partial(is_folder, path))
            for name, path in own_drawers().items()
        ]
        self.show(
            Buttons(*places, Action(_("New Drawer"), self._ask_for_name), fill=True),
            Row(self._list, preview) if preview else self._list,
            Form(
                (_("Drawer"), self._drawer_field),
                (lambda: _("File") if self._set_aside is None else _("Name"), self._file_field),
                gap=1,
            ),
            Buttons(
                Action(lambda: verb if self._set_aside is None else _("OK"), self._accept),
                Action(_("Volumes"), self._volumes),
                Action(_("Parent"), lambda: self._enter(self._drawer.parent)),
                Action(_("Cancel"), self.cancel),
                fill=True,
            ),
            focus=self._file_field,
        )
        self._enter(start.parent)
        self._file_field.show(start.name, offered=True)

    @classmethod
    def to_open(
        cls,
        title: str,
        verb: str,
        chosen: Callable[[Path], object],
        *,
        drawers: bool = False,
        start: Path | None = None,
        preview: Preview | None = None,
    ) -> "FileRequester":
        """With no name offered, in the drawer `start` or else in the one last used."""
        any_file = (start or first_drawer()) / "-"
        requester = cls(title, verb, any_file, chosen, drawers=drawers, preview=preview)
        requester._file_field.show("")
        return requester

    def close(self) -> None:
        super().close()
        self._preview.show(None)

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

    def _enter(self, drawer: Path) -> None:
        self._drawer_field.show(os.path.normpath(drawer))
        rows = []
        with suppress(OSError), os.scandir(drawer) as entries:  # one that cannot be read looks empty
            rows = [_Row(entry.name, Path(entry), _is_drawer(entry)) for entry in entries]
        self._list_rows(sorted(rows, key=_order))

    def _volumes(self) -> None:
        self._list_rows([_Row(str(place), place, True) for place in volumes()])

    def _list_rows(self, rows: list[_Row]) -> None:
        self._rows = rows
        self._list.reset(len(rows))
        self._preview.show(None)

    def _describe(self, index: int) -> tuple[str, str]:
        row = self._rows[index]
        with suppress(OSError):
            return row.name, _("Drawer") if row.drawer else str(row.path.stat().st_size)
        return row.name, ""

    def _select(self, index: int) -> None:
        self._preview.show(None if self._rows[index].drawer else self._rows[index].path)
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
        names_a_file = name and path.name and not is_folder(path)  # a drive, such as Z:, has no name
        if self._set_aside is not None:
            self._make_drawer(path)
        elif names_a_file or (self._takes_drawers and not name):
            self.close()
            remember(path.parent.absolute())
            self._chosen(path)
        else:
            self._enter(path)
            self._file_field.show("")

    def _ask_for_name(self) -> None:
        if self._set_aside is None:
            self._set_aside = self._file_field.text
        self.title = _("Name the new drawer")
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
        self.title = self._title


def _is_drawer(entry: os.DirEntry[str]) -> bool:
    """The listing already tells a plain file, so a long drawer needs no look at each one."""
    return not entry.is_file(follow_symlinks=False) and is_folder(Path(entry))


def _order(row: _Row) -> tuple[bool, bool, str]:
    """Drawers come first, then files, and then hidden drawers."""
    return row.drawer and row.name.startswith("."), not row.drawer, row.name.casefold()


def _typed_path(text: str) -> Path:
    """Windows puts quotes round a path that it copies."""
    return expand_home(Path(text[1:-1] if text[:1] == text[-1:] == '"' else text))
