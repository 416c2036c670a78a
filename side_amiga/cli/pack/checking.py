"""`side pack check` and `side pack fix`."""

from argparse import Namespace
from pathlib import Path

from side_amiga.base.disk import is_folder
from side_amiga.base.errors import errors_prefixed, with_filename
from side_amiga.base.files import refuse_existing, same_file
from side_amiga.base.i18n import N_, _, ngettext
from side_amiga.cli.commands import Subcommands, say, say_json
from side_amiga.cli.common import Parser, warn, with_command
from side_amiga.cli.sheets import named_pack, read_file_or_sheet, save
from side_amiga.packs.mending import Repair, fix_in_place, repair_in, repair_of
from side_amiga.packs.validate import problems_of
from side_amiga.sheet.problem import Problem, has_errors

_JSON_KEYS = ("rule", "severity", "message")
_LINES = {"error": N_("error [{rule}] {message}"), "warning": N_("warning [{rule}] {message}")}


def add_commands(commands: Subcommands) -> None:
    summary = _("say what is wrong with a pack, and how to mend it")
    check = commands.add("check", _check, summary, "side pack check mine", "side pack check sheet.iff --json")
    check.add_argument("pack", metavar="PATH", help=_("a pack's folder, zip or sheet, or its name"))
    check.add_json()
    samples = "side pack fix mine --force", "side pack fix sheet.png fixed.png"
    fix: Parser = commands.add(
        "fix", lambda args: _fix(fix, args), _("repair a sheet's reserved colors"), *samples
    )
    fix.add_argument("sheet", metavar="IN", help=_("a sheet, or a pack that has one"))
    fix.add_argument(
        "out",
        metavar="OUT",
        type=Path,
        nargs="?",
        help=_("the new picture: .iff or .png; without it, IN itself is mended"),
    )
    fix.add_force()


def _check(args: Namespace) -> int:
    problems = problems_of(args.pack)
    if args.json:
        told = (problem._replace(message=with_command(problem.message)) for problem in problems)
        say_json({"problems": [dict(zip(_JSON_KEYS, problem, strict=False)) for problem in told]})
    else:
        for problem in problems:
            say(as_line(problem))
        if not problems:
            say(with_filename(args.pack, _("no problems")))
    return int(has_errors(problems))


def _fix(parser: Parser, args: Namespace) -> int:
    if args.out is None or is_folder(args.out):
        if not args.force or (args.out and not same_file(args.out, Path(args.sheet))):
            parser.error(_("name the new picture, or add --force to mend the pack in place"))
        pack = named_pack(args.sheet)
        if repair := repair_in(pack, warn):
            _warn_of_loss(repair)
            say(_("Wrote {path}").format(path=fix_in_place(pack, repair)))
    else:
        refuse_existing(args.out, args.force)
        repair = repair_of(read_file_or_sheet(args.sheet), warn)
        _warn_of_loss(repair)
        with errors_prefixed(args.out):
            data = repair.encode(args.out.suffix)
        save(data, args.out, args.force)
    rules = repair.rules if repair else []
    say(_("Mended {rules}").format(rules=", ".join(rules)) if rules else _("No rule was broken"))
    return 0


def _warn_of_loss(repair: Repair) -> None:
    if count := repair.recolored:
        message = ngettext(
            "the palette is full, so {count} pixel took the nearest color",
            "the palette is full, so {count} pixels took the nearest colors",
            count,
        )
        warn(with_filename(repair.source.name, message.format(count=count)))


def as_line(problem: Problem) -> str:
    return _(_LINES[problem.severity]).format(rule=problem.rule, message=with_command(problem.message))
