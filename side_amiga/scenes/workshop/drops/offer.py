"""The best guess at what was dropped is shown live, with buttons for the other uses that fit."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import count

from pygame import Rect, Surface

from side_amiga.base.errors import SideError
from side_amiga.base.files import DiskFile
from side_amiga.base.i18n import _
from side_amiga.intuition.canvas import HEIGHT
from side_amiga.intuition.font import label, shorten
from side_amiga.intuition.gadgets.lister import Lister
from side_amiga.intuition.gadgets.simple import (
    BUTTON_HEIGHT,
    LINE,
    Button,
    Gadget,
    button_row,
    draw_box,
    pens,
    text_box,
)
from side_amiga.intuition.requesters.requester import DRAG_BAR, MARGIN, Action, Requester
from side_amiga.packs.editable import is_editable
from side_amiga.packs.pack import readable
from side_amiga.packs.uses import SONGS, SOUNDS
from side_amiga.scenes.cues import Audition
from side_amiga.scenes.workshop.common import PART_NAMES, Workshop
from side_amiga.scenes.workshop.drops.sorting import MOST_DROPPED, Dropped
from side_amiga.scenes.workshop.trials import add_trial_to, keep_trial
from side_amiga.session import Trial

_FEWEST_ROWS, _MOST_ROWS = 3, 4  # fewer would leave the scroller no room


class _UseButton(Button):
    """It stays in while it is the use on trial."""

    def __init__(self, rect: Rect, text: str, action: Action, chosen: Callable[[], bool]) -> None:
        super().__init__(rect, text, action)
        self._chosen = chosen

    def draw(self, surface: Surface, focused: bool) -> None:
        ink, paper = pens(self.down or focused)
        draw_box(surface, self.rect, paper, recessed=self.down or self._chosen())
        text = label(f"✓{self.text}" if self._chosen() else self.text, ink)
        surface.blit(text, text.get_rect(center=self.rect.center))


def offer(shop: Workshop, things: list[Dropped], editing: bool, previous: "Offer | None") -> None:
    """Try the guess, and then ask. While `editing`, all goes into the pack in use.

    `previous` was still open when these were dropped. Its files stay listed, and Undo goes back to it.
    """

    def failed(error: SideError) -> None:
        if previous:  # a file that cannot be shown does not take the others' Keep away
            previous.reopen()
        raise error

    afresh = any(_key(thing.use, editing) == "PACK" for thing in things)
    things = things if afresh or not previous else _joined(things, previous.things)
    offered = {str(thing.path_as(key)) for thing in things for key in thing.uses}
    earlier = {key: path for key, path in shop.tried.items() if path not in offered and not afresh}
    names = (f"drop {number}" for number in count())
    name = next(name for name in names if all(trial.name != name for trial in shop.session.selection.trials))
    under = Trial(name, earlier, alone=True, folder=things[0].folder)
    shop.session.try_out(
        _trial(under, things, editing),
        lambda: shop.ui.ask(Offer(shop, things, under, editing, previous)),
        failed,
    )


class Offer(Requester):
    """The requester that asks what to do with dropped files."""

    def __init__(
        self, shop: Workshop, things: list[Dropped], under: Trial, editing: bool, previous: "Offer | None"
    ) -> None:
        """`under` is its trial, with only what stays on trial from before."""
        self._shop, self._under, self._editing, self._previous = shop, under, editing, previous
        self.things = things
        rows = min(max(len(things), _FEWEST_ROWS), _MOST_ROWS)
        choice = any(len(thing.uses) > 1 for thing in things) or len(things) > 1
        box = Rect(
            MARGIN,
            DRAG_BAR + 2,
            (632 if choice else 440) - 2 * MARGIN,
            rows * LINE + 5 if len(things) > 1 else 16,
        )
        height = box.bottom + (1 + choice) * (BUTTON_HEIGHT + 2) + 4
        super().__init__(_("Dropped"), box.width + 2 * MARGIN, height)
        self.rect.bottom = HEIGHT  # leave what is being tried in view
        self._use_row = Rect(box.left, box.bottom + 2, box.width, BUTTON_HEIGHT) if choice else None
        self._top: Gadget = text_box(box, self._summary)
        if len(things) > 1:
            self._top = Lister(box, self._describe, self._select, self._activate)
            self._top.update(len(things), 0)
        self._select(0)

    def close(self) -> None:
        super().close()
        self._shop.context.cues.append(Audition(None))

    def reopen(self) -> None:
        self.closed = False
        self._select(self._top.cursor or 0 if isinstance(self._top, Lister) else 0)
        self.redraw()
        self._shop.ui.ask(self)

    def _summary(self) -> list[str]:
        name, use = shorten(readable(self.things[0].name), 30), self.things[0].use
        if use == "PACK":
            return [_("Keep {name} in the Packs menu?").format(name=name)]
        return [_("{name}, on trial as:").format(name=name)]

    def _describe(self, index: int) -> tuple[str, str]:
        thing = self.things[index]
        return readable(thing.name), _name_of(thing.use) if thing.use else "-"

    def _select(self, index: int) -> None:
        thing, uses = self.things[index], []
        for number, key in enumerate(thing.uses if self._use_row else ()):
            assert self._use_row
            width = min(124, self._use_row.width // len(thing.uses))
            left = self._use_row.centerx - width * len(thing.uses) // 2 + number * width
            rect = Rect(left + 1, self._use_row.top, width - 2, BUTTON_HEIGHT)
            action = self._shop.attempting(partial(self._use_as, thing, key))
            uses.append(_UseButton(rect, _name_of(key), action, partial(_is_used_as, thing, key)))
        self._lay_out(uses)
        self._present(thing)

    def _activate(self, index: int, again: bool) -> None:
        self.focus = self._uses[0]  # a gamepad has no other way out of the list that keeps the row

    def _lay_out(self, uses: Sequence[Button]) -> None:
        shop, pack = self._shop, self._shop.settings.pack
        choices: list[tuple[str, Action]] = []
        if not self._editing or "PACK" in shop.session.selection.tried:
            choices.append((_("Keep"), partial(keep_trial, shop)))
        if pack and "PACK" not in shop.session.selection.tried and is_editable(pack.path):
            choices.append((_("Add to Pack"), partial(add_trial_to, shop, pack.path)))
        choices += [(_("Undo"), self._undo), (_("Not now"), lambda: None)]
        row = button_row(self.bottom_row, [(text, partial(self._finish, act)) for text, act in choices])
        self._uses, self.gadgets = uses, [self._top, *uses, *row]
        self.focus = self.focus if self.focus in self.gadgets else row[0]

    def _use_as(self, thing: Dropped, key: str) -> None:
        def shown() -> None:
            for other, now in zip(self.things, changed, strict=True):
                other.use = now.use
            self._lay_out(self._uses)
            self._present(thing)
            self.redraw()

        changed = [
            replace(other, use=key if other is thing else None if other.use == key else other.use)
            for other in self.things
        ]
        self._shop.session.try_out(_trial(self._under, changed, self._editing), shown)

    def _present(self, thing: Dropped) -> None:
        self._shop.show_part(thing.use)
        sound = DiskFile(thing.path) if thing.use in (*SONGS, *SOUNDS) else None
        self._shop.context.cues.append(Audition(sound, song=thing.use in SONGS))

    def _undo(self) -> None:
        self._shop.session.end_trial(self._under.name, self._previous.reopen if self._previous else None)

    def _finish(self, action: Action) -> None:
        self.close()
        if self._editing:
            self._shop.show_part()
        self._shop.attempting(action)()


def _key(use: str | None, editing: bool) -> str | None:
    """A sheet is a pack by itself: the layout and parts of the one in use would not suit it."""
    return "PACK" if use == "PICTURE" and not editing else use


def _trial(under: Trial, things: list[Dropped], editing: bool) -> Trial:
    tried = {key: str(thing.path_as(key)) for thing in things if (key := _key(thing.use, editing))}
    return under._replace(tooltypes={**under.tooltypes, **tried})


def _joined(new: list[Dropped], old: list[Dropped]) -> list[Dropped]:
    """An old one whose place is taken stays in the list, to be given another."""
    paths, taken = {thing.path for thing in new}, {thing.use for thing in new}
    kept = (
        replace(each, use=None if each.use in taken else each.use) for each in old if each.path not in paths
    )
    return [*new, *kept][:MOST_DROPPED]


def _name_of(key: str) -> str:
    return _("Pack") if key == "PACK" else _(PART_NAMES[key])


def _is_used_as(thing: Dropped, key: str) -> bool:
    return thing.use == key
