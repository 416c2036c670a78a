"""What a player is told when Squared has to stop. Most have no terminal to read."""

import sys
import time
from contextlib import suppress

import pygame

from retro_host.ending import log_failure
from squared_win import __version__
from squared_win.errors import printable
from squared_win.i18n import _
from squared_win.store import profile
from squared_win.win98 import style
from squared_win.win98.widget import Text
from squared_win.window.controller import TITLE

LOG_NAME = "squared-failure.log"


def report(error: Exception, game_kept: bool) -> None:
    """For a fault of our own."""
    log = log_failure(profile.folder() / LOG_NAME, f"Squared {__version__}", error)
    if log:
        details = _("The details are in {path}").format(path=log)
    else:
        details = _("No log could be written. The fault was {cause}").format(cause=repr(error))
    lines = [
        _("Squared has met a fault of its own, and has to close."),
        _("Your game is kept, and goes on at the next start.") if game_kept else "",
        details,
    ]
    with suppress(OSError):
        print("squared:", printable(" ".join(filter(None, lines))), file=sys.stderr)
    alert("\n\n".join(printable(line) for line in lines if line))


def alert(message: str) -> None:
    """In the system's own box, since ours may be what has failed."""
    try:
        pygame.display.message_box(TITLE, message, "error")
    except pygame.error:  # on Wayland, SDL has none unless zenity is installed
        with suppress(pygame.error):
            _plain_alert(message)


def _plain_alert(message: str) -> None:
    """A window with nothing but the text, which any click or key closes."""
    pygame.display.init()
    if pygame.display.get_driver() != "wayland":
        return
    text = Text(f"{message}\n\n" + _("Click here to close."), (12, 12), 340)
    canvas = pygame.Surface(text.rect.inflate(24, 24).size)
    canvas.fill(style.rgb(style.FACE))
    text.draw(canvas)
    window = pygame.Window(TITLE, canvas.size)
    pygame.event.clear()
    while not pygame.event.get((pygame.QUIT, pygame.WINDOWCLOSE, pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN)):
        window.get_surface().blit(canvas, (0, 0))
        window.flip()
        time.sleep(0.05)
