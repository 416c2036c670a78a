"""PCX files, and a plain writer to make them with."""

import struct
from collections.abc import Sequence

from tools.fuzz.targets import pictures

run = pictures.run


def paintbrush(
    rows: Sequence[Sequence[int]], bits: int, planes: int, colors: bytes = b"", packed: bool = True
) -> bytes:
    """A pixel is a number, whose lowest bits go in the first plane."""
    width = len(rows[0])
    stride = (width * bits + 15) // 16 * 2
    body = b""
    for row in rows:
        for plane in range(planes):
            digits = "".join(f"{(pixel >> plane * bits) % (1 << bits):0{bits}b}" for pixel in row)
            body += int(digits.ljust(8 * stride, "0"), 2).to_bytes(stride)
    if packed:
        body = b"".join(bytes([0xC1, byte] if byte >= 0xC0 else [byte]) for byte in body)
    fields = 10, 5, packed, bits, width - 1, len(rows) - 1, colors, planes, stride
    return (
        struct.pack("<BBBB4xHH4x48sxBH60x", *fields)
        + body
        + (b"\x0c" + colors if len(colors) == 768 else b"")
    )


def seeds() -> list[bytes]:
    rows = [[0, 1, 0xFFFFFFFF], [3, 2, 1]]
    layouts = (1, 1), (1, 3), (2, 1), (4, 1), (8, 3), (8, 4)
    return [*(paintbrush(rows, *layout) for layout in layouts), paintbrush(rows, 8, 1, bytes(range(256)) * 3)]
