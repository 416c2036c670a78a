"""A pack as one zip, to give to someone else. The artist's own files stay as they are."""

import io
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path, PurePosixPath

from side_amiga.base import limits
from side_amiga.base.errors import SideError, Warn, errors_prefixed, with_filename
from side_amiga.base.files import Asset, Location, same_file
from side_amiga.base.folders import bundled_data
from side_amiga.base.i18n import _
from side_amiga.base.text import folded
from side_amiga.base.worker import checkpoint, with_progress
from side_amiga.formats.atlas import is_atlas
from side_amiga.formats.cleaning import Cleaned, cleaned, cleaned_palette
from side_amiga.formats.pictures import READ_SUFFIXES, is_picture, png
from side_amiga.packs.archived import open_contents
from side_amiga.packs.contents import Parts, check_size, is_litter
from side_amiga.packs.finder import find_tooltypes, is_icon
from side_amiga.packs.needed import files_read
from side_amiga.packs.pack import Pack
from side_amiga.packs.writing import credits_in, free_path, pack_files, portable
from side_amiga.tooltypes.disk import INI
from side_amiga.tooltypes.editing import with_values
from side_amiga.tooltypes.recipe import RECIPE_KEYS
from side_amiga.tooltypes.syntax import read_entries
from side_amiga.tooltypes.values import as_text

PREVIEW, RECORDING = "preview.png", "preview.gif"

_SIGNATURE = b"tEXt", b"Software\0Side's preview of a pack"


