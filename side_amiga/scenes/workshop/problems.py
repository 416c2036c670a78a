"""A pack's problems as its author reads them, and Fix."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from side_amiga.base.errors import Curable, Remedy, ignore
from side_amiga.base.i18n import _, ngettext
from side_amiga.packs.mending import Repair, fix_in_place, repair_in
from side_amiga.packs.pack import Pack, open_pack
from side_amiga.packs.validate import UNPLAYABLE, can_be_shared, problems_of
from side_amiga.scenes.notices import with_buttons
from side_amiga.scenes.workshop.common import Workshop
from side_amiga.sheet.problem import Problem


def worst_first(pack: Path) -> list[Problem]:
    return sorted(problems_of(str(pack)), key=lambda each: (each.severity != "error", can_be_shared([each])))


def can_be_fixed(problems: list[Problem]) -> bool:
    rules = {problem.rule for problem in problems if not can_be_shared([problem])}
    return bool(rules) and rules.isdisjoint(UNPLAYABLE)


def in_short(problem: Problem, pack: Path) -> str:
    """Its message without the pack's path. It names its remedy's button, unless that is Fix beside it."""
    message = problem.message
    in_sight = isinstance(message, Curable) and message.remedy is Remedy.FIX
    return (message if in_sight else with_buttons(message)).replace(f"{pack}{os.sep}", "")


def fix(shop: Workshop, path: Path, then: Callable[[], object] | None = None) -> None:
    """It asks first if any pixel would lose its colour. `then` follows once the mended sheet is shown."""

    def plan() -> tuple[Pack, Repair | None]:
        pack = open_pack(path, ignore)
        return pack, repair_in(pack, ignore)

    def confirm(planned: tuple[Pack, Repair | None]) -> None:
        pack, repair = planned
        if repair is None:
            shop.session.refresh(then)
        elif count := repair.recolored:
            text = ngettext(
                "The palette of {name} is full, so {count} pixel would take the nearest color.",
                "The palette of {name} is full, so {count} pixels would take the nearest colors.",
                count,
            ).format(name=Path(repair.source.name).name, count=count)
            shop.ask(_("Fix"), text, (_("Fix"), partial(write, pack, repair)), default=-1)
        else:
            write(pack, repair)

    def write(pack: Pack, repair: Repair) -> None:
        def written(file: Path) -> None:
            shop.ui.tell(_("Mended {name}. Undo in Packs > Edit takes that back.").format(name=file.name))
            shop.session.refresh(then)

        shop.write(partial(fix_in_place, pack, repair), written)

    shop.ui.work(_("Fix"), plan, confirm)
