"""What is wrong with a pack. Every file that it names is loaded as the game would load it."""

import os
from collections.abc import Iterator

from side_amiga.base.errors import SideError, errors_prefixed, ignore, with_filename
from side_amiga.base.files import Location, MissingFileError
from side_amiga.base.i18n import _
from side_amiga.formats import pictures
from side_amiga.formats.sounds.clips import load_effect, load_song
from side_amiga.packs.library import find_pack
from side_amiga.packs.pack import open_pack
from side_amiga.sheet.check import Problem, check_sheet
from side_amiga.sheet.cover import load_cover

MISSING, UNREADABLE = "file-missing", "file-unreadable"
UNPLAYABLE = (MISSING, UNREADABLE, "sheet-size")


def problems_of(name_or_path: str) -> list[Problem]:
    problems = []
    try:
        pack = open_pack(
            find_pack(name_or_path), lambda text: problems.append(Problem("tooltypes", "warning", text))
        )
    except SideError as error:
        return [
            *problems,
            Problem(UNREADABLE if os.path.lexists(name_or_path) else MISSING, "error", str(error)),
        ]
    for key, file in pack.files.items():
        problems += _file_problems(key, file)
    return problems


def _file_problems(key: str, location: Location) -> Iterator[Problem]:
    try:
        asset = location.read()
        if key == "COVER":
            load_cover(asset, ignore)
            return
        if key != "PICTURE":
            (load_song if key.startswith("SONG") else load_effect)(asset)
            return
        with errors_prefixed(asset.name):
            picture = pictures.decode(asset.data)
    except MissingFileError as error:
        message = _("{problem}; put the file there, or change {key} in tooltypes.ini")
        yield Problem(MISSING, "error", message.format(problem=error, key=key))
        return
    except SideError as error:
        yield Problem(UNREADABLE, "error", str(error))
        return
    for problem in check_sheet(picture):
        yield problem._replace(message=with_filename(asset.name, problem.message))
