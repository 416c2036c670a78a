"""ILBM, PBM and ACBM pictures."""

import struct
from contextlib import suppress

from side_amiga.base.errors import SideError
from side_amiga.formats import ilbm
from side_amiga.formats.colors import Cycle, greys
from side_amiga.formats.iff import write_form
from side_amiga.formats.ilbm.header import BMHD, Header
from side_amiga.formats.picture import Picture


def run(data: bytes) -> None:
    with suppress(SideError):
        picture = ilbm.decode(data)
        assert len(picture.pixels) == picture.width * picture.height * (1 if picture.indexed else 3)
        assert picture.alpha is None or len(picture.alpha) == picture.width * picture.height


def seeds() -> list[bytes]:
    def form(kind: bytes, planes: int, compression: int, *chunks: tuple[bytes, bytes]) -> bytes:
        header = BMHD.pack(*Header(16, 2, planes, compression=compression))
        return write_form(kind, [(b"BMHD", header), (b"CMAP", bytes(range(48))), *chunks])

    def pchg(compression: int, flags: int, data: bytes) -> tuple[bytes, bytes]:
        return b"PCHG", struct.pack(">HHhH12x", compression, flags, 0, 2) + data

    body, ham = (b"BODY", bytes(range(128))), (b"CAMG", b"\0\0\x08\0")
    huffman = struct.pack(">II2h", 4, 8, 0x100, 0x80) + b"\x80"
    ranges = (b"CCRT", struct.pack(">hBBII2x", 1, 1, 3, 0, 50000)), (b"DRNG", b"\0\1\1\0\0\1\0\2\0\4\1\5")
    return [
        ilbm.encode(Picture(5, 2, bytes(range(10)), greys(16), (Cycle(1, 4, 999),), b"\0\xff" * 5)),
        ilbm.encode(Picture(2, 2, bytes(range(12)))),
        form(b"ILBM", 32, 0, body),
        form(b"ILBM", 8, 0, ham, body),
        form(b"ILBM", 6, 0, (b"CAMG", b"\0\0\0\x80"), *ranges, body),
        form(b"ILBM", 6, 0, ham, (b"SHAM", bytes(range(66))), body),
        form(b"ILBM", 4, 0, pchg(0, 1, b"\x80\0\0\0\1\0\x1f\0"), body),
        form(b"ILBM", 4, 0, pchg(0, 2, b"\x40\0\0\0\0\1\0\1\0\1\2\3"), body),
        form(b"ILBM", 4, 0, pchg(1, 1, huffman), body),
        form(b"ILBM", 1, 2, (b"BODY", b"VDAT\0\0\0\6\0\4\2\0\xaa\x55")),
        form(b"PBM ", 8, 1, (b"BODY", b"\xe1\7")),
        form(b"ACBM", 2, 0, (b"ABIT", bytes(range(8)))),
    ]
