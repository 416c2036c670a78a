"""Any picture as a 640x240 background: pixel art stays sharp, and a photo is cropped and smoothed."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from PIL import Image, ImageFilter

from side_amiga.base.errors import errors_prefixed
from side_amiga.base.files import Asset
from side_amiga.formats.picture import RGB, Picture
from side_amiga.sheet.build.fit import Art, middle, open_art, resized
from side_amiga.sheet.build.images import crisply_resized, is_enlargement, on_black
from side_amiga.sheet.build.painter import Layer
from side_amiga.sheet.geometry import BACKGROUND, CELL, SHEET, Area
from side_amiga.sheet.problem import Note, file_notes

PHOTO_SHADE = 60
LARGEST_TILE = 128
LARGEST_PIXEL_ART = (SHEET.width, 2 * SHEET.height)

_NEAREST = Image.Resampling.NEAREST
_HALVING_COST = 0.8  # against showing less of the art, or covering less of the screen
_TALLEST_LORES = 270  # a quarter of 1080
GLASS: RGB = (10, 10, 32)
_ETCHING = (34, 34, 52)  # is added to dark glass, and taken from light


class Background(NamedTuple):
    layer: Layer
    shade: int = 0
    """When nobody has asked for another."""


def read_background(files: Sequence[Asset], note: Note) -> Background:
    (file,) = files
    with errors_prefixed(file.name):
        art = open_art(file.data, file_notes(file, note))
    image = art.indexed.to_image() if art.indexed and art.cycles else on_black(art.image)
    if image.size in (BACKGROUND.size, SHEET.size):
        image = image.crop(BACKGROUND.box)
    elif _is_tile(*image.size) and (art.few_colors or image.width == image.height):
        image = _tiled(_scaled(image, _factors(art, image.size, 1)))
    elif art.few_colors and (drawn := _as_drawn(image)):
        image = _centred(_scaled(drawn, _best_factors(art, drawn.size)))
    elif art.cycles:
        image = image.resize(BACKGROUND.size, _NEAREST, middle(art))
    else:
        return Background(Layer(resized(image, BACKGROUND.size, middle(art))), PHOTO_SHADE)
    cycling = None
    if art.indexed and art.cycles:
        cycling = Picture(*image.size, image.tobytes(), art.indexed.palette, art.indexed.cycles)
    return Background(Layer(image.convert("RGB"), art.few_colors, cycling))


def shaded(layer: Layer, shade: int, panes: Sequence[Area], color: RGB = GLASS) -> Layer:
    """With smoked glass on those areas. On a photo it is frosted too; pixel art only gets darker."""
    if not shade:
        return layer
    image = layer.image.copy()
    indices = bytearray(layer.cycling.pixels if layer.cycling else b"")
    for pane in panes:
        behind = layer.image.crop(pane.box)
        if not layer.crisp:
            behind = behind.filter(ImageFilter.GaussianBlur((6 * shade / 100, 3 * shade / 100)))
        # Eased, since half the level is still far too light to read against.
        image.paste(Image.blend(behind, _glass(pane, color), 1 - (1 - shade / 100) ** 1.5), pane.box)
        if indices:
            pane.paste(bytes(pane.width * pane.height), indices)  # entry 0 never cycles
    return layer._replace(
        image=image, cycling=layer.cycling and replace(layer.cycling, pixels=bytes(indices))
    )


def _glass(pane: Area, color: RGB) -> Image.Image:
    """Where squares stand, their cells are etched in."""
    glass = Image.new("RGB", pane.size, color)
    etched = tuple(own + step if own < 128 else own - step for own, step in zip(color, _ETCHING, strict=True))
    if pane.width <= 4 * CELL[0]:
        for x in range(CELL[0], pane.width, CELL[0]):
            glass.paste(etched, (x - 1, 0, x, pane.height))
        for y in range(CELL[1], pane.height, CELL[1]):
            glass.paste(etched, (0, y - 1, pane.width, y))
    return glass


def _is_tile(width: int, height: int) -> bool:
    """Small and not of a screen's shape, or a narrow band."""
    if max(width, height) <= LARGEST_TILE:
        return width < LARGEST_TILE // 2 or not 1.25 <= width / height <= 1.8
    return min(width, height) <= LARGEST_TILE // 4 and _is_screen_sized(width, height)


