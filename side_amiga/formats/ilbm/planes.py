"""Between bit planes and a byte a pixel. Each plane is one big integer, so no Python loop visits a pixel."""

import struct
from collections.abc import Sequence
from functools import lru_cache

from side_amiga.base.worker import checkpoint

_BAND = 1 << 15  # bytes of a plane at a time: the integers stay in the processor's cache


def to_pixels(planes: Sequence[bytes]) -> bytes:
    """Up to eight planes, lowest bit first, as a byte a pixel."""
    bands = []
    for at in range(0, len(planes[0]), _BAND):
        checkpoint()
        size = min(_BAND, len(planes[0]) - at)
        band = bytearray(8 * size)
        for bit, column in enumerate(_transpose([plane[at : at + size] for plane in planes], size)):
            band[7 - bit :: 8] = column  # a byte's highest bit is its leftmost pixel
        bands.append(band)
    return b"".join(bands)


def to_planes(pixels: bytes) -> list[bytes]:
    """The eight planes of a multiple of eight pixels."""
    bands = []
    for at in range(0, len(pixels), 8 * _BAND):
        band = pixels[at : at + 8 * _BAND]
        bands.append(_transpose([band[7 - bit :: 8] for bit in range(8)], len(band) // 8))
    return [b"".join(pieces) for pieces in zip(*bands, strict=True)]


def split(data: bytes, size: int) -> tuple[bytes, ...]:
    """Pieces of `size` bytes."""
    return struct.unpack(f"{size}s" * (len(data) // size), data)


def crop(pixels: bytes, padded: int, width: int) -> bytes:
    if padded == width:
        return pixels
    return b"".join([pixels[at : at + width] for at in range(0, len(pixels), padded)])


def interleave(channels: Sequence[bytes]) -> bytes:
    out = bytearray(len(channels) * len(channels[0]))
    for offset, channel in enumerate(channels):
        out[offset :: len(channels)] = channel
    return bytes(out)


def _transpose(rows: Sequence[bytes], size: int) -> list[bytes]:
    """At each of `size` places, bit j of row i becomes bit i of row j: swap nibbles, pairs, then bits."""
    values = [int.from_bytes(row, "little") for row in rows] + [0] * (8 - len(rows))
    for step, mask in _masks(size):
        for low in range(8):
            if not low & step:
                differing = (values[low] >> step ^ values[low + step]) & mask
                values[low + step] ^= differing
                values[low] ^= differing << step
    return [value.to_bytes(size, "little") for value in values]


@lru_cache(maxsize=4)
def _masks(size: int) -> list[tuple[int, int]]:
    return [(step, int.from_bytes(bits * size)) for step, bits in ((4, b"\x0f"), (2, b"\x33"), (1, b"\x55"))]
