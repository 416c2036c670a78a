"""Share: a pack is checked, mended if the artist agrees, and zipped."""

import os
from collections.abc import Collection
from functools import partial
from pathlib import Path

from side_amiga.base.errors import SideError, ignore
from side_amiga.base.files import write_file
from side_amiga.base.i18n import _
from side_amiga.intuition.requesters.file_requester import FileRequester, first_drawer
from side_amiga.packs.editable import is_editable
from side_amiga.packs.export import unused_files, zip_pack
from side_amiga.packs.library import installing
from side_amiga.packs.mending import fix_in_place, repair_in
from side_amiga.packs.pack import Pack, open_pack
from side_amiga.packs.validate import TOOLTYPES, UNPLAYABLE, problems_of
from side_amiga.packs.writing import safe_name
from side_amiga.scenes.dialogs.replacing import write_or_ask
from side_amiga.scenes.on_screen import with_buttons
from side_amiga.scenes.workshop.common import Workshop
from side_amiga.scenes.workshop.pack_palette import menu_palette, put_palette_in
from side_amiga.sheet.problem import Problem, has_errors
from side_amiga.tooltypes.keys import CHOSEN_FOR_PACK

_PROBLEMS_SHOWN, _FILES_SHOWN = 4, 8


def share(shop: Workshop, path: Path) -> None:
    def with_palette() -> None:
        put_palette_in(shop, path)
        shop.saved(CHOSEN_FOR_PACK, partial(_check, shop, path))

    if shown := menu_palette(shop, path):
        text = _("You see this pack in {title}, but that is only your own choice of palette.")
        choices = (_("Put It In"), with_palette), (_("Leave Out"), partial(_check, shop, path))
        shop.ask(_("Share"), text.format(title=shown), *choices)
    else:
        _check(shop, path)


def _check(shop: Workshop, path: Path) -> None:
    problems = worst_first(path)
    text = "\n\n".join(in_short(problem, path) for problem in problems[:_PROBLEMS_SHOWN])
    if can_be_fixed(problems):
        shop.ask(_("Share"), text, (_("Fix"), partial(_fix_and_share, shop, path)))
    elif has_errors(problems):
        raise SideError(in_short(problems[0], path))
    elif problems:
        shop.ask(_("Share"), text, (_("Share Anyway"), partial(_ask_what, shop, path)))
    else:
        _ask_what(shop, path)


def worst_first(pack: Path) -> list[Problem]:
    return sorted(problems_of(str(pack)), key=lambda problem: problem.severity != "error")


def can_be_fixed(problems: list[Problem]) -> bool:
    rules = {problem.rule for problem in problems if problem.severity == "error"}
    return bool(rules) and rules.isdisjoint((*UNPLAYABLE, TOOLTYPES))


def fix(shop: Workshop, path: Path) -> None:
    pack = open_pack(path, ignore)
    if repair := repair_in(pack, shop.ui.warn):
        fix_in_place(pack, repair)
        shop.session.refresh()
        shop.ui.tell(_("Mended {rules}").format(rules=", ".join(repair.rules)))


def in_short(problem: Problem, pack: Path) -> str:
    """Without the pack's own path, and with the button's name for the command's."""
    return with_buttons(problem.message.replace(f"{pack}{os.sep}", "").replace("`side pack fix`", _("Fix")))


def _fix_and_share(shop: Workshop, path: Path) -> None:
    if not is_editable(path):
        copy = installing.duplicate(path, open_pack(path, ignore).name)
        shop.ui.tell(_("The mended copy is called {title}.").format(title=copy.title))
        path = copy.path
    fix(shop, path)
    _check(shop, path)


def _ask_what(shop: Workshop, path: Path) -> None:
    """An artist's folder may hold drafts, or things that are nobody else's business."""
    pack = open_pack(path, ignore)
    if unused := unused_files(pack):
        names = ", ".join(unused[:_FILES_SHOWN]) + ", ..." * (len(unused) > _FILES_SHOWN)
        text = _("The pack's folder also holds files that the pack does not use:\n{names}")
        without, whole = partial(_ask_where, shop, pack, unused), partial(_ask_where, shop, pack)
        shop.ask(_("Share"), text.format(names=names), (_("Leave Out"), without), (_("Send All"), whole))
    else:
        _ask_where(shop, pack)


def _ask_where(shop: Workshop, pack: Pack, left_out: Collection[str] = ()) -> None:
    def write(out: Path) -> None:
        zipped = zip_pack(pack, shop.context.preview(pack.path), out, shop.ui.warn, left_out)
        write_file(out, zipped, force=True)
        shop.ui.tell(_("Saved {path}").format(path=out))

    def confirm(out: Path) -> None:
        out = out if out.suffix.lower() == ".zip" else out.with_name(f"{out.name}.zip")
        write_or_ask(shop.ui, _("Share"), shop.attempting(write), out)

    offered = first_drawer() / f"{safe_name(pack.name, 'pack')}.zip"
    shop.ui.ask(FileRequester(_("Save the zip to share"), _("Save"), offered, shop.attempting(confirm)))
