"""`side pack`: its commands, and the three that share packs."""

from pathlib import Path

from side_amiga.base.errors import SideError, ignore, with_filename
from side_amiga.base.files import refuse_existing
from side_amiga.base.folders import bundled_root
from side_amiga.base.i18n import N_, _
from side_amiga.cli import pack_check, pack_make
from side_amiga.cli.common import Parser, complain, say, warn
from side_amiga.cli.sheets import named_pack, save
from side_amiga.cli.verbs import Verb, run_verb
from side_amiga.packs import library
from side_amiga.packs.export import zip_pack
from side_amiga.settings import Options
from side_amiga.sheet.check import has_errors
from side_amiga.tooltypes.disk import INI


def run(command: str, arguments: list[str]) -> int:
    return run_verb(command, _VERBS, arguments)


def _zip(parser: Parser, arguments: list[str]) -> int:
    parser.add_argument("pack", metavar="DIR", help=_("a pack's folder, zip or sheet, or its name"))
    parser.add_argument("out", metavar="OUT", type=Path, help=_("the zip to write"))
    parser.add_force()
    args = parser.parse_args(arguments)
    refuse_existing(args.out, args.force)
    problems = pack_check.problems_of(args.pack)
    for problem in problems:
        complain(pack_check.as_line(problem))
    if has_errors(problems):
        raise SideError(with_filename(args.pack, _("not zipped; mend the errors first")))
    from side_amiga.cli.preview import render_png

    pack = named_pack(args.pack, ignore)
    # With the bundled tooltypes, so that it shows what the person who gets it will see.
    preview = render_png(Options(bundled_root() / INI, str(pack.path)), "game", 1, ignore)
    save(zip_pack(pack, preview, args.out, warn), args.out, args.force)
    return 0


def _install(parser: Parser, arguments: list[str]) -> int:
    parser.add_argument("pack", metavar="PATH", help=_("a pack's folder, zip or sheet"))
    parser.add_force()
    args = parser.parse_args(arguments)
    problems = pack_check.problems_of(args.pack)
    for problem in problems:
        if problem.rule in pack_check.UNPLAYABLE:
            raise SideError(problem.message)
    listed = library.install(library.find_pack(args.pack), args.force)
    for problem in problems:  # the game mends these as it loads the pack
        warn(problem.message)
    say(_("Installed {title} in {path}").format(title=listed.title, path=listed.path))
    say(
        _("Choose it from the Packs menu, or run: {command}").format(
            command=pack_make.play_command(listed.name)
        )
    )
    return 0


def _list(parser: Parser, arguments: list[str]) -> int:
    parser.parse_args(arguments)
    packs = library.list_packs()
    names = max((len(pack.name) for pack in packs), default=0)
    titles = max((len(pack.title) for pack in packs), default=0)
    for pack in packs:
        place = _("bundled") if pack.bundled else pack.path
        say(f"{pack.name:{names}}  {pack.title:{titles}}  {place}")
    return 0


_VERBS = {
    "new": Verb(
        pack_make.new,
        N_("start a pack to paint over, with its palette and a guide"),
        ("side pack new mine --png", "side pack new night --from aurora"),
    ),
    "build": Verb(
        pack_make.build,
        N_("make a pack from pictures of any size and depth"),
        (
            "side pack build holiday --background beach.jpg",
            "side pack build gems --background cave.png --blocks gems.png --explosion sparks.png",
        ),
    ),
    "check": Verb(
        pack_check.check,
        N_("say what is wrong with a pack, and how to mend it"),
        ("side pack check mine", "side pack check sheet.iff --json"),
    ),
    "fix": Verb(
        pack_check.fix,
        N_("repair a sheet's reserved colours"),
        ("side pack fix sheet.png fixed.png", "side pack fix sheet.png sheet.png --force"),
    ),
    "zip": Verb(_zip, N_("check a pack and zip it to share"), ("side pack zip mine mine.zip",)),
    "install": Verb(_install, N_("add a pack to the Packs menu"), ("side pack install mine.zip",)),
    "list": Verb(_list, N_("list the packs of the Packs menu"), ("side pack list",)),
}
