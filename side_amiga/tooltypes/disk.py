"""Finding a tooltypes file, and the files that it names, in any letter case."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from side_amiga.base import limits
from side_amiga.base.disk import (
    absolute,
    current_folder,
    descend,
    exists,
    expand_home,
    is_file,
    is_folder,
    is_personal,
)
from side_amiga.base.errors import SideError, with_filename
from side_amiga.base.files import DiskFile, os_errors, read_asset, same_file
from side_amiga.base.folders import bundled_data, bundled_root, config_folder
from side_amiga.base.i18n import _
from side_amiga.tooltypes.groups import FOLDER_FILES
from side_amiga.tooltypes.keys import LABELS, PACK_KEYS, SETTINGS
from side_amiga.tooltypes.paths import UP, Reading, Start, collapsed, readings, tails
from side_amiga.tooltypes.syntax import read_entries
from side_amiga.tooltypes.values import OutsidePack

INI = "tooltypes.ini"
ICON = "Side.info"


class DiskFinder:
    """Paths as seen from one folder. It notes each place whose change could alter what it found."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.watched: list[Path] = []

    def find(self, text: str, wanted: Callable[[Path], bool] = is_file) -> DiskFile | None:
        tried = []
        for path in self._places(text):
            tried.append(path)
            if wanted(path):
                self.watched += tried
                return DiskFile(path)
        # It may yet be saved in another letter case, which only its folder would show.
        self.watched += [*tried, *(path.parent for path in tried)]
        return None

    def folder_of(self, text: str) -> tuple[DiskFile, dict[str, DiskFile]] | None:
        if (folder := self.find(text.rstrip("/"), is_folder)) is None:
            return None
        with os_errors(folder.path):
            paths = [path for path in folder.path.iterdir() if is_file(path)]
        self.watched += paths[: FOLDER_FILES + 1]
        return folder, {path.name: DiskFile(path) for path in paths}

    def missing(self, text: str) -> DiskFile:
        return DiskFile(next(self._places(text)))

    def _places(self, text: str) -> Iterator[Path]:
        if "\\" in text and os.sep != "\\" and exists(self.folder / text):
            yield self.folder / text  # a name that really has a backslash in it
        for reading in readings(text):
            if reading.start is Start.BUNDLED:
                yield bundled_path(reading)
            elif reading.start is Start.HOST:
                root, *parts = reading.parts
                yield descend(self.folder / expand_home(Path(root)), parts)
            else:
                yield from (descend(self.folder, parts) for parts in tails(reading))


def bundled_path(reading: Reading) -> Path:
    parts = collapsed(reading.parts)
    if UP in parts or any(":" in part for part in parts):
        raise OutsidePack(_("a BUNDLED: path must stay inside the game's data"))
    return descend(bundled_data(), parts)


def find_tooltypes(named: Path | None) -> list[Path]:
    """The files that were looked for, in order. The last is the one to use.

    A pack's ini in the current folder is passed over, so that it never takes the place of the user's.
    """
    if named is None:
        folders = [current_folder(), config_folder(), bundled_root()]
    elif is_folder(named := absolute(named)):
        folders = [named]
    else:
        return [named]
    tried = []
    for number, folder in enumerate(folders):
        for name in (INI, ICON):
            tried.append(descend(folder, [name]))
            if is_file(tried[-1]) and not (named is None and number == 0 and _is_pack_ini(tried[-1])):
                return tried
    raise SideError(with_filename(folders[-1], _("this folder holds no tooltypes.ini and no Side.info")))


def pack_here() -> Path | None:
    """The current folder, if it is a pack's own. Side then plays that pack, with the user's settings."""
    folder = current_folder()
    if not _is_pack_ini(descend(folder, [INI])) or is_personal(folder) or same_file(folder, config_folder()):
        return None
    return folder


def _is_pack_ini(ini: Path) -> bool:
    """It gives a pack's name or author, and sets nothing that a pack may not."""
    with suppress(SideError):
        keys = {entry.key for entry in read_entries(read_asset(ini, limits.TEXT_BYTES))}
        return not keys.isdisjoint(LABELS) and keys & SETTINGS.keys() <= set(PACK_KEYS)
    return False
