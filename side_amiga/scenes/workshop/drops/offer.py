"""The best guess at what was dropped is shown live, with a button for each other use."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from itertools import count

from side_amiga.base.errors import SideError
from side_amiga.base.files import DiskFile
from side_amiga.base.i18n import _
from side_amiga.intuition.font import shorten
from side_amiga.intuition.gadgets import Action, Box, Button, Buttons, Column, Gadget, Lister, Row, Text
from side_amiga.packs.editable import is_editable
from side_amiga.packs.pack import readable
from side_amiga.packs.uses import SONGS, SOUNDS
from side_amiga.scenes.cues import Audition
from side_amiga.scenes.workshop.common import PART_NAMES, Docked, Workshop, credit_lines
from side_amiga.scenes.workshop.cutter import can_be_cut, open_cutter
from side_amiga.scenes.workshop.drops.sorting import MOST_DROPPED, Dropped
from side_amiga.scenes.workshop.thumbnail import Thumbnail
from side_amiga.scenes.workshop.trials import add_trial_to, keep_trial
from side_amiga.session import Trial
from side_amiga.tooltypes.recipe import RECIPE_KEYS
from side_amiga.tooltypes.values import Value

_MOST_ROWS = 4
_USES_IN_A_ROW = 6
_PREVIEW_SIZE = 208, 84


def offer(shop: Workshop, things: list[Dropped], editing: bool, previous: "Offer | None" = None) -> None:
    """Try the guess, and then ask. While `editing`, all goes into the pack in use.

    `previous` was still open when these were dropped. Its files stay listed, and Undo goes back to it.
    """

    def failed(error: SideError) -> None:
        if previous:  # a file that cannot be shown does not take the others' Keep away
            previous.reopen()
        raise error

    def shown() -> None:
        shop.ui.ask(asking := Offer(shop, things, under, editing, previous))
        if uncut := next((thing for thing in new if thing.use in thing.to_cut), None):
            asking.cut(uncut)

    new = things
    afresh = any(_key(thing.use, editing) == "PACK" for thing in things)
    things = things if afresh or not previous else _joined(things, previous.things)
    offered = [thing.value for thing in things]
    tried = {} if afresh else shop.session.selection.tried
    earlier = {key: value for key, value in tried.items() if value not in offered}
    earlier = _without_recipes(earlier, RECIPE_KEYS.keys() - earlier.keys())
    names = (f"drop {number}" for number in count())
    name = next(name for name in names if all(trial.name != name for trial in shop.session.selection.trials))
    under = Trial(name, earlier, alone=True, folder=things[0].folder)
    shop.session.try_out(_trial(under, things, editing), shown, failed)


class Offer(Docked):
    """The requester that asks what to do with dropped files."""

    gives_way = True

    def __init__(
        self, shop: Workshop, things: list[Dropped], under: Trial, editing: bool, previous: "Offer | None"
    ) -> None:
        """`under` is its trial, with only what stays on trial from before."""
        super().__init__(shop, _("Dropped"))
        self._under, self._editing, self._previous = under, editing, previous
        self.things, self.next_offer = things, partial(offer, previous=self)
        self._list = Lister(self._describe, self._select, self._activate, rows=min(len(things), _MOST_ROWS))
        self._list.update(len(things), 0)
        self._select(0)

    def close(self) -> None:
        super().close()
        self.shop.context.cues.append(Audition(None))

    def reopen(self) -> None:
        self.closed = False
        self._select(self._list.cursor or 0)
        self.shop.ui.ask(self)

    def cut(self, thing: Dropped) -> None:
        def done(keys: Mapping[str, str | None]) -> None:
            thing.recipe = {key: text for key, text in {**thing.recipe, **keys}.items() if text}
            self.shop.session.try_out(_trial(self._under, self.things, self._editing))

        assert thing.use
        open_cutter(self.shop, thing.use, done)

    def _describe(self, index: int) -> tuple[str, str]:
        thing = self.things[index]
        return readable(thing.name), _name_of(thing.use) if thing.use else "-"

    def _select(self, index: int) -> None:
        self._lay_out(self.things[index])
        self._present(self.things[index])

    def _activate(self, index: int, again: bool) -> None:
        self.focus = self._uses[0]  # a gamepad has no other way out of the list that keeps the row

    def _lay_out(self, thing: Dropped, focused_use: str | None = None) -> None:
        self._uses = [
            Button(Action(_name_of(key), partial(self._use_as, thing, key), checked=thing.use == key))
            for key in thing.uses
        ]
        split = len(self._uses) if len(self._uses) <= _USES_IN_A_ROW else (len(self._uses) + 1) // 2
        uses = [Buttons(*row, fill=True) for row in (self._uses[:split], self._uses[split:]) if row]
        if len(self.things) > 1:
            rows: list[Gadget] = [self._list, *uses]
        elif thing.use == "PACK":
            rows = [self._introduction()]
        else:
            text = _("{name}, on trial as:").format(name=shorten(readable(thing.name), 40))
            rows = [Box(Text(text, align="center")), *uses]
        answers = self._answers()
        if thing.use and can_be_cut(thing.use, self.shop.settings.value(thing.use)):
            answers.insert(-2, Action(_("Cut..."), partial(self.cut, thing)))
        focus: Gadget | Action = self._list if self.focus is self._list else answers[0]
        if focused_use:
            focus = self._uses[thing.uses.index(focused_use)]
        self.show(*rows, Buttons(*answers), focus=focus)

    def _introduction(self) -> Gadget:
        """A friend's pack is shown by its preview, title and author."""
        pack = self.shop.settings.pack
        assert pack
        preview = Thumbnail(self.shop.context, _PREVIEW_SIZE)
        preview.changed = self.redraw
        preview.show_pack(pack.path)
        about = "\n".join((*credit_lines(pack.name, pack.author, pack.version), "", pack.description))
        question = Text(_("Keep it in the Packs menu?"))
        return Row(preview, Box(Column(Text(about, letters=30, lines=7), question), tall=True))

    def _answers(self) -> list[Action]:
        shop, pack = self.shop, self.shop.settings.pack
        whole_pack = "PACK" in shop.session.selection.tried
        answers = []
        if whole_pack or not self._editing:
            answers.append(Action(_("Keep"), partial(keep_trial, shop, self._leave)))
        if pack and not whole_pack and is_editable(pack.path):
            answers.append(
                Action(_("Add to Pack"), partial(self._leave, partial(add_trial_to, shop, pack.path)))
            )
        return [
            *answers,
            Action(_("Undo"), partial(self._leave, self._undo)),
            Action(_("Not now"), self._leave),
        ]

    def _use_as(self, thing: Dropped, key: str) -> None:
        def shown() -> None:
            for other, now in zip(self.things, changed, strict=True):
                other.use = now.use
            self._lay_out(thing, key)
            self._present(thing)
            if key in thing.to_cut and not thing.recipe.keys() & RECIPE_KEYS[key]:
                self.cut(thing)

        changed = [
            replace(other, use=key if other is thing else None if other.use == key else other.use)
            for other in self.things
        ]
        self.shop.session.try_out(_trial(self._under, changed, self._editing), shown)

    def _present(self, thing: Dropped) -> None:
        self.shop.show_part(thing.use)
        sound = DiskFile(thing.path) if thing.use in (*SONGS, *SOUNDS) else None
        self.shop.context.cues.append(Audition(sound, song=thing.use in SONGS))

    def _undo(self) -> None:
        self.shop.session.end_trial(self._under.name, self._previous.reopen if self._previous else None)

    def _leave(self, then: Callable[[], object] = lambda: None) -> None:
        self.close()
        if self._editing:
            self.shop.show_part()
        then()


