"""What a file could be in a pack, going by what is in it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from side_amiga.base.disk import is_folder
from side_amiga.base.errors import SideError, errors_prefixed, ignore, with_filename
from side_amiga.base.files import Asset, DiskFile, read_asset
from side_amiga.base.i18n import _
from side_amiga.formats import fonts, palettes, pictures
from side_amiga.formats.picture import Picture
from side_amiga.formats.sounds.clips import load_effect, load_song
from side_amiga.sheet import geometry
from side_amiga.sheet.build.cells import fits
from side_amiga.sheet.loading import load_sheet
from side_amiga.sheet.parts import read_files
from side_amiga.sheet.pens import broken_pens
from side_amiga.tooltypes.disk import DiskFinder
from side_amiga.tooltypes.groups import find_cells

SONGS = ("SONG_GAME", "SONG_START")
SOUNDS = ("SOUND_LINE", "SOUND_PUSH", "SOUND_NEW", "SOUND_LOST")
FONTS = ("FONT", "HEADING_FONT")
CELLS = ("BLOCKS", "EXPLOSION")

_LONGEST_LIKELY_EFFECT = 8  # seconds
_LARGEST_SPRITE = 128
_LARGEST_CUT_OUT = 1024  # a figure with see-through corners is a sprite however finely it is drawn
_LARGEST_LIKELY_CELLS = 8 * 64 * 64  # pixels: a larger picture divides evenly only by chance
_LARGEST_CELLS = 8 * 512 * 512  # on a plain ground
_TALLEST_LIKELY_SHEET = 290  # PAL with overscan; 350, 360 and 400 lines are screens of other machines
_SMALLEST_COVER = 160, 100
_HINTS = {
    "SONG_START": "title|start|intro|menu",
    "SOUND_PUSH": "push|click|move",
    "SOUND_NEW": "new|start",
    "SOUND_LOST": "lost|lose|over",
    "HEADING_FONT": "head|title",
    "COVER": r"\bcover|title",
    "EXPLOSION": "boom|explo|blast",
}


def uses_of(file: Asset) -> list[str]:
    """The tooltypes that could name it, the likeliest first."""
    with errors_prefixed(file.name):
        if pictures.is_picture(file.data) and not palettes.is_bare_cmap(file.data):
            uses = _picture_uses(file)
        elif _is_font(file.data):
            uses = list(FONTS)
        else:
            uses = _sound_uses(file) or (["PALETTE"] if palettes.is_palette(file.data) else [])
    name = Path(file.name).stem.lower().replace("_", " ")
    return sorted(uses, key=lambda key: not (key in _HINTS and re.search(_HINTS[key], name)))


def is_sprite(file: Asset) -> bool:
    """One cell, still or animated, of which several make the blocks or the explosion."""
    with suppress(SideError):
        if pictures.is_picture(file.data) and len(file.data) < 4 * _LARGEST_CUT_OUT**2:
            return _is_cell(pictures.decode(file.data))
    return False


def check_use(key: str, path: Path) -> None:
    """Raise, with the cause, if that tooltype could make nothing of the file."""
    if key in CELLS and is_folder(path):
        read_files(find_cells(str(path), DiskFinder(path.parent)) or DiskFile(path))
    else:
        check_file(key, read_asset(path))


def check_file(key: str, file: Asset) -> None:
    if key in SONGS:
        load_song(file)
    elif key in SOUNDS:
        load_effect(file)
    elif key == "PICTURE":
        load_sheet(file, ignore)
    elif key in FONTS:
        if not _is_font(file.data):
            raise SideError(with_filename(file.name, _("not an Amiga, TrueType or OpenType font")))
    else:
        with errors_prefixed(file.name):
            palettes.decode(file.data) if key == "PALETTE" else pictures.open_photo(file.data, (1, 1))


def _is_font(data: bytes) -> bool:
    return bool(fonts.outline_kind(data)) or fonts.is_font_index(data) or fonts.is_font(data)


def _sound_uses(file: Asset) -> list[str]:
    songs: Sequence[str] = ()
    with suppress(SideError):
        load_song(file)
        songs = SONGS
    try:
        short = load_effect(file).seconds <= _LONGEST_LIKELY_EFFECT
    except SideError:
        return list(songs)
    return [*SOUNDS, *songs] if short else [*songs, *SOUNDS]


def _picture_uses(file: Asset) -> list[str]:
    if pictures.is_jpeg(file.data):  # too blurred for anything else, and too large to decode for a guess
        pictures.open_photo(file.data, (1, 1))
        return ["BACKGROUND", "COVER"]
    picture = pictures.decode(file.data)
    area, still = picture.width * picture.height, pictures.frame_count(file.data) == 1
    small, plain = area <= _LARGEST_LIKELY_CELLS, area <= _LARGEST_CELLS and _has_plain_ground(picture)
    cells = small or plain
    swatches = palettes.is_palette(file.data) and not _is_cell(picture)
    sprite = still and _is_cell(picture)
    blocks = cells and not sprite and fits([file], len(geometry.BLOCKS))
    roomy = not still or area >= len(geometry.FRAMES) * 16 * 16  # or any small picture would divide evenly
    explosion = cells and roomy and fits([file], len(geometry.FRAMES))
    long = picture.width >= 3 * picture.height and (plain or picture.height < _SMALLEST_COVER[1] // 2)
    strip = cells and long and not explosion  # even of too few cells
    large = picture.width >= _SMALLEST_COVER[0] and picture.height >= _SMALLEST_COVER[1]
    scene = large and picture.width < 3 * picture.height
    cut_out = picture.alpha is not None or (small and plain)
    panorama = not (small or cut_out) and picture.width < 5 * picture.height  # under a plain sky
    on_grid = not panorama and (not scene or (picture.width % 8 == picture.height % 8 == 0 and cut_out))
    # Whether each fits, and whether it is likely. The first that is likely wins.
    verdicts = {
        "PICTURE": (geometry.holds_sheet(picture.width, picture.height), _is_sheet(picture)),
        "PALETTE": (swatches or picture.indexed, swatches and not scene),
        "BLOCKS": (
            blocks or strip or _is_cell(picture),
            (blocks and on_grid) or (strip and not panorama) or (sprite and not _is_tile(picture)),
        ),
        "EXPLOSION": (explosion, not sprite and (on_grid or not still)),
        "BACKGROUND": (True, True),
        "COVER": (large, False),
    }
    best = next(key for key, (fitting, likely) in verdicts.items() if fitting and likely)
    others = ("PICTURE", "BACKGROUND", *CELLS, "COVER", "PALETTE")
    return [best, *(key for key in others if key != best and verdicts[key][0])]


def _is_sheet(picture: Picture) -> bool:
    """Of its size, or on a larger page with all of its reserved colours."""
    reserved = len(picture.palette) == 256 and not broken_pens(picture.palette)
    return (picture.width == geometry.WIDTH and picture.height <= _TALLEST_LIKELY_SHEET) or reserved


def _is_cell(picture: Picture) -> bool:
    width, height = picture.width, picture.height
    cut_out = picture.alpha is not None and not any(picture.alpha[n] for n in (0, width - 1, -width, -1))
    square = abs(width - height) <= height // 4 or (width, height) == (32, 16)
    return square and 8 <= height <= (_LARGEST_CUT_OUT if cut_out else _LARGEST_SPRITE)


def _is_tile(picture: Picture) -> bool:
    """With nothing see-through, and no plain ground at its corners for a figure to stand on."""
    tall = picture.height > geometry.BLOCK_STRIP.height
    return picture.alpha is None and (tall or not _has_plain_ground(picture))


def _has_plain_ground(picture: Picture) -> bool:
    image = picture.to_image()
    corners = {image.getpixel((x, y)) for x in (0, picture.width - 1) for y in (0, picture.height - 1)}
    return picture.alpha is not None or len(corners) == 1
