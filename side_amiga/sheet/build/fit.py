"""Pictures of any size and pixel shape, brought to the screen's 640x240 tall pixels."""

from typing import NamedTuple

from PIL import Image

from side_amiga.base.errors import Warn
from side_amiga.formats import pictures
from side_amiga.formats.iff import form_kind
from side_amiga.formats.picture import Picture
from side_amiga.imaging.cycling import moving_entries
from side_amiga.imaging.entries import indices_in
from side_amiga.sheet.build.images import on_black, with_alpha
from side_amiga.sheet.geometry import BACKGROUND

Box = tuple[float, float, float, float]

SHAPE = 4 / 3
_ENOUGH = (640, 480)  # a photo's detail beyond that is skipped as it is decoded
_LARGEST_ART = 3840 * 2160  # pixels; anything larger is taken for a photo


class Art(NamedTuple):
    """An artist's picture as it was saved, before it is fitted to the screen."""

    image: Image.Image
    """RGB or RGBA."""
    aspect: tuple[int, int]
    indexed: Picture | None
    """The same picture by its indices, if it has them."""
    few_colors: bool
    """It has no more than 256, as pixel art has."""

    @property
    def shape(self) -> float:
        """Width over height as it is meant to be seen. 640x240 is the screen, whatever its file says."""
        if self.image.size == BACKGROUND.size:
            return SHAPE
        return self.image.width * self.aspect[0] / (self.image.height * self.aspect[1])

    @property
    def cycles(self) -> bool:
        picture = self.indexed
        return picture is not None and bool(moving_entries(picture.cycles) & indices_in(picture.pixels))


def open_art(data: bytes, warn: Warn) -> Art:
    """A photo comes reduced and in sRGB. Pixel art comes as it is, whatever its colour profile says."""
    if not form_kind(data):
        image, aspect = pictures.open_photo(data, _ENOUGH, warn)
        if (
            pictures.is_jpeg(data)
            or image.getcolors(256) is None
            or image.width * image.height > _LARGEST_ART
        ):
            return Art(image, aspect, None, few_colors=False)
    picture = pictures.decode(data)
    if picture.width * picture.height > _LARGEST_ART:
        del picture  # which may fill 400 MB
        return Art(*pictures.open_photo(data, _ENOUGH), None, few_colors=False)
    image = picture.to_image().convert("RGB") if picture.alpha is None else with_alpha(picture)
    few_colors = picture.indexed or image.getcolors(256) is not None
    return Art(image, picture.aspect, picture if picture.indexed else None, few_colors)


def resized(image: Image.Image, size: tuple[int, int], box: Box | None = None) -> Image.Image:
    """Gives RGB. It is smoothed, unless a whole factor lets every pixel stay as it was drawn."""
    box = box or (0, 0, *image.size)
    crisp = whole_factors((box[2] - box[0], box[3] - box[1]), size)
    method = Image.Resampling.NEAREST if crisp else Image.Resampling.LANCZOS
    return on_black(image).resize(size, method, box, reducing_gap=3)


def whole_factors(before: tuple[float, float], after: tuple[int, int]) -> bool:
    factors = (new / old for old, new in zip(before, after, strict=True))
    return all(factor > 0.5 and abs(factor - round(factor)) < 1e-6 for factor in factors)
