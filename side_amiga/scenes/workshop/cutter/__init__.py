"""The cutter: it shows a sprite sheet with its grid, and lets the artist point at what they mean."""

from side_amiga.base.files import Location
from side_amiga.formats.pictures import READ_SUFFIXES
from side_amiga.packs.uses import CELLS, FONTS
from side_amiga.scenes.workshop.common import Workshop
from side_amiga.scenes.workshop.cutter.letters import LetterCutter
from side_amiga.scenes.workshop.cutter.requester import Done
from side_amiga.scenes.workshop.cutter.sprites import SpriteCutter


def can_be_cut(part: str | None, file: object) -> bool:
    """Sprites can, and so can a font that is a picture."""
    if not isinstance(file, Location):
        return False
    return part in CELLS or (part in FONTS and file.name.lower().endswith(READ_SUFFIXES))


def open_cutter(shop: Workshop, part: str, done: Done) -> None:
    """It shows the file that the settings now name for that part."""
    (SpriteCutter if part in CELLS else LetterCutter).open(shop, part, done)
