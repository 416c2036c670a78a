"""Decoding the file of a small part, which may yet be a phone's photo."""

from side_amiga.base.errors import SideError, errors_prefixed
from side_amiga.base.files import Asset
from side_amiga.base.i18n import _
from side_amiga.formats import pictures
from side_amiga.formats.picture import UNTIMED, Animation, Picture
from side_amiga.sheet.problem import Note, file_notes

LARGEST_SIDE = 4096
"""A picture may have as many pixels as a square of that side."""
_ENOUGH = (1024, 1024)  # a JPEG's detail beyond that is skipped as it is decoded
_CAMERA = 2048 * 2048


def read_frames(file: Asset, note: Note) -> Animation:
    with errors_prefixed(file.name):
        width, height = pictures.jpeg_size(file.data) if pictures.is_jpeg(file.data) else (0, 0)
        if width * height > _CAMERA:
            image, aspect = pictures.open_photo(file.data, _ENOUGH, file_notes(file, note))
            if image.width * image.height < width * height:  # later notes give the size that it has now
                message = _("a photo of {width}x{height}, which was first reduced to {size}")
                file_notes(file, note)(
                    message.format(width=width, height=height, size="{}x{}".format(*image.size))
                )
            return Animation((Picture(*image.size, image.tobytes(), aspect=aspect),), (UNTIMED,))
        animation = pictures.decode_frames(file.data, file_notes(file, note))
        first = animation.frames[0]
        if first.width * first.height > LARGEST_SIDE**2:
            message = _("{width}x{height} is too large for this part; reduce it to {side}x{side} or less")
            raise SideError(message.format(width=first.width, height=first.height, side=LARGEST_SIDE))
    return animation
