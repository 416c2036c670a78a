"""What is wrong with a sheet, where, and how to mend it."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import N_, _, ngettext
from side_amiga.formats.picture import Picture
from side_amiga.imaging.color import BLACK, distance, to_hex
from side_amiga.sheet.geometry import ART
from side_amiga.sheet.loading import CLEAR, UNUSED_RULE, indexed_sheet, top_left
from side_amiga.sheet.pens import broken_pens, suggested
from side_amiga.sheet.recolor.likeness import ALIKE, blocks_of, pairs
from side_amiga.sheet.repair import repair_sheet


class Problem(NamedTuple):
    rule: str
    severity: Literal["error", "warning"]
    message: str


_PEN_MESSAGES = {
    0: N_(
        "entry 0 is {color} and must be black (no channel above 16); make it {good}, or run `side pack fix`"
    ),
    1: N_(
        "entry 1 is {color} and must be white (no channel below 224); make it {good}, or run `side pack fix`"
    ),
    9: N_(
        "entry 9 is {color} and must be blue (hue 190-260, saturation from 40%, value from 30%); "
        "make it {good}, or run `side pack fix`"
    ),
    15: N_(
        "entry 15 is {color} and must be yellow (hue 40-70, saturation from 40%, value from 60%); "
        "make it {good}, or run `side pack fix`"
    ),
    255: N_(
        "entry 255 is {color}, too near black (a distance of {distance}, and 40 is needed); "
        "make it {good}, or run `side pack fix`"
    ),
    254: N_(
        "entry 254 is {color}, too near entry 255 (a distance of {distance}, and 40 is needed); "
        "make it {good}, or run `side pack fix`"
    ),
}
_ALIKE_MESSAGES = {
    "normal": N_("blocks {first} and {second} look alike; change the colour, brightness or emblem of one"),
    "protanopia": N_(
        "blocks {first} and {second} look alike to a colour-blind player (protanopia); "
        "change the brightness or emblem of one"
    ),
    "deuteranopia": N_(
        "blocks {first} and {second} look alike to a colour-blind player (deuteranopia); "
        "change the brightness or emblem of one"
    ),
}


def check_sheet(picture: Picture) -> list[Problem]:
    try:
        picture = top_left(picture)
    except SideError as error:
        return [Problem("sheet-size", "error", str(error))]
    problems: list[Problem] = []
    picture = indexed_sheet(picture, lambda text: problems.append(Problem("quantised", "warning", text)))
    return [*problems, *_pens(picture), *_painted_with_white(picture), *_alike(repair_sheet(picture))]


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def _pens(picture: Picture) -> Iterator[Problem]:
    palette = picture.palette
    for rule in broken_pens(palette):
        pen = rule.pens[0]
        gap = distance(palette[pen], palette[255] if pen == 254 else BLACK)
        good = suggested(palette, pen)
        message = _(_PEN_MESSAGES[pen]).format(
            color=to_hex(palette[pen]), good=to_hex(good), distance=int(gap)
        )
        yield Problem(rule.id, "error", message)


def _painted_with_white(picture: Picture) -> Iterator[Problem]:
    cuts = [(area, cut) for area in ART if CLEAR in (cut := area.cut(picture.pixels))]
    if cuts:
        area, cut = cuts[0]
        y, x = divmod(cut.index(CLEAR), area.width)
        count = sum(cut.count(CLEAR) for _area, cut in cuts)
        message = ngettext(
            "entry 1 is kept for text, but {count} pixel uses it, at ({x}, {y}); "
            "paint with another white, or run `side pack fix`",
            "entry 1 is kept for text, but {count} pixels use it, the first at ({x}, {y}); "
            "paint with another white, or run `side pack fix`",
            count,
        )
        yield Problem(UNUSED_RULE, "error", message.format(count=count, x=area.x + x, y=area.y + y))


def _alike(picture: Picture) -> Iterator[Problem]:
    told = set()
    for first, second, vision, difference in pairs(blocks_of(picture)):
        if difference < ALIKE and (first, second) not in told:
            told.add((first, second))
            yield Problem(
                "blocks-alike", "warning", _(_ALIKE_MESSAGES[vision]).format(first=first, second=second)
            )
