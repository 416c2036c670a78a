"""A sheet or a cover as PALETTE shows it: all 256 entries, pens included, are colours of that palette."""

from dataclasses import replace

from side_amiga.base.errors import ignore
from side_amiga.formats.picture import RGB, Palette, Picture, unless_opaque
from side_amiga.imaging.dither import Mixer
from side_amiga.imaging.dither_kind import Dither
from side_amiga.imaging.entries import indices_in
from side_amiga.imaging.remap import Inks
from side_amiga.sheet.build.compose import ALPHA
from side_amiga.sheet.geometry import BACKGROUND, BLOCKS, FRAMES, HEIGHT, PIXEL, WELL, WIDTH, Area
from side_amiga.sheet.loading import CLEAR, Piece, Sheet
from side_amiga.sheet.recolor.backdrop import NO_COLOR, Backdrop, Layout
from side_amiga.sheet.recolor.blocks import block_painters
from side_amiga.sheet.recolor.likeness import Tile


def recolored_cover(cover: Picture, colors: Palette, dither: Dither, photo: bytes | None = None) -> Picture:
    pixels, layout = Backdrop(cover, Mixer(colors, cover), dither, photo).paint()
    return replace(cover, pixels=pixels, palette=layout.palette, cycles=layout.cycles)


def recolored(sheet: Sheet, colors: Palette, dither: Dither, well: tuple[int, int] = WELL[:2]) -> Sheet:
    background = Picture(*BACKGROUND.size, sheet.background, sheet.palette, sheet.cycles)
    inks, mixer = Inks(colors), Mixer(colors, background)
    backdrop = Backdrop(background, mixer, dither, sheet.photo)
    blocks = [_tile(block, sheet.palette) for block in sheet.blocks]
    painters = block_painters(blocks, *backdrop.sample(Area(*well, *WELL.size)), inks, ignore)
    films = [
        [paint(_tile(frame, sheet.palette)) for frame in (motion.frames if motion else [block])]
        for paint, block, motion in zip(painters, sheet.blocks, sheet.motions, strict=True)
    ]
    pieces = [piece.pixels for piece in (sheet.frame, sheet.pointer) if piece]
    plain = _plain(b"".join((*sheet.explosion, *pieces)), sheet.palette, mixer)
    pixels, layout = backdrop.paint([*(c for film in films for tile in film for c in set(tile) if c), *plain])
    table = _with_holes(layout.table(plain))
    frames = [tuple(_indices(tile, layout) for tile in film) for film in films]
    result = replace(
        sheet,
        background=pixels,
        blocks=tuple(film[0] for film in frames),
        motions=tuple(m and m._replace(frames=film) for m, film in zip(sheet.motions, frames, strict=True)),
        explosion=tuple(frame.translate(table) for frame in sheet.explosion),
        frame=_translated(sheet.frame, table),
        pointer=_translated(sheet.pointer, table),
        palette=layout.palette,
        cycles=layout.cycles,
        photo=None,
    )
    return replace(result, picture=_as_picture(result))


def _as_picture(sheet: Sheet) -> Picture:
    """With the new pens, so it breaks the rules of a sheet file until it is repaired."""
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


def _plain(pixels: bytes, palette: Palette, mixer: Mixer) -> list[RGB]:
    """A colour for each entry, without dither."""
    used = indices_in(pixels) - {CLEAR}
    if {palette[index] for index in used} <= set(mixer.colors):
        return [color if index in used else mixer.colors[0] for index, color in enumerate(palette)]
    return [mixer.nearest(color) if index in used else mixer.colors[0] for index, color in enumerate(palette)]


def _with_holes(table: bytes) -> bytes:
    return table[:CLEAR] + bytes((CLEAR,)) + table[CLEAR + 1 :]


def _tile(pixels: bytes, palette: Palette) -> Tile:
    return [None if index == CLEAR else palette[index] for index in pixels]


def _indices(tile: Tile, layout: Layout) -> bytes:
    colors = [color for color in set(tile) if color]
    entries = dict(zip(colors, layout.table(colors), strict=True))
    return bytes(entries[color] if color else CLEAR for color in tile)
