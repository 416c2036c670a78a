"""The settings and pictures in use, and every way in which they change while the game runs."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from side_amiga.base.errors import SideError, Warn
from side_amiga.base.files import Asset, Location
from side_amiga.base.i18n import _, language, use_language
from side_amiga.base.watcher import Watcher
from side_amiga.formats import ilbm
from side_amiga.formats.picture import Picture
from side_amiga.scenes.theme import Theme
from side_amiga.settings import Options, Settings, check_reload, load_settings
from side_amiga.sheet.cover import load_cover
from side_amiga.sheet.loading import Sheet, load_sheet, sheet_from_picture
from side_amiga.store.preferences import Preferences
from side_amiga.tooltypes.modes import ScreenMode

T = TypeVar("T")


class CachedAsset(Generic[T]):
    """What a file was last loaded as. The same bytes are never decoded twice."""

    def __init__(self, load: Callable[[Asset], T], warn: Warn) -> None:
        self.value: T | None = None
        self._load = load
        self._warn = warn
        self._asset: Asset | None = None

    def require(self, location: Location) -> T:
        asset = location.read()
        if self.value is None or asset != self._asset:
            self.value, self._asset = self._load(asset), asset
        return self.value

    def update(self, location: Location | None, *, keep_last: bool) -> None:
        """For what the game can do without: a bad file is a warning."""
        if location is None:
            self.value = None
            return
        try:
            self.require(location)
        except SideError as error:
            self._warn(str(error))
            self.value = self.value if keep_last else None


class SheetTransform(NamedTuple):
    """Something to do to the sheet in use, and what to call the result if it is kept."""

    title: str
    apply: Callable[[Sheet], Picture]


class Resources:
    def __init__(self, options: Options, memory: Preferences, warn: Warn) -> None:
        self.version = 0
        """Counts the times that files were read again."""
        self.reloaded = False
        """Whether that was for a save, where a broken file leaves the last good one in use."""
        self.tried: Path | SheetTransform | None = None
        """What was dropped on the window and has not been kept."""
        self.watcher = Watcher()
        self._refusal = ""
        self._options = options
        self._memory = memory
        self._warn = warn
        self._warned: list[str] = []
        self._remembered = memory.choices()
        self._chosen: dict[str, str] = {}
        self._tried_pack: dict[str, str] = {}
        self._sheet = CachedAsset(lambda asset: load_sheet(asset, warn), warn)
        self._cover = CachedAsset(lambda asset: load_cover(asset, warn), warn)
        try:
            self._switch({})
        except SideError as error:
            if not self._remembered.pop("PACK", None):
                raise
            self._switch({})  # or nobody could reach the menu to choose another
            warn(_("{problem}; playing without the remembered pack").format(problem=error))

    @property
    def cover(self) -> Picture | None:
        return self._cover.value

    def choose(self, **choices: bool | int | str | ScreenMode) -> None:
        """Menu choices, by their names in Settings."""
        self.settings: Settings = self.settings._replace(**choices)  # type: ignore[arg-type]
        for name, value in choices.items():
            self._remember(name.upper(), _as_tooltype(value))

    def choose_pack(self, name: str) -> None:
        """An empty name is no pack. If this raises, nothing has changed."""
        self._switch({"PACK": name})
        self._remember("PACK", name)
        self.tried, self._tried_pack = None, {}
        if name and self.settings.own_sheet:
            message = _("PICTURE is set, so the next start will use that. To keep this pack, set PACK={name}")
            self._warn(message.format(name=name))

    def try_pack(self, path: Path) -> None:
        self._switch({"PACK": str(path)})
        self.tried, self._tried_pack = path, {"PACK": str(path)}

    def try_remake(self, remake: SheetTransform) -> None:
        self._switch(self._tried_pack, remake)
        self.tried = remake

    def stop_trying(self) -> None:
        self._switch({})
        self.tried, self._tried_pack = None, {}

    def keep_tried(self) -> str:
        """Returns the title that it now has in the Packs menu."""
        assert self.tried
        if isinstance(self.tried, SheetTransform):
            return self.save_pack(self.tried.title, self.look.sheet.picture)
        from side_amiga.packs.library import install_copy

        listed = install_copy(self.tried)
        self.choose_pack(listed.name)
        return listed.title

    def save_pack(self, title: str, picture: Picture, *, use: bool = True) -> str:
        """A new pack like the one in use, but for its sheet. Returns its title."""
        from side_amiga.packs.library import new_user_pack

        picture = replace(sheet_from_picture(picture, self._warn).picture, aspect=(1, 2))
        values = self.settings.pack_values | {"PICTURE": Asset("sheet.iff", ilbm.encode(picture))}
        listed = new_user_pack(title, values)
        if use:
            self.choose_pack(listed.name)
        return listed.title

    def outdated(self, now: float) -> bool:
        """Whether it is time to `reload`."""
        if now < self.watcher.due:
            return False
        return self.watcher.saved(now) or (not self.watcher.changing and self._refusal_has_changed())

    def reload(self) -> None:
        """After a save. Whatever is broken stays as it last was."""
        try:
            settings = self._read_again()
        except SideError as error:
            self._refusal = str(error)
            self._warn(self._refusal)
            return
        self._sheet.update(settings.picture, keep_last=True)
        self._use(settings, self.tried if isinstance(self.tried, SheetTransform) else None, reloaded=True)

    def _refusal_has_changed(self) -> bool:
        """Settings that were refused list no files to watch, so they are tried again instead."""
        if not self._refusal:
            return False
        try:
            self._read_again()
        except SideError as error:
            return str(error) != self._refusal
        return True

    def _read_again(self) -> Settings:
        settings = self._read_settings(self._tried_pack)
        check_reload(self.settings, settings)
        return settings

    def _switch(self, choices: Mapping[str, str], remake: SheetTransform | None = None) -> None:
        settings = self._read_settings(choices)
        self._sheet.require(settings.picture)
        self._use(settings, remake, reloaded=False)

    def _use(self, settings: Settings, remake: SheetTransform | None, *, reloaded: bool) -> None:
        sheet = self._sheet.value
        assert sheet is not None
        if remake:
            sheet = sheet_from_picture(remake.apply(sheet), self._warn)
        self._cover.update(settings.cover, keep_last=reloaded)
        self.settings, self.look, self.reloaded = settings, Theme(sheet, settings), reloaded
        self.watcher.keep_only(settings.watched)
        self._refusal = ""
        self.version += 1

    def _read_settings(self, choices: Mapping[str, str]) -> Settings:
        """A second time if the first named new files, which it read unwatched, or another language."""
        for _attempt in range(2):
            warnings: list[str] = []
            settings = load_settings(
                self._options, self._remembered, {**self._chosen, **choices}, warnings.append
            )
            unwatched = self.watcher.add(settings.watched)
            if settings.language != language():
                use_language(settings.language)
            elif not unwatched:
                break
        else:
            self.watcher.changing = True  # saved between the two reads, so a reload has to follow
        for message in warnings:
            if message not in self._warned:
                self._warn(message)
        self._warned = warnings
        return settings

    def _remember(self, key: str, text: str) -> None:
        self._chosen[key] = text
        self._memory.choose(key, text)


def _as_tooltype(value: bool | int | str | ScreenMode) -> str:
    if isinstance(value, bool):
        return "YES" if value else "NO"
    return value.tooltype if isinstance(value, ScreenMode) else str(value)
