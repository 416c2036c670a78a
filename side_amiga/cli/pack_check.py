"""`side pack check` and `side pack fix`."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import cast

from side_amiga.base.errors import SideError, errors_prefixed, with_filename
from side_amiga.base.files import Asset, Location, refuse_existing
from side_amiga.base.i18n import N_, _, ngettext
from side_amiga.cli.common import Parser, say, say_json
from side_amiga.cli.sheets import named_pack, read_file_or_sheet, save_picture, warn_about
from side_amiga.formats import pictures
from side_amiga.sheet.check import Problem, check_sheet, has_errors
from side_amiga.sheet.cover import load_cover
from side_amiga.sheet.loading import broken_rules, indexed_sheet
from side_amiga.sheet.repair import recolored_pixels, repair_sheet
from side_amiga.tooltypes.keys import FILE_KEYS

MISSING, UNREADABLE = "file-missing", "file-unreadable"
UNPLAYABLE = (MISSING, UNREADABLE, "sheet-size")

_LINES = {"error": N_("error [{rule}] {message}"), "warning": N_("warning [{rule}] {message}")}


def check(parser: Parser, arguments: list[str]) -> int:
    parser.add_argument("pack", metavar="PATH", help=_("a pack's folder, zip or sheet, or its name"))
    parser.add_json()
    args = parser.parse_args(arguments)
    problems = problems_of(args.pack)
    if args.json:
        say_json({"problems": [problem._asdict() for problem in problems]})
    else:
        for problem in problems:
            say(as_line(problem))
        if not problems:
            say(with_filename(args.pack, _("no problems")))
    return int(has_errors(problems))


def fix(parser: Parser, arguments: list[str]) -> int:
    parser.add_argument("sheet", metavar="IN", help=_("a sheet, or a pack that has one"))
    parser.add_argument("out", metavar="OUT", type=Path, help=_("the new picture: .iff or .png"))
    parser.add_force()
    args = parser.parse_args(arguments)
    refuse_existing(args.out, args.force)
    source = read_file_or_sheet(args.sheet)
    with errors_prefixed(source.name):
        picture = indexed_sheet(pictures.decode(source.data), warn_about(source))
    repaired = repair_sheet(picture)
    save_picture(repaired, args.out, args.force)
    rules = ", ".join(broken_rules(picture))
    say(_("Mended {rules}").format(rules=rules) if rules else _("No rule was broken"))
    if count := recolored_pixels(picture, repaired):
        message = ngettext(
            "the palette is full, so {count} pixel took the nearest colour",
            "the palette is full, so {count} pixels took the nearest colours",
            count,
        )
        warn_about(source)(message.format(count=count))
    return 0


def as_line(problem: Problem) -> str:
    return _(_LINES[problem.severity]).format(rule=problem.rule, message=problem.message)


def problems_of(name_or_path: str) -> list[Problem]:
    """Every file that the pack names is loaded as the game would load it."""
    problems = []
    try:
        pack = named_pack(name_or_path, lambda text: problems.append(Problem("tooltypes", "warning", text)))
    except SideError as error:
        return [
            *problems,
            Problem(UNREADABLE if os.path.lexists(name_or_path) else MISSING, "error", str(error)),
        ]
    for key in FILE_KEYS:
        if key in pack.values:
            problems += _file_problems(key, cast(Location, pack.values[key]))
    return problems


def _file_problems(key: str, location: Location) -> Iterator[Problem]:
    try:
        asset = location.read()
        if key != "PICTURE":
            _load(key, asset)
            return
        with errors_prefixed(asset.name):
            picture = pictures.decode(asset.data)
    except SideError as error:
        if str(error).endswith(_("no such file or folder")):
            message = _("{problem}; put the file there, or change {key} in tooltypes.ini")
            yield Problem(MISSING, "error", message.format(problem=error, key=key))
        else:
            yield Problem(UNREADABLE, "error", str(error))
        return
    for problem in check_sheet(picture):
        yield problem._replace(message=with_filename(asset.name, problem.message))


def _load(key: str, asset: Asset) -> None:
    if key == "COVER":
        load_cover(asset, warn_about(asset))
        return
    from side_amiga.formats.sounds.clips import load_effect, load_song

    (load_song if key.startswith("SONG") else load_effect)(asset)
