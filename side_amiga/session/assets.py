"""The sheet and the cover in use."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from side_amiga.base.errors import SideError, Warn
from side_amiga.base.files import Asset, Location
from side_amiga.base.i18n import _
from side_amiga.formats.picture import Picture
from side_amiga.session.live_settings import LiveSettings
from side_amiga.settings import Settings
from side_amiga.sheet.cover import load_cover
from side_amiga.sheet.loading import Sheet, load_sheet, sheet_from_picture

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


class Assets:
    def __init__(self, settings: LiveSettings, warn: Warn) -> None:
        self.version = 0
        """Counts the times that files were read again."""
        self._settings = settings
        self._warn = warn
        self._sheet = CachedAsset(lambda asset: load_sheet(asset, warn), warn)
        self._cover = CachedAsset(lambda asset: load_cover(asset, warn), warn)
        try:
            self.load(settings.read({}))
        except SideError as error:
            if not settings.remembered.pop("PACK", None):
                raise
            self.load(settings.read({}))  # or nobody could reach the menu to choose another
            warn(_("{problem}; playing without the remembered pack").format(problem=error))

    @property
    def cover(self) -> Picture | None:
        return self._cover.value

    def load(
        self, settings: Settings, transform: SheetTransform | None = None, *, reloaded: bool = False
    ) -> None:
        """Put the settings in force. When `reloaded`, a broken file leaves the last good one in use."""
        if reloaded:
            self._sheet.update(settings.picture, keep_last=True)
        sheet = (reloaded and self._sheet.value) or self._sheet.require(settings.picture)
        self.sheet = sheet_from_picture(transform.apply(sheet), self._warn) if transform else sheet
        self._cover.update(settings.cover, keep_last=reloaded)
        self._settings.current, self.reloaded = settings, reloaded
        self._settings.watcher.keep_only(settings.watched)
        self.version += 1
