"""Parts laid over a sheet. Loading, `side pack build` and drops all come this way."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PIL import Image

from side_amiga.base.errors import Warn
from side_amiga.base.i18n import _
from side_amiga.base.worker import with_progress
from side_amiga.formats.colors import RGB, Palette, palette_bytes
from side_amiga.formats.picture import Picture
from side_amiga.imaging.color import BLACK
from side_amiga.sheet.build.background import GLASS, Background, shaded
from side_amiga.sheet.build.cells import Reel
from side_amiga.sheet.build.compose import (
    ALPHA,
    LEAST_FOR_BACKGROUND,
    LEAST_FOR_BLOCKS,
    LEAST_FOR_EXPLOSION,
    cells_in,
    compose,
    spare_for,
)
from side_amiga.sheet.build.film import with_tiles
from side_amiga.sheet.build.images import stacked, with_alpha
from side_amiga.sheet.build.painter import MOST_CYCLING, Layer, Painter
from side_amiga.sheet.build.sprite_files import Ranges
from side_amiga.sheet.geometry import BACKGROUND, BLOCKS, CELL, FRAMES, PANEL, STACK, WELL, Area
from side_amiga.sheet.loading import Blast, Film, Motion, Piece, Sheet, Timing
from side_amiga.sheet.pens import PAPER

_LEAST_FOR_TRIM = 8
_FIRST_CYCLING = 16  # past the pens


class Parts(NamedTuple):
    """The parts to lay over a sheet, already read. None leaves the sheet's own."""

    background: Background | None = None
    blocks: tuple[Reel, ...] | None = None
    explosion: tuple[Reel, ...] | None = None
    """One, or one for each block."""
    frame: Image.Image | None = None
    pointer: Image.Image | None = None
    inks: Palette = ()
    """The colours that colour fonts need."""
    shade: int | None = None
    panes: tuple[Area, ...] = (WELL, STACK, PANEL)
    shade_color: RGB | None = None

    @property
    def changes_sheet(self) -> bool:
        pictures = self.background, self.blocks, self.explosion, self.frame, self.pointer
        return any((*pictures, self.inks, self.shade))


def assemble(base: Sheet, parts: Parts, warn: Warn) -> Sheet:
    """What is not given comes from `base`, and so do the pens. Its picture keeps all seven rules."""
    background = parts.background or Background((background_of(base),))
    shade = background.shade if parts.shade is None else parts.shade
    glass = partial(shaded, shade=shade, panes=parts.panes, color=parts.shade_color or GLASS)
    scenery, changes = with_tiles([glass(frame) for frame in with_progress(background.frames)])
    layers = _layers(base, parts, scenery)
    painter = Painter(base.palette, spare_for(layers["blocks"].image))
    painted = dict(zip(layers, painter.paint(list(layers.values())), strict=True))
    painter.offer(PAPER)
    if painter.cycling_left_out:
        warn(_("the background's color cycling leaves no room for the blocks, and was left out"))
    motions = _motions(cells_in(painted["blocks"]), parts.blocks or ())
    blocks = tuple(motion.frames[0] for motion in motions)
    blasts = _blasts(painted["explosion"], parts.explosion) if parts.explosion else ()
    explosion = _in_cells(blasts[0]) if blasts else cells_in(painted["explosion"])
    timing = blasts[0].timing if blasts else base.explosion_timing
    still = painted["background"][: len(base.background)]
    tiles = painted["background"][len(still) :]
    eight = [explosion[timing.at((n + 0.5) / len(FRAMES) * timing.length)[0]] for n in range(len(FRAMES))]
    picture = compose(painter, still, blocks, explosion if len(explosion) == len(FRAMES) else eight)
    return Sheet(
        background=still,
        blocks=blocks,
        explosion=explosion,
        palette=picture.palette,
        cycles=picture.cycles,
        picture=picture,
        motions=tuple(motion if len(motion.frames) > 1 else None for motion in motions),
        explosion_timing=timing,
        blasts=blasts if len(blasts) > 1 or any(blast.size != CELL for blast in blasts) else (),
        film=Film(tiles, changes, Timing(background.milliseconds)) if changes else None,
        placed=background.placed,
        shade=shade,
        frame=Piece(parts.frame.size, painted["frame"]) if parts.frame else None,
        pointer=Piece(parts.pointer.size, painted["pointer"]) if parts.pointer else None,
        photo=None if scenery.crisp else scenery.image.tobytes(),
    )


