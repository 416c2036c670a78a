"""Opening a pack: a folder, a zip or a lone sheet. It can name no file outside itself."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from side_amiga.base import limits
from side_amiga.base.errors import SideError, Warn, with_filename
from side_amiga.base.files import DiskFile, Location, os_errors
from side_amiga.base.folders import bundled_sheet
from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.formats.pictures import is_picture
from side_amiga.packs.contents import Contents, Folder, Parts
from side_amiga.packs.zipped import Archive
from side_amiga.tooltypes.disk import INI, absolute, bundled_path, is_file, is_folder
from side_amiga.tooltypes.keys import LABELS, PACK_KEYS
from side_amiga.tooltypes.layer import read_layer
from side_amiga.tooltypes.paths import UP, Start, collapsed, folded, readings, tails
from side_amiga.tooltypes.syntax import is_blank, read_entries
from side_amiga.tooltypes.values import BadValue, Value


class Pack(NamedTuple):
    name: str
    author: str
    path: Path
    values: Mapping[str, Value]  # only the pictures, sounds and layout that it names
    watched: tuple[Path, ...]
    origins: Mapping[str, str]
    blank: bool = False  # its tooltypes.ini is empty
    description: str = ""
    version: str = ""

    @property
    def files(self) -> dict[str, Location]:
        return {key: file for key in PACK_KEYS if isinstance(file := self.values.get(key), Location)}


def open_pack(path: Path, warn: Warn) -> Pack:
    path = absolute(path)
    if folded(path.name) == INI and is_file(path):
        path = path.parent
    contents = open_contents(path)
    if contents is None:
        return _lone_sheet(path)
    finder = _PackFinder(path, contents)
    ini = finder.ini.read(limits.TEXT_BYTES)
    layer = read_layer(read_entries(ini), finder, warn, allowed=(*PACK_KEYS, *LABELS))
    values = {key: given.value for key, given in layer.items() if given.value is not None}
    return Pack(
        name=str(values.pop("NAME", printable(plain_name(path)))),
        author=str(values.pop("AUTHOR", "")),
        description=str(values.pop("DESCRIPTION", "")),
        version=str(values.pop("VERSION", "")),
        path=path,
        values=values,
        watched=tuple(dict.fromkeys(finder.watched)),
        origins={key: layer[key].origin for key in values},
        blank=is_blank(ini.data),
    )


def sheet_of(pack: Pack | None) -> Location:
    """The sheet that the pack names, or else the bundled one."""
    return (pack and pack.files.get("PICTURE")) or DiskFile(bundled_sheet())


def open_contents(path: Path) -> Contents | None:
    """The folder's or the zip's files; None for any other file."""
    if is_folder(path):
        return Folder(path)
    if not is_zip(path):
        return None
    return Archive(path)


def is_zip(path: Path) -> bool:
    if not is_file(path):
        return False
    with os_errors(path), path.open("rb") as file:
        return file.read(4) in (b"PK\3\4", b"PK\5\6", b"PK\7\x08")


def plain_name(path: Path) -> str:
    return path.name if is_folder(path) else path.stem


def _lone_sheet(path: Path) -> Pack:
    sheet = DiskFile(path)
    if not is_picture(sheet.read().data):
        raise SideError(with_filename(path, _("not a pack: neither a folder, a zip nor a picture")))
    return Pack(printable(path.stem), "", path, {"PICTURE": sheet}, (path,), {"PICTURE": str(path)})


class _PackFinder:
    """Looks paths up in the pack's own list of files, so that there is nothing else to find."""

    def __init__(self, path: Path, contents: Contents) -> None:
        self._contents = contents
        self._exact = set(contents.files)
        self._folded = {tuple(map(folded, parts)): parts for parts in sorted(self._exact, reverse=True)}
        ini = self._find_ini(path)
        self._top = ini[:-1]
        self.ini = contents.locate(ini)
        self.watched = [self.ini.watched]

    def find(self, text: str) -> Location | None:
        for reading in readings(text):
            if reading.start is Start.BUNDLED:
                return self._watch(DiskFile(bundled_path(reading)))
            if reading.start is Start.HOST:
                raise _outside()
            for tail in tails(reading):
                parts = (*self._top, *collapsed(tail))
                if found := (parts if parts in self._exact else self._folded.get(tuple(map(folded, parts)))):
                    return self._watch(self._contents.locate(found))
        return None

    def missing(self, text: str) -> Location:
        ways = readings(text)
        parts = collapsed(ways[0].parts)
        if UP in parts or ways[-1].start is Start.VOLUME:
            raise _outside()
        location = self._watch(self._contents.locate((*self._top, *parts)))
        if isinstance(self._contents, Folder):  # it may yet be saved in another letter case
            self.watched.append(location.watched.parent)
        return location

    def _watch(self, location: Location) -> Location:
        self.watched.append(location.watched)
        return location

    def _find_ini(self, path: Path) -> Parts:
        """At the top, or in the one folder that zipping or unzipping has put round the pack."""
        for depth in (1, 2):
            found = [parts for key, parts in self._folded.items() if len(key) == depth and key[-1] == INI]
            if len(found) == 1:
                return found[0]
        if found:
            raise SideError(with_filename(path, _("holds several packs; choose one of its folders")))
        raise SideError(with_filename(path, _("not a pack: it holds no tooltypes.ini")))


def _outside() -> BadValue:
    return BadValue(_("a pack reads nothing outside itself; put the file in it and give a relative path"))
