"""The sheet: one picture that holds the background, six blocks and eight explosion frames."""

from bisect import bisect
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from side_amiga.base.errors import Curable, Remedy, SideError, Warn, errors_prefixed, with_filename
from side_amiga.base.files import Asset
from side_amiga.base.i18n import _
from side_amiga.formats import pictures
from side_amiga.formats.colors import Cycle, Palette
from side_amiga.formats.picture import Picture
from side_amiga.imaging.cycling import around, moving_entries
from side_amiga.imaging.entries import indices_in
from side_amiga.imaging.living import Living
from side_amiga.sheet.build.compose import quantise_sheet
from side_amiga.sheet.geometry import (
    ART,
    BACKGROUND,
    BLOCKS,
    CELL,
    FRAMES,
    HEIGHT,
    SHEET,
    WIDTH,
    Area,
    holds_sheet,
)
from side_amiga.sheet.pens import CLEAR, PENS, broken_pens, filled
from side_amiga.sheet.repair import looks_reordered, repair_sheet

UNUSED_RULE = "color-1-unused"

_HOLES = bytes((CLEAR, *range(1, 256)))


class Piece(NamedTuple):
    """A small picture in a sheet's indices, with CLEAR where it is see-through."""

    size: tuple[int, int]
    pixels: bytes


class Timing(NamedTuple):
    """How long each frame of an animation is shown."""

    milliseconds: tuple[int, ...]

    @property
    def length(self) -> int:
        return sum(self.milliseconds)

    def at(self, time: float) -> tuple[int, float]:
        """The frame that is shown `time` milliseconds in, and for how much longer. It loops."""
        ends = list(accumulate(self.milliseconds))
        time %= ends[-1]
        frame = bisect(ends, time)
        return frame, ends[frame] - time


_EVENLY = Timing((1,) * len(FRAMES))


class Motion(NamedTuple):
    """A block's animation."""

    frames: tuple[bytes, ...]
    timing: Timing


class Blast(NamedTuple):
    """An explosion, which is centred on its cell."""

    size: tuple[int, int]
    frames: tuple[bytes, ...]
    timing: Timing


Changes = tuple[tuple[int, int], ...]
"""For one frame of a background: each place that differs from the first frame, and the tile to lay there."""


class Film(NamedTuple):
    """An animated background."""

    tiles: bytes
    """More rows of the background's picture, under the first frame. `tile_area` says where each lies."""
    frames: tuple[Changes, ...]
    timing: Timing

    def runs(self, frame: int) -> list[Changes]:
        """That frame's changes, with those that lie side by side together."""
        runs: list[Changes] = []
        for place, tile in self.frames[frame]:
            joins = runs and runs[-1][-1][0] == place - 1 and tile_area(place).x > 0
            runs.append((*(runs.pop() if joins else ()), (place, tile)))
        return runs

    def pixels_of(self, run: Changes) -> bytearray:
        starts = [
            (area.y - BACKGROUND.height) * WIDTH + area.x for area in (tile_area(n) for _place, n in run)
        ]
        rows = (start + y * WIDTH for y in range(CELL[1]) for start in starts)
        return bytearray().join(self.tiles[at : at + CELL[0]] for at in rows)


