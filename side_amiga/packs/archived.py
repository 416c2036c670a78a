"""A pack's zip, LhA archive or disk, read in place. It is never held open, so that it can be saved over."""

import io
import re
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO, cast

from side_amiga.base import limits
from side_amiga.base.disk import is_file, is_folder
from side_amiga.base.errors import SideError, errors_prefixed, with_filename
from side_amiga.base.files import Asset, missing, os_errors, stamp, too_large
from side_amiga.base.i18n import _
from side_amiga.formats import archives
from side_amiga.formats.archives.member import Member
from side_amiga.packs.contents import Contents, Folder, Parts, check_size, is_litter
from side_amiga.packs.finder import names_tooltypes

# Windows' own zips spell names in the DOS code page of the maker's country; other programs, in Windows' own.
_CODE_PAGES = (850, 852, 866, 932, 936, 949, 950, 737, 775, 857, 862, 720, 874, *range(1250, 1259))
_FROM_A_ROOT = re.compile(r"([A-Za-z]:)?/")
_DISKS = (".adf", ".adz")
_MOST_DISKS = 8


def open_contents(path: Path) -> Contents | None:
    """The folder's or the archive's files; None for any other file."""
    if is_folder(path):
        return Folder(path)
    return Archive(path) if is_archive(path) else None


def is_archive(path: Path) -> bool:
    """True also for a kind that Side cannot unpack, so that opening it can say which kind it is."""
    return _kind(path) is not None


def archive_suffix(path: Path) -> str | None:
    """What a copy's name should end in, going by the content."""
    return archives.SUFFIXES.get(_kind(path) or "")


@dataclass(frozen=True)
class ArchivedFile:
    watched: Path
    parts: Parts
    archive: "Archive" = field(compare=False)

    @property
    def name(self) -> str:
        return str(self.watched.joinpath(*self.parts))

    def read(self, limit: int = limits.FILE_BYTES) -> Asset:
        return self.archive.read(self.parts, limit)


class Archive:
    """The `Contents` of a zip, an LhA archive or a disk. It is listed again only if it is saved over."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._reading = threading.Lock()
        self._stamp, self._members = stamp(path), _listed(path)
        self.files = sorted(self._members)

    def locate(self, parts: Parts) -> ArchivedFile:
        return ArchivedFile(self.path, parts, self)

    def read(self, parts: Parts, limit: int) -> Asset:
        name = self.locate(parts).name
        with self._reading:
            if (now := stamp(self.path)) != self._stamp:
                self._stamp, self._members = now, _listed(self.path)
            member = self._members.get(parts) or _in_old_code_page(self._members, parts, name)
            if member.size > limit:
                raise too_large(name, limit)
            with errors_prefixed(name):
                return Asset(name, member.read())


class _ClosedFile(io.RawIOBase):
    """A file that is open only during each read."""

    def __init__(self, path: Path) -> None:
        self._path, self._at, self.size = path, 0, path.stat().st_size

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET, /) -> int:
        if (at := offset + (0, self._at, self.size)[whence]) < 0:
            raise OSError
        self._at = at
        return at

    def read(self, size: int = -1, /) -> bytes:
        left = max(0, self.size - self._at)
        with self._path.open("rb", buffering=0) as file:
            file.seek(min(self._at, self.size))
            data = file.read(left if size < 0 else min(size, left))
        self._at += len(data)
        return data


def _kind(path: Path) -> str | None:
    if not is_file(path):
        return None
    with os_errors(path), path.open("rb") as file:
        return archives.kind_of(file.read(archives.HEAD_BYTES))


def _listed(path: Path) -> dict[Parts, Member]:
    """In an archive that is no pack itself, a disk counts as a folder, since disks are sent zipped."""
    with os_errors(path):
        file = _ClosedFile(path)
        check_size(path, 0, file.size)
        members = _members(path, cast(BinaryIO, file))
    if not any(names_tooltypes(parts[-1]) for parts in members):
        for disk in [parts for parts in members if parts[-1].lower().endswith(_DISKS)][:_MOST_DISKS]:
            with errors_prefixed(path.joinpath(*disk)):
                image = io.BytesIO(members.pop(disk).read())
            members |= {disk + parts: file for parts, file in _members(path.joinpath(*disk), image).items()}
            check_size(path, len(members), sum(member.size for member in members.values()))
    return members


def _members(path: Path, file: BinaryIO) -> dict[Parts, Member]:
    with errors_prefixed(path):
        listed = archives.members(file)
    members = {}
    for member in listed:
        parts = _parts(member.name)
        if ".." in parts or _FROM_A_ROOT.match(member.name):
            message = _("{member} lies outside the pack").format(member=member.name)
            raise SideError(with_filename(path, message))
        if parts and not any(map(is_litter, parts)):
            if member.size > limits.FILE_BYTES:
                raise too_large(path.joinpath(*parts), limits.FILE_BYTES)
            members[parts] = member
    check_size(path, len(members), sum(member.size for member in members.values()))
    return members


def _parts(name: str) -> Parts:
    return tuple(part for part in name.split("/") if part not in ("", "."))


def _in_old_code_page(members: dict[Parts, Member], wanted: Parts, name: str) -> Member:
    """The pack says what the name should be, so there is no need to guess which code page its zip is in."""
    if "".join(wanted).isascii():
        raise missing(name)
    for page in _CODE_PAGES:
        for listed in range(len(wanted)):  # the folders round the pack come misspelt from the listing
            with suppress(UnicodeError):
                rest = _raw_parts("/".join(wanted[listed:]).encode(f"cp{page}"))
                for parts, member in members.items():
                    if parts[:listed] == wanted[:listed] and _raw_parts(member.raw_name)[listed:] == rest:
                        return member
    raw_names = b"/".join(member.raw_name for member in members.values())
    if raw_names.decode(errors="ignore").encode() == raw_names:  # all UTF-8, so it is truly not there
        raise missing(name)
    message = _("not found in a zip whose names are in an old Windows code page; unzip it first")
    raise SideError(with_filename(name, message))


def _raw_parts(name: bytes) -> list[bytes]:
    return name.lower().replace(b"\\", b"/").split(b"/")
