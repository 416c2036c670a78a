"""`side pack check` and `side pack fix`."""

from argparse import Namespace
from pathlib import Path

from side_amiga.base.errors import errors_prefixed, with_filename
from side_amiga.base.files import refuse_existing
from side_amiga.base.i18n import N_, _, ngettext
from side_amiga.cli.common import Subcommands, say, say_json
from side_amiga.cli.sheets import read_file_or_sheet, save_picture, warn_about
from side_amiga.formats import pictures
from side_amiga.packs.validate import problems_of
from side_amiga.sheet.check import Problem, has_errors
from side_amiga.sheet.loading import broken_rules, indexed_sheet
from side_amiga.sheet.repair import recolored_pixels, repair_sheet

_LINES = {"error": N_("error [{rule}] {message}"), "warning": N_("warning [{rule}] {message}")}


def add_commands(commands: Subcommands) -> None:
    summary = _("say what is wrong with a pack, and how to mend it")
    check = commands.add("check", _check, summary, "side pack check mine", "side pack check sheet.iff --json")
    check.add_argument("pack", metavar="PATH", help=_("a pack's folder, zip or sheet, or its name"))
    check.add_json()
    samples = "side pack fix sheet.png fixed.png", "side pack fix sheet.png sheet.png --force"
    fix = commands.add("fix", _fix, _("repair a sheet's reserved colours"), *samples)
    fix.add_argument("sheet", metavar="IN", help=_("a sheet, or a pack that has one"))
    fix.add_argument("out", metavar="OUT", type=Path, help=_("the new picture: .iff or .png"))
    fix.add_force()


def _check(args: Namespace) -> int:
    problems = problems_of(args.pack)
    if args.json:
        say_json({"problems": [problem._asdict() for problem in problems]})
    else:
        for problem in problems:
            say(as_line(problem))
        if not problems:
            say(with_filename(args.pack, _("no problems")))
    return int(has_errors(problems))


def _fix(args: Namespace) -> int:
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
