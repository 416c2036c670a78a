"""Builds the parts of a running game."""

from pathlib import Path

from side_amiga.base.errors import Warn
from side_amiga.scenes.navigator import Navigator
from side_amiga.scenes.ui import Ui
from side_amiga.session import Session, Stores
from side_amiga.session.assets import Assets
from side_amiga.session.live_settings import LiveSettings
from side_amiga.session.pack_choice import PackChoice
from side_amiga.session.palette_choice import PaletteChoice
from side_amiga.settings import Options


def assemble(
    options: Options, report: Warn, seed: int | None = None, remembered: dict[str, str] | None = None
) -> Navigator:
    """Given the `remembered` menu choices, it opens no store."""
    ui = Ui(report)
    stores = Stores(ui.warn, ui.tell)
    remembered = stores.preferences.choices() if remembered is None else remembered

    def keep(key: str, text: str) -> None:
        stores.preferences.choose(key, text)

    settings = LiveSettings(options, remembered, keep, ui.warn)
    assets = Assets(settings, ui.warn)
    packs, palettes = (
        PackChoice(settings, assets, _pack_png, ui.warn),
        PaletteChoice(settings, assets, keep, ui.warn),
    )
    return Navigator(Session(settings, assets, packs, palettes, stores), ui, seed)


def _pack_png(pack: Path) -> bytes:
    from side_amiga.app.preview import pack_png  # a door: only Share needs it

    return pack_png(pack)
