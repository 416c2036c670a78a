"""The cover: any picture, fitted to the screen, with a palette of its own."""

from dataclasses import replace
from typing import NamedTuple

from PIL import Image

from side_amiga.base.errors import Warn, errors_prefixed, with_filename
from side_amiga.base.files import Asset
from side_amiga.formats import pictures
from side_amiga.formats.iff import form_kind
from side_amiga.formats.picture import Picture
from side_amiga.imaging.cycling import around
from side_amiga.sheet.build.compose import quantise_picture
from side_amiga.sheet.build.fit import SHAPE, Art, open_art, resized, whole_factors
from side_amiga.sheet.geometry import BACKGROUND, PIXEL, Area
from side_amiga.sheet.pens import PENS
from side_amiga.sheet.repair import repair_pens


class CoverArt(NamedTuple):
    picture: Picture
    """640x240 and indexed, with six valid pens."""
    photo: bytes | None
    """The same as RGB, where `picture` had to be dithered from it."""


def open_cover(asset: Asset, warn: Warn) -> CoverArt:
    with errors_prefixed(asset.name):
        picture = pictures.decode(asset.data) if form_kind(asset.data) else None
        if picture and picture.indexed and (picture.width, picture.height) == BACKGROUND.size:
            return _for_the_screen(repair_pens(replace(picture, alpha=None)), None)
        art = open_art(asset.data, lambda text: warn(with_filename(asset.name, text)))
        return _for_the_screen(*_fitted(art))


def _fitted(art: Art) -> tuple[Picture, bytes | None]:
    """The whole picture, centred between black bars; and the same as RGB, if it had to be dithered."""
    width = max(1, round(BACKGROUND.width * min(1.0, art.shape / SHAPE)))
    height = max(1, round(BACKGROUND.height * min(1.0, SHAPE / art.shape)))
    area = Area((BACKGROUND.width - width) // 2, (BACKGROUND.height - height) // 2, width, height)
    photo = None
    if art.indexed and (art.cycles or whole_factors(art.image.size, area.size)):
        pixels = art.indexed.to_image().resize(area.size, Image.Resampling.NEAREST).tobytes()
        fitted = repair_pens(replace(art.indexed, width=width, height=height, pixels=pixels, alpha=None))
    else:
        image, photo = resized(art.image, area.size), Image.new("RGB", BACKGROUND.size)
        photo.paste(image, area.box)
        fitted = quantise_picture(image, PIXEL)
    screen = bytearray(BACKGROUND.width * BACKGROUND.height)
    area.paste(fitted.pixels, screen)
    cover = replace(fitted, width=BACKGROUND.width, height=BACKGROUND.height, pixels=bytes(screen))
    return cover, photo.tobytes() if photo else None


def _for_the_screen(picture: Picture, photo: bytes | None) -> CoverArt:
    return CoverArt(replace(picture, cycles=around(picture.cycles, PENS), aspect=PIXEL), photo)