def _is_screen_sized(width: int, height: int) -> bool:
    return width <= LARGEST_PIXEL_ART[0] and height <= LARGEST_PIXEL_ART[1]


def _as_drawn(image: Image.Image) -> Image.Image | None:
    """Pixel art at its own size, even if it was exported enlarged. None if that is larger than the screen."""
    if _is_screen_sized(*image.size):
        return image
    for factor in range(2, 9):
        size = image.width // factor, image.height // factor
        whole = image.width % factor == image.height % factor == 0
        likely = size[1] <= _TALLEST_LORES or size == (BACKGROUND.width, 2 * BACKGROUND.height)
        if whole and likely and _is_screen_sized(*size) and is_enlargement(image, size):
            return image.resize(size, _NEAREST)
    return None


def _factors(art: Art, size: tuple[int, int], down: float) -> tuple[float, float]:
    """Across and down, such that circles stay round on our tall pixels. 640 by 256 or less is hires."""
    shape = art.aspect[0] / art.aspect[1]
    tall = shape < 0.7 or (size[0] == SHEET.width and size[1] <= SHEET.height and size == art.image.size)
    return down * (1 if tall else 2 if shape < 1.4 else 4), down


def _best_factors(art: Art, size: tuple[int, int]) -> tuple[float, float]:
    """Those that show the most of the art on the most of the screen."""

    def merit(factors: tuple[float, float]) -> float:
        score = _HALVING_COST if factors[1] < 1 else 1
        for own, factor, screen in zip(size, factors, BACKGROUND.size, strict=True):
            score *= min(own * factor, screen) / max(own * factor, screen)
        return score

    choices = (_factors(art, size, down) for down in (0.5, *range(1, 9)))
    return max((factors for factors in choices if factors[0] >= 1), key=merit)


def _scaled(image: Image.Image, factors: tuple[float, float]) -> Image.Image:
    if factors[1] < 1:
        image = image.crop((0, 0, image.width, image.height // 2 * 2))
    return crisply_resized(image, (int(image.width * factors[0]), int(image.height * factors[1])))


def _tiled(tile: Image.Image) -> Image.Image:
    screen = tile.crop(BACKGROUND.box)
    for x in range(tile.width, screen.width, tile.width):
        screen.paste(tile, (x, 0))
    row = screen.crop((0, 0, screen.width, tile.height))
    for y in range(tile.height, screen.height, tile.height):
        screen.paste(row, (0, y))
    return screen


def _centred(image: Image.Image) -> Image.Image:
    """Each border takes the commonest colour of the edge beside it, so that a sky goes on upwards."""
    left, top = (BACKGROUND.width - image.width) // 2, (BACKGROUND.height - image.height) // 2
    right, bottom = left + image.width, top + image.height
    screen = image.crop((-left, -top, BACKGROUND.width - left, BACKGROUND.height - top))
    if left > 0:  # one colour all round, since four would meet at the corners
        inside = screen.crop((left, max(0, top), right, min(bottom, BACKGROUND.height)))
        screen.paste(_darkest(inside), BACKGROUND.box)
        screen.paste(inside, (left, max(0, top)))
    elif bottom < BACKGROUND.height:
        for edge, start, end in ((top, 0, top), (bottom - 1, bottom, BACKGROUND.height)):
            row = Counter(screen.getpixel((x, edge)) or 0 for x in range(screen.width))
            screen.paste(row.most_common(1)[0][0], (0, start, screen.width, end))
    return screen


def _darkest(image: Image.Image) -> float | tuple[int, ...]:
    levels = image.convert("L").tobytes()
    y, x = divmod(levels.index(min(levels)), image.width)
    return image.getpixel((x, y)) or 0
