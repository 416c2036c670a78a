"""Something that is wrong with a pack."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from side_amiga.sheet.geometry import Area

Note = Callable[[str, str], None]
"""Takes a rule's id, and a sentence about something that was worked round."""


class Problem(NamedTuple):
    rule: str
    severity: Literal["error", "warning"]
    message: str
    key: str = ""
    """The tooltype that names the file."""
    spots: tuple[Area, ...] = ()
    """Where on the sheet to look."""


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)
