"""Sheets to test with, made from nothing so that the bundled art may change."""

from dataclasses import replace
from pathlib import Path

from side_amiga.formats import pictures
from side_amiga.formats.picture import Picture
from side_amiga.sheet.check import check_blocks, check_file
from side_amiga.sheet.geometry import WELL

PENS = {
    0: (0, 0, 0),
    1: (255, 255, 255),
    9: (0, 80, 255),
    15: (255, 230, 0),
    254: (200, 0, 0),
    255: (0, 200, 200),
}
FACES = [(200, 30, 30), (250, 220, 60), (40, 70, 220), (20, 60, 30), (235, 235, 235), (170, 120, 220)]
SKY, FIRST_BLOCK, FIRST_FRAME = 20, 30, 40


def good_sheet(**changes):
    """A plain background, plain blocks, and frames whose left half is colour 0."""
    palette = [PENS.get(index, (index, index // 2, 255 - index)) for index in range(256)]
    palette[SKY] = (70, 70, 70)
    palette[FIRST_BLOCK : FIRST_BLOCK + 6] = FACES
    blocks = b"".join(bytes([FIRST_BLOCK + number]) * 32 for number in range(6))
    frames = b"".join(bytes(16) + bytes([FIRST_FRAME + number]) * 16 for number in range(8))
    strip = bytes(32) + blocks + bytes(32) + frames + bytes(128)
    pixels = bytes([SKY]) * (640 * 240) + strip * 16
    return replace(Picture(640, 256, pixels, tuple(palette)), **changes)


def with_entries(picture, entries):
    return replace(picture, palette=tuple(entries.get(i, color) for i, color in enumerate(picture.palette)))


def painted(picture, x, y, indices):
    """With a run of pixels from (x, y) on."""
    start = y * picture.width + x
    pixels = picture.pixels[:start] + bytes(indices) + picture.pixels[start + len(indices) :]
    return replace(picture, pixels=pixels)


def see_through(picture, index):
    return replace(picture, alpha=picture.pixels.translate(bytes(255 * (i != index) for i in range(256))))


def true_color(picture):
    return replace(picture, pixels=picture.to_image().convert("RGB").tobytes(), palette=())


def save(picture, name):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(pictures.encode(picture, path.suffix))
    return path


def load(name):
    return pictures.decode(Path(name).read_bytes())


def colors(sheet, indices):
    """Some of a loaded sheet's pixels as colours, None being see-through."""
    return [None if index == 1 else sheet.palette[index] for index in indices]


def rgb(picture):
    return picture.to_image().convert("RGB")


def no_warning(message):
    raise AssertionError(message)


def check_sheet(picture):
    """All that is wrong with a lone sheet."""
    return check_file(picture) + check_blocks(picture, WELL[:2])
