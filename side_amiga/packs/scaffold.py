"""The files that a new pack starts with."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from side_amiga.base import limits
from side_amiga.base.errors import SideError, Warn, ignore
from side_amiga.base.files import Asset
from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.formats import palettes, pictures
from side_amiga.formats.picture import Picture
from side_amiga.packs.pack import Pack, open_pack, sheet_of
from side_amiga.packs.writing import pack_files
from side_amiga.sheet.build.assemble import build_sheet
from side_amiga.sheet.guide import guide
from side_amiga.sheet.loading import load_sheet
from side_amiga.sheet.repair import with_clear_entry
from side_amiga.tooltypes.disk import INI, absolute
from side_amiga.tooltypes.keys import LAYOUT_KEYS
from side_amiga.tooltypes.paths import folded
from side_amiga.tooltypes.values import Value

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


def files_to_paint_over(folder: Path, source: Pack | None, png: bool, warn: Warn) -> dict[str, bytes]:
    """A copy of a pack or of the bundled sheet, with its palette and a guide."""
    values, author = (dict(source.values), source.author) if source else ({}, "")
    picture = with_clear_entry(load_sheet(sheet_of(source).read(), warn).picture)
    files = _files(folder, values | {"PICTURE": _sheet_file(picture, png)}, author)
    places = {
        key.lower(): at for key in LAYOUT_KEYS if isinstance(at := values.get(key), tuple) and len(at) == 2
    }
    extras = {
        "palette.gpl": palettes.encode(picture.palette, ".gpl"),
        "guide.png": pictures.encode_png(guide(**places)),
    }
    own = set(map(folded, files))  # on Windows and macOS a pack's Guide.png is the same file as ours
    return files | {name: data for name, data in extras.items() if name not in own}


def files_from_pictures(
    folder: Path, background: Asset, blocks: Asset | None, explosion: Asset | None, png: bool, warn: Warn
) -> dict[str, bytes]:
    bundled = load_sheet(sheet_of(None).read(), warn)
    sheet = _sheet_file(build_sheet(background, blocks, explosion, bundled, warn), png)
    files = _files(folder, {"PICTURE": sheet})
    if _names_sheet(folder, sheet.name):  # a rebuild keeps the author's name, songs and layout
        del files[INI]
    return files


def _sheet_file(picture: Picture, png: bool) -> Asset:
    suffix = ".png" if png else ".iff"
    return Asset(f"sheet{suffix}", pictures.encode(with_clear_entry(picture), suffix))


def _files(folder: Path, values: Mapping[str, Value | Asset], author: str = "") -> dict[str, bytes]:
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
