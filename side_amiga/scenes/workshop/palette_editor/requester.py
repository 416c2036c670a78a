"""The palette requester, in the manner of Deluxe Paint's, over the live screen."""

from functools import partial
from pathlib import PurePath

from pygame import Rect, Surface

from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, SCREEN, Point, Sprite
from side_amiga.intuition.events import ARROWS, CONFIRM, Input, Key, Lifted, Pressed, Typed
from side_amiga.intuition.font import label, shorten
from side_amiga.intuition.gadgets import (
    COMPACT,
    Action,
    Button,
    Buttons,
    Cycle,
    Gadget,
    Painted,
    Row,
    Slider,
    Tabs,
)
from side_amiga.intuition.requesters.requester import Message, Requester
from side_amiga.scenes.context import Context
from side_amiga.scenes.workshop.common import Workshop
from side_amiga.scenes.workshop.palette_editor.editing import Editing
from side_amiga.scenes.workshop.palette_editor.gadgets import HexField, SwatchBox, TwoEnded
from side_amiga.scenes.workshop.palette_editor.layers import COLORS, LAYERS, PALETTE, Layer, Work
from side_amiga.scenes.workshop.palette_editor.live import LiveWork
from side_amiga.scenes.workshop.palette_editor.picking import Picker
from side_amiga.scenes.workshop.palette_editor.tools import Tool, Tools, sliders
from side_amiga.sheet.recolor.likeness import Pair, alike

_LONGEST_STEP, _REPEATS_A_STEP = 8, 4  # of a slider, while its arrow is held


def open_editor(context: Context) -> Editing:
    """Open it, unless it is open already, and return its work."""
    editor = next((each for each in context.ui.requesters if isinstance(each, PaletteEditor)), None)
    if not editor or editor.closed:
        Workshop(context).show_part()
        context.ui.ask(editor := PaletteEditor(context))
    return editor.editing


