"""The Screen menu."""

from functools import partial

from retro_host.keyboard import fullscreen_key
from side_amiga.base.i18n import _
from side_amiga.intuition.menus import Item
from side_amiga.scenes.context import Context
from side_amiga.scenes.dialogs.monitor import MonitorPanel
from side_amiga.scenes.menus.preferences import switch
from side_amiga.tooltypes.modes import MODES

# The manual's three, and NTSC. The names are the Amiga's own.
_OFFERED = {0x8000: "PAL", 0x19000: "NTSC", 0x39020: "Multiscan", 0xA9000: "DblPAL"}


def screen_menu(context: Context) -> list[Item]:
    session, ui = context.session, context.ui
    settings, choose = session.settings, session.choose
    current = settings.screen_mode
    names = _OFFERED | {current.id: _OFFERED.get(current.id, current.name)}  # a tooltype may name another
    modes = [
        Item(name, partial(choose, screen_mode=MODES[mode]), checked=mode == current.id)
        for mode, name in names.items()
    ]
    fits = [
        Item(name, partial(choose, fit=fit), checked=fit == settings.fit)
        for fit, name in (("FILL", _("Fill the window")), ("INTEGER", _("Whole pixels")))
    ]
    return [
        Item(_("Mode"), items=modes),
        switch(session, _("Fullscreen"), "fullscreen", fullscreen_key().lower().removeprefix("cmd+")),
        Item(_("Fit"), items=fits),
        switch(session, _("Scan Lines"), "scanlines", "l"),
        switch(session, _("Flashes"), "flashes"),
        Item(_("Monitor..."), lambda: ui.ask(MonitorPanel(session, ui)), ruled=True),
        Item(_("Switch Off"), ui.press_power_button, enabled=ui.on_tube),
    ]
