"""Aseprite's sprites: `sprite` reads the file, and `drawing` lays its cels over each other."""

from collections.abc import Iterator

from side_amiga.formats.atlas import Atlas
from side_amiga.formats.colors import Palette, palette_from
from side_amiga.formats.pictures.aseprite.drawing import Painter
from side_amiga.formats.pictures.aseprite.sprite import read_sprite
from side_amiga.formats.pictures.frame import Frame, Request


def frames(request: Request) -> Iterator[Frame]:
    sprite = read_sprite(request.data)
    painter = Painter(sprite)
    for moment in sprite.moments:
        image, mask = painter.draw(moment)
        yield Frame(image, moment.milliseconds, sprite.aspect, mask=mask, profile=sprite.profile)


def count(data: bytes) -> int:
    return len(read_sprite(data).moments)


def marks(data: bytes) -> Atlas:
    """Its tags and slices."""
    sprite = read_sprite(data)
    return Atlas(tags=sprite.tags, slices=sprite.slices)


def palette(data: bytes) -> Palette:
    """The first frame's. A true-colour sprite has one too."""
    return palette_from(b"".join(color[:3] for color in read_sprite(data).moments[0].colors))
