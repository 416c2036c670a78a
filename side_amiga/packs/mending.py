"""Repairing a sheet's reserved colours, in a copy or in its pack."""

from pathlib import Path
from typing import NamedTuple

from side_amiga.base import limits
from side_amiga.base.errors import SideError, Warn, errors_prefixed, with_filename
from side_amiga.base.files import Asset, read_asset, write_file
from side_amiga.base.i18n import _, ngettext
from side_amiga.formats import pictures
from side_amiga.formats.picture import Picture
from side_amiga.packs.archived import is_archive
from side_amiga.packs.pack import Pack
from side_amiga.packs.writing import free_name
from side_amiga.sheet.loading import broken_rules, indexed_sheet
from side_amiga.sheet.repair import recolored_pixels, repair_sheet
from side_amiga.tooltypes.editing import with_values


class Mended(NamedTuple):
    """What a repair did, and to which file."""

    path: Path
    rules: list[str]
    """Those that were broken. If none was, nothing has been written."""


def mended_sheet(source: Asset, warn: Warn) -> tuple[Picture, list[str]]:
    """The repaired picture, and the rules that it broke."""

    def named(message: str) -> None:
        warn(with_filename(source.name, message))

    with errors_prefixed(source.name):
        picture = indexed_sheet(pictures.decode(source.data, named), named)
    repaired = repair_sheet(picture)
    if count := recolored_pixels(picture, repaired):
        message = ngettext(
            "the palette is full, so {count} pixel took the nearest color",
            "the palette is full, so {count} pixels took the nearest colors",
            count,
        )
        named(message.format(count=count))
    return repaired, broken_rules(picture)


def fix_in_place(pack: Pack, warn: Warn) -> Mended:
    """A sheet of a kind that we cannot write stays as it is, and the pack gets a PNG beside it."""
    sheet = pack.files.get("PICTURE")
    if is_archive(pack.path):
        raise SideError(with_filename(pack.path, _("an archive cannot be mended in place; unpack it first")))
    if sheet is None or not Path(sheet.name).is_relative_to(pack.path):
        return Mended(pack.path, [])  # parts, and the bundled sheet, keep the rules by themselves
    path, source = Path(sheet.name), sheet.read()
    picture, rules = mended_sheet(source, warn)
    if not rules:
        return Mended(path, [])
    if path.suffix.lower() in pictures.SUFFIXES and pictures.frame_count(source.data) == 1:
        write_file(path, pictures.encode(picture, path.suffix), force=True)
        return Mended(path, rules)
    path = path.with_name(free_name(path.stem, (other.name for other in path.parent.iterdir()), ".png"))
    ini = pack.watched[0]
    text = None
    if ini != Path(sheet.name):  # else it is a lone sheet
        named = {"PICTURE": path.relative_to(ini.parent).as_posix()}
        text = with_values(read_asset(ini, limits.TEXT_BYTES).data, named)
    write_file(path, pictures.encode_png(picture))
    if text:
        write_file(ini, text, force=True)
    return Mended(path, rules)
