"""Shows frames on the monitor that the settings name, or on the flat one whenever the tube cannot be trusted."""

from typing import TYPE_CHECKING

import pygame

from side_amiga.base.i18n import _
from side_amiga.host.video.config import DisplayConfig, TubeConfig
from side_amiga.host.video.presenter import NoGraphicsCardError, Pointer, TubeError
from side_amiga.host.video.window import Window, is_unseen
from side_amiga.intuition.canvas import Frame
from side_amiga.scenes.scene import Stage
from side_amiga.settings import Settings

if TYPE_CHECKING:
    from side_amiga.host.video.tube.presenter import TubePresenter

OPENING = "tube_opening"
"""A note that is set until the tube's first frame is up. A driver that crashes leaves it behind."""


class Display:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        settings = stage.settings
        self.window = Window(DisplayConfig.of(settings), settings.scale, settings.fullscreen)
        self._settings: Settings | None = None
        self._tube: TubePresenter | None = None

    def show(self, frame: Frame, pointer: Pointer) -> None:
        try:
            opened = self._follow(self._stage.settings)
            self.window.show(frame, pointer)
            if opened:
                self._stage.memory.set_note(OPENING, "")
            if self._tube and self._tube.late and self._stage.settings.monitor == "AUTO":
                raise TubeError(_("the graphics card could not keep up"))
        except TubeError as error:
            self._give_up(error)
            self.window.show(frame, pointer)
            self.window.exposed()  # so that the next frame, which has the notice, is drawn at once

    def picture(self) -> pygame.Surface | None:
        """What is seen; None if the tube has just failed."""
        try:
            return self.window.presenter.picture()
        except TubeError as error:
            self._give_up(error)
            return None

    def _follow(self, settings: Settings) -> bool:
        """Returns whether it has opened the tube."""
        before, self._settings = self._settings, settings
        if settings is before:
            return False
        chosen_anew = before is not None and settings.monitor != before.monitor
        if chosen_anew:
            self._stage.flat_because = ""
        automatic = settings.monitor == "AUTO"
        wanted = settings.fullscreen and not is_unseen() if automatic else settings.monitor != "FLAT"
        if not wanted:
            self._close_tube()
        self.window.configure(DisplayConfig.of(settings), settings.scale, settings.fullscreen)
        if self._tube:
            self._tube.tube = TubeConfig.of(settings)
        elif wanted and not self._stage.flat_because:
            self._open_tube(TubeConfig.of(settings), automatic, despite_a_crash=chosen_anew)
            return True
        return False

    def _open_tube(self, tube: TubeConfig, automatic: bool, *, despite_a_crash: bool) -> None:
        memory = self._stage.memory
        if memory.note(OPENING) and not despite_a_crash:
            # AUTO never risks it again by itself. One that was asked for by name is tried at the next start.
            memory.set_note(OPENING, "yes" * automatic)
            raise CrashedError(_("Side stopped while opening it; choose it in Screen > Monitor to try again"))
        memory.set_note(OPENING, "yes")
        self._tube = self.window.open_tube(tube, needs_card=automatic)

    def _close_tube(self) -> None:
        if self._tube:
            self._tube = None
            self.window.close()

    def _give_up(self, error: TubeError) -> None:
        self._close_tube()
        self._stage.flat_because = str(error)
        if not isinstance(error, CrashedError):
            self._stage.memory.set_note(OPENING, "")
        if not isinstance(error, NoGraphicsCardError):  # for AUTO that is no failure, and the panel says it
            self._stage.warn(_("The picture tube is off: {reason}").format(reason=error))


class CrashedError(TubeError):
    """An earlier run died while it was opening the tube."""
