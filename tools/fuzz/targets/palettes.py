"""Palette files, and plain writers for those that Side only reads."""

import struct
from collections.abc import Sequence
from contextlib import suppress

from side_amiga.base.errors import SideError
from side_amiga.formats import palettes
from side_amiga.formats.colors import greys
from tools.fuzz.targets import aseprite
from tools.fuzz.targets.pictures import document


def run(data: bytes) -> None:
    palettes.is_palette(data)
    with suppress(SideError):
        assert all(len(bytes(color)) == 3 for color in palettes.decode(data))


def exchange(*colors: tuple[bytes, Sequence[float]]) -> bytes:
    """An Adobe `.ase` of one group."""
    name = b"\0\2\0a\0\0"
    entries = [(1, name + model + struct.pack(f">{len(levels)}f2x", *levels)) for model, levels in colors]
    blocks = [(0xC001, name), *entries, (0xC002, b"")]
    body = b"".join(struct.pack(">HI", kind, len(data)) + data for kind, data in blocks)
    return b"ASEF\0\1\0\0" + len(blocks).to_bytes(4) + body


def swatches(version: int, *colors: Sequence[int]) -> bytes:
    """A Photoshop `.aco`."""
    name = b"\0\0\0\2\0a\0\0" if version == 2 else b""
    return struct.pack(">HH", version, len(colors)) + b"".join(
        struct.pack(">5H", *color) + name for color in colors
    )


def krita(*values: str) -> bytes:
    entries = "".join(f"<ColorSetEntry>{value}</ColorSetEntry>" for value in values)
    return document("krita/x-colorset", {"colorset.xml": f"<ColorSet>{entries}</ColorSet>"})


def seeds() -> list[bytes]:
    words = [(model, 1, 2, 3, 4) for model in (0, 1, 2, 3, 7, 8)]
    return [
        *(palettes.encode(greys(4), suffix) for suffix in palettes.SUFFIXES),
        b"RIFF\x18\0\0\0PAL data\x0c\0\0\0\0\3\2\0\1\2\3\0\4\5\6\0",
        b";paint.net Palette File\r\nFF102030\r\n#abc\r\n",
        bytes(range(48)),
        b"\3\xe8\0\1" * 24,
        exchange(
            (b"RGB ", (1, 0.5, 0)), (b"CMYK", (1, 0, 0, 0.5)), (b"LAB ", (0.5, 9, -9)), (b"Gray", (0.5,))
        ),
        swatches(1, *words),
        swatches(2, *words),
        krita('<RGB r="1" g="0.5" b="0"/><Position row="0" column="1"/>', '<Lab L="50" a="0" b="0"/>'),
        aseprite.seeds()[0],
    ]
