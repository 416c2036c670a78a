"""Builds the parts of a running game."""

import random
from collections.abc import Iterator

from side_amiga.app.exports import amiga_drawer, pack_png
from side_amiga.app.recording import save_recording
from side_amiga.base.errors import SideError, Warn
from side_amiga.base.i18n import _
from side_amiga.rules.game import SHORT_SEEDS
from side_amiga.scenes.context import Context
from side_amiga.scenes.scene import SceneStack
from side_amiga.scenes.theme import LiveTheme
from side_amiga.scenes.ui import Ui
from side_amiga.session import Selection, Session
from side_amiga.session.loading import Loaded, load
from side_amiga.session.stores import Stores
from side_amiga.settings import Options
from side_amiga.settings.loading import use_language_of


def assemble(
    options: Options, report: Warn, seed: int | None = None, remembered: dict[str, str] | None = None
) -> Context:
    """With no scene yet. Given the `remembered` menu choices it is for a preview, with no store or sound."""
    ui = Ui(report)
    stores = Stores(ui.worker, ui.warn, ui.tell)
    selection = Selection(options, stores.preferences.choices() if remembered is None else remembered)
    use_language_of(options, selection.remembered)
    first = _first_load(selection, silent=remembered is not None)
    session = Session(first, ui.worker, stores.remember, ui.warn, report, ui.notices.clear_warnings)
    exports = pack_png, amiga_drawer, save_recording
    return Context(session, stores, ui, LiveTheme(session), SceneStack(), [], _seeds(seed), *exports)


def _first_load(selection: Selection, *, silent: bool) -> Loaded:
    """A remembered pack that is broken is left out, or nobody could reach the menu to choose another."""
    try:
        return load(selection, silent=silent)
    except SideError as error:
        if not selection.choice("PACK"):
            raise
        loaded = load(selection._replace(remembered={**selection.remembered, "PACK": ""}), silent=silent)
        warning = _("{problem}; playing without the remembered pack").format(problem=error)
        return loaded._replace(warnings=[*loaded.warnings, warning])


def _seeds(first: int | None) -> Iterator[int]:
    if first is not None:
        yield first
    while True:
        yield random.randrange(SHORT_SEEDS)
