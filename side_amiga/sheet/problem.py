"""Something that is wrong with a pack."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from side_amiga.base.errors import Warn, with_filename
from side_amiga.base.files import Asset
from side_amiga.sheet.geometry import Area

Note = Callable[[str, str], None]
"""Takes a rule's id, and a sentence about something that was worked round."""
FILE_NOTE = "file-note"


class Problem(NamedTuple):
    rule: str
    severity: Literal["error", "warning"]
    message: str
    key: str = ""
    """The tooltype that names the file."""
    spots: tuple[Area, ...] = ()
    """Where on the sheet to look."""


def file_notes(file: Asset, note: Note) -> Warn:
    """Turns the warnings of a file's reader into notes that name the file."""
    return lambda text: note(FILE_NOTE, with_filename(file.name, text))


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)
