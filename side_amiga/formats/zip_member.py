"""One member of a zip that is a document."""

import io
import zipfile
import zlib

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _

_DAMAGE = zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, RuntimeError


def read_member(data: bytes, kind: str, name: str, most: int) -> bytes | None:
    """None if there is no such member. It may unpack to `most` bytes."""
    if data.count(b"PK\1\2") > limits.CHUNKS:
        raise SideError(
            _("the {kind} file has more than {count} parts").format(kind=kind, count=limits.CHUNKS)
        )
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if name not in archive.namelist():
                return None
            if archive.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile  # the formats allow no other, and others unpack without a limit
            with archive.open(name) as file:
                member = file.read(most + 1)
    except _DAMAGE as error:
        raise damaged(kind) from error
    if len(member) > most:
        message = _("its {name} is larger than the limit of {size} MiB")
        raise SideError(message.format(name=name, size=most // limits.MIB))
    return member


def damaged(kind: str) -> SideError:
    return SideError(_("the {kind} file is cut off or damaged").format(kind=kind))
