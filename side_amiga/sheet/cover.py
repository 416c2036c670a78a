"""The cover: any picture, fitted to the screen, with a palette of its own."""

from dataclasses import replace
from typing import NamedTuple

from side_amiga.base.errors import Warn, errors_prefixed, with_filename
from side_amiga.base.files import Asset
from side_amiga.formats import pictures
from side_amiga.formats.iff import form_kind
from side_amiga.formats.picture import Picture
from side_amiga.imaging.cycling import around
from side_amiga.sheet.build.fit import fit_cover, open_art
from side_amiga.sheet.geometry import BACKGROUND, PIXEL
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
        return _for_the_screen(*fit_cover(art))


def _for_the_screen(picture: Picture, photo: bytes | None) -> CoverArt:
    return CoverArt(replace(picture, cycles=around(picture.cycles, PENS), aspect=PIXEL), photo)
