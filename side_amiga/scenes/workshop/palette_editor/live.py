"""The editor's work while Side runs: it follows the files, the screen follows it, and a draft keeps it."""

from collections.abc import Callable, Mapping

from side_amiga.base.i18n import _
from side_amiga.imaging.color import nearest_table
from side_amiga.imaging.cycling import moving_entries
from side_amiga.intuition.canvas import NO_PEN
from side_amiga.scenes.context import Context
from side_amiga.scenes.workshop.common import Workshop
from side_amiga.scenes.workshop.palette_editor import saving
from side_amiga.scenes.workshop.palette_editor.drafts import DraftFile
from side_amiga.scenes.workshop.palette_editor.editing import Editing
from side_amiga.scenes.workshop.palette_editor.layers import COLORS, PALETTE, Layer
from side_amiga.session import Trial
from side_amiga.session.selection import Draft

_TRIAL = "palette editor"


class LiveWork:
    """Call `follow` after anything that may have changed the work or the session."""

    def __init__(self, context: Context) -> None:
        self._context, self._session = context, context.session
        self._pack, self._file = self._session.pack_name, DraftFile(context)
        saved = saving.work_of(self._session)
        self.editing = Editing(saved, self._file.adopt(saved), self._session.loaded.art)
        self.blend = 100
        """How much of a living variant is shown, in percent."""
        self.original = False
        """Whether the saved colours are shown instead."""
        self.saving = False
        """While it is set, a change of the files or the pack is the editor's own."""
        self._kept = self.editing.now
        self._asked: Draft | None = None
        self._pens: dict[int, int] = {}
        self._pens_for: object = None
        if self.editing.unsaved:
            context.ui.tell(_("These are your unsaved colors. Undo goes back to the saved ones."))

    @property
    def lost_its_pack(self) -> bool:
        """Another has been dropped on the window."""
        return self._session.pack_name != self._pack and not self.saving

    @property
    def pens(self) -> Mapping[int, int]:
        """The screen's entry for each swatch. One whose new colour is still loading keeps its old entry."""
        wanted = (palette, cycles), swatches = self._context.themes.colors, self.editing.swatches
        if wanted != self._pens_for and (self._caught_up or self._pens.keys() != swatches.keys()):
            entries = sorted(set(range(256)) - {NO_PEN}, key=moving_entries(cycles).__contains__)
            pens = nearest_table(list(swatches.values()), palette, entries)
            self._pens, self._pens_for = dict(zip(swatches, pens, strict=True)), wanted
        return self._pens

    def follow(self) -> None:
        editing, loaded = self.editing, self._session.loaded
        if loaded.art is not editing.art:
            editing.use_art(loaded.art)
        if loaded.coloring != editing.saved.coloring and not self.saving:
            editing.follow(saving.work_of(self._session))
        if editing.now is not self._kept:
            self._kept = editing.now
            self._file.keep(editing.now, editing.saved)
        coloring = (editing.saved if self.original else editing.now).coloring
        layer = COLORS if editing.layer is PALETTE and not coloring.palette else editing.layer
        # One load at a time, or a slider that keeps moving would overtake every one of them.
        if (draft := layer.shown(coloring, self.blend / 100)) != self._asked and self._caught_up:
            self._asked = draft
            self._session.try_out(Trial(_TRIAL, draft=draft))

    def save(self, then: Callable[[], object] = lambda: None, anew: Layer | None = None) -> None:
        """The layer that is saved `anew` gets another name."""

        def saved() -> None:
            self.editing.was_saved(saving.work_of(self._session))
            self._file.drop()
            self.saving, self._pack, self._file = False, self._session.pack_name, DraftFile(self._context)
            then()

        self.saving = True
        saving.save(Workshop(self._context), self.editing.now, self.editing.saved, anew, saved)

    def keep_draft(self) -> None:
        """Write it at once, and raise if that fails."""
        self._file.keep_now(self.editing.now, self.editing.saved)

    def drop_draft(self) -> None:
        self._file.drop()

    def end(self) -> None:
        self._session.end_trial(_TRIAL)

    @property
    def _caught_up(self) -> bool:
        return self._session.selection.draft == self._session.loaded.selection.draft
