"""Small things to do to Pillow's images: transparency, and reducing pixel art."""

from collections.abc import Sequence

from PIL import Image, ImageChops

from side_amiga.formats.picture import Picture
from side_amiga.sheet.pens import DARKEST

_NEAREST = Image.Resampling.NEAREST
_A_LITTLE_LESS = [254 - contrast // 4 for contrast in range(256)]
_QUARTERS = ((0, 2), (3, 1))
_THRESHOLDS = [  # Bayer's 8x8, which stops short of both ends so that nearly solid is solid
    bytes(
        4 + sum(_QUARTERS[y >> n & 1][x >> n & 1] << 4 - 2 * n for n in range(3)) * 15 // 4 for x in range(8)
    )
    for y in range(8)
]


def with_alpha(picture: Picture) -> Image.Image:
    image = picture.to_image().convert("RGBA")
    if picture.alpha is not None:
        image.putalpha(Image.frombytes("L", image.size, picture.alpha))
    return image


def above(levels: Image.Image, level: int) -> Image.Image:
    """The mask of the pixels of a grey image that are over that level."""
    return levels.point([0] * (level + 1) + [255] * (255 - level))


def solid(image: Image.Image) -> Image.Image:
    """The mask of an RGBA image. On an indexed screen a pixel is either there or not."""
    return above(image.getchannel("A"), 127)


def cut_out(image: Image.Image, mask: Image.Image | None = None) -> Image.Image:
    """Gives RGBA that is opaque within the mask, by default its own, and all zeros elsewhere."""
    cut = Image.new("RGBA", image.size)
    cut.paste(image.convert("RGB"), mask=solid(image) if mask is None else mask)
    return cut


def dithered(image: Image.Image) -> Image.Image:
    """An RGBA image cut out in a pattern that is as dense as its alpha."""
    rows = (_THRESHOLDS[y % 8] * (image.width // 8 + 1) for y in range(image.height))
    thresholds = Image.frombytes("L", image.size, b"".join(row[: image.width] for row in rows))
    return cut_out(image, above(ImageChops.subtract(image.getchannel("A"), thresholds), 0))


def on_black(image: Image.Image) -> Image.Image:
    if image.mode != "RGBA":
        return image
    flat = Image.new("RGB", image.size)
    flat.paste(image, mask=image)
    return flat


def without_black(image: Image.Image) -> Image.Image:
    """An RGBA image made see-through wherever it is as black as colour 0 has to be."""
    return cut_out(image, ImageChops.darker(solid(image), above(brightest(image.convert("RGB")), DARKEST)))


def without(image: Image.Image, color: object) -> Image.Image:
    """An RGBA image made see-through wherever it has just that colour."""
    assert isinstance(color, tuple)
    others = above(contrast(image, Image.new("RGBA", image.size, color)), 0)
    return cut_out(image, ImageChops.darker(solid(image), others))


def border_of(image: Image.Image) -> Image.Image:
    """The pixels round its edge, as one row."""
    width, height = image.size
    boxes = (0, 0, width, 1), (0, height - 1, width, height), (0, 0, 1, height), (width - 1, 0, width, height)
    pixels = b"".join(image.crop(box).tobytes() for box in boxes)
    return Image.frombytes(image.mode, (2 * (width + height), 1), pixels)


def stacked(images: Sequence[Image.Image]) -> Image.Image:
    """RGBA images of one size, one under another, so that the bytes of each stay together."""
    width, height = images[0].size
    return Image.frombytes("RGBA", (width, height * len(images)), b"".join(each.tobytes() for each in images))


def is_enlargement(large: Image.Image, size: tuple[int, int]) -> bool:
    """Whether reducing it to `size` would lose nothing."""
    return large.resize(size, _NEAREST).resize(large.size, _NEAREST).tobytes() == large.tobytes()


def crisply_resized(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Resizes without mixing colours. Where two pixels become one a thin line wins, so outlines survive."""
    while image.height > size[1]:
        image = _fewer_rows(image, max(size[1], (image.height + 1) // 2))
    if image.width > size[0]:
        turned = crisply_resized(image.transpose(Image.Transpose.TRANSPOSE), (image.height, size[0]))
        image = turned.transpose(Image.Transpose.TRANSPOSE)
    return image.resize(size, _NEAREST)


def _fewer_rows(image: Image.Image, height: int) -> Image.Image:
    """Reduces it to `height`, which is no less than half of its own."""
    firsts = [row * image.height // height for row in range(height)]
    lasts = [first - 1 for first in (*firsts[1:], image.height)]
    thin = _thinness(image.convert("RGBA"))
    upper, lower = _rows(thin, firsts), _rows(thin, lasts)
    # In a dither both are as thin. They take turns from row to row, or a checker would become stripes.
    turns = Image.frombytes("L", (1, height), bytes(row % 2 for row in range(height)))
    lower = ImageChops.add(lower, ImageChops.darker(lower, turns.resize(lower.size, _NEAREST)))
    thinner = above(ImageChops.subtract(lower, upper), 0)
    return Image.composite(_rows(image, lasts), _rows(image, firsts), thinner)


def _thinness(image: Image.Image) -> Image.Image:
    """How much each pixel differs from both the one above it and the one below. A gap counts for nothing."""
    over, under = (image.crop((0, step, image.width, image.height + step)) for step in (-1, 1))
    thin = ImageChops.darker(contrast(image, over), contrast(image, under))
    # A line across one colour counts for a little more than a pixel between two.
    thin = ImageChops.multiply(thin, contrast(over, under).point(_A_LITTLE_LESS))
    return ImageChops.darker(thin, solid(image))


def contrast(one: Image.Image, other: Image.Image) -> Image.Image:
    """How much they differ at each pixel."""
    return brightest(ImageChops.difference(one, other))


def _rows(image: Image.Image, rows: Sequence[int]) -> Image.Image:
    data = image.tobytes()
    stride = len(data) // image.height
    picked = image.crop((0, 0, image.width, len(rows)))  # which keeps the mode and the palette
    picked.frombytes(b"".join(data[row * stride : (row + 1) * stride] for row in rows))
    return picked


def brightest(image: Image.Image) -> Image.Image:
    """The largest of each pixel's channels."""
    first, *others = image.split()
    for channel in others:
        first = ImageChops.lighter(first, channel)
    return first
