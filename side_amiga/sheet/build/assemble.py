"""Parts laid over a sheet. Loading, `side pack build` and drops all come this way."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from side_amiga.base.errors import Warn
from side_amiga.base.i18n import _
from side_amiga.formats.picture import RGB, Palette, Picture, palette_bytes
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
from side_amiga.sheet.build.images import stacked, with_alpha
from side_amiga.sheet.build.painter import Layer, Painter
from side_amiga.sheet.geometry import BACKGROUND, BLOCKS, CELL, FRAMES, PANEL, STACK, WELL, Area
from side_amiga.sheet.loading import Motion, Piece, Sheet, Timing
from side_amiga.sheet.pens import PAPER

_LEAST_FOR_TRIM = 8


class Parts(NamedTuple):
    """The parts to lay over a sheet, already read. None leaves the sheet's own."""

    background: Background | None = None
    blocks: tuple[Reel, ...] | None = None
    explosion: Reel | None = None
    frame: Image.Image | None = None
    pointer: Image.Image | None = None
    inks: Palette = ()
    """Of colour fonts."""
    shade: int | None = None
    panes: tuple[Area, ...] = (WELL, STACK, PANEL)
    shade_color: RGB | None = None

    @property
    def changes_sheet(self) -> bool:
        return any(self[:-2])


def assemble(base: Sheet, parts: Parts, warn: Warn) -> Sheet:
    """What is not given comes from `base`, and so do the pens. Its picture keeps all seven rules."""
    layers = _layers(base, parts)
    painter = Painter(base.palette, spare_for(layers["blocks"].image))
    painted = dict(zip(layers, painter.paint(list(layers.values())), strict=True))
    painter.offer(PAPER)
    if painter.cycling_left_out:
        warn(_("the background's color cycling leaves no room for the blocks, and was left out"))
    motions = _motions(cells_in(painted["blocks"]), parts.blocks or ())
    blocks = tuple(motion.frames[0] for motion in motions)
    explosion = cells_in(painted["explosion"])
    timing = Timing(parts.explosion.milliseconds) if parts.explosion else base.explosion_timing
    eight = [explosion[timing.at((n + 0.5) / len(FRAMES) * timing.length)[0]] for n in range(len(FRAMES))]
    picture = compose(
        painter, painted["background"], blocks, explosion if len(explosion) == len(FRAMES) else eight
    )
    background = layers["background"]
    return Sheet(
        background=painted["background"],
        blocks=blocks,
        explosion=explosion,
        palette=picture.palette,
        cycles=picture.cycles,
        picture=picture,
        motions=tuple(motion if len(motion.frames) > 1 else None for motion in motions),
        explosion_timing=timing,
        frame=Piece(parts.frame.size, painted["frame"]) if parts.frame else None,
        pointer=Piece(parts.pointer.size, painted["pointer"]) if parts.pointer else None,
        photo=None if background.crisp else background.image.tobytes(),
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


def _layers(base: Sheet, parts: Parts) -> dict[str, Layer]:
    """In the order in which they choose colours: the artist's own first, and a photo last."""
    blocks, explosion = sprites_of(base, base.blocks), sprites_of(base, base.explosion)
    if parts.blocks:
        others = [sprites_of(base, [block]).image for block in base.blocks[len(parts.blocks) :]]
        blocks = _sprites([*(frame for reel in parts.blocks for frame in reel.frames), *others])
    if parts.explosion:
        explosion = _sprites(parts.explosion.frames)
    background, shade = parts.background or Background(background_of(base))
    background = shaded(
        background, shade if parts.shade is None else parts.shade, parts.panes, parts.shade_color or GLASS
    )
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


def _motions(cells: Sequence[bytes], reels: Sequence[Reel]) -> list[Motion]:
    """One for each block. Those after the last reel are the base's, and still."""
    times = [reel.milliseconds for reel in reels] + [(1,)] * (len(BLOCKS) - len(reels))
    frames = iter(cells)
    return [Motion(tuple(next(frames) for _time in each), Timing(each)) for each in times]
