"""The palette editor's tools, in groups, of which one shows at a time."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from side_amiga.base.i18n import _
from side_amiga.imaging.document import PaletteDocument, by_hue, by_light
from side_amiga.imaging.entries import indices_in
from side_amiga.intuition.gadgets import (
    Action,
    Button,
    Buttons,
    CheckBox,
    Form,
    Gadget,
    Live,
    Pages,
    Row,
    Slider,
)
from side_amiga.scenes.context import Context
from side_amiga.scenes.workshop.palette_editor import files
from side_amiga.scenes.workshop.palette_editor.editing import CHANNELS, FASTEST, Editing
from side_amiga.scenes.workshop.palette_editor.gadgets import HeldButton, TwoEnded
from side_amiga.scenes.workshop.palette_editor.layers import COLORS, PALETTE, TEXT, Swatches, VariantLayer
from side_amiga.scenes.workshop.palette_editor.live import LiveWork
from side_amiga.scenes.workshop.palette_editor.picking import Picker
from side_amiga.sheet.geometry import BLOCKS
from side_amiga.sheet.recolor.coloring import Coloring
from side_amiga.sheet.recolor.mending import mended_entries, mended_palette


@dataclass(frozen=True)
class Tool(Action):
    hint: str = field(kw_only=True)
    """Shown while the pointer or the focus is on it."""


def sliders(editing: Editing) -> Gadget:
    """One colour is set, and many are adjusted."""

    def channel(name: str) -> Slider:
        read, write = partial(editing.channel, name), partial(editing.set_channel, name)
        return Slider(range(CHANNELS[name] + 1), read, write, figures=3)

    def knob(name: str, least: int, most: int) -> Slider:
        read, write = partial(editing.knob, name), partial(editing.adjust, name)
        return Slider(range(least, most + 1), read, write, figures=4)

    # Translators: the initials of red, green, blue, hue, saturation and value.
    setting = Form(*zip(_("RGBHSV"), map(channel, CHANNELS), strict=True))
    adjusting = Form(
        (_("Hue"), knob("hue", -180, 180)),
        (_("Saturation"), knob("saturation", -100, 100)),
        (_("Brightness"), knob("brightness", -100, 100)),
        (_("Contrast"), knob("contrast", -100, 100)),
        (_("Tint"), knob("tint", 0, 100)),
        (_("Tint hue"), knob("tint_hue", 0, 359)),
    )
    return Pages(lambda: editing.many, setting, adjusting)


class Tools:
    def __init__(
        self, context: Context, live: LiveWork, picker: Picker, take_up: Callable[[TwoEnded], None]
    ) -> None:
        """`take_up` waits for a tool's other end."""
        self._context, self._ui, self._picker, self._take_up = context, context.ui, picker, take_up
        self._live, self._editing = live, live.editing
        self.where = HeldButton(_tool(_("Where"), _("Hold it, or W, to light up the selected colors.")))
        self.original = HeldButton(_tool(_("Original"), _("Hold it, or O, to see the saved colors.")))

    def groups(self) -> dict[str, Gadget]:
        """Those that the layer has a use for. The first is what a newcomer wants first."""
        layer = self._editing.layer
        groups = (
            (_("Order"), self._ordering, layer is PALETTE),
            (_("Look"), self._looking, True),
            (_("Select"), self._selecting, layer is not TEXT),
            (_("Change"), self._changing, True),
            (_("Cycling"), self._cycling, layer is COLORS),
            (_("Blocks"), self._for_blocks, layer is not TEXT),
            (_("File"), self._filing, True),
        )
        return {name: make() for name, make, wanted in groups if wanted}

    def _two_ended(self, text: str, hint: str, tool: TwoEnded) -> Tool:
        return _tool(text, hint, partial(self._take_up, tool))

    def _ordering(self) -> Gadget:
        def insert(place: int | None = None) -> None:
            editing.insert(len(editing.swatches) if place is None else place, [editing.color])

        def ramp(other: int) -> None:
            files.ask_how_many(self._ui, _("How many colors between the two?"), 3, 1, editing.ramp_to(other))

        def leaves_two() -> bool:
            return len(editing.swatches) - len(editing.selection) >= 2

        editing, sort = self._editing, _("Sorts the selection, or else the whole palette.")
        return _row(
            _tool(_("Add"), _("Adds a color at the end. Then drag the sliders, or type six digits."), insert),
            _tool(_("Insert"), _("Adds a color before this one."), lambda: insert(editing.entry)),
            _tool(_("Remove"), _("Takes the selection out of the palette."), editing.remove, leaves_two),
            self._two_ended(_("Move"), _("Moves the selection to the place that you choose."), editing.move),
            self._two_ended(_("Ramp..."), _("Adds even steps between this color and another."), ramp),
            _tool(_("By Light"), sort, partial(editing.sort, by_light)),
            _tool(_("By Hue"), sort, partial(editing.sort, by_hue)),
        )

    def _selecting(self) -> Gadget:
        def block(number: int) -> Tool:
            text, hint = str(number + 1) if number else _("Block 1"), _("Selects the colors of this block.")
            return _tool(text, hint, partial(self._select_art, number))

        def same() -> None:
            editing.select_colors([editing.color])

        editing, everything = self._editing, _("Selects every color, to tint or darken the whole picture.")
        return _row(
            _tool(_("All"), everything, lambda: editing.select(editing.swatches)),
            _tool(_("Background"), _("Selects the colors of the background."), self._select_art),
            *map(block, range(len(BLOCKS))),
            _tool(_("Same Color"), _("Selects every swatch of this color."), same),
            self._two_ended(_("From-To"), _("Selects from here to another swatch."), editing.select_to),
        )

    def _changing(self) -> Gadget:
        def reset() -> None:
            editing.change(TEXT.recolored(editing.now, editing.art, dict.fromkeys(editing.selection)))

        editing = self._editing
        for_text = (_tool(_("Usual Color"), _("Goes back to the game's own color."), reset),)
        for_art = (
            self._two_ended(_("Spread"), _("Makes an even run from here to another swatch."), editing.spread),
            _tool(_("4 Bits"), _("Snaps to the 4,096 colors of the first Amigas."), editing.snap),
        )
        return _row(
            self._two_ended(_("Copy"), _("Gives this color to another swatch."), editing.copy),
            self._two_ended(_("Swap"), _("Exchanges this color with another."), editing.swap),
            *(for_text if editing.layer is TEXT else for_art),
        )

    def _looking(self) -> Gadget:
        live, layer = self._live, self._editing.layer
        pick = _tool(_("Pick Color"), _("Hides the editor, to pick from any pixel."), self._picker.start)
        row = _row(pick, self.where, self.original)
        if isinstance(layer, VariantLayer) and layer is not COLORS:
            blend = Slider(range(101), lambda: live.blend, partial(setattr, live, "blend"), figures=3)
            return Row(row, _("Blend"), blend, gap=8)
        return row

    def _cycling(self) -> Gadget:
        editing = self._editing
        hint = _("Cycles from here to another swatch. Choose this one again to stop a range.")
        speed = Slider(range(-FASTEST, FASTEST + 1), editing.speed, editing.set_speed, figures=3)
        speed.enabled = lambda: editing.range is not None
        blend = CheckBox(
            _("Blend"),
            lambda: editing.now.coloring.cycling == "BLEND",
            lambda on: editing.change(editing.now.with_colors(cycling="BLEND" if on else "STEP")),
        )
        return Row(
            _row(self._two_ended(_("Range"), hint, editing.make_range)), _("Speed"), speed, blend, gap=8
        )

    def _for_blocks(self) -> Gadget:
        def pin() -> None:
            self._picker.start(pinning=True, aiming=self._ui.device != "mouse")

        def is_pinned() -> bool:
            return (
                editing.layer is PALETTE and editing.document.unpinned(editing.selection) != editing.document
            )

        def is_locked() -> bool:
            return editing.color in editing.locked

        editing = self._editing
        pins = (
            _tool(_("Pin"), _("Gives this color to what you then click in the picture."), pin),
            _tool(_("Unpin"), _("Leaves the choice to Side again."), editing.unpin, is_pinned),
        )
        return _row(
            *(pins if editing.layer is PALETTE else ()),
            Tool(
                _("Lock"), editing.toggle_lock, checked=is_locked, hint=_("No tool changes a locked color.")
            ),
            _tool(_("Mend"), _("Changes unlocked colors until all can tell the blocks apart."), self._mend),
        )

    def _filing(self) -> Gadget:
        def asking(text: str, hint: str, ask: Callable[..., None]) -> Tool:
            return _tool(text, hint, partial(ask, self._ui, editing))

        editing = self._editing
        save_as = partial(self._live.save, anew=editing.layer)
        has_name = editing.layer in (COLORS, PALETTE)
        return _row(
            _tool(
                _("Save As..."), _("Saves a new variant or palette, and keeps the old."), save_as, has_name
            ),
            _tool(_("New Palette"), _("Starts a palette from black and white."), editing.start_palette),
            asking(
                _("From Picture..."), _("Makes a palette of any picture's colors."), files.ask_for_picture
            ),
            asking(_("Load..."), _("Takes the colors of a palette file."), files.ask_to_load),
            asking(_("Export..."), _("Writes these colors for a paint program."), files.ask_to_export),
        )

    def _select_art(self, block: int | None = None) -> None:
        """A block's colours, or else the background's. In a variant, none that it shares with a block."""
        editing, repainted = self._editing, self._editing.layer is PALETTE
        sheet = self._context.session.loaded.sheet if repainted else editing.art
        films = [b"".join(m.frames) if m else one for one, m in zip(sheet.blocks, sheet.motions, strict=True)]
        entries = indices_in(sheet.scenery.pixels if block is None else films[block])
        if repainted:
            editing.select_colors(sheet.palette[entry] for entry in entries & sheet.used)
        else:
            editing.select(entries - indices_in(b"".join(films)) or entries)

    def _mend(self) -> None:
        def mended(result: PaletteDocument | Swatches) -> None:
            before = editing.now
            if isinstance(result, PaletteDocument):
                editing.change(editing.now.with_colors(palette=result))
            else:
                editing.recolor(result)
            if editing.now is before:
                self._ui.tell(_("No change to the colors that are not locked would help."))

        editing, well = self._editing, self._context.session.settings.well
        coloring, art = editing.now.coloring, editing.art
        locked = {entry for entry, color in editing.swatches.items() if color in editing.locked}
        if isinstance(editing.layer, VariantLayer):
            palette = editing.layer.palette(coloring, art)
            self._ui.work(_("Mending"), partial(mended_entries, art.blocks, palette, locked), mended)
        else:
            document, varied = editing.document, Coloring(coloring.variant).varied
            self._ui.work(_("Mending"), lambda: mended_palette(varied(art), document, locked, well), mended)


def _tool(text: str, hint: str, run: Callable[[], object] = lambda: None, enabled: Live[bool] = True) -> Tool:
    return Tool(text, run, enabled, hint=hint)


def _row(*actions: Action | Button) -> Gadget:
    return Buttons(*actions, fill=True)
