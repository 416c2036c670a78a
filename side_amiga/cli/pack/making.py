"""`side pack new` and `side pack build`."""

import os
import shlex
from argparse import Namespace
from pathlib import Path

from retro_host.launcher import is_download
from side_amiga.base.disk import current_folder, exists
from side_amiga.base.errors import errors_prefixed
from side_amiga.base.files import DiskFile, Location
from side_amiga.base.i18n import _
from side_amiga.cli.commands import Subcommands, say
from side_amiga.cli.common import Parser, warn, whole_number
from side_amiga.cli.sheets import named_pack
from side_amiga.packs.pack import Pack
from side_amiga.packs.scaffold import files_from_pictures, files_of_parts, files_to_paint_over
from side_amiga.packs.writing import write_pack
from side_amiga.tooltypes.companions import find_cells
from side_amiga.tooltypes.disk import DiskFinder


def add_commands(commands: Subcommands) -> None:
    summary = _("start a pack to paint over, with its palette and a guide")
    new = commands.add(
        "new", _new, summary, "side pack new mine --parts", "side pack new night --from aurora --png"
    )
    _add_output(new)
    new.add_argument(
        "--parts", action="store_true", help=_("a background, blocks and an explosion, instead of one sheet")
    )
    build: Parser = commands.add(
        "build",
        lambda args: _build(build, args),
        _("make a 1996 sheet from pictures of any size and depth"),
        "side pack build holiday --background beach.jpg --shade 60",
        "side pack build gems --from aurora --blocks gems.png --explosion sparks.gif",
    )
    _add_output(build)
    build.add_argument("--background", metavar="IMG", help=_("a photo, pixel art or a tile"))
    build.add_argument("--blocks", metavar="IMG", help=_("a sprite sheet, an animation or a folder"))
    build.add_argument("--explosion", metavar="IMG", help=_("a sprite sheet, an animation or a folder"))
    build.add_argument(
        "--shade",
        type=whole_number(0, 100),
        metavar="N",
        help=_("smoked glass behind the game, from 0 to 100"),
    )


def _new(args: Namespace) -> int:
    if args.parts:
        return _write(args.folder, files_of_parts(args.folder, _source(args), warn), args.force)
    return _write(args.folder, files_to_paint_over(args.folder, _source(args), args.png, warn), args.force)


def _build(parser: Parser, args: Namespace) -> int:
    named = {"BACKGROUND": args.background, "BLOCKS": args.blocks, "EXPLOSION": args.explosion}
    given = {key: _file_or_folder(key, text) for key, text in named.items() if text is not None}
    if not given and args.source is None and args.shade is None:
        parser.error(_("give at least one of --background, --blocks, --explosion, --shade and --from"))
    files = files_from_pictures(args.folder, given, _source(args), args.shade, args.png, warn)
    return _write(args.folder, files, args.force)


def _source(args: Namespace) -> Pack | None:
    return None if args.source is None else named_pack(args.source)


def _file_or_folder(key: str, text: str) -> Location:
    with errors_prefixed(text):
        cells = key != "BACKGROUND" and exists(Path(text)) and find_cells(text, DiskFinder(current_folder()))
    return cells or DiskFile(Path(text))


def play_command(pack: object) -> str:
    """The command that plays a pack, fit to paste into a shell."""
    text, program = str(pack), "side-cli" if is_download() else "side"
    if os.name == "nt":
        return f'{program} --pack "{text}"'
    return f"{program} --pack {shlex.quote(text)}"


def _add_output(parser: Parser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help=_("the pack's folder, which is made"))
    parser.add_argument("--from", dest="source", metavar="PACK", help=_("start from this pack or sheet"))
    parser.add_argument("--png", action="store_true", help=_("save the sheet as PNG instead of IFF"))
    parser.add_force()


def _write(folder: Path, files: dict[str, bytes], force: bool) -> int:
    write_pack(folder, files, force)
    for name in sorted(files):
        say(_("Wrote {path}").format(path=folder / name))
    say(_("To play it, run: {command}").format(command=play_command(folder)))
    return 0
