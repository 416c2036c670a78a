"""The tooltypes that say how a part is cut and placed: BLOCKS_GRID, BACKGROUND_FIT and their like."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from side_amiga.base.i18n import _
from side_amiga.tooltypes.values import BadValue, as_text, color, number, one_of, switch

NO_KEY = "NONE"
LONGEST_SIDE = 4096
MOST_PICKS = 1024
FITS = ("AUTO", "FILL", "FIT", "TILE")
EXPLOSION_SIZES = range(100, 401)

Pick = int | str
"""A cell's number, counted from 1, or a name."""


class Grid(NamedTuple):
    """Cells of one size, as many as fit."""

    width: int
    height: int
    left: int = 0
    top: int = 0
    across: int = 0
    """The gap between two columns."""
    down: int = 0

    def __str__(self) -> str:
        return ",".join((f"{self.width}x{self.height}", *map(str, self[2:] if any(self[2:]) else ())))

    def lines(self, size: tuple[int, int]) -> tuple[range, range]:
        """Where its columns and its rows start, in a picture of that size."""
        return (
            range(self.left, size[0] - self.width + 1, self.width + self.across),
            range(self.top, size[1] - self.height + 1, self.height + self.down),
        )


class Recipe(NamedTuple):
    """What is None or empty is found from the picture."""

    grid: Grid | None = None
    pick: tuple[Pick, ...] = ()
    key: str | None = None
    """The colour that is see-through as rrggbb, or NO_KEY."""
    size: int = 100
    """Of an explosion, in hundredths of a cell."""
    each: bool = False
    """Whether the frames are six explosions, one after another."""
    order: str = ""
    """Of a font: the letters of the cells that are not blank."""
    fit: str = "AUTO"
    """Of a background: one of FITS."""
    focus: tuple[int, int] | None = None
    """Where it lies across and down: at 0 its left or top edge is the screen's, and at 100 the other is."""


def read_grid(text: str) -> Grid:
    match = re.fullmatch(r"(\d{1,9})[x×*](\d{1,9})((?:,\d{1,9}){0,4})", _closed_up(text.lower()))
    numbers = [int(digits) for digits in re.findall(r"\d+", match[0])] if match else []
    if len(numbers) not in (2, 4, 6) or 0 in numbers[:2] or max(numbers) > LONGEST_SIDE:
        message = _("use a size such as 16x16, or 16x16,left,top,gap across,gap down; none over {most}")
        raise BadValue(message.format(most=LONGEST_SIDE))
    return Grid(*numbers)


def read_picks(text: str) -> tuple[Pick, ...]:
    """A run may go backwards, as 9-7 does."""
    picks: list[Pick] = []
    numbers_only = re.fullmatch(r"[\d\s,\-\u2013]+", text)  # a name may have spaces
    for item in filter(None, map(str.strip, (_closed_up(text) if numbers_only else text).split(","))):
        if run := re.fullmatch(r"(\d{1,9})(?:\s*[-\u2013]\s*(\d{1,9}))?", item):
            first, last = int(run[1]), int(run[2] or run[1])
            step = 1 if first <= last else -1
            picks += range(first, last + step, step)[: MOST_PICKS + 1]
        else:
            picks.append(item)
        if len(picks) > MOST_PICKS:
            raise BadValue(_("pick at most {count} cells").format(count=MOST_PICKS))
    if not picks or 0 in picks:
        raise BadValue(_("use cells counted from 1, as in 30,2,7-9, or their names"))
    return tuple(picks)


def picks_text(picks: Iterable[Pick]) -> str:
    """Three or more numbers in a row are written as a run."""
    runs: list[list[Pick]] = []
    for pick in picks:
        if runs and isinstance(pick, int) and runs[-1][-1] == pick - 1:
            runs[-1].append(pick)
        else:
            runs.append([pick])
    return ",".join(f"{run[0]}-{run[-1]}" if len(run) > 2 else ",".join(map(str, run)) for run in runs)


def read_key(text: str) -> str:
    try:
        return NO_KEY if text.upper() == NO_KEY else as_text(color(text)).upper()
    except BadValue as error:
        raise BadValue(_("use a color as rrggbb, such as FF00FF, or NONE")) from error


def read_order(text: str) -> str:
    letters = "".join(unicodedata.normalize("NFC", text).split())
    if len(letters) > MOST_PICKS:
        raise BadValue(_("give at most {count} letters").format(count=MOST_PICKS))
    return letters


def read_focus(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,3})%?,(\d{1,3})%?", _closed_up(text))
    if not match or max(int(match[1]), int(match[2])) > 100:
        raise BadValue(_("use across,down, each from 0 to 100; the middle is 50,50"))
    return int(match[1]), int(match[2])


def _closed_up(text: str) -> str:
    """Without spaces. Between two numbers, they stand for a comma."""
    return "".join(re.sub(r"(?<=\d)\s+(?=\d)", ",", text).split())


_READERS: Mapping[str, Callable[[str], Any]] = {
    "GRID": read_grid,
    "PICK": read_picks,
    "KEY": read_key,
    "SIZE": number(EXPLOSION_SIZES[0], EXPLOSION_SIZES[-1], "%"),
    "EACH": switch,
    "ORDER": read_order,
    "FIT": one_of(*FITS),
    "FOCUS": read_focus,
}
_WORDS = {
    "BACKGROUND": ("FIT", "FOCUS"),
    "BLOCKS": ("GRID", "PICK", "KEY"),
    "EXPLOSION": ("GRID", "PICK", "KEY", "SIZE", "EACH"),
    "FONT": ("GRID", "ORDER"),
    "HEADING_FONT": ("GRID", "ORDER"),
}

RECIPE_KEYS = {part: tuple(f"{part}_{word}" for word in words) for part, words in _WORDS.items()}
"""By the key of their part. They speak of one file, so a source that names another drops them."""


def checked(key: str) -> Callable[[str], str | int]:
    """A reader for one of those keys. All but a number or a switch stays text, for `recipe_of`."""

    def read(text: str) -> str | int:
        value = _READERS[key.rpartition("_")[2]](text)
        return value if isinstance(value, int) else text

    return read


def recipe_of(part: str, value_of: Callable[[str], object]) -> Recipe:
    """`value_of` gives a tooltype's value, or None: `Settings.value`, or the `get` of a pack's values."""
    texts = {key.rpartition("_")[2]: value_of(key) for key in RECIPE_KEYS.get(part, ())}
    return Recipe(**{word.lower(): _READERS[word](str(text)) for word, text in texts.items() if text})
