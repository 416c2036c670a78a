"""The cutter for the blocks and the explosion: their cells and key colour, beside a well that plays."""

from collections.abc import Sequence
from itertools import cycle

from pygame import Rect, Surface

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _, ngettext
from side_amiga.formats.colors import RGB
from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, WHITE, YELLOW, Sprite
from side_amiga.intuition.gadgets import Action, Button, Painted, Row, Space, TextField
from side_amiga.rules.well import from_rows
from side_amiga.scenes.board.drawing import BoardView
from side_amiga.scenes.board.match import Match
from side_amiga.scenes.theme import Theme
from side_amiga.scenes.workshop.common import Workshop
from side_amiga.scenes.workshop.cutter.page import Page
from side_amiga.scenes.workshop.cutter.requester import Cutter, Done
from side_amiga.scenes.workshop.cutter.table import Tool
from side_amiga.sheet.build import cutting
from side_amiga.sheet.build.cells import MOST_FRAMES, chosen
from side_amiga.sheet.geometry import BLOCKS, WELL
from side_amiga.tooltypes.recipe import MOST_PICKS, NO_KEY, Grid, Pick, picks_text, read_key, read_picks

_LONGEST_PICKS = 2000  # letters
_ROWS = ("4...", "31..", "245.", "000.", "5012", "3451", "1234")
"""The little well, from the top. Each figure counts on from the colour whose turn it is."""
_PUSHED_ROW = 3
_REST = 25  # ticks before the push, and after all has fallen


