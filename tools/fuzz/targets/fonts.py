"""Amiga bitmap fonts: the index, and the file of a size."""

import struct
from collections.abc import Mapping, Sequence
from contextlib import suppress

from side_amiga.base.errors import SideError
from side_amiga.formats import fonts

_TABLES_AT = 154  # in the hunk, after a colour font's fields


def run(data: bytes) -> None:
    with suppress(SideError):
        fonts.sizes(data)
    with suppress(SideError):
        font = fonts.decode(data)
        assert all(len(glyph.pixels) == glyph.width * font.height for glyph in font.glyphs.values())


def seeds() -> list[bytes]:
    colored = make_font({"A": ["12", "3."]}, palette=[0x000, 0xF00, 0x0F0, 0x00F])
    return [make_index("tiny", [8, 11]), make_font({"A": ["#.", "##"], "C": ["#", "#"]}), colored]


def make_index(name: str, heights: Sequence[int]) -> bytes:
    entries = (struct.pack(">256sH2x", f"{name}/{height}".encode("latin-1"), height) for height in heights)
    return struct.pack(">HH", 0x0F00, len(heights)) + b"".join(entries)


def make_font(
    letters: Mapping[str, Sequence[str]], kerns: Mapping[str, int] | None = None, palette: Sequence[int] = ()
) -> bytes:
    """A proportional font with a column between letters. `#` is ink, and so is a colour's digit."""
    height = len(next(iter(letters.values())))
    first, last = ord(min(letters)), ord(max(letters))
    names = [*map(chr, range(first, last + 1)), "stand-in"]
    strip, places = [""] * height, []
    for name in names:
        rows = letters.get(name, [""] * height)
        places.append((len(strip[0]), len(rows[0])))
        strip = [before + row for before, row in zip(strip, rows, strict=True)]
    row_bytes = (len(strip[0]) + 15) // 16 * 2
    pixels = "".join(row.ljust(8 * row_bytes, ".") for row in strip).replace(".", "0").replace("#", "1")
    depth = max(1, (len(palette) - 1).bit_length())
    tables = [
        b"".join(struct.pack(">HH", *place) for place in places),
        b"".join(struct.pack(">h", width + 1) for _start, width in places),
        b"".join(struct.pack(">h", (kerns or {}).get(name, 0)) for name in names),
        b"".join(color.to_bytes(2) for color in palette),
        *(
            int("".join(str(int(pixel) >> bit & 1) for pixel in pixels), 2).to_bytes(len(pixels) // 8)
            for bit in range(depth)
        ),
    ]
    *starts, colors_at = (_TABLES_AT + sum(map(len, tables[:count])) for count in range(len(tables) + 1))
    places_at, spaces_at, kerns_at, table_at, *planes = starts
    widest = max(width for _start, width in places)
    hunk = b"".join(
        [
            struct.pack(">I14xH58x", 0x70FF4E75, 0x0F80),
            struct.pack(">HBBHH4xBB", height, 0x40 * bool(palette), 0x62, widest, height - 1, first, last),
            struct.pack(">IHIII", planes[0], row_bytes, places_at, spaces_at, kerns_at),
            struct.pack(">2xB3xBxI8I", depth, 0xFF, colors_at, *planes, *[0] * (8 - depth)),
            *tables,
            struct.pack(">2xHI", len(palette), table_at),
        ]
    )
    hunk += bytes(-len(hunk) % 4)
    longs = len(hunk) // 4
    return struct.pack(">8I", 0x3F3, 0, 1, 0, 0, longs, 0x3E9, longs) + hunk + (0x3F2).to_bytes(4)
