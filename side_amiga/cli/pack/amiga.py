"""`side pack amiga`."""

from argparse import Namespace
from pathlib import Path

from side_amiga.app.exports import amiga_drawer
from side_amiga.base.errors import SideError, with_filename
from side_amiga.base.files import refuse_existing
from side_amiga.base.i18n import _, kilobytes
from side_amiga.cli.commands import Subcommands, say
from side_amiga.cli.common import Parser, warn
from side_amiga.cli.sheets import save
from side_amiga.packs.amiga import SONGS, SUFFIXES, UNTRIED
from side_amiga.packs.library.listing import find_pack


def add_commands(commands: Subcommands) -> None:
    parser = commands.add(
        "amiga",
        lambda args: _write(parser, args),
        _("write a pack as a floppy or an archive for a real Amiga"),
        "side pack amiga mine mine.adf",
        "side pack amiga aurora aurora.lha --without SONG_START",
    )
    parser.add_argument("pack", metavar="PACK", help=_("a pack's folder, zip or sheet, or its name"))
    parser.add_argument("out", metavar="OUT.adf|OUT.lha", type=Path)
    parser.add_argument(
        "--without", action="append", default=[], type=str.upper, choices=SONGS, help=_("leave this song out")
    )
    parser.add_force()


def _write(parser: Parser, args: Namespace) -> int:
    out, without = args.out, args.without
    if out.suffix.lower() not in SUFFIXES:
        parser.error(with_filename(out, _("the name must end in .adf or .lha")))
    refuse_existing(out, args.force)
    drawer = amiga_drawer(find_pack(args.pack), warn)
    for path, data in drawer.files(without).items():
        say(f"{kilobytes(len(data)):>9}  {path}")
    if out.suffix.lower() == ".adf" and not drawer.fits(without):
        songs = [
            f"--without {key} ({kilobytes(size)})" for key, size in drawer.songs.items() if key not in without
        ]
        advice = _("Write an .lha instead.")
        if drawer.fits(SONGS):
            advice = _("Write an .lha, or leave a song out: {flags}").format(flags=", ".join(songs))
        raise SideError(with_filename(out, f"{drawer.floppy_use(without)} {advice}"))
    for line in (drawer.floppy_use(without), drawer.chip_use(without), drawer.losses(), _(UNTRIED)):
        say(line)
    save(drawer.packed(out.suffix, without), out, args.force)
    return 0
