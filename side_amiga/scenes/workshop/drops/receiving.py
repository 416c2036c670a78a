"""Where each kind of dropped file goes."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from side_amiga.base.disk import is_file
from side_amiga.base.errors import ignore
from side_amiga.base.files import read_asset
from side_amiga.base.i18n import _
from side_amiga.packs.library.palettes import screen_colors
from side_amiga.scenes.context import Context
from side_amiga.scenes.dialogs.scores import merge_from
from side_amiga.scenes.learn.opening import open_if_known
from side_amiga.scenes.workshop.common import Workshop
from side_amiga.scenes.workshop.drops.offer import offer
from side_amiga.scenes.workshop.drops.palettes import offer_palettes, offer_variant, variant_in
from side_amiga.scenes.workshop.drops.sorting import Dropped, sort_dropped
from side_amiga.sheet.variants import Variant
from side_amiga.store.foreign import MAGIC


def receive(context: Context, paths: Sequence[Path]) -> None:
    def sort() -> list[Dropped]:
        things = sort_dropped(paths, warnings.append)
        for thing in things if _are_palettes(things) else ():
            screen_colors(read_asset(thing.path), ignore)  # raises if the screen cannot use it
        return things

    def show(things: list[Dropped]) -> None:
        for warning in warnings:
            ui.warn(warning)
        offering = next((each.next_offer for each in ui.requesters if each.next_offer), offer)
        _clear_the_way(shop)
        if _are_palettes(things):
            offer_palettes(context, [thing.path for thing in things])
        else:
            editing = any(each.takes_drops and not each.closed for each in ui.requesters)
            offering(shop, things, editing)

    def ask_about(variant: Variant | None) -> None:
        look = partial(ui.work, _("Looking at the files"), sort, show)
        if variant:
            offer_variant(context, paths[0], variant, look)
        else:
            look()

    shop, ui, warnings = Workshop(context), context.ui, list[str]()
    if paths := [path for path in paths if not (_offer_merge(shop, path) or open_if_known(context, path))]:
        art = context.session.loaded.art
        ui.work(
            _("Looking at the files"), lambda: None if paths[1:] else variant_in(paths[0], art), ask_about
        )


def _are_palettes(things: list[Dropped]) -> bool:
    """One picture of swatches could be something else too, so it gets the usual offer."""
    return all(thing.uses == ["PALETTE"] for thing in things) or (
        len(things) > 1 and all(thing.uses[0] == "PALETTE" for thing in things)
    )


def _clear_the_way(shop: Workshop) -> None:
    requesters = shop.ui.requesters
    lowest = next((n for n, each in enumerate(requesters) if each.gives_way), len(requesters))
    for requester in requesters[lowest:][::-1]:
        requester.cancel()
        requester.close()  # a file requester's first Cancel may only leave New Drawer


def _offer_merge(shop: Workshop, path: Path) -> bool:
    head = b""
    if is_file(path):
        with suppress(OSError), path.open("rb") as file:
            head = file.read(len(MAGIC))
    if head == MAGIC:
        question = _("Merge the high scores in {name} with yours?").format(name=path.name)
        shop.ask(_("Merge"), question, (_("Merge"), lambda: merge_from(shop.context, path)))
    return head == MAGIC
