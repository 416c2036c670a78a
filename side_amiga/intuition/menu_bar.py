"""The menus while they are open."""

from collections.abc import Callable, Iterator, Sequence

from side_amiga.intuition.canvas import Point, Sprite
from side_amiga.intuition.events import ARROWS, CONFIRM, Input, Key, Moved, Pressed, Released, Wheel
from side_amiga.intuition.menus import BAR_HEIGHT, Item, Panel, bar_sprite, title_rects

SHORT_CLICK = 15
"""Ticks. The right button released sooner, on nothing, leaves the menus open."""


class MenuBar:
    """Opened by the right button at `held_at`, or else by a key. When `done`, `picked` is what to do."""

    def __init__(self, menus: Sequence[Item], held_at: Point | None = None, *, idle: bool = False) -> None:
        """If `idle`, no item is chosen at first, and a key that pushes only closes them."""
        self.done = False
        self.picked: Callable[[], object] | None = None
        self.panels: list[Panel] = []
        self._menus = menus
        self._title: int | None = None
        self._bar = bar_sprite(menus, None)
        self._age = 0
        self._held = held_at is not None
        if held_at is None:
            self._open(0)
            if not idle:
                self.panels[0].step(1)
        else:
            self._point(held_at)

    def tick(self) -> None:
        self._age += 1

    def sprites(self) -> list[Sprite]:
        return [self._bar, *(panel.sprite() for panel in self.panels)]

    def handle(self, event: Input) -> None:
        match event:
            case Moved(at):
                self._point(at)
            case Released(at, right=True):
                self._release(at)
            case Pressed(at, right=True):
                self._held, self._age = True, SHORT_CLICK
                self._point(at)
            case Pressed(at) if not self._held:
                self._point(at)
                inside = any(panel.rect.collidepoint(at) for panel in self.panels)
                self.done = not inside and at[1] >= BAR_HEIGHT
                self._pick()
            case Wheel(steps) if self.panels:
                self.panels[-1].step(-1 if steps > 0 else 1)
            case Key(name, amiga=False):
                self._key(name)

    def _release(self, at: Point) -> None:
        if not self._held:
            return
        self._held = False
        self._point(at)
        self._pick()
        if self._age >= SHORT_CLICK:
            self.done = True
        elif not self.panels:
            self._open(0)

    def _key(self, name: str) -> None:
        if name == "f10" or (name == "escape" and len(self.panels) < 2):
            self.done = True
        elif not self.panels:
            self._open(0)
        elif (name in CONFIRM or name.isdigit()) and not self.panels[0].item:
            self.done = True
        elif name in ("escape", "left") and len(self.panels) > 1:
            self.panels.pop()
        elif name in (*CONFIRM, "right") and (item := self.panels[-1].item) and item.items:
            self._open_below(self.panels[-1], item)
            self.panels[-1].step(1)
        elif name in CONFIRM:
            self._pick()
        elif name in ("left", "right"):
            self._open(((self._title or 0) + ARROWS[name][0]) % len(self._menus))
            self.panels[0].step(1)
        elif name in ("up", "down"):
            self.panels[-1].step(ARROWS[name][1])

    def _point(self, at: Point) -> None:
        for title, rect in enumerate(title_rects(self._menus)):
            if rect.collidepoint(at) and title != self._title:
                self._open(title)
        if len(self.panels) > 1 and self.panels[1].rect.collidepoint(at):
            self.panels[1].choose(self.panels[1].index_at(at))
        elif self.panels:
            menu, index = self.panels[0], self.panels[0].index_at(at)
            if len(self.panels) > 1 and index in (None, menu.chosen):
                self.panels[1].choose(None)
                return
            del self.panels[1:]
            menu.choose(index)
            if menu.item and menu.item.items:
                self._open_below(menu, menu.item)

    def _open(self, index: int) -> None:
        self._title = index
        self._bar = bar_sprite(self._menus, index)
        title = title_rects(self._menus)[index]
        self.panels = [Panel(self._menus[index].items, (title.left, BAR_HEIGHT - 1), title.width)]

    def _open_below(self, menu: Panel, item: Item) -> None:
        row = menu.rows()[menu.chosen or 0]
        self.panels[1:] = [Panel(item.items, (row.right - 24, row.top - 2))]

    def _pick(self) -> None:
        if self.panels and (item := self.panels[-1].item) and item.action:
            self.picked, self.done = item.action, True


def shortcut(menus: Sequence[Item], key: Key) -> Callable[[], object] | None:
    """What `key` stands for, if that is enabled."""
    if key.amiga == (len(key.name) == 1):  # a character needs the Amiga key, and a function key none
        for item in _all_items(menus):
            if item.key == key.name and item.enabled:
                return item.action
    return None


def _all_items(items: Sequence[Item]) -> Iterator[Item]:
    for item in items:
        yield item
        yield from _all_items(item.items)
