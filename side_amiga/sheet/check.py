"""What is wrong with a sheet, where, and how to mend it."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from side_amiga.base.errors import Curable, Remedy, SideError
from side_amiga.base.i18n import N_, _, ngettext
from side_amiga.formats.picture import Picture
from side_amiga.imaging.color import BLACK, distance, to_hex
from side_amiga.sheet.geometry import ART, BLOCKS, Area
from side_amiga.sheet.loading import UNUSED_RULE, indexed_sheet, top_left
from side_amiga.sheet.pens import CLEAR, broken_pens, suggested
from side_amiga.sheet.problem import Problem
from side_amiga.sheet.recolor.likeness import ALIKE, Pair, blocks_of, hidden_blocks, pairs
from side_amiga.sheet.repair import looks_reordered

_MOST_SPOTS = 500
_PEN_MESSAGES = {
    0: N_("entry 0 is {color} and must be black (no channel above 16); make it {good}"),
    1: N_("entry 1 is {color} and must be white (no channel below 224); make it {good}"),
    9: N_(
        "entry 9 is {color} and must be blue (hue 190-260, saturation from 40%, value from 30%); "
        "make it {good}"
    ),
    15: N_(
        "entry 15 is {color} and must be yellow (hue 40-70, saturation from 40%, value from 60%); "
        "make it {good}"
    ),
    255: N_(
        "entry 255 is {color}, too near black (a distance of {distance}, and 40 is needed); make it {good}"
    ),
    254: N_(
        "entry 254 is {color}, too near entry 255 (a distance of {distance}, and 40 is needed); "
        "make it {good}"
    ),
}
_ALIKE_MESSAGES = {
    "normal": N_("blocks {first} and {second} look alike; change the color, brightness or emblem of one"),
    "protanopia": N_(
        "blocks {first} and {second} look alike to a color-blind player (protanopia); "
        "change the brightness or emblem of one"
    ),
    "deuteranopia": N_(
        "blocks {first} and {second} look alike to a color-blind player (deuteranopia); "
        "change the brightness or emblem of one"
    ),
}


def check_file(picture: Picture) -> list[Problem]:
    """Checks a sheet as it was saved: its size, and the seven rules."""
    try:
        picture = top_left(picture)
    except SideError as error:
        return [Problem("sheet-size", "error", str(error))]
    problems: list[Problem] = []
    picture = indexed_sheet(picture, lambda text: problems.append(Problem("quantised", "warning", text)))
    if looks_reordered(picture):
        message = _(
            "the palette seems to have been shifted or reordered, as GIMP does when it adds alpha "
            "and as optimizers do; the game puts that right"
        )
        problems.append(Problem("palette-reordered", "warning", Curable(message, Remedy.FIX)))
    return [*problems, *_pens(picture), *_painted_with_white(picture)]


def check_blocks(picture: Picture, well: tuple[int, int]) -> list[Problem]:
    """Checks that a player can tell the blocks of a valid sheet apart, and from the well."""
    problems = alike_problems(pair for pair in pairs(blocks_of(picture)) if pair.difference < ALIKE)
    for number in hidden_blocks(picture, well):
        message = _(
            "block {number} is lost in the well; make it lighter or darker than the well, or give it a rim"
        )
        problems.append(
            Problem("block-hidden", "warning", message.format(number=number), spots=(BLOCKS[number - 1],))
        )
    return problems


def _pens(picture: Picture) -> Iterator[Problem]:
    palette = picture.palette
    for rule in broken_pens(palette):
        pen = rule.pens[0]
        gap = distance(palette[pen], palette[255] if pen == 254 else BLACK)
        good = suggested(palette, pen)
        message = _(_PEN_MESSAGES[pen]).format(
            color=to_hex(palette[pen]), good=to_hex(good), distance=int(gap)
        )
        yield Problem(rule.id, "error", Curable(message, Remedy.FIX))


def _painted_with_white(picture: Picture) -> Iterator[Problem]:
    cuts = [(area, cut) for area in ART if CLEAR in (cut := area.cut(picture.pixels))]
    if cuts:
        area, cut = cuts[0]
        y, x = divmod(cut.index(CLEAR), area.width)
        count = sum(cut.count(CLEAR) for _area, cut in cuts)
        message = ngettext(
            "entry 1 is kept for text, but {count} pixel uses it, at ({x}, {y}); paint with another white",
            "entry 1 is kept for text, but {count} pixels use it, the first at ({x}, {y}); "
            "paint with another white",
            count,
        )
        yield Problem(
            UNUSED_RULE,
            "error",
            Curable(message.format(count=count, x=area.x + x, y=area.y + y), Remedy.FIX),
            spots=tuple(islice(_runs(cuts), _MOST_SPOTS)),
        )


def _runs(cuts: Iterable[tuple[Area, bytes]]) -> Iterator[Area]:
    """Each stretch of a row that is painted with entry 1."""
    for area, cut in cuts:
        for y in range(area.height):
            for run in re.finditer(b"\1+", cut[y * area.width : (y + 1) * area.width]):
                yield Area(area.x + run.start(), area.y + y, len(run[0]), 1)


def alike_problems(found: Iterable[Pair]) -> list[Problem]:
    """One for each two blocks, however many kinds of player mix them up."""
    problems: dict[tuple[int, int], Problem] = {}
    for first, second, vision, _difference in found:
        spots = BLOCKS[first - 1], BLOCKS[second - 1]
        message = _(_ALIKE_MESSAGES[vision]).format(first=first, second=second)
        problems.setdefault((first, second), Problem("blocks-alike", "warning", message, spots=spots))
    return list(problems.values())
