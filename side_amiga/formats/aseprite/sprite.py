"""The chunks of an Aseprite file. No pixel is unpacked here."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.base.text import printable
from side_amiga.formats.ilbm.aspect import Aspect, believable, reduced
from side_amiga.formats.picture import UNTIMED, check_length, check_size
from side_amiga.formats.pictures import frame

SPRITE_PIXELS = 16_000_000
"""Of the canvas, and of a cel. Each is four bytes, and several are held at once."""
MOST_COLORS = 4096
MOST_ENTRIES = 2_000_000
"""In all the frames' palettes together."""

IMAGE, GROUP, TILEMAP = range(3)
INDEXED, GREY, RGBA = 8, 16, 32

_HEADER = struct.Struct("<6xHHHHIH8xB5xBB92x")
_FRAME = struct.Struct("<IHHH2xI")
_CHUNK = struct.Struct("<IH")
_LAYER = struct.Struct("<HHH4xHB3xH")
_CEL = struct.Struct("<HhhBHh5x")
_FRAME_MARK = 0xF1FA
_LAYER_CHUNK, _CEL_CHUNK, _PROFILE = 0x2004, 0x2005, 0x2007
_PALETTE, _OLD_PALETTE, _SIX_BIT_PALETTE = 0x2019, 0x0004, 0x0011
_RAW, _LINKED, _PACKED = range(3)  # kinds of cel
_VISIBLE, _BACKGROUND, _REFERENCE = 1, 8, 64  # a layer's flags
_LAYERS_BLEND, _GROUPS_BLEND = 1, 2  # the header's flags: whose opacity means something
_ICC = b"\2\0"
_BLACK = b"\0\0\0\xff"


class Layer(NamedTuple):
    name: str
    kind: int
    parent: int | None
    shown: bool
    """False too inside a hidden group."""
    background: bool
    blend: int
    opacity: int


class Cel(NamedTuple):
    layer: int
    position: tuple[int, int]
    opacity: int
    lift: int
    """How many layers higher it is drawn in this frame."""
    size: tuple[int, int]
    pixels: bytes
    packed: bool


class Moment(NamedTuple):
    """What one frame is made of."""

    milliseconds: int
    cels: dict[int, Cel]
    """By layer."""
    colors: tuple[bytes, ...]
    """The palette, as RGBA."""


@dataclass
class Sprite:
    size: tuple[int, int]
    depth: int
    clear_index: int
    aspect: Aspect
    layers: list[Layer] = field(default_factory=list)
    moments: list[Moment] = field(default_factory=list)
    profile: bytes | None = None


def damaged() -> SideError:
    return frame.damaged("Aseprite")


