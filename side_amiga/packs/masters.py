"""Where a pack's copies came from, so that a save of the artist's own file refreshes the copy.

The list lies in the data folder and never in a pack, since it names private paths.
"""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from side_amiga.base import limits
from side_amiga.base.disk import exists, is_file, is_personal
from side_amiga.base.errors import SideError, Warn, with_filename
from side_amiga.base.files import Location, read_asset, write_file
from side_amiga.base.folders import bundled_data, data_folder
from side_amiga.base.i18n import _
from side_amiga.formats.pictures import is_picture
from side_amiga.packs import changes
from side_amiga.packs.history import REFRESH, digest
from side_amiga.packs.pack import Pack
from side_amiga.packs.uses import CELLS, SONGS, SOUNDS, check_file
from side_amiga.packs.writing import portable
from side_amiga.tooltypes.companions import find_cells
from side_amiga.tooltypes.disk import DiskFinder
from side_amiga.tooltypes.groups import files_in

_FORMAT, _VERSION = "side-masters", 1
_MOST_COPIES = 10_000
_MOST_DIGESTS = 16
_LIST_BYTES = 32 * limits.MIB


class Master(NamedTuple):
    path: Path
    saved: str
    """Its time and size when it was last looked at."""
    digests: tuple[str, ...]
    """Of its last few saves. A copy that is none of them has been painted on, and is left alone.

    A folder of sprites has instead the names of the files that have been taken from it, or passed over.
    """


def remember(pack: Pack, sources: Iterable[Location]) -> None:
    """Whatever the pack holds a copy of, among `sources`, is that copy's master from now on."""
    copies = {copy: digest(copy) for _key, copy in _copies(pack)}
    known, found, sources = _read(), {}, list(sources)
    for path in (Path(file.name) for source in sources for file in files_in(source)):
        if {pack.path, bundled_data()}.isdisjoint(path.parents) and (content := digest(path)):
            same = (copy for copy, own in copies.items() if own == content and copy not in found)
            if copy := min(same, key=lambda copy: (copy.name != path.name, copy in known), default=None):
                found[copy] = Master(path, _saved(path), (content,))
    for folder in filter(_is_whole_folder, sources):
        paths = [Path(file.name) for file in files_in(folder)]
        for copy in {copy.parent for copy, master in found.items() if master.path in paths}:
            found[copy] = Master(Path(folder.name), "", tuple(path.name for path in paths))
    if found:
        _write(known | found)


def to_watch(pack: Pack | None) -> list[Path]:
    """Its masters, their folders of sprites, and what is new in those."""
    if not pack or not (known := _read()):
        return []
    paths = [known[copy].path for _key, copy in _copies(pack) if copy in known]
    for folder in _folders(pack, known):
        paths += [known[folder].path, *_added(known[folder])]
    return paths


def refresh(pack: Pack, warn: Warn) -> list[Path]:
    """Copy the masters that have been saved since, and new sprites, as one change. Returns their paths."""
    known, seen = _read(), {}
    files: dict[Path, bytes] = {}
    for key, copy in _copies(pack) if known else ():
        master = known.get(copy)
        if not master or copy in seen or (saved := _saved(master.path)) in (master.saved, ""):
            continue
        seen[copy] = master._replace(saved=saved)
        try:
            if data := _newer(key, copy, master):
                files[copy] = data
                digests = (*master.digests, sha256(data).hexdigest())[-_MOST_DIGESTS:]
                seen[copy] = Master(master.path, saved, digests)
        except SideError as error:
            warn(str(error))
    for folder in _folders(pack, known):
        for path, data in _new_sprites(folder, known[folder], warn):
            names = seen.get(folder, known[folder]).digests
            seen[folder] = known[folder]._replace(digests=(*names, path.name))
            if not exists(copy := folder / portable(path.name)):
                files[copy], seen[copy] = data, Master(path, _saved(path), (sha256(data).hexdigest(),))
    if files:
        folder = Path(os.path.realpath(pack.path))
        named = {copy.relative_to(folder).as_posix(): data for copy, data in files.items()}
        changes.apply(folder, named, REFRESH)
    if seen:
        _write(known | seen)
    return [seen[copy].path for copy in files]


