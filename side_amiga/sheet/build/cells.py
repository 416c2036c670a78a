"""The blocks and the explosion: the sprites that were picked, brought to the screen's cells."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from PIL import Image

from side_amiga.base.errors import Curable, Remedy, SideError, errors_prefixed, with_filename
from side_amiga.base.files import Asset
from side_amiga.base.i18n import _, language, ngettext
from side_amiga.formats.picture import check_length
from side_amiga.sheet.build.cutting import Cut, Shot, Sprite, cut, open_source
from side_amiga.sheet.build.images import crisply_resized, cut_out, dithered, is_enlargement
from side_amiga.sheet.build.sprite_files import Ranges, frame_spans, ranges_in
from side_amiga.sheet.geometry import BLOCKS, CELL
from side_amiga.sheet.problem import FILE_NOTE, Note
from side_amiga.tooltypes.recipe import EXPLOSION_SIZES, Recipe

MOST_FRAMES = 64
"""The limit for one block, and for one explosion."""
ODD, RESIZED = "cells-odd", "cells-resized"

Size = tuple[int, int]

_NO_RECIPE = Recipe()
_MOST_CRISP = 96  # colours; more were painted or rendered, and are no pixel art
_FAINT = slice(16, 224)  # levels of alpha


class Reel(NamedTuple):
    """RGBA frames, and how long each is shown. A still is one frame."""

    frames: tuple[Image.Image, ...]
    milliseconds: tuple[int, ...]
    ranges: Ranges = ()
    """Pixels of those colours cycle."""


def read_blocks(files: Sequence[Asset], note: Note, recipe: Recipe = _NO_RECIPE) -> tuple[Reel, ...]:
    """Gives at most six blocks, at 32x16. Fewer replace the sheet's first ones."""
    name, found, note = _cut(files, note, recipe, explosion=False)
    with errors_prefixed(name):
        reels = [_reel(found, sprite.shots, note) for sprite in chosen(found, recipe)[: len(BLOCKS)]]
    if found.trimmed and _are_small(reels):  # they keep their sizes relative to each other
        reels = _on_one_canvas(reels)
    else:
        reels = [_on_one_canvas([reel])[0] for reel in reels]
    ranges = ranges_in(files)
    return tuple(
        _without_repeats(reel)._replace(ranges=ranges) for reel in _fitted(reels, CELL, note, fades=False)
    )


def read_explosions(files: Sequence[Asset], note: Note, recipe: Recipe = _NO_RECIPE) -> tuple[Reel, ...]:
    """One for all the blocks, or one for each of the six. Every frame is at one scale, and of one size."""
    name, found, note = _cut(files, note, recipe, explosion=True)
    if ranges_in(files):
        note(FILE_NOTE, _("colors do not cycle in an explosion; save its frames as an animation"))
    with errors_prefixed(name):
        reels = [_reel(found, shots, note) for shots in _runs(chosen(found, recipe), recipe)]
        height = round(CELL[1] * recipe.size / 100)
        return tuple(_fitted(_on_one_canvas(reels), (2 * height, height), note, fades=True))


def _runs(sprites: Sequence[Sprite], recipe: Recipe) -> list[Sequence[Shot]]:
    if len(sprites) == len(BLOCKS) and all(len(sprite.shots) > 1 for sprite in sprites):
        return [sprite.shots for sprite in sprites]
    shots = [shot for sprite in sprites for shot in sprite.shots]
    if not recipe.each:
        return [shots]
    length, left_over = divmod(len(shots), len(BLOCKS))
    if left_over:
        message = _("its {count} frames do not make six explosions of one length; pick some in the cutter")
        raise SideError(message.format(count=len(shots)))
    return [shots[start : start + length] for start in range(0, len(shots), length)]


def chosen(found: Cut, recipe: Recipe) -> Sequence[Sprite]:
    if not (sprites := found.picked(recipe.pick) or found.unpicked):
        raise SideError(_("all of the picture is see-through"))
    return sprites


def _cut(files: Sequence[Asset], note: Note, recipe: Recipe, *, explosion: bool) -> tuple[str, Cut, Note]:
    """Gives the source's name, its cut, and a `Note` that puts the name before each message."""
    name, found, notes = _latest_cut(tuple(files), Recipe(recipe.grid, key=recipe.key), explosion, language())
    for each in notes:
        note(*each)

    def named(rule: str, message: str) -> None:
        note(rule, with_filename(name, message))

    if not found.sure and not recipe.pick:
        message = ngettext(
            "it is not clear where its sprites lie, so it was taken as {count} cell of {size}",
            "it is not clear where its sprites lie, so it was taken as {count} cells of {size}",
            len(found.cells),
        ).format(count=len(found.cells), size="{}x{}".format(*found.cells[0].area.size))
        named(ODD, Curable(message, Remedy.CUT))
    return name, found, named


