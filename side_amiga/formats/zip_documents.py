"""Zips that are one document, as OpenRaster's and Krita's are. Their first member names the kind."""

import io
import struct
import zipfile
import zlib

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _

_LOCAL_HEADER = struct.Struct("<4s4xH16xHH")
_KINDS = {  # the longer of two that begin alike comes first
    b"image/openraster": "ORA",
    b"application/x-krita-palette": "KPL",
    b"krita/x-colorset": "KPL",
    b"application/x-krita": "KRA",
    b"application/x-kra": "KRA",
}
_DAMAGE = zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, RuntimeError


def document_kind(data: bytes) -> str | None:
    """ORA, KRA or KPL; None for any other zip, such as a pack, and for what is no zip."""
    if len(data) < _LOCAL_HEADER.size:
        return None
    signature, deflated, name_size, extra_size = _LOCAL_HEADER.unpack_from(data)
    if signature != b"PK\3\4" or data[_LOCAL_HEADER.size : _LOCAL_HEADER.size + name_size] != b"mimetype":
        return None
    start = _LOCAL_HEADER.size + name_size + extra_size
    text = data[start : start + 128]
    try:
        text = zlib.decompressobj(-zlib.MAX_WBITS).decompress(text) if deflated else text
    except zlib.error:
        return None
    return next((kind for name, kind in _KINDS.items() if text.startswith(name)), None)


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
