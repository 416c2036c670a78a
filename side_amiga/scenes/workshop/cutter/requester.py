"""What the cutters of sprites and of fonts share: the picture, its grid, and the trial of the result."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from side_amiga.base.errors import SideError
from side_amiga.base.files import Location, Stamp
from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.base.worker import Job
from side_amiga.formats.colors import RGB, Cycle, Palette
from side_amiga.imaging.entries import indices_in
from side_amiga.intuition.canvas import SCREEN
from side_amiga.intuition.events import CONFIRM, Input, Lifted, Moved, Wheel
from side_amiga.intuition.gadgets import (
    COMPACT,
    Action,
    Button,
    Buttons,
    Column,
    Gadget,
    Label,
    Row,
    Space,
    Text,
    TextField,
)
from side_amiga.intuition.requesters.requester import Requester
from side_amiga.scenes.workshop.common import Workshop
from side_amiga.scenes.workshop.cutter.page import Page, share_palette
from side_amiga.scenes.workshop.cutter.table import Table, Tool
from side_amiga.session import Trial
from side_amiga.sheet.build.cutting import Source, cut, open_source
from side_amiga.sheet.parts import read_files
from side_amiga.sheet.pens import PENS
from side_amiga.tooltypes.groups import files_in
from side_amiga.tooltypes.recipe import LONGEST_SIDE, Grid, Recipe, recipe_of

Done = Callable[[Mapping[str, str | None]], object]
"""Takes the tooltypes that have changed. None takes a line away."""

_CUTTER = "cutter"  # its trial, and its job


class NumberField(TextField):
    """It can be typed in, or stepped with the wheel."""

    def __init__(self, enter: Callable[[], object]) -> None:
        super().__init__(len(str(LONGEST_SIDE)), enter, letters=3)

    def press(self, at: tuple[int, int]) -> None:
        self.show(self.text, offered=True)

    def typed(self, text: str) -> None:
        super().typed("".join(letter for letter in text if letter in "0123456789"))

    def wheel(self, steps: int) -> None:
        self.show(str(max(0, min(LONGEST_SIDE, int(self.text or 0) + steps))))
        self.changed()


class Cutter(Requester):
    """It fills the screen. It changes no file: Use hands the tooltypes to whoever opened it."""

    skin = COMPACT
    busy = True
    gives_way = True

    def __init__(self, shop: Workshop, part: str, page: Page, done: Done) -> None:
        name = printable(page.source.name.replace("\\", "/").rpartition("/")[2])
        super().__init__(_("Cut {name}").format(name=name[-50:]), *SCREEN.size)
        self.shop, self.part = shop, part
        self.recipe = recipe_of(part, shop.settings.value)
        self.problem = ""
        """Why what has been typed or dragged cannot be used."""
        self.table = Table(page, self)
        self.use = Button(Action(_("Use"), self._use, self._may_use, ("ctrl+s", "f10")))  # or Start
        self._done, self._at_first = done, self.tooltypes()
        self._stamps = self._file_stamps()
        self._shared: tuple[object, Palette] | None = None
        self._numbers = [NumberField(partial(self.move_focus, 1)) for _name in Grid._fields]
        for field in self._numbers:
            field.changed, field.enabled = self._grid_typed, lambda: len(self.page.source.files) == 1
        shop.ui.notices.clear_warnings()  # which are mostly about this picture, and would lie over it

    @classmethod
    def open(cls, shop: Workshop, part: str, done: Done) -> None:
        """Open one on the file that the settings now name."""
        file, recipe = shop.settings.value(part), recipe_of(part, shop.settings.value)
        assert isinstance(file, Location)

        def first_page() -> Page:
            source = _opened(file)
            with suppress(SideError):  # a grid that no longer fits is to be mended here
                return cls.page_of(source, part, recipe)
            return cls.page_of(source, part, recipe._replace(grid=None))

        shop.ui.work(_("Loading"), first_page, lambda page: shop.ui.ask(cls(shop, part, page, done)))

    @classmethod
    def page_of(cls, source: Source, part: str, recipe: Recipe) -> Page:
        """It runs on the worker."""
        return Page(source, cut(source, recipe, explosion=part == "EXPLOSION"))

    @property
    def page(self) -> Page:
        return self.table.page

    def lay_out(self, tools: Mapping[Tool, str], row: Gadget, preview: Gadget) -> None:
        """`row` goes under the grid's numbers, and `preview` beside the picture."""
        table, (width, height, left, top, across, down) = self.table, self._numbers
        actions = [
            Action(
                name,
                partial(self._take, tool),
                partial(self._may_take, tool),
                checked=partial(self._holds, tool),
            )
            for tool, name in tools.items()
        ]
        zooms = [
            Action("-", partial(table.zoom_in, -1), keys=("-", "[-]", "page down")),
            Action("+", partial(table.zoom_in, 1), keys=("+", "=", "[+]", "page up")),
        ]
        find = Action(_("Auto"), partial(self.set_grid, None), lambda: self.recipe.grid is not None)
        beside = Column(
            preview,
            Text(self.advice, letters=16, lines=7),
            Space(tall=True),
            self.use,
            Button(Action(_("Cancel"), self.cancel)),
        )
        beside.wide = False
        cell, margin, gaps = (
            (_("Cell"), width, "x", height),
            (_("Margin"), left, top),
            (_("Gaps"), across, down),
        )
        picture = Column(
            Row(
                Buttons(*actions, fill=True),
                Label(self._zoom_text, letters=5, align="right"),
                *map(Button, zooms),
            ),
            table,
            Row(*cell, Space(wide=True), *margin, Space(wide=True), *gaps, Button(find)),
            row,
            Label(lambda: self.problem or self.status()),
        )
        self.show(Row(picture, beside, gap=6), focus=table)
        table.tool = next(iter(tools))
        self.refresh()
        table.go_to(next(iter(table.badges), 0), afresh=True)

    def advice(self) -> str:
        """How to use the tool in hand."""
        by_mouse = self.shop.ui.device == "mouse"
        if self.table.tool is Tool.SIZE:
            return _("Drag a box round one cell.") if by_mouse else _("Hold a cell, and move its corner.")
        return _("Drag the first cell to set the margin, or any other to set the gaps.")

    def status(self) -> str:
        raise NotImplementedError

    def tooltypes(self) -> dict[str, str | None]:
        return {f"{self.part}_GRID": self.recipe.grid and str(self.recipe.grid)}

    def refresh(self) -> None:
        """Bring the gadgets up to date with the recipe and the page."""
        for field, number in zip(self._numbers, self.table.grid or [""] * len(Grid._fields), strict=True):
            if field is not self.focus:
                field.show(str(number), offered=True)
        self.redraw()

    def change(self, recipe: Recipe) -> None:
        """Show the page as that would cut it, and then the result."""
        before, self.recipe, self.problem = self.recipe, recipe, ""
        if (before.grid, before.key) != (recipe.grid, recipe.key) or self.table.dragged:
            source = self.page.source
            self._cut_again(lambda: source)
        else:
            self._try()

    def set_grid(self, grid: Grid | None) -> None:
        self.change(self.recipe._replace(grid=grid))

    def set_key(self, color: RGB) -> None:
        pass

    def pick(self, place: int) -> None:
        pass

    def pick_run(self, places: list[int]) -> None:
        pass

    def entries_shown(self) -> set[int]:
        """The palette entries that the preview uses, which the page may not take."""
        return indices_in(self.shop.context.themes.current.sheet.sprites)

    def colors(self, palette: Palette, cycles: tuple[Cycle, ...]) -> tuple[Palette, tuple[Cycle, ...]]:
        wanted = palette, self.page, self.shop.context.themes.current
        if not self._shared or self._shared[0] != wanted:
            shared, self.table.entries = share_palette(
                self.page.colors, palette, {*PENS, *self.entries_shown()}
            )
            self._shared = wanted, shared
            self.redraw()
        return self._shared[1], ()

    def handle(self, event: Input) -> None:
        if isinstance(event, Moved) and not self.table.held and self.table.hover(self._inside(event.at)):
            self.redraw()
        if isinstance(event, Lifted) and event.name in CONFIRM:
            self.table.let_go()
        super().handle(event)
        if isinstance(event, Wheel) and self._pointer:
            self.table.hover(self._inside(self._pointer))
        if self.table.dragged:
            self.refresh()

    def tick(self) -> None:
        if (stamps := self._file_stamps()) != self._stamps and isinstance(file := self._file, Location):
            self._stamps = stamps
            self._cut_again(partial(_opened, file))

    def close(self) -> None:
        super().close()
        self.shop.ui.worker.drop(_CUTTER)
        self.shop.session.end_trial(_CUTTER)

    @property
    def _file(self) -> object:
        return self.shop.settings.value(self.part)

    def _file_stamps(self) -> list[Stamp]:
        """They change when the session has seen the artist save."""
        files = files_in(self._file) if isinstance(self._file, Location) else []
        return [self.shop.session.loaded.stamps.get(str(file.watched)) for file in files]

    def _holds(self, tool: Tool) -> bool:
        return self.table.tool is tool

    def _may_take(self, tool: Tool) -> bool:
        return tool in (Tool.PICK, Tool.KEY) or (
            not self.page.laid_out and (tool is Tool.SIZE or bool(self.table.grid))
        )

    def _take(self, tool: Tool) -> None:
        self.table.tool, self.focus = tool, self.table

    def _zoom_text(self) -> str:
        return f"{self.table.zoom:.0%}"

    def _grid_typed(self) -> None:
        """A height that is not yet typed is the width."""
        width, height, *others = (min(LONGEST_SIDE, int(field.text or 0)) for field in self._numbers)
        if width:
            self.set_grid(Grid(width, height or width, *others))

    def _cut_again(self, source: Callable[[], Source]) -> None:
        def show(page: Page) -> None:
            self.table.turn_to(page)
            self.problem = ""
            self._try()

        def refuse(error: SideError) -> None:
            self.problem, self.table.dragged = str(error), None
            self.redraw()

        part, recipe = self.part, self.recipe
        self.shop.ui.worker.start(Job(_CUTTER, lambda: self.page_of(source(), part, recipe), show, refuse))

    def _try(self) -> None:
        self.refresh()
        if not self.problem:
            tried = {key: text or "" for key, text in self.tooltypes().items()}
            self.shop.session.try_out(Trial(_CUTTER, tried, quiet=True))

    def _may_use(self) -> bool:
        return not (self.problem or self.shop.ui.worker.has(_CUTTER))

    def _use(self) -> None:
        """A grid that was only found is written down too, if it was a guess or the picks count its cells."""
        if self.recipe.pick or not self.page.cut.sure:
            self.recipe = self.recipe._replace(grid=self.recipe.grid or self.page.cut.grid)
        changed = {key: text for key, text in self.tooltypes().items() if text != self._at_first[key]}
        self.close()
        if changed:
            self._done(changed)


def _opened(file: Location) -> Source:
    return open_source(read_files(file), lambda _rule, _message: None)
