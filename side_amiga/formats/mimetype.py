"""Zips that are one document, as OpenRaster's and Krita's are. Their first member names the kind."""

import struct
import zlib

_LOCAL_HEADER = struct.Struct("<4s4xH16xHH")
_KINDS = {  # the longer of two that begin alike comes first
    b"image/openraster": "ORA",
    b"application/x-krita-palette": "KPL",
    b"krita/x-colorset": "KPL",
    b"application/x-krita": "KRA",
    b"application/x-kra": "KRA",
}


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
