"""Pictures and animations of every supported kind, told by their content."""

from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image

from side_amiga.base.errors import SideError, Warn, ignore
from side_amiga.base.i18n import _
from side_amiga.formats import ilbm
from side_amiga.formats.colors import Cycle
from side_amiga.formats.iff import form_kind
from side_amiga.formats.ilbm import anim
from side_amiga.formats.ilbm import reader as ilbm_reader
from side_amiga.formats.ilbm.aspect import Aspect
from side_amiga.formats.picture import UNTIMED, Animation, Picture, check_length
from side_amiga.formats.pictures import aseprite, gif, layered, pcx, pillow, png, png_reader, psd
from side_amiga.formats.pictures.frame import Frame, Reader, Request
from side_amiga.formats.pictures.kinds import kind_of as kind_of
from side_amiga.formats.pictures.kinds import readable_kind, unpacked

READERS: dict[str, Reader] = {
    **dict.fromkeys(pillow.OPENERS, pillow),
    "PNG": png_reader,
    "GIF": gif,
    "PCX": pcx,
    "PSD": psd,
    "ORA": layered,
    "KRA": layered,
    "ASEPRITE": aseprite,
}
IFF_SUFFIXES = (".iff", ".ilbm", ".lbm")
SUFFIXES = (".png", *IFF_SUFFIXES)
"""Those that can be written."""
READ_SUFFIXES = (
    *SUFFIXES,
    *(".pbm", ".acbm", ".ham", ".ham8", ".pic", ".brush", ".bbm", ".anim", ".anim5", ".anm", ".abr", ".pp"),
    *(".gif", ".apng", ".webp", ".ase", ".aseprite", ".psd", ".psb", ".ora", ".kra", ".xcf"),
    *(".jpg", ".jpeg", ".jpe", ".jfif", ".avif", ".heic", ".heif", ".tif", ".tiff", ".bmp", ".pcx", ".tga"),
)
_PHOTOS = ("PNG", "JPEG", "WEBP", "AVIF", "TIFF", "BMP", "TGA")


class Header(NamedTuple):
    width: int
    height: int
    clear: bool
    """Some of it may be see-through."""


def header(data: bytes) -> Header | None:
    """Of the kinds that photos and screenshots come in, without decoding them. None for the others."""
    kind = kind_of(data)
    return (
        Header(*(png_reader if kind == "PNG" else pillow).outline(unpacked(data), kind))
        if kind and kind in _PHOTOS
        else None
    )


def is_picture(data: bytes) -> bool:
    """Also of the kinds that `decode` can only name."""
    return kind_of(data) is not None


def is_jpeg(data: bytes) -> bool:
    return data.startswith(b"\xff\xd8\xff")


def jpeg_size(data: bytes) -> tuple[int, int]:
    """Without decoding it."""
    width, height = pillow.jpeg_size(data)
    return width, height


def decode(data: bytes, warn: Warn = ignore) -> Picture:
    """The picture, or the first frame of an animation."""
    data = unpacked(data)
    if data.startswith(b"FORM"):
        return ilbm.decode(_first_iff(data))
    return next(_frames(data, warn)).to_picture()


def decode_frames(data: bytes, warn: Warn = ignore) -> Animation:
    data = unpacked(data)
    if form_kind(data) == anim.ANIM:
        timed = list(anim.frames(data))
    elif data.startswith(b"FORM"):
        timed = [(ilbm.decode(data), UNTIMED)]
    else:
        timed, length = [], frame_count(data)
        for frame in _frames(data, warn):
            check_length(length, *frame.image.size)
            timed.append((frame.to_picture(), frame.milliseconds))
    return Animation(*zip(*timed, strict=True))


def ranges(data: bytes) -> tuple[Cycle, ...]:
    """The cycling ranges that the file holds. `decode` leaves out those of a picture in true colour."""
    data = unpacked(data)
    return decode(data).cycles if data.startswith(b"FORM") else next(_frames(data, ignore)).cycles


def frame_count(data: bytes) -> int:
    """As many as `decode_frames` gives, found without drawing them where the file allows."""
    data = unpacked(data)
    if data.startswith(b"FORM"):
        return anim.count(data) if form_kind(data) == anim.ANIM else 1
    kind = readable_kind(data)
    return READERS[kind].count(data, kind)


def open_photo(data: bytes, enough: tuple[int, int], warn: Warn = ignore) -> tuple[Image.Image, Aspect]:
    """An upright sRGB image, RGB or RGBA, and its pixels' shape. It may come reduced, down to `enough`."""
    data = unpacked(data)
    frame = Frame.of(decode(data)) if data.startswith(b"FORM") else next(_frames(data, warn, enough))
    return frame.to_photo(enough, warn), frame.upright_aspect


def storage(data: bytes) -> dict[str, object]:
    """What `side info` adds to the decoded picture: how an IFF file is stored, or a JPEG's full size."""
    data = unpacked(data)
    if is_jpeg(data):
        return dict(zip(("width", "height"), jpeg_size(data), strict=True))
    return ilbm_reader.storage(_first_iff(data)) if form_kind(data) else {}


def encode_png(picture: Picture) -> bytes:
    return png.encode(picture)


def encode(picture: Picture, suffix: str) -> bytes:
    if suffix.lower() == ".png":
        return encode_png(picture)
    if suffix.lower() in IFF_SUFFIXES:
        return ilbm.encode(picture)
    raise SideError(_("a picture's name must end in .png or .iff"))


def _first_iff(data: bytes) -> bytes:
    return anim.first_picture(data) if form_kind(data) == anim.ANIM else data


def _frames(data: bytes, warn: Warn, enough: tuple[int, int] | None = None) -> Iterator[Frame]:
    kind = readable_kind(data)
    return READERS[kind].frames(Request(data, kind, warn, enough))
