"""A screen as a PNG, with no display."""

from collections.abc import Mapping
from pathlib import Path

from pygame import Surface

from side_amiga.app.parts import assemble
from side_amiga.app.screenshot import as_png, indexed_png
from side_amiga.base.errors import ignore
from side_amiga.base.folders import bundled_root
from side_amiga.base.i18n import language, use_language
from side_amiga.host.video.config import DisplayConfig
from side_amiga.host.video.flat import Monitor
from side_amiga.scenes.navigator import Navigator
from side_amiga.scenes.previews import still
from side_amiga.settings import Options
from side_amiga.store.scores import Entry
from side_amiga.tooltypes.disk import INI


def screen_png(
    navigator: Navigator, screen: str, scale: int | None, tables: Mapping[int, list[Entry]]
) -> bytes:
    frame = still(navigator, screen, tables)
    if scale is None:
        return indexed_png(frame)
    config = DisplayConfig.of(navigator.session.settings.current)
    surface = Surface(config.size_at(scale), 0, 32)
    Monitor(surface, config).show(frame)
    return as_png(surface)


def pack_png(pack: Path) -> bytes:
    """What the person who gets the pack will see: the bundled tooltypes, and nothing of the author's."""
    spoken = language()
    try:
        navigator = assemble(Options(bundled_root() / INI, str(pack)), ignore, remembered={})
        return screen_png(navigator, "game", 1, {})
    finally:
        use_language(spoken)  # those tooltypes have put the system's in its place
