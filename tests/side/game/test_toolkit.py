"""Rows and columns that fit their text, actions, and gadgets on a scene."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Rect

from side_amiga.intuition.events import Key, Moved, Pressed, Released, Typed
from side_amiga.intuition.gadgets import (
    Action,
    Box,
    Button,
    Buttons,
    CheckBox,
    Controls,
    Form,
    LiveButtons,
    Row,
    Tabs,
    Text,
    TextField,
    TickList,
)
from side_amiga.intuition.requesters.requester import Requester

WORDS = st.lists(st.text("abc ", min_size=1, max_size=12), min_size=1, max_size=5)


def nothing():
    pass


def showing(*rows, **options):
    requester = Requester("")
    requester.show(*rows, **options)
    return requester


def click(group, gadget):
    at = gadget.rect.move(group.rect.topleft).center
    return [group.handle(event) for event in (Pressed(at), Released(at))]


@given(WORDS, WORDS, st.booleans())
def test_a_requester_holds_its_gadgets_apart_whatever_their_words(names, verbs, fill):
    requester = showing(
        Form(*((name, TextField(9, nothing)) for name in names)),
        Row(names[0], CheckBox(verbs[0], bool, print)),
        Buttons(*(Action(verb, nothing) for verb in verbs), fill=fill),
    )
    rects = [gadget.rect for gadget in requester.gadgets]
    assert all(Rect((0, 0), requester.rect.size).contains(rect) for rect in rects)
    assert not any(one.colliderect(other) for one, other in combinations(rects, 2))
    assert all(g.rect.width >= 8 * len(g.text) + 12 for g in requester.gadgets if type(g) is Button)


def test_buttons_are_equal_while_there_is_room():
    requester = showing(Buttons(Action("OK", nothing), Action("Cancel", nothing)))
    assert len({button.rect.width for button in requester.gadgets}) == 1


def test_a_longer_text_makes_a_taller_box():
    short, long = (showing(Box(Text("word " * count, letters=20))) for count in (4, 12))
    assert long.rect.height - short.rect.height == 2 * 9


@pytest.mark.parametrize(("enabled", "expected"), [(True, ["saved"]), (False, [])])
def test_an_actions_keys_work_while_it_is_enabled(enabled, expected):
    done = []
    requester = showing(Buttons(Action("Save", lambda: done.append("saved"), enabled, ("ctrl+s",))))
    requester.handle(Key("s"))
    requester.handle(Key("s", amiga=True))
    assert done == expected


def test_a_letter_typed_into_a_field_is_no_buttons_key():
    done, field = [], TextField(9, nothing)
    requester = showing(field, Buttons(Action("Undo", lambda: done.append("undone"), keys=("u",))))
    requester.handle(Key("u"))
    requester.handle(Typed("u"))
    assert (field.text, done) == ("u", [])


def test_the_focus_leaves_a_page_that_is_turned():
    first, second = TextField(9, nothing), TextField(9, nothing)
    tabs = Tabs({"One": first, "Two": second})
    requester = showing(tabs, focus=first)
    tabs.turn_to(1)
    requester.handle(Typed("x"))
    assert first.text == ""
    assert second in requester.gadgets


def test_a_tick_list_turns_all_but_its_fixed_rows():
    ticks = [True, False]
    rows = TickList(2, lambda n: (str(n), ""), ticks.__getitem__, ticks.__setitem__, fixed=lambda n: n == 0)
    requester = showing(rows)
    for name in ("space", "down", "space"):
        requester.handle(Key(name))
    assert ticks == [True, True]


@pytest.fixture
def controls():
    def actions():
        return [Action("Undo", made.done.pop, bool(made.done)), Action("Do", lambda: made.done.append(1))]

    made = Controls(LiveButtons(actions), Rect(20, 200, 600, 13))
    made.done = []
    made.lay_out()
    return made


def test_a_click_beside_a_scenes_buttons_is_the_scenes(controls):
    assert not controls.handle(Pressed((20, 20)))


def test_a_click_on_a_scenes_ghosted_button_is_not_the_scenes(controls):
    assert click(controls, controls.gadgets[0])[0]


def test_the_arrows_pass_over_a_scenes_ghosted_button(controls):
    controls.move_focus(1)
    controls.handle(Key("right"))
    controls.handle(Key("return"))
    assert controls.done == [1]


def test_a_scenes_buttons_are_drawn_anew_only_when_they_look_different(controls):
    before = controls.sprites()
    assert controls.sprites() == before
    controls.handle(Moved(controls.gadgets[1].rect.move(controls.rect.topleft).center))
    assert controls.sprites() != before