@lru_cache(1)  # each click in the cutter picks anew from the same cut
def _latest_cut(
    files: tuple[Asset, ...], recipe: Recipe, explosion: bool, _language: str
) -> tuple[str, Cut, list[tuple[str, str]]]:
    notes: list[tuple[str, str]] = []
    source = open_source(files, lambda rule, message: notes.append((rule, message)))
    with errors_prefixed(source.name):
        return source.name, cut(source, recipe, explosion=explosion), notes


def _reel(found: Cut, shots: Sequence[Shot], note: Note) -> Reel:
    runs = frame_spans(len(shots), MOST_FRAMES, partial(note, ODD))
    spans = [shots[run.start : run.stop] for run in runs]
    sizes = [(span[0].region.untrimmed or span[0].region.rect)[2:] for span in spans]
    side = max(map(max, sizes))  # they may be put on a square canvas
    check_length(len(spans), side, side)
    times = (sum(shot.region.milliseconds for shot in span) for span in spans)
    return Reel(tuple(found.image(span[0]) for span in spans), tuple(times))


def _are_small(reels: Sequence[Reel]) -> bool:
    return all(max(frame.size) <= CELL[1] for reel in reels for frame in reel.frames)


def _on_one_canvas(reels: Sequence[Reel]) -> list[Reel]:
    """Each frame centred, on the smallest square or 2:1 canvas that holds them all."""
    frames = [frame for reel in reels for frame in reel.frames]
    width, height = max(frame.width for frame in frames), max(frame.height for frame in frames)
    if width >= 1.6 * height:
        height = max(height, (width + 1) // 2)
        width = 2 * height
    else:
        width = height = max(width, height)
    if CELL[1] // 2 < width < CELL[1]:  # trimmed a little, and not to be stretched
        width = height = CELL[1]

    def centred(frame: Image.Image) -> Image.Image:
        left, top = (frame.width - width) // 2, (frame.height - height) // 2
        return frame.crop((left, top, left + width, top + height))

    return [reel._replace(frames=tuple(map(centred, reel.frames))) for reel in reels]


def _fitted(reels: Sequence[Reel], size: Size, note: Note, *, fades: bool) -> list[Reel]:
    """Resizes every frame, and makes each pixel solid or clear.

    A frame that is mostly faint is dithered. If the reel `fades`, so is one that is only partly faint.
    """
    frames = [frame for reel in reels for frame in reel.frames]
    smooth = any(frame.height > size[1] and _is_painted(frame) for frame in frames)
    if inexact := next((frame for frame in frames if not _is_exact(frame, size)), None):
        message = _(
            "cells of {found} were resized to {wide}; draw them {square} or {wide} to keep every pixel"
        )
        found, square, wide = ("{}x{}".format(*each) for each in (inexact.size, (size[1], size[1]), size))
        message = message.format(found=found, square=square, wide=wide)
        if fades and (percent := 100 * inexact.height // CELL[1]) in EXPLOSION_SIZES[::25]:
            message = _("{problem}, or set its size to {percent}% in Layout").format(
                problem=message, percent=percent
            )
        note(RESIZED, message)

    def fit(frame: Image.Image) -> Image.Image:
        if smooth and not _is_exact(frame, size):
            small = frame.resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
        else:
            small = crisply_resized(frame, size)
        levels = frame.getchannel("A").histogram()
        faint, solid = sum(levels[_FAINT]), sum(levels[_FAINT.stop :])
        return dithered(small) if faint > (solid / 4 if fades else solid) else cut_out(small)

    return [reel._replace(frames=tuple(map(fit, reel.frames))) for reel in reels]


def _is_painted(frame: Image.Image) -> bool:
    """Whether it has many colours or soft edges, and so is no pixel art."""
    return frame.getcolors(_MOST_CRISP) is None or frame.getchannel("A").getcolors(8) is None


def _is_exact(frame: Image.Image, size: Size) -> bool:
    """Whether whole factors lead to that size, and lose nothing."""
    sides = list(zip(frame.size, size, strict=True))
    least = min(sides[0]), min(sides[1])
    return all(max(pair) % min(pair) == 0 for pair in sides) and (
        least == frame.size or is_enlargement(frame, least)
    )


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
