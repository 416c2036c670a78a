"""Any picture or animation as a 640x240 background. Pixel art stays sharp, and a photo is smoothed."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PIL import Image, ImageFilter

from side_amiga.base.errors import SideError, Warn, errors_prefixed
from side_amiga.base.files import Asset
from side_amiga.base.i18n import _
from side_amiga.base.worker import with_progress
from side_amiga.formats import pictures
from side_amiga.formats.colors import RGB
from side_amiga.formats.picture import UNTIMED, Picture
from side_amiga.sheet.build.fit import SHAPE, Art, open_art, resized
from side_amiga.sheet.build.images import crisply_resized, is_enlargement, on_black, with_alpha
from side_amiga.sheet.build.painter import Layer
from side_amiga.sheet.build.sprite_files import frame_spans
from side_amiga.sheet.geometry import BACKGROUND, CELL, SHEET, Area
from side_amiga.sheet.problem import Note, file_notes
from side_amiga.tooltypes.recipe import Recipe

PHOTO_SHADE = 60
MOST_FRAMES = 128
LARGEST_TILE = 128
LARGEST_PIXEL_ART = (SHEET.width, 2 * SHEET.height)

Size = tuple[int, int]

_NO_RECIPE = Recipe()
_NEARLY = {"FIT": (0.74, 1.0), "FILL": (1.0, 1.15)}  # how far a whole factor may stray from the exact size
_LONGEST = 32  # times the screen; a longer strip is squeezed
_NEAREST = Image.Resampling.NEAREST
_HALVING_COST = 0.8  # dropping every other row is as bad as showing only this much of the art
_TALLEST_LORES = 270  # a quarter of 1080
GLASS: RGB = (10, 10, 32)
SMOKE = 0.74
"""How much of what is seen through the plate of a table is its glass."""
_ETCHING = (34, 34, 52)  # is added to dark glass, and taken from light


class Background(NamedTuple):
    frames: tuple[Layer, ...]
    milliseconds: tuple[int, ...] = (UNTIMED,)
    shade: int = 0
    """The shade that suits it, unless the settings ask for another."""
    placed: Area = BACKGROUND
    """Where all of the picture would lie, were it not cropped."""


class _Plan(NamedTuple):
    """How every frame is brought to the screen."""

    size: Size
    """Its size on the screen, before it is cropped."""
    drawn: Size | None = None
    """The size at which pixel art was drawn. None for a photo, which is smoothed."""
    focus: tuple[int, int] = (50, 50)
    tiled: bool = False


def read_background(files: Sequence[Asset], note: Note, recipe: Recipe = _NO_RECIPE) -> Background:
    (file,) = files
    with errors_prefixed(file.name):
        art = open_art(file.data, file_notes(file, note))
        images, milliseconds = _frames(art, file.data, file_notes(file, note))
    plan = _plan(art, images[0], recipe.fit)
    across, down = recipe.focus or plan.focus
    left, top = (BACKGROUND.width - plan.size[0]) * across, (BACKGROUND.height - plan.size[1]) * down
    placed = Area(left // 100, top // 100, *plan.size)
    screens = _on_the_screen(images, plan, placed)
    layers = []
    for image in screens:
        cycling = None
        if art.indexed and image.mode == "P":
            cycling = Picture(*image.size, image.tobytes(), art.indexed.palette, art.indexed.cycles)
        layers.append(Layer(image.convert("RGB"), art.few_colors and bool(plan.drawn), cycling))
    return Background(tuple(layers), milliseconds, 0 if plan.drawn else PHOTO_SHADE, placed)


def shaded(layer: Layer, shade: int, panes: Sequence[Area], color: RGB = GLASS) -> Layer:
    """Lays smoked glass on those areas. On a photo it is frosted too; pixel art only gets darker."""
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


def _frames(art: Art, data: bytes, warn: Warn) -> tuple[list[Image.Image], tuple[int, ...]]:
    """The frames and their times. They are indexed if their colours cycle, or else RGB."""
    first = art.indexed.to_image() if art.indexed and art.cycles else on_black(art.image)
    if pictures.frame_count(data) == 1:
        return [first], (UNTIMED,)
    try:
        frames, times = pictures.decode_frames(data)
    except SideError as error:
        warn(_("{problem}; only its first frame is shown").format(problem=error))
        return [first], (UNTIMED,)
    spans = frame_spans(len(frames), MOST_FRAMES, warn)
    cycles = art.cycles and all(frame.palette == frames[0].palette for frame in frames)
    chosen = (frames[span.start] for span in spans)
    images = [frame.to_image() if cycles else on_black(with_alpha(frame)) for frame in chosen]
    return images, tuple(sum(times[n] for n in span) for span in spans)


def _plan(art: Art, image: Image.Image, fit: str) -> _Plan:
    if image.size == BACKGROUND.size or (image.size == SHEET.size and fit != "FIT"):
        return _Plan(image.size, image.size, focus=(0, 0))
    tile = _is_tile(*image.size) and (art.few_colors or image.width == image.height)
    drawn = _as_drawn(image) if art.few_colors else None
    if fit == "TILE" or (fit == "AUTO" and tile):
        if drawn or _is_screen_sized(*image.size):
            drawn = drawn or image.size
            return _Plan(_times(drawn, _factors(art, drawn, 1)), drawn, (0, 0), tiled=True)
        return _Plan(_exactly(art.shape, min), image.size if art.cycles else None, (0, 0), tiled=True)
    if not drawn:
        return _Plan(_exactly(art.shape, min if fit == "FIT" else max), image.size if art.cycles else None)
    choices = [_factors(art, drawn, down) for down in (0.5, *range(1, 9))]
    sizes = [_times(drawn, factors) for factors in choices if factors[0] >= 1]
    if fit == "AUTO":
        return _Plan(max(sizes, key=partial(_merit, drawn)), drawn)
    # Whole factors keep the pixels even, so they are worth some more bars or a little more crop.
    exact = _exactly(sizes[-1][0] / (2 * sizes[-1][1]), min if fit == "FIT" else max)
    low, high = _NEARLY[fit]
    return _Plan(next((size for size in sizes[::-1] if low <= size[1] / exact[1] <= high), exact), drawn)


def _exactly(shape: float, choose: Callable[[float, float], float]) -> Size:
    """A picture of that shape as it fills the screen, by `max`, or fits in it, by `min`."""
    wider = min(max(shape / SHAPE, 1 / _LONGEST), _LONGEST)
    return round(BACKGROUND.width * choose(1, wider)), round(BACKGROUND.height * choose(1, 1 / wider))


def _on_the_screen(images: Sequence[Image.Image], plan: _Plan, placed: Area) -> list[Image.Image]:
    screens: list[Image.Image] = []
    for image in with_progress(images):
        if plan.drawn:
            image, at = _scaled(image.resize(plan.drawn, _NEAREST), plan.size), placed[:2]
        elif plan.tiled:
            image, at = resized(image, plan.size), placed[:2]
        else:
            image, at = _part_in_view(image, placed)
        if plan.tiled:
            screens.append(_tiled(image, at))
        elif screens:  # its bars stay as the first frame has them
            screens.append(screens[0].copy())
            screens[-1].paste(image, at)
        else:
            screens.append(_between_bars(image, at, colored=bool(plan.drawn)))
    return screens


def _part_in_view(photo: Image.Image, placed: Area) -> tuple[Image.Image, tuple[int, int]]:
    """The part that the screen shows, resized, and where it goes."""
    left, top = max(0, placed.x), max(0, placed.y)
    size = min(placed.width, BACKGROUND.width), min(placed.height, BACKGROUND.height)
    across, down = photo.width / placed.width, photo.height / placed.height
    x, y = (left - placed.x) * across, (top - placed.y) * down
    box = x, y, min(photo.width, x + size[0] * across), min(photo.height, y + size[1] * down)
    return resized(photo, size, box), (left, top)


def _is_tile(width: int, height: int) -> bool:
    """Whether it is small and not of a screen's shape, or is a narrow band."""
    if max(width, height) <= LARGEST_TILE:
        return width < LARGEST_TILE // 2 or not 1.25 <= width / height <= 1.8
    return min(width, height) <= LARGEST_TILE // 4 and _is_screen_sized(width, height)


