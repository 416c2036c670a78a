"""What is wrong with a pack. Every file that it names is loaded as the game would load it."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from side_amiga.base.errors import SideError, errors_prefixed, ignore, with_filename
from side_amiga.base.files import Location, MissingFileError
from side_amiga.base.i18n import _
from side_amiga.formats import pictures
from side_amiga.formats.sounds.clips import load_effect, load_song
from side_amiga.packs.library.listing import find_pack
from side_amiga.packs.library.palettes import find_palette, screen_colors
from side_amiga.packs.pack import Pack, open_pack, sheet_of, variant_file
from side_amiga.packs.parts import load_part, parts_of, places_of
from side_amiga.packs.uses import SONGS, SOUNDS
from side_amiga.sheet.build.assemble import assemble
from side_amiga.sheet.check import alike_problems, check_blocks, check_file
from side_amiga.sheet.cover import open_cover
from side_amiga.sheet.loading import Sheet, load_sheet
from side_amiga.sheet.parts import READERS
from side_amiga.sheet.problem import FILE_NOTE, Note, Problem, file_notes, has_errors
from side_amiga.sheet.recolor.likeness import alike
from side_amiga.sheet.variants import read_variant
from side_amiga.tooltypes.keys import FILES_OF_1996, NO_PALETTE, VARIANT_KEYS

MISSING, UNREADABLE, TOOLTYPES = "file-missing", "file-unreadable", "tooltypes"
UNPLAYABLE = (MISSING, UNREADABLE, "sheet-size")
"""The rules that Fix cannot mend. They are errors for a file of 1996, and only warnings for a part."""


def problems_of(name_or_path: str) -> list[Problem]:
    problems = []
    try:
        pack = open_pack(
            find_pack(name_or_path),
            lambda text: problems.append(Problem(TOOLTYPES, "warning", text)),
            lambda text: problems.append(Problem(TOOLTYPES, "error", text)),
        )
    except SideError as error:
        rule = UNREADABLE if os.path.lexists(name_or_path) else MISSING
        return [*problems, Problem(rule, "error", str(error))]
    loaded = {}
    for key, file in pack.files.items():
        with _reported(key, problems) as note:
            if key in READERS:
                loaded[key] = load_part(key, file, pack, note)
            elif key not in VARIANT_KEYS:
                problems += _file_problems(key, file, note)
    if isinstance(name := pack.values.get("PALETTE"), str) and name != NO_PALETTE:
        with _reported("PALETTE", problems):
            find_palette(name, bundled_only=True)
    if not any(problem.key == "PICTURE" and problem.rule in UNPLAYABLE for problem in problems):
        problems += _as_shown(pack, loaded)
    return problems


def can_be_shared(problems: Iterable[Problem]) -> bool:
    """A bad line of its ini is no obstacle, since the zip's ini leaves it out."""
    return not has_errors(problem for problem in problems if problem.rule != TOOLTYPES)


@contextmanager
def _reported(key: str, problems: list[Problem]) -> Iterator[Note]:
    try:
        yield lambda rule, text: problems.append(Problem(rule, "warning", text, key))
    except SideError as error:
        rule, message = UNREADABLE, str(error)
        if isinstance(error, MissingFileError):
            advice = _("{problem}; put the file there, or change {key} in tooltypes.ini")
            rule, message = MISSING, advice.format(problem=error, key=key)
        problems.append(Problem(rule, "error" if key in FILES_OF_1996 else "warning", message, key))


def _file_problems(key: str, location: Location, note: Note) -> list[Problem]:
    asset = location.read()
    if key == "COVER":
        open_cover(asset, lambda text: note(FILE_NOTE, text))
    elif key in SONGS:
        load_song(asset)
    elif key in SOUNDS:
        load_effect(asset)
    elif key == "PALETTE":
        screen_colors(asset, lambda text: note(FILE_NOTE, text))
    else:
        with errors_prefixed(asset.name):
            picture = pictures.decode(asset.data, file_notes(asset, note))
        return [_about(problem, key, location) for problem in check_file(picture)]
    return []


def _as_shown(pack: Pack, loaded: dict[str, Any]) -> list[Problem]:
    """The problems of the blocks and the variants, once every part has been laid over the sheet."""
    problems: list[Problem] = []
    sheet = load_sheet(sheet_of(pack).read(), ignore)
    if (parts := parts_of(pack, loaded)).changes_sheet:
        name = pack.files.get("BACKGROUND", sheet_of(pack)).name
        with _reported("BACKGROUND", problems) as note:
            sheet = assemble(sheet, parts, lambda text: note(FILE_NOTE, with_filename(name, text)))
    if key := next((key for key in ("BLOCKS", "PICTURE", "BACKGROUND") if key in pack.files), None):
        found = check_blocks(sheet.picture, places_of(pack)["well"])
        problems += [_about(problem, key, pack.files[key]) for problem in found]
    return problems + _of_variants(pack, sheet)


def _of_variants(pack: Pack, art: Sheet) -> list[Problem]:
    """Each must be readable, change something, and leave the blocks as easy to tell apart as they were."""
    problems: list[Problem] = []
    keys = dict.fromkeys(pack.variants.values(), "VARIANT")
    keys |= {file: key for key, file in pack.files.items() if key in VARIANT_KEYS}
    if isinstance(name := pack.values.get("VARIANT"), str):
        with _reported("VARIANT", problems):
            variant_file(name, pack)
    known = {pair[:2] for pair in alike(art.blocks, art.palette)} if keys else set()
    for file, key in keys.items():
        with _reported(key, problems):
            variant = read_variant(file.read(), staged=key != "VARIANT")
            stages = variant.recolored(art, art.palette)
            found = alike_problems(
                p for stage in stages for p in alike(art.blocks, stage) if p[:2] not in known
            )
            if set(stages) == {art.palette} and set(variant.stages) != {variant.old}:
                message = _("it changes nothing, since the art has none of the colors in its top row")
                found = [Problem("variant-unused", "warning", message)]
            problems += [_about(problem, key, file) for problem in found]
    return problems


def _about(problem: Problem, key: str, file: Location) -> Problem:
    return problem._replace(message=with_filename(file.name, problem.message), key=key)
