"""A list of lessons or puzzles, a page at a time, with the player's marks and a look at each."""

from collections.abc import Callable
from functools import cache, partial

from pygame import Rect, Surface

from side_amiga.base.i18n import _
from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, BLUE, WHITE, YELLOW, Point, Sprite, centred
from side_amiga.intuition.events import ARROWS, CONFIRM, Input, Key, Moved, Pressed, Wheel
from side_amiga.intuition.font import label, outlined, shorten, system
from side_amiga.intuition.gadgets import GAME, Action, Controls, LiveButtons
from side_amiga.rules import well
from side_amiga.scenes.learn.marks import pit, rimmed_icon
from side_amiga.scenes.learn.shelves import PAGE, Shelf
from side_amiga.scenes.scene import FOREVER, Scene, hint
from side_amiga.scenes.screens.plate import PLATE, plate, title
from side_amiga.scenes.theme import LiveTheme
from side_amiga.store.progress import Mark, Progress

_ONE_COLUMN = 13  # a list of up to so many has one column, and a longer one has two
_LIST = Rect(PLATE.left + 14, PLATE.top + 50, 408, 132)
_BUTTONS = Rect(_LIST.left, _LIST.bottom + 4, _LIST.width, GAME.button_height)
_PIT = Rect(PLATE.right - 148, PLATE.top + 66, 128, 128)


class Chooser(Scene):
    """The screen on which a lesson or a puzzle is picked from a shelf."""

    takes_escape = True

    def __init__(
        self,
        themes: LiveTheme,
        shelf: Shelf,
        progress: Progress,
        choose: Callable[[int], None],
        leave: Callable[[], None],
        *more: Action,
    ) -> None:
        """It starts at the first that is not solved. The `more` buttons stand before Leave."""
        super().__init__(themes)
        self._shelf = shelf
        self._progress = progress
        self.shown()
        self._choose = choose
        self._last_actions = [*more, Action(_("Leave"), leave, keys=("l", "escape"))]
        self.cursor = next((n for n, mark in enumerate(self._marks) if not mark), 0)
        self.buttons = Controls(LiveButtons(self._actions), _BUTTONS)

    def shown(self) -> None:
        self._marks = [self._progress.mark(puzzle) for puzzle in self._shelf.puzzles]

    def handle(self, event: Input) -> None:
        if self.buttons.handle(event):
            return
        page, depth = self._page, self._depth
        match event:
            case Moved(at) | Pressed(at) if (number := self._at(at)) is not None:
                self.cursor, self.buttons.focus = number, None
                if isinstance(event, Pressed):
                    self._choose(number)
            case Wheel(steps):
                self._move(-steps)
            case Key("up") if self.buttons.focus is not None:
                self.buttons.focus = None
            case Key("down") if (self.cursor - page.start) % depth == depth - 1 or self.cursor == page[-1]:
                self.buttons.move_focus(1)
            case Key(name) if name in ARROWS and self.buttons.focus is None:
                self._move(ARROWS[name][0] * depth + ARROWS[name][1])
            case Key(name) if name in CONFIRM:
                self._choose(self.cursor)

    def idle_ticks(self) -> int:
        return FOREVER

    def sprites(self) -> list[Sprite]:
        shelf, page, puzzle = self._shelf, self._page, self._shelf.puzzles[self.cursor]
        sprites = [*plate(self.theme), *title(self.theme, shelf.title), *self.buttons.sprites()]
        text, done = self.theme.text, sum(bool(self._marks[n]) for n in page)
        tally = text(_("{done} of {count} done").format(done=done, count=len(page)), BLUE, _LIST.width // 2)
        heading = text(shelf.page_name(page.start // PAGE), YELLOW, _LIST.width - tally.width - 8)
        goal = text(_("Wave of {size}").format(size=puzzle.goal), WHITE, _PIT.width)
        sprites += [
            Sprite(heading, (_LIST.left, _LIST.top - 17)),
            Sprite(tally, (_LIST.right - tally.width, _LIST.top - 17)),
            centred(goal, _PIT.centerx, _PIT.top - 21),
            *pit(self.theme, _PIT, well.from_rows(puzzle.well)),
        ]
        for number in page:
            sprites += self._line(number)
        return [*sprites, hint(self._legend())]

    def _legend(self) -> str:
        par = self._shelf.puzzles[self.cursor].par
        if not (par and self._shelf.proven):
            return _("Choose one to play it.")
        return _("Par {par}. A tick means solved, and a star solved in par.").format(par=par)

    @property
    def _page(self) -> range:
        start = self.cursor - self.cursor % PAGE
        return range(start, min(start + PAGE, len(self._marks)))

    @property
    def _depth(self) -> int:
        """Lines in a column."""
        return _ONE_COLUMN if len(self._marks) <= _ONE_COLUMN else PAGE // 2

    def _actions(self) -> list[Action]:
        page = self._page
        if len(self._marks) <= PAGE:
            return self._last_actions
        return [
            Action("←", partial(self._move, -PAGE), page.start > 0, ("page up",)),
            Action("→", partial(self._move, PAGE), page.stop < len(self._marks), ("page down", "tab")),
            *self._last_actions,
        ]

    def _move(self, by: int) -> None:
        self.cursor = max(0, min(len(self._marks) - 1, self.cursor + by))

    def rect_of(self, number: int) -> Rect:
        column, line = divmod(number % PAGE, self._depth)
        width, height = _LIST.width // (1 if self._depth == _ONE_COLUMN else 2), _LIST.height // self._depth
        return Rect(_LIST.left + column * width, _LIST.top + line * height, width, height)

    def _at(self, at: Point) -> int | None:
        return next((number for number in self._page if self.rect_of(number).collidepoint(at)), None)

    def _line(self, number: int) -> list[Sprite]:
        rect, mark = self.rect_of(number), self._marks[number]
        name = self._shelf.name(self._shelf.puzzles[number])
        text = shorten(f"{number + 1:>3}. {name}", (rect.width - 28) // 8)
        y = rect.centery - 4
        if number == self.cursor and self.buttons.focus is None:
            sprites = [Sprite(_bar(*rect.size), rect.topleft), Sprite(label(text), (rect.left + 24, y))]
        else:
            sprites = [Sprite(outlined(text, WHITE, system()), (rect.left + 22, y - 1))]
        if mark:
            picture = rimmed_icon("star") if mark == Mark.PAR else rimmed_icon("tick", WHITE)
            sprites.append(Sprite(picture, (rect.left + 4, y - 1)))
        return sprites


@cache
def _bar(width: int, height: int) -> Surface:
    surface = canvas.inked(width, height, YELLOW)
    canvas.bevel(surface, surface.get_rect(), WHITE, BLACK)
    return surface
