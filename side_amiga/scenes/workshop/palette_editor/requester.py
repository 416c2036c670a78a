"""The palette requester, in the manner of Deluxe Paint's, over the live screen."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect, Surface

from side_amiga.base.i18n import _
from side_amiga.imaging.color import to_hex
from side_amiga.imaging.cycling import around
from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, HEIGHT, SCREEN, WIDTH, Frame, Point, Sprite
from side_amiga.intuition.events import ARROWS, CONFIRM, Input, Key, Pressed
from side_amiga.intuition.font import label
from side_amiga.intuition.gadgets import Button, Gadget, Painted, Slider, caption, pens
from side_amiga.intuition.requester import DRAG_BAR, MARGIN, Message, Requester
from side_amiga.intuition.text_field import FIELD_HEIGHT, TextField
from side_amiga.scenes.scene import Scene
from side_amiga.scenes.ui import Ui
from side_amiga.scenes.workshop.palette_editor import files
from side_amiga.scenes.workshop.palette_editor.draft import CHANNELS, FASTEST, Draft
from side_amiga.scenes.workshop.palette_editor.swatches import Swatches
from side_amiga.session.pack_choice import PackChoice
from side_amiga.sheet.pens import PEN_RULES, PENS, broken_pens

_TOP = DRAG_BAR + 4
_RIGHT = 212
_BUTTON_WIDTH = 96


class PaletteEditor(Requester):
    checkered = False

    def __init__(self, ui: Ui, packs: PackChoice, scene: Scene) -> None:
        super().__init__(_("Palette"), 608, 138)
        self.rect.bottom = HEIGHT
        self._ui = ui
        self._packs = packs
        self._themes = scene.themes
        self._scene = scene
        self._sheet = scene.theme.sheet
        self._crosshair: Point | None = None
        self.draft = Draft(self._sheet.palette, self._sheet.picture.cycles)
        self.swatches = Swatches((_RIGHT, _TOP + 1), self.draft, self._swatch_chosen)
        self._hex = TextField(Rect(88, _TOP + 61, 76, FIELD_HEIGHT), 7, self._swatch_chosen)
        self._hex.changed = self._hex_typed
        self.gadgets = [self.swatches, *self._sliders(), self._hex, *self._speed(), *self._buttons()]
        self.gadgets.append(Painted(Rect(MARGIN, _TOP, 0, 0), self._paint_values))
        self.focus = self.swatches
        self._shown: object = None

    def handle(self, event: Input) -> None:
        if self._crosshair and isinstance(event, Pressed):
            self.press_outside(event.at)
        else:
            super().handle(event)

    def key(self, key: Key) -> None:
        if self._crosshair:
            self._aim(self._crosshair, key)
        elif key == Key("z", amiga=True):
            self.draft.undo()
        elif key.name == "return" and isinstance(self.focus, Slider):
            self.focus = self.swatches
        else:
            super().key(key)

    def press_outside(self, at: Point) -> None:
        """Pick the colour under the pointer."""
        self._crosshair = None
        pixels = canvas.flatten(Frame((), self._scene.sprites()))
        self.swatches.move_to(pixels[at[1] * WIDTH + at[0]])
        self.swatches.activate()

    def cancel(self) -> None:
        if self.swatches.tool:
            self.swatches.tool, self.swatches.cursor = None, self.draft.entry
        elif self.draft.now == self.draft.saved:
            self.close()
        else:
            choices = [(_("Save"), self._save), (_("Discard"), self.close), (_("Go back"), None)]
            self._ui.ask(Message(_("Palette"), _("The colours have not been saved."), choices))

    def close(self) -> None:
        super().close()
        self._themes.edited = None

    def abandon(self) -> None:
        if self.draft.now != self.draft.saved:
            self._save(use=False)

    def sprites(self) -> list[Sprite]:
        self._follow()
        if self._crosshair:  # out of the way, so that any pixel can be picked
            return [Sprite(self._themes.current.pointer, self._crosshair)]
        return super().sprites()

    def _follow(self) -> None:
        """Keep the screen in step with the draft, and the draft with a sheet that was saved meanwhile."""
        draft, sheet = self.draft, self._themes.current.sheet
        if sheet is not self._sheet:
            self._sheet, draft.saved = sheet, Draft(sheet.palette, sheet.picture.cycles).now
            draft.change(draft.saved)
        if self._shown != (draft.now, draft.entry):
            self._shown = draft.now, draft.entry
            if self._typed_color() != draft.color or self.focus is not self._hex:
                self._hex.show(to_hex(draft.color)[1:], offered=True)
            # A pen that breaks its rule shows as it was, or this requester could become unreadable.
            broken = {pen for rule in broken_pens(draft.now.palette) for pen in rule.pens}
            palette = tuple(sheet.palette[n] if n in broken else c for n, c in enumerate(draft.now.palette))
            self._themes.edited = palette, around(draft.now.cycles, PENS)
            self.redraw()

    def _sliders(self) -> list[Gadget]:
        gadgets: list[Gadget] = []
        # Translators: the initials of red, green, blue, hue, saturation and value.
        for number, (name, initial) in enumerate(zip(CHANNELS, _("RGBHSV"), strict=True)):
            rect = Rect(MARGIN + 12, _TOP + 10 * number, 144, 9)
            read, write = partial(self.draft.channel, name), partial(self.draft.set_channel, name)
            gadgets += [
                Slider(rect, range(CHANNELS[name] + 1), read, write),
                caption(MARGIN, rect.top + 1, initial),
            ]
        return gadgets

    def _speed(self) -> list[Gadget]:
        rect = Rect(_RIGHT + 8 * len(_("Cycling")) + 6, _TOP + 63, 140, 9)
        slider = Slider(rect, range(-FASTEST, FASTEST + 1), lambda: self.draft.speed, self.draft.set_speed)
        self._speed_text = rect.right + 8, rect.top + 1
        return [slider, caption(_RIGHT - 2, rect.top + 1, _("Cycling"))]

    def _buttons(self) -> list[Gadget]:
        draft, ui = self.draft, self._ui
        tools: list[tuple[str, Callable[[int], None]]] = [
            (_("Copy"), draft.copy),
            (_("Swap"), draft.swap),
            (_("Spread"), partial(draft.spread, fixed=PENS)),
            (_("Range"), draft.make_range),
        ]
        upper = [(name, partial(self._take_up, tool)) for name, tool in tools]
        rows: list[list[tuple[str, Callable[[], object]]]] = [
            [*upper, (_("Pick"), self._start_picking), (_("Undo"), draft.undo)],
            [
                (_("Save"), self._save),
                (_("Load..."), partial(files.ask_to_load, ui, self._themes, draft)),
                (_("Export..."), partial(files.ask_to_export, ui, draft)),
                (_("Close"), self.cancel),
            ],
        ]
        area = self.bottom_row
        step = (area.width - _BUTTON_WIDTH) / 5
        columns = (range(6), (0, 2, 3, 5))
        return [
            Button(Rect(area.left + round(column * step), y, _BUTTON_WIDTH, area.height), *button)
            for y, row, places in zip((area.top - area.height - 1, area.top), rows, columns, strict=True)
            for column, button in zip(places, row, strict=True)
        ]

    def _paint_values(self, surface: Surface, rect: Rect) -> None:
        draft = self.draft
        for number, name in enumerate(CHANNELS):
            surface.blit(label(f"{draft.channel(name):3}"), (rect.left + 162, rect.top + 10 * number + 1))
        sample = Rect(rect.left, self._hex.rect.top, 44, FIELD_HEIGHT)
        surface.fill(draft.entry, sample)
        canvas.outline(surface, sample, BLACK)
        surface.blit(label(f"{draft.entry:3}"), (sample.right + 5, sample.top + 3))
        if cycle := draft.cycle:
            text = _("{low}-{high}, {speed}/s").format(low=cycle.low, high=cycle.high, speed=draft.speed)
            surface.blit(label(text), self._speed_text)
        text, lit = self._status()
        line = Rect(rect.left, sample.bottom + 2, self.rect.width - 2 * MARGIN, 10)
        ink, paper = pens(lit)
        surface.fill(paper, line)
        surface.blit(label(text, ink), line.move(2, 1))

    def _status(self) -> tuple[str, bool]:
        """A line of advice, and whether it needs attention."""
        if self.swatches.tool:
            return _("Now choose the other colour, here or on the screen."), True
        if broken := broken_pens(self.draft.now.palette):
            return _("{rule}! Save will mend it.").format(rule=_(broken[0].text)), True
        for rule in PEN_RULES:
            if rule.pens[0] == self.draft.entry:
                return _("{rule}. That holds.").format(rule=_(rule.text)), False
        return _("Click the picture to pick a colour. A corner marks a reserved one."), False

    def _take_up(self, tool: Callable[[int], None]) -> None:
        self.swatches.tool, self.focus = tool, self.swatches

    def _swatch_chosen(self) -> None:
        if self.by_keys:
            self.focus = self.gadgets[1] if self.focus is self.swatches else self.swatches

    def _typed_color(self) -> tuple[int, ...] | None:
        digits = re.fullmatch("#?([0-9a-fA-F]{6})", self._hex.text.strip())
        return tuple(bytes.fromhex(digits[1])) if digits else None

    def _hex_typed(self) -> None:
        if color := self._typed_color():
            self.draft.set_color((color[0], color[1], color[2]), gesture="hex")

    def _start_picking(self) -> None:
        self._crosshair = SCREEN.center

    def _aim(self, at: Point, key: Key) -> None:
        if key.name in ARROWS:
            across, down = ARROWS[key.name]
            step = 1 if key.shift else 4
            spot = Rect(at[0] + 2 * step * across, at[1] + step * down, 1, 1)
            self._crosshair = spot.clamp(SCREEN).topleft
        elif key.name in CONFIRM:
            self.focus = self.swatches
            self.press_outside(at)
        elif key.name == "escape":
            self._crosshair = None

    def _save(self, *, use: bool = True) -> None:
        with self._ui.attempt():
            picture = replace(
                self._sheet.picture, palette=self.draft.now.palette, cycles=self.draft.now.cycles
            )
            title = self._packs.save_sheet(_("My palette"), picture, use=use)
            self._ui.tell(_("Kept as {title} in the Packs menu.").format(title=title))
            self.close()
