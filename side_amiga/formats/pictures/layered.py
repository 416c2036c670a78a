"""OpenRaster and Krita files: zips that hold their layers, and a PNG of them merged."""

from collections.abc import Iterator

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.formats.pictures import png_reader
from side_amiga.formats.pictures.frame import Frame, Request
from side_amiga.formats.zip_member import read_member


def frames(request: Request) -> Iterator[Frame]:
    merged = read_member(request.data, request.kind, "mergedimage.png", limits.FILE_BYTES)
    if merged is None:
        raise SideError(
            _("the {kind} file holds no merged picture; export it as a PNG").format(kind=request.kind)
        )
    yield next(png_reader.frames(request._replace(data=merged, kind="PNG")))


def count(data: bytes, kind: str) -> int:
    return 1
