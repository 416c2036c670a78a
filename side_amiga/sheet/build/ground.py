"""What is see-through in a sprite: what its file marks, a key colour, or the black behind a glow."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import Any

from PIL import Image, ImageChops, ImageFilter, ImageStat

from side_amiga.formats.colors import RGB, palette_from
from side_amiga.formats.picture import Picture
from side_amiga.imaging.color import BLACK, MAGENTA
from side_amiga.sheet.build.images import above, border_of, brightest, contrast, with_alpha, without_black
from side_amiga.sheet.pens import DARKEST
from side_amiga.tooltypes.recipe import NO_KEY

_BLUR = 64  # how far a JPEG's ground strays from its colour
_GLOW_LEVELS, _GLOW_EDGE = 24, 48  # a glow has at least so many levels, and is darker than that at its edge
_HOLES = b"\0" + b"\xff" * 255


def keyed(
    pictures: Sequence[Picture], key: str | None, *, explosion: bool, blurred: bool = False
) -> tuple[list[Image.Image], RGB | None]:
    """Gives them as RGBA, and the colour that was taken away, if any. With no `key`, the pictures tell."""
    images = [with_alpha(picture) for picture in pictures]
    unmarked = [image for image in images if not has_holes(image)]
    if not key:
        color = _shared_key(unmarked, images)
    else:
        color = None if key == NO_KEY else palette_from(bytes.fromhex(key))[0]
    on_dark = explosion and not key and not color and len(unmarked) == len(images)
    by_index = on_dark and all(map(_lies_on_color_0, pictures))
    if on_dark:
        color = pictures[0].palette[0] if by_index else BLACK
    if explosion and color == BLACK and _glow(images):
        images = [_as_light(image) for image in images]
    elif by_index:
        images = [with_alpha(replace(each, alpha=each.pixels.translate(_HOLES))) for each in pictures]
    elif on_dark:
        images = [without_black(image) for image in images]
    elif color:
        images = [_without(image, color, _BLUR * blurred) for image in images]
    return [_cleaned(image) for image in images], color


def has_holes(image: Image.Image) -> bool:
    return any(image.getchannel("A").histogram()[:128])


def _lies_on_color_0(picture: Picture) -> bool:
    return picture.indexed and picture.pixels[0] == picture.pixels[-1] == 0


def _shared_key(unmarked: Sequence[Image.Image], images: Sequence[Image.Image]) -> RGB | None:
    """The key colour of half of them or more: one green tile among six is a tile. Magenta never is."""
    for color, count in Counter(filter(None, map(_key_of, unmarked))).most_common(1):
        if 2 * count >= len(images) or color == MAGENTA:
            return color
    return None


def _key_of(image: Image.Image) -> RGB | None:
    """A key colour that shows round the picture and reaches over most of it, as one tile's would not."""
    border = border_of(image)
    colors: Any = border.getcolors(border.width)
    _count, color = max(((count, color) for count, color in colors if _is_key(color)), default=(0, None))
    if not color:
        return None
    width, height = image.size
    corners = [image.getpixel(corner) for corner in product((0, width - 1), (0, height - 1))]
    others = above(contrast(image, Image.new("RGBA", image.size, color)), 0)
    left, top, right, bottom = ImageChops.invert(others).getbbox() or (0, 0, 0, 0)
    share = sum(number for number, each in colors if _is_key(each)) / border.width
    spread = right - left > 0.7 * width and bottom - top > 0.7 * height
    if spread and (share > 0.4 or corners.count(color) > 2):
        return (*color[:3],)
    first_cell = others.crop((0, 0, min(16, width), min(16, height)))
    cornered = corners[0] == color == (*MAGENTA, 255) and ImageStat.Stat(first_cell).mean[0] > 64
    return MAGENTA if cornered else None


def _is_key(color: Sequence[int]) -> bool:
    """Whether it is near magenta or cyan, or is pure green."""
    red, green, blue = color[:3]
    magenta, cyan = green < 48 and min(red, blue) > 208, red < 32 and min(green, blue) > 224
    return magenta or cyan or (max(red, blue) < 16 and green > 240)


def _without(image: Image.Image, color: RGB, tolerance: int) -> Image.Image:
    distance = contrast(image.convert("RGB"), Image.new("RGB", image.size, color))
    image.putalpha(ImageChops.darker(image.getchannel("A"), above(distance, tolerance)))
    return image


def _glow(images: Sequence[Image.Image]) -> bool:
    """Whether the light dies away into the black, where pixel art would end at an edge."""
    light = brightest(images[len(images) // 2].convert("RGB"))
    lit = above(light, DARKEST)
    if sum(map(bool, light.histogram())) < _GLOW_LEVELS or ImageStat.Stat(border_of(lit)).median[0]:
        return False
    edge = ImageChops.subtract(lit, lit.filter(ImageFilter.MinFilter(3)))
    return bool(edge.getbbox()) and ImageStat.Stat(light, edge).median[0] < _GLOW_EDGE


def _as_light(image: Image.Image) -> Image.Image:
    """The colours at full strength, and as see-through as they were dark. Over black it looks the same."""
    colors = image.convert("RGB")
    light = brightest(colors)
    glow = Image.merge("RGBa", (*colors.split(), light)).convert("RGBA")
    glow.putalpha(ImageChops.darker(light.point([0] * 9 + [*range(9, 256)]), image.getchannel("A")))
    return glow


def _cleaned(image: Image.Image) -> Image.Image:
    """Zeroes the colour of each pixel that does not show."""
    clean = Image.new("RGBA", image.size)
    clean.paste(image, mask=above(image.getchannel("A"), 0))
    return clean
