"""The window and the icon as pictures, made without a display."""

import io

import pygame
from pygame import Surface

from squared_win.errors import SquaredError
from squared_win.game import Game
from squared_win.i18n import _
from squared_win.store.profile import Profile
from squared_win.win98 import pictures
from squared_win.win98.desk import Desk
from squared_win.win98.frame.sizing import Edges
from squared_win.win98.style import Point
from squared_win.window.appearance.schemes import Scheme
from squared_win.window.mainwindow import MainWindow

_ROOM_FOR_ANY_BOARD = (4000, 4000)
_MOST_PIXELS = 32_000_000


class NoWindow:
    """Stands in for the real window."""

    enlarged = full_screen = on_tube = False

    def _ignore(self, *arguments: object) -> None:
        pass

    def start_drag(self, edges: Edges) -> None:
        pass

    def nudge(self, edges: Edges, across: int, down: int) -> Point:
        return 0, 0

    minimize = maximize_or_restore = close = switch_full_screen = _ignore


def window_png(game: Game, scale: int, scheme: Scheme | None = None) -> bytes:
    window = MainWindow(Desk(lambda: 0.0), NoWindow(), Profile(None, print), game, scheme)
    width, height = window.wanted_size(_ROOM_FOR_ANY_BOARD)
    if width * height * scale**2 > _MOST_PIXELS:
        millions = _MOST_PIXELS // 10**6
        fault = _("at --scale {scale} the picture would have more than {millions} million pixels")
        raise SquaredError(fault.format(scale=scale, millions=millions))
    window.arrange((width, height), _ROOM_FOR_ANY_BOARD)
    window.tick()
    window.desk.paint()
    return _png(window.desk.canvas, scale)


def icon_png(scale: int) -> bytes:
    return _png(pictures.picture("squared-32"), scale)


def _png(image: Surface, scale: int) -> bytes:
    file = io.BytesIO()
    pygame.image.save(pygame.transform.scale_by(image, scale), file, "png")
    return file.getvalue()
