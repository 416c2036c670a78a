"""An Aseprite file as one layer of what is visible, with its frames, timing, palette, tags and slices."""

import struct
import zlib
from collections.abc import Sequence

from PIL import Image, ImageChops

from side_amiga.base.errors import ignore
from side_amiga.formats.pictures import aseprite
from side_amiga.formats.pictures.aseprite import sprite as stored
from side_amiga.formats.pictures.aseprite.sprite import INDEXED, RGBA, read_sprite, stored_frames
from side_amiga.formats.pictures.frame import Frame, Request
from side_amiga.formats.pictures.profiles import clean_profile

_HEADER = struct.Struct("<IHHHHHIH8xB3xHBB92x")
_FILE_MARK = 0xA5E0
_VISIBLE_AND_EDITABLE, _BACKGROUND = 3, 8
_PACKED_CEL, _ICC = 2, 2

Chunk = tuple[int, bytes]


def clean_sprite(data: bytes) -> bytes:
    sprite = read_sprite(data)
    drawn = aseprite.frames(Request(data, "ASEPRITE", ignore))
    originals = stored_frames(data, len(sprite.moments))
    frames: list[list[Chunk]] = []
    colors: Sequence[bytes] = ()
    background = False
    for moment, frame, (_time, own) in zip(sprite.moments, drawn, originals, strict=True):
        chunks = [_palette(moment.colors)] if moment.colors != colors else []
        chunks += [chunk for chunk in own if chunk[0] in (stored.TAGS_CHUNK, stored.SLICE_CHUNK)]
        colors = moment.colors
        background = background or _paints_with(frame, sprite.clear_index)
        frames.append(chunks + _cel(frame, colors))
    flags = _VISIBLE_AND_EDITABLE | _BACKGROUND * background
    frames[0].insert(0, (stored.LAYER_CHUNK, struct.pack("<H10xB3xH", flags, 255, 5) + b"Layer"))
    if profile := clean_profile(sprite.profile):
        frames[0].insert(0, (stored.PROFILE_CHUNK, struct.pack("<H14xI", _ICC, len(profile)) + profile))
    body = b"".join(map(_frame, frames, (moment.milliseconds for moment in sprite.moments)))
    depth = RGBA if frame.mask is None else INDEXED
    fields = len(frames), *sprite.size, depth, 1, 100, sprite.clear_index, len(colors), *sprite.aspect
    return _HEADER.pack(_HEADER.size + len(body), _FILE_MARK, *fields) + body


def _paints_with(frame: Frame, index: int) -> bool:
    """Only on a background layer is the see-through entry a colour."""
    return frame.mask is not None and frame.image.histogram(frame.mask)[index] > 0


def _cel(frame: Frame, colors: Sequence[bytes]) -> list[Chunk]:
    mask = frame.mask or frame.image.getchannel("A")
    if not (box := mask.getbbox()):
        return []
    image = frame.image.copy()
    if frame.mask is None:  # what was rubbed out keeps its colour in the file
        image = Image.composite(image, Image.new("RGBA", image.size), mask.point([0] + [255] * 255))
    elif clear := [index for index, color in enumerate(colors[:256]) if not color[3]]:
        image.paste(clear[0], mask=ImageChops.invert(mask))  # which leaves a hole in a background too
    image = image.crop(box)
    head = struct.pack("<2xhhBH7xHH", *box[:2], 255, _PACKED_CEL, *image.size)
    return [(stored.CEL_CHUNK, head + zlib.compress(image.tobytes()))]


def _palette(colors: Sequence[bytes]) -> Chunk:
    """Without the colours' names."""
    head = struct.pack("<III8x", len(colors), 0, max(0, len(colors) - 1))
    return stored.PALETTE_CHUNK, head + b"".join(b"\0\0" + color for color in colors)


def _frame(chunks: Sequence[Chunk], milliseconds: int) -> bytes:
    body = b"".join(struct.pack("<IH", len(data) + 6, kind) + data for kind, data in chunks)
    size, count = stored.FRAME.size + len(body), len(chunks)
    return stored.FRAME.pack(size, stored.FRAME_MARK, min(count, 0xFFFF), milliseconds, count) + body
