"""PNG output, and the private chunks that carry what an ILBM can say and a PNG cannot."""

import io
import struct
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from PIL import Image

from side_amiga.formats.colors import covering
from side_amiga.formats.ilbm.ranges import write_crng, write_grafx2
from side_amiga.formats.picture import Animation, Picture

# The capital last letter tells an editor to drop them if it changes the pixels or the palette.
CYCLES, MASK = b"crNG", b"maSK"
GRAFX2_CYCLES = b"crNg"
VERSION = b"\1"

Chunk = tuple[bytes, bytes]

SIGNATURE = b"\x89PNG\r\n\x1a\n"
CHUNK_HEAD = struct.Struct(">I4s")
_FRAME_CONTROL = struct.Struct(">III8xHH2x")  # number, size, and seconds as a fraction


def encode(picture: Picture, extra: Sequence[Chunk] = ()) -> bytes:
    chunks = [*extra, *_ours(picture)]
    if picture.indexed:
        picture = replace(picture, palette=covering(picture.palette, picture.pixels))
    image = picture.to_image()
    if picture.alpha and picture.indexed:
        by_entry = _entry_alpha(picture.pixels, picture.alpha)
        if by_entry.rstrip(b"\xff"):
            image.info["transparency"] = by_entry.rstrip(b"\xff")
        if picture.pixels.translate(by_entry) != picture.alpha:
            chunks.append((MASK, VERSION + zlib.compress(picture.alpha)))
    elif picture.alpha:
        image.putalpha(Image.frombytes("L", image.size, picture.alpha))
    header, *rest = _saved(image)
    return from_chunks([header, *chunks, *rest])


def encode_animation(animation: Animation, extra: Sequence[Chunk] = ()) -> bytes:
    """An APNG, or a plain PNG of one frame. Pillow's own writer would merge frames that are alike."""
    first = animation.frames[0]
    if len(animation.frames) == 1:
        return encode(first, extra)
    chunks: list[Chunk] = []
    number = 0
    for image, milliseconds in zip(_in_one_mode(animation.frames), animation.milliseconds, strict=True):
        header, *rest = _saved(image)
        pixels = b"".join(body for name, body in rest if name == b"IDAT")
        time = (milliseconds, 1000) if milliseconds <= 0xFFFF else (min(milliseconds // 10, 0xFFFF), 100)
        control = b"fcTL", _FRAME_CONTROL.pack(number, *image.size, *time)
        if chunks:
            chunks += control, (b"fdAT", (number + 1).to_bytes(4) + pixels)
            number += 2
        else:
            count = b"acTL", struct.pack(">II", len(animation.frames), 0)
            colors = (chunk for chunk in rest if chunk[0] != b"IDAT")
            chunks += header, *extra, *_ours(first), count, *colors, control, (b"IDAT", pixels)
            number += 1
    return from_chunks(chunks)


def chunks_of(data: bytes) -> Iterator[Chunk]:
    """Up to IEND."""
    at = len(SIGNATURE)
    while at + CHUNK_HEAD.size <= len(data):
        size, name = CHUNK_HEAD.unpack_from(data, at)
        if name == b"IEND":
            return
        at += CHUNK_HEAD.size
        yield name, data[at : at + size]
        at += size + 4


def from_chunks(chunks: Iterable[Chunk]) -> bytes:
    pieces = [SIGNATURE]
    for name, body in (*chunks, (b"IEND", b"")):
        pieces += CHUNK_HEAD.pack(len(body), name), body, zlib.crc32(body, zlib.crc32(name)).to_bytes(4)
    return b"".join(pieces)


def _saved(image: Image.Image) -> Iterator[Chunk]:
    file = io.BytesIO()
    image.save(file, "PNG")
    return chunks_of(file.getvalue())


def _ours(picture: Picture) -> Iterator[Chunk]:
    if picture.aspect != (1, 1):  # pixels per unit, so the other way round
        yield b"pHYs", struct.pack(">IIB", picture.aspect[1], picture.aspect[0], 0)
    if picture.cycles:
        yield CYCLES, VERSION + b"".join(map(write_crng, picture.cycles))
        yield GRAFX2_CYCLES, write_grafx2(picture.cycles)


def _in_one_mode(frames: Sequence[Picture]) -> Iterator[Image.Image]:
    """Indexed if one palette, with one opacity for each entry, serves them all."""
    opaque = b"\xff" * (frames[0].width * frames[0].height)
    see_through = any(frame.alpha for frame in frames)
    indexed = all(frame.indexed and frame.palette == frames[0].palette for frame in frames)
    by_entry = b""
    if indexed and see_through:
        pixels = b"".join(frame.pixels for frame in frames)
        alpha = b"".join(frame.alpha or opaque for frame in frames)
        by_entry = _entry_alpha(pixels, alpha)
        indexed = pixels.translate(by_entry) == alpha
    for frame in frames:
        image = frame.to_image() if indexed else frame.to_image().convert("RGB")
        if see_through and indexed:
            image.info["transparency"] = by_entry.rstrip(b"\xff")
        elif see_through:
            image.putalpha(Image.frombytes("L", image.size, frame.alpha or opaque))
        yield image


def _entry_alpha(pixels: bytes, alpha: bytes) -> bytes:
    """For each palette entry, the alpha of its most opaque pixel."""
    table = bytearray(b"\xff" * 256)
    pairs = bytearray(2 * len(pixels))
    pairs[0::2], pairs[1::2] = pixels, alpha
    for entry, level in sorted(struct.pack("H", pair) for pair in set(memoryview(pairs).cast("H"))):
        table[entry] = level
    return bytes(table)
