"""The chunks of an Aseprite file. No pixel is unpacked here."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.formats.atlas import DIRECTIONS, Slice, Tag, check_marks, name_of, tag_of
from side_amiga.formats.ilbm.aspect import Aspect, believable, reduced
from side_amiga.formats.picture import UNTIMED, check_length, check_size
from side_amiga.formats.pictures import frame

SPRITE_PIXELS = 16_000_000
"""The limit for the canvas and for a cel. A pixel is four bytes, and several images are held at once."""
MOST_COLORS = 4096
MOST_ENTRIES = 2_000_000
"""The limit for all the frames' palettes together."""

IMAGE, GROUP, TILEMAP = range(3)
INDEXED, GREY, RGBA = 8, 16, 32

_HEADER = struct.Struct("<6xHHHHIH8xB5xBB92x")
FRAME = struct.Struct("<IHHH2xI")
_CHUNK = struct.Struct("<IH")
_LAYER = struct.Struct("<HHH4xHB3x")
_CEL = struct.Struct("<HhhBHh5x")
_TAG = struct.Struct("<HHB12x")
_SLICE = struct.Struct("<II4x")
_SLICE_KEY = struct.Struct("<IiiII")
_TILESET = struct.Struct("<IIIHH16x")
_TILES = struct.Struct("<HHHIIII10x")
FRAME_MARK = 0xF1FA
LAYER_CHUNK, CEL_CHUNK, PROFILE_CHUNK = 0x2004, 0x2005, 0x2007
PALETTE_CHUNK, _OLD_PALETTE, _SIX_BIT_PALETTE = 0x2019, 0x0004, 0x0011
TAGS_CHUNK, SLICE_CHUNK, _TILESET_CHUNK = 0x2018, 0x2022, 0x2023
_RAW, _LINKED, _PACKED, _TILED = range(4)  # kinds of cel
_NINE_PATCH, _PIVOT = 1, 2  # a slice's flags
_EXTERNAL, _EMBEDDED = 1, 2  # a tileset's flags
_VISIBLE, _BACKGROUND, _REFERENCE = 1, 8, 64  # a layer's flags
_LAYERS_BLEND, _GROUPS_BLEND = 1, 2  # the header's flags: whose opacity means something
_ICC = b"\2\0"
_BLACK = b"\0\0\0\xff"


class Layer(NamedTuple):
    name: str
    kind: int
    parent: int | None
    shown: bool
    """A layer inside a hidden group is not shown either."""
    background: bool
    blend: int
    opacity: int
    tileset: int


class Tileset(NamedTuple):
    size: tuple[int, int]
    """The size of one tile."""
    tiles: int
    pixels: bytes
    """Packed, one tile under another. Empty if they are kept in another file."""


class TileBits(NamedTuple):
    """What the bits of an entry in a tilemap mean."""

    number: int
    mirrored: int
    flipped: int
    transposed: int


