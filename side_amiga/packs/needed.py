"""The files that a pack really reads. They are what Share sends."""

from collections.abc import Iterator
from pathlib import Path

from side_amiga.base.errors import SideError
from side_amiga.base.files import Asset, Location
from side_amiga.packs.pack import VARIANTS, Pack
from side_amiga.sheet.parts import read_files


def files_read(pack: Pack) -> Iterator[tuple[str, Location, tuple[Asset, ...]]]:
    """With the tooltype that names them, or the folder that they are found in.

    What cannot be read is left out, as it is from the game. The pack's check says why.
    """
    for key, location in (*((VARIANTS, file) for file in pack.variants.values()), *pack.files.items()):
        try:
            assets = read_files(location)
        except SideError:
            continue
        yield key, location, assets


def path_within(pack: Pack, name: str) -> tuple[str, ...] | None:
    """Of a file with that `Location.name`. None for one of the game's own, which BUNDLED: names."""
    path = Path(name)
    if path == pack.path and pack.path.is_file():  # a lone sheet
        return (path.name,)
    return path.relative_to(pack.path).parts if path.is_relative_to(pack.path) else None
