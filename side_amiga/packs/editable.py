"""A pack's folder, changed in place. Each call is one change, which Undo takes back whole."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from side_amiga.base import limits
from side_amiga.base.disk import absolute, exists, is_folder
from side_amiga.base.errors import SideError, ignore, with_filename
from side_amiga.base.files import Asset, Location, missing, os_errors, read_asset
from side_amiga.base.folders import bundled_data
from side_amiga.base.i18n import N_, _
from side_amiga.base.text import folded
from side_amiga.packs import changes, masters
from side_amiga.packs.contents import FolderFile, is_litter
from side_amiga.packs.finder import is_icon, names_tooltypes
from side_amiga.packs.pack import open_pack
from side_amiga.packs.writing import free_name, free_path, pack_files
from side_amiga.tooltypes.disk import INI, DiskFinder
from side_amiga.tooltypes.editing import with_values
from side_amiga.tooltypes.groups import files_in
from side_amiga.tooltypes.layer import read_layer
from side_amiga.tooltypes.recipe import RECIPE_KEYS
from side_amiga.tooltypes.syntax import Entry, read_entries
from side_amiga.tooltypes.values import OutsidePack

NewValue = str | Path | Location | Asset | None
"""A tooltype's text, a file or a folder of cells for it to name, or None to take it out."""


class EditablePack:
    def __init__(self, path: Path) -> None:
        pack = open_pack(path, ignore)
        self.path = pack.path
        self.ini = pack.tooltypes
        self.folder = self.ini.parent

    def set(self, values: Mapping[str, NewValue], files: changes.Files | None = None, what: str = "") -> None:
        """A file from outside is copied in under a free name, and becomes the copy's master.

        `files` are written or removed in the same change, by their paths from the ini.
        """
        written = dict(files or {})
        detail = ", ".join(written or [key for key, value in values.items() if value is not None] or values)
        what = what or (N_("Clear") if not written and not any(values.values()) else N_("Set"))
        given = {key: self._located(key, value) for key, value in values.items()}
        # How the old file was cut says nothing of the new one.
        texts = dict.fromkeys(recipe for key in values for recipe in RECIPE_KEYS.get(key, ()))
        texts |= {key: self._text(key, value, written) for key, value in given.items()}
        if texts and is_icon((self.ini.name,)):
            message = _("an Amiga icon is never changed; Duplicate in Packs > Browse makes a copy to edit")
            raise SideError(with_filename(self.ini, message))
        if texts:
            written[self.ini.name] = with_values(read_asset(self.ini, limits.TEXT_BYTES).data, texts)
        changes.apply(self.folder, written, what, detail)
        if sources := [value for value in given.values() if isinstance(value, Location)]:
            masters.remember(open_pack(self.path, ignore), sources)

    def _located(self, key: str, value: NewValue) -> str | Location | Asset | None:
        """A file that the pack can read where it lies becomes its name there, and needs no copy."""
        path = Path(value.name) if isinstance(value, Location) and is_all_of(key, value) else value
        if isinstance(path, Path) and (name := self._name_of(absolute(path))):
            return name
        return located(key, value) if isinstance(value, Path) else value

    def _name_of(self, path: Path) -> str | None:
        """None for a file that is outside the folder, hidden, or behind a link that leads outside."""
        if not (path.is_relative_to(self.folder) and exists(path)):
            return None
        name = path.relative_to(self.folder)
        with suppress(OutsidePack):
            FolderFile(path, self.path).check_inside()
            return None if any(map(is_litter, name.parts)) else name.as_posix()
        return None

    def _text(
        self, key: str, value: str | Location | Asset | None, written: dict[str, changes.Content | None]
    ) -> str | None:
        """The tooltype's text. Whatever must be copied in for it is added to `written`."""
        if value is None or isinstance(value, str):
            return value
        files = pack_files({key: value})
        name = next(read_entries(Asset(INI, files.pop(INI)))).value or ""
        with os_errors(self.folder):
            present = [path.name for path in self.folder.iterdir()] + [path.split("/")[0] for path in written]
        if {folded(path.split("/")[0]) for path in files} & set(map(folded, present)):
            if list(files) == [name]:
                data, name = files[name], free_path(name, present)
                files = {name: data}
            else:  # a font's files know each other by name, so they get a folder
                folder = free_name(key.lower(), present)
                name, files = f"{folder}/{name}", {f"{folder}/{path}": data for path, data in files.items()}
        written |= files
        return name


def located(key: str, path: Path) -> Location:
    """What that tooltype makes of a path: a file, or one with the others that belong to it."""
    given = read_layer([Entry(key, str(path), key)], DiskFinder(path.parent), ignore).get(key)
    if not given or not isinstance(given.value, Location):
        raise missing(path)
    return given.value


def is_all_of(key: str, value: Location) -> bool:
    """Whether its path alone would give the same files, as it would not for a few out of a folder."""
    with suppress(SideError):
        named = located(key, Path(value.name))
        return [file.name for file in files_in(named)] == [file.name for file in files_in(value)]
    return False


def is_editable(path: Path) -> bool:
    """A folder of the user's, with its tooltypes in an ini and not in an icon."""
    with suppress(SideError):
        if is_folder(path) and not path.is_relative_to(bundled_data()):
            tooltypes = open_pack(path, ignore).tooltypes.name
            return names_tooltypes(tooltypes) and not is_icon((tooltypes,))
    return False