def _key(use: str | None, editing: bool) -> str | None:
    """A sheet is a pack by itself: the layout and parts of the one in use would not suit it."""
    return "PACK" if use == "PICTURE" and not editing else use


def _trial(under: Trial, things: list[Dropped], editing: bool) -> Trial:
    tried: dict[str, Value] = {key: thing.value for thing in things if (key := _key(thing.use, editing))}
    for thing in things:
        tried |= {
            key: text for key, text in thing.recipe.items() if key in RECIPE_KEYS.get(thing.use or "", ())
        }
    return under._replace(tooltypes=_without_recipes(under.tooltypes, tried) | tried)


def _without_recipes(tooltypes: Mapping[str, Value], parts: Iterable[str]) -> dict[str, Value]:
    """How one picture is cut says nothing of the picture that takes its place."""
    stale = {key for part in parts for key in RECIPE_KEYS.get(part, ())}
    return {key: value for key, value in tooltypes.items() if key not in stale}


def _joined(new: list[Dropped], old: list[Dropped]) -> list[Dropped]:
    """An old one whose place is taken stays in the list, to be given another."""
    again, taken = [thing.value for thing in new], {thing.use for thing in new}
    kept = (
        replace(each, use=None if each.use in taken else each.use) for each in old if each.value not in again
    )
    return [*new, *kept][:MOST_DROPPED]


def _name_of(key: str) -> str:
    return _("Pack") if key == "PACK" else _(PART_NAMES[key])
