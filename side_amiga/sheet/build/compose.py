"""From indices to a sheet's picture, and from true colour to indices."""

from collections.abc import Sequence
from dataclasses import replace

from PIL import Image

from side_amiga.formats.picture import Picture
from side_amiga.sheet.build.images import on_black, solid, stacked, with_alpha, without_black
from side_amiga.sheet.build.painter import Layer, Painter
from side_amiga.sheet.geometry import BACKGROUND, BLOCKS, CELL, FRAME_STRIP, FRAMES, PIXEL, SHEET, holds_sheet
from side_amiga.sheet.pens import CLEAR, with_swatches

# What each layer is sure of, however many colours the others have.
LEAST_FOR_BLOCKS, LEAST_FOR_EXPLOSION, LEAST_FOR_BACKGROUND = 48, 16, 56

_AS_ZERO = bytes.maketrans(bytes([CLEAR]), b"\0")
ALPHA = bytes(255 * (index != CLEAR) for index in range(256))
"""Translates a sprite's indices to its alpha."""


def compose(painter: Painter, background: bytes, blocks: Sequence[bytes], frames: Sequence[bytes]) -> Picture:
    """A valid sheet from what `painter` has painted."""
    pixels = bytearray(SHEET.width * SHEET.height)
    alpha = bytearray(b"\xff") * len(pixels)
    BACKGROUND.paste(background, pixels)
    for area, sprite in zip((*BLOCKS, *FRAMES), (*blocks, *frames), strict=True):
        area.paste(sprite.translate(_AS_ZERO), pixels)
    for area, sprite in zip(BLOCKS, blocks, strict=True):
        area.paste(sprite.translate(ALPHA), alpha)
    palette, cycles = tuple(painter.palette), tuple(painter.cycles)
    marked = bytes(alpha) if 0 in alpha else None
    return Picture(*SHEET.size, with_swatches(bytes(pixels)), palette, cycles, marked, PIXEL)


def cells_in(indices: bytes, cell: tuple[int, int] = CELL) -> tuple[bytes, ...]:
    """Takes cells that were stacked apart again."""
    size = cell[0] * cell[1]
    return tuple(indices[start : start + size] for start in range(0, len(indices), size))


def spare_for(blocks: Image.Image) -> int:
    """Blocks with holes need an entry left over, to stand for see-through in a file."""
    return int(0 in solid(blocks).tobytes())


def quantise_sheet(picture: Picture) -> Picture:
    """A true-colour sheet as an indexed one. In its frames black stands for colour 0."""
    image = with_alpha(picture)
    blocks, frames = (stacked([image.crop(area.box) for area in areas]) for areas in (BLOCKS, FRAMES))
    painter = Painter(spare=spare_for(blocks))
    block_indices, frame_indices, background = painter.paint(
        [
            Layer(blocks),
            Layer(without_black(frames), holes=True, least=LEAST_FOR_EXPLOSION),
            Layer(on_black(image.crop(BACKGROUND.box)), least=LEAST_FOR_BACKGROUND),
        ]
    )
    return compose(painter, background, cells_in(block_indices), cells_in(frame_indices))


def quantise_picture(image: Image.Image, aspect: tuple[int, int]) -> Picture:
    """Any RGB image, dithered, with six valid pens."""
    painter = Painter()
    (pixels,) = painter.paint([Layer(image)])
    return Picture(image.width, image.height, pixels, tuple(painter.palette), aspect=aspect)


def quantise_whole(picture: Picture) -> Picture:
    """A true-colour picture at its own size. If it could be a sheet, its frames keep their holes."""
    indexed = quantise_picture(picture.to_image(), picture.aspect)
    pixels = bytearray(indexed.pixels)
    if holds_sheet(picture.width, picture.height):
        shown = solid(without_black(with_alpha(picture).crop(FRAME_STRIP.box))).tobytes()
        frames = zip(FRAME_STRIP.cut(pixels, picture.width), shown, strict=True)
        FRAME_STRIP.paste(bytes(index & mask for index, mask in frames), pixels, picture.width)
    return replace(indexed, pixels=bytes(pixels), alpha=picture.alpha)
