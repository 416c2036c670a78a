"""A pack's file with only what is seen or heard of it, to give to someone else.

Each kind has a list of the pieces that may stay, so whatever a camera or a program adds next is left out too.
"""

from collections.abc import Sequence

from side_amiga.formats import atlas, fonts, palettes
from side_amiga.formats.cleaning.atlases import clean_atlas
from side_amiga.formats.cleaning.pictures import Cleaned as Cleaned
from side_amiga.formats.cleaning.pictures import clean_picture
from side_amiga.formats.cleaning.sounds import clean_sound
from side_amiga.formats.fonts import bmfont
from side_amiga.formats.pictures import is_picture


def cleaned(data: bytes, pictures: Sequence[str] = ()) -> Cleaned | None:
    """None for what is no picture, atlas, font, sample or recording. One that is damaged raises.

    For an atlas or a BMFont, `pictures` are the names that its pictures' files are to have.
    """
    if is_picture(data):
        return clean_picture(data)
    if atlas.is_atlas(data):
        return Cleaned(clean_atlas(data, pictures[0] if pictures else None))
    if bmfont.is_bmfont(data):
        font = bmfont.decode(data)
        return Cleaned(bmfont.encode(font._replace(pages=[*pictures, *font.pages[len(pictures) :]])))
    if fonts.is_font(data) or fonts.is_font_index(data) or fonts.outline_kind(data):
        return Cleaned(data)  # most fonts' licences ask that they be passed on whole
    sound = clean_sound(data)
    return Cleaned(sound) if sound else None


def cleaned_palette(data: bytes, suffix: str) -> Cleaned:
    """Keeps only the colours, even of a whole picture. GIMP's is left alone, as its comments hold pins."""
    colors = palettes.decode(data)
    if palettes.is_gimp(data):
        return Cleaned(data)
    if suffix.lower() in (".pal", ".hex") or (suffix.lower() == ".act" and len(colors) <= 256):
        return Cleaned(palettes.encode(colors, suffix))
    return Cleaned(palettes.encode(colors, ".gpl"), ".gpl")
