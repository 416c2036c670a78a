"""`side palette`: list, export, import and remap."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path

from side_amiga.base.disk import exists
from side_amiga.base.errors import SideError, Warn, errors_prefixed
from side_amiga.base.files import Asset, read_asset, refuse_existing
from side_amiga.base.i18n import _
from side_amiga.cli.commands import Subcommands, say, say_json
from side_amiga.cli.common import warn
from side_amiga.cli.sheets import read_file_or_sheet, save, save_picture, warn_about
from side_amiga.formats import palettes, pictures
from side_amiga.formats.colors import Palette
from side_amiga.formats.picture import Picture
from side_amiga.imaging.color import to_hex
from side_amiga.imaging.dither import DITHERS, Dither
from side_amiga.imaging.document import PaletteDocument
from side_amiga.packs.library.listing import listed_path
from side_amiga.packs.library.palettes import (
    ListedPalette,
    find_palette,
    list_palettes,
    read_palette_file,
    screen_colors,
    with_pins,
)
from side_amiga.sheet.recolor.repaint import as_indexed, import_palette, remap


def run(command: str, arguments: list[str]) -> int:
    commands = Subcommands(command)
    samples = "side palette export sheet.iff colors.gpl", "side palette export aurora swatch.png"
    export = commands.add("export", _export, _("save a picture's palette for a paint program"), *samples)
    export.add_argument("picture", metavar="PICTURE", help=_("a picture, a pack, or a palette to convert"))
    export.add_argument("out", metavar="OUT", type=Path, help=", ".join(palettes.SUFFIXES))
    export.add_force()
    listing = commands.add("list", _list, _("name the bundled palettes and your own"), "side palette list")
    listing.add_json()
    importing = commands.add(
        "import",
        partial(_recolor, _import),
        _("replace a picture's palette entry by entry; every pixel keeps its index"),
        "side palette import sheet.iff colors.gpl new.iff",
    )
    remapping = commands.add(
        "remap",
        lambda args: _recolor(partial(_remap, args.dither.upper()), args),
        _("repaint a picture in any palette, as the screen would"),
        "side palette remap sheet.iff gameboy.hex green.iff",
        "side palette remap photo.jpg pico-8 photo.png --dither ordered",
    )
    remapping.add_argument(
        "--dither",
        type=str.lower,
        choices=[dither.lower() for dither in DITHERS],
        default="none",
        help=_("how to mix the colors; a sheet's blocks are never dithered"),
    )
    for parser in (importing, remapping):
        parser.add_argument("picture", metavar="PICTURE", help=_("a sheet, a pack, or any other picture"))
        parser.add_argument("palette", metavar="PALETTE", help=_("a palette's name or file, or a picture"))
        parser.add_argument("out", metavar="OUT", type=Path, help=_("the new picture: .iff or .png"))
        parser.add_force()
    return commands.run(arguments)


def _list(args: Namespace) -> int:
    rows = []
    for listed in list_palettes():
        try:
            colors = screen_colors(read_asset(listed.path), warn)
        except SideError as error:
            warn(str(error))
        else:
            rows.append((listed, colors))
    if args.json:
        say_json([_as_json(*row) for row in rows])
        return 0
    width = max(len(listed.name) for listed, _colors in rows)
    for listed, colors in rows:
        about = f"{listed.title} ({listed.maker})" if listed.bundled else listed.path
        say(f"{listed.name:{width}}  {len(colors):3}  {about}")
    return 0


def _as_json(listed: ListedPalette, colors: Palette) -> dict[str, object]:
    more = {"path": str(listed.path), "bundled": listed.bundled, "colors": [*map(to_hex, colors)]}
    return listed._asdict() | more


def _export(args: Namespace) -> int:
    refuse_existing(args.out, args.force)
    source = _to_export(args.picture)
    with errors_prefixed(source.name):
        if palettes.has_palette(source.data) or not pictures.is_picture(source.data):
            palette = palettes.decode(source.data, warn_about(source))
        else:
            palette = as_indexed(pictures.decode(source.data), warn_about(source)).palette
    with errors_prefixed(args.out):
        data = palettes.encode(palette, args.out.suffix)
    save(data, args.out, args.force)
    return 0


def _to_export(text: str) -> Asset:
    """A file or a pack comes before a palette of that name."""
    try:
        return read_file_or_sheet(text)
    except SideError:
        if Path(text).name != text or exists(Path(text)) or listed_path(text):
            raise
        return read_asset(find_palette(text).path)


def _import(picture: Picture, palette: PaletteDocument, warn: Warn) -> Picture:
    return import_palette(picture, palette.colors, warn)


def _remap(dither: Dither, picture: Picture, palette: PaletteDocument, warn: Warn) -> Picture:
    return remap(picture, palette.distinct, warn, dither, dict(palette.pins))


def _recolor(change: Callable[[Picture, PaletteDocument, Warn], Picture], args: Namespace) -> int:
    refuse_existing(args.out, args.force)
    source, colors = read_file_or_sheet(args.picture), read_palette_file(args.palette)
    with errors_prefixed(colors.name):
        palette = with_pins(palettes.decode(colors.data, warn_about(colors)), colors.data)
    with errors_prefixed(source.name):
        picture = change(pictures.decode(source.data), palette, warn_about(source))
    save_picture(picture, args.out, args.force)
    return 0
