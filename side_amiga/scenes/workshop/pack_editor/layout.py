"""Placing the well, the stack and the panel: by dragging them, or with sliders."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import Rect, Surface

from side_amiga.base.i18n import N_, _
from side_amiga.imaging.dither_kind import DITHERS
from side_amiga.intuition.canvas import HEIGHT, SCREEN, WHITE, YELLOW, Point, Sprite, centred
from side_amiga.intuition.events import Input, Moved, Pressed, Released
from side_amiga.intuition.font import label, outlined
from side_amiga.intuition.gadgets.choosers import CheckBox, Cycle
from side_amiga.intuition.gadgets.simple import BUTTON_HEIGHT, Button, Gadget, Painted, Slider, caption
from side_amiga.intuition.requesters.requester import MARGIN, Requester
from side_amiga.scenes.workshop.common import Workshop
from side_amiga.scenes.workshop.pack_editor.pointing import mark_round
from side_amiga.sheet import geometry
from side_amiga.tooltypes.values import Option, as_text

_PARTS = {"WELL": geometry.WELL, "STACK": geometry.STACK, "PANEL": geometry.PANEL}
_NAMES = (N_("Well"), N_("Stack"), N_("Panel"))
_DITHER_NAMES = (N_("No dither"), N_("Ordered dither"), N_("Diffuse dither"))
_REST = 10
"""Ticks without a change before it is saved, since a new shade takes a while to paint."""


class Placer(Requester):
    """As on Workbench, a drag moves an outline, and the thing itself follows when the button is let go."""

    def __init__(self, shop: Workshop, save: Callable[[Mapping[str, str | None]], None]) -> None:
        super().__init__(_("Layout: drag the well, the stack and the panel"), 632, 48)
        self.rect.bottom = HEIGHT
        self._shop, self._save = shop, save
        settings = shop.settings
        places = settings.well, settings.stack, settings.panel
        self.boxes = [Rect(at, part.size) for at, part in zip(places, _PARTS.values(), strict=True)]
        self._part = 0
        self._frames, self._shade, self._dither = (
            settings.frames,
            settings.shade,
            DITHERS.index(shop.session.settings.dither),
        )
        self._unsaved: dict[str, str | None] = {}
        self._countdown = 0
        self._grasp: Point | None = None
        self._pressed = False
        self._marks: list[Sprite] = []
        self._mark()
        self._add_gadgets()

    def cancel(self) -> None:
        self._flush()
        self.close()

    def abandon(self) -> None:
        self._flush()

    def tick(self) -> None:
        self._countdown -= 1
        if self._countdown <= 0 and not self._pressed:
            self._flush()

    def sprites(self) -> list[Sprite]:
        return [*self._marks, *super().sprites()]

    def handle(self, event: Input) -> None:
        if isinstance(event, Pressed | Released):
            self._pressed = isinstance(event, Pressed)
        if self._grasp and isinstance(event, Moved):
            self._move_to(event.at[0] - self._grasp[0], event.at[1] - self._grasp[1])
        elif isinstance(event, Released):
            self._grasp = None
        super().handle(event)
        if isinstance(event, Released):
            self._flush()

    def press_outside(self, at: Point) -> None:
        under = [number for number, box in enumerate(self.boxes) if box.inflate(12, 6).collidepoint(at)]
        if under:  # the smallest, which could otherwise be lost behind another
            self._choose(min(under, key=lambda number: self.boxes[number].width))
            self._grasp = at[0] - self._box.left, at[1] - self._box.top

    @property
    def _box(self) -> Rect:
        return self.boxes[self._part]

    def _add_gadgets(self) -> None:
        first, second = 14, 30
        names = [_(name) for name in _NAMES]
        self.focus = Cycle(Rect(MARGIN, first, 112, BUTTON_HEIGHT), names, lambda: self._part, self._choose)
        shade = self._slider(
            Rect(168, second, 100, 0), range(101), lambda: self._shade, partial(self._change, "shade")
        )
        dithers = [_(name) for name in _DITHER_NAMES]
        self.gadgets = [
            self.focus,
            caption(130, first + 3, "X"),
            *self._slider(
                Rect(144, first, 200, 0),
                range(SCREEN.width - geometry.STACK.width + 1),
                lambda: self._box.left,
                lambda x: self._move_to(x, self._box.top),
            ),
            caption(388, first + 3, "Y"),
            *self._slider(
                Rect(402, first, 190, 0),
                range(SCREEN.height - geometry.STACK.height + 1),
                lambda: self._box.top,
                lambda y: self._move_to(self._box.left, y),
            ),
            CheckBox(
                (MARGIN, second + 1), _("Frames"), lambda: self._frames, partial(self._change, "frames")
            ),
            caption(162 - 8 * len(_("Shade")), second + 3, _("Shade")),
            *shade,
            CheckBox((306, second + 1), _("Auto"), lambda: self._shade is None, self._leave_shade),
            Cycle(Rect(386, second, 168, BUTTON_HEIGHT), dithers, lambda: self._dither, self._choose_dither),
            Button(Rect(560, second, 64, BUTTON_HEIGHT), _("OK"), self.cancel),
        ]

    @staticmethod
    def _slider(
        at: Rect, span: range, read: Callable[[], int | None], write: Callable[[int], None]
    ) -> list[Gadget]:
        def number(surface: Surface, rect: Rect) -> None:
            surface.blit(label(f"{'-' if read() is None else read():>3}"), rect)

        slider = Slider(Rect(at.left, at.top + 1, at.width, 11), span, lambda: read() or 0, write)
        return [slider, Painted(Rect(at.right + 6, at.top + 3, 24, 8), number)]

    def _choose(self, part: int) -> None:
        self._part = part
        self._mark()

    def _move_to(self, x: int, y: int) -> None:
        self._box.topleft = x, y
        self._box.clamp_ip(SCREEN)
        self._note(list(_PARTS)[self._part], self._box.topleft)
        self._mark()

    def _change(self, name: str, value: Option | None) -> None:
        setattr(self, f"_{name}", value)
        self._note(name.upper(), value)

    def _leave_shade(self, automatic: bool) -> None:
        self._change("shade", None if automatic else 0)

    def _choose_dither(self, number: int) -> None:
        self._dither = number
        self._note("DITHER", DITHERS[number])

    def _note(self, key: str, value: Option | None) -> None:
        self._unsaved[key] = None if value is None else as_text(value)
        self.busy, self._countdown = True, _REST

    def _flush(self) -> None:
        unsaved, self._unsaved, self.busy = self._unsaved, {}, False
        if unsaved:
            with self._shop.ui.attempt():
                self._save(unsaved)

    def _mark(self) -> None:
        self._marks = []
        for number, (box, name) in enumerate(zip(self.boxes, _NAMES, strict=True)):
            pen = YELLOW if number == self._part else WHITE
            self._marks += [mark_round(box, pen), centred(outlined(_(name), pen), box.centerx, box.top + 6)]
        self.redraw()
