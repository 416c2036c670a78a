"""The palettes of the Palettes menu: the bundled ones and those in the user's folder."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from side_amiga.base import limits
from side_amiga.base.disk import exists, is_file
from side_amiga.base.errors import SideError, Warn, errors_prefixed, with_filename
from side_amiga.base.files import Asset, move, os_errors, read_asset
from side_amiga.base.folders import bundled_data, data_folder
from side_amiga.base.i18n import N_, _
from side_amiga.base.text import decode_text, folded, printable
from side_amiga.formats import palettes
from side_amiga.formats.colors import Palette
from side_amiga.formats.palettes.text import encode_gimp, gimp_notes
from side_amiga.imaging.document import PaletteDocument
from side_amiga.packs import changes
from side_amiga.packs.contents import is_litter
from side_amiga.packs.writing import free_name, safe_name
from side_amiga.tooltypes.keys import NO_PALETTE
from side_amiga.tooltypes.values import as_text, color

MOST_COLORS = 4096
"""The limit of a palette for the whole screen, which is all that the first Amigas had."""

MOST_PINS = 256

_PIN = re.compile(
    r"^[ \t]*#[ \t]*pin[ \t]+#?([0-9a-f]{6})[ \t]+to[ \t]+#?([0-9a-f]{6})", re.IGNORECASE | re.MULTILINE
)
_AS_GOOD_AS_GIMP = (".hex", ".pal")  # they take any number of colours, in order

BUNDLED = (
    *("gameboy", "c64", "ega", "cga", "spectrum", "workbench1", "workbench2"),
    *("amber", "green", "pico-8", "db16", "db32"),
)


class ListedPalette(NamedTuple):
    name: str  # what PALETTE= takes
    title: str
    maker: str
    path: Path

    @property
    def bundled(self) -> bool:
        return self.name in BUNDLED

    def answers_to(self, name: str) -> bool:
        return folded(name) in map(folded, (self.name, self.title, self.path.name))


def user_palettes() -> Path:
    return data_folder() / "palettes"


def list_palettes() -> list[ListedPalette]:
    """The bundled ones first. A file whose plain name is taken goes by its whole name."""
    listed = {name: _bundled(name) for name in BUNDLED}
    for path in _user_files():
        name = path.name if folded(path.stem) in (*listed, folded(NO_PALETTE)) else path.stem
        listed[folded(name)] = ListedPalette(name, printable(name), "", path)
    return list(listed.values())


def find_palette(name: str, *, bundled_only: bool = False) -> ListedPalette:
    listed = [each for each in list_palettes() if each.bundled or not bundled_only]
    by_name = (each for each in listed if folded(each.name) == folded(name))
    if found := next(by_name, None) or next((each for each in listed if each.answers_to(name)), None):
        return found
    message = _("no such palette or file; the palettes are: {names}")
    raise SideError(with_filename(name, message.format(names=", ".join(each.name for each in listed))))


def file_or_named(path: Path) -> Path:
    """Where there is no such file, the palette of that name if there is one."""
    if not exists(path):
        with suppress(SideError):
            return find_palette(path.name).path
    return path


def read_palette_file(text: str) -> Asset:
    """The file at that path, or else the palette of that name."""
    path = Path(text)
    return read_asset(path if is_file(path) or path.name != text else find_palette(text).path)


def read_palette(asset: Asset, warn: Warn) -> PaletteDocument:
    """It raises unless the screen can be shown in that palette."""
    with errors_prefixed(asset.name):
        colors = palettes.decode(asset.data, lambda text: warn(with_filename(asset.name, text)))
        if not 2 <= (count := len(set(colors))) <= MOST_COLORS:
            message = _("the screen needs from 2 to {most} different colors, and this palette has {count}")
            raise SideError(message.format(most=MOST_COLORS, count=count))
    return with_pins(colors, asset.data)


def with_pins(colors: Palette, data: bytes) -> PaletteDocument:
    """`data` is the file that the colours came from."""
    document = PaletteDocument(colors)
    for pin in _PIN.findall(decode_text(data[: limits.TEXT_BYTES]))[:MOST_PINS]:
        document = document.pinned(*map(color, pin))
    return document


def screen_colors(asset: Asset, warn: Warn) -> Palette:
    """The palette's colours, each once."""
    return read_palette(asset, warn).distinct


