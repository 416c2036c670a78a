"""`side palette`: export, import and remap."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path

from side_amiga.base.errors import Warn, errors_prefixed
from side_amiga.base.files import read_asset, refuse_existing
from side_amiga.base.i18n import _
from side_amiga.cli.common import Subcommands
from side_amiga.cli.sheets import read_file_or_sheet, save, save_picture, warn_about
from side_amiga.formats import palettes, pictures
from side_amiga.formats.picture import Palette, Picture
from side_amiga.sheet.recolor.repaint import as_indexed, import_palette, remap


def run(command: str, arguments: list[str]) -> int:
    commands = Subcommands(command)
    samples = "side palette export sheet.iff colours.gpl", "side palette export aurora swatch.png"
    export = commands.add("export", _export, _("save a picture's palette for a paint program"), *samples)
    export.add_argument("picture", metavar="PICTURE", help=_("a picture, a pack, or a palette to convert"))
    export.add_argument("out", metavar="OUT", type=Path, help=", ".join(palettes.SUFFIXES))
    export.add_force()
    for parser in (
        commands.add(
            "import",
            partial(_recolor, import_palette),
            _("replace a picture's palette entry by entry; every pixel keeps its index"),
            "side palette import sheet.iff colours.gpl new.iff",
        ),
        commands.add(
            "remap",
            partial(_recolor, remap),
            _("repaint a picture in the nearest colours of any palette"),
            "side palette remap sheet.iff gameboy.hex green.iff",
        ),
    ):
        parser.add_argument("picture", metavar="PICTURE", help=_("a sheet, a pack, or any other picture"))
        parser.add_argument("palette", metavar="PALETTE", type=Path, help=_("a palette file, or a picture"))
        parser.add_argument("out", metavar="OUT", type=Path, help=_("the new picture: .iff or .png"))
        parser.add_force()
    return commands.run(arguments)


def _export(args: Namespace) -> int:
    refuse_existing(args.out, args.force)
    source = read_file_or_sheet(args.picture)
    with errors_prefixed(source.name):
        if palettes.is_palette(source.data) or not pictures.is_picture(source.data):
            palette = palettes.decode(source.data)
        else:
            palette = as_indexed(pictures.decode(source.data), warn_about(source)).palette
    with errors_prefixed(args.out):
        data = palettes.encode(palette, args.out.suffix)
    save(data, args.out, args.force)
    return 0


def _recolor(change: Callable[[Picture, Palette, Warn], Picture], args: Namespace) -> int:
    refuse_existing(args.out, args.force)
    source, colors = read_file_or_sheet(args.picture), read_asset(args.palette)
    with errors_prefixed(colors.name):
        palette = palettes.decode(colors.data)
    with errors_prefixed(source.name):
        picture = change(pictures.decode(source.data), palette, warn_about(source))
    save_picture(picture, args.out, args.force)
    return 0
