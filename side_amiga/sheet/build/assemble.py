"""A sheet from pictures of any size and depth."""

from dataclasses import replace

from PIL import Image

from side_amiga.base.errors import SideError, Warn, errors_prefixed, with_filename
from side_amiga.base.files import Asset
from side_amiga.base.i18n import _
from side_amiga.formats import pictures
from side_amiga.formats.picture import Picture
from side_amiga.imaging.cycling import around, moving_entries
from side_amiga.sheet.build.compose import compose, with_alpha, without_black
from side_amiga.sheet.build.fit import Art, middle, open_art, resized, resized_indices
from side_amiga.sheet.geometry import BACKGROUND, BLOCK_STRIP, BLOCKS, FRAME_STRIP, FRAMES, Area
from side_amiga.sheet.loading import CLEAR, Sheet
from side_amiga.sheet.pens import PENS, filled

_MOST_CYCLING = 160  # entries; any more would starve the blocks


def build_sheet(
    background: Asset, blocks: Asset | None, explosion: Asset | None, fallback: Sheet, warn: Warn
) -> Picture:
    """A sheet that keeps all seven rules. A strip that is not given comes from `fallback`."""
    with errors_prefixed(background.name):
        art = open_art(background.data)
    block_strip = _blocks(blocks) if blocks else _joined(fallback.blocks, fallback, BLOCK_STRIP)
    frame_strip = _frames(explosion) if explosion else _joined(fallback.explosion, fallback, FRAME_STRIP)
    if art.indexed and art.cycles:
        if len(moving_entries(around(art.indexed.cycles, PENS))) <= _MOST_CYCLING:
            return _cycling_sheet(art, art.indexed, block_strip, frame_strip)
        warn(
            with_filename(
                background.name, _("its colour cycling leaves no room for the blocks, and was left out")
            )
        )
    return compose(resized(art.image, BACKGROUND.size, middle(art)), block_strip, frame_strip)


def _cycling_sheet(art: Art, source: Picture, blocks: Image.Image, frames: Image.Image) -> Picture:
    """Pixels that cycle keep their indices; the still ones share what is left with the strips."""
    cycles = around(source.cycles, PENS)
    moving = moving_entries(cycles)
    colors = filled(source.palette)
    indices = resized_indices(source, BACKGROUND.size, middle(art))
    still = indices.translate(bytes(0 if index in moving else index for index in range(256)))
    image = Picture(*BACKGROUND.size, still, colors).to_image().convert("RGB")
    sheet = compose(image, blocks, frames, kept=moving)
    merged = bytes(own if own in moving else new for own, new in zip(indices, sheet.pixels, strict=False))
    palette = tuple(colors[index] if index in moving else color for index, color in enumerate(sheet.palette))
    return replace(sheet, pixels=merged + sheet.pixels[len(merged) :], palette=palette, cycles=cycles)


def _blocks(asset: Asset) -> Image.Image:
    with errors_prefixed(asset.name):
        return with_alpha(_scaled(pictures.decode(asset.data), BLOCKS))


def _frames(asset: Asset) -> Image.Image:
    """See-through is what the file marks; else colour 0, if the frames lie on it; else black."""
    with errors_prefixed(asset.name):
        strip = _scaled(pictures.decode(asset.data), FRAMES)
    if strip.alpha and min(strip.alpha) < 128:
        return with_alpha(strip)
    if strip.indexed and strip.pixels[0] == strip.pixels[-1] == 0:
        return with_alpha(replace(strip, alpha=strip.pixels.translate(b"\0" + b"\xff" * 255)))
    return without_black(with_alpha(strip))


def _scaled(strip: Picture, cells: tuple[Area, ...]) -> Picture:
    """Equal cells side by side, brought to 32x16 each without smoothing."""
    if strip.width < len(cells):
        message = _("a strip needs {count} cells side by side, and this picture is only {width} wide")
        raise SideError(message.format(count=len(cells), width=strip.width))
    size = cells[0].width * len(cells), cells[0].height
    alpha = strip.alpha and Image.frombytes("L", (strip.width, strip.height), strip.alpha)
    return Picture(
        *size,
        resized_indices(strip, size),
        strip.palette,
        alpha=alpha.resize(size, Image.Resampling.NEAREST).tobytes() if alpha else None,
    )


def _joined(sprites: tuple[bytes, ...], sheet: Sheet, strip: Area) -> Image.Image:
    pixels = bytearray(strip.width * strip.height)
    for cell, sprite in zip(strip._replace(x=0, y=0).cells(len(sprites)), sprites, strict=True):
        cell.paste(sprite, pixels, strip.width)
    alpha = bytes(0 if index == CLEAR else 255 for index in pixels)
    return with_alpha(Picture(*strip.size, bytes(pixels), sheet.palette, alpha=alpha))