def background_of(sheet: Sheet) -> Layer:
    picture = Picture(*BACKGROUND.size, sheet.background, sheet.palette, sheet.cycles)
    return Layer(picture.to_image().convert("RGB"), crisp=True, cycling=picture)


def sprites_of(sheet: Sheet, sprites: Sequence[bytes]) -> Layer:
    """Some of a sheet's cells, stacked."""
    pixels = b"".join(sprites)
    picture = Picture(
        CELL[0], CELL[1] * len(sprites), pixels, sheet.palette, sheet.cycles, pixels.translate(ALPHA)
    )
    return Layer(with_alpha(picture), crisp=True, cycling=picture)


def _layers(base: Sheet, parts: Parts, background: Layer) -> dict[str, Layer]:
    """The layers in the order in which they choose colours: the artist's own first, and a photo last."""
    blocks, explosion = sprites_of(base, base.blocks), sprites_of(base, base.explosion)
    if parts.blocks:
        others = [sprites_of(base, [block]).image for block in base.blocks[len(parts.blocks) :]]
        blocks = _sprites([*(frame for reel in parts.blocks for frame in reel.frames), *others])
        blocks = blocks._replace(cycling=_cycling(blocks.image, parts.blocks[0].ranges))
    if parts.explosion:
        explosion = _sprites([frame for reel in parts.explosion for frame in reel.frames])
    layers = {
        "blocks": blocks._replace(least=LEAST_FOR_BLOCKS),
        "explosion": explosion._replace(least=LEAST_FOR_EXPLOSION, holes=True),
    }
    for name, image in (("frame", parts.frame), ("pointer", parts.pointer)):
        if image:
            layers[name] = _sprites([image])._replace(least=_LEAST_FOR_TRIM)
    if parts.inks:
        swatches = Image.frombytes("RGB", (len(parts.inks), 1), palette_bytes(parts.inks))
        layers["inks"] = _sprites([swatches.convert("RGBA")])._replace(least=_LEAST_FOR_TRIM)
    layers["background"] = background._replace(least=LEAST_FOR_BACKGROUND)
    own = [name for name in layers if getattr(parts, name)]
    order = sorted(layers, key=lambda name: (name == "background" and not background.crisp, name not in own))
    return {name: layers[name] for name in order}


def _sprites(images: Sequence[Image.Image]) -> Layer:
    image = stacked(images)
    return Layer(image, crisp=image.getcolors(256) is not None)


def _cycling(image: Image.Image, ranges: Ranges) -> Picture | None:
    """The pixels that have the colours of a range, by its entries. The rest are entry 0."""
    palette, cycles = [BLACK] * _FIRST_CYCLING, []
    for cycle, colors in ranges:
        if len(palette) + len(colors) <= _FIRST_CYCLING + MOST_CYCLING:
            cycles.append(cycle._replace(low=len(palette), high=len(palette) + len(colors) - 1))
            palette += colors
    if not cycles:
        return None
    entries = {(*color, 255): entry for entry, color in enumerate(palette) if entry >= _FIRST_CYCLING}
    data = image.tobytes()
    pixels = bytes(
        entries.get(pixel, 0) for pixel in zip(data[::4], data[1::4], data[2::4], data[3::4], strict=True)
    )
    return Picture(*image.size, pixels, tuple(palette), tuple(cycles))


def _motions(cells: Sequence[bytes], reels: Sequence[Reel]) -> list[Motion]:
    """One motion for each block. The blocks after the last reel are the base's, and have one frame."""
    times = [reel.milliseconds for reel in reels] + [(1,)] * (len(BLOCKS) - len(reels))
    frames = iter(cells)
    return [Motion(tuple(next(frames) for _time in each), Timing(each)) for each in times]


def _blasts(indices: bytes, reels: Sequence[Reel]) -> tuple[Blast, ...]:
    size = reels[0].frames[0].size
    frames = iter(cells_in(indices, size))
    times = (reel.milliseconds for reel in reels)
    return tuple(Blast(size, tuple(next(frames) for _time in each), Timing(each)) for each in times)


def _in_cells(blast: Blast) -> tuple[bytes, ...]:
    """Its frames, reduced to the cells that a sheet can hold."""
    images = (Image.frombytes("L", blast.size, frame) for frame in blast.frames)
    return tuple(image.resize(CELL, Image.Resampling.NEAREST).tobytes() for image in images)
