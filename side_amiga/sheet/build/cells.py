"""Blocks and explosions from a row, a grid, an animation or a folder of pictures."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from PIL import Image

from side_amiga.base.errors import SideError, with_filename
from side_amiga.base.files import Asset
from side_amiga.base.i18n import _, ngettext
from side_amiga.formats.picture import UNTIMED, Picture
from side_amiga.imaging.cycling import moving_entries
from side_amiga.imaging.entries import indices_in
from side_amiga.sheet.build.grid import find_cells, is_cell_shaped
from side_amiga.sheet.build.images import (
    crisply_resized,
    cut_out,
    is_enlargement,
    with_alpha,
    without,
    without_black,
)
from side_amiga.sheet.build.sprite_files import read_frames
from side_amiga.sheet.geometry import BLOCKS, CELL, FRAMES, Area
from side_amiga.sheet.problem import FILE_NOTE, Note
from side_amiga.tooltypes.recipe import Recipe

BLOCK_FRAMES = 64
EXPLOSION_FRAMES = 32
ODD, RESIZED = "cells-odd", "cells-resized"

_MAGENTA = (255, 0, 255, 255)


class Reel(NamedTuple):
    """RGBA frames, and how long each is shown. A still is one frame."""

    frames: tuple[Image.Image, ...]
    milliseconds: tuple[int, ...]

    @classmethod
    def evenly(cls, frames: Sequence[Image.Image]) -> "Reel":
        return cls(tuple(frames), (UNTIMED,) * len(frames))


_Keying = Callable[[Sequence[Picture]], list[Image.Image]]


def read_blocks(files: Sequence[Asset], note: Note, recipe: Recipe | None = None) -> tuple[Reel, ...]:
    """At most six; fewer only if a folder or an animation has no more."""
    count, source = len(BLOCKS), _source(files)
    reels = [_read(file, BLOCK_FRAMES, _on_magenta, note) for file in files[:count]]
    if len(files) > 1:
        found = len(files)
    elif _frames_are_cells(reels[0].frames):
        found, reels = len(reels[0].frames), [Reel.evenly([frame]) for frame in reels[0].frames[:count]]
    else:
        (frames, times), found = reels[0], count
        areas = _areas(frames, count, source, note)
        reels = [Reel(tuple(frame.crop(area.box) for frame in frames), times) for area in areas]
    if found != count:
        message = _("it holds {found} pictures, and six are needed: one for each block")
        note(ODD, with_filename(source, message.format(found=found)))
    return tuple(map(_without_repeats, _fitted(reels, source, note)))


def read_explosion(files: Sequence[Asset], note: Note, recipe: Recipe | None = None) -> Reel:
    source = _source(files)
    if len(files) > 1:
        files = [files[number] for number in _spread(len(files), EXPLOSION_FRAMES, source, note)]
        reel = Reel.evenly([_read(file, EXPLOSION_FRAMES, on_ground, note).frames[0] for file in files])
    else:
        reel = _read(files[0], EXPLOSION_FRAMES, on_ground, note)
        first = reel.frames[0]
        if len(reel.frames) == 1:
            reel = Reel.evenly([first.crop(area.box) for area in _areas([first], len(FRAMES), source, note)])
    return _fitted([reel], source, note)[0]


def fits(files: Sequence[Asset], count: int) -> bool:
    """Whether they would do as the six blocks, or as the eight frames of the explosion."""
    rules = []
    try:
        read = read_blocks if count == len(BLOCKS) else read_explosion
        read(files, lambda rule, _message: rules.append(rule))
    except SideError:
        return False
    return ODD not in rules


def on_ground(frames: Sequence[Picture]) -> list[Image.Image]:
    """See-through is what the file marks; else colour 0, if the art lies on it; else magenta or black."""
    first = frames[0]
    if any(frame.alpha and min(frame.alpha) < 128 for frame in frames):
        return [cut_out(with_alpha(frame)) for frame in frames]
    if all(frame.indexed for frame in frames) and first.pixels[0] == first.pixels[-1] == 0:
        holes = b"\0" + b"\xff" * 255
        return [cut_out(with_alpha(replace(frame, alpha=frame.pixels.translate(holes)))) for frame in frames]
    if with_alpha(first).getpixel((0, 0)) == _MAGENTA:
        return _on_magenta(frames)
    return [without_black(with_alpha(frame)) for frame in frames]


def _frames_are_cells(frames: Sequence[Image.Image]) -> bool:
    """Unless each holds six, or is so long that it was meant to."""
    size = frames[0].size
    strip = max(size) > 2 * min(size) or (not is_cell_shaped(*size) and find_cells(frames, len(BLOCKS)))
    return len(frames) > 1 and not strip


def _on_magenta(frames: Sequence[Picture]) -> list[Image.Image]:
    """See-through is what the file marks; else pure magenta, if the art lies on it."""
    images = [cut_out(with_alpha(frame)) for frame in frames]
    if frames[0].alpha is None and images[0].getpixel((0, 0)) == _MAGENTA:
        return [without(image, _MAGENTA) for image in images]
    return images


def _source(files: Sequence[Asset]) -> str:
    """The file, or the folder that the files are in."""
    name = files[0].name
    return name if len(files) == 1 else name[: max(name.rfind("/"), name.rfind("\\"), 0)] or name


def _read(file: Asset, most: int, keyed: _Keying, note: Note) -> Reel:
    frames, times = read_frames(file, note)
    if moving_entries(frames[0].cycles) & indices_in(frames[0].pixels):
        message = _("colors cycle only in a background or a sheet; save these cells as an animation")
        note(FILE_NOTE, with_filename(file.name, message))
    kept = _spread(len(frames), most, file.name, note)
    spans = zip(kept, (*kept[1:], len(frames)), strict=True)
    images = keyed([frames[number] for number in kept])
    return Reel(tuple(images), tuple(sum(times[start:end]) for start, end in spans))


def _spread(count: int, most: int, source: str, note: Note) -> list[int]:
    """The numbers of at most `most` frames, evenly spaced."""
    if count <= most:
        return list(range(count))
    message = _("it has {count} frames, and only {most} of them are shown")
    note(ODD, with_filename(source, message.format(count=count, most=most)))
    return [number * count // most for number in range(most)]


def _areas(frames: Sequence[Image.Image], count: int, source: str, note: Note) -> list[Area]:
    """Where no layout fits, a row is taken."""
    if areas := find_cells(frames, count):
        return areas
    width, height = frames[0].size
    if width < count:
        message = _("a strip needs {count} cells side by side, and this picture is only {width} wide")
        raise SideError(with_filename(source, message.format(count=count, width=width)))
    note(ODD, with_filename(source, _why_odd(width, height, count)))
    edges = [number * width // count for number in range(count + 1)]
    return [Area(left, 0, right - left, height) for left, right in pairwise(edges)]


def _why_odd(width: int, height: int, count: int) -> str:
    side = min(width, height)
    found, left_over = divmod(max(width, height), side)
    if left_over:
        what = _("{width}x{height} does not divide into square or 2:1 cells")
    else:
        what = ngettext(
            "{width}x{height} holds {found} cell of {side}x{side}",
            "{width}x{height} holds {found} cells of {side}x{side}",
            found,
        )
    need = _("six are needed, as in 96x16") if count == len(BLOCKS) else _("eight are needed, as in 128x16")
    message = _("{what}, and {need}; it was cut as one row of {count}")
    what = what.format(width=width, height=height, found=found, side=side)
    return message.format(what=what, need=need, count=count)


def _fitted(reels: Sequence[Reel], source: str, note: Note) -> list[Reel]:
    """With every frame at 32x16."""
    reels = [reel._replace(frames=tuple(map(_padded, reel.frames))) for reel in reels]
    if inexact := next((frame for reel in reels for frame in reel.frames if not _is_exact(frame)), None):
        message = _(
            "cells of {width}x{height} were resized to 32x16; draw them 16x16 or 32x16 to keep every pixel"
        )
        note(RESIZED, with_filename(source, message.format(width=inexact.width, height=inexact.height)))
    return [reel._replace(frames=tuple(map(_resized, reel.frames))) for reel in reels]


def _padded(frame: Image.Image) -> Image.Image:
    """A sprite that was trimmed a little is centred in its cell, not stretched to it."""
    side = CELL[1]
    if not side // 2 < max(frame.size) <= side or _is_exact(frame):
        return frame
    left, top = (frame.width - side) // 2, (frame.height - side) // 2
    return frame.crop((left, top, left + side, top + side))


def _is_exact(frame: Image.Image) -> bool:
    """Whether whole factors lead to 32x16, and lose nothing."""
    sides = list(zip(frame.size, CELL, strict=True))
    size = min(sides[0]), min(sides[1])
    return all(max(pair) % min(pair) == 0 for pair in sides) and (
        size == frame.size or is_enlargement(frame, size)
    )


def _resized(frame: Image.Image) -> Image.Image:
    if frame.height > CELL[1] and frame.getcolors(256) is None:  # painted or rendered, not pixel art
        return cut_out(frame.resize(CELL, Image.Resampling.LANCZOS, reducing_gap=3))
    return crisply_resized(frame, CELL)


def _without_repeats(reel: Reel) -> Reel:
    """A frame that is the same as the last only makes that one longer, so nothing is redrawn for it."""
    frames, times = [reel.frames[0]], [reel.milliseconds[0]]
    for frame, time in zip(reel.frames[1:], reel.milliseconds[1:], strict=True):
        if frame.tobytes() == frames[-1].tobytes():
            times[-1] += time
        else:
            frames.append(frame)
            times.append(time)
    return Reel(tuple(frames), tuple(times))
