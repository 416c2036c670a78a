"""Screen > Monitor: the controls behind the monitor's door. Each acts at once, and is remembered."""

from collections.abc import Callable
from typing import Any

from pygame import Rect, Surface

from side_amiga.base.i18n import N_, _
from side_amiga.base.text import printable
from side_amiga.intuition.canvas import HEIGHT, Sprite
from side_amiga.intuition.font import label, shorten
from side_amiga.intuition.gadgets.choosers import CheckBox, Cycle
from side_amiga.intuition.gadgets.knob import KNOB_HEIGHT, Knob
from side_amiga.intuition.gadgets.simple import BUTTON_HEIGHT, Button, Gadget, Painted, button_width
from side_amiga.intuition.requesters.requester import DRAG_BAR, MARGIN, Requester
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
_TOP, _ROW = DRAG_BAR + 3, BUTTON_HEIGHT + 1
_LEFT_WIDTH, _KNOB_WIDTH = 96, 82


class MonitorPanel(Requester):
    """A low strip, which leaves the picture in sight. Left and right choose a knob; up and down turn it."""

    def __init__(self, session: Session, ui: Ui) -> None:
        self._session, self._ui = session, ui
        left = [Rect(MARGIN, _TOP + row * _ROW, _LEFT_WIDTH, BUTTON_HEIGHT) for row in range(3)]
        monitors = list(_MONITORS)
        gadgets: list[Gadget] = [
            Cycle(
                left[0],
                [_(name) for name in _MONITORS.values()],
                lambda: monitors.index(session.settings.monitor),
                lambda index: session.choose(monitor=monitors[index]),
            ),
            CheckBox(left[1].move(0, 2).topleft, _("Case"), *self._setting("case")),
            CheckBox(left[2].move(0, 2).topleft, _("Border"), *self._setting("border")),
        ]
        x = left[0].right + MARGIN
        for setting, name in _KNOBS.items():
            knob = Knob(Rect(x, _TOP, _KNOB_WIDTH, KNOB_HEIGHT), _(name), *self._setting(setting))
            gadgets.append(knob)
            x = knob.rect.right
        right = Rect(x + MARGIN, _TOP, button_width([_("Reset"), _("Close")]), BUTTON_HEIGHT)
        gadgets += [
            Button(right, _("Reset"), self._reset),
            Button(right.move(0, 2 * _ROW), _("Close"), self.close),
        ]
        status = Rect(MARGIN, left[2].bottom + 3, right.right - MARGIN, 8)
        super().__init__(_("Monitor"), right.right + MARGIN, status.bottom + 4)
        self.rect.bottom = HEIGHT - 2
        self.gadgets = [*gadgets, Painted(status, self._paint_status)]
        self.focus = gadgets[0]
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
            return _("Flat in a window, and RGB in fullscreen (F11).")
        if self._ui.flat_because:
            return _("Flat: {reason}").format(reason=printable(self._ui.flat_because))
        if settings.monitor == "TV":
            return _("The family television, on a composite lead.")
        return (
            _("A fine-pitch multisync monitor.")
            if settings.screen_mode.multisync
            else _("A 15 kHz slot-mask monitor.")
        )

    def _paint_status(self, surface: Surface, rect: Rect) -> None:
        surface.blit(label(shorten(self._status, rect.width // 8)), rect)