class Parcel:
    """What a pack's zip is to hold: the files that it reads, cleaned, with its ini, preview and credits."""

    def __init__(self, pack: Pack, preview: bytes, warn: Warn) -> None:
        self.files: dict[str, bytes] = {INI: b""}
        """By their names in the zip."""
        self.pack, self._warn = pack, warn
        self._contents = open_contents(pack.path)
        self._listed = list(self._contents.files) if self._contents else []
        self._ini = find_tooltypes(pack.path, self._contents) if self._contents else None
        self._top = self._ini[:-1] if self._ini else ()
        self._names: dict[Parts, str] = {}
        paths = self._add_needed()
        self.files[INI] = with_values(b"", dict(self._lines(paths)))
        self._add_credits()
        self.takes_previews = "." not in paths.values()
        """False if the pack's own folder is its folder of sprites, where a preview would become one."""
        if self.takes_previews:
            self._add_preview(preview)

    @property
    def others(self) -> list[str]:
        """The pack's other files, which stay behind unless they are asked for."""
        return ["/".join(parts) for parts in self._listed if parts not in self._names and parts != self._ini]

    def zipped(self, also: Sequence[str] = (), *, as_they_are: bool = False, recording: bytes = b"") -> bytes:
        """`also` names some of `others`. They are cleaned too, unless they are to go `as_they_are`."""
        files = dict(self.files)
        if recording:
            files[free_path(RECORDING, files)] = recording
        for parts in (tuple(name.split("/")) for name in with_progress(also)):
            assert self._contents
            asset = self._contents.locate(parts).read()
            clean = Cleaned(asset.data) if as_they_are else _cleaned(asset)
            name = self._name(parts, clean.suffix)
            while folded(name) in map(folded, files):  # beside its namesake, it might be taken for a cell
                name = f"more/{name}"
            files[name] = clean.data
        return _zip(self.pack, files)

    def _add_needed(self) -> dict[str, str]:
        """Returns the text that each tooltype is to have. One whose files cannot be used has none."""
        paths: dict[str, str] = {}
        # A palette goes as its colours alone, so it comes last: the same file may be a picture too.
        needed = sorted(files_read(self.pack), key=lambda each: each.key == "PALETTE")
        for key, location, assets, lines, exact in needed:
            if (parts := _needed_path(self.pack, location.name)) is None:
                paths[key] = f"BUNDLED:{Path(location.name).relative_to(bundled_data()).as_posix()}"
                continue
            try:
                self._add(key, assets)
            except SideError as error:
                self._warn(_left_out(error))
            else:
                paths |= {key: self._names.get(parts) or self._name(parts), **lines}
                if not exact:
                    message = _(
                        "its pictures that are not shown stay behind, so it may look a little different"
                    )
                    self._warn(with_filename(location.name, message))
        return paths

    def _add(self, key: str, assets: Iterable[Asset]) -> None:
        """All of them or none. Pictures come first, since an atlas or a BMFont must give their new names."""
        by_path = {_needed_path(self.pack, asset.name) or (): asset for asset in assets}
        drawn = [parts for parts, asset in by_path.items() if is_picture(asset.data)]
        before = dict(self.files), dict(self._names)
        try:
            for parts in sorted(by_path.keys() - self._names.keys(), key=lambda own: (own not in drawn, own)):
                pictures = [PurePosixPath(self._names[own]) for own in drawn if parts not in drawn]
                clean = _cleaned(by_path[parts], key, [picture.name for picture in pictures])
                name = self._name(parts, clean.suffix)
                # An atlas is found by its picture's name, so it follows if that has changed.
                if pictures and is_atlas(clean.data) and pictures[0].name != drawn[0][-1]:
                    name = str(pictures[0].with_suffix(PurePosixPath(name).suffix))
                self._put(parts, name, clean.data)
        except SideError:
            self.files, self._names = before
            raise

    def _put(self, parts: Parts, name: str, data: bytes) -> None:
        self._names[parts] = name = free_path(name, self.files)
        self.files[name] = data

    def _name(self, parts: Parts, suffix: str | None = None) -> str:
        """The file's path in the zip, whose top is the ini's folder. `suffix` is its new kind."""
        inside = parts[len(self._top) :] if parts[: len(self._top)] == self._top else parts
        path = PurePosixPath(*map(portable, inside))
        if suffix and (suffix == ".gpl" or path.suffix.lower() in READ_SUFFIXES):
            return str(path.with_suffix(suffix))
        return f"{path}{suffix or ''}"

    def _lines(self, paths: Mapping[str, str]) -> Iterator[tuple[str, str]]:
        """Only the tooltypes in force. Comments and an Amiga's long paths tell of the artist's disk."""
        pack = self.pack
        labels = {"NAME": pack.name, "AUTHOR": pack.author}
        labels |= {"DESCRIPTION": pack.description, "VERSION": pack.version}
        texts = {key: as_text(value) for key, value in pack.values.items() if not isinstance(value, Location)}
        texts |= {**labels, **paths}
        ini = self._read(self._ini) if self._ini else None
        keys = [entry.key for entry in read_entries(ini)] if ini else list(paths)
        keys += (key for part in paths for key in RECIPE_KEYS.get(part, ()))
        return ((key, texts[key]) for key in keys if texts.get(key))

    def _add_credits(self) -> None:
        for parts in reversed(credits_in(self._listed, self._top)):
            if parts not in self._names and (own := self._read(parts)):
                self._put(parts, parts[-1], _cleaned(own).data)

    def _add_preview(self, drawn: bytes) -> None:
        beside = (parts for parts in self._listed if parts[:-1] == self._top)
        parts = next((parts for parts in beside if parts[-1].lower() == PREVIEW), (*self._top, PREVIEW))
        if parts not in self._names:
            own = self._read(parts) if parts in self._listed else None
            self._put(parts, parts[-1], _cleaned(own).data if own and _is_own(own.data) else _signed(drawn))

    def _read(self, parts: Parts) -> Asset | None:
        assert self._contents
        try:
            return self._contents.locate(parts).read()
        except SideError as error:
            self._warn(_left_out(error))
            return None


