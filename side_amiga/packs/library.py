"""The packs of the Packs menu: the bundled ones and those in the user's folder."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from side_amiga.base import limits
from side_amiga.base.errors import SideError, ignore, with_filename
from side_amiga.base.files import Asset, Location, Stamp, create_file, read_asset, stamp
from side_amiga.base.folders import bundled_data, data_folder
from side_amiga.base.i18n import _
from side_amiga.packs.contents import Folder, is_litter
from side_amiga.packs.pack import Pack, is_zip, open_pack, plain_name
from side_amiga.packs.writing import fill, free_name, pack_files, safe_name, staged, write_pack
from side_amiga.tooltypes.disk import INI, DiskFinder, current_folder, descend, exists, is_file, is_folder
from side_amiga.tooltypes.keys import NO_PACK
from side_amiga.tooltypes.paths import folded
from side_amiga.tooltypes.values import Value


class ListedPack(NamedTuple):
    name: str  # what PACK= takes
    title: str
    path: Path
    bundled: bool


def user_packs() -> Path:
    return data_folder() / "packs"


def list_packs() -> list[ListedPack]:
    """The bundled ones first. What cannot be opened is left out."""
    listed = []
    for path in _library().values():
        with suppress(SideError):
            listed.append(_listed_while_unchanged(path, stamp(path), stamp(path / INI)))
    return listed


def find_pack(name_or_path: str, folder: Path | None = None) -> Path:
    """A pack at that path from `folder` (or the current one), else the listed pack of that name."""
    finder = DiskFinder(folder or current_folder())
    if found := finder.find(name_or_path, lambda path: is_file(path) or is_file(descend(path, [INI]))):
        return found.path
    if named := listed_path(name_or_path):
        return named
    if found := finder.find(name_or_path, is_folder):
        return found.path
    packs = list_packs()
    for pack in packs:
        if folded(pack.title) == folded(name_or_path):
            return pack.path
    message = _("no such pack, file or folder; the packs are: {names}")
    raise SideError(with_filename(name_or_path, message.format(names=", ".join(pack.name for pack in packs))))


def listed_path(name: str) -> Path | None:
    return _library().get(folded(name))


def install(path: Path, force: bool = False) -> ListedPack:
    pack = _complete_pack(path)
    name = _library_name(plain_name(pack.path))
    taken = listed_path(name)
    if taken and not force:
        message = _("a pack called {name} is already installed; add --force to replace it")
        raise SideError(with_filename(path, message.format(name=name)))
    return _copy(pack, name, replacing=taken if taken and taken.parent == user_packs() else None)


def install_copy(path: Path) -> ListedPack:
    """Install under a free name, replacing nothing. A pack that is in the library already stays as it is."""
    pack = _complete_pack(path)
    if pack.path in _library().values():
        return _listed(pack.path)
    return _copy(pack, _free_name(plain_name(pack.path)))


def new_user_pack(title: str, values: Mapping[str, Value | Asset]) -> ListedPack:
    """A song, sample or cover that cannot be read is left out, as it is from the game."""
    usable = dict(values)
    for key, value in values.items():
        if key != "PICTURE" and isinstance(value, Location):
            try:
                usable[key] = value.read()
            except SideError:
                del usable[key]
    title = _free_title(title)
    folder = user_packs() / _free_name(title.lower().replace(" ", "-"))
    write_pack(folder, pack_files(usable, title))
    return _listed(folder)


def _library() -> dict[str, Path]:
    """By folded name. The user's pack hides a bundled one of the same name."""
    paths = (*_children(bundled_data() / "packs"), *_children(user_packs()))
    return {folded(plain_name(path)): path for path in paths}


def _children(folder: Path) -> list[Path]:
    try:
        paths = [path for path in folder.iterdir() if not is_litter(path.name)]
    except OSError:
        return []
    return sorted(paths, key=lambda path: folded(path.name))


def _listed(path: Path) -> ListedPack:
    title = open_pack(path, ignore).name[: limits.NAME_LENGTH]
    return ListedPack(plain_name(path), title, path, path.parent != user_packs())


@lru_cache(1024)
def _listed_while_unchanged(path: Path, *stamps: Stamp) -> ListedPack:
    """The menus ask each time they open, and a collector's zips take long to read."""
    return _listed(path)


def _complete_pack(path: Path) -> Pack:
    pack = open_pack(path, ignore)
    for file in pack.files.values():
        file.read()
    return pack


def _copy(pack: Pack, name: str, replacing: Path | None = None) -> ListedPack:
    zipped = is_zip(pack.path)
    target = user_packs() / (f"{name}.zip" if zipped else name)
    if exists(target) and not (replacing and folded(replacing.name) == folded(target.name)):
        raise SideError(with_filename(target, _("another pack is in the way; rename yours")))
    with staged(target, replacing) as stage:
        if zipped:
            create_file(stage, read_asset(pack.path, limits.PACK_BYTES).data)
        elif is_folder(pack.path):
            folder = Folder(pack.path)
            fill(stage, (("/".join(parts), folder.locate(parts).read().data) for parts in folder.files))
        else:
            fill(stage, pack_files(pack.values, pack.name).items())
        _complete_pack(stage)
    return _listed(target)


def _library_name(text: str) -> str:
    name = safe_name(text, "pack")
    return f"{name}-pack" if folded(name) == NO_PACK else name


def _free_name(text: str) -> str:
    return free_name(_library_name(text), (*_library(), *(path.name for path in _children(user_packs()))))


def _free_title(title: str) -> str:
    """One that the menu can tell from the others."""
    taken = {pack.title for pack in list_packs()}
    endings = ("", *(f" {number}" for number in range(2, len(taken) + 2)))
    titles = (title[: limits.NAME_LENGTH - len(ending)].strip() + ending for ending in endings)
    return next(free for free in titles if free not in taken)
