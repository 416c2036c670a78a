"""PNG and APNG. Pillow reads the pixels, once the chunks that are ours or that it would choke on are out."""

import zlib
from collections.abc import Iterator

from PIL import Image

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.formats.ilbm import header
from side_amiga.formats.ilbm.ranges import read_crngs, read_grafx2
from side_amiga.formats.pictures import pillow
from side_amiga.formats.pictures.frame import Frame, Request, too_many_pieces
from side_amiga.formats.pictures.png import CHUNK_HEAD, CYCLES, GRAFX2_CYCLES, MASK, VERSION
from side_amiga.formats.zip_documents import read_member

PROFILE_BYTES = 16 * limits.MIB

_PROFILE = b"iCCP"
# Pillow refuses a whole picture for over 1 MiB of text or profile, and Photoshop's histories are longer.
_TAKEN_OUT = (b"tEXt", b"zTXt", b"iTXt", _PROFILE, CYCLES, GRAFX2_CYCLES, MASK)
_EXIF_TEXT = b"Raw profile type exif\0"


def frames(request: Request) -> Iterator[Frame]:
    rest, chunks = _sorted_out(request.data)
    # A chunk of ours in a later version than this is passed over.
    ours = {name: data[1:] for name, data in chunks.items() if data.startswith(VERSION)}
    cycles = read_crngs(ours[CYCLES]) if CYCLES in ours else read_grafx2(chunks.get(GRAFX2_CYCLES, b""))
    profile = None
    if request.enough and _PROFILE in chunks:
        # One that cannot be inflated is passed on as nonsense, so that `to_srgb` warns of it.
        profile = _inflated(chunks[_PROFILE].partition(b"\0")[2][1:], PROFILE_BYTES) or b"?"
    for frame in pillow.frames(request._replace(data=rest)):
        masked = MASK in ours and frame.image.mode in ("P", "L", "1")
        mask = _mask(ours[MASK], frame.image.size) if masked else None
        yield frame._replace(cycles=cycles, mask=mask, profile=profile)


def merged_frames(request: Request) -> Iterator[Frame]:
    """OpenRaster and Krita files are zips that hold their layers, and a PNG of them merged."""
    merged = read_member(request.data, request.kind, "mergedimage.png", limits.FILE_BYTES)
    if merged is None:
        message = _("the {kind} file holds no merged picture; export it as a PNG")
        raise SideError(message.format(kind=request.kind))
    yield next(frames(request._replace(data=merged, kind="PNG")))


def count(data: bytes) -> int:
    return pillow.count(_sorted_out(data)[0], "PNG")


def outline(data: bytes) -> tuple[int, int, bool]:
    rest, chunks = _sorted_out(data)
    width, height, clear = pillow.outline(rest, "PNG")
    return width, height, clear or MASK in chunks


def _sorted_out(data: bytes) -> tuple[bytes, dict[bytes, bytes]]:
    """The file for Pillow, and the chunks that were taken out of it."""
    kept: list[bytes] = []
    taken: dict[bytes, bytes] = {}
    start, at = 0, 8
    for _chunk in range(limits.CHUNKS):
        size, name = CHUNK_HEAD.unpack_from(data, at) if at + CHUNK_HEAD.size <= len(data) else (0, b"IEND")
        end = at + CHUNK_HEAD.size + size + 4
        if name == b"IEND" or end > len(data):
            return b"".join([*kept, data[start:]]), taken
        if name in _TAKEN_OUT and not data.startswith(_EXIF_TEXT, at + CHUNK_HEAD.size):
            taken[name] = data[at + CHUNK_HEAD.size : end - 4]
            kept.append(data[start:at])
            start = end
        at = end
    raise too_many_pieces()


def _mask(packed: bytes, size: tuple[int, int]) -> Image.Image:
    alpha = _inflated(packed, size[0] * size[1] + 1)
    if len(alpha) != size[0] * size[1]:
        raise header.damaged(MASK.decode())
    return Image.frombytes("L", size, alpha)


def _inflated(packed: bytes, most: int) -> bytes:
    try:
        return zlib.decompressobj().decompress(packed, most)
    except zlib.error:
        return b""
