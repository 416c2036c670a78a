"""Placing the well, the stack, the panel and the background: by dragging them, or with sliders."""

from bisect import bisect_left
from collections.abc import Callable, Mapping

from pygame import Rect

from side_amiga.base.i18n import N_, _
from side_amiga.imaging.dither import DITHERS
from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, SCREEN, WHITE, YELLOW, Point, Sprite, centred
from side_amiga.intuition.events import Input, Moved, Pressed, Released
from side_amiga.intuition.font import outlined
from side_amiga.intuition.gadgets import Action, Button, CheckBox, Cycle, Label, Pages, Row, Slider
from side_amiga.intuition.requesters.requester import Requester
from side_amiga.scenes.workshop.common import Workshop
from side_amiga.scenes.workshop.pack_editor.pointing import mark_round
from side_amiga.sheet import geometry
from side_amiga.tooltypes.recipe import EXPLOSION_SIZES, FITS, recipe_of
from side_amiga.tooltypes.values import Option, as_text

_PANES = {"WELL": geometry.WELL, "STACK": geometry.STACK, "PANEL": geometry.PANEL}
_NAMES = {
    "WELL": N_("Well"),
    "STACK": N_("Stack"),
    "PANEL": N_("Panel"),
    "BACKGROUND": N_("Background"),
    "EXPLOSION": N_("Explosion"),
}
_FIT_NAMES = (N_("Auto"), N_("Fill"), N_("Show All"), N_("Tile"))
_DITHER_NAMES = (N_("No dither"), N_("Ordered dither"), N_("Diffuse dither"))
_SIZES = EXPLOSION_SIZES[::25]
_BLAST_TICKS = 30
_GAP = 8
_REST = 10
"""Ticks without a change before it is saved, since a new shade takes a while to paint."""


