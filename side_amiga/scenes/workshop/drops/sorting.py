"""Sorting what was dropped into things to try, each with the uses that fit it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from side_amiga.base.disk import absolute, is_file, is_folder
from side_amiga.base.errors import SideError, Warn, with_filename
from side_amiga.base.files import Asset, DiskFile, read_asset
from side_amiga.base.i18n import _, ngettext
from side_amiga.base.worker import with_progress
from side_amiga.formats.mimetype import document_kind
from side_amiga.packs.archived import is_archive
from side_amiga.packs.contents import Folder, is_litter
from side_amiga.packs.finder import find_tooltypes, names_tooltypes
from side_amiga.packs.uses import CELLS, FONTS, SONGS, SOUNDS, is_sprite, named_use, uses_of
from side_amiga.sheet import geometry
from side_amiga.tooltypes.groups import FileGroup, natural

MOST_DROPPED = 64
_SET = "sprites"
_KIN = ("BACKGROUND", "COVER"), CELLS, SONGS, SOUNDS, FONTS
"""Where a file's likeliest use is taken, only another of the same kind is guessed."""


@dataclass
class Dropped:
    """A dropped file, pack or set of sprites, and what it could be used as."""

    name: str
    path: Path
    uses: list[str]
    """Tooltypes, the likeliest first."""
    use: str | None = None
    sprites: FileGroup | None = None
    """For a set of them that is not the whole of one folder."""
    folder: Path | None = None
    """The dropped folder that it came in, if that was all that was dropped."""

    @property
    def value(self) -> str | FileGroup:
        """What a tooltype on trial is given."""
        return self.sprites or str(self.path)


def sort_dropped(paths: Sequence[Path], warn: Warn) -> list[Dropped]:
    """A file that is of no use is a warning, unless none is of any."""
    found: list[Dropped] = []
    sprites: list[Asset] = []
    errors: list[SideError] = []
    for path in with_progress(_opened_out([absolute(path) for path in paths])):
        try:
            if _is_pack(path):
                found.append(Dropped(path.name, path, ["PACK"]))
            elif is_sprite(file := read_asset(path)):
                sprites.append(file)
            else:
                found.append(_single(file))
        except SideError as error:
            errors.append(error)
    found += map(_of_sprites, _sets(sprites))
    if not found:
        raise errors[0]
    for problem in errors:
        warn(str(problem))
    for dropped in sorted(found, key=lambda each: not named_use(each.name, each.uses)):  # a name is believed
        dropped.folder = absolute(paths[0]) if len(paths) == 1 and is_folder(paths[0]) else None
        kin = next((kin for kin in _KIN if dropped.uses[0] in kin), dropped.uses[:1])
        taken = {other.use for other in found}
        dropped.use = next((key for key in dropped.uses if key in kin and key not in taken), None)
    return found


def _opened_out(paths: Sequence[Path]) -> list[Path]:
    """A folder that is no pack stands for the files in it."""
    files: list[Path] = []
    for path in paths:
        inside = Folder(path).files if is_folder(path) and not _is_pack(path) else []
        files += [path.joinpath(*parts) for parts in inside] or [path]
    if len(files) > MOST_DROPPED:
        raise SideError(_("Drop at most {count} files at once.").format(count=MOST_DROPPED))
    whole = {_font_of(file) if len(files) > 1 else file for file in files}
    return sorted(whole, key=lambda path: (path.parent, natural(path.name)))


def _font_of(file: Path) -> Path:
    """An Amiga font comes as an index and a drawer of its sizes, and all of them are the one font."""
    index = Path(f"{file.parent}.font")
    return index if file.name.isdigit() and is_file(index) else file


def _is_pack(path: Path) -> bool:
    """Even a broken one, which then says what is wrong with it."""
    if is_folder(path):
        folder = Folder(path)
        return not folder.files or find_tooltypes(path, folder) is not None
    if is_archive(path):
        return not _is_document(path)
    return names_tooltypes(path.name)


def _is_document(path: Path) -> bool:
    """Krita's files are zips too."""
    try:
        return document_kind(read_asset(path).data) is not None
    except SideError:
        return False


def _single(file: Asset) -> Dropped:
    path = Path(file.name)
    if not (uses := uses_of(file)):
        message = _("not a pack, a picture, a palette, a sound or a font that Side can read")
        raise SideError(with_filename(path, message))
    return Dropped(path.name, path, uses)


def _sets(sprites: list[Asset]) -> Iterator[list[Asset]]:
    """All together, unless their folders or names tell the blocks from the explosion."""
    by_name = [list(group) for _stem, group in groupby(sprites, lambda file: re.sub(r"\d+", "", file.name))]
    by_folder = [list(group) for _folder, group in groupby(sprites, lambda file: Path(file.name).parent)]
    ways = (
        way for way in (by_folder, by_name) if len(way) == len(CELLS) and len(sprites) > len(geometry.BLOCKS)
    )
    yield from next(ways, [sprites] if sprites else [])


def _of_sprites(sprites: list[Asset]) -> Dropped:
    """They are read where they lie, so that their saves show."""
    if len(sprites) == 1:
        return _single(sprites[0])
    paths = [Path(file.name) for file in sprites]
    name = ngettext("{count} sprite", "{count} sprites", len(paths)).format(count=len(paths))
    uses, folder = list(CELLS if len(paths) <= len(geometry.BLOCKS) else CELLS[::-1]), paths[0].parent
    with suppress(OSError):
        if {path for path in folder.iterdir() if not is_litter(path.name)} == set(paths):
            return Dropped(name, folder, uses)
    # A pack's copies are read in the order of their names, which must then keep that of the folders.
    numbered = any(path.parent != folder for path in paths)
    names = (f"{number}-" * numbered + path.name for number, path in enumerate(paths, 1))
    members = tuple((f"{_SET}/{own}", DiskFile(path)) for own, path in zip(names, paths, strict=True))
    return Dropped(name, folder, uses, sprites=FileGroup(DiskFile(folder / _SET), members, True))
