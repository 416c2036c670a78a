"""The plate that the high scores and other lists are written on.

In a pack it is smoked glass in the pack's frame. In the game's own look it is a night sky in gold.
"""

from collections.abc import Sequence
from random import Random

from PIL import Image, ImageFilter
from pygame import Rect, Surface

from side_amiga.formats.colors import RGB, palette_from
from side_amiga.formats.picture import Picture
from side_amiga.imaging.color import between, lab, nearest_table
from side_amiga.imaging.dither import patterned
from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, BLUE, WHITE, WIDTH, YELLOW, Sprite, centred
from side_amiga.scenes.board.inks import inks_of, striped
from side_amiga.scenes.theme import CELL_WIDTH, Theme, kept_by_theme
from side_amiga.sheet.build.background import GLASS, SMOKE
from side_amiga.sheet.geometry import BACKGROUND

PLATE = Rect(24, 12, 592, 204)

_BAND = 6
_MOST_CONTRAST, _DARKEST_METAL = 30, 38  # in CIELAB
_STARS = 70
_GLASS_SHADES = 48
_PANE_RIMS = 28, 12
# As the cover's letters: sky above the horizon, and sunlit ground below it.
_CHROME = (
    *((70, 110, 220), (90, 140, 240), (130, 175, 250), (175, 210, 255), (225, 240, 255), (255, 255, 255)),
    *((165, 75, 45), (205, 110, 50), (240, 150, 60), (255, 190, 90), (255, 225, 140)),
)
_GOLD = ((255, 240, 180), (245, 190, 80), (200, 130, 50), (140, 85, 40))


def plate(theme: Theme) -> list[Sprite]:
    """The plate and the background, which goes on playing round it."""
    return [_golden(theme)] if theme.own_look else [*theme.background_round(PLATE), *_smoked(theme)]


@kept_by_theme
def _smoked(theme: Theme) -> list[Sprite]:
    return [Sprite(_glass(theme), PLATE.topleft), theme.frame_round(PLATE)]


@kept_by_theme
def _golden(theme: Theme) -> Sprite:
    surface = theme.background.surface.copy()
    surface.blit(_sky(theme), PLATE)
    light, bright, middle, dark = _metal(theme, _GOLD)
    rims = (BLACK, BLACK), (dark, light), (bright, middle), (light, dark), (BLACK, BLACK)
    for step, (upper, lower) in enumerate(rims):
        canvas.bevel(surface, PLATE.inflate(4 * step, 2 * step), upper, lower)
    return Sprite(surface, (0, 0))


@kept_by_theme
def title(theme: Theme, text: str) -> list[Sprite]:
    """A heading, between as many of the pack's blocks as there is room for."""
    words = theme.heading(text, YELLOW, width=PLATE.width - 24)
    words = striped(words, _metal(theme, _CHROME)) if theme.own_look else words
    middle = centred(words, PLATE.centerx, PLATE.top)
    step, y = CELL_WIDTH + 4, PLATE.top + 7
    places = [PLATE.left + 14 + n * step for n in range(3)] + [PLATE.right - 10 - n * step for n in (3, 2, 1)]
    blocks = [Sprite(theme.block(color), (x, y)) for color, x in enumerate(places, 1)]
    return [*(block for block in blocks if not block.rect.colliderect(middle.rect.inflate(16, 0))), middle]


@kept_by_theme
def rule(theme: Theme, y: int) -> Sprite:
    """A line across the plate."""
    pen = _metal(theme, _GOLD)[2] if theme.own_look else theme.sheet.dress.label
    return Sprite(canvas.blank(PLATE.width - 28, 1, pen), (PLATE.left + 14, y))


def _glass(theme: Theme) -> Surface:
    """Frosted, so that nothing in the background can be taken for part of the table."""
    sheet = theme.sheet
    behind = Picture(*BACKGROUND.size, sheet.background, sheet.palette).to_image().convert("RGB")
    behind = _without(behind, (theme.well, theme.stack, theme.panel))
    behind = behind.crop((*PLATE.topleft, *PLATE.bottomright)).reduce(4)
    behind = behind.filter(ImageFilter.GaussianBlur((1.5, 0.75)))
    color = sheet.palette[sheet.dress.glass] if sheet.dress.glass else GLASS
    seen = Image.blend(behind, Image.new("RGB", behind.size, color), SMOKE).quantize(_GLASS_SHADES)
    mixes = _mixes(theme, palette_from(bytes(seen.getpalette() or ())), lab(color)[0])
    whole = seen.convert("RGB").resize(PLATE.size, Image.Resampling.BILINEAR)
    whole = whole.quantize(palette=seen, dither=Image.Dither.NONE)
    return canvas.from_indices(patterned(whole.tobytes(), PLATE.width, mixes), PLATE.size)


def _without(picture: Image.Image, panes: Sequence[Rect]) -> Image.Image:
    """Paint over the panes with each line's mean colour, or they would show through as dark towers."""
    mask = Image.new("L", picture.size, 255)
    for pane in (each.inflate(_PANE_RIMS) for each in panes):
        mask.paste(0, (*pane.topleft, *pane.bottomright))
    scenery = Image.merge("RGBA", (*picture.split(), mask))
    lines = scenery.resize((1, picture.height), Image.Resampling.BOX).convert("RGB")
    return Image.composite(picture, lines.resize(picture.size, Image.Resampling.NEAREST), mask)


def _sky(theme: Theme) -> Surface:
    """From the colour of the background's top, very dark, to a glow of its middle's."""
    zenith, glow = _tint(theme, range(40), 26), _tint(theme, range(60, 140), 84)
    shades = [between(zenith, glow, (y / PLATE.height) ** 1.8) for y in range(0, PLATE.height, _BAND)]
    bands = b"".join(bytes([y // _BAND]) * PLATE.width for y in range(PLATE.height))
    pixels = bytearray(patterned(bands, PLATE.width, _mixes(theme, shades, 0)))
    chance = Random(1996)
    for star in range(_STARS):  # only round the title, where none can be taken for a full stop
        y, x = int(chance.random() ** 1.5 * 28), chance.randrange(PLATE.width)
        pixels[y * PLATE.width + x] = BLUE if star % 3 else WHITE
    return canvas.from_indices(pixels, PLATE.size)


def _tint(theme: Theme, lines: range, brightest: int) -> RGB:
    """The mean colour of those lines of the background, scaled to a fixed brightness."""
    sample = theme.sheet.background[lines.start * WIDTH : lines.stop * WIDTH : 61]
    red, green, blue = map(sum, zip(*(theme.sheet.palette[index] for index in sample), strict=True))
    scale = brightest / max(red, 1.4 * green, 0.8 * blue, brightest * len(sample))
    return round(red * scale), round(green * scale), round(blue * scale)


def _mixes(theme: Theme, shades: Sequence[RGB], lightness: float) -> list[list[int]]:
    """The shades are mixed only from colours near that lightness, so that every pen reads on them."""
    inks, palette = inks_of(theme), theme.sheet.palette
    near = [index for index in inks.steady if abs(lab(palette[index])[0] - lightness) < _MOST_CONTRAST]
    return inks.mixes(shades, near or [BLACK])


def _metal(theme: Theme, wanted: Sequence[RGB]) -> bytes:
    palette = theme.sheet.palette
    light = [index for index in inks_of(theme).steady if lab(palette[index])[0] >= _DARKEST_METAL]
    return nearest_table(wanted, palette, light or [WHITE])
