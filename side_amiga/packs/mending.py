"""Repairing a sheet's reserved colours, in a copy or in its pack."""

from pathlib import Path
from typing import NamedTuple

from side_amiga.base.errors import SideError, Warn, errors_prefixed, with_filename
from side_amiga.base.files import Asset, os_errors
from side_amiga.base.i18n import N_, _
from side_amiga.formats import pictures
from side_amiga.formats.picture import Picture
from side_amiga.formats.pictures.rewriting import rewritten
from side_amiga.packs import changes
from side_amiga.packs.archived import is_archive
from side_amiga.packs.editable import EditablePack
from side_amiga.packs.pack import Pack
from side_amiga.packs.writing import free_name
from side_amiga.sheet.loading import broken_rules, indexed_sheet
from side_amiga.sheet.repair import recolored_pixels, repair_sheet


class Repair(NamedTuple):
    """A mended sheet that has not been written yet."""

    source: Asset
    picture: Picture
    rules: list[str]
    """The rules that it broke."""
    recolored: int
    """How many pixels cannot keep their colour."""

    def encode(self, suffix: str) -> bytes:
        """A file of the source's own kind keeps its text, its ranges and whatever else it holds."""
        plain = pictures.encode(self.picture, suffix)
        indexed = pictures.decode(self.source.data).indexed
        return (indexed and rewritten(self.source.data, self.picture, suffix)) or plain


def repair_of(source: Asset, warn: Warn) -> Repair:
    def named(message: str) -> None:
        warn(with_filename(source.name, message))

    with errors_prefixed(source.name):
        picture = indexed_sheet(pictures.decode(source.data, named), named)
    repaired = repair_sheet(picture)
    return Repair(source, repaired, broken_rules(picture), recolored_pixels(picture, repaired))


def repair_in(pack: Pack, warn: Warn) -> Repair | None:
    """None if the pack has no sheet of its own that breaks a rule."""
    sheet = pack.files.get("PICTURE")
    if is_archive(pack.path):
        raise SideError(with_filename(pack.path, _("an archive cannot be mended in place; unpack it first")))
    if sheet is None or not Path(sheet.name).is_relative_to(pack.path):
        return None
    repair = repair_of(sheet.read(), warn)
    return repair if repair.rules else None


def fix_in_place(pack: Pack, repair: Repair) -> Path:
    """Returns the file that was written. A sheet of a kind that we cannot write gets a PNG beside it."""
    path, lone = Path(repair.source.name), pack.tooltypes == Path(repair.source.name)
    same_kind = path.suffix.lower() in pictures.SUFFIXES and pictures.frame_count(repair.source.data) == 1
    if not same_kind:
        with os_errors(path.parent):
            taken = [other.name for other in path.parent.iterdir()]
        path = path.with_name(free_name(path.stem, taken, ".png"))
    data = repair.encode(path.suffix)
    if lone or path.is_symlink():
        changes.save_file(path, data, force=True, what=N_("Fix"))
    else:
        editable = EditablePack(pack.path)
        name = path.relative_to(editable.folder).as_posix()
        editable.set({} if same_kind else {"PICTURE": name}, {name: data}, N_("Fix"))
    return path
