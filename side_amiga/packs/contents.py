"""The files of a pack's folder, and what a folder and an archive have in common."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Protocol

from side_amiga.base import limits
from side_amiga.base.errors import errors_prefixed, with_filename
from side_amiga.base.files import Asset, Location, os_errors, read_asset
from side_amiga.base.i18n import _
from side_amiga.formats.archives.member import check_totals
from side_amiga.tooltypes.values import OutsidePack

Parts = tuple[str, ...]


class Contents(Protocol):
    """A folder or an archive."""

    @property
    def files(self) -> Iterable[Parts]: ...

    def locate(self, parts: Parts) -> Location:
        """The file, whether or not it is there. One that leads outside is refused."""


class FolderFile(NamedTuple):
    """A file that is read only while it lies inside the pack's `root`."""

    path: Path
    root: Path

    @property
    def name(self) -> str:
        return str(self.path)

    @property
    def watched(self) -> Path:
        return self.path

    def read(self, limit: int = limits.FILE_BYTES) -> Asset:
        self.check_inside()  # again, since it may have become a link after the pack was opened
        return read_asset(self.path, limit)

    def check_inside(self) -> None:
        with suppress(UnicodeError):  # a name that this locale cannot spell is no file's, as reading will say
            if not Path(os.path.realpath(self.path)).is_relative_to(os.path.realpath(self.root)):
                raise OutsidePack(with_filename(self.path, _("a link that leads outside the pack")))


class Folder:
    """The `Contents` of a folder, without its litter."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.files: list[Parts] = []
        size = 0
        with os_errors(root):
            for parts, length in self._walk():
                self.files.append(parts)
                size += length
                check_size(root, len(self.files), size)
        self.files.sort()

    def locate(self, parts: Parts) -> FolderFile:
        file = FolderFile(self.root.joinpath(*parts), self.root)
        file.check_inside()
        return file

    def _walk(self) -> Iterator[tuple[Parts, int]]:
        folders: list[Parts] = [()]
        for folder in folders:  # which grows as more are met
            with os.scandir(self.root.joinpath(*folder)) as entries:
                for entry in entries:
                    if is_litter(entry.name):
                        continue
                    if entry.is_dir(follow_symlinks=False):
                        folders.append((*folder, entry.name))
                        check_size(self.root, len(folders) - 1, 0)
                        continue
                    try:
                        yield (*folder, entry.name), entry.stat(follow_symlinks=False).st_size
                    except FileNotFoundError:  # a paint program's temporary file, gone again
                        continue


def is_litter(name: str) -> bool:
    """Left by a file manager or version control, and no part of the pack."""
    return name.startswith(".") or name.lower() in ("__macosx", "thumbs.db", "desktop.ini")


def check_size(pack: object, files: int, size: int) -> None:
    with errors_prefixed(pack):
        check_totals(files, size)
