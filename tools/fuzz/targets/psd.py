"""Photoshop files, and a plain writer to make them with."""

import struct
from collections.abc import Mapping, Sequence

from side_amiga.formats.ilbm.compression import pack_row
from side_amiga.formats.ilbm.planes import split
from tools.fuzz.targets import pictures

run = pictures.run


def photoshop(
    size: tuple[int, int],
    channels: Sequence[bytes],
    mode: int = 3,
    depth: int = 8,
    packed: bool = True,
    version: int = 1,
    see_through: bool = False,
    resources: Mapping[int, bytes] = {},
) -> bytes:
    header = struct.pack(">4sH6xHIIHH", b"8BPS", version, len(channels), size[1], size[0], depth, mode)
    colors = bytes(range(256)) * 3 if mode == 2 else b""
    blocks = b"".join(
        struct.pack(">4sH2xI", b"8BIM", number, len(data)) + data + bytes(len(data) % 2)
        for number, data in resources.items()
    )
    long = 4 * version
    layers = (2).to_bytes(long) + b"\xff\xff" if see_through else b""
    body = b"".join(channels)
    if packed:
        rows = [pack_row(row) for row in split(body, len(channels[0]) // size[1])]
        body = b"".join([*(len(row).to_bytes(2 * version) for row in rows), *rows])
    sections = len(colors).to_bytes(4) + colors + len(blocks).to_bytes(4) + blocks
    return header + sections + len(layers).to_bytes(long) + layers + bytes([0, packed]) + body


def seeds() -> list[bytes]:
    channels = [b"aaaaabcd"] * 4
    return [
        photoshop((4, 2), channels, see_through=True, resources={1064: struct.pack(">Id", 2, 0.5)}),
        photoshop((2, 2), channels, mode=4, depth=16, version=2, resources={1039: b"profile"}),
        photoshop((4, 2), channels, mode=9, packed=False),
        photoshop((4, 2), channels[:1], mode=2, resources={1047: b"\0a"}),
        photoshop((32, 2), channels[:1], mode=0, depth=1),
    ]
