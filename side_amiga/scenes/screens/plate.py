"""The plate that the high scores and other lists are written on.

In a pack it is smoked glass in the pack's frame. In the game's own look it is a night sky in gold.
"""

from random import Random

from PIL import Image, ImageFilter
from pygame import Rect, Surface

from side_amiga.formats.picture import RGB, Picture, palette_from
from side_amiga.imaging.color import lab, nearest_table
from side_amiga.imaging.cycling import moving_entries
from side_amiga.imaging.dither import Mixer, patterned
from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, BLUE, NO_PEN, WHITE, WIDTH, YELLOW, Sprite, centred
from side_amiga.scenes.theme import CELL_WIDTH, Theme, kept_by_theme
from side_amiga.sheet.build.background import GLASS, SMOKE
from side_amiga.sheet.geometry import BACKGROUND

PLATE = Rect(24, 12, 592, 204)

_BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))
_BAND = 6
_LIGHTEST_SKY = 30
"""In CIELAB, so that every pen reads on it."""
_DARKEST_METAL = 38
_STARS = 70
_GLASS_SHADES = 48
# As the cover's letters: sky above the horizon, and sunlit ground below it.
_CHROME = (
    *((70, 110, 220), (90, 140, 240), (130, 175, 250), (175, 210, 255), (225, 240, 255), (255, 255, 255)),
    *((165, 75, 45), (205, 110, 50), (240, 150, 60), (255, 190, 90), (255, 225, 140)),
)
_GOLD = ((255, 240, 180), (245, 190, 80), (200, 130, 50), (140, 85, 40))


def plate(theme: Theme) -> list[Sprite]:
    """With the background, which goes on playing round it."""
    return [_golden(theme)] if theme.own_look else [*theme.background_round(PLATE), *_smoked(theme)]


@kept_by_theme
def _smoked(theme: Theme) -> list[Sprite]:
    return [Sprite(_glass(theme), PLATE.topleft), theme.frame_round(PLATE)]


@kept_by_theme
def _golden(theme: Theme) -> Sprite:
    surface = theme.background.surface.copy()
    surface.blit(_sky(theme), PLATE)
    light, bright, middle, dark = _nearest(theme, _GOLD, range(_DARKEST_METAL, 101))
    rims = (BLACK, BLACK), (dark, light), (bright, middle), (light, dark), (BLACK, BLACK)
    for step, (upper, lower) in enumerate(rims):
        canvas.bevel(surface, PLATE.inflate(4 * step, 2 * step), upper, lower)
    return Sprite(surface, (0, 0))


