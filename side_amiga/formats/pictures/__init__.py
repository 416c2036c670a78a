"""Pictures and animations of every supported kind, told by their content."""

from collections.abc import Callable, Iterator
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
from side_amiga.formats.pictures import aseprite, gif, pcx, pillow, png, png_reader, psd
from side_amiga.formats.pictures.frame import Frame, Request
from side_amiga.formats.pictures.kinds import kind_of as kind_of
from side_amiga.formats.pictures.kinds import readable_kind, unpacked
from side_amiga.formats.pictures.pillow import jpeg_size as jpeg_size

READERS: dict[str, Callable[[Request], Iterator[Frame]]] = {
    **dict.fromkeys(pillow.OPENERS, pillow.frames),
    "PNG": png_reader.frames,
    "GIF": gif.frames,
    "PCX": pcx.frames,
    "PSD": psd.frames,
    "ORA": png_reader.merged_frames,
    "KRA": png_reader.merged_frames,
    "ASEPRITE": aseprite.frames,
}
"""Each gives at least one frame, and draws none until it is asked for."""
IFF_SUFFIXES = (".iff", ".ilbm", ".lbm")
SUFFIXES = (".png", *IFF_SUFFIXES)
"""The kinds that can be written."""
READ_SUFFIXES = (
    *SUFFIXES,
    *(".pbm", ".acbm", ".ham", ".ham8", ".pic", ".brush", ".bbm", ".anim", ".anim5", ".anm", ".abr", ".pp"),
    *(".gif", ".apng", ".webp", ".ase", ".aseprite", ".psd", ".psb", ".ora", ".kra", ".xcf"),
    *(".jpg", ".jpeg", ".jpe", ".jfif", ".avif", ".heic", ".heif", ".tif", ".tiff", ".bmp", ".pcx", ".tga"),
)


class Header(NamedTuple):
    width: int
    height: int
    clear: bool
    """Some of it may be see-through."""


def header(data: bytes) -> Header | None:
    """Read without decoding the pixels. It is None for the kinds that photos do not come in."""
    kind = kind_of(data)
    if kind == "PNG":
        return Header(*png_reader.outline(unpacked(data)))
    return Header(*pillow.outline(unpacked(data), kind)) if kind and kind in pillow.OPENERS else None


def is_picture(data: bytes) -> bool:
    """True also for the kinds that `decode` can only refuse by name, such as HEIC."""
    return kind_of(data) is not None


def is_jpeg(data: bytes) -> bool:
    return data.startswith(b"\xff\xd8\xff")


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
    match kind := readable_kind(data):
        case "GIF":
            return gif.count(data)
        case "ASEPRITE":
            return aseprite.count(data)
        case "PNG":
            return png_reader.count(data)
    return pillow.count(data, kind) if kind in pillow.OPENERS else 1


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
    return READERS[kind](Request(data, kind, warn, enough))
