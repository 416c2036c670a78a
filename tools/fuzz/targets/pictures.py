"""Telling pictures apart; GIF, PNG's chunks, ORA and KRA; and what we make of those that Pillow reads."""

import io
import zipfile
from collections.abc import Mapping
from contextlib import suppress

from PIL import ImageCms

from side_amiga.base.errors import SideError
from side_amiga.formats import pictures
from side_amiga.formats.colors import Cycle, greys
from side_amiga.formats.picture import Picture
from tools.fuzz.targets.powerpacker import crunch


def run(data: bytes) -> None:
    with suppress(SideError):
        animation = pictures.decode_frames(data)
        first = animation.frames[0]
        assert len(animation.frames) == pictures.frame_count(data)
        assert min(animation.milliseconds) > 0
        for frame in animation.frames:
            assert len(frame.pixels) == first.width * first.height * (1 if frame.indexed else 3)
            assert frame.alpha is None or len(frame.alpha) == first.width * first.height
            assert not frame.indexed or max(frame.pixels) < len(frame.palette)
        pictures.storage(data)
    with suppress(SideError):
        assert pictures.open_photo(data, (2, 1))[0].mode in ("RGB", "RGBA")


def document(mimetype: str, members: Mapping[str, bytes | str]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(zipfile.ZipInfo("mimetype"), mimetype)
        for name, data in members.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def seeds() -> list[bytes]:
    picture = Picture(4, 2, b"\0\1\2\3" * 2, greys(4), (Cycle(1, 3, 999),), b"\0" + b"\xff" * 7, (1, 2))
    png, iff = pictures.encode(picture, ".png"), pictures.encode(picture, ".iff")
    files = [png, iff, crunch(iff), document("image/openraster", {"mergedimage.png": png})]
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    profile[24:36] = bytes(12)  # the time of its making
    for kind in ("GIF", "PNG", "BMP", "JPEG", "WEBP", "TGA", "TIFF"):
        image = picture.to_image().convert("RGB" if kind in ("JPEG", "WEBP") else "P")
        more = (
            {"save_all": True, "append_images": [image.rotate(180)]} if kind in ("GIF", "PNG", "WEBP") else {}
        )
        file = io.BytesIO()
        image.save(file, kind, icc_profile=bytes(profile) if kind == "JPEG" else b"", **more)
        files.append(file.getvalue())
    return files