def _is_screen_sized(width: int, height: int) -> bool:
    return width <= LARGEST_PIXEL_ART[0] and height <= LARGEST_PIXEL_ART[1]


def _as_drawn(image: Image.Image) -> Size | None:
    """The own size of pixel art, even if it was exported enlarged. None if that is larger than the screen."""
    if _is_screen_sized(*image.size):
        return image.size
    for factor in range(2, 9):
        size = image.width // factor, image.height // factor
        whole = image.width % factor == image.height % factor == 0
        likely = size[1] <= _TALLEST_LORES or size == (BACKGROUND.width, 2 * BACKGROUND.height)
        if whole and likely and _is_screen_sized(*size) and is_enlargement(image, size):
            return size
    return None


def _factors(art: Art, size: tuple[int, int], down: float) -> tuple[float, float]:
    """Scales across and down that keep circles round on our tall pixels. 640 by 256 or less is hires."""
    shape = art.aspect[0] / art.aspect[1]
    tall = shape < 0.7 or (size[0] == SHEET.width and size[1] <= SHEET.height and size == art.image.size)
    return down * (1 if tall else 2 if shape < 1.4 else 4), down


def _times(size: Size, factors: tuple[float, float]) -> Size:
    return int(size[0] * factors[0]), max(1, int(size[1] * factors[1]))