def tile_area(number: int) -> Area:
    """Tiles have a cell's size, and are counted in reading order. The first are the screen's own places."""
    row, column = divmod(number, WIDTH // CELL[0])
    return Area(column * CELL[0], row * CELL[1], *CELL)


class Dress(NamedTuple):
    """The entries that the game's own screens are written in. Menus and requesters keep to the pens."""

    text: int = 1
    label: int = 9
    accent: int = 15
    glass: int = 0


_STEADY, _IN_PENS = Living(), Dress()


@dataclass(frozen=True)
class Sheet:
    """All that the game draws with, in one palette. Only parts can fill the fields after `picture`."""

    background: bytes
    blocks: tuple[bytes, ...]
    explosion: tuple[bytes, ...]
    palette: Palette
    cycles: tuple[Cycle, ...]
    """The ranges that run, cut so that none moves a pen."""
    picture: Picture
    """The whole sheet, indexed and repaired, with its ranges as the file has them."""
    motions: tuple[Motion | None, ...] = (None,) * len(BLOCKS)
    explosion_timing: Timing = _EVENLY
    """Only the proportions count, since every explosion takes the same time."""
    blasts: tuple[Blast, ...] = ()
    """They play in place of `explosion`: one that is larger than a cell, or one for each block."""
    film: Film | None = None
    placed: Area = BACKGROUND
    """Where all of the background's own picture would lie, were it not cropped."""
    shade: int = 0
    """Of the glass that is painted into the background."""
    frame: Piece | None = None
    pointer: Piece | None = None
    photo: bytes | None = None
    """`scenery` as RGB, where that had to be dithered from it."""
    living: Living = _STEADY
    dress: Dress = _IN_PENS

    @property
    def scenery(self) -> Picture:
        """The background, with the tiles of its later frames under it."""
        pixels = self.background + self.film.tiles if self.film else self.background
        return Picture(WIDTH, len(pixels) // WIDTH, pixels, self.palette, self.cycles)

    def with_scenery(self, pixels: bytes) -> "Sheet":
        end = len(self.background)
        return replace(
            self, background=pixels[:end], film=self.film and self.film._replace(tiles=pixels[end:])
        )

    def blasts_through(self, table: bytes) -> tuple[Blast, ...]:
        """The blasts, with each index replaced by the table's."""
        return tuple(
            blast._replace(frames=tuple(frame.translate(table) for frame in blast.frames))
            for blast in self.blasts
        )

    @property
    def explosions(self) -> bytes:
        """The pixels of every frame of every explosion."""
        return b"".join((*self.explosion, *(frame for blast in self.blasts for frame in blast.frames)))

    @property
    def sprites(self) -> bytes:
        """The pixels of all that is drawn over the background."""
        films = (frame for motion in self.motions if motion for frame in motion.frames)
        pieces = (piece.pixels for piece in (self.frame, self.pointer) if piece)
        return b"".join((*self.blocks, *films, self.explosions, *pieces))

    @cached_property
    def used(self) -> frozenset[int]:
        """The entries that its art is painted with, or that cycle."""
        painted = indices_in(self.scenery.pixels) | indices_in(self.sprites)
        return frozenset(painted - {CLEAR} | moving_entries(self.cycles))


def load_sheet(asset: Asset, warn: Warn) -> Sheet:
    def named(text: str) -> None:
        warn(with_filename(asset.name, text))

    with errors_prefixed(asset.name):
        return sheet_from_picture(pictures.decode(asset.data, named), named)


def sheet_from_picture(picture: Picture, warn: Warn) -> Sheet:
    if not picture.indexed and picture.width > WIDTH and picture.height > HEIGHT:  # a photo, most likely
        warn(Curable(_("only its top left 640x256 is used"), Remedy.BUILD))
    picture = indexed_sheet(top_left(picture), warn)
    if broken := broken_rules(picture):
        message = _("the sheet breaks {rules}; mended for now")
        if looks_reordered(picture):
            message = _("its palette has been reordered; mended for now")
        warn(Curable(message.format(rules=", ".join(broken)), Remedy.FIX))
        picture = repair_sheet(picture)
    return Sheet(
        background=BACKGROUND.cut(picture.pixels),
        blocks=tuple(sprite(picture, area) for area in BLOCKS),
        explosion=tuple(sprite(picture, area).translate(_HOLES) for area in FRAMES),
        palette=picture.palette,
        cycles=around(picture.cycles, PENS),
        picture=picture,
    )


def require_size(picture: Picture) -> None:
    if not holds_sheet(picture.width, picture.height):
        message = _("the picture is {width}x{height}, and a sheet needs 640x256")
        raise SideError(Curable(message.format(width=picture.width, height=picture.height), Remedy.BUILD))


def top_left(picture: Picture) -> Picture:
    """The 640x256 of a picture that count."""
    require_size(picture)
    if (picture.width, picture.height) == SHEET.size:
        return picture
    depth = 1 if picture.indexed else 3
    pixels = SHEET._replace(width=WIDTH * depth).cut(picture.pixels, picture.width * depth)
    alpha = picture.alpha and SHEET.cut(picture.alpha, picture.width)
    return replace(picture, width=WIDTH, height=HEIGHT, pixels=pixels, alpha=alpha)


def indexed_sheet(picture: Picture, warn: Warn) -> Picture:
    """A sheet with 256 entries: its own or, for true colour, ours."""
    require_size(picture)
    if picture.indexed:
        return replace(picture, palette=filled(picture.palette))
    warn(_("true color was quantised to 256 colors; save the sheet indexed to choose them yourself"))
    return quantise_sheet(top_left(picture))


def broken_rules(picture: Picture) -> list[str]:
    """The ids of those of the seven rules that an indexed sheet breaks."""
    painted = any(CLEAR in area.cut(picture.pixels, picture.width) for area in ART)
    return [rule.id for rule in broken_pens(picture.palette)] + [UNUSED_RULE] * painted


def sprite(picture: Picture, area: Area) -> bytes:
    """An area's indices, with CLEAR where the file marks transparency."""
    pixels = area.cut(picture.pixels, picture.width)
    if picture.alpha is None:
        return pixels
    alpha = area.cut(picture.alpha, picture.width)
    return bytes(index if cover >= 128 else CLEAR for index, cover in zip(pixels, alpha, strict=True))
