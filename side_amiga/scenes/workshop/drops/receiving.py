"""Where each kind of dropped file goes."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from side_amiga.base.errors import SideError
from side_amiga.base.files import read_asset
from side_amiga.base.i18n import _
from side_amiga.scenes.dialogs.merge import merge_from
from side_amiga.scenes.navigator import Navigator
from side_amiga.scenes.workshop.browser.requester import Browser
from side_amiga.scenes.workshop.common import Workshop
from side_amiga.scenes.workshop.drops.offer import Offer
from side_amiga.scenes.workshop.drops.sorting import sort_dropped
from side_amiga.scenes.workshop.pack_editor.requester import PackEditor
from side_amiga.scenes.workshop.palette_drops import offer_palette
from side_amiga.store.foreign import MAGIC
from side_amiga.tooltypes.disk import is_file


def receive(navigator: Navigator, paths: Sequence[Path]) -> None:
    shop, ui = Workshop(navigator), navigator.ui
    with ui.attempt():
        paths = [path for path in paths if not (_offer_merge(shop, path) or navigator.open_dropped(path))]
        if not paths:
            return
        things = sort_dropped(paths, shop.session.assets.sheet, ui.warn)
        previous = next((each for each in ui.requesters if isinstance(each, Offer)), None)
        _clear_the_way(shop)
        if [thing.uses for thing in things] == [["PALETTE"]]:
            offer_palette(ui, shop.session.palettes, read_asset(things[0].path))
            return
        editing = any(isinstance(each, PackEditor) and not each.closed for each in ui.requesters)
        try:
            ui.ask(Offer(shop, things, editing, previous))
        except SideError:
            if previous:  # a file that cannot be shown does not take the others' Keep away
                previous.closed = False
            raise


def _clear_the_way(shop: Workshop) -> None:
    """An earlier offer, and the browser, have trials of their own; and so has all that they opened."""
    requesters = shop.ui.requesters
    lowest = next(
        (n for n, each in enumerate(requesters) if isinstance(each, Offer | Browser)), len(requesters)
    )
    for requester in requesters[lowest:][::-1]:
        requester.cancel()
        requester.close()  # a file requester's first Cancel may only leave New Drawer


def _offer_merge(shop: Workshop, path: Path) -> bool:
    head = b""
    if is_file(path):
        with suppress(OSError), path.open("rb") as file:
            head = file.read(len(MAGIC))
    if head == MAGIC:
        shop.navigator.leave_cover()
        question = _("Merge the high scores in {name} with yours?").format(name=path.name)
        shop.ask(_("Merge"), question, (_("Merge"), lambda: merge_from(shop.navigator, path)))
    return head == MAGIC
