"""Fitting true-colour art into the 250 entries that the pens leave."""

from collections.abc import Collection
from dataclasses import replace

from PIL import Image, ImageChops

from side_amiga.formats.picture import RGB, Picture
from side_amiga.imaging.color import BLACK
from side_amiga.imaging.quantise import choose_colors, colors_of, match
from side_amiga.sheet.geometry import (
    ART,
    BACKGROUND,
    BLOCK_STRIP,
    FRAME_STRIP,
    HEIGHT,
    PIXEL,
    WIDTH,
    holds_sheet,
)
from side_amiga.sheet.pens import PENS, filled

# A strip keeps every colour as long as this many entries stay for the rest of the sheet.
_AFTER_BLOCKS = 80
_AFTER_FRAMES = 56
_FOR_THE_ARTIST = 4  # entries that a dithered layer leaves free, to paint with or to mend a pen


class Painter:
    """Builds a palette layer by layer, each layer's colours in a run of their own."""

    def __init__(self, kept: Collection[int] = ()) -> None:
        self.palette = list(filled(()))
        self._free = [index for index in range(256) if index not in PENS and index not in kept]
        self._entries: dict[RGB, int] = {self.palette[pen]: pen for pen in PENS if pen > 1}

    @property
    def room(self) -> int:
        return len(self._free)

    def paint(self, image: Image.Image, most: int, *, dither: bool, holes: bool = False) -> bytes:
        """The indices of an RGB image, for `most` new entries. With `holes`, black may not go to 0."""
        known = self._entries if holes else self._entries | {BLACK: 0}
        colors = colors_of(image)
        if colors is None or len(set(colors) - set(known)) > most:
            colors = choose_colors(image, max(1, most - _FOR_THE_ARTIST) if dither else most)
        for color in colors:
            if color not in known:
                known[color] = self._entries[color] = self._free.pop(0)
                self.palette[known[color]] = color
        table = bytes(known[color] for color in colors).ljust(256, b"\0")
        return match(image, colors, dither=dither).translate(table)


def compose(
    background: Image.Image, blocks: Image.Image, frames: Image.Image, kept: Collection[int] = ()
) -> Picture:
    """A valid sheet from an RGB background and two RGBA strips, which leaves the `kept` entries alone."""
    alpha = bytearray(b"\xff") * (WIDTH * HEIGHT)
    BLOCK_STRIP.paste(_solid(blocks).tobytes(), alpha)
    marked = bytes(alpha) if 0 in alpha else None
    spare = [max(set(range(256)) - {*PENS, *kept})] if marked else []  # to stand for see-through
    painter = Painter((*kept, *spare))
    pixels = bytearray(WIDTH * HEIGHT)
    later = _count(frames) + _count(background)
    BLOCK_STRIP.paste(_paint_strip(painter, blocks, later, _AFTER_BLOCKS, holes=False), pixels)
    FRAME_STRIP.paste(_paint_strip(painter, frames, _count(background), _AFTER_FRAMES, holes=True), pixels)
    BACKGROUND.paste(painter.paint(background, painter.room, dither=True), pixels)
    return Picture(WIDTH, HEIGHT, bytes(pixels), tuple(painter.palette), alpha=marked, aspect=PIXEL)


def quantise_sheet(picture: Picture) -> Picture:
    """A true-colour sheet as an indexed one. In its frames black stands for colour 0."""
    image = with_alpha(picture)
    background, blocks, frames = (image.crop(area.box) for area in ART)
    return compose(on_black(background), blocks, without_black(frames))


def quantise_picture(image: Image.Image, aspect: tuple[int, int]) -> Picture:
    """Any RGB image, dithered, with six valid pens."""
    painter = Painter()
    pixels = painter.paint(image, painter.room, dither=True)
    return Picture(image.width, image.height, pixels, tuple(painter.palette), aspect=aspect)


def quantise_whole(picture: Picture) -> Picture:
    """A true-colour picture at its own size. If it could be a sheet, its frames keep their holes."""
    indexed = quantise_picture(picture.to_image(), picture.aspect)
    pixels = bytearray(indexed.pixels)
    if holds_sheet(picture.width, picture.height):
        solid = _solid(without_black(with_alpha(picture).crop(FRAME_STRIP.box))).tobytes()
        frames = zip(FRAME_STRIP.cut(pixels, picture.width), solid, strict=True)
        FRAME_STRIP.paste(bytes(index & mask for index, mask in frames), pixels, picture.width)
    return replace(indexed, pixels=bytes(pixels), alpha=picture.alpha)


def with_alpha(picture: Picture) -> Image.Image:
    image = picture.to_image().convert("RGBA")
    if picture.alpha is not None:
        image.putalpha(Image.frombytes("L", image.size, picture.alpha))
    return image


def on_black(image: Image.Image) -> Image.Image:
    if image.mode != "RGBA":
        return image
    flat = Image.new("RGB", image.size)
    flat.paste(image, mask=image)
    return flat


def without_black(strip: Image.Image) -> Image.Image:
    """An RGBA strip made see-through wherever it is as black as colour 0 has to be."""
    red, green, blue, alpha = strip.split()
    lit = ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda value: 255 * (value > 16))
    return Image.merge("RGBA", (red, green, blue, ImageChops.darker(alpha, lit)))


def _paint_strip(painter: Painter, strip: Image.Image, later: int, spare: int, *, holes: bool) -> bytes:
    solid = _solid(strip).tobytes()
    rgb = strip.convert("RGB").tobytes()
    shown = b"".join(rgb[3 * at : 3 * at + 3] for at, alpha in enumerate(solid) if alpha)
    if not shown:
        return bytes(len(solid))
    image = Image.frombytes("RGB", (len(shown) // 3, 1), shown)
    most = painter.room - min(later, spare)
    if _count(image) > most + 1:  # it cannot be exact anyway, so the background may as well look good
        most = max(painter.room - later, min(most, painter.room // (4 if holes else 3)))
    indices = iter(painter.paint(image, most, dither=False, holes=holes))
    return bytes(next(indices) if alpha else 0 for alpha in solid)


def _solid(strip: Image.Image) -> Image.Image:
    return strip.getchannel("A").point(lambda alpha: 255 * (alpha >= 128))


def _count(image: Image.Image) -> int:
    colors = colors_of(image.convert("RGB"))
    return 257 if colors is None else len(colors)