class PaletteEditor(Requester):
    docked = True
    skin = COMPACT

    def __init__(self, context: Context) -> None:
        super().__init__("", SCREEN.width)
        self._context, self._live = context, LiveWork(context)
        self.editing = self._live.editing
        self.swatches = SwatchBox(self._live, self._swatch_chosen)
        self._picker = Picker(context, self.editing, self.swatches.pick)
        self._hex = HexField(self.editing, self._swatch_chosen)
        self._tools = Tools(context, self._live, self._picker, self._take_up)
        self._stencil: Sprite | None = None
        self._repeats = 0
        self._alike: list[Pair] = []
        self._about: tuple[Gadget | None, Work] = None, self.editing.now
        """What the pointer or the focus is on, and the work as it was when it came there."""
        self._laid_out: object = None
        self._drawn: object = None
        self._follow()

    def handle(self, event: Input) -> None:
        self._follow()
        if isinstance(event, Key | Pressed):
            self._live.saving = False  # a question on the way was cancelled, or the write failed
        if isinstance(event, Lifted | Pressed):
            self._tools.original.down = self._tools.where.down = False
            self._repeats = 0
        if isinstance(event, Pressed) and self._picker.crosshair:
            self._picker.pick(event.at)
        elif isinstance(event, Typed):  # wherever the focus is
            self._hex.typed(event.text)
            self.redraw()
        else:
            super().handle(event)
        self._follow()

    def key(self, key: Key) -> None:
        if at := self._picker.crosshair:
            self._aim(at, key)
        elif key == Key("a", amiga=True) and self.focus is not self._hex:
            self.editing.select(self.editing.swatches)
        elif held := {Key("o"): self._tools.original, Key("w"): self._tools.where}.get(key):
            held.down = True
        elif isinstance(self.focus, Slider) and key.name == "return":
            self.focus = self.swatches
        elif isinstance(self.focus, Slider) and key.name in ("left", "right") and not key.shift:
            self.focus.wheel(ARROWS[key.name][0] * min(_LONGEST_STEP, 1 + self._repeats // _REPEATS_A_STEP))
            self._repeats += 1
        else:
            super().key(key)

    def press_outside(self, at: Point) -> None:
        self._picker.pick(at)

    def cancel(self) -> None:
        if self.swatches.tool or self._picker.pinning:
            self._put_down()
        elif self.editing.unsaved:
            save = partial(self._live.save, self.close)
            choices = (_("Save"), save), (_("Discard"), self.close), (_("Go back"), None)
            self._context.ui.ask(Message(_("Colors"), _("The colors have not been saved."), choices))
        else:
            self.close()

    def close(self) -> None:
        self._live.drop_draft()
        self._leave()

    def abandon(self) -> None:
        self._live.keep_draft()

    def sprites(self) -> list[Sprite]:
        self._follow()
        if self.closed:
            return []
        self._stencil = (self._stencil or self._picker.stencil()) if self._tools.where.down else None
        if at := self._picker.crosshair:
            return [*self._picker.samples(), Sprite(self._context.themes.current.pointer, at)]
        return [*self._picker.samples(), *([self._stencil] if self._stencil else super().sprites())]

    def _leave(self) -> None:
        super().close()
        self._live.end()

    def _follow(self) -> None:
        if not self.closed and self._live.lost_its_pack:
            with self._context.ui.attempt():
                self.abandon()
            self._leave()
        if self.closed:
            return
        self._live.original = self._tools.original.down
        self._live.follow()
        self._hex.follow(self.focus is self._hex)
        editing, self.title = self.editing, self._title()
        if self._laid_out != (shape := (editing.layer, bool(editing.now.coloring.palette))):
            self._laid_out = shape
            self._lay_out()
        about = self.focus if self.by_keys else self._gadget_at(self._pointer, self.gadgets)
        if about is not self._about[0]:
            self._about = about, editing.now
        state = editing.now, editing.entry, self._live.pens, self.title, self._advice()
        if self._drawn != state:
            self._drawn = state
            self.redraw()

    def _lay_out(self) -> None:
        self._put_down()  # an Undo may have taken its layer away
        editing = self.editing
        layers = [layer for layer in LAYERS if layer is not PALETTE or editing.now.coloring.palette]
        chooser = Cycle(
            [_(layer.title) for layer in layers],
            lambda: layers.index(editing.layer) if editing.layer in layers else 0,
            lambda place: self._turn_to(layers[place]),
        )
        always = Buttons(
            Action(_("Undo"), editing.undo, lambda: bool(editing.earlier), ("ctrl+z",)),
            Action(_("Redo"), editing.redo, lambda: bool(editing.later), ("ctrl+y",)),
            Action(_("Save"), self._live.save, keys=("ctrl+s",)),
            Action(_("Close"), self.cancel),
            fill=True,
        )
        self.show(
            Row(sliders(editing), self.swatches, gap=8),
            Row(Painted((40, 13), self._paint_color), self._hex, chooser, always),
            Tabs(self._tools.groups()),
            Painted((0, 9), self._paint_advice, wide=True),
            focus=chooser if isinstance(self.focus, Cycle) else self.swatches,
        )

    def _title(self) -> str:
        """It names the file that Save writes."""
        layer, work = self.editing.layer, self.editing.now
        if layer is PALETTE and work.palette_file:
            title = _("Palette {name}").format(name=shorten(printable(PurePath(work.palette_file).stem), 30))
        elif layer is COLORS and work.variant_name:
            title = _("Variant {name}").format(name=shorten(printable(work.variant_name), 30))
        else:
            title = _("Palette") if layer is PALETTE else _("Colors")
        return _("{title} (not saved)").format(title=title) if self.editing.unsaved else title

    def _advice(self) -> tuple[str, bool]:
        """The line at the bottom, and whether it is urgent."""
        editing = self.editing
        if self._picker.pinning:
            return _("Now click what is to become this color in the picture."), True
        if self.swatches.tool:
            return _("Now choose the other color, here or on the screen."), True
        about, since = self._about
        hint = about.action.hint if isinstance(about, Button) and isinstance(about.action, Tool) else ""
        hint = _(editing.layer.meaning) if isinstance(about, Cycle) else hint
        if not self._held:  # asking at each step of a drag would slow it
            self._alike = alike(self._context.session.loaded.sheet.blocks, self._context.themes.colors[0])
        found = self._alike
        if hint and (not found or since is editing.now):  # a warning about an edit comes first
            return hint, False
        if found:
            message = (
                _("Blocks {first} and {second} look alike. Try Blocks > Mend.")
                if found[0].vision == "normal"
                else _("To the color-blind, blocks {first} and {second} look alike. Try Blocks > Mend.")
            )
            return message.format(**found[0]._asdict()), True
        if editing.color in editing.locked:
            return _("This color is locked."), False
        if (count := len(editing.selection)) > 1:
            return _("Selected: {count} colors. The sliders adjust them all.").format(count=count), False
        return editing.layer.advice(editing.entry, len(editing.swatches)), False

    def _paint_advice(self, surface: Surface, rect: Rect) -> None:
        text, urgent = self._advice()
        ink, paper = self.skin.pens(urgent)
        surface.fill(paper, rect)
        surface.blit(label(text, ink), rect.move(2, 1))

    def _paint_color(self, surface: Surface, rect: Rect) -> None:
        surface.fill(self._live.pens[self.editing.entry], rect)
        canvas.outline(surface, rect, BLACK)

    def _turn_to(self, layer: Layer) -> None:
        self._live.blend = 100
        self.editing.turn_to(layer)

    def _take_up(self, tool: TwoEnded) -> None:
        self._put_down()
        self.swatches.tool, self.focus = tool, self.swatches

    def _put_down(self) -> None:
        self.swatches.tool = self.swatches.other_end = None
        self._picker.stop()

    def _swatch_chosen(self) -> None:
        if self.by_keys:
            first = next(gadget for gadget in self.gadgets if isinstance(gadget, Slider))
            self.focus = first if self.focus is self.swatches else self.swatches

    def _aim(self, at: Point, key: Key) -> None:
        if key.name in ARROWS:
            self._picker.aim(key)
        elif key.name in CONFIRM:
            self.focus = self.swatches
            self._picker.pick(at)
        elif key.name == "escape":
            self._picker.stop()
