"""Making a pack's files, and putting them on disk whole or not at all."""

import re
import shutil
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from side_amiga.base.errors import SideError, with_filename
from side_amiga.base.files import (
    Asset,
    Location,
    create_file,
    is_abandoned,
    move,
    os_errors,
    refuse_existing,
    scratch_path,
)
from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.formats.pictures import is_picture
from side_amiga.packs.contents import FolderFile
from side_amiga.tooltypes.disk import INI, exists, is_folder
from side_amiga.tooltypes.groups import FileGroup, no_pictures
from side_amiga.tooltypes.keys import PACK_KEYS
from side_amiga.tooltypes.paths import folded
from side_amiga.tooltypes.syntax import quote
from side_amiga.tooltypes.values import Value, as_text

_LONGEST_NAME = 60
_ASIDE = "old-files"
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)", re.IGNORECASE)


def pack_files(values: Mapping[str, Value | Asset], name: str = "", author: str = "") -> dict[str, bytes]:
    """A tooltypes.ini and each file that it names."""
    labels = {"NAME": name, "AUTHOR": author}
    lines = [f"{key}={quote(printable(text))}" for key, text in labels.items() if text]
    files: dict[str, bytes] = {}
    for key in PACK_KEYS:
        if isinstance(value := values.get(key), FileGroup):
            lines.append(f"{key}={quote(_add_group(files, value))}")
        elif value is not None:
            value = value.read() if isinstance(value, Location) else value
            lines.append(f"{key}={_add_file(files, value) if isinstance(value, Asset) else as_text(value)}")
    heading = "; " + _("A pack for Side. Paths start from this file, and stay inside the pack.")
    return {INI: "\n".join((heading, *lines, "")).encode(), **files}


def write_pack(folder: Path, files: Mapping[str, bytes], force: bool = False) -> None:
    """A new folder appears whole. With `force`, an existing one gets these files and keeps its others."""
    if not is_folder(folder):
        refuse_existing(folder, force)
        with staged(folder) as stage:
            fill(stage, files.items())
        return
    with os_errors(folder):
        if any(folder.iterdir()):
            refuse_existing(folder, force)
    _update(folder, files)


@contextmanager
def staged(target: Path) -> Iterator[Path]:
    """A path to build at, which then becomes `target`. Only a file may be there already."""
    with os_errors(target), _scratch(target.parent) as scratch:
        yield scratch / "new"
        _swap({scratch / "new": target}, scratch)


def fill(folder: Path, files: Iterable[tuple[str, bytes]]) -> None:
    folder.mkdir()
    for name, data in files:
        path = _inside(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        create_file(path, data)


def keep_modes(old: Path, new: Path) -> None:
    """Give `new`, and all that is in it, the permissions of what it is about to replace."""
    for path in (new, *new.rglob("*")):
        before = old / path.relative_to(new)
        with suppress(OSError):  # there is no such file, or the disk has no modes
            if not before.is_symlink() and before.is_dir() == path.is_dir():
                path.chmod(before.stat().st_mode & 0o777 | (0o700 if path.is_dir() else 0))


def safe_name(text: str, fallback: str) -> str:
    """A file name that every system takes, and that a tooltype can hold as it is."""
    text = unicodedata.normalize("NFC", text)
    marks = "".join({letter for letter in text if unicodedata.category(letter).startswith("M")})
    name = re.sub(rf"[^\w{marks}.+ -]+", "-", text)[-_LONGEST_NAME:].strip(". -") or fallback
    return f"_{name}" if _WINDOWS_DEVICE.match(name) else name


def free_name(stem: str, taken: Iterable[str], suffix: str = "") -> str:
    used = set(map(folded, taken))
    names = (
        f"{stem}-{number}{suffix}" if number > 1 else stem + suffix for number in range(1, len(used) + 2)
    )
    return next(name for name in names if folded(name) not in used)


def _add_file(files: dict[str, bytes], asset: Asset) -> str:
    wanted = PurePosixPath(safe_name(re.split(r"[/\\]", asset.name)[-1], "file"))
    shared = files.get(wanted.name) == asset.data
    name = wanted.name if shared else free_name(wanted.stem, (INI, *files), wanted.suffix)
    files[name] = asset.data
    return name


def _add_group(files: dict[str, bytes], group: FileGroup) -> str:
    """Its files know each other by name, so if one of those is taken they all get a folder."""
    name = Path(group.name).name
    own = {path: file.read().data for path, file in group.members}
    if not group.is_folder:
        own[name] = group.read().data
    else:  # what else the drawer holds may be private, and packs get shared
        own = {path: data for path, data in own.items() if is_picture(data)}
    if not own:
        raise no_pictures(group.name)
    tops = {path.split("/")[0] for path in (INI, *files)}
    clash = {folded(path.split("/")[0]) for path in own} & set(map(folded, tops))
    prefix = f"{free_name('more', tops)}/" if clash and not own.items() <= files.items() else ""
    files |= {prefix + path: data for path, data in own.items()}
    return prefix + name


def _inside(folder: Path, name: str) -> Path:
    path = folder / name
    FolderFile(path.parent, folder).check_inside()  # a link at the name itself is replaced, not followed
    return path


def _update(folder: Path, files: Mapping[str, bytes]) -> None:
    """File by file, since the folder may be someone's current one, or hold their other work."""
    with os_errors(folder), _scratch(folder) as scratch:
        fill(scratch / "new", files.items())
        moves = {scratch / "new" / name: _inside(folder, name) for name in files}
        for target in moves.values():
            if is_folder(target):
                raise SideError(with_filename(target, _("a folder or device, not a file")))
            target.parent.mkdir(parents=True, exist_ok=True)
        _swap(moves, scratch)


def _swap(moves: Mapping[Path, Path], scratch: Path) -> None:
    """Set the old aside and move the new in. If any step fails, put everything back."""
    aside = {}
    for new, old in moves.items():
        if exists(old):
            keep_modes(old, new)
            aside[old] = scratch / _ASIDE / old.relative_to(scratch.parent)
            aside[old].parent.mkdir(parents=True, exist_ok=True)
    done = []
    try:
        for source, target in (aside | dict(moves)).items():
            move(source, target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            with suppress(OSError):
                move(target, source)
        raise


@contextmanager
def _scratch(parent: Path) -> Iterator[Path]:
    for left in filter(is_abandoned, list(parent.glob(".side-*.part"))):
        _put_back(left)
    scratch = scratch_path(parent)
    scratch.mkdir(parents=True)
    try:
        yield scratch
    except BaseException:
        if not _set_aside(scratch):  # what could not be put back is the only copy
            shutil.rmtree(scratch, ignore_errors=True)
        raise
    shutil.rmtree(scratch, ignore_errors=True)


def _set_aside(scratch: Path) -> list[Path]:
    return [path for path in (scratch / _ASIDE).rglob("*") if not is_folder(path)]


def _put_back(scratch: Path) -> None:
    """What a killed run had set aside, unless it had put the new one in its place."""
    folder = scratch.parent
    with suppress(OSError):
        for path in _set_aside(scratch):
            if not exists(place := folder / path.relative_to(scratch / _ASIDE)):
                move(path, place)
        for path in list(scratch.glob("old-[0-9]*")):  # the first release kept no record of their names
            move(path, folder / free_name("recovered", (path.name for path in folder.iterdir())))
        shutil.rmtree(scratch, ignore_errors=True)
