"""A sheet or a cover as PALETTE shows it: all 256 entries, pens included, are colours of that palette."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from side_amiga.base.errors import Warn, ignore
from side_amiga.formats.colors import RGB, Palette
from side_amiga.formats.picture import Picture, unless_opaque
from side_amiga.imaging.color import distance
from side_amiga.imaging.cycling import moving_entries
from side_amiga.imaging.dither import Dither, Mixer
from side_amiga.imaging.entries import indices_in
from side_amiga.imaging.remap import Inks
from side_amiga.sheet.build.compose import ALPHA
from side_amiga.sheet.geometry import BLOCKS, FRAMES, HEIGHT, PIXEL, WELL, WIDTH, Area
from side_amiga.sheet.loading import Dress, Piece, Sheet
from side_amiga.sheet.pens import CLEAR, CONTRAST
from side_amiga.sheet.recolor.backdrop import Backdrop, Pins
from side_amiga.sheet.recolor.blocks import block_painters
from side_amiga.sheet.recolor.layout import NO_COLOR, Ring, Shade
from side_amiga.sheet.recolor.likeness import Tile, tile_of

_Dot = tuple[int, RGB | None]
"""A sprite's pixel: its entry in the art, and its new colour."""


def recolored_cover(
    cover: Picture, colors: Palette, dither: Dither, photo: bytes | None = None, pins: Pins | None = None
) -> Picture:
    pixels, layout = Backdrop(cover, Mixer(colors, cover), dither, photo, pins).paint()
    return replace(cover, pixels=pixels, palette=layout.palettes[0], cycles=tuple(layout.cycles))


def recolored(
    sheet: Sheet,
    colors: Palette,
    dither: Dither,
    well: tuple[int, int] = WELL[:2],
    pins: Pins | None = None,
    warn: Warn = ignore,
) -> Sheet:
    pins = pins or {}
    background = sheet.scenery
    inks, mixer = Inks(colors), Mixer(colors, background)
    backdrop = Backdrop(background, mixer, dither, sheet.photo, pins, sheet.living.palettes)
    blocks = [tile_of(block, sheet.palette) for block in sheet.blocks]
    painters = block_painters(blocks, *backdrop.sample(Area(*well, *WELL.size)), inks, warn, pins)
    films = [m.frames if m else (block,) for block, m in zip(sheet.blocks, sheet.motions, strict=True)]
    painted = [
        {frame: _dots(frame, paint(tile_of(frame, sheet.palette))) for frame in set(film)}
        for paint, film in zip(painters, films, strict=True)
    ]
    pieces = [piece.pixels for piece in (sheet.frame, sheet.pointer) if piece]
    plain = _plain(b"".join((sheet.explosions, *pieces)), sheet.palette, mixer, pins)
    dots = sorted({dot for film in painted for frame in film.values() for dot in frame if dot[1]} | {*plain})
    shade = _Shader(sheet, inks, pins)
    shades: dict[_Dot, Shade] = {(entry, ink): shade.of(entry, ink) for entry, ink in dots if ink}
    rings = shade.rings({entry for entry, _ink in dots})
    dress = {pen: shade.steady(ink) for pen, ink in _dress(sheet, inks).items()}

    pixels, layout = backdrop.paint([*dress.values(), *shades.values()], rings)
    moving = {index: entry for ring in rings for index, entry in enumerate(layout.ring(ring), ring[0].low)}
    entries = {dot: moving.get(dot[0]) or layout.entry(each) for dot, each in shades.items()}
    by_entry = {dot[0]: entries[dot] for dot in plain}
    table = bytes(by_entry.get(index, CLEAR) for index in range(256))
    reels = []
    for film, frames in zip(films, painted, strict=True):
        indices = {old: bytes([entries.get(dot, CLEAR) for dot in new]) for old, new in frames.items()}
        reels.append(tuple(indices[frame] for frame in film))
    palette, *stages = layout.palettes
    result = replace(
        sheet.with_scenery(pixels),
        blocks=tuple(reel[0] for reel in reels),
        motions=tuple(m and m._replace(frames=reel) for m, reel in zip(sheet.motions, reels, strict=True)),
        explosion=tuple(frame.translate(table) for frame in sheet.explosion),
        blasts=sheet.blasts_through(table),
        frame=_translated(sheet.frame, table),
        pointer=_translated(sheet.pointer, table),
        palette=palette,
        cycles=tuple(layout.cycles),
        photo=None,
        living=sheet.living.with_palettes(stages),
        dress=Dress(*(layout.entry(dress[pen]) if pen in dress else pen for pen in Dress())),
    )
    return replace(result, picture=_as_picture(result))


