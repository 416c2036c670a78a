"""Opening a pack: a folder, an archive or a lone sheet. It can name no file outside itself."""

import os
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from side_amiga.base import limits
from side_amiga.base.disk import absolute, is_file, is_folder
from side_amiga.base.errors import SideError, Warn, with_filename
from side_amiga.base.files import DiskFile, Location
from side_amiga.base.folders import bundled_sheet
from side_amiga.base.i18n import _
from side_amiga.base.text import decode_text, folded, printable
from side_amiga.formats.pictures import READ_SUFFIXES, is_picture
from side_amiga.packs import changes
from side_amiga.packs.archived import open_contents
from side_amiga.packs.contents import Contents, Folder
from side_amiga.packs.finder import PackFinder, find_tooltypes, is_icon, names_tooltypes
from side_amiga.tooltypes.groups import FOLDER_FILES, natural
from side_amiga.tooltypes.keys import LABELS, LIVING_KEYS, NO_VARIANT, PACK_KEYS, SETTINGS
from side_amiga.tooltypes.layer import read_layer
from side_amiga.tooltypes.syntax import is_blank, read_entries
from side_amiga.tooltypes.values import Value

VARIANTS = "variants"
"""The folder of a pack that holds its variants."""


class Pack(NamedTuple):
    name: str
    author: str
    path: Path
    values: Mapping[str, Value]  # only the pictures, sounds and layout that it names
    watched: tuple[Path, ...]  # the file that holds its tooltypes comes first
    origins: Mapping[str, str]
    blank: bool = False  # its tooltypes.ini is empty
    description: str = ""
    version: str = ""
    variants: Mapping[str, Location] = MappingProxyType({})  # the pictures of its variants folder, by name

    @property
    def plain_name(self) -> str:
        return plain_name(self.path)

    @property
    def tooltypes(self) -> Path:
        """The file on disk that holds them: its ini, its icon, its archive, or the lone sheet."""
        return self.watched[0]

    @property
    def files(self) -> dict[str, Location]:
        return {key: file for key in PACK_KEYS if isinstance(file := self.values.get(key), Location)}


def open_pack(path: Path, warn: Warn, bad: Warn | None = None) -> Pack:
    """A line with a bad value is left out, and told to `bad` if that is given, or else to `warn`."""
    changes.recover()
    path = absolute(path)
    if names_tooltypes(path.name) and is_file(path):
        path = path.parent
    contents = open_contents(path)
    if contents is None:
        return _lone_sheet(path, DiskFile(path))
    if (tooltypes := find_tooltypes(path, contents)) is None:
        return _lone_sheet(path, _only_picture(path, contents))
    finder, file = PackFinder(contents, tooltypes), contents.locate(tooltypes).read(limits.TEXT_BYTES)
    entries = read_entries(file)
    if is_icon(tooltypes):  # it was the whole game's, so its screen mode is no mistake
        entries = (entry for entry in entries if entry.key in PACK_KEYS or entry.key not in SETTINGS)
    layer = read_layer(entries, finder, warn, (*PACK_KEYS, *LABELS), bad=bad or warn)
    values = {key: given.value for key, given in layer.items() if given.value is not None}
    variants = _variants(finder)
    if isinstance(name := values.get("VARIANT"), str):
        values["VARIANT"] = variant_named(variants, name) or name
    return Pack(
        name=str(values.pop("NAME", readable(plain_name(path)))),
        author=str(values.pop("AUTHOR", "")),
        description=str(values.pop("DESCRIPTION", "")),
        version=str(values.pop("VERSION", "")),
        path=path,
        values=values,
        watched=tuple(dict.fromkeys(finder.watched)),
        origins={key: layer[key].origin for key in values},
        blank=is_blank(file.data),
        variants=variants,
    )


def variant_named(variants: Mapping[str, Location], name: str) -> Location | None:
    return next((file for own, file in variants.items() if folded(own) == folded(name)), None)


def variant_file(value: Location | str, pack: Pack | None) -> Location | None:
    """The file that a value of VARIANT stands for, or None for NONE. An unknown name raises."""
    if not isinstance(value, str):
        return value
    if value == NO_VARIANT:
        return None
    if file := variant_named(pack.variants if pack else {}, value):
        return file
    raise SideError(with_filename(value, _("no such file, and the pack has no variant of that name")))


def offered_variants(pack: Pack | None) -> dict[str, Location]:
    """Those for the menu, which leaves out the ones that are blended in during a game."""
    living = {pack.values.get(key) for key in LIVING_KEYS} if pack else set()
    return {name: file for name, file in (pack.variants if pack else {}).items() if file not in living}


def sheet_of(pack: Pack | None) -> Location:
    """The sheet that the pack names, or else the bundled one."""
    return (pack and pack.files.get("PICTURE")) or DiskFile(bundled_sheet())


def plain_name(path: Path) -> str:
    return path.name if is_folder(path) else path.stem


def readable(name: str) -> str:
    """A file's name as a title. Amiga archives leave names that are not UTF-8."""
    return name if name.isprintable() else printable(decode_text(os.fsencode(name)))


def _variants(finder: PackFinder) -> dict[str, Location]:
    """By name. Where night.png lies beside the night.aseprite that it came from, the PNG wins."""
    _folder, files = finder.folder_of(VARIANTS) or (None, {})
    names = [name for name in files if name.lower().endswith(READ_SUFFIXES) and not name.startswith(".")]
    names.sort(key=lambda name: (natural(name)[0], name.lower().endswith(".png")))
    return {readable(Path(name).stem): files[name] for name in names[:FOLDER_FILES]}


def _lone_sheet(path: Path, sheet: Location) -> Pack:
    if not is_picture(sheet.read().data):
        raise SideError(with_filename(path, _("not a pack: neither a folder, an archive nor a picture")))
    return Pack(readable(path.stem), "", path, {"PICTURE": sheet}, (path,), {"PICTURE": str(path)})


def _only_picture(path: Path, contents: Contents) -> Location:
    """An archive with no tooltypes may hold one sheet, which was zipped to be sent."""
    found = [contents.locate(parts) for parts in contents.files if parts[-1].lower().endswith(READ_SUFFIXES)]
    if isinstance(contents, Folder) or len(found) != 1 or not is_picture(found[0].read().data):
        raise SideError(with_filename(path, _("not a pack: it holds no tooltypes.ini")))
    return found[0]
