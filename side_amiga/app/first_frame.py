"""The first stage of a start: a window with the cover in it, before the rest of Side is imported.

Whatever this file imports, the player waits for. It says nothing and changes nothing, since the second stage
does all of it again.
"""

from contextlib import suppress

from side_amiga.base import limits
from side_amiga.base.errors import SideError, ignore
from side_amiga.formats import ilbm
from side_amiga.host.video.config import DisplayConfig
from side_amiga.host.video.window import Window, open_display
from side_amiga.intuition.canvas import SCREEN, Frame, Sprite, from_indices
from side_amiga.settings import Options, Settings, load_settings
from side_amiga.store.preferences import peek_at_memory
from side_amiga.tooltypes.keys import NO_PALETTE

_BLACK = Frame(((0, 0, 0),) * 256, [])


def open_first_window(options: Options, *, with_cover: bool) -> Window | None:
    """None if the settings are bad, or if they want the tube, which has a window of its own."""
    with suppress(SideError):
        choices, game_is_kept = peek_at_memory()
        settings = load_settings(options, choices, {}, ignore)
        if settings.monitor == "FLAT" or (settings.monitor == "AUTO" and not settings.fullscreen):
            open_display()
            window = Window(DisplayConfig.of(settings), settings.scale, settings.fullscreen)
            window.show(_cover(settings) if with_cover and not game_is_kept else _BLACK)
            return window
    return None


def _cover(settings: Settings) -> Frame:
    """Black, if it has first to be fitted to the screen or given other colours."""
    if settings.cover and settings.palette == NO_PALETTE:
        with suppress(SideError):
            cover = ilbm.decode(settings.cover.read(limits.MIB).data)
            if cover.indexed and (cover.width, cover.height) == SCREEN.size:
                palette = (*cover.palette, *_BLACK.palette)[:256]
                return Frame(palette, [Sprite(from_indices(cover.pixels, SCREEN.size), (0, 0))])
    return _BLACK