class Placer(Requester):
    """As on Workbench, a drag moves an outline, and the thing itself follows when the button is let go."""

    docked = True

    def __init__(self, shop: Workshop, save: Callable[[Mapping[str, str | None]], None]) -> None:
        super().__init__(_("Layout: drag what you want to move"), 632)
        self._shop, self._save = shop, save
        settings = shop.settings
        places = settings.well, settings.stack, settings.panel
        self.boxes = {key: Rect(at, _PANES[key].size) for key, at in zip(_PANES, places, strict=True)}
        self._parts = [
            key for key in _NAMES if key in _PANES or (settings.pack and key in settings.pack.files)
        ]
        self._part = "WELL"
        self._frames, self._shade, self._dither = settings.frames, settings.shade, settings.dither
        self._background = recipe_of("BACKGROUND", settings.value)
        self._explosion = recipe_of("EXPLOSION", settings.value)
        self._unsaved: dict[str, str | None] = {}
        self._countdown = self._age = 0
        self._grasp: Point | None = None
        self._pressed = False
        self._marks: list[Sprite] = []
        self._black = canvas.blank(*SCREEN.size, BLACK)
        self._mark()
        names = [_(_NAMES[key]) for key in self._parts]
        parts = Cycle(names, lambda: self._parts.index(self._part), lambda n: self._choose(self._parts[n]))
        pages = Pages(self._page, self._place_row(), self._background_row(), self._explosion_row())
        self.show(Row(parts, pages), self._look_row(), focus=parts)

    def cancel(self) -> None:
        self._flush()
        self.close()

    def abandon(self) -> None:
        self._flush()

    def tick(self) -> None:
        self._age += 1
        self._countdown -= 1
        if self._countdown <= 0 and not self._pressed:
            self._flush()

    def sprites(self) -> list[Sprite]:
        return [*self._moved_background(), *self._marks, *self._explosions(), *super().sprites()]

    def handle(self, event: Input) -> None:
        if isinstance(event, Pressed | Released):
            self._pressed = isinstance(event, Pressed)
        if self._grasp and isinstance(event, Moved):
            move = self._crop_at if self._part == "BACKGROUND" else self._move_to
            move(event.at[0] - self._grasp[0], event.at[1] - self._grasp[1])
        elif isinstance(event, Released):
            self._grasp = None
        super().handle(event)
        if isinstance(event, Released):
            self._flush()

    def press_outside(self, at: Point) -> None:
        under = [key for key, box in self.boxes.items() if box.inflate(12, 6).collidepoint(at)]
        if under:  # the smallest, which could otherwise be lost behind another
            self._choose(min(under, key=lambda key: self.boxes[key].width))
            self._grasp = at[0] - self._box.left, at[1] - self._box.top
        elif "BACKGROUND" in self._parts:
            self._choose("BACKGROUND")
            self._grasp = at[0] - self._corner[0], at[1] - self._corner[1]

    def _page(self) -> int:
        return {"BACKGROUND": 1, "EXPLOSION": 2}.get(self._part, 0)

    def _choose(self, part: str) -> None:
        self._part = part
        self.busy = bool(self._unsaved) or part == "EXPLOSION"
        self._mark()

    # The well, the stack and the panel.

    @property
    def _box(self) -> Rect:
        return self.boxes[self._part]

    def _place_row(self) -> Row:
        across = range(SCREEN.width - geometry.STACK.width + 1)
        down = range(SCREEN.height - geometry.STACK.height + 1)
        return Row(
            "X",
            Slider(across, lambda: self._box.left, lambda x: self._move_to(x, self._box.top), figures=3),
            " Y",
            Slider(down, lambda: self._box.top, lambda y: self._move_to(self._box.left, y), figures=3),
        )

    def _move_to(self, x: int, y: int) -> None:
        self._box.topleft = x, y
        self._box.clamp_ip(SCREEN)
        self._note(self._part, self._box.topleft)
        self._mark()

    def _mark(self) -> None:
        self._marks = []
        for key, box in self.boxes.items():
            pen = YELLOW if key == self._part else WHITE
            self._marks += [
                mark_round(box, pen),
                centred(outlined(_(_NAMES[key]), pen), box.centerx, box.top + 6),
            ]
        self.redraw()

    # The background.

    @property
    def _placed(self) -> geometry.Area:
        return self._shop.session.loaded.sheet.placed

    @property
    def _travel(self) -> Point:
        """How far its corner moves as the focus goes from 0 to 100."""
        return SCREEN.width - self._placed.width, SCREEN.height - self._placed.height

    @property
    def _corner(self) -> Point:
        """Where it will be, once what was chosen here has loaded."""
        if not (focus := self._background.focus):
            return self._placed[:2]
        return self._travel[0] * focus[0] // 100, self._travel[1] * focus[1] // 100

    @property
    def _focus(self) -> Point:
        return self._background.focus or self._focus_for(*self._corner)

    def _background_row(self) -> Row:
        fits = [_(name) for name in _FIT_NAMES]
        return Row(
            Cycle(fits, lambda: FITS.index(self._background.fit), self._choose_fit),
            "X",
            Slider(
                range(101), lambda: self._focus[0], lambda x: self._set_focus((x, self._focus[1])), figures=3
            ),
            " Y",
            Slider(
                range(101), lambda: self._focus[1], lambda y: self._set_focus((self._focus[0], y)), figures=3
            ),
        )

    def _focus_for(self, *corner: int) -> Point:
        across, down = (
            max(0, min(100, round(100 * at / travel))) if travel else 50
            for at, travel in zip(corner, self._travel, strict=True)
        )
        return across, down

    def _crop_at(self, x: int, y: int) -> None:
        if (focus := self._focus_for(x, y)) != self._focus:
            self._set_focus(focus)

    def _set_focus(self, focus: Point | None) -> None:
        self._background = self._background._replace(focus=focus)
        self._note("BACKGROUND_FOCUS", focus)

    def _choose_fit(self, number: int) -> None:
        self._background = self._background._replace(fit=FITS[number])
        self._note("BACKGROUND_FIT", FITS[number] if number else None)
        self._set_focus(None)

    def _moved_background(self) -> list[Sprite]:
        """What is on the screen slides with the pointer, and the rest comes when the button is let go."""
        shift = self._corner[0] - self._placed.x, self._corner[1] - self._placed.y
        if not any(shift):
            return []
        picture = self._shop.context.themes.current.background.surface
        return [Sprite(self._black, (0, 0)), Sprite(picture, shift)]

    # The explosion.

    def _explosion_row(self) -> Row:
        def resize(step: int) -> None:
            self._explosion = self._explosion._replace(size=_SIZES[step])
            self._note("EXPLOSION_SIZE", _SIZES[step] if step else None)

        def share_out(each: bool) -> None:
            self._explosion = self._explosion._replace(each=each)
            self._note("EXPLOSION_EACH", each or None)

        return Row(
            _("Size"),
            Slider(range(len(_SIZES)), lambda: bisect_left(_SIZES, self._explosion.size), resize),
            Label(lambda: f"{self._explosion.size}%", letters=5),
            CheckBox(_("One for each block"), lambda: self._explosion.each, share_out),
        )

    def _explosions(self) -> list[Sprite]:
        """Each block, with its explosion playing over it."""
        if self._part != "EXPLOSION":
            return []
        theme, progress = self._shop.context.themes.current, self._age % _BLAST_TICKS / _BLAST_TICKS
        sprites: list[Sprite] = []
        for color, block in enumerate(theme.blocks, 1):
            middle = SCREEN.width * color // (len(theme.blocks) + 1), SCREEN.centery
            sprites += (
                Sprite(block, block.get_rect(center=middle).topleft),
                theme.blast(progress, color, middle),
            )
        return sprites

    # The frames, the shade and the dither.

    def _look_row(self) -> Row:
        def frame(framed: bool) -> None:
            self._frames = framed
            self._note("FRAMES", framed)

        def shade(level: int | None) -> None:
            self._shade = level
            self._note("SHADE", level)

        def shown() -> int:
            return self._shop.session.loaded.sheet.shade if self._shade is None else self._shade

        def dither(number: int) -> None:
            self._dither = DITHERS[number]
            self._note("DITHER", self._dither)

        return Row(
            CheckBox(_("Frames"), lambda: self._frames, frame),
            _("Shade"),
            Slider(range(101), shown, shade, figures=3),
            CheckBox(_("Auto"), lambda: self._shade is None, lambda auto: shade(None if auto else shown())),
            Cycle([_(name) for name in _DITHER_NAMES], lambda: DITHERS.index(self._dither), dither),
            Button(Action(_("OK"), self.cancel)),
            gap=_GAP,
        )

    def _note(self, key: str, value: Option | None) -> None:
        self._unsaved[key] = None if value is None else as_text(value)
        self.busy, self._countdown = True, _REST
        self.redraw()

    def _flush(self) -> None:
        unsaved, self._unsaved, self.busy = self._unsaved, {}, self._part == "EXPLOSION"
        if unsaved:
            self._save(unsaved)
