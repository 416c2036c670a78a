"""`side pack`: its commands, and those that share, install, list and remove packs."""

from argparse import Namespace
from pathlib import Path

from side_amiga.app.exports import pack_png
from side_amiga.base.errors import SideError, ignore, with_filename
from side_amiga.base.files import refuse_existing, same_file
from side_amiga.base.i18n import _
from side_amiga.cli.commands import Subcommands, say, say_json
from side_amiga.cli.common import complain, warn
from side_amiga.cli.pack import amiga, checking, history, making
from side_amiga.cli.sheets import named_pack, save
from side_amiga.packs.export import Parcel, zip_everything
from side_amiga.packs.library import installing, listing
from side_amiga.packs.pack import readable
from side_amiga.packs.validate import UNPLAYABLE, can_be_shared, problems_of


def run(command: str, arguments: list[str]) -> int:
    commands = Subcommands(command)
    making.add_commands(commands)
    checking.add_commands(commands)
    share = commands.add("zip", _zip, _("check a pack and zip it to share"), "side pack zip mine mine.zip")
    share.add_argument("pack", metavar="DIR", help=_("a pack's folder, zip or sheet, or its name"))
    share.add_argument("out", metavar="OUT", type=Path, help=_("the zip to write"))
    share.add_argument(
        "--all",
        action="store_true",
        help=_("send every file as it is, with its hidden layers and private tags"),
    )
    share.add_force()
    amiga.add_commands(commands)
    install = commands.add(
        "install", _install, _("add a pack to the Packs menu"), "side pack install mine.zip"
    )
    install.add_argument("pack", metavar="PATH", help=_("a pack's folder, zip or sheet"))
    install.add_force()
    remove = commands.add(
        "remove", _remove, _("move an installed pack to the trash"), "side pack remove mine"
    )
    remove.add_argument(
        "pack", metavar="NAME", help=_("its name or title; a linked pack loses only its link")
    )
    commands.add("list", _list, _("list the packs of the Packs menu"), "side pack list").add_json()
    history.add_commands(commands)
    return commands.run(arguments)


def _zip(args: Namespace) -> int:
    refuse_existing(args.out, args.force)
    problems = problems_of(args.pack)
    for problem in problems:
        complain(checking.as_line(problem))
    if not can_be_shared(problems):
        raise SideError(with_filename(args.pack, _("not zipped; mend the errors first")))
    pack = named_pack(args.pack, ignore)
    if args.all:
        save(zip_everything(pack, pack_png(pack.path), args.out, warn), args.out, args.force)
        return 0
    parcel = Parcel(pack, pack_png(pack.path), warn)
    save(parcel.zipped(), args.out, args.force)
    for name in parcel.others:
        if not same_file(pack.path / name, args.out):
            complain(_("left out {name}, which the pack does not use; --all sends it").format(name=name))
    return 0


def _install(args: Namespace) -> int:
    problems = problems_of(args.pack)
    for problem in problems:
        if problem.rule in UNPLAYABLE and problem.severity == "error":
            raise SideError(problem.message)
    listed = installing.install(listing.find_pack(args.pack), args.force, say)
    for problem in problems:  # the game mends these as it loads the pack
        warn(problem.message)
    for other in listing.list_packs():
        if other.title == listed.title and other.entry != listed.entry and not other.bundled:
            message = _("the pack {name} is called {title} too; `side pack remove` takes out an older copy")
            warn(message.format(name=other.name, title=other.title))
    say(_("Installed {title} in {path}").format(title=listed.title, path=listed.path))
    say(
        _("Choose it from the Packs menu, or run: {command}").format(command=making.play_command(listed.name))
    )
    return 0


def _remove(args: Namespace) -> int:
    say(installing.remove(listing.named(args.pack)))
    return 0


def _list(args: Namespace) -> int:
    packs = listing.list_packs()
    if args.json:
        say_json([{"name": p.name, "title": p.title, "author": p.author, "path": str(p.path)} for p in packs])
        return 0
    names = max((len(pack.name) for pack in packs), default=0)
    titles = max((len(pack.title) for pack in packs), default=0)
    for pack in packs:
        place = _("bundled") if pack.bundled else pack.path
        say(f"{readable(pack.name):{names}}  {pack.title:{titles}}  {place}")
    return 0
