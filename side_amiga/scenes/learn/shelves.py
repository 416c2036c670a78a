"""The lessons, the bundled puzzles and a file's puzzles, each with its names in the player's language."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from side_amiga.base.i18n import N_, _
from side_amiga.base.text import printable
from side_amiga.intuition.font import shorten
from side_amiga.rules.learn.puzzle import Puzzle
from side_amiga.store.game_files import bundled_puzzles, lesson_positions, read_puzzles

PAGE = 20
GRADES = (N_("Beginner"), N_("Apprentice"), N_("Builder"), N_("Expert"), N_("Master"))
"""The names of the bundled puzzles' pages."""
KINDS = (N_("Columns"), N_("Slants"), N_("Cross"), N_("Fall"), N_("Medley"))
"""A bundled puzzle's name is one of these and a number."""


class Shelf(NamedTuple):
    """Lessons or puzzles that are listed together."""

    title: str
    puzzles: Sequence[Puzzle]
    name: Callable[[Puzzle], str]
    page_name: Callable[[int], str]
    proven: bool
    """Whether the pars are known to be right."""


def lessons() -> Shelf:
    page = _("From one line to 28")
    return Shelf(_("LESSONS"), lesson_positions(), lambda lesson: _(lesson.name), lambda _page: page, True)


def puzzles() -> Shelf:
    def name(puzzle: Puzzle) -> str:
        kind, number = puzzle.name.split()
        return f"{_(kind)} {number}"

    def grade(page: int) -> str:
        return _("Grade {number}: {name}").format(number=page + 1, name=_(GRADES[page]))

    return Shelf(_("PUZZLES"), bundled_puzzles(), name, grade, proven=True)


def from_file(path: Path) -> Shelf:
    page = shorten(printable(path.name), 30)
    return Shelf(_("PUZZLES"), read_puzzles(path), lambda p: printable(p.name), lambda _page: page, False)
