"""Pictures of every supported kind, told by their content."""

import re

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.formats import ilbm
from side_amiga.formats.iff import form_kind
from side_amiga.formats.ilbm.header import KINDS
from side_amiga.formats.picture import Picture
from side_amiga.formats.pictures import pillow, png

IFF_SUFFIXES = (".iff", ".ilbm", ".lbm")
SUFFIXES = (".png", *IFF_SUFFIXES)

_SIGNATURES = {
    "PNG": rb"\x89PNG\r\n\x1a\n",
    "GIF": rb"GIF8[79]a",
    "JPEG": rb"\xff\xd8\xff",
    "WEBP": rb"RIFF....WEBP",
    "BMP": rb"BM.{12}[\x0c\x28\x34\x38\x40\x6c\x7c]\0\0\0",
    "PCX": rb"\x0a[\0\2\3\5][\0\1][\1\2\4\x08].{61}[\1-\4]",
    # TGA has no signature. This is a header that makes sense: with a palette or without, a size, a depth.
    "TGA": rb".(?:\x01[\1\2\x09\x0a]....[\x0f\x10\x18\x20]|\0[\2\3\x0a\x0b].{5})"
    rb".{4}(?!\0\0)..(?!\0\0)..[\1\x08\x10\x18\x20][\0-\x3f]",
}


def kind_of(data: bytes) -> str | None:
    """ILBM, PBM, ACBM, PNG, GIF, JPEG, WEBP, BMP, PCX or TGA."""
    if kind := form_kind(data):
        return kind.decode().strip() if kind in KINDS else None
    return next((name for name, start in _SIGNATURES.items() if re.match(start, data, re.DOTALL)), None)


def is_picture(data: bytes) -> bool:
    return kind_of(data) is not None


def is_jpeg(data: bytes) -> bool:
    return data.startswith(b"\xff\xd8\xff")


def decode(data: bytes) -> Picture:
    if data.startswith(b"FORM"):
        return ilbm.decode(data)
    return pillow.decode(data, _known_kind(data))


def encode_png(picture: Picture) -> bytes:
    return png.encode(picture)


def encode(picture: Picture, suffix: str) -> bytes:
    if suffix.lower() == ".png":
        return encode_png(picture)
    if suffix.lower() in IFF_SUFFIXES:
        return ilbm.encode(picture)
    raise SideError(_("a picture's name must end in .png or .iff"))


def _known_kind(data: bytes) -> str:
    if kind := kind_of(data):
        return kind
    if not data:
        raise SideError(_("the file is empty"))
    raise SideError(_("not an IFF, PNG, GIF, BMP, JPEG, WebP, PCX or TGA picture"))
