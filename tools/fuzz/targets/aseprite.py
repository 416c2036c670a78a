"""Aseprite sprites, and a plain writer to make them with."""

import struct
import zlib
from collections.abc import Sequence

from tools.fuzz.targets import pictures

run = pictures.run


def chunk(kind: int, data: bytes) -> bytes:
    return struct.pack("<IH", 6 + len(data), kind) + data


def layer(
    name: str = "Layer", flags: int = 1, kind: int = 0, level: int = 0, blend: int = 0, opacity: int = 255
) -> bytes:
    text = name.encode()
    return chunk(0x2004, struct.pack("<HHH4xHB3xH", flags, kind, level, blend, opacity, len(text)) + text)


def cel(
    number: int,
    size: tuple[int, int],
    pixels: bytes,
    at: tuple[int, int] = (0, 0),
    opacity: int = 255,
    lift: int = 0,
) -> bytes:
    return chunk(
        0x2005, struct.pack("<HhhBHh5xHH", number, *at, opacity, 2, lift, *size) + zlib.compress(pixels)
    )


def link(number: int, frame: int) -> bytes:
    return chunk(0x2005, struct.pack("<HhhBHh5xH", number, 0, 0, 255, 1, 0, frame))


def tileset(size: tuple[int, int], *pixels: bytes) -> bytes:
    packed = zlib.compress(b"".join(pixels))
    return chunk(0x2023, struct.pack("<IIIHH18xI", 0, 6, len(pixels), *size, len(packed)) + packed)


def tiles(number: int, size: tuple[int, int], *entries: int) -> bytes:
    head = struct.pack("<HhhBHh5xHHH", number, 0, 0, 255, 3, 0, *size, 32)
    bits = struct.pack("<IIII10x", (1 << 29) - 1, 1 << 31, 1 << 30, 1 << 29)
    return chunk(0x2005, head + bits + zlib.compress(struct.pack(f"<{len(entries)}I", *entries)))


def tags(*each: tuple[str, int, int, int]) -> bytes:
    """Each has a name, a first and a last frame, and a direction."""
    body = b"".join(struct.pack("<HHB12xH", *rest, len(name)) + name.encode() for name, *rest in each)
    return chunk(0x2018, struct.pack("<H8x", len(each)) + body)


def slice_of(name: str, rect: tuple[int, int, int, int]) -> bytes:
    return chunk(
        0x2022, struct.pack("<II4xH", 1, 0, len(name)) + name.encode() + struct.pack("<4xiiII", *rect)
    )


def palette(*colors: bytes) -> bytes:
    entries = b"".join(b"\0\0" + color for color in colors)
    return chunk(0x2019, struct.pack("<III8x", len(colors), 0, len(colors) - 1) + entries)


def sprite(size: tuple[int, int], depth: int, *frames: Sequence[bytes], flags: int = 3) -> bytes:
    """The first frame lasts 10 ms, the second 20, and so on."""
    body = b""
    for number, chunks in enumerate(frames, 1):
        data = b"".join(chunks)
        body += struct.pack("<IHHH2xI", 16 + len(data), 0xF1FA, len(chunks), 10 * number, len(chunks)) + data
    return struct.pack("<IHHHHHI110x", 128 + len(body), 0xA5E0, len(frames), *size, depth, flags) + body


def seeds() -> list[bytes]:
    colors = palette(bytes(4), b"\xff\0\0\xff", b"\0\xff\0\xff")
    layers = [layer(), layer(kind=1, opacity=99), layer(level=1, blend=2), layer(kind=2)]
    return [
        sprite((2, 2), 8, [colors, layer(), cel(0, (2, 1), b"\1\2")], [link(0, 0)]),
        sprite((2, 2), 8, [chunk(4, b"\1\0\0\2abcdef"), *layers, cel(2, (1, 1), b"\1", (-1, 1))]),
        sprite((2, 2), 16, [*layers, cel(0, (1, 1), b"ab"), cel(2, (1, 1), b"cd", lift=-2)]),
        sprite((2, 2), 32, [colors, *layers, cel(2, (1, 1), b"abcd", opacity=9)], [link(2, 0)]),
        sprite((2, 2), 8, [colors, tileset((1, 1), b"\0", b"\1"), *layers, tiles(3, (2, 1), 1, 1 | 1 << 29)]),
        sprite(
            (2, 2),
            32,
            [layer(), tags(("a", 0, 1, 2)), slice_of("b", (0, 0, 1, 2)), slice_of("c", (1, 1, 4, 4))],
            [],
        ),
    ]
