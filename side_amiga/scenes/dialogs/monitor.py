"""Screen > Monitor: the monitor's knobs. Each acts at once, and is remembered."""

from collections.abc import Callable
from typing import Any

from retro_host.keyboard import fullscreen_key
from side_amiga.base.i18n import N_, _
from side_amiga.base.text import printable
from side_amiga.intuition.canvas import WIDTH, Sprite
from side_amiga.intuition.gadgets import Action, Button, CheckBox, Column, Cycle, Knob, Label, Row, Space
from side_amiga.intuition.requesters.requester import Requester
from side_amiga.scenes.ui import Ui
from side_amiga.session import Session
from side_amiga.tooltypes.keys import SETTINGS

_MONITORS = {"AUTO": N_("Auto"), "FLAT": N_("Flat"), "RGB": N_("RGB"), "TV": N_("TV")}
_KNOBS = {
    "brightness": N_("Brightness"),
    "contrast": N_("Contrast"),
    "curvature": N_("Curvature"),
    "mask": N_("Mask"),
    "glow": N_("Glow"),
}


class MonitorPanel(Requester):
    """A low strip, which leaves the picture in sight. Left and right choose a knob; up and down turn it."""

    docked = True

    def __init__(self, session: Session, ui: Ui) -> None:
        super().__init__(_("Monitor"), width=WIDTH)
        self._session, self._ui = session, ui
        monitors = list(_MONITORS)
        kind = Cycle(
            [_(name) for name in _MONITORS.values()],
            lambda: monitors.index(session.settings.monitor),
            lambda index: session.choose(monitor=monitors[index]),
        )
        case = CheckBox(_("Case"), *self._setting("case"))
        border = CheckBox(_("Border"), *self._setting("border"))
        knobs = [Knob(_(name), *self._setting(setting)) for setting, name in _KNOBS.items()]
        reset, close = Button(Action(_("Reset"), self._reset)), Button(Action(_("Close"), self.close))
        self.show(
            Row(Column(kind, case, border, gap=4), *knobs, Column(reset, Space(tall=True), close)),
            Label(lambda: self._status),
        )
        self._status = ""

    def sprites(self) -> list[Sprite]:
        if (status := self._describe()) != self._status:  # F11 or a failure changes it, with no input here
            self._status = status
            self.redraw()
        return super().sprites()

    def _setting(self, name: str) -> tuple[Callable[[], Any], Callable[[Any], None]]:
        return lambda: self._session.settings.value(name), lambda value: self._session.choose(**{name: value})

    def _reset(self) -> None:
        self._session.choose(**{name: SETTINGS[name.upper()].default or 0 for name in _KNOBS})

    def _describe(self) -> str:
        settings = self._session.settings
        if settings.monitor == "FLAT":
            return _("Plain pixels. The knobs are for RGB and TV.")
        if settings.monitor == "AUTO" and not settings.fullscreen:
            return _("Flat in a window, and RGB in fullscreen ({key}).").format(key=fullscreen_key())
        if self._ui.flat_because:
            return _("Flat: {reason}").format(reason=printable(self._ui.flat_because))
        if settings.monitor == "TV":
            return _("The family television, on a composite lead.")
        if settings.screen_mode.multisync:
            return _("A fine-pitch multisync monitor.")
        return _("A 15 kHz slot-mask monitor.")
