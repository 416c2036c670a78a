"""The palette editor's tools, in groups, of which one shows at a time."""

from collections.abc import Callable
from functools import partial

from side_amiga.base.i18n import _
from side_amiga.imaging.document import PaletteDocument, by_hue, by_light
from side_amiga.imaging.entries import indices_in
from side_amiga.intuition.gadgets import Action, Buttons, CheckBox, Form, Gadget, Pages, Row, Slider
from side_amiga.scenes.context import Context
from side_amiga.scenes.workshop.palette_editor import files
from side_amiga.scenes.workshop.palette_editor.editing import CHANNELS, FASTEST, Editing
from side_amiga.scenes.workshop.palette_editor.layers import COLORS, PALETTE, TEXT, Swatches, VariantLayer
from side_amiga.sheet.geometry import BLOCKS
from side_amiga.sheet.recolor.coloring import Coloring
from side_amiga.sheet.recolor.mending import mended_entries, mended_palette

Tool = Callable[[int], object]
"""It waits for a second swatch."""


def sliders(editing: Editing) -> Gadget:
    """One colour is set, and many are adjusted."""
    either_way = range(-100, 101)
    # Translators: the initials of red, green, blue, hue, saturation and value.
    channels = zip(_("RGBHSV"), CHANNELS.items(), strict=True)
    knobs = (
        (_("Hue"), "hue", range(-180, 181)),
        (_("Saturation"), "saturation", either_way),
        (_("Brightness"), "brightness", either_way),
        (_("Contrast"), "contrast", either_way),
        (_("Tint"), "tint", range(101)),
        (_("Tint hue"), "tint_hue", range(360)),
    )
    setting = (
        (
            initial,
            Slider(
                range(most + 1), partial(editing.channel, name), partial(editing.set_channel, name), figures=3
            ),
        )
        for initial, (name, most) in channels
    )
    adjusting = (
        (text, Slider(span, partial(editing.knob, name), partial(editing.adjust, name), figures=4))
        for text, name, span in knobs
    )
    return Pages(lambda: editing.many, Form(*setting), Form(*adjusting))


