"""The palette requester, in the manner of Deluxe Paint's, over the live screen."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from side_amiga.base.i18n import _
from side_amiga.imaging.color import to_hex
from side_amiga.intuition.canvas import HEIGHT, SCREEN, Point, Sprite
from side_amiga.intuition.events import ARROWS, CONFIRM, Input, Key, Lifted, Pressed
from side_amiga.intuition.gadgets.simple import Button, Gadget, Painted, Slider, caption
from side_amiga.intuition.gadgets.text_field import FIELD_HEIGHT
from side_amiga.intuition.requesters.requester import DRAG_BAR, MARGIN, Action, Message, Requester
from side_amiga.scenes.context import Context
from side_amiga.scenes.screens.showcase import cells_over
from side_amiga.scenes.workshop.palette_editor import files, picking, readout, sliders
from side_amiga.scenes.workshop.palette_editor.draft import FASTEST, Draft
from side_amiga.scenes.workshop.palette_editor.gadgets import HeldButton, HexField, fill_row
from side_amiga.scenes.workshop.palette_editor.saving import Saver
from side_amiga.scenes.workshop.palette_editor.swatches import Swatches
from side_amiga.scenes.workshop.palette_editor.version import Version
from side_amiga.session import Trial, selection
from side_amiga.sheet.pens import broken_pens

_TOP = DRAG_BAR + 3
_RIGHT = MARGIN + sliders.WIDTH + 10
_UNDER = _TOP + 60
_BUTTON = 12
_TRIAL = "palette editor"


class PaletteEditor(Requester):
    def __init__(self, context: Context) -> None:
        super().__init__(_("Palette"), SCREEN.width, 140)
        self.rect.bottom = HEIGHT
        self._ui, self._session, self._scene = context.ui, context.session, context.scenes.top
        self._saver = Saver(context)
        self._on_disk = self._real()
        self.draft = draft = Draft(self._on_disk)
        self._crosshair: Point | None = None
        self._stencil: tuple[object, Sprite] | None = None
        self._shown: object = None
        self._spared = draft.now
        self.swatches = Swatches((_RIGHT, _TOP + 1), draft, self._swatch_chosen)
        self._hex = HexField(Rect(MARGIN + 80, _UNDER, 76, FIELD_HEIGHT), self._swatch_chosen)
        self._hex.changed = self._hex_typed
        self._original, self._where = HeldButton(_("Original")), HeldButton(_("Where"))
        self._pages = [
            page((MARGIN, _TOP), draft) for page in (sliders.color_sliders, sliders.adjusting_sliders)
        ]
        self._turner = Button(Rect(self._hex.rect.right + 2, _UNDER, 72, FIELD_HEIGHT), "", self._turn)
        self._others = [self._hex, self._turner, *self._speed(), *self._buttons()]
        self._others.append(Painted(Rect(MARGIN, _UNDER, 0, 0), self._paint_values))
        self._turn_to(0)
        self.focus = self.swatches
        self._follow()

    def handle(self, event: Input) -> None:
        if isinstance(event, Lifted | Pressed):
            self._original.down = self._where.down = False
        if self._crosshair and isinstance(event, Pressed):
            self.press_outside(event.at)
        else:
            super().handle(event)
        if not self.closed:
            self._follow()

    def key(self, key: Key) -> None:
        commands: dict[Key, Action] = {
            Key("z", amiga=True): self.draft.undo,
            Key("y", amiga=True): self.draft.redo,
            Key("s", amiga=True): self._save,
            Key("a", amiga=True): partial(self._select, self.draft.select_all),
        }
        if self._crosshair:
            self._aim(self._crosshair, key)
        elif key in commands:
            commands[key]()
        elif held := {Key("o"): self._original, Key("w"): self._where}.get(key):
            held.down = True
        elif key.name == "return" and isinstance(self.focus, Slider):
            self.focus = self.swatches
        else:
            super().key(key)

    def press_outside(self, at: Point) -> None:
        """Pick the colour under the pointer."""
        self._crosshair = None
        self.swatches.move_to(picking.entry_at(self._scene, at))
        self.swatches.activate()

    def cancel(self) -> None:
        if self.swatches.tool:
            self.swatches.tool = self.swatches.other_end = None
        elif self.draft.now == self.draft.saved:
            self.close()
        else:
            choices: list[tuple[str, Action | None]] = [
                (_("Save"), partial(self._save, self.close)),
                (_("Discard"), self.close),
                (_("Go back"), None),
            ]
            self._ui.ask(Message(_("Palette"), _("The colors have not been saved."), choices))

    def close(self) -> None:
        super().close()
        self._saver.drop_spare()
        self._session.show_draft(Trial(_TRIAL))

    def abandon(self) -> None:
        if self.draft.now == self.draft.saved:
            self._saver.drop_spare()
        else:
            self._saver.keep_spare(self.draft.now, now=True)

    def tick(self) -> None:
        self.busy = False

    def sprites(self) -> list[Sprite]:
        self._follow()
        if self._crosshair:  # out of the way, so that any pixel can be picked
            return [*cells_over(self._scene), Sprite(self._scene.theme.pointer, self._crosshair)]
        if self._where.down:
            if not self._stencil or self._stencil[0] != self._shown:
                self._stencil = self._shown, picking.stencil(self._scene, self.draft.selection)
            return [*cells_over(self._scene), self._stencil[1]]
        return [*cells_over(self._scene), *super().sprites()]

    def _real(self) -> Version:
        loaded = self._session.loaded
        return Version.of(loaded.sheet, loaded.art if loaded.colors else None)

    def _follow(self) -> None:
        """Keep the screen in step with the draft, and the draft with a sheet that was saved meanwhile."""
        draft = self.draft
        if self._session.loaded.sheet is not self._on_disk.sheet:
            self._on_disk = self._real()
            if not draft.move_to(self._on_disk):
                self._saver.leave_spare()
            self.busy = True  # the scene has been drawn already, so another frame must follow
        version = draft.first if self._original.down else draft.now
        if self._shown != (version, draft.entry, draft.selection):
            self._shown = version, draft.entry, draft.selection
            if self._hex.color != draft.color or self.focus is not self._hex:
                self._hex.show(to_hex(draft.color)[1:], offered=True)
            self._session.show_draft(Trial(_TRIAL, draft=selection.Draft(version.sheet, *version.shown())))
            self.redraw()
        if draft.now is not self._spared:
            self._spared = draft.now
            if draft.now == draft.saved:
                self._saver.drop_spare()
            else:
                self._saver.keep_spare(draft.now)
            self.busy = True

    def _speed(self) -> list[Gadget]:
        rect = Rect(_RIGHT + 8 * len(_("Cycling")) + 6, _UNDER + 2, 140, 9)
        slider = Slider(rect, range(-FASTEST, FASTEST + 1), lambda: self.draft.speed, self.draft.set_speed)
        self._speed_text = rect.right + 8, rect.top + 1
        return [slider, caption(_RIGHT - 2, rect.top + 1, _("Cycling"))]

    def _buttons(self) -> list[Gadget]:
        def buttons(*pairs: tuple[str, Action]) -> list[Button]:
            return [Button(Rect(), *pair) for pair in pairs]

        def tool(use: Callable[[int], None]) -> Action:
            return partial(self._take_up, use)

        draft, heading = self.draft, _("Select")
        selecting = buttons(
            (_("From-To"), tool(draft.select_to)),
            (_("Same Color"), draft.select_same),
            *(
                (_("Block 1") if n == 0 else str(n + 1), partial(self._select, draft.select_block, n))
                for n in range(6)
            ),
            (_("Background"), partial(self._select, draft.select_background)),
            (_("All"), partial(self._select, draft.select_all)),
        )
        tools = buttons(
            (_("Copy"), tool(draft.copy)),
            (_("Swap"), tool(draft.swap)),
            (_("Spread"), tool(draft.spread)),
            (_("Range"), tool(draft.make_range)),
            (_("4 Bits"), draft.snap),
            (_("Pick"), self._start_picking),
        )
        filing = buttons(
            (_("Undo"), draft.undo),
            (_("Redo"), draft.redo),
            (_("Load..."), partial(files.ask_to_load, self._ui, self._session, draft, self._follow)),
            (_("Export..."), partial(files.ask_to_export, self._ui, draft)),
            (_("Save"), self._save),
            (_("Save As..."), lambda: self._saver.save_as(draft.now, self._saved)),
            (_("Close"), self.cancel),
        )
        last = Rect(MARGIN, self.rect.height - _BUTTON - 3, self.rect.width - 2 * MARGIN, _BUTTON)
        first, indent = last.move(0, -2 * _BUTTON - 2), 8 * len(heading) + 6
        return [
            caption(first.left, first.top + 2, heading),
            *fill_row(Rect(first.left + indent, first.top, first.width - indent, _BUTTON), selecting),
            *fill_row(last.move(0, -_BUTTON - 1), [*tools, self._where, self._original]),
            *fill_row(last, filing),
        ]

    def _paint_values(self, surface: Surface, rect: Rect) -> None:
        readout.paint_entry(surface, rect.topleft, self.draft)
        readout.paint_range(surface, self._speed_text, self.draft)
        line = Rect(rect.left, rect.top + FIELD_HEIGHT + 1, self.rect.width - 2 * MARGIN, 10)
        readout.paint_advice(surface, line, self.draft, choosing=bool(self.swatches.tool))

    def _turn(self) -> None:
        self._turn_to(1 - self._page)

    def _turn_to(self, page: int) -> None:
        self._page, self._turner.text = page, (_("Adjust"), _("Color"))[page]
        self.gadgets = [self.swatches, *self._pages[page], *self._others]

    def _select(self, select: Callable[..., None], *which: int) -> None:
        """Many colours at once can only be adjusted."""
        select(*which)
        self._turn_to(1)

    def _take_up(self, tool: Callable[[int], None]) -> None:
        self.swatches.tool, self.focus = tool, self.swatches

    def _swatch_chosen(self) -> None:
        if self.by_keys:
            self.focus = self.gadgets[1] if self.focus is self.swatches else self.swatches

    def _hex_typed(self) -> None:
        if color := self._hex.color:
            self.draft.set_color(color, gesture="hex")

    def _start_picking(self) -> None:
        self._crosshair = SCREEN.center

    def _aim(self, at: Point, key: Key) -> None:
        if key.name in ARROWS:
            self._crosshair = picking.aimed(at, key)
        elif key.name in CONFIRM:
            self.focus = self.swatches
            self.press_outside(at)
        elif key.name == "escape":
            self._crosshair = None

    def _save(self, then: Action | None = None) -> None:
        self._saver.save(self.draft.now, then or self._saved)

    def _saved(self) -> None:
        self._on_disk = self._real()
        if not self.draft.now.original and broken_pens(self.draft.now.palette):
            self.draft.change(self._on_disk)  # mended
        self.draft.saved = self.draft.now
        self._follow()
