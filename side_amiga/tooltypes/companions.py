"""Finds the files that go with the one that a tooltype names: an atlas, a font's sizes, a folder's cells."""

from contextlib import suppress
from pathlib import Path

from side_amiga.base.errors import SideError
from side_amiga.base.files import Location
from side_amiga.base.i18n import _
from side_amiga.formats import atlas, fonts
from side_amiga.formats.fonts import bmfont
from side_amiga.tooltypes.groups import FOLDER_FILES, FileGroup, Finder, natural
from side_amiga.tooltypes.values import BadValue

_INDEX_SUFFIX = ".font"
_BMFONT_SUFFIXES = (".fnt", ".xml", ".txt")
_BACKUPS = (".bak", "~", ".info", ".tmp")  # and icons, which paint programs leave beside a picture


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
    beside, name = _split(text)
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
    beside, stem = _split(text[: -len(_INDEX_SUFFIX)])
    members = {}
    with suppress(SideError):  # whoever loads it will say what is wrong
        for size in fonts.sizes(file.read().data):
            names = "/".join(size.file), f"{stem}/{size.file[-1]}"  # fonts are often renamed
            if found := next(filter(None, (finder.find(beside + name) for name in names)), None):
                members[names[0]] = found
    return FileGroup(file, tuple(members.items()), False)


def _with_pages(file: Location, text: str, finder: Finder) -> Location:
    """A BMFont with its pictures, up to the first that is missing."""
    beside, _name = _split(text)
    members = []
    with suppress(SideError):  # whoever loads it will say what is wrong
        for name in bmfont.decode(file.read().data).pages:
            if not (found := finder.find(beside + name)):
                break
            members.append((name, found))
    return FileGroup(file, tuple(members), False)


def _split(text: str) -> tuple[str, str]:
    """A path's folder, with the slash or colon that ends it, and its name."""
    end = max(map(text.rfind, "/\\:")) + 1
    return text[:end], text[end:]
