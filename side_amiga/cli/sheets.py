"""What the pack and palette commands share: finding a sheet, and saving a picture."""

from pathlib import Path

from side_amiga.base.disk import is_file
from side_amiga.base.errors import Warn, errors_prefixed, with_filename
from side_amiga.base.files import Asset, read_asset
from side_amiga.base.i18n import _
from side_amiga.cli.commands import say
from side_amiga.cli.common import warn
from side_amiga.formats import pictures
from side_amiga.formats.picture import Picture
from side_amiga.packs.archived import is_archive
from side_amiga.packs.changes import save_file
from side_amiga.packs.library.listing import find_pack
from side_amiga.packs.pack import Pack, open_pack, sheet_of
from side_amiga.tooltypes.disk import INI


def named_pack(text: str, warn: Warn = warn) -> Pack:
    """A folder, zip or lone sheet, or an installed pack's name."""
    return open_pack(find_pack(text), warn)


def read_file_or_sheet(text: str) -> Asset:
    """A file as it is, or the sheet of a pack."""
    path = Path(text)
    if is_file(path) and not is_archive(path) and path.name.lower() != INI:
        return read_asset(path)
    return sheet_of(named_pack(text)).read()


def warn_about(asset: Asset) -> Warn:
    return lambda message: warn(with_filename(asset.name, message))


def save_picture(picture: Picture, path: Path, force: bool) -> None:
    with errors_prefixed(path):
        data = pictures.encode(picture, path.suffix)
    save(data, path, force)


def save(data: bytes, path: Path, force: bool) -> None:
    save_file(path, data, force=force)
    say(_("Wrote {path}").format(path=path))
