"""Side's menus, as they stand at this moment."""

from side_amiga.base.i18n import N_, _
from side_amiga.intuition.menus import Item
from side_amiga.scenes.context import Context
from side_amiga.scenes.menus.game import colors_menu, game_menu, sounds_menu, unfinished_items
from side_amiga.scenes.menus.learn import learn_menu
from side_amiga.scenes.menus.packs import packs_menu
from side_amiga.scenes.menus.palettes import palettes_menu
from side_amiga.scenes.menus.screen import screen_menu

_AFTER_GAME = {
    N_("Colors"): colors_menu,
    N_("Sounds"): sounds_menu,
    N_("Learn"): learn_menu,
    N_("Screen"): screen_menu,
    N_("Packs"): packs_menu,
    N_("Palettes"): palettes_menu,
}


def menu_strip(context: Context) -> list[Item]:
    others = (Item(_(title), items=menu(context)) for title, menu in _AFTER_GAME.items())
    return [Item(_("Game"), items=game_menu(context, unfinished_items(context))), *others]


def pictured_strip(context: Context) -> list[Item]:
    """As much as a picture of the first menu shows, which needs no store."""
    return [Item(_("Game"), items=game_menu(context, [])), *(Item(_(title)) for title in _AFTER_GAME)]
