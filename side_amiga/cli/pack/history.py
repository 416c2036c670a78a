"""`side pack history` and `side pack restore`."""

from argparse import Namespace
from pathlib import Path

from side_amiga.base.disk import absolute, exists
from side_amiga.base.errors import SideError, with_filename
from side_amiga.base.i18n import _
from side_amiga.cli.commands import Subcommands, say, say_json
from side_amiga.cli.common import whole_number
from side_amiga.packs import changes, history
from side_amiga.packs.library import installing, listing


def add_commands(commands: Subcommands) -> None:
    summary = _("list the changes whose earlier files Side has kept")
    listed = commands.add("history", _history, summary, "side pack history", "side pack history mine --json")
    listed.add_argument("pack", metavar="PATH", nargs="?", help=_("only those to this pack or file"))
    listed.add_json()
    summary = _("make a pack or a file as it was before a change")
    restore = commands.add("restore", _restore, summary, "side pack restore 12")
    restore.add_argument(
        "number", metavar="NUMBER", type=whole_number(1, 10**9), help=_("from `side pack history`")
    )


def _history(args: Namespace) -> int:
    changes.recover()
    if args.pack is None:
        found = history.all_changes()
    else:
        path = absolute(Path(args.pack))
        found = history.changes_to(path if exists(path) else listing.find_pack(args.pack))
    if args.json:
        say_json([_as_json(change) for change in found])
    else:
        for change in found:
            say(f"{change.number:4}  {change.time:%Y-%m-%d %H:%M}  {change.subject}  {change.summary}")
    return 0


def _as_json(change: history.Change) -> dict[str, object]:
    kept = {str(change.folder / name): copy and str(copy) for name, copy in change.before().items()}
    return {"number": change.number, "time": change.time.isoformat(timespec="seconds"), "kept": kept}


def _restore(args: Namespace) -> int:
    change = next((change for change in history.all_changes() if change.number == args.number), None)
    if change is None:
        raise SideError(with_filename(args.number, _("no such change; `side pack history` lists them")))
    say(_("Brought back {path}").format(path=installing.bring_back(change)))
    return 0
