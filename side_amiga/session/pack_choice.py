"""Which pack is in use: the one chosen from the menu, or something dropped that is on trial."""

from dataclasses import replace
from pathlib import Path

from side_amiga.base.errors import Warn
from side_amiga.base.files import Asset
from side_amiga.base.i18n import _
from side_amiga.formats import ilbm
from side_amiga.formats.picture import Picture
from side_amiga.packs.library import new_user_pack
from side_amiga.session.assets import Assets, SheetTransform
from side_amiga.session.live_settings import LiveSettings
from side_amiga.sheet.loading import sheet_from_picture


class PackChoice:
    """If a change raises, nothing has changed."""

    def __init__(self, settings: LiveSettings, assets: Assets, warn: Warn) -> None:
        self.tried: Path | SheetTransform | None = None
        self.tooltypes: dict[str, str] = {}
        """What names the pack on trial, if there is one."""
        self._settings = settings
        self._assets = assets
        self._warn = warn

    def choose(self, name: str) -> None:
        """An empty name is no pack."""
        self._assets.load(self._settings.read({"PACK": name}))
        self._settings.remember("PACK", name)
        self.tried, self.tooltypes = None, {}
        if name and self._settings.current.own_sheet:
            message = _("PICTURE is set, so the next start will use that. To keep this pack, set PACK={name}")
            self._warn(message.format(name=name))

    def try_pack(self, path: Path | None) -> None:
        """None ends the trial."""
        tooltypes = {"PACK": str(path)} if path else {}
        self._assets.load(self._settings.read(tooltypes))
        self.tried, self.tooltypes = path, tooltypes

    def try_transform(self, transform: SheetTransform) -> None:
        self._assets.load(self._settings.read(self.tooltypes), transform)
        self.tried = transform

    def save_sheet(self, title: str, picture: Picture, *, use: bool = True) -> str:
        """A new pack like the one in use, but for its sheet. Returns its title."""
        picture = replace(sheet_from_picture(picture, self._warn).picture, aspect=(1, 2))
        sheet = Asset("sheet.iff", ilbm.encode(picture))
        listed = new_user_pack(title, self._settings.current.pack_values | {"PICTURE": sheet})
        if use:
            self.choose(listed.name)
        return listed.title
