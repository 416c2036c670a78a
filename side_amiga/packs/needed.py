"""The files that a pack really reads. They are what Share sends."""

from pathlib import Path

from side_amiga.base.errors import SideError, Warn
from side_amiga.base.files import Asset
from side_amiga.packs.pack import Pack
from side_amiga.sheet.parts import read_files


def files_read(pack: Pack, warn: Warn) -> dict[str, tuple[Asset, ...]]:
    """By the tooltype that names them. One that cannot be read is a warning, as it is in the game."""
    found = {}
    for key, location in pack.files.items():
        try:
            found[key] = read_files(location)
        except SideError as error:
            warn(str(error))
    return found


def path_within(pack: Pack, name: str) -> tuple[str, ...] | None:
    """Of a file with that `Location.name`. None for one of the game's own, which BUNDLED: names."""
    path = Path(name)
    if path == pack.path and pack.path.is_file():  # a lone sheet
        return (path.name,)
    return path.relative_to(pack.path).parts if path.is_relative_to(pack.path) else None