def zip_everything(pack: Pack, preview: bytes, out: Path, warn: Warn) -> bytes:
    """Every file but hidden ones, as it is. Only a name that a zip would lose is changed."""
    contents = open_contents(pack.path)
    if contents is None:
        return _zip(pack, {**pack_files(pack.values), PREVIEW: _signed(preview)})
    needed = {
        parts: asset.data
        for each in files_read(pack)
        for asset in each.files
        if (parts := _needed_path(pack, asset.name))
    }
    found = dict(needed)
    for parts in contents.files:
        if parts not in found and not same_file(pack.path.joinpath(*parts), out):  # an earlier zip of it
            try:
                found[parts] = contents.locate(parts).read().data
            except SideError as error:
                warn(_left_out(error))
    names = _portable_names(found)
    if ini := find_tooltypes(pack.path, contents):
        moved = {}
        for key, file in pack.files.items():
            parts = _path_within(pack, file.name) or ()
            if (name := names.get(parts) or "/".join(map(portable, parts))) != "/".join(parts):
                moved[key] = name.split("/", len(ini) - 1)[-1]
        if moved and not is_icon(ini):
            found[ini] = with_values(found[ini], moved)
    own = next((parts for parts in found if "/".join(parts).lower() == PREVIEW), (PREVIEW,))
    if own not in needed and not (own in found and _is_own(found[own])):
        found[own], names[own] = _signed(preview), own[0]
    return _zip(pack, {names[parts]: data for parts, data in found.items()})


def _portable_names(paths: Iterable[Parts]) -> dict[Parts, str]:
    wanted = {parts: "/".join(map(portable, parts)) for parts in paths}
    names = {parts: name for parts, name in wanted.items() if name == "/".join(parts)}
    for parts, name in wanted.items():
        if parts not in names:
            names[parts] = free_path(name, names.values())
    return names


def _left_out(error: SideError) -> str:
    return _("{problem}; left out of the zip").format(problem=error)


def _path_within(pack: Pack, name: str) -> Parts | None:
    """The path of the file with that `Location.name`. None for one of the game's, which BUNDLED: names."""
    path = Path(name)
    if path == pack.path and pack.path.is_file():  # a lone sheet
        return (path.name,)
    return path.relative_to(pack.path).parts if path.is_relative_to(pack.path) else None


def _needed_path(pack: Pack, name: str) -> Parts | None:
    """As `_path_within`, but a hidden file is refused."""
    parts = _path_within(pack, name)
    if parts and any(map(is_litter, parts)) and Path(name) != pack.path:
        raise SideError(with_filename(name, _("hidden, so a zip cannot hold it; rename it")))
    return parts


def _cleaned(asset: Asset, key: str = "", pictures: Sequence[str] = ()) -> Cleaned:
    """Modules and fonts go as they are. A part that is of no kind that it could be is refused."""
    checkpoint()
    with errors_prefixed(asset.name):
        if key == "PALETTE":
            return cleaned_palette(asset.data, Path(asset.name).suffix)
        clean = cleaned(asset.data, pictures)
        if clean is None and key and not key.startswith("SONG"):
            raise SideError(_("not a picture, sound or font that Side can read"))
    if clean and len(clean.data) > limits.FILE_BYTES:
        message = _("without its private data it would be over {size} MiB; export it as a JPEG")
        raise SideError(with_filename(asset.name, message.format(size=limits.FILE_BYTES // limits.MIB)))
    return clean or Cleaned(asset.data)


def _is_own(preview: bytes) -> bool:
    """The author's own picture, and not one that an earlier zip was given."""
    return _SIGNATURE not in png.chunks_of(preview)


def _signed(preview: bytes) -> bytes:
    return png.from_chunks([*png.chunks_of(preview), _SIGNATURE])


def _zip(pack: Pack, files: Mapping[str, bytes]) -> bytes:
    """No dates or owners go in, nor which system made it."""
    check_size(pack.path, len(files), sum(map(len, files.values())))
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in with_progress(sorted(files.items())):
            member = zipfile.ZipInfo(name)
            member.create_system, member.external_attr = 3, 0o100644 << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
