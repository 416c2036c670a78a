"""Decoding the file of a small part, which may yet be a phone's photo."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from side_amiga.base.errors import SideError, Warn, errors_prefixed
from side_amiga.base.files import Asset
from side_amiga.base.i18n import _
from side_amiga.formats import pictures
from side_amiga.formats.colors import Cycle, Palette
from side_amiga.formats.picture import UNTIMED, Animation, Picture
from side_amiga.imaging.cycling import moving_entries, running
from side_amiga.sheet.problem import Note, file_notes

Ranges = tuple[tuple[Cycle, Palette], ...]

LARGEST_SIDE = 4096
"""A picture may have as many pixels as a square of that side."""
_ENOUGH = (1024, 1024)  # a JPEG's detail beyond that is skipped as it is decoded
CAMERA = 2048 * 2048
"""A JPEG with more pixels than this is taken for a photo, and reduced as it is read."""


def read_frames(file: Asset, note: Note) -> Animation:
    warn = file_notes(file, note)
    with errors_prefixed(file.name):
        width, height = pictures.jpeg_size(file.data) if pictures.is_jpeg(file.data) else (0, 0)
        if width * height > CAMERA:
            image, aspect = pictures.open_photo(file.data, _ENOUGH, warn)
            if image.width * image.height < width * height:  # later notes give the size that it has now
                message = _("a photo of {width}x{height}, which was first reduced to {size}")
                warn(message.format(width=width, height=height, size="{}x{}".format(*image.size)))
            return Animation((Picture(*image.size, image.tobytes(), aspect=aspect),), (UNTIMED,))
        animation = pictures.decode_frames(file.data, warn)
        first = animation.frames[0]
        if first.width * first.height > LARGEST_SIDE**2:
            message = _("{width}x{height} is too large for this part; reduce it to {side}x{side} or less")
            raise SideError(message.format(width=first.width, height=first.height, side=LARGEST_SIDE))
    return animation._replace(frames=tuple(map(_with_ranges_marked, animation.frames)))


def frame_spans(count: int, most: int, warn: Warn) -> list[range]:
    """Divides `count` frames evenly into at most `most` runs. The first of each stands for its run."""
    shown = min(count, most)
    if shown < count:
        warn(_("it has {count} frames, and only {most} of them are shown").format(count=count, most=shown))
    return [range(number * count // shown, (number + 1) * count // shown) for number in range(shown)]


def ranges_in(files: Sequence[Asset]) -> Ranges:
    """The cycling ranges that run, with the colours that `read_frames` gives their entries."""
    found: list[tuple[Cycle, Palette]] = []
    for file in files:
        if pictures.is_picture(file.data) and running(pictures.ranges(file.data)):
            first = _with_ranges_marked(pictures.decode(file.data))
            found += ((cycle, first.palette[cycle.low : cycle.high + 1]) for cycle in running(first.cycles))
    return tuple(dict.fromkeys(found))


def _with_ranges_marked(picture: Picture) -> Picture:
    """Cells are cut in true colour, so each entry that cycles is given a colour that no other has."""
    colors = list(picture.palette)
    for entry in sorted(moving_entries(picture.cycles) & set(range(len(colors)))):
        (r, g, b), others = colors[entry], {*colors[:entry], *colors[entry + 1 :]}
        options = ((r ^ x, g ^ y, b ^ z) for x, y, z in sorted(product(range(8), repeat=3), key=sum))
        colors[entry] = next(color for color in options if color not in others)
    return replace(picture, palette=tuple(colors)) if picture.cycles else picture
