"""Writes Amiga bitmap fonts: an index, and for each size a program whose one hunk holds a TextFont."""

import struct
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from tools.art.paint import rgb
from tools.art.pixels.easel import CLEAR, Grid, Inks
from tools.art.pixels.files import indices

_FIRST, _LAST = 32, 255
_COLORED = 0x40
_FLAGS = 0x6A  # designed, proportional, for tall dots, from disk
_HEADERS, _COLOR_HEADER = 110, 44


class Size(NamedTuple):
    letters: Mapping[str, Grid]
    """Of one height, and each with the gap that follows it."""
    baseline: int

    @property
    def height(self) -> int:
        return len(self.letters[" "])


def font_files(name: str, sizes: Sequence[Size], inks: Inks | None = None) -> dict[str, bytes]:
    """With `inks`, it is a colour font."""
    index, files = struct.pack(">HH", 0x0F00, len(sizes)), {}
    for size in sizes:
        file = f"{name}/{size.height}"
        index += struct.pack(">256sHBB", file.encode(), size.height, _COLORED if inks else 0, _FLAGS)
        hunk = _hunk(name, size, inks)
        files[file] = _program(*hunk)
    return {f"{name}.font": index, **files}


def _hunk(name: str, size: Size, inks: Inks | None) -> tuple[bytes, list[int]]:
    """Its bytes, and where among them the pointers are."""
    missing = size.letters[" "][:, :0]
    letters = [size.letters.get(chr(code), missing) for code in range(_FIRST, _LAST + 1)] + [missing]
    widths = np.array([letter.shape[1] for letter in letters])
    strip = np.hstack(letters)
    strip = np.pad(strip, ((0, 0), (0, -strip.shape[1] % 16)), constant_values=CLEAR)
    used = CLEAR + "".join(ink for ink in inks or "#" if ink in strip)
    numbers, depth = indices(strip, used), (len(used) - 1).bit_length()
    tables = [
        np.stack([widths.cumsum() - widths, widths], 1).astype(">u2").tobytes(),
        widths.astype(">u2").tobytes(),
        bytes(2 * len(letters)),
        *(np.packbits(numbers >> bit & 1).tobytes() for bit in range(depth)),
    ]
    start = _HEADERS + (_COLOR_HEADER + 8 + 2 * len(used) if inks else 0)
    places, spaces, kerns, *planes = np.cumsum([start, *map(len, tables[:-1])]).tolist()

    # An instruction that returns at once, the DiskFontHeader, and the TextFont.
    head = struct.pack(">I8xBxIHH4x32s", 0x70FF4E75, 12, 26, 0x0F80, 1, name.encode())
    head += struct.pack(">8xBxI6xHBB", 12, 26, size.height, _COLORED if inks else 0, _FLAGS)
    head += struct.pack(">HHH2xBB", widths.max(), size.baseline, 1, _FIRST, _LAST)
    head += struct.pack(">IHIII", planes[0], strip.shape[1] // 8, places, spaces, kerns)
    pointers = [14, 68, 92, 98, 102, 106]
    if inks:
        colors_at, colors = _HEADERS + _COLOR_HEADER, [rgb(inks.get(ink, "000000")) for ink in used]
        head += struct.pack(">HBBBBBxI", 1, depth, 255, 0, len(used) - 1, 255, colors_at)
        head += struct.pack(">8I", *planes, *[0] * (8 - depth))
        head += struct.pack(">2xHI", len(used), colors_at + 8)
        for red, green, blue in colors:
            head += struct.pack(">H", round(red / 17) << 8 | round(green / 17) << 4 | round(blue / 17))
        pointers += [118, *range(122, 122 + 4 * depth, 4), colors_at + 4]
    return head + b"".join(tables), pointers


def _program(hunk: bytes, pointers: Sequence[int]) -> bytes:
    hunk += bytes(-len(hunk) % 4)
    before = 0x3F3, 0, 1, 0, 0, len(hunk) // 4, 0x3E9, len(hunk) // 4
    after = 0x3EC, len(pointers), 0, *pointers, 0, 0x3F2
    return np.array(before, ">u4").tobytes() + hunk + np.array(after, ">u4").tobytes()
