"""Going into full screen and out of it, and whether the desktop is then on the tube or flat."""

import math
import sys
import time
from contextlib import suppress

import pygame

from retro_host.keyboard import STILL_HELD
from retro_host.tube import (
    COLLAPSE_SECONDS,
    Mode,
    NoGraphicsCardError,
    Tube,
    TubeError,
    collapsing,
    find_tube,
)
from retro_host.tube.layout import vga_room
from retro_host.window import is_unseen
from squared_win.host.window import Host
from squared_win.i18n import N_, _
from squared_win.store.profile import Profile
from squared_win.win98.desk import Desk
from squared_win.window.options import FLAT, MONITOR, TUBE

_OPENING = "opening"  # the setting until the tube's first picture is up. A driver that crashes leaves it.
_FEWEST_LINES = 470  # short of this, the desktop's pixels are not enlarged any further
_SMALLEST_DESKTOP = 360  # lines, to hold the smallest window and the taskbar


def vga(display: tuple[int, int]) -> tuple[Mode, Tube]:
    """A desktop of which each pixel is a whole number of the display's, so that text stays crisp."""
    height = int(vga_room(display))
    scale = max(1, height // _FEWEST_LINES)
    lines = max(_SMALLEST_DESKTOP, height // scale // 6 * 6)  # which makes both sides even
    curvature = 14 if scale > 2 else 0  # with smaller pixels, a curve would make some strokes fainter
    return Mode((lines * 4 // 3, lines), lined=True, whole=True), Tube("VGA", True, curvature, 35, 20)


class Monitor:
    """Unless the player has chosen, the tube is used where a graphics card keeps up with it."""

    def __init__(self, host: Host, profile: Profile) -> None:
        self.host, self.profile = host, profile
        self._no_card = False
        self._choice = self._stored()
        self._replaced_at = -math.inf
        if self._choice == _OPENING:
            self._give_up(TubeError(N_("Squared stopped while opening it; View > Picture Tube tries again")))

    def follow(self) -> None:
        """Do what the player, or the desktop, has asked for since the last call."""
        host = self.host
        switch = host.switch_wanted and time.monotonic() > self._replaced_at + STILL_HELD
        host.switch_wanted, full_screen = False, host.full_screen != switch
        if self._stored() != _OPENING:
            self._choice = self._stored()
        wanted = full_screen and (
            self._choice == TUBE if self._choice else not (self._no_card or is_unseen())
        )
        try:
            if wanted and not host.tube:
                self._open_tube()
            elif host.tube and not wanted:
                self._close_window(full_screen)
        except TubeError as error:
            self._give_up(error)
        if full_screen != host.full_screen:
            try:
                host.system.set_fullscreen(full_screen)
            except pygame.error as error:
                print(f"squared: full screen: {error}", file=sys.stderr)
        if host.tube:
            host.tube.mode, host.tube.tube = vga(host.tube.size)

    def present(self, desk: Desk) -> None:
        try:
            self.host.present(desk.canvas, desk.paint())
            self._unmark()
            if self.host.tube and not self._choice:
                self.host.tube.require_speed()
        except TubeError as error:
            self._give_up(error)
            desk.invalidate()

    def switch_off(self, desk: Desk) -> None:
        """The tube's picture falls to a dot."""
        began = time.monotonic()
        with suppress(TubeError):
            while self.host.tube and (seconds := time.monotonic() - began) < COLLAPSE_SECONDS:
                self.host.tube.supply = collapsing(seconds)
                self.host.present(desk.canvas, [])
                time.sleep(0.01)

    def _stored(self) -> str:
        return self.profile.settings.get(MONITOR, "")

    def _open_tube(self) -> None:
        self.profile.set(MONITOR, _OPENING)
        self.profile.write()
        make = find_tube(needs_card=not self._choice)
        self._close_window(True)
        self.host.tube = make(self.host.system, *vga(self.host.desktop))

    def _unmark(self) -> None:
        if self._stored() == _OPENING:
            self.profile.set(MONITOR, self._choice)
            self.profile.write()

    def _close_window(self, full_screen: bool) -> None:
        """It opens again when it is next used."""
        self.host.close_window()
        self.host.system.set_fullscreen(full_screen)
        self._replaced_at = time.monotonic()

    def _give_up(self, error: TubeError) -> None:
        """A fault is told once, and then it stays flat until the player asks for the tube again."""
        self._unmark()
        if self.host.tube:
            self._close_window(True)
        if isinstance(error, NoGraphicsCardError):
            self._no_card = True
            return
        self._choice = FLAT
        self.profile.set(MONITOR, FLAT)
        self.profile.warn(_("The picture tube is off: {reason}").format(reason=error.reason(_)))
