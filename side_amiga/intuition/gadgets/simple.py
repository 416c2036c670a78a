"""Gadgets at fixed places, for the requesters that have no layout yet."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from pygame import Rect, Surface

from side_amiga.intuition import canvas, gadgets, look
from side_amiga.intuition.canvas import BLACK
from side_amiga.intuition.font import label
from side_amiga.intuition.gadgets import LINE as LINE
from side_amiga.intuition.gadgets import Gadget as Gadget

BUTTON_HEIGHT = 14


class Painted(gadgets.Painted):
    def __init__(self, rect: Rect, paint: Callable[[Surface, Rect], object]) -> None:
        super().__init__(rect.size, paint)
        self.rect = rect


class Button(gadgets.Button):
    def __init__(self, rect: Rect, text: str, action: Callable[[], object]) -> None:
        super().__init__(gadgets.Action(text, action))
        self.rect = rect

    @property
    def text(self) -> str:
        return super().text

    @text.setter
    def text(self, text: str) -> None:
        self.action = replace(self.action, text=text)


class Slider(gadgets.Slider):
    def __init__(
        self, rect: Rect, span: range, read: Callable[[], int], write: Callable[[int], None]
    ) -> None:
        super().__init__(span, read, write)
        self.rect = rect


def pens(lit: bool) -> tuple[int, int]:
    """Ink and paper."""
    screen = look.current()
    return (screen.fill_text, screen.fill) if lit else (BLACK, screen.paper)


def draw_box(surface: Surface, rect: Rect, paper: int | None = None, *, recessed: bool) -> None:
    screen = look.current()
    surface.fill(screen.paper if paper is None else paper, rect)
    canvas.bevel(surface, rect, *((BLACK, screen.shine) if recessed else (screen.shine, BLACK)))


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
