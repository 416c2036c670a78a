"""Pictures without their EXIF, XMP, comments, thumbnails, hidden layers and trailing data.

The web's kinds and IFF keep their packed pixels, byte for byte. The others are drawn, and saved afresh.
"""

import io
import re
import struct
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image

from side_amiga.base.errors import ignore
from side_amiga.formats import iff, pictures
from side_amiga.formats.cleaning.sprites import clean_sprite
from side_amiga.formats.colors import greys
from side_amiga.formats.pictures import READERS, gif, png
from side_amiga.formats.pictures.frame import Frame, Request, damage_named
from side_amiga.formats.pictures.kinds import readable_kind, unpacked
from side_amiga.formats.pictures.profiles import clean_profile

IFF_CREDITS = (b"AUTH", b"(c) ")

_IFF_CHUNKS = (
    *(b"BMHD", b"CMAP", b"CAMG", b"GRAB", b"BODY", b"ABIT", b"PCHG", b"SHAM", b"CTBL"),
    *(b"CRNG", b"CCRT", b"DRNG", b"ANHD", b"DLTA", b"DPAN", *IFF_CREDITS),
)
_PNG_CHUNKS = (
    *(b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"pHYs", b"gAMA", b"cHRM", b"sRGB", b"cICP", b"sBIT"),
    *(b"acTL", b"fcTL", b"fdAT", png.CYCLES, png.GRAFX2_CYCLES, png.MASK),
)
_PNG_TEXTS, _PNG_CREDITS = (b"tEXt", b"zTXt", b"iTXt"), (b"Author\0", b"Copyright\0")
_GIF_EXTENSIONS = (gif.CONTROL_LABEL, gif.LOOP, gif.GRAFX2_CYCLES)
_WEBP_CHUNKS = (b"ANIM", b"ANMF", b"ALPH", b"VP8 ", b"VP8L")
_WEBP_PROFILE, _WEBP_EXIF, _WEBP_XMP = 0x20, 0x08, 0x04  # flags
_WEBP_FRAME_HEAD = 16

_JPEG_MARKER = re.compile(rb"\xff[^\0\x01\xd0-\xd8\xff]")  # those left out stand inside a scan
_END, _SCAN, _JFIF, _EXIF, _PROFILE, _ADOBE = 0xD9, 0xDA, 0xE0, 0xE1, 0xE2, 0xEE
_PROFILE_PIECE = 65_000
_EXIF_MARK, _ORIENTATION = b"Exif\0\0", 0x112


class Cleaned(NamedTuple):
    data: bytes
    suffix: str | None = None
    """The file's new suffix, if it has become another kind."""


def clean_picture(data: bytes) -> Cleaned:
    data = unpacked(data)
    kind = readable_kind(data)
    if iff.form_kind(data):
        pictures.decode(data)  # a damaged one is refused, like those of the other kinds
        return Cleaned(_iff(data))
    if kind == "ASEPRITE":
        return Cleaned(clean_sprite(data))
    first = next(READERS[kind](Request(data, kind, ignore, enough=(1, 1))))
    first = first._replace(profile=clean_profile(first.profile))
    with damage_named(kind, struct.error, IndexError):
        kept = _KEEPING_PIXELS[kind](data, first) if kind in _KEEPING_PIXELS else None
    return Cleaned(kept) if kept else _saved_afresh(data, first)


def _saved_afresh(data: bytes, first: Frame) -> Cleaned:
    """Saves it as a PNG, or as a TIFF if it is a grey or CMYK photo whose colours need its profile."""
    animation = pictures.decode_frames(data)
    still = animation.frames[0]
    if first.profile and len(animation.frames) == 1 and not still.alpha:
        if first.image.mode == "CMYK":
            return _tiff("CMYK", first.image.size, first.image.tobytes(), first.profile)
        if first.image.mode != "P" and still.palette == greys(256):
            return _tiff("L", (still.width, still.height), still.pixels, first.profile)
    profiled = first.profile and not still.indexed and first.image.mode not in ("CMYK", "LAB")
    chunks = [_png_profile(first.profile)] if first.profile and profiled else []
    return Cleaned(png.encode_animation(animation, chunks), ".png")


def _tiff(mode: str, size: tuple[int, int], pixels: bytes, profile: bytes) -> Cleaned:
    file = io.BytesIO()
    Image.frombytes(mode, size, pixels).save(file, "TIFF", compression="tiff_lzw", icc_profile=profile)
    return Cleaned(file.getvalue(), ".tif")


def _upright(frame: Frame) -> bytes:
    """EXIF that says which way is up, and nothing else. It is empty if the top is."""
    if frame.orientation not in range(2, 9):
        return b""
    exif = Image.Exif()
    exif[_ORIENTATION] = frame.orientation
    return exif.tobytes().removeprefix(_EXIF_MARK)


