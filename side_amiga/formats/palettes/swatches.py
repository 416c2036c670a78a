"""Palettes that are pictures: a grid of flat cells, read like a page."""

import struct

from PIL import Image

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.formats.ilbm.planes import split
from side_amiga.formats.picture import Palette, Picture, palette_from

_COLUMNS, _CELL = 16, 8
_MOST = 256
_LONGEST_STRIP = 4096


def draw(palette: Palette) -> Picture:
    """Sixteen to a row where the rows come out even, else one strip."""
    columns = len(palette) if len(palette) % _COLUMNS else _COLUMNS
    rows = [range(first, first + columns) for first in range(0, len(palette), columns)]
    pixels = b"".join(bytes(index for index in row for _x in range(_CELL)) * _CELL for row in rows)
    return Picture(columns * _CELL, len(rows) * _CELL, pixels, palette)


def read(picture: Picture) -> Palette | None:
    """The cells' colours, duplicates included; None if the picture is no swatch."""
    cells = _cells(picture)
    if not cells:
        return None
    if not picture.indexed:
        return palette_from(cells)
    # Optimisers reorder and merge entries, so the cells count; but not those of a plain little picture.
    used = len(set(cells))
    if used == len(picture.palette) or used == len(cells) > 1 or (used > 1 and picture.height == 1):
        return tuple(picture.palette[index] for index in cells)
    return None


def colors_of(picture: Picture) -> Palette:
    """A swatch's cells; else the picture's own palette; else its colours as they come."""
    if palette := read(picture) or picture.palette:
        return palette
    image = picture.to_image()
    if image.getcolors(_MOST) is None:
        raise SideError(_("a picture with more than {count} colours is no palette").format(count=_MOST))
    padded = b"".join(dict.fromkeys(split(image.convert("RGBX").tobytes(), 4 * picture.width)))
    colors = (struct.pack("I", color)[:3] for color in dict.fromkeys(memoryview(padded).cast("I")))
    return palette_from(b"".join(colors))


def _cells(picture: Picture) -> bytes | None:
    """A pixel of each cell."""
    image = picture.to_image()
    rows = _cell_count(picture.pixels, picture.height)
    columns = _cell_count(image.transpose(Image.Transpose.TRANSPOSE).tobytes(), picture.width)
    if rows == 1 and columns > 1 and picture.width // columns % picture.height == 0:
        columns = picture.width // picture.height  # squares, of which every one happens to be repeated
    if columns * rows > (_LONGEST_STRIP if rows == 1 else _MOST):
        return None
    cells = image.resize((columns, rows), Image.Resampling.NEAREST).tobytes()
    if picture.alpha and not picture.indexed:  # the last row may end in empty cells
        alpha = Image.frombytes("L", image.size, picture.alpha)
        return cells[
            : 3 * len(alpha.resize((columns, rows), Image.Resampling.NEAREST).tobytes().rstrip(b"\0"))
        ]
    return cells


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
