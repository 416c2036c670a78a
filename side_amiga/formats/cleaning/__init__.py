"""A picture or sound with only what is seen or heard of it, to give to someone else.

Each kind has a list of the pieces that may stay, so whatever a camera or a program adds next is left out too.
"""

from side_amiga.formats import pictures
from side_amiga.formats.cleaning import sounds
from side_amiga.formats.cleaning.pictures import Cleaned as Cleaned
from side_amiga.formats.cleaning.pictures import clean_picture


def cleaned(data: bytes) -> Cleaned | None:
    """None for what is neither a picture, a sample nor a recording. One that cannot be read raises."""
    if pictures.is_picture(data):
        return clean_picture(data)
    sound = sounds.clean_sound(data)
    return Cleaned(sound) if sound else None
