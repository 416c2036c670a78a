"""The first stage of a start: a window with the cover in it, before the rest of Side is imported.

Whatever this file imports, the player waits for. It says nothing and changes nothing, since the second stage
does all of it again.
"""

from contextlib import suppress

import pygame

from side_amiga.base.errors import SideError, ignore
from side_amiga.base.folders import bundled_data
from side_amiga.host.video.config import DisplayConfig
from side_amiga.host.video.window import Window, open_display
from side_amiga.intuition.canvas import Frame, Sprite, from_indices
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
    """Only Side's own, in its own colours, which SDL can read. Any other waits for the second stage."""
    own = bundled_data() / "gfx" / "cover.iff"
    if settings.cover and settings.cover.watched == own and settings.palette == NO_PALETTE:
        with suppress(pygame.error, OSError):
            cover = pygame.image.load(own)
            sprite = Sprite(from_indices(pygame.image.tobytes(cover, "P"), cover.size), (0, 0))
            return Frame(tuple((color.r, color.g, color.b) for color in cover.get_palette()), [sprite])
    return _BLACK
