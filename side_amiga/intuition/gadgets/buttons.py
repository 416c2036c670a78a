"""An action, the button that does it, rows of those, and the buttons that choose something."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect, Surface

from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import Point
from side_amiga.intuition.events import CONFIRM, Key
from side_amiga.intuition.font import label
from side_amiga.intuition.gadgets.base import LETTER, Gadget, Live, now
from side_amiga.intuition.gadgets.layout import Box, Column, Layout, Pages, Row, share
from side_amiga.intuition.gadgets.skins import Skin

CHECK_BOX = (26, 11)
_WIDEST = 150
_LEAST_PADDING = 12
_CYCLE_COLUMN = 22

_TICK = """
    ..........###
    .........##..
    ........##...
    ###....##....
    .###..##.....
    ..#####......
    ...###.......
"""
_ROUND_ARROW = """
    .#######...
    ##.....##..
    ##...######
    ##....####.
    ##.....##..
    ##.........
    ##.....##..
    .#######...
"""


@dataclass(frozen=True)
class Action:
    """Something that the player can do."""

    text: Live[str]
    run: Callable[[], object]
    enabled: Live[bool] = True
    keys: tuple[str, ...] = ()
    """Each like "u", "page up" or "ctrl+s". They work wherever the focus is."""
    checked: Live[bool] | None = None
    """For a switch, or one choice of several: whether it is on."""
    icon: str = ""
    """Shown in place of the text: rows of # and dots, as `canvas.from_art` takes."""


class Button(Gadget):
    def __init__(self, action: Action) -> None:
        super().__init__()
        self.action = action
        self.enabled = lambda: now(self.action.enabled)
        self.down = False

    @property
    def text(self) -> str:
        return now(self.action.text)

    def width(self) -> int:
        if self.action.icon:
            return len(self.action.icon.split()[0]) + self.skin.padding
        return LETTER * (len(self.text) + (self.action.checked is not None)) + self.skin.padding

    def height(self, width: int) -> int:
        return self.skin.button_height

    def place(self, room: Rect) -> None:
        self.rect = room

    def draw(self, surface: Surface, focused: bool) -> None:
        checked = bool(now(self.action.checked))
        lit, down = self.down or focused, self.down or checked
        ink = self.skin.button(surface, self.rect, lit=lit, down=down, enabled=self.enabled())
        art = self.action.icon
        face = canvas.from_art(art, {"#": ink}) if art else label("✓" * checked + self.text, ink)
        left, top = (self.rect.width - face.width) // 2, (self.rect.height + 1 - face.height) // 2
        surface.blit(face, self.rect.move(left, top))

    def press(self, at: Point) -> None:
        self.down = True

    def drag(self, at: Point) -> None:
        self.down = self.rect.collidepoint(at)

    def release(self, at: Point) -> None:
        self.down = False
        if self.rect.collidepoint(at) and self.enabled():
            self.action.run()

    def key(self, key: Key) -> bool:
        if key.name in CONFIRM:
            self.action.run()
        return key.name in CONFIRM

    def shortcut(self, key: Key) -> bool:
        ours = "ctrl+" * key.amiga + key.name in self.action.keys
        if ours and self.enabled():
            self.action.run()
        return ours


class Buttons(Layout):
    """A row of equal buttons, spread from edge to edge. With `fill`, they widen to close the gaps.

    Where there is no room for them to be equal, each is as wide as its text and an equal margin.
    """

    def __init__(self, *actions: Action | Button, fill: bool = False) -> None:
        super().__init__(*(Button(each) if isinstance(each, Action) else each for each in actions))
        self.wide, self._fill = True, fill

    def width(self) -> int:
        own, gap = [button.width() for button in self.children], self.skin.gap[0]
        return (sum(own) if self._fill else len(own) * max(own, default=0)) + gap * max(0, len(own) - 1)

    def height(self, width: int) -> int:
        return self.skin.button_height

    def place(self, room: Rect) -> None:
        self.rect, gaps, gap = room, len(self.children) - 1, self.skin.gap[0]
        worded = [not (isinstance(button, Button) and button.action.icon) for button in self.children]
        own = [button.width() for button in self.children]
        squeezed = self.skin.padding - _LEAST_PADDING
        least = [width - squeezed * words for width, words in zip(own, worded, strict=True)]
        widest = max(own, default=0)
        most = max(widest, _WIDEST) if self._fill else widest
        widths = [min(width, most) for width in share(least, worded, room.width - gap * gaps)]
        spread = (room.width - sum(widths)) / gaps if gaps > 0 and not self._fill else gap
        x = room.left + (room.width - sum(widths) - spread * gaps) / 2
        for button, width in zip(self.children, widths, strict=True):
            button.place(Rect(round(x), room.top, width, self.skin.button_height))
            x += width + spread


