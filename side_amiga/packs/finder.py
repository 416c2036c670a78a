"""Finding a pack's tooltypes, and the files that they name, in the pack's own list of files."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from side_amiga.base import limits
from side_amiga.base.errors import SideError, with_filename
from side_amiga.base.files import DiskFile, Location
from side_amiga.base.i18n import _
from side_amiga.base.text import folded
from side_amiga.formats import icon
from side_amiga.packs.contents import Contents, Folder, Parts
from side_amiga.tooltypes.disk import ICON, INI, DiskFinder, bundled_path
from side_amiga.tooltypes.paths import UP, Start, collapsed, readings, tails
from side_amiga.tooltypes.values import OutsidePack

INI_NAMES = (INI, f"{INI}.txt")  # Notepad adds the .txt, and Explorer hides it
_NAMES = (*INI_NAMES, ICON.lower())
_MOST_ICONS = 16  # that are read in search of the program's own


def find_tooltypes(path: Path, contents: Contents) -> Parts | None:
    """The ini or icon nearest the top, however many folders zipping has put round the pack."""
    named = [parts for parts in contents.files if names_tooltypes(parts[-1])]
    icons = sorted((parts for parts in named if is_icon(parts)), key=len)[:_MOST_ICONS]
    usable = [parts for parts in named if not is_icon(parts)] + [i for i in icons if _is_program(contents, i)]
    usable.sort(key=lambda parts: (len(parts), _NAMES.index(folded(parts[-1])), parts))
    if len({folded("/".join(parts[:-1])) for parts in usable if len(parts) == len(usable[0])}) > 1:
        unpack = _("holds several packs; unpack it, and choose one of its folders")
        choose = _("holds several packs; choose one of its folders")
        raise SideError(with_filename(path, choose if isinstance(contents, Folder) else unpack))
    return usable[0] if usable else None


def names_tooltypes(name: str) -> bool:
    return folded(name) in _NAMES


def is_icon(parts: Parts) -> bool:
    return folded(parts[-1]) == ICON.lower()


def _is_program(contents: Contents, parts: Parts) -> bool:
    """The drawer that the game is in has an icon of the same name, one level up."""
    data = contents.locate(parts).read(limits.TEXT_BYTES).data
    with suppress(SideError):  # a damaged one is named when it is read for its tooltypes
        return icon.is_icon(data) and icon.decode(data).kind in ("tool", "project")
    return True


class PackFinder:
    """Looks paths up in the pack's list of files, so that nothing outside the pack can be found."""

    def __init__(self, contents: Contents, tooltypes: Parts) -> None:
        self._contents = contents
        self._exact = set(contents.files)
        self._folded = {tuple(map(folded, parts)): parts for parts in sorted(self._exact, reverse=True)}
        self._tooltypes, self._top = tooltypes, tooltypes[:-1]
        self.watched = [contents.locate(tooltypes).watched]

    def find(self, text: str) -> Location | None:
        if (first := readings(text)[0]).start is Start.BUNDLED:
            return None if (path := bundled_path(first)).is_dir() else self._watch(DiskFile(path))
        for parts in self._places(text):
            if found := (parts if parts in self._exact else self._folded.get(tuple(map(folded, parts)))):
                return self._watch(self._contents.locate(found))
        return None

    def folder_of(self, text: str) -> tuple[Location, Mapping[str, Location]] | None:
        if readings(text)[0].start is Start.BUNDLED:
            return DiskFinder(Path()).folder_of(text)
        for parts in self._places(text.rstrip("/")):
            wanted = tuple(map(folded, parts))
            if inside := [own for key, own in self._folded.items() if key[:-1] == wanted]:
                files = {own[-1]: self._watch(self._contents.locate(own)) for own in inside}
                return self._watch(self._contents.locate(inside[0][:-1])), files
        return None

    def missing(self, text: str) -> Location:
        ways = readings(text)
        if ways[0].start is Start.BUNDLED:
            return DiskFile(bundled_path(ways[0]))
        # An icon was written for a disk that is long gone, and what it names there is merely missing.
        parts = collapsed(ways[-1 if is_icon(self._tooltypes) else 0].parts)
        if UP in parts or (ways[-1].start is Start.VOLUME and not is_icon(self._tooltypes)):
            raise _outside()
        location = self._watch(self._contents.locate((*self._top, *parts)))
        if isinstance(self._contents, Folder):  # it may yet be saved in another letter case
            self.watched.append(location.watched.parent)
        return location

    def _places(self, text: str) -> Iterator[Parts]:
        if "\\" in text:
            yield (*self._top, *text.split("/"))  # a name that really has a backslash in it
        for reading in readings(text):
            if reading.start is Start.HOST:
                raise _outside()
            yield from ((*self._top, *collapsed(tail)) for tail in tails(reading))

    def _watch(self, location: Location) -> Location:
        self.watched.append(location.watched)
        return location


def _outside() -> OutsidePack:
    return OutsidePack(_("a pack reads nothing outside itself; put the file in it and give a relative path"))
