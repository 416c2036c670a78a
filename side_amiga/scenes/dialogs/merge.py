"""Swapping high scores with a friend: Game > Merge and Game > Share Scores."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect, Surface

from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.intuition.canvas import LIT_WHITE
from side_amiga.intuition.gadgets.simple import Painted, button_row, draw_box
from side_amiga.intuition.requesters.file_requester import FileRequester, first_drawer
from side_amiga.intuition.requesters.requester import DRAG_BAR, MARGIN, Message, Requester
from side_amiga.scenes.dialogs.replacing import write_or_ask
from side_amiga.scenes.navigator import Navigator
from side_amiga.scenes.screens.high_scores import HighScoreScreen
from side_amiga.scenes.ui import Ui
from side_amiga.store.merge import Merge
from side_amiga.store.scores import FILE_NAME

_STEPS_A_TICK = 4


def ask_to_merge(navigator: Navigator) -> None:
    navigator.leave_cover()
    offered, start = first_drawer() / FILE_NAME, partial(merge_from, navigator)
    navigator.ui.ask(FileRequester(_("Merge which high scores?"), _("Merge"), offered, start))


def ask_to_share(navigator: Navigator) -> None:
    ui = navigator.ui

    def write(path: Path) -> None:
        with ui.attempt():
            navigator.session.stores.scores.export_to(path, force=True)
            ui.tell(_("Saved {path}").format(path=path))

    navigator.leave_cover()
    offered = first_drawer() / (_("my-scores") + FILE_NAME)  # a name that starts with a dot would be hidden
    chosen = partial(write_or_ask, ui, _("Share"), write)
    ui.ask(FileRequester(_("Save your high scores to share"), _("Save"), offered, chosen))


def merge_from(navigator: Navigator, path: Path) -> None:
    def show_merged() -> None:
        if isinstance(navigator.scene, HighScoreScreen):
            navigator.scene.refresh()

    ui = navigator.ui
    with ui.attempt():
        ui.ask(_Progress(ui, Merge(navigator.session.stores.scores, path), show_merged))


class _Progress(Requester):
    busy = True

    def __init__(self, ui: Ui, merge: Merge, then: Callable[[], None]) -> None:
        super().__init__(_("Checking each game..."), 320, 53)
        self._ui = ui
        self._merge = merge
        self._steps = merge.steps()
        self._then = then
        self._part = 0.0
        (self.focus,) = button_row(self.bottom_row, [(_("Cancel"), self.close)])
        gauge = Rect(MARGIN, DRAG_BAR + 5, self.rect.width - 2 * MARGIN, 15)
        self.gadgets = [Painted(gauge, self._paint), self.focus]

    def tick(self) -> None:
        self.redraw()
        self.closed = True  # unless the steps go on without an error
        with self._ui.attempt():
            try:
                for _step in range(_STEPS_A_TICK):
                    self._part = next(self._steps)
                self.closed = False
            except StopIteration:
                self._then()
                summary = "\n".join(map(printable, self._merge.summary()))
                self._ui.ask(Message(_("Merge"), summary, [(_("OK"), None)]))

    def _paint(self, surface: Surface, rect: Rect) -> None:
        draw_box(surface, rect, recessed=True)
        bar = rect.inflate(-10, -5).move(1, 1)
        surface.fill(LIT_WHITE, (bar.topleft, (round(bar.width * self._part), bar.height)))
