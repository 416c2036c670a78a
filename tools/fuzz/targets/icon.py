"""Workbench icons."""

import struct
from collections.abc import Sequence
from contextlib import suppress

from side_amiga.base.errors import SideError
from side_amiga.formats import icon


def run(data: bytes) -> None:
    with suppress(SideError):
        icon.decode(data)
    with suppress(SideError):
        (width, height), pens = icon.first_image(data)
        assert len(pens) == width * height


def seeds() -> list[bytes]:
    return [
        make_icon(["PICTURE=PROGDIR:gfx/sheet", "(COVER=x)", "DONOTWAIT"]),
        make_icon(["SCREEN_MODE=39020"], tool="C:IconX", images=2),
        make_icon([], drawer=True),
    ]


def make_icon(tooltypes: Sequence[str], tool: str = "", images: int = 1, drawer: bool = False) -> bytes:
    kind = 2 if drawer else 4 if tool else 3
    pointers = (1, images > 1, kind, bool(tool), 1, drawer)
    header = struct.pack(">HH 18x II 18x B x II 8x I 8x", 0xE310, 1, *pointers)
    image = struct.pack(">4x HHH I 6x", 20, 3, 2, 1) + b"\xaa" * (4 * 3 * 2)
    table = struct.pack(">I", 4 * (len(tooltypes) + 1)) + b"".join(map(_text, tooltypes))
    return header + bytes(56 * drawer) + image * images + (_text(tool) if tool else b"") + table


def _text(text: str) -> bytes:
    return struct.pack(">I", len(text) + 1) + text.encode("latin-1") + b"\0"
