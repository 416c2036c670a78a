"""Making a pack's files, and putting them on disk whole or not at all."""

import re
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from side_amiga.base.errors import SideError, with_filename
from side_amiga.base.files import Asset, Location, create_file, move, os_errors, refuse_existing, scratch_path
from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.packs.contents import FolderFile
from side_amiga.tooltypes.disk import INI, exists, is_folder
from side_amiga.tooltypes.keys import PACK_KEYS
from side_amiga.tooltypes.paths import folded
from side_amiga.tooltypes.syntax import quote
from side_amiga.tooltypes.values import Value, as_text

_LONGEST_NAME = 60
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)", re.IGNORECASE)


def pack_files(values: Mapping[str, Value | Asset], name: str = "", author: str = "") -> dict[str, bytes]:
    """A tooltypes.ini and each file that it names."""
    labels = {"NAME": name, "AUTHOR": author}
    lines = [f"{key}={quote(printable(text))}" for key, text in labels.items() if text]
    files: dict[str, bytes] = {}
    for key in PACK_KEYS:
        if (value := values.get(key)) is not None:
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
def staged(target: Path, replacing: Path | None = None) -> Iterator[Path]:
    """A path to build at, which then takes the place of `target`, or of what it is `replacing`."""
    with os_errors(target), _scratch(target.parent) as scratch:
        yield scratch / "new"
        _swap({scratch / "new": target}, [replacing or target], scratch)


def fill(folder: Path, files: Iterable[tuple[str, bytes]]) -> None:
    folder.mkdir()
    for name, data in files:
        path = _inside(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        create_file(path, data)


def safe_name(text: str, fallback: str) -> str:
    """A file name that every system takes, and that a tooltype can hold as it is."""
    name = re.sub(r"[^\w.+ -]+", "-", text)[-_LONGEST_NAME:].strip(". -") or fallback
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
        _swap(moves, moves.values(), scratch)


def _swap(moves: Mapping[Path, Path], old: Iterable[Path], scratch: Path) -> None:
    """Set the old aside and move the new in. If any step fails, put everything back."""
    aside = {path: scratch / f"old-{number}" for number, path in enumerate(old) if exists(path)}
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
    scratch = scratch_path(parent)
    scratch.mkdir(parents=True)
    try:
        yield scratch
    except BaseException:
        if not any(scratch.glob("old-*")):  # what could not be put back is the only copy
            shutil.rmtree(scratch, ignore_errors=True)
        raise
    shutil.rmtree(scratch, ignore_errors=True)
