"""The tooltypes file in force, as a list of tooltypes to change one by one."""

from hashlib import sha256
from pathlib import Path

from side_amiga.base import limits
from side_amiga.base.disk import is_file
from side_amiga.base.errors import SideError, Warn, ignore, with_filename
from side_amiga.base.files import Asset, Location, read_asset, same_file, stamp
from side_amiga.base.folders import bundled_root, config_folder
from side_amiga.base.i18n import N_, _
from side_amiga.formats import icon
from side_amiga.packs.changes import save_file
from side_amiga.packs.library.listing import find_pack
from side_amiga.packs.library.palettes import find_palette
from side_amiga.packs.pack import open_pack
from side_amiga.packs.uses import check_use
from side_amiga.tooltypes.disk import INI, DiskFinder
from side_amiga.tooltypes.editing import IniText, entry_line, example_of, key_of
from side_amiga.tooltypes.keys import NO_PACK, NO_PALETTE
from side_amiga.tooltypes.layer import read_layer
from side_amiga.tooltypes.syntax import read_entries
from side_amiga.tooltypes.values import Value

_FIRST_STOCK_FILE = "87fde06c8ea91eb616a347d51cfc6d75c91db97671fe6ab2df166aa915cab560"
"""The SHA-256 of release 1.0's own tooltypes.ini."""


def migrate_stock_file(warn: Warn) -> None:
    """An untouched copy of that file sets VOLUME=80, which nobody chose, and which outranks the menu's."""
    path = config_folder() / INI
    try:
        data = read_asset(path, limits.TEXT_BYTES).data if is_file(path) else b""
        if sha256(data.replace(b"\r\n", b"\n")).hexdigest() == _FIRST_STOCK_FILE:
            save_file(path, data.replace(b"\nVOLUME=80", b"\n(VOLUME=80)"), force=True)
    except SideError as error:
        warn(str(error))


class TooltypesFile:
    """The bundled file is never changed: a copy of it becomes the player's own. Nor is an Amiga icon."""

    def __init__(self, in_force: Path) -> None:
        self.path = config_folder() / INI if same_file(in_force, bundled_root() / INI) else in_force
        self._stamp = stamp(self.path)
        data = read_asset(self.path if is_file(self.path) else in_force, limits.TEXT_BYTES).data
        self.icon = data if icon.is_icon(data) else None
        self._ini = IniText(b"" if self.icon else data)
        if self.icon:
            self._ini.lines = list(icon.decode(data).tooltypes)
        self.changed_keys: set[str] = set()

    @property
    def saved_by_another(self) -> bool:
        return stamp(self.path) != self._stamp

    def rows(self) -> list[int]:
        """The numbers of the lines that are tooltypes, in brackets or not."""
        return [number for number, line in enumerate(self._ini.lines) if key_of(line) or example_of(line)]

    def text(self, number: int) -> str:
        return self._ini.entry(number)

    def put(self, number: int | None, text: str) -> int:
        """Change that line, or add one, and return its number. A bad tooltype raises, with the reason."""
        if not example_of(text):
            self._check(text, number)
        if number is None:
            self._ini.lines.append("")
            number = len(self._ini.lines) - 1
        self.changed_keys |= {key_of(self._ini.lines[number]) or "", key_of(text) or ""}
        self._ini.replace(number, text)
        return number

    def remove(self, number: int) -> None:
        self.changed_keys.add(key_of(self._ini.lines[number]) or "")
        self._ini.remove(number)

    def naming(self, key: str, file: Path) -> str:
        """A file beside this one is named from here, so that the two can be moved together."""
        beside = file.is_relative_to(self.path.parent)
        return entry_line(key, file.relative_to(self.path.parent).as_posix() if beside else str(file))

    def save(self) -> None:
        save_file(self.path, self._ini.encode(), force=True, what=N_("Save"))

    def fault(self, number: int) -> str:
        """Why the game cannot use that line, if it cannot. No file that it names is read."""
        try:
            self._value(self.text(number))
        except SideError as error:
            return str(error).removeprefix(with_filename(self.path.name, ""))
        return ""

    def _value(self, text: str) -> Value | None:
        """What the game would only work round raises too."""
        entries = read_entries(Asset(INI, text.encode(errors="surrogateescape")))
        named, warnings = (entry._replace(origin=self.path.name) for entry in entries), list[str]()
        layer = read_layer(named, DiskFinder(self.path.parent), warnings.append)
        if warnings:
            raise SideError(warnings[0])
        return next((given.value for given in layer.values()), None)

    def _check(self, text: str, number: int | None) -> None:
        key = key_of(text)
        if not key:
            raise SideError(with_filename(text, _("write KEY=VALUE")))
        if any(key_of(line) == key for other, line in enumerate(self._ini.lines) if other != number):
            raise SideError(_("{key} is in the list already; change it there").format(key=key))
        value = self._value(text)
        if isinstance(value, Location):
            check_use(key, Path(value.name))
        elif key == "PACK" and isinstance(value, str) and value.lower() != NO_PACK:
            open_pack(find_pack(value, self.path.parent), ignore)
        elif key == "PALETTE" and isinstance(value, str) and value.upper() != NO_PALETTE:
            find_palette(value)
