"""`side pack new` and `side pack build`."""

import os
import shlex
from argparse import Namespace
from pathlib import Path

from side_amiga.base.files import read_asset
from side_amiga.base.i18n import _
from side_amiga.cli.common import Parser, Subcommands, say, warn
from side_amiga.cli.sheets import named_pack
from side_amiga.packs.scaffold import files_from_pictures, files_to_paint_over
from side_amiga.packs.writing import write_pack


def add_commands(commands: Subcommands) -> None:
    summary = _("start a pack to paint over, with its palette and a guide")
    new = commands.add("new", _new, summary, "side pack new mine --png", "side pack new night --from aurora")
    _add_output(new)
    new.add_argument("--from", dest="source", metavar="PACK", help=_("start from this pack or sheet"))
    build = commands.add(
        "build",
        _build,
        _("make a pack from pictures of any size and depth"),
        "side pack build holiday --background beach.jpg",
        "side pack build gems --background cave.png --blocks gems.png --explosion sparks.png",
    )
    _add_output(build)
    build.add_argument(
        "--background", required=True, type=Path, metavar="IMG", help=_("any picture; it is cropped to 4:3")
    )
    build.add_argument("--blocks", type=Path, metavar="IMG", help=_("six equal cells, side by side"))
    build.add_argument("--explosion", type=Path, metavar="IMG", help=_("eight equal cells, side by side"))


def _new(args: Namespace) -> int:
    source = None if args.source is None else named_pack(args.source)
    return _write(args.folder, files_to_paint_over(args.folder, source, args.png, warn), args.force)


def _build(args: Namespace) -> int:
    blocks, explosion = (path and read_asset(path) for path in (args.blocks, args.explosion))
    files = files_from_pictures(args.folder, read_asset(args.background), blocks, explosion, args.png, warn)
    return _write(args.folder, files, args.force)


def play_command(pack: object) -> str:
    """The command that plays a pack, fit to paste into a shell."""
    text = str(pack)
    if os.name == "nt":
        return f'side --pack "{text}"'
    return f"side --pack {shlex.quote(text)}"


def _add_output(parser: Parser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help=_("the pack's folder, which is made"))
    parser.add_argument("--png", action="store_true", help=_("save the sheet as PNG instead of IFF"))
    parser.add_force()


def _write(folder: Path, files: dict[str, bytes], force: bool) -> int:
    write_pack(folder, files, force)
    for name in sorted(files):
        say(_("Wrote {path}").format(path=folder / name))
    say(_("To play it, run: {command}").format(command=play_command(folder)))
    return 0
