"""Open and Save As."""

import ctypes
import os
import string
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect

from squared_win.i18n import _
from squared_win.win98.controls.button import Button, PictureButton
from squared_win.win98.controls.dropdown import DropDown
from squared_win.win98.controls.field import Field
from squared_win.win98.controls.listbox import ListBox, Row
from squared_win.win98.desk import Desk
from squared_win.win98.dialog import Dialog, confirm, message_box
from squared_win.win98.widget import Label


def drives() -> list[Path]:
    if sys.platform != "win32":
        return []
    present = ctypes.windll.kernel32.GetLogicalDrives()  # asking each drive could wait on a network
    return [Path(f"{letter}:\\") for bit, letter in enumerate(string.ascii_uppercase) if present >> bit & 1]


class FileDialog(Dialog):
    """`accept` gets the chosen file and says whether that went well. If not, the dialog stays open."""

    def __init__(
        self,
        desk: Desk,
        start: Path,
        kind: tuple[str, ...],
        accept: Callable[[Path], bool],
        name: str | None = None,
    ) -> None:
        """With a `name` to suggest it is Save As. `kind` is the files' description and suffixes."""
        self.saving = name is not None
        super().__init__(desk, _("Save As") if self.saving else _("Open"), (300, 232))
        description, self.suffix, self.suffixes = kind[0], kind[1], kind[1:]
        self.accept = accept
        self.folder = start
        self.places: list[Path] = []
        self.entries: list[Path] = []
        self.add(Label(_("Save &in:") if self.saving else _("Look &in:"), (7, 10)))
        self.where = self.add(DropDown(desk, (54, 6), 210, lambda index: self.enter(self.places[index])))
        self.add(PictureButton("parent", Rect(270, 6, 23, 22), self._go_up))
        self.list = self.add(ListBox(Rect(6, 34, 288, 132)))
        self.list.selected, self.list.opened = self._selected, lambda index: self._take(self.entries[index])
        self.add(Label(_("File &name:"), (7, 178)))
        self.name = self.add(Field(name or "", (74, 174), 139))
        self.add(Label(_("Save as &type:") if self.saving else _("Files of &type:"), (7, 206)))
        self.kinds = self.add(DropDown(desk, (74, 202), 139, lambda index: self.enter(self.folder)))
        patterns = ";".join(f"*{suffix}" for suffix in self.suffixes)
        self.kinds.rows = [Row((f"{description} ({patterns})",)), Row((_("All Files (*.*)"),))]
        self.add(Button(_("&Save") if self.saving else _("&Open"), (219, 173), self._confirm))
        self.add(Button(_("Cancel"), (219, 202), self.close))
        self._show_places()
        self.give_focus(self.name)
        self.show()
        self.enter(start)

    def enter(self, folder: Path) -> None:
        suffix = "" if self.kinds.index else self.suffixes
        try:
            with os.scandir(folder) as scan:
                found = [(not _is_folder(entry), entry.name) for entry in scan if entry.name[0] != "."]
        except OSError as error:
            text = _("This folder cannot be opened: {cause}.").format(cause=_(str(error.strerror).lower()))
            message_box(self.desk, self.title.title, "error", f"{folder}\n\n{text}")
        else:
            found = [
                (is_file, name) for is_file, name in found if not is_file or name.lower().endswith(suffix)
            ]
            found.sort(key=lambda entry: (entry[0], entry[1].casefold()))
            self.folder = folder
            self.entries = [folder / name for _is_file, name in found]
            self.list.show([Row((name,), "document" if is_file else "folder") for is_file, name in found])
        self._show_places()

    def _show_places(self) -> None:
        trail = [*reversed(self.folder.parents), self.folder]
        self.places = trail + [drive for drive in drives() if drive != trail[0]]
        self.where.rows = [
            Row(
                (place.name or str(place),),
                "folder" if place.name else "drive",
                min(8 * len(place.parents), 96),
            )
            for place in self.places
        ]
        self.where.index = len(trail) - 1

    def key(self, key: str) -> bool:
        if key == "Alt+Up" or (key == "Backspace" and self.list.focused):
            self._go_up()
            return True
        return super().key(key)

    def _go_up(self) -> None:
        self.enter(self.folder.parent)

    def _selected(self, index: int) -> None:
        if self.list.rows[index].icon == "document":
            self.name.show(self.entries[index].name)

    def _confirm(self) -> None:
        typed = self.name.text.strip().strip('"')
        if self.list.index is not None and not self.name.focused and (self.list.focused or not typed):
            self._take(self.entries[self.list.index])
        elif typed:
            # os.path, unlike pathlib, folds ".." and never raises over an odd name.
            path = Path(os.path.normpath(self.folder / os.path.expanduser(typed)))  # noqa: PTH111
            if os.path.isdir(path):  # noqa: PTH112
                self.name.show("")
            elif path.name and not path.suffix and (self.saving or not os.path.lexists(path)):
                path = path.with_name(path.name + self.suffix)
            self._take(path)

    def _take(self, path: Path) -> None:
        if os.path.isdir(path):  # noqa: PTH112
            self.enter(path)
        elif self.saving and os.path.lexists(path):
            question = _("{name} already exists.\nDo you want to replace it?").format(name=path.name)
            confirm(self.desk, self.title.title, "warning", question, partial(self._finish, path), lossy=True)
        else:
            self._finish(path)

    def _finish(self, path: Path) -> None:
        if self.accept(path):
            self.close()


def _is_folder(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_dir()
    except OSError:  # a link that loops, or leads where we may not look
        return False
