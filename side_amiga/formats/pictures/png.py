"""PNG output, and the private chunks that carry what an ILBM can say and a PNG cannot."""

import io
import struct
import zlib
from dataclasses import replace

from PIL import Image

from side_amiga.formats.ilbm.ranges import write_crng, write_grafx2
from side_amiga.formats.picture import Picture, covering

# The capital last letter tells an editor to drop them if it changes the pixels or the palette.
CYCLES, MASK = b"crNG", b"maSK"
GRAFX2_CYCLES = b"crNg"
VERSION = b"\1"
_AFTER_IHDR = 33


def encode(picture: Picture) -> bytes:
    chunks = []
    if picture.aspect != (1, 1):  # pixels per unit, so the other way round
        chunks.append((b"pHYs", struct.pack(">IIB", picture.aspect[1], picture.aspect[0], 0)))
    if picture.cycles:
        chunks.append((CYCLES, VERSION + b"".join(map(write_crng, picture.cycles))))
        chunks.append((GRAFX2_CYCLES, write_grafx2(picture.cycles)))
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
    file = io.BytesIO()
    image.save(file, "PNG")
    data = file.getvalue()
    return b"".join([data[:_AFTER_IHDR], *(_chunk(*chunk) for chunk in chunks), data[_AFTER_IHDR:]])


def _entry_alpha(pixels: bytes, alpha: bytes) -> bytes:
    """For each palette entry, the alpha of its most opaque pixel."""
    table = bytearray(b"\xff" * 256)
    pairs = bytearray(2 * len(pixels))
    pairs[0::2], pairs[1::2] = pixels, alpha
    for entry, level in sorted(struct.pack("H", pair) for pair in set(memoryview(pairs).cast("H"))):
        table[entry] = level
    return bytes(table)


def _chunk(name: bytes, data: bytes) -> bytes:
    return len(data).to_bytes(4) + name + data + zlib.crc32(name + data).to_bytes(4)
