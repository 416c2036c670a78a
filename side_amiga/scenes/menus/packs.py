"""The Packs menu."""

from functools import partial

from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.intuition.menus import Item
from side_amiga.scenes.context import Context
from side_amiga.scenes.workshop.browser.requester import browse
from side_amiga.scenes.workshop.common import Workshop
from side_amiga.scenes.workshop.pack_editor.opening import edit, make_new
from side_amiga.scenes.workshop.trials import keep_trial


def packs_menu(context: Context) -> list[Item]:
    shop = Workshop(context)
    pack, attempting = shop.settings.pack, shop.attempting
    recent = shop.recent()
    titles = [listed.title for listed in recent]
    return [
        Item(_("Browse..."), partial(browse, shop), "b"),
        Item(
            _("Edit..."), attempting(partial(edit, shop, pack.path) if pack else partial(make_new, shop)), "d"
        ),
        Item(_("Keep"), attempting(partial(keep_trial, shop)), "k", enabled=any(shop.tried.values())),
        Item(_("No Pack"), shop.use_no_pack, checked=pack is None, ruled=True),
        *(
            Item(
                printable(
                    listed.title if titles.count(listed.title) == 1 else f"{listed.title} ({listed.name})"
                ),
                attempting(partial(shop.use, listed)),
                checked=bool(pack and pack.path == listed.path),
            )
            for listed in recent
        ),
    ]