class SpriteCutter(Cutter):
    def __init__(self, shop: Workshop, part: str, page: Page, done: Done) -> None:
        super().__init__(shop, part, page, done)
        self._most = len(BLOCKS) if part == "BLOCKS" else MOST_PICKS
        self._hole: int | None = None  # where the pick that was last taken out stood; the next goes there
        self._well = _PlayingWell()
        self._box = Painted((WELL.width + 8, WELL.height + 4), self._paint_box)
        self._picks = TextField(_LONGEST_PICKS, lambda: self.focus_on(self.table))
        self._key = TextField(7, lambda: self.focus_on(self.table), letters=6)
        self._picks.changed, self._key.changed = self._picks_typed, self._key_typed
        clear = Action(
            _("Clear"), lambda: self._set_picks(()), lambda: bool(self._picks.text), ("backspace", "delete")
        )
        no_key = Action(_("None"), self._switch_key, checked=lambda: self.recipe.key == NO_KEY)
        tools = {Tool.PICK: _("Pick"), Tool.SIZE: _("Size"), Tool.MOVE: _("Move"), Tool.KEY: _("Key Color")}
        row = Row(_("Pick"), self._picks, Button(clear), Space((8, 0)), _("Key"), self._key, Button(no_key))
        self.lay_out(tools, row, self._box)

    def advice(self) -> str:
        if self.table.tool is Tool.KEY:
            return _("Choose the color that is see-through.")
        if self.table.tool is not Tool.PICK:
            return super().advice()
        if self.part == "BLOCKS" and len(self.recipe.pick) >= len(BLOCKS):
            return _("There are six. To change one, choose it, and then another.")
        if self.part == "BLOCKS":
            return _("Choose six cells, in the order that you want.")
        by_mouse = self.shop.ui.device == "mouse"
        return (
            _("Drag over a run of frames.") if by_mouse else _("Hold the first frame, and move to the last.")
        )

    def status(self) -> str:
        cut, item = self.page.cut, self.page.items[self.table.cursor]
        where = _("Cell {number} of {count}").format(number=item.number, count=len(cut.cells))
        if item.number is None:
            frames = len(item.sprite.shots)
            where = ngettext("Tag of {count} frame", "Tag of {count} frames", frames).format(count=frames)
        where = f"{where} ({item.sprite.name})." if item.sprite.name else f"{where}."
        if not cut.sure:
            return f"{where} " + _("This grid is only a guess.")
        frames = sum(len(sprite.shots) for sprite in self._chosen())
        if self.part == "EXPLOSION" and frames > MOST_FRAMES and len(self._chosen()) != len(BLOCKS):
            return f"{where} " + _("Only {most} of {count} frames show.").format(
                most=MOST_FRAMES, count=frames
            )
        return where

    def tooltypes(self) -> dict[str, str | None]:
        own = {f"{self.part}_PICK": picks_text(self.recipe.pick) or None, f"{self.part}_KEY": self.recipe.key}
        return super().tooltypes() | own

    def refresh(self) -> None:
        super().refresh()
        page, table = self.page, self.table
        places = [page.place_of(sprite) for sprite in self._chosen()]
        table.badges = {place: str(number) for number, place in enumerate(places, 1) if place is not None}
        table.badge_pen = YELLOW if self.recipe.pick else WHITE
        if self.focus is not self._picks:
            self._picks.show(picks_text(self.recipe.pick), offered=True)
        if self.focus is not self._key:
            self._key.show(bytes(page.cut.key or ()).hex().upper(), offered=True)

    def set_grid(self, grid: Grid | None) -> None:
        """The picks go if their numbers would now mean other cells."""
        before, size = self.page.cut.grid, self.page.size
        kept = grid and before and len(grid.lines(size)[0]) == len(before.lines(size)[0])
        self._hole = None
        self.change(self.recipe._replace(grid=grid, pick=self.recipe.pick if kept else ()))

    def set_key(self, color: RGB) -> None:
        self.change(self.recipe._replace(key=bytes(color).hex().upper()))

    def pick(self, place: int) -> None:
        places = [self.page.place_of(sprite) for sprite in self._chosen()] if self.recipe.pick else []
        picks = list(self.recipe.pick[: len(places)])
        if place in places:
            self._set_picks(picks[: (hole := places.index(place))] + picks[hole + 1 :], hole)
        elif len(picks) < self._most and (pick := self.page.pick_of(place)):
            picks.insert(len(picks) if self._hole is None else self._hole, pick)
            self._set_picks(picks)
            if len(picks) == self._most and self.by_keys:
                self.focus = self.use

    def pick_run(self, places: list[int]) -> None:
        self._set_picks(list(filter(None, map(self.page.pick_of, places[: self._most]))))

    def tick(self) -> None:
        super().tick()
        self._well.tick()

    def sprites(self) -> list[Sprite]:
        themes, window = self.shop.context.themes, super().sprites()
        well = self._well.picture(themes.current, flashes=themes.flashes)
        corner = self._box.rect.move(self.rect.topleft).inflate(-8, -4).topleft
        return window and [*window, Sprite(well, corner)]

    def _chosen(self) -> Sequence[cutting.Sprite]:
        """Picks that mean nothing on this page are a problem."""
        try:
            return chosen(self.page.cut, self.recipe)[: self._most]
        except SideError as error:
            self.problem = str(error)
            return ()

    def _set_picks(self, picks: Sequence[Pick], hole: int | None = None) -> None:
        self._hole = hole
        self.change(self.recipe._replace(pick=tuple(picks)))

    def _picks_typed(self) -> None:
        try:
            self._set_picks(read_picks(self._picks.text) if self._picks.text.strip() else ())
        except SideError as error:
            self.problem = str(error)

    def _key_typed(self) -> None:
        try:
            self.change(self.recipe._replace(key=read_key(self._key.text) if self._key.text else None))
        except SideError as error:
            self.problem = str(error)

    def _switch_key(self) -> None:
        self.change(self.recipe._replace(key=None if self.recipe.key == NO_KEY else NO_KEY))

    def _paint_box(self, surface: Surface, rect: Rect) -> None:
        self.skin.box(surface, rect, recessed=True)
        surface.fill(BLACK, rect.inflate(-4, -2))


class _PlayingWell:
    """Each block in turn makes a line, and explodes."""

    def __init__(self) -> None:
        self._turns = cycle(range(len(BLOCKS)))
        self._drawn: tuple[list[Sprite], Surface] | None = None
        self._deal()

    def tick(self) -> None:
        match = self._view.match
        match.tick(clock=False)
        self._rested += not match.view.playing
        if self._rested == _REST and not match.game.moves:
            match.push(_PUSHED_ROW)
        elif self._rested > 2 * _REST:
            self._deal()

    def picture(self, theme: Theme, *, flashes: bool) -> Surface:
        """The same surface for as long as it looks the same."""
        sprites = self._view.sprites(theme, flashes=flashes)
        if not self._drawn or self._drawn[0] != sprites:
            self._drawn = sprites, canvas.blank(*WELL.size, BLACK)
            self._drawn[1].fblits(sprites)
        return self._drawn[1]

    def _deal(self) -> None:
        turn = next(self._turns)
        colors = {ord(str(step)): str((turn + step) % len(BLOCKS) + 1) for step in range(len(BLOCKS))}
        match = Match.showing(from_rows(row.translate(colors) for row in _ROWS), bytes([turn + 1]))
        self._view, self._rested = BoardView(match, at=(0, 0)), 0
