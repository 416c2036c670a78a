"""The pictures of a frame and of a pointer, brought to the screen's tall pixels."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from side_amiga.base.errors import SideError, with_filename
from side_amiga.base.files import Asset
from side_amiga.base.i18n import _
from side_amiga.sheet.build.images import crisply_resized, cut_out, with_alpha, without
from side_amiga.sheet.build.sprite_files import read_frames
from side_amiga.sheet.problem import Note

LARGEST_FRAME = 48
LARGEST_POINTER = 32
"""Both limits hold each way, in square pixels. A larger picture is reduced."""


def read_frame(files: Sequence[Asset], note: Note) -> Image.Image:
    """RGBA, with its middle see-through."""
    image, _marked = _read(files[0], LARGEST_FRAME, note)
    if image.width < 3 or image.height < 3:
        raise SideError(
            with_filename(files[0].name, _("a frame is cut in nine, so it needs at least 3x3 pixels"))
        )
    centre = image.width // 2, image.height // 2
    if image.getcolors(1) is None:
        ImageDraw.floodfill(image, centre, (0, 0, 0, 0))
    across, down = image.width // 3, image.height // 3
    image.paste(0, (across, down, image.width - across, image.height - down))
    return image


def read_pointer(files: Sequence[Asset], note: Note) -> Image.Image:
    """RGBA. Where the file marks nothing as see-through, the colour of its top right corner is."""
    image, marked = _read(files[0], LARGEST_POINTER, note)
    if not marked:
        image = without(image, image.getpixel((image.width - 1, 0)))
    if (box := image.getbbox()) is None:
        raise SideError(with_filename(files[0].name, _("all of the pointer is see-through")))
    return image.crop(box)


def _read(file: Asset, largest: int, note: Note) -> tuple[Image.Image, bool]:
    picture = read_frames(file, note).frames[0]
    width, height = picture.width * (1 if picture.has_tall_pixels else 2), picture.height
    if (excess := max(width / 2, height) / largest) > 1:
        message = _("it is {width}x{height}, and was reduced to fit {largest}x{largest}")
        message = message.format(width=picture.width, height=picture.height, largest=largest)
        note("part-resized", with_filename(file.name, message))
        width, height = max(1, round(width / excess)), max(1, round(height / excess))
    return crisply_resized(cut_out(with_alpha(picture)), (width, height)), picture.alpha is not None