class Cel(NamedTuple):
    layer: int
    position: tuple[int, int]
    opacity: int
    lift: int
    """How many layers higher it is drawn in this frame."""
    size: tuple[int, int]
    pixels: bytes
    packed: bool
    tile_bits: TileBits | None = None
    """Only a tilemap has these. Its size is in tiles, and its pixels are entries of 32 bits."""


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
    tags: list[Tag] = field(default_factory=list)
    slices: list[Slice] = field(default_factory=list)
    tilesets: dict[int, Tileset] = field(default_factory=dict)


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
                if kind == LAYER_CHUNK:
                    sprite.layers.append(_layer(chunk, flags, sprite.layers, groups))
                elif kind == CEL_CHUNK and (cel := _cel(chunk, sprite)):
                    cels[cel.layer] = cel
                elif kind == TAGS_CHUNK and not sprite.tags:
                    sprite.tags = list(_tags(chunk, count))
                elif kind == SLICE_CHUNK:
                    sprite.slices.append(_slice(chunk))
                    check_marks(len(sprite.slices))
                elif kind == _TILESET_CHUNK:
                    sprite.tilesets.update([_tileset(chunk)])
                elif kind == PROFILE_CHUNK and chunk.startswith(_ICC):
                    sprite.profile = chunk[20:]
                elif kind == PALETTE_CHUNK or (kind in (_OLD_PALETTE, _SIX_BIT_PALETTE) and not modern):
                    modern = kind == PALETTE_CHUNK  # the old chunk may follow, for old readers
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
        size, mark, old_count, milliseconds, new_count = FRAME.unpack_from(data, start)
        at, end = start + FRAME.size, start + size
        if mark != FRAME_MARK or not at <= end <= len(data):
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
    flags, kind, level, blend, opacity = _LAYER.unpack_from(chunk)
    parent = groups[level - 1] if level else None
    groups[level:] = [len(layers)]
    shown = flags & (_VISIBLE | _REFERENCE) == _VISIBLE and (parent is None or layers[parent].shown)
    if kind == GROUP and not file_flags & _GROUPS_BLEND:
        blend, opacity = 0, 255
    elif flags & _BACKGROUND or not file_flags & _LAYERS_BLEND:
        opacity = 255
    name, at = _text(chunk, _LAYER.size)
    tileset = int.from_bytes(chunk[at : at + 4], "little") if kind == TILEMAP else 0
    return Layer(name, kind, parent, shown, bool(flags & _BACKGROUND), blend, opacity, tileset)


def _text(chunk: bytes, at: int) -> tuple[str, int]:
    """A string, and where it ends."""
    end = at + 2 + struct.unpack_from("<H", chunk, at)[0]
    return name_of(chunk[at + 2 : end].decode(errors="replace")), end


def _tags(chunk: bytes, frames: int) -> Iterator[Tag]:
    (count,), at = struct.unpack_from("<H", chunk), 10
    check_marks(count)
    for _tag in range(count):
        first, last, direction = _TAG.unpack_from(chunk, at)
        name, at = _text(chunk, at + _TAG.size)
        yield tag_of(name, first, last, DIRECTIONS[direction], frames)


def _slice(chunk: bytes) -> Slice:
    count, flags = _SLICE.unpack_from(chunk)
    name, at = _text(chunk, _SLICE.size)
    step = _SLICE_KEY.size + 16 * bool(flags & _NINE_PATCH) + 8 * bool(flags & _PIVOT)
    keys = (_SLICE_KEY.unpack_from(chunk, at + number * step) for number in range(count))
    return Slice(name, {key[0]: key[1:] for key in keys})


def _tileset(chunk: bytes) -> tuple[int, Tileset]:
    number, flags, tiles, width, height = _TILESET.unpack_from(chunk)
    start = _text(chunk, _TILESET.size)[1] + 8 * bool(flags & _EXTERNAL) + 4
    return number, Tileset((width, height), tiles, chunk[start:] if flags & _EMBEDDED else b"")


def _cel(chunk: bytes, sprite: Sprite) -> Cel | None:
    """Gives None for the cel of a group, which has no pixels."""
    layer, x, y, opacity, kind, lift = _CEL.unpack_from(chunk)
    if sprite.layers[layer].kind == GROUP:
        return None
    if kind == _LINKED:
        original: Cel = sprite.moments[struct.unpack_from("<H", chunk, _CEL.size)[0]].cels[layer]
        return original._replace(position=(x, y), opacity=opacity, lift=lift)
    if kind == _TILED:
        width, height, bits, *masks = _TILES.unpack_from(chunk, _CEL.size)
        if bits != 32 or sprite.layers[layer].tileset not in sprite.tilesets:
            raise damaged()
        entries = chunk[_CEL.size + _TILES.size :]
        return Cel(layer, (x, y), opacity, lift, (width, height), entries, True, TileBits(*masks))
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
