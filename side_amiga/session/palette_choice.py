"""Which palette the screen is shown in, and the sheet and cover in it. The originals are never changed."""

from collections.abc import Callable, Collection, Mapping
from pathlib import PurePath

from side_amiga.base import limits
from side_amiga.base.errors import SideError, Warn
from side_amiga.base.files import Asset, DiskFile, Location
from side_amiga.base.i18n import _
from side_amiga.formats.picture import Palette, Picture
from side_amiga.imaging.dither_kind import DITHERS, Dither
from side_amiga.session.assets import Assets
from side_amiga.session.live_settings import LiveSettings
from side_amiga.settings import Settings
from side_amiga.sheet.loading import Sheet
from side_amiga.tooltypes.keys import NO_PALETTE
from side_amiga.tooltypes.paths import folded

SPARE_NOTE = "unsaved palette"
"""The title and folder of a pack that holds what the palette editor had not saved."""
CHOSEN_BY_PACK = ("PALETTE", "DITHER")
_AS_SET = ""
"""A menu choice that leaves it to the tooltypes or the pack."""


class PaletteChoice:
    """Menu choices are kept for each pack. Nothing is repainted until it is asked for."""

    def __init__(
        self, settings: LiveSettings, assets: Assets, keep: Callable[[str, str], None], warn: Warn
    ) -> None:
        self.tried: tuple[str, Palette] | None = None
        """A dropped palette's name and colours."""
        self.draft: Sheet | None = None
        """The palette editor's sheet, shown in place of the real one."""
        self._settings, self._assets, self._keep, self._warn = settings, assets, keep, warn
        self._chosen: dict[str, str] = {}
        self._colors: Palette = ()
        self._dither: Dither = "ORDERED"
        self._read_for: int | None = None
        self._source: object = None
        self._sheet: tuple[object, Sheet] | None = None
        self._cover: tuple[object, Picture] | None = None

    @property
    def version(self) -> int:
        return self._assets.version

    @property
    def wanted(self) -> Location | str:
        """A file, a name or NO_PALETTE."""
        return self._choice("PALETTE") or self._settings.current.palette

    @property
    def dither(self) -> Dither:
        self._keep_up()
        return self._dither

    @property
    def colors(self) -> Palette:
        """Empty if no palette is set."""
        self._keep_up()
        return self.tried[1] if self.tried else self._colors

    @property
    def sheet(self) -> Sheet:
        """As it is shown."""
        return self.draft or self.repainted

    @property
    def repainted(self) -> Sheet:
        if not (colors := self.colors):
            return self._assets.sheet
        recipe = self._assets.sheet, colors, self.dither, self._settings.current.well
        if not self._sheet or self._sheet[0] != recipe:
            from side_amiga.sheet.recolor.screen import recolored  # a door: most starts have no palette

            self._sheet = recipe, recolored(*recipe)
        return self._sheet[1]

    @property
    def cover(self) -> Picture | None:
        if not (cover := self._assets.cover) or not (colors := self.colors):
            return cover
        recipe = cover, colors, self.dither, self._assets.cover_photo
        if not self._cover or self._cover[0] != recipe:
            from side_amiga.sheet.recolor.screen import recolored_cover  # the same door

            self._cover = recipe, recolored_cover(*recipe)
        return self._cover[1]

    def choose(self, palette: Location | str) -> None:
        """A name or NO_PALETTE; or the file that the settings name."""
        as_set = palette == self._settings.current.palette or not isinstance(palette, str)
        self._remember(self._key("PALETTE"), _AS_SET if as_set else str(palette))
        self.tried = None

    def choose_dither(self, dither: Dither) -> None:
        self._remember(self._key("DITHER"), _AS_SET if dither == self._settings.current.dither else dither)

    def forget_choice(self, tooltypes: Collection[str] = CHOSEN_BY_PACK, pack: str | None = None) -> None:
        """For the pack of that plain name or the one in use, which then shows as it was made."""
        for tooltype in set(tooltypes).intersection(CHOSEN_BY_PACK):
            key = self._key(tooltype) if pack is None else _key_for(pack, tooltype)
            if self._chosen.get(key) or self._settings.remembered.get(key):
                self._remember(key, _AS_SET)
        if "PALETTE" in tooltypes and pack is None:
            self.tried = None

    def renamed(self, old: str, new: str = _AS_SET) -> None:
        """Every pack's choice follows a palette to its new name, or ends with it."""
        for key, name in (self._settings.remembered | self._chosen).items():
            if key.startswith("PALETTE FOR") and folded(name) == folded(old):
                self._remember(key, new)
        wanted = self.wanted
        if isinstance(wanted, str) and folded(wanted) == folded(old):  # the tooltypes name it
            self.choose(new or NO_PALETTE)

    def try_colors(self, file: Asset, colors: Palette) -> None:
        self.tried = PurePath(file.name).stem, colors

    def _key(self, tooltype: str) -> str:
        return _key_in(self._settings.current, tooltype)

    def _choice(self, tooltype: str) -> str:
        earlier = remembered_choice(self._settings.current, self._settings.remembered, tooltype)
        return self._chosen.get(self._key(tooltype), earlier)

    def _remember(self, key: str, text: str) -> None:
        self._chosen[key] = text
        self._keep(key, text)
        self._read_for = None

    def _keep_up(self) -> None:
        if self._read_for != self.version:
            self._read_for = self.version
            chosen = self._choice("DITHER")
            self._dither = next((each for each in DITHERS if each == chosen), self._settings.current.dither)
            self._read()

    def _read(self) -> None:
        """A file that breaks while it is in use leaves its last good colours."""
        wanted = self.wanted
        if wanted != self._source:
            self._source, self._colors = wanted, ()
        if wanted == NO_PALETTE:
            return
        from side_amiga.packs.library.palettes import find_palette, screen_colors  # a door, as above

        try:
            if isinstance(wanted, str):
                from_pack = _is_packs(self._settings.current, "PALETTE") and not self._choice("PALETTE")
                wanted = DiskFile(find_palette(wanted, bundled_only=from_pack).path)
            self._settings.watcher.add([wanted.watched])
            self._colors = screen_colors(wanted.read(limits.TEXT_BYTES), self._warn)
        except SideError as error:
            self._warn(str(error))


def remembered_choice(settings: Settings, remembered: Mapping[str, str], tooltype: str) -> str:
    """One from an earlier run beats the pack's own, but like any other gives way to the player's."""
    yields = _is_packs(settings, tooltype) or settings.origins[tooltype] == _("default")
    return remembered.get(_key_in(settings, tooltype), _AS_SET) if yields else _AS_SET


def _is_packs(settings: Settings, tooltype: str) -> bool:
    return bool(settings.pack and settings.pack.origins.get(tooltype) == settings.origins[tooltype])


def _key_in(settings: Settings, tooltype: str) -> str:
    return _key_for(settings.pack.plain_name if settings.pack else "", tooltype)


def _key_for(pack: str, tooltype: str) -> str:
    return f"{tooltype} FOR {folded(pack)}".strip()