class Tools:
    def __init__(
        self,
        context: Context,
        editing: Editing,
        take_up: Callable[[Tool], None],
        pin: Action,
        save_as: Action,
    ) -> None:
        """`take_up` waits for a tool's other end."""
        self._context, self._editing, self._take_up = context, editing, take_up
        self._pin, self._save_as = pin, save_as

    def groups(self) -> dict[str, Gadget]:
        """Those that the layer has a use for."""
        editing = self._editing
        groups = {}
        if editing.layer is TEXT:
            usual = Action(_("Usual Color"), self._reset_text)
            groups[_("Change")] = _row(
                self._two_ended(_("Copy"), editing.copy), self._two_ended(_("Swap"), editing.swap), usual
            )
        else:
            groups = {_("Select"): self._selecting(), _("Change"): self._changing()}
            if editing.layer is PALETTE:
                groups[_("Order")] = self._ordering()
            elif editing.layer is COLORS:
                groups[_("Cycling")] = self._cycling()
            groups[_("Blocks")] = self._for_blocks()
        return groups | {_("File"): self._filing()}

    def _two_ended(self, text: str, tool: Tool) -> Action:
        return Action(text, partial(self._take_up, tool))

    def _selecting(self) -> Gadget:
        editing = self._editing
        return _row(
            self._two_ended(_("From-To"), editing.select_to),
            Action(_("Same Color"), lambda: editing.select_colors([editing.color])),
            *(
                Action(str(n + 1) if n else _("Block 1"), partial(self._select_art, n))
                for n in range(len(BLOCKS))
            ),
            Action(_("Background"), partial(self._select_art, None)),
            Action(_("All"), lambda: editing.select(editing.swatches)),
        )

    def _changing(self) -> Gadget:
        editing = self._editing
        return _row(
            self._two_ended(_("Copy"), editing.copy),
            self._two_ended(_("Swap"), editing.swap),
            self._two_ended(_("Spread"), editing.spread),
            Action(_("4 Bits"), editing.snap),
        )

    def _ordering(self) -> Gadget:
        def ramp(other: int) -> None:
            def add(count: int) -> None:
                editing.choose(first)
                editing.add_ramp(other, count)

            first = editing.entry
            files.ask_how_many(self._context.ui, _("How many colors between the two?"), 3, 1, add)

        editing = self._editing
        return _row(
            Action(_("Add"), lambda: editing.insert(len(editing.swatches), [editing.color])),
            Action(_("Insert"), lambda: editing.insert(editing.entry, [editing.color])),
            Action(_("Remove"), editing.remove, lambda: len(editing.swatches) - len(editing.selection) >= 2),
            self._two_ended(_("Move"), editing.move),
            self._two_ended(_("Ramp..."), ramp),
            Action(_("By Light"), partial(editing.sort, by_light)),
            Action(_("By Hue"), partial(editing.sort, by_hue)),
        )

    def _cycling(self) -> Gadget:
        editing = self._editing
        speed = Slider(range(-FASTEST, FASTEST + 1), editing.speed, editing.set_speed, figures=3)
        speed.enabled = lambda: editing.range is not None
        blend = CheckBox(
            _("Blend"),
            lambda: editing.now.coloring.cycling == "BLEND",
            lambda on: editing.change(editing.now.with_colors(cycling="BLEND" if on else "STEP")),
        )
        return Row(_row(self._two_ended(_("Range"), editing.make_range)), _("Speed"), speed, blend, gap=8)

    def _for_blocks(self) -> Gadget:
        def is_pinned() -> bool:
            return (
                editing.layer is PALETTE and editing.document.unpinned(editing.selection) != editing.document
            )

        editing = self._editing
        return _row(
            *((self._pin, Action(_("Unpin"), editing.unpin, is_pinned)) if editing.layer is PALETTE else ()),
            Action(_("Lock"), editing.toggle_lock, checked=lambda: editing.color in editing.locked),
            Action(_("Mend"), self._mend),
        )

    def _filing(self) -> Gadget:
        ui, editing = self._context.ui, self._editing
        return _row(
            Action(_("New Palette"), partial(files.new_palette, editing)),
            Action(_("From Picture..."), partial(files.ask_for_picture, ui, editing)),
            Action(_("Load..."), partial(files.ask_to_load, ui, editing)),
            Action(_("Export..."), partial(files.ask_to_export, ui, editing)),
            self._save_as,
        )

    def _select_art(self, block: int | None) -> None:
        """A block's colours, or those that the background does not share with a block."""
        editing = self._editing
        sheet = self._context.session.loaded.sheet if editing.layer is PALETTE else editing.art
        if block is None:
            entries = indices_in(sheet.background)
            entries = (
                entries
                if editing.layer is PALETTE
                else entries - indices_in(b"".join(sheet.blocks)) or entries
            )
        else:
            motion = sheet.motions[block]
            entries = indices_in(b"".join(motion.frames) if motion else sheet.blocks[block])
        if editing.layer is PALETTE:
            editing.select_colors(sheet.palette[entry] for entry in entries & sheet.used)
        else:
            editing.select(entries)

    def _reset_text(self) -> None:
        editing = self._editing
        editing.change(TEXT.recolored(editing.now, editing.art, dict.fromkeys(editing.selection)))

    def _mend(self) -> None:
        def mended(result: PaletteDocument | Swatches) -> None:
            before = editing.now
            if isinstance(result, PaletteDocument):
                editing.change(editing.now.with_colors(palette=result))
            else:
                editing.recolor(result)
            if editing.now is before:
                ui.tell(_("No change to the colors that are not locked would help."))

        ui, editing, well = self._context.ui, self._editing, self._context.session.settings.well
        coloring, art = editing.now.coloring, editing.art
        locked = {entry for entry, color in editing.swatches.items() if color in editing.locked}
        if isinstance(editing.layer, VariantLayer):
            ui.work(
                _("Mending"),
                partial(mended_entries, art.blocks, editing.layer.palette(coloring, art), locked),
                mended,
            )
        else:
            document, varied = editing.document, Coloring(coloring.variant).varied
            ui.work(_("Mending"), lambda: mended_palette(varied(art), document, locked, well), mended)


def _row(*actions: Action) -> Gadget:
    return Buttons(*actions, fill=True)
