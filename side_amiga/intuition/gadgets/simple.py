"""The simple gadgets. Their places are within their requester."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface

from side_amiga.intuition import canvas, look
from side_amiga.intuition.canvas import BLACK, Point
from side_amiga.intuition.events import ARROWS, CONFIRM, Key
from side_amiga.intuition.font import label

BUTTON_HEIGHT = 14
LINE = 9


class Gadget:
    """Anything that lies in a requester, to be looked at or used."""

    focusable = True

    def __init__(self, rect: Rect) -> None:
        self.rect = rect
        self.enabled: Callable[[], bool] = lambda: True
        """One that is not is ghosted, and takes no input."""

    def draw(self, surface: Surface, focused: bool) -> None:
        raise NotImplementedError

    def press(self, at: Point) -> None:
        pass

    def drag(self, at: Point) -> None:
        pass

    def release(self, at: Point) -> None:
        pass

    def key(self, key: Key) -> bool:
        """Whether the key was used."""
        return False

    def typed(self, text: str) -> None:
        pass

    def wheel(self, steps: int) -> None:
        pass


class Painted(Gadget):
    """Only to be looked at."""

    focusable = False

    def __init__(self, rect: Rect, paint: Callable[[Surface, Rect], object]) -> None:
        super().__init__(rect)
        self._paint = paint

    def draw(self, surface: Surface, focused: bool) -> None:
        self._paint(surface, self.rect)


class Button(Gadget):
    def __init__(self, rect: Rect, text: str, action: Callable[[], object]) -> None:
        super().__init__(rect)
        self.text = text
        self.action = action
        self.down = False

    def draw(self, surface: Surface, focused: bool) -> None:
        ink, paper = pens(self.down or focused)
        draw_box(surface, self.rect, paper, recessed=self.down)
        text = label(self.text, ink)
        surface.blit(text, text.get_rect(center=self.rect.center))

    def press(self, at: Point) -> None:
        self.down = True

    def drag(self, at: Point) -> None:
        self.down = self.rect.collidepoint(at)

    def release(self, at: Point) -> None:
        self.down = False
        if self.rect.collidepoint(at):
            self.action()

    def key(self, key: Key) -> bool:
        if key.name in CONFIRM:
            self.action()
        return key.name in CONFIRM


class Slider(Gadget):
    """A proportional gadget for a whole number that is kept elsewhere."""

    _KNOB = 14

    def __init__(
        self, rect: Rect, span: range, read: Callable[[], int], write: Callable[[int], None]
    ) -> None:
        super().__init__(rect)
        self._span = span
        self._read = read
        self._write = write
        self._travel = rect.width - 8 - self._KNOB

    def draw(self, surface: Surface, focused: bool) -> None:
        track = draw_track(surface, self.rect)
        part = (self._within(self._read()) - self._span[0]) / (len(self._span) - 1)
        knob = Rect(track.left + round(part * self._travel), track.top, self._KNOB, track.height)
        draw_box(surface, knob, pens(focused)[1], recessed=False)

    def press(self, at: Point) -> None:
        self.drag(at)

    def drag(self, at: Point) -> None:
        part = (at[0] - self.rect.left - 4 - self._KNOB // 2) / self._travel
        self._write(self._within(self._span[0] + round(part * (len(self._span) - 1))))

    def key(self, key: Key) -> bool:
        if key.name in ("left", "right"):
            self.wheel(ARROWS[key.name][0] * (16 if key.shift else 1))
        return key.name in ("left", "right")

    def wheel(self, steps: int) -> None:
        self._write(self._within(self._read() + steps))

    def _within(self, value: int) -> int:
        return max(self._span[0], min(self._span[-1], value))


class Grid(Gadget):
    """Equal cells with a cursor. An arrow that would leave the grid is left to move the focus."""

    def __init__(self, at: Point, shape: Point, cell: Point) -> None:
        super().__init__(Rect(at, (shape[0] * cell[0], shape[1] * cell[1])))
        self.cursor = 0
        self._columns, self._rows = shape
        self._cell = cell

    def cell_rect(self, index: int) -> Rect:
        row, column = divmod(index, self._columns)
        return Rect(self.rect.topleft, self._cell).move(column * self._cell[0], row * self._cell[1])

    def press(self, at: Point) -> None:
        column, row = (at[0] - self.rect.left) // self._cell[0], (at[1] - self.rect.top) // self._cell[1]
        self.move_to(row * self._columns + column)
        self.activate()

    def key(self, key: Key) -> bool:
        if key.name in CONFIRM:
            self.activate()
            return True
        if key.name in ARROWS:
            across, down = ARROWS[key.name]
            index = self.cursor + across + down * self._columns
            if 0 <= index < self._columns * self._rows:
                self.move_to(index)
                return True
        return False

    def move_to(self, index: int) -> None:
        self.cursor = index

    def activate(self) -> None:
        raise NotImplementedError


def pens(lit: bool) -> tuple[int, int]:
    """Ink and paper."""
    screen = look.current()
    return (screen.fill_text, screen.fill) if lit else (BLACK, screen.paper)


def draw_box(surface: Surface, rect: Rect, paper: int | None = None, *, recessed: bool) -> None:
    screen = look.current()
    surface.fill(screen.paper if paper is None else paper, rect)
    canvas.bevel(surface, rect, *((BLACK, screen.shine) if recessed else (screen.shine, BLACK)))


def draw_track(surface: Surface, rect: Rect) -> Rect:
    """What a knob slides in. Returns its inside."""
    draw_box(surface, rect, recessed=False)
    track = rect.inflate(-8, -4 if rect.height > 9 else -2)
    canvas.stipple(surface, track, BLACK, step=2)
    return track


def text_box(rect: Rect, lines: Callable[[], Sequence[str]]) -> Painted:
    """Centred lines in a recess."""

    def paint(surface: Surface, rect: Rect) -> None:
        draw_box(surface, rect, recessed=True)
        texts = lines()
        top = rect.centery + 1 - len(texts) * LINE // 2
        surface.fblits([canvas.centred(label(t), rect.centerx, top + n * LINE) for n, t in enumerate(texts)])

    return Painted(rect, paint)


def caption(x: int, y: int, text: str) -> Painted:
    return Painted(Rect(x, y, 8 * len(text), 8), lambda surface, rect: surface.blit(label(text), rect))


def button_width(texts: Sequence[str]) -> int:
    return 8 * max(map(len, texts)) + 20


def button_row(
    area: Rect, actions: Sequence[tuple[str, Callable[[], object]]], width: int = 0
) -> list[Button]:
    """Equal buttons, spread from edge to edge of `area`, or one in its middle."""
    width = width or button_width([text for text, _action in actions])
    room, last = area.width - width, len(actions) - 1
    return [
        Button(
            Rect(area.left + (room * n // last if last else room // 2), area.top, width, BUTTON_HEIGHT), *pair
        )
        for n, pair in enumerate(actions)
    ]
