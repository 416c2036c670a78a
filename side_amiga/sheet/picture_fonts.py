"""Fonts as pixel art comes: a picture of letters in a grid, or a BMFont with its pictures."""

import math
from collections.abc import Mapping, Sequence
from itertools import product
from statistics import fmean
from string import ascii_uppercase, digits
from typing import Any, NamedTuple

from PIL import Image, ImageChops

from side_amiga.base.errors import SideError, errors_prefixed, with_filename
from side_amiga.base.files import Asset
from side_amiga.base.i18n import _
from side_amiga.formats.colors import Palette, palette_from
from side_amiga.formats.fonts import BitmapFont, Glyph, bmfont
from side_amiga.formats.fonts.bitmap import LARGEST_LETTER, MOST_PIXELS, too_large_letters
from side_amiga.formats.picture import Picture
from side_amiga.sheet.build.images import above, contrast, cut_out, solid, with_alpha, without
from side_amiga.sheet.build.layouts import areas_of, filled_among
from side_amiga.sheet.build.sprite_files import read_frames
from side_amiga.sheet.geometry import Area
from side_amiga.sheet.problem import Note, file_notes
from side_amiga.tooltypes.recipe import Grid, Recipe

MOST_CELLS = 1024

_ASCII = "".join(map(chr, range(0x20, 0x7F)))
_MOST_OF_ASCII = 0.6 * len(_ASCII)
_LIKELY_CELLS = range(len(ascii_uppercase), 257)
_MOST_INKS = 32
_SMOOTH = 8  # levels of grey; any more are soft edges, and no shading
_CHANNELS = {1: "B", 2: "G", 4: "R", 8: "A"}
_WIDE_DOTS, _TALL_DOTS = (2, 1), (1, 2)  # as an Amiga font names square pixels, and the screen's


class _Letter(NamedTuple):
    image: Image.Image
    """RGBA."""
    left: int
    top: int
    advance: int


def read_letters(file: Asset, note: Note, recipe: Recipe) -> BitmapFont:
    picture = read_frames(file, note).frames[0]
    with errors_prefixed(file.name):
        image, grid = _ink(picture), recipe.grid or grid_of(picture)
        cells = _cells(image, grid)
        order = recipe.order or _usual_order(cells)
        inked = [cell for cell in cells if cell]
        if not inked:
            raise SideError(_("all of the picture is see-through"))
        if not order:
            raise _not_clear()
        if recipe.order and len(order) != len(inked):
            message = _("it has {cells} letters, and the order that is given has {letters}")
            file_notes(file, note)(message.format(cells=len(inked), letters=len(order)))
        elif not recipe.order and len(cells) < _MOST_OF_ASCII:
            message = _("its letters were taken to be {order}; if not, use the cutter in Packs > Edit")
            file_notes(file, note)(message.format(order=order))
        letters = _spaced({letter: image.crop(cell.box) for letter, cell in zip(order, inked, strict=False)})
        standing = next((letters[letter] for letter in "HEA1" if letter in letters), None)
        box = standing and standing.image.getbbox()
        return _font(letters, box[3] if box else grid.height, picture)


def read_bmfont(files: Sequence[Asset], note: Note) -> BitmapFont:
    """`files` are the description, and then its pictures in their order."""
    with errors_prefixed(files[0].name):
        font = bmfont.decode(files[0].data)
    if len(files) <= len(font.pages):
        message = _("its picture {name} is not beside it").format(name=font.pages[len(files) - 1])
        raise SideError(with_filename(files[0].name, message))
    letters = {}
    with errors_prefixed(files[0].name):
        sizes = [max(map(abs, char[2:7])) for char in font.chars.values()]
        widest = max(map(abs, font.kerning.values()), default=0)
        if max(widest, *sizes) > LARGEST_LETTER or sum(size * size for size in sizes) > MOST_PIXELS:
            raise too_large_letters()
    for page, file in enumerate(files[1:]):
        picture = read_frames(file, note).frames[0]
        chars = {letter: char for letter, char in font.chars.items() if char.page == page}
        inks = {
            channel: _ink(picture, channel) for channel in {_CHANNELS.get(c.chnl) for c in chars.values()}
        }
        for letter, char in chars.items():
            area = Area(*char[:4])
            if area.box[2] > picture.width or area.box[3] > picture.height:
                message = _("{member} lies outside the picture").format(member=letter)
                raise SideError(with_filename(files[0].name, message))
            image = inks[_CHANNELS.get(char.chnl)].crop(area.box)
            letters[letter] = _Letter(image, char.xoffset, char.yoffset, char.xadvance)
    with errors_prefixed(files[0].name):
        return _font(letters, font.base, picture)._replace(kerning=font.kerning)