def decode(data: bytes) -> dict[Path, Master] | None:
    """None if it is of a later version. What is damaged is left out."""
    known = {}
    with suppress(ValueError, RecursionError):
        match json.loads(data):
            case {"format": "side-masters", "version": int(version)} if version > _VERSION:
                return None
            case {"format": "side-masters", "copies": dict(copies)}:
                for copy, entry in copies.items():
                    match entry:
                        case {"master": str(path), "saved": str(saved), "digests": [*digests]} if digests:
                            known[Path(copy)] = Master(Path(path), saved, tuple(map(str, digests)))
    return known


def encode(known: dict[Path, Master]) -> bytes:
    copies = {
        str(copy): {"master": str(master.path), "saved": master.saved, "digests": master.digests}
        for copy, master in known.items()
    }
    return json.dumps({"format": _FORMAT, "version": _VERSION, "copies": copies}, indent=1).encode() + b"\n"


def _newer(key: str, copy: Path, master: Master) -> bytes | None:
    """What the master holds, if that is new. It raises if the copy must not be replaced by it."""
    file, own = read_asset(master.path), read_asset(copy)
    if sha256(file.data).hexdigest() == master.digests[-1]:
        return None
    if own.data != file.data and sha256(own.data).hexdigest() not in master.digests:
        message = _(
            "the pack's copy has been changed too, so it stays; Choose in Packs > Edit takes this one"
        )
        raise SideError(with_filename(master.path, message))
    if is_picture(own.data) or key in (*SONGS, *SOUNDS) or not file.data:  # it may be half saved
        check_file("COVER" if is_picture(own.data) and key != "PICTURE" else key, file)
    return file.data


def _is_whole_folder(source: Location) -> bool:
    """False for a few sprites out of a folder, and for the Desktop, where any photo may land next."""
    folder = Path(source.name)
    return {Path(file.name).parent for file in files_in(source)} == {folder} and not is_personal(folder)


def _folders(pack: Pack, known: dict[Path, Master]) -> set[Path]:
    """Its folders of sprites that are copies, and not another pack's that has come to lie in their place."""
    cells = (copy for key, copy in (_copies(pack) if known else ()) if key in CELLS and copy in known)
    return {copy.parent for copy in cells if copy.parent in known and digest(copy) in known[copy].digests}


def _added(folder: Master) -> list[Path]:
    with suppress(SideError):
        if cells := find_cells(str(folder.path), DiskFinder(folder.path.parent)):
            paths = (Path(file.name) for file in files_in(cells))
            return [path for path in paths if path.name not in folder.digests]
    return []


def _new_sprites(copy: Path, master: Master, warn: Warn) -> Iterator[tuple[Path, bytes]]:
    """The pictures added to a master folder, but for those that the pack has under another name."""
    for path in _added(master):
        try:
            file = read_asset(path)
            if is_picture(file.data) and digest(path) not in map(digest, copy.iterdir()):
                check_file("COVER", file)  # it may be half saved
                yield path, file.data
        except SideError as error:
            warn(str(error))


def _copies(pack: Pack) -> Iterator[tuple[str, Path]]:
    """The files on disk that it reads from its own folder."""
    folder = Path(os.path.realpath(pack.path))
    for key, value in pack.files.items():
        for path in (Path(os.path.realpath(file.name)) for file in files_in(value)):
            if folder in path.parents and is_file(path):
                yield key, path


def _saved(path: Path) -> str:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return ""
    return f"{status.st_mtime_ns} {status.st_size}"


def _list_file() -> Path:
    return data_folder() / "masters.json"


def _stored() -> dict[Path, Master] | None:
    with suppress(SideError):
        return decode(read_asset(_list_file(), _LIST_BYTES).data)
    return {}


def _read() -> dict[Path, Master]:
    return _stored() or {}


def _write(known: dict[Path, Master]) -> None:
    """A later version's list is left as it is."""
    if _stored() is not None:
        there = [(copy, master) for copy, master in known.items() if exists(copy)]
        write_file(_list_file(), encode(dict(there[-_MOST_COPIES:])), force=True)
