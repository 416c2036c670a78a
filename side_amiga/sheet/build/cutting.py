"""A part's files, cut into the sprites that its recipe can pick from.

The recipe's grid comes first, then an atlas or Aseprite's slices, and then what the picture itself shows.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import compress
from math import prod
from typing import NamedTuple

from PIL import Image

from side_amiga.base.errors import SideError, errors_prefixed, with_filename
from side_amiga.base.files import Asset
from side_amiga.base.i18n import _
from side_amiga.formats import atlas, pictures
from side_amiga.formats.atlas import LONGEST_SIDE, Atlas, Region, Slice
from side_amiga.formats.colors import RGB
from side_amiga.formats.picture import Picture, check_length, check_size
from side_amiga.formats.pictures import aseprite
from side_amiga.sheet.build.grid import Found, find_sprites
from side_amiga.sheet.build.ground import keyed
from side_amiga.sheet.build.ink import Ink
from side_amiga.sheet.build.layouts import areas_of, filled_among
from side_amiga.sheet.build.sprite_files import LARGEST_SIDE, read_frames
from side_amiga.sheet.geometry import BLOCKS, CELL, FRAMES, Area
from side_amiga.sheet.problem import Note
from side_amiga.tooltypes.groups import natural
from side_amiga.tooltypes.recipe import Grid, Pick, Recipe

MOST_CELLS = 65536
"""The limit for all the frames of a picture together."""
ATLAS_UNUSED = "atlas-unused"


class Source(NamedTuple):
    """A part's files, decoded."""

    name: str
    """The name of the file, or of the folder that the files are in."""
    pages: Sequence[Picture]
    """Every frame of every file."""
    milliseconds: Sequence[int]
    files: Sequence[tuple[str, range]]
    """Each file's own name, and its pages."""
    marks: Atlas
    blurred: bool
    """It is a JPEG, whose key colour is never exact."""


class Shot(NamedTuple):
    """One frame of a sprite."""

    page: int
    region: Region


class Sprite(NamedTuple):
    name: str
    shots: tuple[Shot, ...]

    @property
    def area(self) -> Area:
        return Area(*self.shots[0].region.rect)


class Cut(NamedTuple):
    """All that can be picked from a source."""

    pages: Sequence[Image.Image]
    """RGBA, with the key colour taken away."""
    key: RGB | None
    cells: Sequence[Sprite]
    """In reading order, the empty ones too. A pick's number counts these."""
    filled: Sequence[Sprite]
    """Those that are not empty, in their own order if they have one."""
    tags: Sequence[Sprite] = ()
    grid: Grid | None = None
    sure: bool = True
    trimmed: bool = False
    """The cells are only as large as their ink."""

    @property
    def unpicked(self) -> Sequence[Sprite]:
        """What there is to use when the recipe picks nothing. A lone tag only says which frames, and how."""
        if len(self.tags) != 1:
            return self.tags or self.filled
        by_shot = {cell.shots[0]: cell for cell in self.cells}
        return [by_shot[shot] for shot in self.tags[0].shots]

    def picked(self, picks: Iterable[Pick]) -> list[Sprite]:
        return [self._numbered(pick) if isinstance(pick, int) else self._named(pick) for pick in picks]

    def image(self, shot: Shot) -> Image.Image:
        """The frame as it was drawn, before any packer trimmed or turned it."""
        image = self.pages[shot.page].crop(Area(*shot.region.rect).box)
        if shot.region.turned:
            image = image.transpose(Image.Transpose.ROTATE_90)
        if shot.region.untrimmed:
            x, y, width, height = shot.region.untrimmed
            image = image.crop((-x, -y, width - x, height - y))
        return image

    def _numbered(self, number: int) -> Sprite:
        if number > len(self.cells):
            message = _("there is no cell {number}; the last is {last}")
            raise SideError(message.format(number=number, last=len(self.cells)))
        return self.cells[number - 1]

    def _named(self, name: str) -> Sprite:
        """A name may lack its suffix. `boom` also stands for boom1, boom2 and so on, as one animation."""
        wanted = name.casefold()
        named = [sprite for sprite in (*self.tags, *self.cells) if sprite.name]
        for plain in (str, _stem):
            if found := next((each for each in named if plain(each.name.casefold()) == wanted), None):
                return found
        run = [
            each for each in self.filled if re.sub(r"[\W_]*\d+$", "", _stem(each.name.casefold())) == wanted
        ]
        if not run:
            known = ", ".join(sprite.name for sprite in named[:8])
            message = _("nothing is named {name}; try {known}") if known else _("nothing is named {name}")
            raise SideError(message.format(name=name, known=known))
        return Sprite(name, tuple(shot for sprite in run for shot in sprite.shots))


