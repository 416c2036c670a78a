"""Making a pack's files, and giving them names that every system takes."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from side_amiga.base import limits
from side_amiga.base.disk import absolute, is_folder
from side_amiga.base.errors import SideError, with_filename
from side_amiga.base.files import Asset, Location, os_errors, refuse_existing
from side_amiga.base.i18n import N_, _
from side_amiga.base.text import folded, printable
from side_amiga.formats.pictures import is_picture
from side_amiga.packs import changes
from side_amiga.packs.archived import open_contents
from side_amiga.packs.contents import Parts, is_litter
from side_amiga.packs.finder import find_tooltypes
from side_amiga.packs.pack import VARIANTS, Pack, readable
from side_amiga.tooltypes.disk import INI
from side_amiga.tooltypes.editing import with_values
from side_amiga.tooltypes.groups import FileGroup, no_pictures
from side_amiga.tooltypes.keys import PACK_KEYS, VARIANT_KEYS
from side_amiga.tooltypes.syntax import quote
from side_amiga.tooltypes.values import Value, as_text

_LONGEST_NAME = 60
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)", re.IGNORECASE)
_CREDITS = re.compile(
    r"(read.?me|lisez.?moi|licen[cs]e|copying|copyright|credits|authors|notice|ofl)(\.(txt|md))?",
    re.IGNORECASE,
)


def pack_files(values: Mapping[str, Value | Asset], name: str = "") -> dict[str, bytes]:
    """A tooltypes.ini and each file that it names."""
    lines = [f"NAME={quote(printable(name))}"] if name else []
    files: dict[str, bytes] = {}
    for key in PACK_KEYS:
        if isinstance(value := values.get(key), FileGroup):
            lines.append(f"{key}={quote(_add_group(files, value))}")
        elif value is not None:
            value = value.read() if isinstance(value, Location) else value
            folder = f"{VARIANTS}/" if key in VARIANT_KEYS else ""
            text = _add_file(files, value, folder) if isinstance(value, Asset) else as_text(value)
            lines.append(f"{key}={text}")
    heading = "; " + _("A pack for Side. Paths start from this file, and stay inside the pack.")
    return {INI: "\n".join((heading, *lines, "")).encode(), **files}


def with_credits(files: Mapping[str, bytes], source: Pack | None) -> dict[str, bytes]:
    """A pack's files, with the labels, the licence and the variants of the one that it is made from."""
    if source is None:
        return dict(files)
    labels = {"AUTHOR": source.author, "DESCRIPTION": source.description, "VERSION": source.version}
    ini = with_values(files[INI], {key: printable(text) for key, text in labels.items() if text})
    papers = dict(read_credits(source, limits.FILE_BYTES))
    for variant in source.variants.values():
        with suppress(SideError):
            _add_file(papers, variant.read(), f"{VARIANTS}/")
    return {**papers, **files, INI: ini}


def read_credits(pack: Pack, limit: int) -> list[tuple[str, bytes]]:
    """The name and bytes of its licence and the like, the outer first. What cannot be read is left out."""
    found = []
    if contents := open_contents(pack.path):
        top = (find_tooltypes(pack.path, contents) or ())[:-1]
        for parts in credits_in(contents.files, top):
            with suppress(SideError):  # a link that leads outside, say
                found.append((parts[-1], contents.locate(parts).read(limit).data))
    return found


def credits_in(files: Iterable[Parts], top: Parts) -> list[Parts]:
    """Those whose whole name is README or the like, in `top` or a folder round it. The outer come first."""
    found = (
        parts for parts in files if _CREDITS.fullmatch(parts[-1]) and parts[:-1] == top[: len(parts) - 1]
    )
    return sorted(found, key=len)


def write_pack(
    folder: Path, files: Mapping[str, bytes], force: bool = False, what: str = N_("Write")
) -> None:
    """A new folder appears whole. With `force`, an existing one gets these files and keeps its others."""
    if not is_folder(folder):
        refuse_existing(folder, force)
        folder = absolute(folder.parent) / folder.name
        changes.apply(folder.parent, {folder.name: files}, what, whole=True)
        return
    with os_errors(folder):
        if any(folder.iterdir()):
            refuse_existing(folder, force)
    if in_the_way := next(filter(is_folder, (folder / name for name in files)), None):
        raise SideError(with_filename(in_the_way, _("a folder or device, not a file")))
    changes.apply(folder, files, what)


def safe_name(text: str, fallback: str) -> str:
    """A file name that every system takes, and that a tooltype can hold as it is."""
    text = unicodedata.normalize("NFC", readable(text) if re.search("[\udc80-\udcff]", text) else text)
    marks = "".join({letter for letter in text if unicodedata.category(letter).startswith("M")})
    name = re.sub(rf"[^\w{marks}.+ -]+", "-", text)[-_LONGEST_NAME:].strip(". -") or fallback
    return f"_{name}" if _WINDOWS_DEVICE.match(name) or is_litter(name) else name


def free_name(stem: str, taken: Iterable[str], suffix: str = "") -> str:
    """The stem and suffix, with a number between them if that name is taken in any letter case."""
    used = set(map(folded, taken))
    names = (
        f"{stem}-{number}{suffix}" if number > 1 else stem + suffix for number in range(1, len(used) + 2)
    )
    return next(name for name in names if folded(name) not in used)


def free_path(path: str, taken: Iterable[str]) -> str:
    suffix = PurePosixPath(path).suffix
    return free_name(path.removesuffix(suffix), taken, suffix)


def _add_file(files: dict[str, bytes], asset: Asset, folder: str) -> str:
    name = folder + safe_name(Path(asset.name).name, "file")
    if files.get(name) != asset.data:
        name = free_path(name, (INI, *files))
    files[name] = asset.data
    return name


def _add_group(files: dict[str, bytes], group: FileGroup) -> str:
    """Its files know each other by name, so if one of those is taken they all get a folder."""
    name = Path(group.name).name
    own = {path: file.read().data for path, file in group.members}
    if not group.is_folder:
        own[name] = group.read().data
    else:  # what else the drawer holds may be private, and packs get shared
        name, pictures, own = portable(name), own, {}
        for path, data in pictures.items():
            if is_picture(data):
                own[free_path(f"{name}/{portable(PurePosixPath(path).name)}", own)] = data
    if not own:
        raise no_pictures(group.name)
    tops = {path.split("/")[0] for path in (INI, *files)}
    clash = {folded(path.split("/")[0]) for path in own} & set(map(folded, tops))
    prefix = f"{free_name('more', tops)}/" if clash and not own.items() <= files.items() else ""
    files |= {prefix + path: data for path, data in own.items()}
    return prefix + name


def portable(name: str) -> str:
    """The name itself, unless some system or a zip would lose it."""
    return safe_name(name, "file") if re.search(r'[\\:*?"<>|]', name) or not name.isprintable() else name
