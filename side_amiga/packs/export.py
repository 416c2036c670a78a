"""A pack as one zip, to give to someone else."""

import io
import re
import zipfile
import zlib
from collections.abc import Collection, Iterator
from pathlib import Path

from side_amiga.base import limits
from side_amiga.base.errors import SideError, Warn, with_filename
from side_amiga.base.files import Location, MissingFileError, same_file
from side_amiga.base.i18n import _
from side_amiga.packs.archived import is_archive, open_contents
from side_amiga.packs.contents import Folder, check_size
from side_amiga.packs.pack import Pack
from side_amiga.packs.writing import pack_files
from side_amiga.tooltypes.disk import is_folder
from side_amiga.tooltypes.groups import files_in
from side_amiga.tooltypes.keys import FILES_OF_1996

PREVIEW = "preview.png"
_USUAL = re.compile(
    r"(?i)\b(read.?me|lisez|licen[cs]e|copying|credits|ofl)([^.]*|.*\.txt|.*\.md)$"
    r"|^(preview\.png|guide\.png|palette\.gpl)$"
)
_SIGNATURE = b"tEXtSoftware\0Side's preview of a pack"


def zip_pack(pack: Pack, preview: bytes, out: Path, warn: Warn, left_out: Collection[str] = ()) -> bytes:
    """All the pack's files, a README or licence included. No dates or owners go in."""
    files = dict(_files(pack, out, warn, left_out))
    named = [
        file.name
        for key, value in pack.files.items()
        for file in files_in(value)
        if key in FILES_OF_1996 or _is_there(file)
    ]
    inside = {Path(name).relative_to(pack.path) for name in named if pack.path in Path(name).parents}
    if lost := sorted(path for path in inside if path.as_posix() not in files):
        if is_archive(pack.path):
            cause = _("not found in a zip whose names are in an old Windows code page; unzip it first")
        else:
            cause = _("hidden or behind a link, so a zip cannot hold it")
        raise SideError(with_filename(pack.path / lost[0], cause))
    own = next((name for name in files if name.lower() == PREVIEW), PREVIEW)
    if own not in files or (_SIGNATURE in files[own] and Path(own) not in inside):
        files[own] = _signed(preview)
    check_size(pack.path, len(files), sum(map(len, files.values())))
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o100644 << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def unused_files(pack: Pack) -> list[str]:
    """Those of a folder that the pack does not name, and that do not come with a pack as a rule."""
    if not is_folder(pack.path):
        return []
    named = (file for value in pack.files.values() for file in (value, *files_in(value)))
    used = {pack.watched[0], *(Path(file.name) for file in named)}
    names = map("/".join, Folder(pack.path).files)
    return [name for name in names if pack.path / name not in used and not _USUAL.search(name)]


def _is_there(file: Location) -> bool:
    """A missing part is only a warning, and the game plays without it."""
    try:
        file.read()
    except MissingFileError:
        return False
    return True


def _signed(png: bytes) -> bytes:
    """So that the next zip can tell it from a picture of the author's, and bring it up to date."""
    chunk = (len(_SIGNATURE) - 4).to_bytes(4) + _SIGNATURE + zlib.crc32(_SIGNATURE).to_bytes(4)
    return png[:-12] + chunk + png[-12:]  # before IEND


def _files(pack: Pack, out: Path, warn: Warn, left_out: Collection[str]) -> Iterator[tuple[str, bytes]]:
    contents = open_contents(pack.path)
    if contents is None:
        yield from pack_files(pack.values).items()
        return
    with contents.reader() as read:
        for parts in contents.files:
            path, name = pack.path.joinpath(*parts), "/".join(parts)
            if name in left_out or same_file(path, out):  # the second is an earlier zip of this very folder
                continue
            try:
                name.encode()
                yield name, read(parts, limits.FILE_BYTES).data
            except SideError as error:  # the check has read every file that the pack needs
                warn(_("{problem}; left out of the zip").format(problem=error))
            except UnicodeError:
                warn(_("{name}: a zip cannot hold this name; left out").format(name=path))