def _merit(drawn: Size, size: Size) -> float:
    """The best shows the most of the art on the most of the screen."""
    score = _HALVING_COST if size[1] < drawn[1] else 1
    for own, screen in zip(size, BACKGROUND.size, strict=True):
        score *= min(own, screen) / max(own, screen)
    return score


def _scaled(image: Image.Image, size: Size) -> Image.Image:
    if image.height == 2 * size[1] + 1:
        image = image.crop((0, 0, image.width, image.height - 1))
    if image.height > 2 * size[1]:  # too large to be pixel art, but its colours cycle
        return image.resize(size, _NEAREST)
    return crisply_resized(image, size)


def _tiled(tile: Image.Image, at: tuple[int, int]) -> Image.Image:
    row = tile.crop((0, 0, BACKGROUND.width, tile.height))
    for x in range(at[0] % -tile.width, row.width, tile.width):
        row.paste(tile, (x, 0))
    screen = row.crop(BACKGROUND.box)
    for y in range(at[1] % -tile.height, screen.height, tile.height):
        screen.paste(row, (0, y))
    return screen


def _between_bars(image: Image.Image, at: tuple[int, int], *, colored: bool) -> Image.Image:
    """If `colored`, a bar takes the commonest colour of the edge beside it, so that a sky goes on up."""
    left, top = at
    bottom = top + image.height
    screen = image.crop((-left, -top, BACKGROUND.width - left, BACKGROUND.height - top))
    if colored and image.width < BACKGROUND.width:
        # It gets one colour all round, since four would meet at the corners.
        inside = screen.crop((left, max(0, top), left + image.width, min(bottom, BACKGROUND.height)))
        screen.paste(_darkest(inside), BACKGROUND.box)
        screen.paste(inside, (left, max(0, top)))
    elif colored and image.height < BACKGROUND.height:
        for edge, start, end in ((top, 0, top), (bottom - 1, bottom, BACKGROUND.height)):
            row = Counter(screen.getpixel((x, edge)) or 0 for x in range(screen.width))
            screen.paste(row.most_common(1)[0][0], (0, start, screen.width, end))
    return screen


def _darkest(image: Image.Image) -> float | tuple[int, ...]:
    levels = image.convert("L").tobytes()
    y, x = divmod(levels.index(min(levels)), image.width)
    return image.getpixel((x, y)) or 0
