"""The Screen menu."""

from functools import partial

from side_amiga.base.i18n import _
from side_amiga.intuition.menus import Item
from side_amiga.scenes.menus.switch import switch
from side_amiga.session.live_settings import LiveSettings
from side_amiga.tooltypes.modes import MODES


def screen_menu(live: LiveSettings) -> list[Item]:
    settings, choose = live.current, live.choose
    modes = [
        Item(
            f"{mode.name:14}{mode.tooltype:>5}",
            partial(choose, screen_mode=mode),
            checked=mode == settings.screen_mode,
        )
        for mode in MODES.values()
    ]
    fits = [
        Item(name, partial(choose, fit=fit), checked=fit == settings.fit)
        for fit, name in (("FILL", _("Fill the window")), ("INTEGER", _("Whole pixels")))
    ]
    return [
        Item(_("Mode"), items=modes),
        switch(live, _("Fullscreen"), "fullscreen", "f11"),
        Item(_("Fit"), items=fits),
        switch(live, _("Scan Lines"), "scanlines", "l"),
        switch(live, _("Flashes"), "flashes"),
    ]
