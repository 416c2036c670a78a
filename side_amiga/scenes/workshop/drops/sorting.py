"""Sorting what was dropped into things to try, each with the uses that fit it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import groupby, product
from pathlib import Path

from side_amiga.base.disk import absolute, is_file, is_folder
from side_amiga.base.errors import SideError, Warn, with_filename
from side_amiga.base.files import Asset, DiskFile, read_asset
from side_amiga.base.i18n import _, ngettext
from side_amiga.base.worker import with_progress
from side_amiga.formats import atlas, pictures
from side_amiga.formats.zip_documents import document_kind
from side_amiga.packs.archived import is_archive
from side_amiga.packs.contents import Folder, is_litter
from side_amiga.packs.editable import located
from side_amiga.packs.finder import find_tooltypes, names_tooltypes
from side_amiga.packs.uses import CELLS, FONTS, SONGS, SOUNDS
from side_amiga.scenes.workshop.drops.guessing import guess, named_use, use_of_set
from side_amiga.sheet import geometry
from side_amiga.sheet.parts import originals, read_files
from side_amiga.tooltypes.groups import FileGroup, files_in, natural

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
    """For a set that is not the whole of one folder, or a sheet whose atlas is not beside it."""
    folder: Path | None = None
    """The dropped folder that it came in, if that was all that was dropped."""
    to_cut: Sequence[str] = ()
    """The uses for which the cutter opens by itself."""
    recipe: dict[str, str] = field(default_factory=dict)
    """The tooltypes that the cutter has set for it."""

    @property
    def value(self) -> str | FileGroup:
        """What a tooltype on trial is given."""
        return self.sprites or str(self.path)


def sort_dropped(paths: Sequence[Path], warn: Warn) -> list[Dropped]:
    """A file that is of no use is a warning, unless none is of any."""
    found: list[Dropped] = []
    sprites: dict[Asset, Dropped] = {}
    errors: list[SideError] = []
    files = _opened_out([absolute(path) for path in paths])
    strays = _stray_atlas(files) if len(paths) > 1 else {}
    for path in with_progress(_heads([file for file in files if file not in strays.values()])):
        try:
            if _is_pack(path):
                found.append(Dropped(path.name, path, ["PACK"]))
                continue
            dropped, sprite = _single(path, strays.get(path))
            if sprite:
                sprites[sprite] = dropped
            else:
                found.append(dropped)
        except SideError as error:
            errors.append(error)
    for group in _sets(originals([*sprites])):
        use = use_of_set(group) if group[1:] else None
        found += [_of_sprites(group, use)] if use else [sprites[file] for file in group]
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


def _heads(files: Sequence[Path]) -> list[Path]:
    """Without those that another brings with it: a picture's atlas, an atlas's picture, a BMFont's pages."""
    heads = list(files)
    for file in sorted(files, key=lambda file: file.suffix.lower() in atlas.SUFFIXES):
        if file in heads and is_file(file):
            with suppress(SideError):
                members = files_in(located("FONT" if file.suffix.lower() == ".fnt" else "BLOCKS", file))[1:]
                heads = [head for head in heads if DiskFile(head) not in members]
    return heads


def _stray_atlas(files: Sequence[Path]) -> dict[Path, Path]:
    """By picture. Two that were dropped together belong together, wherever they lie."""
    atlases = [file for file in files if file.suffix.lower() in atlas.SUFFIXES]
    sheets = [file for file in files if file.suffix.lower() in pictures.READ_SUFFIXES]
    strays = {}
    for sheet, each in product(sheets, atlases):
        paired = sheet.stem == each.stem or len(sheets + atlases) == 2
        with suppress(SideError):
            if paired and each != sheet.with_suffix(each.suffix) and atlas.is_atlas(read_asset(each).data):
                strays[sheet] = each
    return strays


def _single(path: Path, its_atlas: Path | None) -> tuple[Dropped, Asset | None]:
    """With its file, if that is one sprite and so may be one of a set."""
    group = None
    if its_atlas:  # a pack's copy of it takes the picture's name
        group = FileGroup(DiskFile(path), ((path.stem + its_atlas.suffix, DiskFile(its_atlas)),), False)
    files = read_files(group or located("BLOCKS", path)) if is_file(path) else [read_asset(path)]
    names_atlas = atlas.is_atlas(files[0].data)
    if names_atlas and len(files) == 1:
        raise SideError(with_filename(path, _("the picture of this atlas is not beside it")))
    uses, sprite, to_cut = guess(*(files[::-1] if names_atlas else files))
    if not uses:
        message = _("not a pack, a picture, a palette, a sound or a font that Side can read")
        raise SideError(with_filename(path, message))
    uses = [key for key in uses if key in CELLS or not (group or names_atlas)]
    dropped = Dropped(path.name, path, uses, sprites=group, to_cut=to_cut)
    return dropped, files[0] if sprite and len(files) == 1 else None


def _sets(sprites: list[Asset]) -> list[list[Asset]]:
    """All together, unless their folders or names tell the blocks from the explosion."""
    by_name = [list(group) for _stem, group in groupby(sprites, lambda file: re.sub(r"\d+", "", file.name))]
    by_folder = [list(group) for _folder, group in groupby(sprites, lambda file: Path(file.name).parent)]
    bursts = [file for file in sprites if named_use(file.name, CELLS) == "EXPLOSION"]
    if 0 < len(bursts) < len(sprites):
        return [[file for file in sprites if file not in bursts], bursts]
    ways = (
        way for way in (by_folder, by_name) if len(way) == len(CELLS) and len(sprites) > len(geometry.BLOCKS)
    )
    return next(ways, [sprites] if sprites else [])


def _of_sprites(sprites: list[Asset], best: str) -> Dropped:
    """They are read where they lie, so that their saves show."""
    paths = [Path(file.name) for file in sprites]
    name = ngettext("{count} sprite", "{count} sprites", len(paths)).format(count=len(paths))
    folder, many = paths[0].parent, len(paths) > len(geometry.BLOCKS)
    dropped = Dropped(name, folder, sorted(CELLS, key=lambda key: key != best), to_cut=CELLS[:many])
    with suppress(OSError):
        if {path for path in folder.iterdir() if not is_litter(path.name)} == set(paths):
            return dropped
    # A pack's copies are read in the order of their names, which must then keep that of the folders.
    numbered = any(path.parent != folder for path in paths)
    names = (f"{number}-" * numbered + path.name for number, path in enumerate(paths, 1))
    members = tuple((f"{_SET}/{own}", DiskFile(path)) for own, path in zip(names, paths, strict=True))
    return replace(dropped, sprites=FileGroup(DiskFile(folder / _SET), members, True))
