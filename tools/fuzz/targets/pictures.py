"""Telling pictures apart, and what we make of those that Pillow reads."""

import io
from contextlib import suppress

from side_amiga.base.errors import SideError
from side_amiga.formats import pictures
from side_amiga.formats.picture import Cycle, Picture, greys
from side_amiga.sheet.build.fit import open_art


def run(data: bytes) -> None:
    with suppress(SideError):
        picture = pictures.decode(data)
        assert len(picture.pixels) == picture.width * picture.height * (1 if picture.indexed else 3)
    with suppress(SideError):
        assert open_art(data).image.mode in ("RGB", "RGBA")


def seeds() -> list[bytes]:
    picture = Picture(4, 2, b"\0\1\2\3" * 2, greys(4), (Cycle(1, 3, 999),), b"\0" + b"\xff" * 7, (1, 2))
    files = [pictures.encode(picture, ".png"), pictures.encode(picture, ".iff")]
    for kind in ("GIF", "BMP", "JPEG", "WEBP", "PCX", "TGA"):
        file = io.BytesIO()
        picture.to_image().convert("RGB" if kind in ("JPEG", "WEBP") else "P").save(file, kind)
        files.append(file.getvalue())
    return files
