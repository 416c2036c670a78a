"""A screen as a PNG, with no display."""

from pathlib import Path

from pygame import Surface

from side_amiga.app.screenshot import as_png, indexed_png
from side_amiga.host.video.config import DisplayConfig
from side_amiga.host.video.flat import Monitor
from side_amiga.intuition.canvas import Frame
from side_amiga.scenes.context import Context
from side_amiga.scenes.previews import Tables, game_in_progress, still
from side_amiga.scenes.theme import Theme
from side_amiga.session.loading import load_pack
from side_amiga.settings import Settings


def screen_png(context: Context, screen: str, scale: int | None, tables: Tables) -> bytes:
    frame = still(context, screen, tables)
    return indexed_png(frame) if scale is None else _as_shown(frame, context.session.settings, scale)


def pack_png(pack: Path) -> bytes:
    loaded = load_pack(pack, silent=True)
    theme = Theme(loaded.sheet, loaded.settings, loaded.fonts)
    return _as_shown(game_in_progress(theme, loaded.settings.colors), loaded.settings, 1)


def _as_shown(frame: Frame, settings: Settings, scale: int) -> bytes:
    config = DisplayConfig.of(settings)
    surface = Surface(config.size_at(scale), 0, 32)
    Monitor(surface, config).show(frame)
    return as_png(surface)
