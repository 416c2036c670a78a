"""The cover: any picture, fitted to the screen, with a palette of its own."""

from dataclasses import replace

from side_amiga.base.errors import Warn, errors_prefixed
from side_amiga.base.files import Asset
from side_amiga.formats import pictures
from side_amiga.formats.picture import Picture
from side_amiga.imaging.cycling import around
from side_amiga.sheet.build.fit import fit_cover, open_art
from side_amiga.sheet.geometry import BACKGROUND, PIXEL
from side_amiga.sheet.pens import PENS
from side_amiga.sheet.repair import repair_pens


def load_cover(asset: Asset, warn: Warn) -> Picture:
    """A 640x240 indexed picture with six valid pens. Any picture will do, so none earns a warning."""
    with errors_prefixed(asset.name):
        picture = None if pictures.is_jpeg(asset.data) else pictures.decode(asset.data)
        if picture and picture.indexed and (picture.width, picture.height) == BACKGROUND.size:
            picture = repair_pens(picture)
        else:
            picture = fit_cover(open_art(asset.data, picture))
    return replace(picture, cycles=around(picture.cycles, PENS), alpha=None, aspect=PIXEL)