class LiveButtons(Buttons):
    """For actions that come and go. The focus keeps its place in the row."""

    def __init__(self, actions: Callable[[], Sequence[Action]], *, fill: bool = True) -> None:
        super().__init__(fill=fill)
        self._actions = actions
        self._made: list[Button] = []

    def prepare(self, skin: Skin) -> None:
        actions = self._actions()
        self._made += map(Button, actions[len(self._made) :])
        for button, action in zip(self._made, actions, strict=False):
            button.action = action
        self.children = [*self._made[: len(actions)]]
        super().prepare(skin)


class Tab(Button):
    """The one in front stands taller, and is open below."""

    def width(self) -> int:
        return super().width() + 2 * LETTER

    def draw(self, surface: Surface, focused: bool) -> None:
        front, lit, (shine, shadow) = now(self.action.checked), self.down or focused, self.skin.edges()
        gap, (ink, paper) = self.skin.gap[1], self.skin.pens(lit)
        top = self.rect.top + (-1 if front else 1)
        face = Rect(self.rect.left, top, self.rect.width, self.rect.bottom + gap + bool(front) - top)
        surface.fill(paper, face)
        surface.fill(shine, (face.left, face.top + 1, 2, face.height - 1))
        surface.fill(shine, (face.left + 2, face.top, face.width - 4, 1))
        surface.fill(shadow, (face.right - 2, face.top + 1, 2, face.height - 1))
        surface.blit(*canvas.centred(label(self.text, ink), face.centerx, face.top + 3 + bool(front)))


class Tabs(Column):
    """Pages in a raised frame, under a row of their names. `page` is the one that is shown."""

    def __init__(self, pages: Mapping[str, Gadget]) -> None:
        self.page = 0
        names = [
            Tab(Action(name, partial(self.turn_to, number), checked=partial(self._shows, number)))
            for number, name in enumerate(pages)
        ]
        self._frame = Box(Pages(lambda: self.page, *pages.values()), padding=(4, 2), recessed=False)
        super().__init__(Row(*names, gap=0), self._frame)

    def parts(self) -> Sequence[Gadget]:
        return [self._frame, *(part for part in super().parts() if part is not self._frame)]

    def turn_to(self, page: int) -> None:
        self.page = page

    def _shows(self, page: int) -> bool:
        return self.page == page


class CheckBox(Button):
    """Its text stands to the right, and can be clicked too."""

    def __init__(
        self, text: str, read: Callable[[], bool], write: Callable[[bool], object], enabled: Live[bool] = True
    ) -> None:
        super().__init__(Action(text, lambda: write(not read()), enabled))
        self._read = read

    def width(self) -> int:
        return CHECK_BOX[0] + LETTER * (1 + len(self.text))

    def height(self, width: int) -> int:
        return CHECK_BOX[1]

    def place(self, room: Rect) -> None:
        self.rect = Rect(room.topleft, (self.width(), room.height))

    def draw(self, surface: Surface, focused: bool) -> None:
        draw_check_box(surface, self.skin, self.rect.topleft, self._read(), lit=self.down or focused)
        surface.blit(label(self.text, self.skin.pens()[0]), self.rect.move(CHECK_BOX[0] + LETTER, 2))


def draw_check_box(surface: Surface, skin: Skin, at: Point, ticked: bool, *, lit: bool) -> None:
    box = Rect(at, CHECK_BOX)
    skin.box(surface, box, lit=lit)
    if ticked:
        surface.blit(canvas.from_art(_TICK, {"#": skin.pens(lit)[0]}), box.move(7, 2))


class Cycle(Button):
    """A click shows the next of its texts; with Shift, a key shows the one before."""

    def __init__(
        self,
        texts: Sequence[str],
        read: Callable[[], int],
        write: Callable[[int], object],
        enabled: Live[bool] = True,
    ) -> None:
        super().__init__(Action(lambda: texts[read()], lambda: self.wheel(-1), enabled))
        self._texts, self._read, self._write = texts, read, write

    def width(self) -> int:
        return _CYCLE_COLUMN + LETTER * max(map(len, self._texts)) + _LEAST_PADDING

    def draw(self, surface: Surface, focused: bool) -> None:
        rect, lit = self.rect, self.down or focused
        ink = self.skin.button(surface, rect, lit=lit, down=self.down, enabled=self.enabled())
        arrow = canvas.from_art(_ROUND_ARROW, {"#": ink})
        surface.blit(arrow, arrow.get_rect(midleft=(rect.left + 6, rect.centery)))
        divider = Rect(rect.left + _CYCLE_COLUMN - 2, rect.top + 2, 1, rect.height - 4)
        shine, shadow = self.skin.edges()
        surface.fill(shadow, divider)
        surface.fill(shine, divider.move(1, 0))
        text = label(self.text, ink)
        surface.blit(text, text.get_rect(center=rect.center).move(_CYCLE_COLUMN // 2 - 1, 0))

    def key(self, key: Key) -> bool:
        if key.name in CONFIRM:
            self.wheel(1 if key.shift else -1)
        return key.name in CONFIRM

    def wheel(self, steps: int) -> None:
        self._write((self._read() - steps) % len(self._texts))
