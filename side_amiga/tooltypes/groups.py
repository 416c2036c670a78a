"""Values that name several files: a folder of cells, a picture with its atlas, or a font with its sizes."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Protocol

from side_amiga.base import limits
from side_amiga.base.errors import SideError, with_filename
from side_amiga.base.files import Asset, Location
from side_amiga.base.i18n import _
from side_amiga.base.text import folded
from side_amiga.formats import atlas, fonts
from side_amiga.formats.fonts import bmfont
from side_amiga.tooltypes.values import BadValue

FOLDER_FILES = 256
_INDEX_SUFFIX = ".font"
_BMFONT_SUFFIXES = (".fnt", ".xml", ".txt")
_BACKUPS = (".bak", "~", ".info", ".tmp")  # and icons, which paint programs leave beside a picture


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


def find_cells(text: str, finder: Finder) -> Location | None:
    """A picture with its atlas, if it has one; or a folder's files in natural order: gem2 before gem10."""
    if file := finder.find(text):
        return _with_companion(file, text, finder)
    if not (found := finder.folder_of(text)):
        return None
    folder, files = found
    names = [name for name in files if not name.startswith(".") and not name.lower().endswith(_BACKUPS)]
    if len(names) > FOLDER_FILES:
        raise BadValue(_("use a folder of at most {count} files").format(count=FOLDER_FILES))
    own = Path(folder.name).name
    return FileGroup(
        folder, tuple((f"{own}/{name}", files[name]) for name in sorted(names, key=natural)), True
    )


def _with_companion(file: Location, text: str, finder: Finder) -> Location:
    """Either may be named. A picture's atlas has its name, and an atlas says which picture is its own."""
    beside, name = re.findall(r"(.*[/\\:]|)(.*)", text, re.S)[0]
    stem, names_atlas = Path(name).stem, name.lower().endswith(atlas.SUFFIXES)
    others = [start + suffix for start in (stem, name) for suffix in atlas.SUFFIXES]
    if names_atlas:
        others = [f"{stem}.png", stem]
        with suppress(SideError):  # whoever loads it will say what is wrong
            others.insert(0, atlas.decode(file.read().data).picture)
    for other in filter(None, others):
        with suppress(SideError):  # any other JSON or XML is none of ours, and must not be shared
            if (found := finder.find(beside + other)) and atlas.is_atlas(found.read().data) != names_atlas:
                return FileGroup(file, ((Path(found.name).name, found),), False)
    return file


def find_font(text: str, finder: Finder) -> Location | None:
    """A file; for an index, with those of its sizes that are there. Their folder stands for the index."""
    file = finder.find(text)
    if file is None and finder.folder_of(text):
        text = text.rstrip("/\\") + _INDEX_SUFFIX
        file = finder.find(text)
    if file and text.lower().endswith(_BMFONT_SUFFIXES):
        return _with_pages(file, text, finder)
    if file is None or not text.lower().endswith(_INDEX_SUFFIX):
        return file
    beside, stem = re.findall(r"(.*[/\\:]|)(.*)", text[: -len(_INDEX_SUFFIX)], re.S)[0]
    members = {}
    with suppress(SideError):  # whoever loads it will say what is wrong
        for size in fonts.sizes(file.read().data):
            names = "/".join(size.file), f"{stem}/{size.file[-1]}"  # fonts are often renamed
            if found := next(filter(None, (finder.find(beside + name) for name in names)), None):
                members[names[0]] = found
    return FileGroup(file, tuple(members.items()), False)


def _with_pages(file: Location, text: str, finder: Finder) -> Location:
    """A BMFont with its pictures, up to the first that is missing."""
    beside = re.findall(r"(.*[/\\:]|)", text, re.S)[0]
    members = []
    with suppress(SideError):  # whoever loads it will say what is wrong
        for name in bmfont.decode(file.read().data).pages:
            if not (found := finder.find(beside + name)):
                break
            members.append((name, found))
    return FileGroup(file, tuple(members), False)


def natural(name: str) -> tuple[list[tuple[str, int]], str]:
    stem = folded(Path(name).stem if not name[-1].isdigit() else name)
    return [(word, int(number or -1)) for word, number in re.findall(r"([^0-9]*)([0-9]*)", stem)], folded(
        name
    )
