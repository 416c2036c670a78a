"""Palettes that are pictures: a grid of flat cells, read like a page."""

import struct
from itertools import groupby

from PIL import Image

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.formats.colors import Palette, palette_from
from side_amiga.formats.ilbm.planes import split
from side_amiga.formats.picture import Picture

_COLUMNS, _CELL = 16, 8
_MOST = 256
_LONGEST_STRIP = 4096
_NARROWEST_BAND = 5


def draw(palette: Palette) -> Picture:
    """Sixteen to a row where the rows come out even, else one strip."""
    columns = len(palette) if len(palette) % _COLUMNS else _COLUMNS
    rows = [range(first, first + columns) for first in range(0, len(palette), columns)]
    pixels = b"".join(bytes(index for index in row for _x in range(_CELL)) * _CELL for row in rows)
    return Picture(columns * _CELL, len(rows) * _CELL, pixels, palette)


def read(picture: Picture) -> Palette | None:
    """The cells' colours, duplicates included; None if the picture is no swatch."""
    grid = _grid(picture)
    if not grid:
        return None
    columns, rows, cells = grid
    colors = tuple(picture.palette[index] for index in cells) if picture.indexed else palette_from(cells)
    if picture.indexed and len(set(cells)) == len(cells) == len(picture.palette):
        return colors
    strip = min(columns, rows) == 1
    if strip and (bands := _bands(colors, picture, columns, rows)):
        return bands
    # A sprite is a grid too, but it uses its colours over and over. A swatch may only end in filler.
    filler = len(list(next(groupby(reversed(colors)))[1]))
    if not strip and 2 * len(set(colors)) <= len(colors) - filler + 1:
        return None
    # Optimisers reorder and merge entries, so the cells count; but not those of a plain little picture.
    used = len(set(cells))
    like_a_swatch = used > 1 and (used == len(cells) or picture.height == 1)
    return colors if not picture.indexed or used == len(picture.palette) or like_a_swatch else None


def colors_of(picture: Picture) -> Palette:
    """A swatch's cells; else the picture's own palette; else its colours as they come."""
    if palette := read(picture) or picture.palette:
        return palette
    image = picture.to_image()
    if image.getcolors(_MOST) is None:
        raise SideError(_("a picture with more than {count} colors is no palette").format(count=_MOST))
    padded = b"".join(dict.fromkeys(split(image.convert("RGBX").tobytes(), 4 * picture.width)))
    colors = (struct.pack("I", color)[:3] for color in dict.fromkeys(memoryview(padded).cast("I")))
    return palette_from(b"".join(colors))


def _bands(colors: Palette, picture: Picture, columns: int, rows: int) -> Palette:
    """The colours of a strip whose bands are uneven or blended, so that each line of pixels seems a cell."""
    length, breadth = (picture.width, picture.height) if rows == 1 else (picture.height, picture.width)
    if breadth <= length // (columns * rows) and len(colors) <= _MOST:
        return ()  # squares are cells, even if they repeat
    runs = [(color, len(list(run))) for color, run in groupby(colors)]
    wide = [(color, width) for color, width in runs if width >= _NARROWEST_BAND]
    if len(wide) < 2 or sum(width for _color, width in wide) < 0.7 * len(colors):
        return ()
    return tuple(color for color, _width in wide)


def _grid(picture: Picture) -> tuple[int, int, bytes] | None:
    """The columns and rows, and a pixel of each cell."""
    image = picture.to_image()
    rows = _cell_count(picture.pixels, picture.height)
    columns = _cell_count(image.transpose(Image.Transpose.TRANSPOSE).tobytes(), picture.width)
    if rows == 1 and columns > 1 and picture.width // columns % picture.height == 0:
        columns = picture.width // picture.height  # squares, of which every one happens to be repeated
    if columns * rows > (_LONGEST_STRIP if min(columns, rows) == 1 else _MOST):
        return None
    cells = image.resize((columns, rows), Image.Resampling.NEAREST).tobytes()
    if picture.alpha and not picture.indexed:  # the last row may end in empty cells
        alpha = Image.frombytes("L", image.size, picture.alpha)
        filled = alpha.resize((columns, rows), Image.Resampling.NEAREST).tobytes().rstrip(b"\0")
        cells = cells[: 3 * len(filled)]
    return (columns, rows, cells) if cells else None


def _cell_count(pixels: bytes, lines: int) -> int:
    """The fewest equal bands that the lines fall into, with all lines of a band the same."""
    size = len(pixels) // lines
    for count in range(1, min(lines, _LONGEST_STRIP) + 1):
        if lines % count == 0:
            band = lines // count * size
            starts = range(0, len(pixels), band)
            if all(pixels[at : at + band - size] == pixels[at + size : at + band] for at in starts):
                return count
    return lines
