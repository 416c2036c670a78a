"""Values that name several files: a folder of cells, a picture with its atlas, or a font with its sizes."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple, Protocol

from side_amiga.base import limits
from side_amiga.base.errors import SideError, with_filename
from side_amiga.base.files import Asset, Location
from side_amiga.base.i18n import _
from side_amiga.base.text import folded

FOLDER_FILES = 256


class Finder(Protocol):
    """Knows what a path means to the source that names it. Any call may refuse the path."""

    def find(self, text: str) -> Location | None: ...

    def folder_of(self, text: str) -> tuple[Location, Mapping[str, Location]] | None:
        """A folder, and the files directly in it by their names."""

    def missing(self, text: str) -> Location:
        """Where to say that a file which was not found should be."""


class FileGroup(NamedTuple):
    """Several files that one tooltype names. It serves as a `Location`."""

    head: Location
    """The folder, or the file that was named."""
    members: tuple[tuple[str, Location], ...]
    """Each with its path from the folder that `head` is in."""
    is_folder: bool

    @property
    def name(self) -> str:
        return self.head.name

    @property
    def watched(self) -> Path:
        return self.head.watched

    def read(self, limit: int = limits.FILE_BYTES) -> Asset:
        """The index, or the folder's first file."""
        if not self.is_folder:
            return self.head.read(limit)
        if not self.members:
            raise no_pictures(self.name)
        return self.members[0][1].read(limit)


def no_pictures(folder: str) -> SideError:
    return SideError(with_filename(folder, _("this folder holds no pictures")))


def files_in(location: Location) -> list[Location]:
    """All the files that a value stands for."""
    if not isinstance(location, FileGroup):
        return [location]
    return [*([] if location.is_folder else [location.head]), *(file for _name, file in location.members)]


def natural(name: str) -> tuple[list[tuple[str, int]], str]:
    """A key for sorting, by which gem2 comes before gem10."""
    stem = folded(Path(name).stem if not name[-1].isdigit() else name)
    parts = [(word, int(number or -1)) for word, number in re.findall(r"([^0-9]*)([0-9]*)", stem)]
    return parts, folded(name)