def read_sprite(data: bytes) -> Sprite:
    with frame.damage_named("Aseprite", struct.error, LookupError):
        count, width, height, depth, flags, speed, clear, *shape = _HEADER.unpack_from(data)
        check_size(width, height, SPRITE_PIXELS)
        check_length(count, 1, 1)
        sprite = Sprite((width, height), depth, clear, reduced(*shape) if believable(*shape) else (1, 1))
        colors: tuple[bytes, ...] = ()
        groups: list[int] = []
        entries, modern = 0, False
        for milliseconds, chunks in stored_frames(data, count):
            cels = {}
            for kind, chunk in chunks:
                if kind == _LAYER_CHUNK:
                    sprite.layers.append(_layer(chunk, flags, sprite.layers, groups))
                elif kind == _CEL_CHUNK and (cel := _cel(chunk, sprite)):
                    cels[cel.layer] = cel
                elif kind == _PROFILE and chunk.startswith(_ICC):
                    sprite.profile = chunk[20:]
                elif kind == _PALETTE or (kind in (_OLD_PALETTE, _SIX_BIT_PALETTE) and not modern):
                    modern = kind == _PALETTE  # the old chunk may follow, for old readers
                    colors = _palette(chunk, colors) if modern else _old_palette(chunk, colors, kind)
                    if (entries := entries + max(len(colors), len(chunk) // 3)) > MOST_ENTRIES:
                        raise frame.too_many_pieces()
            sprite.moments.append(Moment(milliseconds or speed or UNTIMED, cels, colors))
    if not sprite.moments:
        raise damaged()
    return sprite


def stored_frames(data: bytes, count: int) -> Iterator[tuple[int, list[tuple[int, bytes]]]]:
    start, total = _HEADER.size, 0
    for _frame in range(count):
        size, mark, old_count, milliseconds, new_count = _FRAME.unpack_from(data, start)
        at, end = start + _FRAME.size, start + size
        if mark != _FRAME_MARK or not at <= end <= len(data):
            raise damaged()
        chunks = []
        for _chunk in range(new_count or old_count):
            size, kind = _CHUNK.unpack_from(data, at)
            if not _CHUNK.size <= size <= end - at:
                raise damaged()
            if (total := total + 1) > limits.CHUNKS:
                raise frame.too_many_pieces()
            chunks.append((kind, data[at + _CHUNK.size : at + size]))
            at += size
        yield milliseconds, chunks
        start = end


def _layer(chunk: bytes, file_flags: int, layers: list[Layer], groups: list[int]) -> Layer:
    """`groups` is the latest layer at each depth, and is brought up to date."""
    flags, kind, level, blend, opacity, name_size = _LAYER.unpack_from(chunk)
    parent = groups[level - 1] if level else None
    groups[level:] = [len(layers)]
    shown = flags & (_VISIBLE | _REFERENCE) == _VISIBLE and (parent is None or layers[parent].shown)
    if kind == GROUP and not file_flags & _GROUPS_BLEND:
        blend, opacity = 0, 255
    elif flags & _BACKGROUND or not file_flags & _LAYERS_BLEND:
        opacity = 255
    name = printable(chunk[_LAYER.size : _LAYER.size + name_size].decode(errors="replace")[:60])
    return Layer(name, kind, parent, shown, bool(flags & _BACKGROUND), blend, opacity)


def _cel(chunk: bytes, sprite: Sprite) -> Cel | None:
    """None for a tilemap's."""
    layer, x, y, opacity, kind, lift = _CEL.unpack_from(chunk)
    if sprite.layers[layer].kind != IMAGE:
        return None
    if kind == _LINKED:
        original: Cel = sprite.moments[struct.unpack_from("<H", chunk, _CEL.size)[0]].cels[layer]
        return original._replace(position=(x, y), opacity=opacity, lift=lift)
    if kind not in (_RAW, _PACKED):
        raise damaged()
    size = struct.unpack_from("<HH", chunk, _CEL.size)
    return Cel(layer, (x, y), opacity, lift, size, chunk[_CEL.size + 4 :], kind == _PACKED)


def _palette(chunk: bytes, before: tuple[bytes, ...]) -> tuple[bytes, ...]:
    size, first, last = struct.unpack_from("<III", chunk)
    size = min(size, MOST_COLORS)
    colors = [*before, *[_BLACK] * size][:size]
    at = 20
    for index in range(first, min(last + 1, size)):
        named, colors[index] = struct.unpack_from("<H4s", chunk, at)
        at += 6
        if named & 1:
            at += 2 + struct.unpack_from("<H", chunk, at)[0]
    return tuple(colors)


def _old_palette(chunk: bytes, before: tuple[bytes, ...], kind: int) -> tuple[bytes, ...]:
    """Packets, each of a number of entries to skip and a number to set."""
    colors = list(before)
    at, index = 2, 0
    for _packet in range(struct.unpack_from("<H", chunk)[0]):
        index, count, at = index + chunk[at], chunk[at + 1] or 256, at + 2
        if index + count > 256:
            raise damaged()
        colors += [_BLACK] * (index + count - len(colors))
        for _entry in range(count):
            levels = struct.unpack_from("BBB", chunk, at)
            if kind == _SIX_BIT_PALETTE:
                levels = tuple((level << 2 | level >> 4) & 255 for level in levels)
            colors[index] = bytes([*levels, 255])
            index, at = index + 1, at + 3
    return tuple(colors)
