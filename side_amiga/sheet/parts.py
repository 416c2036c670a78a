"""Reading the files that a part's tooltype names."""

import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from side_amiga.base.files import Asset, Location
from side_amiga.formats import pictures
from side_amiga.sheet.build.background import read_background
from side_amiga.sheet.build.cells import read_blocks, read_explosions
from side_amiga.sheet.build.trim import read_frame, read_pointer
from side_amiga.sheet.fonts import read_font
from side_amiga.tooltypes.groups import FileGroup, files_in, no_pictures
from side_amiga.tooltypes.recipe import RECIPE_KEYS, Recipe

READERS: Mapping[str, Callable[..., Any]] = {
    "BACKGROUND": read_background,
    "BLOCKS": read_blocks,
    "EXPLOSION": read_explosions,
    "FRAME": read_frame,
    "POINTER": read_pointer,
    "FONT": read_font,
    "HEADING_FONT": read_font,
}
"""Each takes the files and a `Note`, and a `Recipe` too if its part has keys for one."""


class Part(NamedTuple):
    value: Any
    """What the part's reader gives."""
    notes: tuple[tuple[str, str], ...]
    """A rule's id and a sentence, for each thing that was worked round."""


def read_part(key: str, files: Sequence[Asset], recipe: Recipe) -> Part:
    """`files` come from `read_files`. Equal arguments give an equal result, and nothing else is read."""
    notes: list[tuple[str, str]] = []
    more = (recipe,) if key in RECIPE_KEYS else ()
    value = READERS[key](files, lambda rule, message: notes.append((rule, message)), *more)
    return Part(value, tuple(notes))


def read_files(location: Location) -> tuple[Asset, ...]:
    """A picture comes with its atlas. Of a folder there are only the pictures."""
    files = [file.read() for file in files_in(location)]
    if not isinstance(location, FileGroup) or not location.is_folder:
        return tuple(files)
    if not (drawn := originals([file for file in files if pictures.is_picture(file.data)])):
        raise no_pictures(location.name)
    return tuple(drawn)


def originals(files: Sequence[Asset]) -> list[Asset]:
    """Keeps only the first of gem.png, the gem.xcf that it came from, and its enlargement gem@2x.png."""
    by_stem: dict[Path, Asset] = {}
    for file in files:
        path = Path(file.name)
        stem = path.name if path.suffix[1:].isdigit() else re.sub(r"@\d+x$", "", path.stem)
        by_stem.setdefault(path.parent / stem, file)
    return list(by_stem.values())
