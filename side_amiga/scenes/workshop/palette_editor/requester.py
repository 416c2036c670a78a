"""The palette requester, in the manner of Deluxe Paint's, over the live screen."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from side_amiga.base.i18n import _
from side_amiga.imaging.color import nearest_table, to_hex
from side_amiga.imaging.cycling import moving_entries
from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, NO_PEN, SCREEN, WIDTH, Point, Sprite
from side_amiga.intuition.events import ARROWS, CONFIRM, Input, Key, Lifted, Pressed
from side_amiga.intuition.font import label
from side_amiga.intuition.gadgets import COMPACT, Action, Buttons, Gadget, Painted, Row, Slider, Tabs
from side_amiga.intuition.gadgets import Cycle as CycleGadget
from side_amiga.intuition.requesters.requester import Message, Requester
from side_amiga.scenes.context import Context
from side_amiga.scenes.workshop.common import Workshop
from side_amiga.scenes.workshop.palette_editor import picking, saving
from side_amiga.scenes.workshop.palette_editor.drafts import DraftFile
from side_amiga.scenes.workshop.palette_editor.editing import Editing
from side_amiga.scenes.workshop.palette_editor.gadgets import HeldButton, HexField, SwatchBox
from side_amiga.scenes.workshop.palette_editor.layers import (
    COLORS,
    LAYERS,
    PALETTE,
    TEXT,
    Layer,
    VariantLayer,
)
from side_amiga.scenes.workshop.palette_editor.tools import Tool, Tools, sliders
from side_amiga.session import Trial
from side_amiga.session.selection import Draft
from side_amiga.sheet.recolor.likeness import alike

_TRIAL = "palette editor"


class PaletteEditor(Requester):
    docked = True
    skin = COMPACT

    def __init__(self, context: Context) -> None:
        super().__init__(_("Colors"), SCREEN.width)
        self._context, self._shop, self._session = context, Workshop(context), context.session
        self._pack = self._session.pack_name
        self._loaded = self._session.loaded
        self.editing = editing = Editing(saving.work_of(self._session), self._loaded.art)
        self._file = DraftFile(context)
        editing.change(self._file.adopt(editing.saved))
        if editing.now != editing.saved:
            editing.turn_to(PALETTE if editing.now.coloring.palette else COLORS)
            context.ui.tell(_("These are your unsaved colors. Undo goes back to the saved ones."))
        self._kept = editing.now
        self._asked: Draft | None = None
        self._saving = self._pinning = False
        self._blend = 100
        self._crosshair: Point | None = None
        self._stencil: Sprite | None = None
        self._drawn: object = None
        self._laid_out: object = None
        self._pens: dict[int, int] = {}
        self.swatches = SwatchBox(editing, self._pens, self._swatch_chosen)
        self._hex = HexField(self._swatch_chosen)
        self._hex.changed = self._hex_typed
        self._original, self._where = HeldButton(_("Original")), HeldButton(_("Where"))
        self._follow()

    def handle(self, event: Input) -> None:
        if isinstance(event, Key | Pressed):
            self._saving = False  # a question on the way was cancelled, or the write failed
        if isinstance(event, Lifted | Pressed):
            self._original.down = self._where.down = False
        if self._crosshair and isinstance(event, Pressed):
            self.press_outside(event.at)
        else:
            super().handle(event)
        self._follow()

    def key(self, key: Key) -> None:
        if self._crosshair:
            self._aim(self._crosshair, key)
        elif key == Key("a", amiga=True) and self.focus is not self._hex:
            self.editing.select(self.editing.swatches)
        elif held := {Key("o"): self._original, Key("w"): self._where}.get(key):
            held.down = True
        elif key.name == "return" and isinstance(self.focus, Slider):
            self.focus = self.swatches
        else:
            super().key(key)

    def press_outside(self, at: Point) -> None:
        """Pick the colour under the pointer."""
        editing, place = self.editing, at[1] * WIDTH + at[0]
        pinning, self._crosshair, self._pinning = self._pinning, None, False
        if pinning:
            editing.pin(picking.art_pixels(self._context)[place])
        else:
            pixels, entries = self._map()
            if found := [entry for entry in editing.swatches if pixels[place] in entries(entry)]:
                self.swatches.move_to(found[0])
                self.swatches.activate()

    def cancel(self) -> None:
        if self.swatches.tool or self._pinning:
            self.swatches.tool = self.swatches.other_end = None
            self._pinning = False
        elif self.editing.now.coloring == self.editing.saved.coloring:
            self.close()
        else:
            choices: list[tuple[str, Callable[[], object] | None]] = [
                (_("Save"), partial(self._save, self.close)),
                (_("Discard"), self.close),
                (_("Go back"), None),
            ]
            self._context.ui.ask(Message(_("Colors"), _("The colors have not been saved."), choices))

    def close(self) -> None:
        self._file.drop()
        self._leave()

    def abandon(self) -> None:
        self._file.keep_now(self.editing.now, self.editing.saved)

    def sprites(self) -> list[Sprite]:
        self._follow()
        if self.closed:
            return []
        samples = picking.samples(self._context)
        if self._crosshair:  # out of the way, so that any pixel can be picked
            return [*samples, Sprite(self._context.themes.current.pointer, self._crosshair)]
        if not self._where.down:
            self._stencil = None
            return [*samples, *super().sprites()]
        if not self._stencil:
            pixels, entries = self._map()
            self._stencil = picking.stencil(pixels, set().union(*map(entries, self.editing.selection)))
        return [*samples, self._stencil]

    def _leave(self) -> None:
        super().close()
        self._session.end_trial(_TRIAL)

    def _follow(self) -> None:
        """Keep the work in step with the files, and the screen with the work."""
        editing, session = self.editing, self._session
        if self.closed:
            return
        if session.loaded is not self._loaded:
            self._loaded = session.loaded
            editing.art = self._loaded.art
            editing.settle()
            if session.pack_name != self._pack and not self._saving:  # one was dropped on the window
                with self._context.ui.attempt():
                    self.abandon()
                self._leave()
                return
        if self._loaded.coloring != editing.saved.coloring and not self._saving:
            editing.follow(saving.work_of(session))
        if editing.now is not self._kept:
            self._kept = editing.now
            self._file.keep(editing.now, editing.saved)
        if self._laid_out != (shape := (editing.layer, bool(editing.now.coloring.palette))):
            self._laid_out = shape
            self._lay_out()
        self._show_work()
        if self._drawn != (
            state := (editing.now, editing.entry, editing.layer, session.loads, self._context.themes.colors)
        ):
            self._drawn = state
            if self._hex.color != editing.color or self.focus is not self._hex:
                self._hex.show(to_hex(editing.color)[1:], offered=True)
            self._match_pens()
            self.redraw()

    def _show_work(self) -> None:
        """One load at a time, or a slider that keeps moving would overtake every one of them."""
        editing, session = self.editing, self._session
        work = editing.saved if self._original.down else editing.now
        layer = editing.layer if work.coloring.palette or editing.layer is not PALETTE else COLORS
        draft = layer.shown(work.coloring, self._blend / 100)
        if draft != self._asked and self._is_shown():
            self._asked = draft
            session.try_out(Trial(_TRIAL, draft=draft), self._follow)

    def _lay_out(self) -> None:
        editing = self.editing
        layers = [layer for layer in LAYERS if layer is not PALETTE or editing.now.coloring.palette]
        chooser = CycleGadget(
            [_(layer.title) for layer in layers],
            lambda: layers.index(editing.layer) if editing.layer in layers else 0,
            lambda place: self._turn_to(layers[place]),
        )
        pin = Action(_("Pin"), self._start_pinning)
        save_as = Action(_("Save As..."), self._save_as, editing.layer in (COLORS, PALETTE))
        looking: Gadget = Buttons(
            Action(_("Pick Color"), self._start_picking), self._where, self._original, fill=True
        )
        if isinstance(editing.layer, VariantLayer) and editing.layer is not COLORS:
            blend = Slider(range(101), lambda: self._blend, partial(setattr, self, "_blend"), figures=3)
            looking = Row(looking, _("Blend"), blend, gap=8)
        tabs = Tabs(
            {_("Look"): looking} | Tools(self._context, editing, self._take_up, pin, save_as).groups()
        )
        always = (
            Action(_("Undo"), editing.undo, lambda: bool(editing.earlier), ("ctrl+z",)),
            Action(_("Redo"), editing.redo, lambda: bool(editing.later), ("ctrl+y",)),
            Action(_("Save"), self._save, keys=("ctrl+s",)),
            Action(_("Close"), self.cancel),
        )
        on_chooser = isinstance(self.focus, CycleGadget)
        self.show(
            Row(sliders(editing), self.swatches, gap=8),
            Row(Painted((40, 13), self._paint_color), self._hex, chooser, Buttons(*always, fill=True)),
            Painted((0, 10), self._paint_advice, wide=True),
            tabs,
            focus=chooser if on_chooser else self.swatches,
        )

    def _turn_to(self, layer: Layer) -> None:
        self.swatches.tool, self._blend = None, 100
        self.editing.turn_to(layer)

    def _map(self) -> tuple[bytes, Callable[[int], set[int]]]:
        """The pixels behind the editor, and which of their values a swatch stands for."""
        sheet, swatches = self._session.loaded.sheet, self.editing.swatches
        if isinstance(self.editing.layer, VariantLayer):
            return picking.art_pixels(self._context), lambda entry: {entry}
        pixels = picking.shown_pixels(self._context)
        if self.editing.layer is TEXT:
            return pixels, lambda number: {sheet.dress[number]}
        return pixels, lambda place: {n for n, color in enumerate(sheet.palette) if color == swatches[place]}

    def _match_pens(self) -> None:
        """The screen's entry for each swatch. One whose new colour is still loading keeps its old entry."""
        (palette, cycles), swatches = self._context.themes.colors, self.editing.swatches
        entries = sorted(set(range(256)) - {NO_PEN}, key=moving_entries(cycles).__contains__)
        if self._is_shown() or self._pens.keys() != swatches.keys():
            pens = nearest_table(list(swatches.values()), palette, entries)
            self._pens.clear()
            self._pens.update(zip(swatches, pens, strict=True))

    def _is_shown(self) -> bool:
        return self._session.selection.draft == self._session.loaded.selection.draft

    def _paint_color(self, surface: Surface, rect: Rect) -> None:
        surface.fill(self._pens[self.editing.entry], rect)
        canvas.outline(surface, rect, BLACK)

    def _paint_advice(self, surface: Surface, rect: Rect) -> None:
        warning = self._warning()
        ink, paper = self.skin.pens(bool(warning))
        surface.fill(paper, rect)
        surface.blit(label(warning or self._advice(), ink), rect.move(2, 1))

    def _warning(self) -> str:
        if self._pinning:
            return _("Now click what is to become this color in the picture.")
        if self.swatches.tool:
            return _("Now choose the other color, here or on the screen.")
        if not (found := alike(self._session.loaded.sheet.blocks, self._context.themes.colors[0])):
            return ""
        if found[0].vision == "normal":
            return _("Blocks {first} and {second} look alike. Try Blocks > Mend.").format(
                **found[0]._asdict()
            )
        message = _("To the color-blind, blocks {first} and {second} look alike. Try Blocks > Mend.")
        return message.format(**found[0]._asdict())

    def _advice(self) -> str:
        editing = self.editing
        if editing.layer is TEXT:
            return _(TEXT.NAMES[editing.entry])
        if editing.color in editing.locked:
            return _("This color is locked.")
        if (count := len(editing.selection)) > 1:
            return _("Selected: {count} colors. Hold W to see where, or O for the original.").format(
                count=count
            )
        if editing.layer is PALETTE:
            count = len(editing.swatches)
            return _("Color {number} of {count}. Order has Add and Remove.").format(
                number=editing.entry + 1, count=count
            )
        return _("Click the picture to pick a color. Hold W to see where it is used.")

    def _take_up(self, tool: Tool) -> None:
        self.swatches.tool, self.focus = tool, self.swatches

    def _swatch_chosen(self) -> None:
        if self.by_keys:
            first = next(gadget for gadget in self.gadgets if isinstance(gadget, Slider))
            self.focus = first if self.focus is self.swatches else self.swatches

    def _hex_typed(self) -> None:
        if color := self._hex.color:
            self.editing.set_color(color, gesture="hex")

    def _start_picking(self) -> None:
        self._crosshair = SCREEN.center

    def _start_pinning(self) -> None:
        self._pinning = True
        if self.by_keys:
            self._start_picking()

    def _aim(self, at: Point, key: Key) -> None:
        if key.name in ARROWS:
            self._crosshair = picking.aimed(at, key)
        elif key.name in CONFIRM:
            self.focus = self.swatches
            self.press_outside(at)
        elif key.name == "escape":
            self._crosshair, self._pinning = None, False

    def _save_as(self) -> None:
        self._save(anew=self.editing.layer)

    def _save(self, then: Callable[[], object] | None = None, anew: Layer | None = None) -> None:
        def saved() -> None:
            self.editing.was_saved(saving.work_of(self._session))
            self._file.drop()
            self._saving, self._pack, self._file = False, self._session.pack_name, DraftFile(self._context)
            if then:
                then()

        self._saving = True
        with self._context.ui.attempt():
            saving.save(self._shop, self.editing.now, self.editing.saved, anew, saved)