def _iff(data: bytes) -> bytes:
    form = iff.read_form(data)
    chunks: list[tuple[bytes, bytes]] = []
    for name, chunk in form.chunks:
        if name in _IFF_CHUNKS:
            chunks.append((name, chunk))
        elif name == b"FORM" and form.kind == b"ANIM" and chunk.startswith(b"ILBM"):
            chunks.append((name, _iff(name + len(chunk).to_bytes(4) + chunk)[8:]))
    return iff.write_form(form.kind, chunks)


def _jpeg(data: bytes, first: Frame) -> bytes:
    """It ends where the first picture does. Phones put depth maps, films and more pictures after that."""
    jfif, kept, at = b"", [], 2
    while (found := _JPEG_MARKER.search(data, at)) and (marker := found[0][1]) != _END:
        at = found.end() + max(2, int.from_bytes(data[found.end() : found.end() + 2]))
        body = data[found.end() + 2 : at]
        if marker == _SCAN:
            at = following.start() if (following := _JPEG_MARKER.search(data, at)) else len(data)
        if 0xC0 <= marker < _JFIF:  # sizes, tables and scans
            kept.append(data[found.start() : at])
        elif marker == _JFIF and body.startswith(b"JFIF"):
            jfif = _segment(marker, body[:12] + b"\0\0")  # with a thumbnail of no size
        elif marker == _ADOBE and body.startswith(b"Adobe"):  # says how the colours are stored
            kept.append(_segment(marker, body[:12]))
    added = [_segment(_EXIF, _EXIF_MARK + exif)] if (exif := _upright(first)) else []
    profile = first.profile or b""
    starts = range(0, len(profile), _PROFILE_PIECE)
    for number, start in enumerate(starts, 1):
        piece = bytes((number, len(starts))) + profile[start : start + _PROFILE_PIECE]
        added.append(_segment(_PROFILE, b"ICC_PROFILE\0" + piece))
    return b"".join([data[:2], jfif, *added, *kept, bytes((0xFF, _END))])


def _segment(marker: int, body: bytes) -> bytes:
    return bytes((0xFF, marker)) + (len(body) + 2).to_bytes(2) + body


def _png(data: bytes, first: Frame) -> bytes | None:
    """None for an animation that begins with a picture which is no frame of it."""
    header, *kept = (
        (name, body)
        for name, body in png.chunks_of(data)
        if name in _PNG_CHUNKS or (name in _PNG_TEXTS and body.startswith(_PNG_CREDITS))
    )
    names = [name for name, _body in kept]
    if b"fcTL" in names and names.index(b"IDAT") < names.index(b"fcTL"):
        return None
    added = [_png_profile(first.profile)] if first.profile else []
    added += [(b"eXIf", exif)] if (exif := _upright(first)) else []
    return png.from_chunks([header, *added, *kept])


def _png_profile(profile: bytes) -> tuple[bytes, bytes]:
    return b"iCCP", b"ICC profile\0\0" + zlib.compress(profile)


def _gif(data: bytes, _first: Frame) -> bytes | None:
    """None if its frames are GrafX2's layers, which have to be merged."""
    if gif.layer_count(data):
        return None
    header, *blocks = gif.blocks(data)
    kept = (block for block in blocks if block.startswith(b",") or block.startswith(_GIF_EXTENSIONS, 1))
    return b"".join([header, *kept, b";"])


def _webp(data: bytes, first: Frame) -> bytes:
    chunks = data[12 : 8 + int.from_bytes(data[4:8], "little")]
    kept = _webp_pixels(chunks)
    if chunks.startswith(b"VP8X"):  # only a file that begins so can hold more than pixels
        flags = chunks[8] & ~(_WEBP_PROFILE | _WEBP_EXIF | _WEBP_XMP)
        if first.profile:
            flags, kept = flags | _WEBP_PROFILE, _riff_chunk(b"ICCP", first.profile) + kept
        if exif := _upright(first):
            flags, kept = flags | _WEBP_EXIF, kept + _riff_chunk(b"EXIF", exif)
        kept = _riff_chunk(b"VP8X", bytes([flags]) + chunks[9:18]) + kept
    return _riff_chunk(b"RIFF", b"WEBP" + kept)


def _webp_pixels(chunks: bytes, allowed: tuple[bytes, ...] = _WEBP_CHUNKS) -> bytes:
    kept = []
    for name, body in _riff_chunks(chunks):
        if name == b"ANMF" and name in allowed:
            body = body[:_WEBP_FRAME_HEAD] + _webp_pixels(body[_WEBP_FRAME_HEAD:], allowed[2:])
        if name in allowed:
            kept.append(_riff_chunk(name, body))
    return b"".join(kept)


def _riff_chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    at = 0
    while at + 8 <= len(data):
        name, size = struct.unpack_from("<4sI", data, at)
        yield name, data[at + 8 : at + 8 + size]
        at += 8 + size + size % 2


def _riff_chunk(name: bytes, body: bytes) -> bytes:
    return name + len(body).to_bytes(4, "little") + body + bytes(len(body) % 2)


_KEEPING_PIXELS = {"JPEG": _jpeg, "PNG": _png, "GIF": _gif, "WEBP": _webp}