def grid_of(picture: Picture) -> Grid:
    """Of the even divisions into as many cells as a font has, the one that cuts through the least ink."""
    mask = solid(_ink(picture))
    widths, heights = _divisions(mask), _divisions(mask.transpose(Image.Transpose.TRANSPOSE))
    likely = [
        (width, height)
        for width, height in product(widths, heights)
        if (mask.width // width) * (mask.height // height) in _LIKELY_CELLS and 0.4 <= width / height <= 2
    ]
    if not likely:
        raise _not_clear()
    return Grid(*max(likely, key=lambda size: widths[size[0]] + heights[size[1]]))


def is_plain_to_read(picture: Picture) -> bool:
    """Whether its grid can be found, and has cells enough to be ASCII."""
    try:
        return len(letter_cells(picture, grid_of(picture))) >= _MOST_OF_ASCII
    except SideError:
        return False


def order_of(picture: Picture, grid: Grid) -> str:
    """What the cells that are not blank are taken to be, when nobody has said."""
    return _usual_order(letter_cells(picture, grid))


def letter_cells(picture: Picture, grid: Grid) -> list[Area | None]:
    """The cells in reading order, with None for the blank ones."""
    return _cells(_ink(picture), grid)


def _not_clear() -> SideError:
    return SideError(_("it is not clear where its letters lie; use the cutter in Packs > Edit"))


def _ink(picture: Picture, channel: str | None = None) -> Image.Image:
    """The letters as RGBA. Where the file marks nothing as see-through, its commonest colour is."""
    image = with_alpha(picture)
    white = Image.new("RGB", image.size, "white")
    if channel:
        return cut_out(white, above(image.getchannel(channel), 127))
    if picture.alpha:
        return cut_out(image)
    colors = image.getcolors(1 << 16) or [(1, image.getpixel((0, 0)) or 0)]
    ground: Any = max(colors)[1]
    if len(colors) > _SMOOTH and not image.convert("RGB").convert("HSV").getchannel("S").getbbox():
        far = contrast(image, Image.new("RGBA", image.size, ground))
        return cut_out(white, above(far, 111))
    return without(image, ground)


def _divisions(mask: Image.Image) -> dict[int, float]:
    """The merit of each width that divides it. More boundaries win only if they are nearly as clear."""
    both = ImageChops.darker(mask, mask.crop((-1, 0, mask.width - 1, mask.height)))
    crossing = both.resize((mask.width, 1), Image.Resampling.BOX).tobytes()
    usual = max(1.0, fmean(crossing))
    return {
        width: (1 - fmean(crossing[width::width] or b"\0") / usual) * math.sqrt(mask.width // width - 1)
        for width in range(3, mask.width + 1)
        if mask.width % width == 0
    }


def _cells(image: Image.Image, grid: Grid) -> list[Area | None]:
    if max(grid[:2]) > LARGEST_LETTER:
        raise too_large_letters()
    if (image.width // (grid.width + grid.across)) * (image.height // (grid.height + grid.down)) > MOST_CELLS:
        raise SideError(_("a picture of letters may have at most {count} cells").format(count=MOST_CELLS))
    areas = areas_of(grid, image.size)
    return [
        area if inked else None for area, inked in zip(areas, filled_among(areas, solid(image)), strict=True)
    ]


def _usual_order(cells: Sequence[Area | None]) -> str:
    """A whole code page; ASCII, from the space or just after it; or the capitals and the digits."""
    if len(cells) in (128, 256) and not cells[ord(" ")] and cells[ord("A")] and any(cells[96:]):
        dos = bool(cells[1] and any(cells[128:160]))  # which has pictures where others have control codes
        letters = " " * 32 + _ASCII + " " + bytes(range(128, 256)).decode("cp437" if dos else "latin-1")
    elif not cells[:1] or not cells[0]:
        letters = _ASCII
    else:
        letters = _ASCII[1:] if len(cells) >= _MOST_OF_ASCII else ascii_uppercase + digits
    # A cell that stands for no letter still takes a place in the order.
    named = (letter if letter.isprintable() and letter != " " else "\ufffd" for letter in letters)
    return "".join(letter for letter, cell in zip(named, cells, strict=False) if cell)


def _spaced(cells: Mapping[str, Image.Image]) -> dict[str, _Letter]:
    """If all begin at their cells' left, each is as wide as its ink. Otherwise each is as wide as a cell."""
    boxes = {letter: image.getbbox() or (0, 0, 0, 0) for letter, image in cells.items()}
    first = next(iter(cells.values()))
    plain = [box for letter, box in boxes.items() if letter.isascii() and letter.isalpha()]
    uneven = (
        len({box[0] for box in plain}) == 1
        and max(box[2] for box in plain) - min(box[2] for box in plain) > 2
    )
    # All the digits are as wide as the widest, so that scores stand still.
    widest_digit = max((boxes[letter][2] for letter in digits if letter in boxes), default=0)
    letters = {}
    for letter, image in cells.items():
        right = widest_digit if letter in digits else boxes[letter][2]
        letters[letter] = _Letter(image, 0, 0, right + 1 - plain[0][0] if uneven else image.width)
    letters[" "] = _Letter(first.crop((0, 0, 0, 0)), 0, 0, first.width // 2 if uneven else first.width)
    return letters


def _font(letters: Mapping[str, _Letter], base: int, picture: Picture) -> BitmapFont:
    """The font is as tall as its ink. All the letters are laid side by side, to be given one palette."""
    drawn = [(letter.top, box) for letter in letters.values() if (box := letter.image.getbbox())]
    if not drawn:
        raise SideError(_("all of the picture is see-through"))
    top, bottom = min(y + box[1] for y, box in drawn), max(y + box[3] for y, box in drawn)
    size = sum(letter.image.width for letter in letters.values()), bottom - top
    if size[1] > LARGEST_LETTER or size[0] * size[1] > MOST_PIXELS:
        raise too_large_letters()
    strip, x, starts = Image.new("RGBA", size), 0, []
    for letter in letters.values():
        strip.paste(letter.image, (x, letter.top - top))
        starts.append(x)
        x += letter.image.width
    indices, palette = _indexed(strip)
    glyphs = {}
    for (name, (image, left, _top, advance)), x in zip(letters.items(), starts, strict=True):
        pixels = indices.crop((x, 0, x + image.width, size[1])).tobytes()
        if any(pixels) or name.isspace():
            glyphs[name] = Glyph(left, image.width, max(0, advance), pixels)
    baseline = max(0, min(base - top, size[1]) - 1)
    dots = _TALL_DOTS if picture.has_tall_pixels else _WIDE_DOTS
    return BitmapFont(size[1], baseline, ord(min(glyphs)), ord(max(glyphs)), True, dots, palette, glyphs)


def _indexed(strip: Image.Image) -> tuple[Image.Image, Palette]:
    """A font of one colour has no palette, and takes whichever pen it is written in."""
    mask = solid(strip)
    if len(strip.getcolors(2) or ()) in (1, 2) and 0 in mask.tobytes():
        return mask.point([0] + [1] * 255), ()
    colored = strip.convert("RGB").quantize(_MOST_INKS, dither=Image.Dither.NONE)
    indices = Image.frombytes("L", strip.size, colored.tobytes()).point([*range(1, 256), 0])
    return ImageChops.darker(indices, mask), palette_from(bytes((0, 0, 0, *(colored.getpalette() or ()))))
