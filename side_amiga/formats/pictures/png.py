"""PNG output, and the private chunks that carry what an ILBM can say and a PNG cannot."""

import io
import struct
import zlib
from collections.abc import Mapping
from dataclasses import replace

from PIL import Image

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.formats.ilbm.ranges import CRNG, read_cycles, write_crng
from side_amiga.formats.picture import Picture, covering

# The capital last letter tells an editor to drop them if it changes the pixels or the palette.
_CYCLES, _MASK = b"crNG", b"maSK"
_VERSION = b"\1"
_AFTER_IHDR = 33
_MOST_CYCLES = 256


def encode(picture: Picture) -> bytes:
    chunks = []
    if picture.aspect != (1, 1):  # pixels per unit, so the other way round
        chunks.append((b"pHYs", struct.pack(">IIB", picture.aspect[1], picture.aspect[0], 0)))
    if picture.cycles:
        chunks.append((_CYCLES, _VERSION + b"".join(map(write_crng, picture.cycles))))
    if picture.indexed:
        picture = replace(picture, palette=covering(picture.palette, picture.pixels))
    image = picture.to_image()
    if picture.alpha and picture.indexed:
        by_entry = _entry_alpha(picture.pixels, picture.alpha)
        if by_entry.rstrip(b"\xff"):
            image.info["transparency"] = by_entry.rstrip(b"\xff")
        if picture.pixels.translate(by_entry) != picture.alpha:
            chunks.append((_MASK, _VERSION + zlib.compress(picture.alpha)))
    elif picture.alpha:
        image.putalpha(Image.frombytes("L", image.size, picture.alpha))
    file = io.BytesIO()
    image.save(file, "PNG")
    data = file.getvalue()
    return b"".join([data[:_AFTER_IHDR], *(_chunk(*chunk) for chunk in chunks), data[_AFTER_IHDR:]])


def with_private_chunks(picture: Picture, chunks: Mapping[bytes, bytes]) -> Picture:
    """`picture` with the cycles and the mask that `encode` stored. A later version's chunk is passed over."""
    known = {name: data[1:] for name, data in chunks.items() if data.startswith(_VERSION)}
    if not picture.indexed:
        return picture
    if ranges := known.get(_CYCLES, b"")[: _MOST_CYCLES * CRNG.size]:
        records = ((b"CRNG", ranges[at : at + CRNG.size]) for at in range(0, len(ranges), CRNG.size))
        picture = replace(picture, cycles=read_cycles(records))
    if _MASK in known:
        try:
            alpha = zlib.decompressobj().decompress(known[_MASK], len(picture.pixels) + 1)
        except zlib.error:
            alpha = b""
        if len(alpha) != len(picture.pixels):
            raise SideError(_("the picture's {chunk} chunk is damaged").format(chunk=_MASK.decode()))
        picture = replace(picture, alpha=alpha)
    return picture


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
