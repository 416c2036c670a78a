"""What a dropped file could be in a pack, going by its name and by what is in it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from PIL import ImageStat

from side_amiga.base.errors import SideError, errors_prefixed
from side_amiga.base.files import Asset
from side_amiga.formats import palettes, pictures
from side_amiga.formats.picture import Picture
from side_amiga.formats.sounds.clips import load_effect, load_song
from side_amiga.packs.uses import CELLS, FONTS, SONGS, SOUNDS, is_font
from side_amiga.sheet import geometry
from side_amiga.sheet.build.cells import MOST_FRAMES
from side_amiga.sheet.build.cutting import Cut, Source, cut, open_source
from side_amiga.sheet.build.ground import has_holes
from side_amiga.sheet.pens import broken_pens
from side_amiga.sheet.picture_fonts import is_plain_to_read
from side_amiga.tooltypes.recipe import Recipe

_PICTURES = ("BACKGROUND", *CELLS, "COVER", "FRAME", "POINTER", *FONTS)
"""What any picture can be."""

_MOST_CELLS = {"BLOCKS": len(geometry.BLOCKS), "EXPLOSION": MOST_FRAMES}
_LONGEST_LIKELY_EFFECT = 8  # seconds
_LARGEST_LOOKED_AT = 1_500_000  # pixels; more are a photo or a screenshot, unless they have a texture's size
_LARGEST_OPAQUE_CELLS = 8 * 64 * 64  # pixels; in a larger picture, seams are more likely a wall's
_LARGEST_TILE = 128
_LARGEST_FONT = 512 * 512  # pixels
_LIKELY_LETTERS = range(26, 257)  # in one colour, or one and a shadow
_FEWEST_TILES = 24  # of a tileset whose grid is unsure; fewer are more likely one picture
_TALLEST_LIKELY_SHEET = 290  # PAL with overscan; 350, 360 and 400 lines are screens of other machines
_NAMES = {  # the first that fits wins
    "SONG_START": "title|start|intro|menu",
    "SOUND_PUSH": "push|click|move",
    "SOUND_NEW": "new|start",
    "SOUND_LOST": "lost|lose|over",
    "SOUND_WAVE": r"\b(wave|vague|combo)\b",
    "SOUND_DANGER": "danger|alarm|warn",
    "HEADING_FONT": "head|title",
    "FONT": "font|letters|police",
    "COVER": r"\b(cover|title|splash|couverture)\b",
    "BACKGROUND": r"\b(background|backdrop|bg|wallpaper|fond)\b",
    "EXPLOSION": r"boom|explo[sd]|blast|\b(puff|burst)\b",
    "POINTER": r"\b(pointer|cursor|pointeur|curseur)\b",
    "FRAME": r"\b(frame|border|cadre)\b(?! *\d)",  # frame1 is an animation's
    "BLOCKS": r"\b(blocks?|blocs?|gems?|tiles|tileset|tilesheet)\b",
}


class Guess(NamedTuple):
    uses: list[str]
    """The tooltypes that could name the file, the likeliest first."""
    sprite: bool = False
    """It is one cell, still or animated, of which several make the blocks or the explosion."""
    to_cut: tuple[str, ...] = ()
    """The uses for which it holds more than is needed, or for which its grid is unsure."""


def guess(file: Asset, *atlases: Asset) -> Guess:
    with errors_prefixed(file.name):
        if pictures.is_picture(file.data) and not palettes.is_bare_cmap(file.data):
            found = _picture(file, atlases)
        elif is_font(file.data):
            found = Guess(list(FONTS))
        else:
            found = Guess(_sound_uses(file) or (["PALETTE"] if palettes.is_palette(file.data) else []))
    # A whole sheet or a strip of swatches is that, whatever it is called.
    named = None if found.uses[:1] in (["PICTURE"], ["PALETTE"]) else named_use(file.name, found.uses)
    uses = sorted(found.uses, key=lambda key: key != named)
    return found._replace(uses=uses, sprite=found.sprite and named in (None, *CELLS))


def named_use(name: str, uses: Sequence[str]) -> str | None:
    words = re.sub(r"_|(?<=[a-z])(?=[A-Z\d])", " ", Path(name).stem).lower()
    if "BACKGROUND" in uses and not re.search(_NAMES["FONT"], words):  # title.png is a cover
        uses = [key for key in uses if key not in FONTS]
    return next((key for key, pattern in _NAMES.items() if key in uses and re.search(pattern, words)), None)


def use_of_set(sprites: Sequence[Asset]) -> str | None:
    """What several files of one cell each make together; None if they are only small photos."""
    if named := named_use(sprites[0].name, CELLS) or named_use(Path(sprites[0].name).parent.name, CELLS):
        return named
    with suppress(SideError):  # which trying them will tell
        source = open_source(sprites, _no_note)
        if len(sprites) == len(geometry.FRAMES) or _bursts(cut(source, Recipe(), explosion=True)):
            return "EXPLOSION"
        photos = (not page.alpha and not page.to_image().getcolors() for page in source.pages)
        if len(sprites) > len(geometry.FRAMES) and 2 * sum(photos) > len(sprites):
            return None
    return "BLOCKS"


def _no_note(_rule: str, _message: str) -> None:
    pass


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


def _picture(file: Asset, atlases: Sequence[Asset]) -> Guess:
    header = pictures.header(file.data)
    if header and not atlases and (pictures.is_jpeg(file.data) or _is_photo(header)):
        return Guess(list(_PICTURES), to_cut=(*CELLS, *FONTS))
    try:
        source = open_source([file, *atlases], _no_note)
        found = cut(source, Recipe())
    except SideError:  # too large for sprites, or damaged
        pictures.open_photo(file.data, (1, 1))
        return Guess(["BACKGROUND", "COVER"])
    first = source.pages[0]
    sprite = _is_sprite(found)
    swatches = not (sprite or (_has_holes(found) and found.sure)) and palettes.is_palette(file.data)
    uses = ["PICTURE", *_PICTURES] if geometry.holds_sheet(first.width, first.height) else [*_PICTURES]
    if swatches or first.indexed:
        uses.append("PALETTE")
    if "PICTURE" in uses and not atlases and _is_sheet(first):
        best = "PICTURE"
    elif swatches and first.width * first.height <= _LARGEST_OPAQUE_CELLS:
        best = "PALETTE"
    else:
        best = _kind_of_art(source, found, sprite)
    to_cut = [key for key, most in _MOST_CELLS.items() if not found.sure or len(found.unpicked) > most]
    if first.width * first.height > _LARGEST_FONT or not is_plain_to_read(first):
        to_cut += FONTS
    return Guess(sorted(uses, key=lambda key: key != best), sprite, tuple(to_cut))


def _is_photo(header: pictures.Header) -> bool:
    texture = header.clear and all(side.bit_count() == 1 and side <= 4096 for side in header[:2])
    return header.width * header.height > _LARGEST_LOOKED_AT and not texture


def _is_sheet(picture: Picture) -> bool:
    """Whether it has a sheet's size, or is a larger page with all of a sheet's reserved colours."""
    reserved = len(picture.palette) == 256 and not broken_pens(picture.palette)
    return (picture.width == geometry.WIDTH and picture.height <= _TALLEST_LIKELY_SHEET) or reserved


def _is_sprite(found: Cut) -> bool:
    width, height = size = found.pages[0].size
    whole = all(cell.area.size == size for cell in found.cells) and len(found.tags) < 2
    shaped = abs(width - height) <= height // 4 or size == geometry.CELL
    if not (whole and shaped and height >= 8):
        return False
    return height <= _LARGEST_TILE or (found.sure and _has_holes(found))


def _has_holes(found: Cut) -> bool:
    return any(map(has_holes, found.pages[:2]))


def _kind_of_art(source: Source, found: Cut, sprite: bool) -> str:
    if sprite and len(source.pages) == 1:
        return "BLOCKS" if _has_holes(found) else "BACKGROUND"  # which is tiled
    if not (sprite or _holds_sprites(source, found)):
        return "BACKGROUND"
    if len(found.tags) > 1:
        return "BLOCKS"
    # A glow on black has holes only once it is cut as an explosion.
    lit = found if _has_holes(found) else cut(source, Recipe(), explosion=True)
    if _bursts(lit) or (sprite and len(source.pages) != len(geometry.BLOCKS)):
        return "EXPLOSION"
    return "FONT" if len(found.filled) in _LIKELY_LETTERS and found.pages[0].getcolors(3) else "BLOCKS"


def _holds_sprites(source: Source, found: Cut) -> bool:
    """Whether the cells that were found are sprites, and not the bricks or bands of one picture."""
    (width, height), count = found.pages[0].size, len(found.filled)
    if count < 2:
        return False
    if _has_holes(found) or source.marks.regions:
        return found.sure or count >= _FEWEST_TILES or width > 3 * height
    strip = max(width, height) >= 5 * min(width, height)
    return found.sure and (strip or width * height <= _LARGEST_OPAQUE_CELLS)


def _bursts(found: Cut) -> bool:
    """Whether the cells swell and die away one after another, where blocks would be much of a size."""
    if not 3 < len(found.filled) <= 4 * MOST_FRAMES:
        return False
    amounts = [ImageStat.Stat(found.image(cell.shots[0]).getchannel("A")).sum[0] for cell in found.filled]
    steps = sum(abs(after - before) for before, after in pairwise(amounts))
    return max(amounts) > 2.5 * min(amounts) and steps < 2.5 * (max(amounts) - min(amounts))