def open_source(files: Sequence[Asset], note: Note) -> Source:
    """One picture, with its atlas if it has one; or the pictures of a folder."""
    drawn = [file for file in files if not atlas.is_atlas(file.data)]
    if not drawn:
        raise SideError(with_filename(files[0].name, _("the picture of this atlas is not beside it")))
    name = drawn[0].name
    if len(drawn) > 1:  # they go by their folder's name
        name = name[: max(name.rfind("/"), name.rfind("\\"), 0)] or name
    pages: list[Picture] = []
    times: list[int] = []
    spans = []
    for file in drawn:
        frames, milliseconds = read_frames(file, note)
        if max(frames[0].width, frames[0].height) > LONGEST_SIDE:
            message = _("a sprite sheet may be at most {count} pixels each way").format(count=LONGEST_SIDE)
            raise SideError(with_filename(file.name, message))
        spans.append((re.split(r"[/\\]", file.name)[-1], range(len(pages), len(pages) + len(frames))))
        pages += frames
        times += milliseconds
        with errors_prefixed(name):
            check_length(len(pages), sum(page.width * page.height for page in pages) // len(pages), 1)
    atlases = [file for file in files if file not in drawn]
    marks = _marks(drawn[0], atlases, pages[0], note) if len(drawn) == 1 else Atlas()
    return Source(name, pages, times, spans, marks, pictures.is_jpeg(drawn[0].data))


def cut(source: Source, recipe: Recipe, *, explosion: bool = False) -> Cut:
    """Uses the recipe's grid and key colour. Its picks are left to `Cut.picked`."""
    pages, key = keyed(source.pages, recipe.key, explosion=explosion, blurred=source.blurred)
    marks = source.marks
    if len(source.files) > 1:
        cells = [Sprite(name, _shots(source, numbers)) for name, numbers in source.files]
        return Cut(pages, key, cells, cells)
    if marks.regions and not recipe.grid:
        return _by_atlas(marks, pages, key)
    frames = _shots(source, range(len(pages)))
    if not recipe.grid and (slices := _slices(marks, frames)):
        return Cut(pages, key, _in_reading_order(slices), slices)
    if recipe.grid or len(pages) == 1 or not explosion:
        on_grid = _by_ink(source, Cut(pages, key, (), ()), recipe.grid, explosion=explosion)
        if recipe.grid or len(pages) == 1 or _is_sheet(on_grid):
            return on_grid
    cells, size = [Sprite("", (shot,)) for shot in frames], pages[0].size
    return Cut(pages, key, cells, cells, _tags(marks, frames), sure=explosion or max(size) <= 2 * min(size))


def cells_of(files: Sequence[Asset], note: Note) -> list[Area]:
    """Where the cells that are not empty lie, in reading order."""
    found = cut(open_source(files, note), Recipe())
    shown = (cell for cell in found.filled if any(found.image(shot).getbbox() for shot in cell.shots))
    return list(dict.fromkeys(cell.area for cell in _in_reading_order(shown)))


def _by_ink(source: Source, blank: Cut, grid: Grid | None, *, explosion: bool) -> Cut:
    """Each cell runs through all the pages, or through those of their only tag."""
    ink, tags = Ink(blank.pages), source.marks.tags
    usual = (len(FRAMES), len(BLOCKS)) if explosion else (len(BLOCKS), len(FRAMES))
    played = tags[0].frames if len(tags) == 1 and not source.marks.regions else ()
    played = played or range(len(blank.pages))
    areas, grid, sure = Found(_areas(grid, ink.size), grid, True) if grid else find_sprites(ink, usual)
    _check_count(len(areas) * len(played))
    cells = [Sprite("", _shots(source, played, area)) for area in areas]
    there = filled_among(areas, ink.visible if len(areas) <= len(BLOCKS) else ink.mask)
    # Among just as many cells as are needed, an empty one is meant. Blocks that stop short are only fewer.
    as_drawn = len(cells) == usual[0] and (any(there) if explosion else there[-1])
    filled = cells if as_drawn else list(compress(cells, there))
    return blank._replace(cells=cells, filled=filled, grid=grid, sure=sure, trimmed=grid is None)


def _marks(picture: Asset, atlases: Sequence[Asset], page: Picture, note: Note) -> Atlas:
    """An atlas that cannot be right is left aside, since the picture may well be cut without it."""
    for file in atlases:
        try:
            marks = atlas.decode(file.data)
            for region in marks.regions:
                _check_region(region, page)
            sizes = ((region.untrimmed or region.rect)[2:] for region in marks.regions)
            check_length(1, sum(map(prod, sizes)), 1)
        except SideError as error:
            message = _("{problem}; it was not used").format(problem=error)
            note(ATLAS_UNUSED, with_filename(file.name, message))
        else:
            return marks
    return aseprite.marks(picture.data) if pictures.kind_of(picture.data) == "ASEPRITE" else Atlas()


def _check_region(region: Region, page: Picture) -> None:
    left, top, right, bottom = Area(*region.rect).box
    if not (0 <= left < right <= page.width and 0 <= top < bottom <= page.height):
        message = _("{name} lies outside the picture, which is {width}x{height}")
        raise SideError(message.format(name=region.name, width=page.width, height=page.height))
    check_size(*(region.untrimmed or region.rect)[2:], LARGEST_SIDE**2)


def _by_atlas(marks: Atlas, pages: Sequence[Image.Image], key: RGB | None) -> Cut:
    shots = [Shot(0, region) for region in marks.regions]
    if slices := _slices(marks, shots):
        return Cut(pages, key, _in_reading_order(slices), slices)
    cells = [Sprite(shot.region.name, (shot,)) for shot in shots]
    there = [pages[0].crop(cell.area.box).getbbox() for cell in cells]
    # Packers list their sprites in any order, and engines play them by name.
    filled = sorted(compress(cells, there), key=lambda sprite: natural(sprite.name or " ")[0])
    trimmed = not any(region.untrimmed for region in marks.regions)
    return Cut(pages, key, _in_reading_order(cells), filled, _tags(marks, shots), trimmed=trimmed)


def _shots(source: Source, pages: Iterable[int], area: Area | None = None) -> tuple[Shot, ...]:
    """That area of each of those pages, or else all of each."""
    shots = []
    for number in pages:
        page, time = source.pages[number], source.milliseconds[number]
        shots.append(Shot(number, Region("", area or (0, 0, page.width, page.height), time)))
    return tuple(shots)


def _tags(marks: Atlas, frames: Sequence[Shot]) -> list[Sprite]:
    return [Sprite(tag.name, tuple(frames[n] for n in tag.frames)) for tag in marks.tags if tag.frames]


def _slices(marks: Atlas, frames: Sequence[Shot]) -> list[Sprite]:
    """A lone slice only marks a pivot or a hit box, and so gives no sprite."""
    _check_count(len(marks.slices) * len(frames))
    slices = [sprite for each in marks.slices if (sprite := _sliced(each, frames)).shots]
    return slices if len(slices) > 1 else []


def _sliced(piece: Slice, frames: Sequence[Shot]) -> Sprite:
    """The sprite that a slice cuts out of each frame that it overlaps."""
    shots, rect = [], (0, 0, 0, 0)
    for number, (page, frame) in enumerate(frames):
        x, y, width, height = rect = piece.rects.get(number, rect)
        whole, (left, top) = Area(*frame.rect), (frame.untrimmed or (0, 0))[:2]
        x, y = whole.x + x - left, whole.y + y - top
        first = max(x, whole.x), max(y, whole.y)
        last = min(x + width, whole.box[2]), min(y + height, whole.box[3])
        if first[0] < last[0] and first[1] < last[1] and max(width, height) <= LARGEST_SIDE:
            inside = (*first, last[0] - first[0], last[1] - first[1])
            untrimmed = first[0] - x, first[1] - y, width, height
            shots.append(Shot(page, frame._replace(rect=inside, untrimmed=untrimmed)))
    return Sprite(piece.name, tuple(shots))


def _areas(grid: Grid, size: tuple[int, int]) -> list[Area]:
    _check_count(prod(map(len, grid.lines(size))))
    if not (areas := areas_of(grid, size)):
        message = _("no cell of the grid {grid} fits in this picture, which is {width}x{height}")
        raise SideError(message.format(grid=grid, width=size[0], height=size[1]))
    return areas


def _check_count(cells: int) -> None:
    if cells > MOST_CELLS:
        raise SideError(_("that makes over {count} cells; use larger ones").format(count=MOST_CELLS))


def _is_sheet(found: Cut) -> bool:
    """Whether each frame of an animation holds several sprites, and is not just one."""
    size, filled = found.pages[0].size, len(found.filled)
    return filled > 1 and (max(size) > 2 * min(size) or (found.sure and filled > 3 and min(size) > CELL[1]))


def _in_reading_order(sprites: Iterable[Sprite]) -> list[Sprite]:
    return sorted(sprites, key=lambda sprite: (sprite.area.y, sprite.area.x))


def _stem(name: str) -> str:
    return re.sub(r"\.[a-z]+$", "", name)