def encode_palette(document: PaletteDocument, name: str, source: bytes = b"") -> bytes:
    """As a GIMP palette, whose comments hold the pins. It keeps the notes of its `source`."""
    head, named = gimp_notes(decode_text(source[: limits.TEXT_BYTES]))
    pins = (f"# Pin {as_text(art)} to {as_text(ink)}" for art, ink in document.pins)
    head = [f"Name: {printable(name)}", *(line for line in head if not _PIN.match(line)), *pins]
    # A name follows its colour if that has moved, and stays in its place if the colour has been changed.
    moved, left = dict(named), {n: text for n, (old, text) in enumerate(named) if old not in document.colors}
    names = [moved.get(each) or left.get(place, "") for place, each in enumerate(document.colors)]
    return encode_gimp(document.colors, head, names).encode()


def keep_palette(name: str, document: PaletteDocument, source: bytes = b"") -> str:
    """Add it to the menu under that name or, if it is taken, one like it. Returns the name."""
    name = free_palette_name(name)
    changes.save_file(
        user_palettes() / f"{name}.gpl", encode_palette(document, name, source), what=N_("Save")
    )
    return name


def save_palette(listed: ListedPalette, document: PaletteDocument) -> str:
    """Write over one of the user's, as a GIMP palette if its own format will not do. Returns its name."""
    path, suffix = listed.path, listed.path.suffix.lower()
    if suffix == ".gpl":
        source = read_asset(path).data if is_file(path) else b""
        changes.save_file(path, encode_palette(document, listed.name, source), force=True, what=N_("Save"))
    elif suffix in _AS_GOOD_AS_GIMP and not document.pins:
        changes.save_file(path, palettes.encode(document.colors, suffix), force=True, what=N_("Save"))
    else:
        name = free_palette_name(path.stem, but=listed)
        files = {path.name: None, f"{name}.gpl": encode_palette(document, name)}
        changes.apply(path.parent, files, N_("Save"), whole=True)
        return name
    return listed.name


def rename_palette(listed: ListedPalette, wanted: str) -> str:
    """Returns the name that it now has."""
    name = _file_name(wanted)
    if name != listed.name:
        if free_palette_name(name, but=listed) != name:
            raise SideError(_("There is a palette called {name} already.").format(name=name))
        with os_errors(listed.path):
            move(listed.path, listed.path.with_stem(name))
    return name


def free_palette_name(text: str, but: ListedPalette | None = None) -> str:
    """A name that no palette answers to, and that no file has under any ending; `but` does not count."""
    others = [each for each in list_palettes() if each != but]
    taken = (NO_PALETTE, *(word for each in others for word in (each.name, each.title, each.path.stem)))
    return free_name(_file_name(text), taken)


def _bundled(name: str) -> ListedPalette:
    path = bundled_data() / "palettes" / f"{name}.gpl"
    _kind, title, maker = read_asset(path).data.decode().splitlines()[:3]
    return ListedPalette(name, title.removeprefix("Name: "), maker.removeprefix("# "), path)


def _user_files() -> list[Path]:
    try:
        paths = [path for path in user_palettes().iterdir() if not is_litter(path.name)]
    except OSError:
        return []
    readable = (path for path in paths if path.suffix.lower() in palettes.READ_SUFFIXES and is_file(path))
    return sorted(readable, key=lambda path: folded(path.name))


def _file_name(text: str) -> str:
    return safe_name(text[: limits.NAME_LENGTH], "palette")
