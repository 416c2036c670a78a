"""Shows frames on the monitor that the settings name, or on the flat one if the tube fails."""

import os
from functools import partial
from itertools import count

import pygame

from retro_host.tube import NoGraphicsCardError, Supply, Tube, TubeError, find_tube
from retro_host.window import is_unseen
from side_amiga.app.exports import as_png, indexed_png
from side_amiga.base.errors import SideError
from side_amiga.base.files import write_file
from side_amiga.base.folders import data_folder
from side_amiga.base.i18n import N_, _
from side_amiga.host.video.config import DisplayConfig
from side_amiga.host.video.tube import TubePresenter, tube_of
from side_amiga.host.video.window import Window
from side_amiga.intuition.canvas import Cursor, Frame
from side_amiga.scenes.context import Context
from side_amiga.settings import Settings

OPENING = "tube_opening"
"""A note that is set until the tube's first frame is up. A driver that crashes leaves it behind."""


class _CrashedError(TubeError):
    """An earlier run died while it was opening the tube."""


class Display:
    """The window, with the presenter that the settings ask for, or the flat one if that fails."""

    def __init__(self, context: Context, window: Window | None) -> None:
        self._session, self._ui, self._notes = context.session, context.ui, context.stores.preferences
        settings = context.session.settings
        self.window = window or Window(DisplayConfig.of(settings), settings.scale, settings.fullscreen)
        self._settings: Settings | None = None
        self._tube: TubePresenter | None = None
        self._shown: tuple[Frame, Cursor]

    def show(self, frame: Frame, pointer: Cursor, supply: Supply) -> None:
        self._shown = frame, pointer
        try:
            opened = self._follow(self._session.settings)
            if self._tube:
                self._tube.screen.supply = supply
            self.window.show(frame, pointer)
            if opened:
                self._notes.set_note(OPENING, "")
            if self._tube and self._session.settings.monitor == "AUTO":
                self._tube.screen.require_speed()
        except TubeError as error:
            self._give_up(error)
            self.window.show(frame, pointer)
            self.window.exposed()  # so that the next frame, which has the notice, is drawn at once

    def show_again(self, supply: Supply) -> None:
        self.show(*self._shown, supply)

    def save_screenshot(self, frame: Frame) -> None:
        """What is seen, and beside it the frame's own indices and palette, for an artist to work on."""
        seen, folder = self._picture(), data_folder() / "screenshots"
        pairs = ((folder / f"side-{n:03}.png", folder / f"side-{n:03}-indexed.png") for n in count(1))
        path, indexed = next(pair for pair in pairs if not any(map(os.path.lexists, pair)))
        try:
            write_file(path, as_png(seen))
            write_file(indexed, indexed_png(frame))
        except SideError as error:
            self._ui.warn(str(error))
        else:
            self._ui.tell(_("Saved {path}").format(path=path))

    def _picture(self) -> pygame.Surface:
        """What is seen."""
        try:
            return self.window.picture()
        except TubeError as error:
            self._give_up(error)
            self.window.show(*self._shown)
            return self.window.picture()

    def _follow(self, settings: Settings) -> bool:
        """Returns whether it has opened the tube."""
        before, self._settings = self._settings, settings
        if settings is before:
            return False
        chosen_anew = before is not None and settings.monitor != before.monitor
        if chosen_anew:
            self._ui.flat_because = ""
        automatic = settings.monitor == "AUTO"
        wanted = settings.fullscreen and not is_unseen() if automatic else settings.monitor != "FLAT"
        if not wanted:
            self._close_tube()
        elif self._tube:
            self._tube.screen.tube = tube_of(settings)
        elif not self._ui.flat_because:
            self._mark_opening(automatic, despite_a_crash=chosen_anew)
            self._open_tube(tube_of(settings), needs_card=automatic)
            return True
        self._configure()
        return False

    def _configure(self) -> None:
        settings = self._session.settings
        self.window.configure(DisplayConfig.of(settings), settings.scale, settings.fullscreen)

    def _mark_opening(self, automatic: bool, *, despite_a_crash: bool) -> None:
        if self._notes.note(OPENING) and not despite_a_crash:
            if not automatic:  # one asked for by name is tried at the next start; AUTO never risks it again
                self._notes.set_note(OPENING, "")
            raise _CrashedError(
                N_("Side stopped while opening it; choose RGB in Screen > Monitor to try again")
            )
        self._notes.set_note(OPENING, "yes")

    def _open_tube(self, tube: Tube, *, needs_card: bool) -> None:
        screen = find_tube(needs_card=needs_card)
        self.window.close()
        self._configure()
        self._tube = self.window.reopen(partial(TubePresenter, make=screen, tube=tube))
        self._ui.on_tube = True

    def _close_tube(self) -> None:
        if self._tube:
            self._tube, self._ui.on_tube = None, False
            self.window.close()

    def _give_up(self, error: TubeError) -> None:
        self._close_tube()
        self._configure()
        self._ui.flat_because = reason = error.reason(_)
        if not isinstance(error, _CrashedError):
            self._notes.set_note(OPENING, "")
        if not isinstance(error, NoGraphicsCardError):  # for AUTO that is no failure, and the panel says it
            self._ui.warn(_("The picture tube is off: {reason}").format(reason=reason))
