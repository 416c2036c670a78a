"""A pack's folder, changed in place. No file of the artist's is ever replaced or deleted but the ini."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from side_amiga.base import limits
from side_amiga.base.errors import SideError, ignore
from side_amiga.base.files import Asset, Location, missing, os_errors, read_asset, write_file
from side_amiga.base.folders import bundled_data
from side_amiga.packs.finder import is_icon, names_tooltypes
from side_amiga.packs.pack import open_pack
from side_amiga.packs.writing import free_name, pack_files, write_pack
from side_amiga.tooltypes.disk import INI, DiskFinder, exists, is_folder
from side_amiga.tooltypes.editing import with_values
from side_amiga.tooltypes.layer import read_layer
from side_amiga.tooltypes.paths import folded
from side_amiga.tooltypes.syntax import Entry, read_entries


class EditablePack:
    def __init__(self, path: Path) -> None:
        pack = open_pack(path, ignore)
        self.path = pack.path
        self.ini = pack.watched[0]
        self.folder = self.ini.parent

    def set(self, values: Mapping[str, str | None]) -> None:
        """None takes a key out."""
        before = read_asset(self.ini, limits.TEXT_BYTES).data
        write_file(self.ini, with_values(before, values), force=True)

    def bring_in(self, key: str, source: Path) -> None:
        """Name a file or a folder of cells. One from outside is copied, since a pack reads nothing there."""
        if source.is_relative_to(self.folder) and exists(source):
            self.set({key: source.relative_to(self.folder).as_posix()})
            return
        location = read_layer([Entry(key, str(source), key)], DiskFinder(source.parent), ignore)[key].value
        if not isinstance(location, Location):
            raise missing(source)
        self.add(key, location)

    def add(self, key: str, file: Location | Asset) -> None:
        files = pack_files({key: file})
        name = next(read_entries(Asset(INI, files.pop(INI)))).value or ""
        with os_errors(self.folder):
            present = [path.name for path in self.folder.iterdir()]
        if {folded(path.split("/")[0]) for path in files} & set(map(folded, present)):
            wanted = PurePosixPath(name)
            if list(files) == [name]:
                name = free_name(wanted.stem, present, wanted.suffix)
                files = {name: files[wanted.name]}
            else:  # a font's files know each other by name, so they get a folder
                folder = free_name(key.lower(), present)
                name, files = f"{folder}/{name}", {f"{folder}/{path}": data for path, data in files.items()}
        write_pack(self.folder, files, force=True)
        self.set({key: name})


def is_editable(path: Path) -> bool:
    """A folder of the user's, with its tooltypes in an ini and not in an icon."""
    with suppress(SideError):
        if is_folder(path) and not path.is_relative_to(bundled_data()):
            tooltypes = open_pack(path, ignore).watched[0].name
            return names_tooltypes(tooltypes) and not is_icon((tooltypes,))
    return False
