"""The packs that the game lists: the bundled ones and those in the user's folder."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from side_amiga.base import limits
from side_amiga.base.disk import current_folder, descend, is_file, is_folder
from side_amiga.base.errors import SideError, Warn, errors_prefixed, ignore, with_filename
from side_amiga.base.files import Asset, Location, Stamp, stamp
from side_amiga.base.folders import bundled_data, data_folder
from side_amiga.base.i18n import _
from side_amiga.base.text import folded
from side_amiga.packs import changes
from side_amiga.packs.contents import is_litter
from side_amiga.packs.library import links
from side_amiga.packs.pack import Pack, open_pack, plain_name, readable
from side_amiga.packs.writing import free_name, pack_files, safe_name, with_credits, write_pack
from side_amiga.tooltypes.disk import INI, DiskFinder
from side_amiga.tooltypes.keys import NO_PACK
from side_amiga.tooltypes.layer import Given
from side_amiga.tooltypes.values import Value


class ListedPack(NamedTuple):
    name: str  # what PACK= takes
    title: str
    path: Path
    entry: Path  # what stands for it in the packs folder: itself, or a link to it
    author: str = ""
    version: str = ""
    description: str = ""
    problem: str = ""  # why it cannot be opened

    @property
    def bundled(self) -> bool:
        return self.entry.parent != user_packs()

    @property
    def linked(self) -> bool:
        return links.is_link(self.entry) or self.entry.is_symlink()


_known: dict[Path, tuple[ListedPack, dict[Path, Stamp]]] = {}


def user_packs() -> Path:
    return data_folder() / "packs"


def entries() -> dict[str, Path]:
    """By folded name, the bundled ones first. The user's pack hides a bundled one of the same name."""
    changes.recover()
    paths = (*_children(bundled_data() / "packs"), *_children(user_packs()))
    return {folded(plain_name(path)): path for path in paths}


def newest_first(paths: Iterable[Path]) -> list[Path]:
    """The bundled packs come last."""
    own = user_packs()
    return sorted(paths, key=lambda path: (path.parent != own, -(stamp(path) or (0,))[0]))


def describe(entry: Path) -> ListedPack:
    """It is opened again only once it has changed: a collector's zips take long to read."""
    listed, stamps = _known.get(entry, (None, {}))
    if listed and all(stamp(path) == before for path, before in stamps.items()):
        return listed
    name, path = plain_name(entry), entry
    try:
        stamps = {entry: stamp(entry)}
        path = links.follow(entry)
        pack = open_pack(path, ignore)
    except SideError as error:
        return ListedPack(name, readable(name), path, entry, problem=str(error))
    stamps |= {file: stamp(file) for file in (path, pack.tooltypes)}
    title = pack.name[: limits.NAME_LENGTH]
    listed = ListedPack(name, title, pack.path, entry, pack.author, pack.version, pack.description)
    _known[entry] = listed, stamps
    return listed


def list_packs() -> list[ListedPack]:
    """What cannot be opened is left out."""
    return [listed for listed in map(describe, entries().values()) if not listed.problem]


def listing_of(path: Path) -> ListedPack | None:
    """The listed pack that lies at that path, if any."""
    wanted = os.path.realpath(path)
    found = (entry for entry in entries().values() if os.path.realpath(_path_of(entry)) == wanted)
    return next(map(describe, found), None)


def open_named(named: Given, folder: Path, warn: Warn, bad: Warn, *, from_menu: bool) -> Pack:
    """The menu means the pack that it lists, even if `folder` has something of that name."""
    listed = listed_path(str(named.value)) if from_menu else None
    with errors_prefixed(named.origin):
        path = listed or find_pack(str(named.value), folder)
    return open_pack(path, warn, bad)


def find_pack(name_or_path: str, folder: Path | None = None) -> Path:
    """A pack at that path from `folder` (or the current one), else the listed pack of that name."""
    changes.recover()
    finder = DiskFinder(folder or current_folder())
    if found := finder.find(name_or_path, lambda path: is_file(path) or is_file(descend(path, [INI]))):
        return found.path
    if listed := listed_path(name_or_path):
        return listed
    if found := finder.find(name_or_path, is_folder):
        return found.path
    return named(name_or_path, _("no such pack, file or folder; the packs are: {names}")).path


def named(text: str, complaint: str = "") -> ListedPack:
    """The pack of that name, even if it is broken; or else the one of that title."""
    if entry := entries().get(folded(text)):
        return describe(entry)
    packs = list_packs()
    for pack in packs:
        if folded(pack.title) == folded(text):
            return pack
    message = complaint or _("no such pack; the packs are: {names}")
    raise SideError(with_filename(text, message.format(names=", ".join(pack.name for pack in packs))))


def listed_path(name: str) -> Path | None:
    entry = entries().get(folded(name))
    return entry and _path_of(entry)


def new_user_pack(title: str, values: Mapping[str, Value | Asset], source: Pack | None = None) -> ListedPack:
    """A song, sample or cover that cannot be read is left out, as it is from the game.

    It has the credits of `source`, the pack that it is made from.
    """
    usable = dict(values)
    for key, value in values.items():
        if key != "PICTURE" and isinstance(value, Location):
            try:
                pack_files({key: value})
            except SideError:
                del usable[key]
    title = free_title(title)
    folder = folder_for(title)
    write_pack(folder, with_credits(pack_files(usable, title), source))
    return describe(folder)


def folder_for(title: str) -> Path:
    """A place for a new pack of that title."""
    return user_packs() / unused_name(title.lower().replace(" ", "-"))


def library_name(text: str) -> str:
    name = safe_name(text, "pack")
    return f"{name}-pack" if folded(name) == NO_PACK else name


def unused_name(text: str) -> str:
    return free_name(library_name(text), (*entries(), *(path.name for path in _children(user_packs()))))


def free_title(title: str) -> str:
    """The title, with a number after it if another pack has it."""
    taken = {folded(pack.title) for pack in list_packs()}
    endings = ("", *(f" {number}" for number in range(2, len(taken) + 2)))
    titles = (title[: limits.NAME_LENGTH - len(ending)].strip() + ending for ending in endings)
    return next(free for free in titles if folded(free) not in taken)


def _path_of(entry: Path) -> Path:
    with suppress(SideError):
        return links.follow(entry)
    return entry


def _children(folder: Path) -> list[Path]:
    try:
        paths = [path for path in folder.iterdir() if not is_litter(path.name)]
    except OSError:
        return []
    return sorted(paths, key=lambda path: folded(path.name))
