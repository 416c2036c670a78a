"""Sorting what was dropped into things to try, each with the uses that fit it."""

import io
import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path

from side_amiga.base.errors import SideError, Warn, with_filename
from side_amiga.base.files import Asset, os_errors, read_asset
from side_amiga.base.i18n import _, ngettext
from side_amiga.base.worker import with_progress
from side_amiga.formats import pictures
from side_amiga.formats.mimetype import document_kind
from side_amiga.formats.picture import Picture
from side_amiga.packs.archived import is_archive
from side_amiga.packs.changes import fill
from side_amiga.packs.contents import Folder, is_litter
from side_amiga.packs.finder import find_tooltypes, names_tooltypes
from side_amiga.packs.uses import CELLS, is_sprite, uses_of
from side_amiga.packs.writing import safe_name
from side_amiga.sheet import geometry
from side_amiga.sheet.loading import CLEAR, Sheet
from side_amiga.tooltypes.disk import absolute, is_file, is_folder
from side_amiga.tooltypes.groups import natural

MOST_DROPPED = 64


@dataclass
class Dropped:
    """A dropped file, pack or set of sprites, and what it could be used as."""

    name: str
    path: Path
    uses: list[str]
    """Tooltypes, the likeliest first."""
    use: str | None = None
    blocks: Path | None = None
    """For too few sprites: a folder in which the blocks in use make them up to six."""
    folder: Path | None = None
    """The dropped folder that it came in, if that was all that was dropped."""

    def path_as(self, key: str) -> Path:
        return self.blocks if key == "BLOCKS" and self.blocks else self.path


def sort_dropped(paths: Sequence[Path], sheet: Sheet, warn: Warn) -> list[Dropped]:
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
    found += (_of_sprites(group, sheet) for group in _sets(sprites))
    if not found:
        raise errors[0]
    for problem in errors:
        warn(str(problem))
    for number, dropped in enumerate(found):
        dropped.folder = absolute(paths[0]) if len(paths) == 1 and is_folder(paths[0]) else None
        taken = {other.use for other in found[:number]}
        dropped.use = next((key for key in dropped.uses if key not in taken), None)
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


def _of_sprites(sprites: list[Asset], sheet: Sheet) -> Dropped:
    count = len(geometry.BLOCKS)
    if len(sprites) == 1:
        dropped = _single(sprites[0])
    else:
        name = ngettext("{count} sprite", "{count} sprites", len(sprites)).format(count=len(sprites))
        dropped = Dropped(name, _folder_of(sprites), list(CELLS if len(sprites) <= count else CELLS[::-1]))
    if len(sprites) < count and (len(sprites) > 1 or pictures.frame_count(sprites[0].data) != count):
        dropped.blocks = _copied([*sprites, *(_as_file(sheet, n) for n in range(len(sprites), count))])
    return dropped


def _folder_of(sprites: list[Asset]) -> Path:
    """Their own if it holds nothing else, so that saves show."""
    folder = Path(sprites[0].name).parent
    with suppress(SideError, OSError):
        if {str(path) for path in folder.iterdir() if not is_litter(path.name)} == {f.name for f in sprites}:
            return folder
    return _copied(sprites)


def _copied(sprites: Sequence[Asset]) -> Path:
    with os_errors(tempfile.gettempdir()):
        folder = Path(tempfile.mkdtemp(dir=_scratch().name)) / "sprites"
        names = (f"{n}-{safe_name(Path(file.name).name, 'sprite')}" for n, file in enumerate(sprites, 1))
        fill(folder, dict(zip(names, (file.data for file in sprites), strict=True)))
    return folder


@cache
def _scratch() -> tempfile.TemporaryDirectory[str]:
    """It lasts as long as the game, since a trial may."""
    return tempfile.TemporaryDirectory(prefix="side-drops-")


def _as_file(sheet: Sheet, number: int) -> Asset:
    saved = io.BytesIO()
    block = Picture(*geometry.BLOCKS[number].size, sheet.blocks[number], sheet.palette)
    block.to_image().save(saved, "PNG", transparency=CLEAR)
    return Asset("block.png", saved.getvalue())