class _Shader:
    """What becomes of a sprite's new colours as the game goes on."""

    def __init__(self, sheet: Sheet, inks: Inks, pins: Pins) -> None:
        self._sheet, self._pins, self._nearest = sheet, pins, inks.nearest
        self._moved = cache(self._move)

    def steady(self, ink: RGB) -> Shade:
        return (ink,) * (1 + len(self._sheet.living.palettes))

    def of(self, entry: int, ink: RGB) -> Shade:
        """The ink moves as the art's colour does, so a faint tint leaves it alone."""
        old, later = self._sheet.palette[entry], (stage[entry] for stage in self._sheet.living.palettes)
        return ink, *(ink if new == old else self._moved(ink, old, new) for new in later)

    def rings(self, used: set[int]) -> list[Ring]:
        """The rings that sprites use. Where a range has come down to one colour, plain shading is better."""
        rings = []
        for cycle in (each for each in self._sheet.cycles if used & moving_entries([each])):
            colors = enumerate(self._sheet.palette[cycle.low : cycle.high + 1], cycle.low)
            shades = tuple(self.of(n, self._pins.get(color) or self._nearest(color)) for n, color in colors)
            if len({shade[0] for shade in shades}) > 1:
                rings.append((cycle, shades))
        return rings

    def _move(self, ink: RGB, old: RGB, new: RGB) -> RGB:
        r, g, b = (max(0, min(255, c + n - o)) for c, n, o in zip(ink, new, old, strict=True))
        return self._nearest((r, g, b))


def _dress(sheet: Sheet, inks: Inks) -> dict[int, RGB]:
    """The new colours of text, by the pen that each stands in for. One too dark to read is left out."""
    darkest, dress = inks.nearest(sheet.palette[0]), {}
    for pen, entry in zip(Dress(), sheet.dress, strict=True):
        color = sheet.palette[entry]
        ink = min(inks.colors, key=lambda ink: inks.gap(color, ink))
        if entry != pen and distance(ink, darkest) >= min(CONTRAST, distance(color, darkest)) / 2:
            dress[pen] = ink
    return dress


def _as_picture(sheet: Sheet) -> Picture:
    """The sheet as one picture. It has the new pens, so it breaks a sheet's rules until it is repaired."""
    pixels = bytearray(sheet.background.ljust(WIDTH * HEIGHT, b"\0"))
    alpha = bytearray(b"\xff" * len(pixels))
    for area, block in zip(BLOCKS, sheet.blocks, strict=True):
        area.paste(block.replace(bytes((CLEAR,)), bytes((NO_COLOR,))), pixels)
        area.paste(block.translate(ALPHA), alpha)
    for number, area in enumerate(FRAMES):
        frame = sheet.explosion[number * len(sheet.explosion) // len(FRAMES)]
        area.paste(frame.replace(bytes((CLEAR,)), b"\0"), pixels)
    return Picture(
        WIDTH, HEIGHT, bytes(pixels), sheet.palette, sheet.cycles, unless_opaque(bytes(alpha)), PIXEL
    )


def _translated(piece: Piece | None, table: bytes) -> Piece | None:
    return piece and piece._replace(pixels=piece.pixels.translate(table))


def _plain(pixels: bytes, palette: Palette, mixer: Mixer, pins: Pins) -> Sequence[_Dot]:
    """A colour for each entry, without dither."""
    used = {index: palette[index] for index in indices_in(pixels) - {CLEAR}}
    own = set(used.values()) <= set(mixer.colors)
    return [(n, pins.get(color) or (color if own else mixer.nearest(color))) for n, color in used.items()]


def _dots(pixels: bytes, tile: Tile) -> list[_Dot]:
    return list(zip(pixels, tile, strict=True))
