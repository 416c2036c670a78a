"""The menu strip as it stands at this moment, with the Learn, Screen and Packs menus."""

from collections.abc import Callable
from functools import partial

from retro_host.keyboard import fullscreen_key
from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.intuition.menus import Item
from side_amiga.packs.library.listing import ListedPack
from side_amiga.scenes import games
from side_amiga.scenes.context import Context
from side_amiga.scenes.dialogs.monitor import MonitorPanel
from side_amiga.scenes.learn import opening
from side_amiga.scenes.menus.game import colors_menu, game_menu, sounds_menu, switch, unfinished_items
from side_amiga.scenes.menus.palettes import palettes_menu
from side_amiga.scenes.workshop.browser import browse
from side_amiga.scenes.workshop.common import Workshop
from side_amiga.scenes.workshop.pack_editor.opening import edit, make_new
from side_amiga.scenes.workshop.trials import keep_trial
from side_amiga.tooltypes.modes import MODES

# The manual's three, and NTSC. The names are the Amiga's own.
_MODE_NAMES = {0x8000: "PAL", 0x19000: "NTSC", 0x39020: "Multiscan", 0xA9000: "DblPAL"}


def menu_strip(context: Context) -> list[Item]:
    return [Item(title, items=menu(context)) for title, menu in _menus().items()]


def pictured_strip(context: Context) -> list[Item]:
    """All the titles, but only the first menu's items, for a preview. It opens no store."""
    first, *others = _menus()
    return [Item(first, items=game_menu(context, [])), *map(Item, others)]


def _menus() -> dict[str, Callable[[Context], list[Item]]]:
    return {
        _("Game"): lambda context: game_menu(context, unfinished_items(context)),
        _("Colors"): colors_menu,
        _("Sounds"): sounds_menu,
        _("Learn"): learn_menu,
        _("Screen"): screen_menu,
        _("Packs"): packs_menu,
        _("Palettes"): palettes_menu,
    }


def learn_menu(context: Context) -> list[Item]:
    free = context.scenes.top.leavable
    return [
        Item(_("How to Play..."), partial(games.teach, context), "f1"),
        Item(_("Lessons..."), partial(opening.show_lessons, context), enabled=free, ruled=True),
        Item(_("Puzzles..."), partial(opening.show_puzzles, context), enabled=free),
        Item(_("Practice"), partial(opening.start_practice, context), enabled=free),
        Item(_("New Practice Board"), partial(opening.start_new_board, context), enabled=free),
        Item(_("Demo"), partial(opening.show_guided_demo, context), enabled=free),
        Item(_("Last Game"), partial(games.show_last_game, context), enabled=free, ruled=True),
        Item(_("Open a File..."), partial(opening.ask_to_open, context), enabled=free),
    ]


def screen_menu(context: Context) -> list[Item]:
    session, ui = context.session, context.ui
    settings, choose = session.settings, session.choose
    current = settings.screen_mode
    names = dict(_MODE_NAMES)
    names.setdefault(current.id, current.name)  # a tooltype may name another mode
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


def packs_menu(context: Context) -> list[Item]:
    shop = Workshop(context)
    pack = shop.settings.pack
    recent = shop.recent()
    titles = [listed.title for listed in recent]

    def item_for(listed: ListedPack) -> Item:
        title = listed.title if titles.count(listed.title) == 1 else f"{listed.title} ({listed.name})"
        in_use = bool(pack and pack.path == listed.path)
        return Item(printable(title), partial(shop.use, listed), checked=in_use)

    return [
        Item(_("Browse..."), partial(browse, shop), "b"),
        Item(_("Edit..."), partial(edit, shop, pack.path) if pack else partial(make_new, shop), "d"),
        Item(_("Keep"), partial(keep_trial, shop), "k", enabled=any(shop.tried.values())),
        Item(_("No Pack"), shop.use_no_pack, checked=pack is None, ruled=True),
        *map(item_for, recent),
    ]
