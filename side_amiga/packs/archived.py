"""A pack's zip, LhA archive or disk, read in place. It is never held open, so that it can be saved over."""

import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from side_amiga.base import limits
from side_amiga.base.errors import SideError, errors_prefixed, with_filename
from side_amiga.base.files import Asset, missing, os_errors, too_large
from side_amiga.base.i18n import _
from side_amiga.formats import archives
from side_amiga.formats.archives.member import Member
from side_amiga.packs.contents import Contents, Folder, Parts, Read, check_size, is_litter
from side_amiga.tooltypes.disk import is_file, is_folder

# Windows' own zips spell names in the DOS code page of the maker's country; other programs, in Windows' own.
_CODE_PAGES = (850, 852, 866, 932, 936, 949, 950, 737, 775, 857, 862, 720, 874, *range(1250, 1259))


def open_contents(path: Path) -> Contents | None:
    """The folder's or the archive's files; None for any other file."""
    if is_folder(path):
        return Folder(path)
    return Archive(path) if is_archive(path) else None


def is_archive(path: Path) -> bool:
    """Also of a kind that is only known, so that opening it says which."""
    return _kind(path) is not None


def archive_suffix(path: Path) -> str | None:
    """What a copy's name should end in, going by the content."""
    return archives.SUFFIXES.get(_kind(path) or "")


class ArchivedFile(NamedTuple):
    archive: Path
    parts: Parts

    @property
    def name(self) -> str:
        return str(self.archive.joinpath(*self.parts))

    @property
    def watched(self) -> Path:
        return self.archive

    def read(self, limit: int = limits.FILE_BYTES) -> Asset:
        with _reader(self.archive) as read:
            return read(self.parts, limit)


class Archive:
    """The `Contents` of a zip, an LhA archive or a disk."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with _opened(path) as members:
            self.files = sorted(members)

    def locate(self, parts: Parts) -> ArchivedFile:
        return ArchivedFile(self.path, parts)

    def reader(self) -> AbstractContextManager[Read]:
        return _reader(self.path)


def _kind(path: Path) -> str | None:
    if not is_file(path):
        return None
    with os_errors(path), path.open("rb") as file:
        return archives.kind_of(file.read(archives.HEAD_BYTES))


@contextmanager
def _reader(path: Path) -> Iterator[Read]:
    with _opened(path) as members:

        def read(parts: Parts, limit: int) -> Asset:
            name = ArchivedFile(path, parts).name
            member = members.get(parts) or _in_old_code_page(members, parts, name)
            if member.size > limit:
                raise too_large(name, limit)
            with errors_prefixed(name):
                return Asset(name, member.read())

        yield read


@contextmanager
def _opened(path: Path) -> Iterator[dict[Parts, Member]]:
    with os_errors(path), path.open("rb") as file:
        check_size(path, 0, path.stat().st_size)
        with errors_prefixed(path):
            listed = archives.members(file)
        members = {}
        for member in listed:
            parts = _parts(member.name)
            if ".." in parts or re.match(r"/|[A-Za-z]:", member.name):
                message = _("{member} lies outside the pack").format(member=member.name)
                raise SideError(with_filename(path, message))
            if parts and not any(map(is_litter, parts)):
                if member.size > limits.FILE_BYTES:
                    raise too_large(ArchivedFile(path, parts).name, limits.FILE_BYTES)
                members[parts] = member
        check_size(path, len(members), sum(member.size for member in members.values()))
        yield members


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
