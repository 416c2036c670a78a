"""An animated background as its first frame, and the tiles that later frames lay over it."""

from collections.abc import Sequence
from dataclasses import replace

from PIL import Image, ImageChops

from side_amiga.base.worker import with_progress
from side_amiga.formats.picture import Picture
from side_amiga.sheet.build.painter import Layer
from side_amiga.sheet.geometry import BACKGROUND, CELL
from side_amiga.sheet.loading import Changes, tile_area

_PLACES = (BACKGROUND.width // CELL[0]) * (BACKGROUND.height // CELL[1])


def with_tiles(frames: Sequence[Layer]) -> tuple[Layer, tuple[Changes, ...]]:
    """One tall picture, to be painted as a whole: the first frame, and under it each different tile once."""
    first = frames[0]
    if len(frames) == 1:
        return first, ()
    images = [_with_indices(frame) for frame in frames]
    numbers: dict[bytes, int] = {}
    changes = []
    for image in with_progress(images):
        differing = ImageChops.difference(image, images[0])
        tiles = {}
        for place in range(_PLACES):
            if differing.crop(box := tile_area(place).box).getbbox(alpha_only=False):
                tiles[place] = numbers.setdefault(image.crop(box).tobytes(), _PLACES + len(numbers))
        changes.append(tuple(tiles.items()))
    if not numbers:
        return first, ()
    last = tile_area(_PLACES + len(numbers) - 1)
    tall = Image.new("RGBA", (BACKGROUND.width, last.y + last.height), images[0].getpixel((0, 0)))
    tall.paste(images[0])
    for pixels, number in numbers.items():
        tall.paste(Image.frombytes("RGBA", CELL, pixels), tile_area(number).box)
    cycling: Picture | None = first.cycling and replace(
        first.cycling, height=tall.height, pixels=tall.getchannel("A").tobytes()
    )
    return first._replace(image=tall.convert("RGB"), cycling=cycling), tuple(changes)


def _with_indices(frame: Layer) -> Image.Image:
    """Puts the indices in the alpha channel, since of two pixels of one colour only one may cycle."""
    image = frame.image.convert("RGBA")
    if frame.cycling:
        image.putalpha(Image.frombytes("L", image.size, frame.cycling.pixels))
    return image
