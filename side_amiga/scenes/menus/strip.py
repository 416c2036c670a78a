"""Side's menus, as they stand at this moment."""

from side_amiga.base.i18n import _
from side_amiga.intuition.menus import Item
from side_amiga.scenes.menus.game import colors_menu, game_menu, sounds_menu
from side_amiga.scenes.menus.learn import learn_menu
from side_amiga.scenes.menus.packs import packs_menu
from side_amiga.scenes.menus.palettes import palettes_menu
from side_amiga.scenes.menus.preferences import volume_item
from side_amiga.scenes.menus.screen import screen_menu
from side_amiga.scenes.navigator import Navigator


def menu_strip(navigator: Navigator) -> list[Item]:
    return [
        Item(_("Game"), items=game_menu(navigator)),
        Item(_("Colors"), items=colors_menu(navigator)),
        Item(_("Sounds"), items=[*sounds_menu(navigator.session.settings), volume_item(navigator)]),
        Item(_("Learn"), items=learn_menu(navigator)),
        Item(_("Screen"), items=screen_menu(navigator)),
        Item(_("Packs"), items=packs_menu(navigator)),
        Item(_("Palettes"), items=palettes_menu(navigator)),
    ]