@kept_by_theme
def title(theme: Theme, text: str) -> list[Sprite]:
    """Between as many of the pack's blocks as there is room for."""
    words = theme.heading(text, YELLOW, width=PLATE.width - 24)
    pixels, width = words.get_buffer().raw, words.get_pitch()
    lines = [pixels[start : start + words.width] for start in range(0, len(pixels), width)]
    inked = [y for y, line in enumerate(lines) if YELLOW in line and theme.own_look]
    chrome = _nearest(theme, _CHROME, range(_DARKEST_METAL, 101))
    for y in inked:
        metal = chrome[(y - inked[0]) * len(chrome) // (inked[-1] + 1 - inked[0])]
        lines[y] = lines[y].replace(bytes((YELLOW,)), bytes((metal,)))
    middle = centred(canvas.from_indices(b"".join(lines), words.size, NO_PEN), PLATE.centerx, PLATE.top)
    step, y = CELL_WIDTH + 4, PLATE.top + 7
    places = [PLATE.left + 14 + n * step for n in range(3)] + [PLATE.right - 10 - n * step for n in (3, 2, 1)]
    blocks = [Sprite(theme.block(color), (x, y)) for color, x in enumerate(places, 1)]
    return [*(block for block in blocks if not block.rect.colliderect(middle.rect.inflate(16, 0))), middle]


@kept_by_theme
def rule(theme: Theme, y: int) -> Sprite:
    """A line across the plate."""
    (pen,) = _nearest(theme, _GOLD[2:3], range(_DARKEST_METAL, 101))
    return Sprite(
        canvas.blank(PLATE.width - 28, 1, pen if theme.own_look else theme.sheet.dress.label),
        (PLATE.left + 14, y),
    )


def _glass(theme: Theme) -> Surface:
    """Frosted, so that no logo or panel of the background can be taken for part of the table."""
    sheet = theme.sheet
    behind = Picture(*BACKGROUND.size, sheet.background, sheet.palette).to_image().convert("RGB")
    behind = (
        behind.crop((*PLATE.topleft, *PLATE.bottomright))
        .reduce(4)
        .filter(ImageFilter.GaussianBlur((1.5, 0.75)))
    )
    color = sheet.palette[sheet.dress.glass] if sheet.dress.glass else GLASS
    seen = Image.blend(behind, Image.new("RGB", behind.size, color), SMOKE).quantize(_GLASS_SHADES)
    still = sorted(set(range(256)) - moving_entries(sheet.cycles) - {NO_PEN}, reverse=True)
    near = {
        sheet.palette[n]: n for n in still if abs(lab(sheet.palette[n])[0] - lab(color)[0]) < _LIGHTEST_SKY
    }
    entries = near or {sheet.palette[BLACK]: BLACK}
    mixer = Mixer(list(entries))
    mixes = [
        [entries[ink] for ink in mixer.shades(shade)]
        for shade in palette_from(bytes(seen.getpalette() or ()))
    ]
    whole = (
        seen.convert("RGB")
        .resize(PLATE.size, Image.Resampling.BILINEAR)
        .quantize(palette=seen, dither=Image.Dither.NONE)
    )
    return canvas.from_indices(patterned(whole.tobytes(), PLATE.width, mixes), PLATE.size)


def _sky(theme: Theme) -> Surface:
    """From the colour of the background's top, very dark, to a glow of its middle's."""
    zenith, glow = _tint(theme, range(40), 26), _tint(theme, range(60, 140), 84)
    shades = [
        _between(zenith, glow, (y / PLATE.height) ** 1.8)
        for y in range(_BAND // 2, PLATE.height + _BAND, _BAND)
    ]
    palette, dark = theme.sheet.palette, range(_LIGHTEST_SKY + 1)
    near = _nearest(theme, shades, dark)
    beyond = [_between(palette[index], shade, 2.2) for index, shade in zip(near, shades, strict=True)]
    far = _nearest(theme, beyond, dark)
    pixels = bytearray()
    for y in range(PLATE.height):
        one, other = near[y // _BAND], far[y // _BAND]
        part = _part(palette[one], palette[other], _between(zenith, glow, (y / PLATE.height) ** 1.8))
        pixels += bytes(other if level < 16 * part - 0.5 else one for level in _BAYER[y % 4]) * (
            PLATE.width // 4
        )
    chance = Random(1996)
    for star in range(_STARS):  # only round the title, where none can be taken for a full stop
        pixels[int(chance.random() ** 1.5 * 28) * PLATE.width + chance.randrange(PLATE.width)] = (
            BLUE if star % 3 else WHITE
        )
    return canvas.from_indices(pixels, PLATE.size)


def _tint(theme: Theme, lines: range, brightest: int) -> RGB:
    """The mean colour of those lines of the background, scaled to a fixed brightness."""
    sample = theme.sheet.background[lines.start * WIDTH : lines.stop * WIDTH : 61]
    red, green, blue = map(sum, zip(*(theme.sheet.palette[index] for index in sample), strict=True))
    scale = brightest / max(red, 1.4 * green, 0.8 * blue, brightest * len(sample))
    return round(red * scale), round(green * scale), round(blue * scale)


def _between(one: RGB, other: RGB, part: float) -> RGB:
    red, green, blue = (max(0, min(255, round(a + (b - a) * part))) for a, b in zip(one, other, strict=True))
    return red, green, blue


def _part(one: RGB, other: RGB, wanted: RGB) -> float:
    """How far along the way from one colour to the other `wanted` lies."""
    along = sum((b - a) * (c - a) for a, b, c in zip(one, other, wanted, strict=True))
    return along / (sum((b - a) ** 2 for a, b in zip(one, other, strict=True)) or 1)


def _nearest(theme: Theme, wanted: tuple[RGB, ...] | list[RGB], lightness: range) -> bytes:
    palette = theme.sheet.palette
    still = set(range(256)) - moving_entries(theme.sheet.cycles) - {NO_PEN}
    fitting = [index for index in still if round(lab(palette[index])[0]) in lightness]
    return nearest_table(wanted, palette, fitting or [WHITE if lightness.start else BLACK])
