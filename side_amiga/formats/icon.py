"""Workbench icons (`.info`), read for their text and their first image, and written."""

import struct
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _

_MAGIC = b"\xe3\x10\x00\x01"
_KINDS = dict(enumerate(("disk", "drawer", "tool", "project", "trashcan", "device", "kick", "appicon"), 1))
# A DiskObject as it lay in memory. Each pointer that is not zero says that its target follows.
_DISK_OBJECT = struct.Struct(">22x II 18x B x II 8x I 8x")
_IMAGE = struct.Struct(">4x HHH 10x")
_DRAWER_BYTES = 56
IMAGE_SIDE = 256
_ANYWHERE = 0x80000000  # as a position: Workbench chooses one
_STACK_BYTES = 8192


class Icon(NamedTuple):
    kind: str
    default_tool: str | None
    tooltypes: tuple[str, ...]


def is_icon(data: bytes) -> bool:
    return data.startswith(_MAGIC)


def decode(data: bytes) -> Icon:
    if not is_icon(data):
        raise SideError(_("not an Amiga icon"))
    reader = _Reader(data)
    image, selected_image, kind, has_tool, has_tooltypes, has_drawer = reader.unpack(_DISK_OBJECT)
    if has_drawer:
        reader.take(_DRAWER_BYTES)
    for _image in filter(None, (image, selected_image)):
        width, height, planes = reader.unpack(_IMAGE)
        reader.take((width + 15) // 16 * 2 * height * planes)
    tool = reader.text() if has_tool else None
    return Icon(_KINDS.get(kind, "unknown"), tool, _tooltypes(reader) if has_tooltypes else ())


def first_image(data: bytes) -> tuple[tuple[int, int], bytes]:
    """Its size, cut to `IMAGE_SIDE` each way, and a pen for each pixel."""
    reader = _Reader(data)
    image, *_others, has_drawer = reader.unpack(_DISK_OBJECT)
    reader.take(_DRAWER_BYTES if has_drawer else 0)
    width, height, depth = reader.unpack(_IMAGE) if image else (0, 0, 0)
    row = (width + 15) // 16 * 2
    planes = [reader.take(row * height) for _plane in range(min(depth, 8))]
    size = min(width, IMAGE_SIDE), min(height, IMAGE_SIDE)
    return size, bytes(
        sum((plane[y * row + x // 8] >> (7 - x % 8) & 1) << bit for bit, plane in enumerate(planes))
        for y in range(size[1])
        for x in range(size[0])
    )


def encode(kind: str, pens: Sequence[bytes], tooltypes: Sequence[str] = (), tool: str = "") -> bytes:
    """A drawer's, a tool's or a project's icon. `pens` are the rows of its image, in pens 0 to 3."""
    size, words = (len(pens[0]), len(pens)), (len(pens[0]) + 15) // 16
    number, is_drawer = next(key for key, name in _KINDS.items() if name == kind), kind == "drawer"
    # Its flags: drawn from an image, and a button that answers when it is pressed and when it is let go.
    gadget = struct.pack(">8x 5H I 22x", *size, 4, 3, 1, 1)
    pointers = bool(tool), bool(tooltypes), _ANYWHERE, _ANYWHERE, is_drawer
    data = _MAGIC + gadget + struct.pack(">Bx 5I 4x I", number, *pointers, _STACK_BYTES)
    if is_drawer:  # its window: the place, size and pens, then the least and greatest size, on Workbench
        data += struct.pack(">4H 2B 28x 5H 8x", 50, 40, 400, 120, 255, 255, 90, 40, 0xFFFF, 0xFFFF, 1)
    data += struct.pack(">4x 3H I B 5x", *size, 2, 1, 0b11)
    for plane, row in product((0, 1), pens):
        bits = sum((pen >> plane & 1) << (16 * words - 1 - x) for x, pen in enumerate(row))
        data += bits.to_bytes(2 * words)
    data += _stored(tool) if tool else b""
    if tooltypes:
        data += (4 * (len(tooltypes) + 1)).to_bytes(4) + b"".join(map(_stored, tooltypes))
    return data


def _stored(text: str) -> bytes:
    return (len(text) + 1).to_bytes(4) + text.encode("latin-1") + b"\0"


class _Reader:
    def __init__(self, data: bytes) -> None:
        self._rest = memoryview(data)
        self._text_bytes = 0

    def take(self, size: int) -> memoryview:
        if size > len(self._rest):
            raise SideError(_("the icon is cut off or damaged"))
        taken, self._rest = self._rest[:size], self._rest[size:]
        return taken

    def unpack(self, layout: struct.Struct) -> tuple[int, ...]:
        return layout.unpack(self.take(layout.size))

    def number(self) -> int:
        return int.from_bytes(self.take(4), "big")

    def text(self) -> str:
        stored = self.take(self.number())
        self._text_bytes += len(stored)
        if self._text_bytes > limits.TEXT_BYTES:
            message = _("the icon's tooltypes are larger than the limit of {size} MiB")
            raise SideError(message.format(size=limits.TEXT_BYTES // limits.MIB))
        return bytes(stored).partition(b"\0")[0].decode("latin-1")


def _tooltypes(reader: _Reader) -> tuple[str, ...]:
    size = reader.number()  # of an array of pointers that ends in a null one
    if size % 4 or size > limits.TEXT_BYTES:
        raise SideError(_("the icon is cut off or damaged"))
    return tuple(reader.text() for _entry in range(size // 4 - 1))
