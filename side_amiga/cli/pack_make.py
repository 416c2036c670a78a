"""`side pack new` and `side pack build`."""

import os
import shlex
from contextlib import suppress
from pathlib import Path
from typing import cast

from side_amiga.base import limits
from side_amiga.base.errors import SideError, ignore
from side_amiga.base.files import Asset, read_asset
from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.cli.common import Parser, say, warn
from side_amiga.cli.sheets import named_pack, sheet_of
from side_amiga.formats import palettes, pictures
from side_amiga.formats.picture import Picture
from side_amiga.packs.pack import open_pack
from side_amiga.packs.writing import pack_files, write_pack
from side_amiga.sheet.build.assemble import build_sheet
from side_amiga.sheet.guide import guide
from side_amiga.sheet.loading import load_sheet
from side_amiga.sheet.repair import with_clear_entry
from side_amiga.tooltypes.disk import INI, absolute
from side_amiga.tooltypes.paths import folded

_SPARE_LINES = {
    "AUTHOR": "",
    "COVER": "cover.png",
    "SONG_START": "title.mod",
    "SONG_GAME": "game.mod",
    "SOUND_LINE": "line.wav",
    "SOUND_LOST": "lost.wav",
    "SOUND_NEW": "new.wav",
    "SOUND_PUSH": "push.wav",
    "WELL": "256,56",
    "STACK": "480,88",
    "PANEL": "32,56",
    "FRAMES": "NO",
}


def new(parser: Parser, arguments: list[str]) -> int:
    _add_output(parser)
    parser.add_argument("--from", dest="source", metavar="PACK", help=_("start from this pack or sheet"))
    args = parser.parse_args(arguments)
    source = None if args.source is None else named_pack(args.source)
    values, author = (dict(source.values), source.author) if source else ({}, "")
    picture = with_clear_entry(load_sheet(sheet_of(source).read(), warn).picture)
    files = _files(args.folder, values | {"PICTURE": _sheet_file(picture, args.png)}, author)
    places = {key.lower(): values[key] for key in ("WELL", "STACK", "PANEL") if key in values}
    extras = {
        "palette.gpl": palettes.encode(picture.palette, ".gpl"),
        "guide.png": pictures.encode_png(guide(**cast(dict[str, tuple[int, int]], places))),
    }
    own = set(map(folded, files))  # on Windows and macOS a pack's Guide.png is the same file as ours
    files |= {name: data for name, data in extras.items() if name not in own}
    return _write(args.folder, files, args.force)


def build(parser: Parser, arguments: list[str]) -> int:
    _add_output(parser)
    parser.add_argument(
        "--background", required=True, type=Path, metavar="IMG", help=_("any picture; it is cropped to 4:3")
    )
    parser.add_argument("--blocks", type=Path, metavar="IMG", help=_("six equal cells, side by side"))
    parser.add_argument("--explosion", type=Path, metavar="IMG", help=_("eight equal cells, side by side"))
    args = parser.parse_args(arguments)
    blocks, explosion = (path and read_asset(path) for path in (args.blocks, args.explosion))
    bundled = load_sheet(sheet_of(None).read(), warn)
    sheet = _sheet_file(build_sheet(read_asset(args.background), blocks, explosion, bundled, warn), args.png)
    files = _files(args.folder, {"PICTURE": sheet})
    if _names_sheet(args.folder, sheet.name):  # a rebuild keeps the author's name, songs and layout
        del files[INI]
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


def _sheet_file(picture: Picture, png: bool) -> Asset:
    suffix = ".png" if png else ".iff"
    return Asset(f"sheet{suffix}", pictures.encode(with_clear_entry(picture), suffix))


def _files(folder: Path, values: dict[str, object], author: str = "") -> dict[str, bytes]:
    files = pack_files(values, printable(absolute(folder).name)[: limits.NAME_LENGTH].strip(), author)
    hint = "; " + _(
        "Take the brackets off a line to use it. What the pack leaves out stays as the player has it."
    )
    given = {*values, "AUTHOR"} if author else set(values)
    spare = (f"({key}={example})" for key, example in _SPARE_LINES.items() if key not in given)
    files[INI] += "\n".join(("", hint, *spare, "")).encode()
    return files


def _names_sheet(folder: Path, name: str) -> bool:
    with suppress(SideError):
        return Path(sheet_of(open_pack(folder / INI, ignore)).name) == absolute(folder) / name
    return False


def _write(folder: Path, files: dict[str, bytes], force: bool) -> int:
    write_pack(folder, files, force)
    for name in sorted(files):
        say(_("Wrote {path}").format(path=folder / name))
    say(_("To play it, run: {command}").format(command=play_command(folder)))
    return 0
