"""Palettes and variants that are dropped on the window."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from side_amiga.base.errors import SideError, ignore
from side_amiga.base.files import Location, read_asset
from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.intuition.font import shorten
from side_amiga.intuition.requesters.requester import Message
from side_amiga.packs.library.palettes import keep_palette, read_palette
from side_amiga.packs.writing import free_name, safe_name
from side_amiga.scenes.context import Context
from side_amiga.scenes.workshop.common import Workshop
from side_amiga.scenes.workshop.palette_editor.requester import open_editor
from side_amiga.session import Trial
from side_amiga.sheet.loading import Sheet
from side_amiga.sheet.variants import Variant, read_variant, variant_of
from side_amiga.tooltypes.keys import NO_VARIANT

_TRIAL = "dropped palette"
_LARGEST_VARIANT = 200_000  # bytes; a larger file is not worth decoding to find out


class _Offer(Message):
    docked = gives_way = True


def variant_in(path: Path, art: Sheet) -> Variant | None:
    """The file as a variant, if it is a picture of two rows whose upper is mostly colours of the art."""
    with suppress(SideError):
        variant = read_variant(read_asset(path, _LARGEST_VARIANT))
        listed, own = set(variant.old), {art.palette[entry] for entry in art.used}
        if 2 * len(listed & own) > len(listed) and variant.stages != (variant.old,):
            # Made afresh, since the editor saves true colour, which cannot name an entry.
            return variant_of(art, variant.recolored(art, art.palette), variant.ranges(art))
    return None


def offer_variant(context: Context, path: Path, variant: Variant, otherwise: Callable[[], object]) -> None:
    def edit() -> None:
        pack = context.session.settings.pack
        name = free_name(safe_name(path.stem, _("My colors")), (NO_VARIANT, *(pack.variants if pack else ())))
        open_editor(context).start_variant(variant, name)

    text = _("{name} has colors of this pack above, and others below. Is it a variant?")
    Workshop(context).ask(
        _("Palettes"), text.format(name=shorten(path.name, 30)), (_("Yes"), edit), (_("No"), otherwise)
    )


def offer_palettes(context: Context, paths: Sequence[Path]) -> None:
    """The first is tried, and all may be kept."""

    def ask() -> None:
        text = _("Keep {name} in the Palettes menu?").format(name=shorten(printable(paths[0].stem), 30))
        if len(paths) > 1:
            text = _("Keep these {count} palettes in the Palettes menu?").format(count=len(paths))
        keep, undo = partial(_keep, context, paths), partial(session.end_trial, _TRIAL)
        context.ui.ask(_Offer("Side", text, [(_("Keep"), keep), (_("Undo"), undo), (_("Not now"), None)]))

    session, trial = context.session, Trial(_TRIAL, {"PALETTE": str(paths[0])})
    session.select(session.selection.without_trial(_TRIAL).with_trial(trial), ask)


def keep_tried(context: Context) -> None:
    if isinstance(file := context.session.settings.palette, Location):
        _keep(context, [Path(file.name)])


def _keep(context: Context, paths: Sequence[Path]) -> None:
    def write() -> list[str]:
        files = {path: read_asset(path) for path in paths}
        return [
            keep_palette(path.stem, read_palette(file, ignore), file.data) for path, file in files.items()
        ]

    def kept(names: list[str]) -> None:
        context.session.choose_for_pack("PALETTE", names[0])
        context.ui.tell(_("Kept as {title} in the Palettes menu.").format(title=printable(", ".join(names))))

    Workshop(context).write(write, kept)
