"""Saying on the screen why Side cannot go on, for those who have no terminal."""

import time
from contextlib import closing, suppress
from datetime import datetime

import pygame

from retro_host import sdl
from retro_host.ending import log_failure
from retro_host.window import is_unseen
from side_amiga import __version__
from side_amiga.base.errors import SideError, Warn
from side_amiga.base.folders import data_folder
from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.host.input.devices import Closed, Devices
from side_amiga.host.video.config import DisplayConfig
from side_amiga.host.video.window import Window, open_display
from side_amiga.intuition.alert import alert_frame
from side_amiga.intuition.events import Key, Pressed
from side_amiga.tooltypes.modes import DEFAULT_MODE

_ALERT_SECONDS = 20
_ALERT_BLINK = 0.6


def report_crash(error: Exception, complain: Warn) -> None:
    """For a bug of ours. The log holds what mending it needs."""
    path = data_folder() / "logs" / f"side-{datetime.now():%Y%m%d-%H%M%S}.log"
    message = _("Side has failed. A game in progress comes back at the next start. The details are in {path}")
    log = log_failure(path, f"Side {__version__}", error)
    message = message.format(path=log) if log else repr(error)
    complain(message)
    alert(_("Software Failure"), message)


def alert(title: str, cause: str) -> None:
    with suppress(SideError, pygame.error):  # with no display, it has been said as well as it can be
        open_display()
        if not is_unseen():
            _flash(title, printable(cause))


def _flash(title: str, cause: str) -> None:
    """It leaves by itself in the end, since a script may be waiting for the exit status."""
    with closing(
        Window(DisplayConfig(DEFAULT_MODE, whole=False, lined=True), None, fullscreen=False)
    ) as window:
        devices, started = Devices(window), time.monotonic()
        devices.gamepads.start()
        pygame.event.clear()  # a click on the cover before it is no answer
        advice = _("Press left mouse button to continue.")
        while (age := time.monotonic() - started) < _ALERT_SECONDS:
            if any(isinstance(event, Pressed | Key | Closed) for event in devices.poll(age)):
                break
            window.show(alert_frame(title, cause, advice, age // _ALERT_BLINK % 2 == 0))
            sdl.wait_for_input(0.1)
