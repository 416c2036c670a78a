"""The sheet with its parts, the fonts and the cover in use."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from side_amiga.base.errors import SideError, Warn
from side_amiga.base.files import Asset
from side_amiga.base.i18n import _
from side_amiga.formats.picture import Picture
from side_amiga.session.cached import Cached
from side_amiga.session.live_settings import LiveSettings
from side_amiga.settings import Settings
from side_amiga.sheet.cover import open_cover
from side_amiga.sheet.loading import load_sheet
from side_amiga.sheet.typeface import Typeface
from side_amiga.tooltypes.keys import PART_KEYS

if TYPE_CHECKING:
    from side_amiga.session.live_parts import LiveParts

T = TypeVar("T")


class CachedAsset(Cached[Asset, T]):
    def __init__(self, load: Callable[[Asset], T], warn: Warn) -> None:
        super().__init__(lambda location: location.read(), load, warn)


class Assets:
    """What the files that the settings name were last loaded as."""

    def __init__(self, settings: LiveSettings, warn: Warn) -> None:
        self.version = 0
        """Counts the times that files were read again."""
        self._settings = settings
        self._warn = warn
        self._sheet = CachedAsset(lambda asset: load_sheet(asset, warn), warn)
        self._cover = CachedAsset(lambda asset: open_cover(asset, warn), warn)
        self._parts: LiveParts | None = None
        try:
            self.load(settings.read({}))
        except SideError as error:
            if not settings.remembered.pop("PACK", None):
                raise
            self.load(settings.read({}))  # or nobody could reach the menu to choose another
            warn(_("{problem}; playing without the remembered pack").format(problem=error))

    @property
    def cover(self) -> Picture | None:
        return self._cover.value.picture if self._cover.value else None

    @property
    def cover_photo(self) -> bytes | None:
        return self._cover.value.photo if self._cover.value else None

    @property
    def fonts(self) -> tuple[Typeface | None, Typeface | None]:
        """For text, and for headings."""
        return self._parts.fonts if self._parts else (None, None)

    def load(self, settings: Settings, *, reloaded: bool = False) -> None:
        """Put the settings in force. When `reloaded`, a broken file leaves the last good one in use."""
        if reloaded:
            self._sheet.update(settings.picture, keep_last=True)
        sheet = (reloaded and self._sheet.value) or self._sheet.require(settings.picture)
        if not self._parts and (settings.shade or any(map(settings.value, PART_KEYS))):
            from side_amiga.session import live_parts  # a door: most starts have only a sheet

            self._parts = live_parts.LiveParts(self._warn)
        if self._parts:
            sheet = self._parts.over(sheet, settings, keep_last=reloaded)
        self.sheet = sheet
        self._cover.update(settings.cover, keep_last=reloaded)
        self._settings.current, self.reloaded = settings, reloaded
        self._settings.watcher.keep_only(settings.watched)
        self.version += 1
