"""The cover: any picture, fitted to the screen, with a palette of its own."""

from dataclasses import replace
from typing import NamedTuple

from side_amiga.base.errors import Warn, errors_prefixed, with_filename
from side_amiga.base.files import Asset
from side_amiga.formats.picture import Picture
from side_amiga.imaging.cycling import around
from side_amiga.sheet.build.fit import fit_cover, open_art
from side_amiga.sheet.geometry import PIXEL
from side_amiga.sheet.pens import PENS


class CoverArt(NamedTuple):
    picture: Picture
    """640x240 and indexed, with six valid pens."""
    photo: bytes | None
    """The same as RGB, where `picture` had to be dithered from it."""


def open_cover(asset: Asset, warn: Warn) -> CoverArt:
    with errors_prefixed(asset.name):
        picture, photo = fit_cover(open_art(asset.data, lambda text: warn(with_filename(asset.name, text))))
    return CoverArt(replace(picture, cycles=around(picture.cycles, PENS), aspect=PIXEL), photo)
