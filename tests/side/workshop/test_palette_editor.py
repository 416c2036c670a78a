"""Changing colours in the palette editor."""

import shutil
import threading
from functools import partial
from pathlib import Path

import pygame
import pytest

from side_amiga.base.folders import bundled_data
from side_amiga.base.i18n import languages
from side_amiga.base.worker import Job
from side_amiga.formats import palettes
from side_amiga.imaging.adjust import Adjustment
from side_amiga.intuition.gadgets import Button, Slider
from side_amiga.intuition.gadgets.buttons import Tab
from side_amiga.packs.library.palettes import user_palettes
from side_amiga.scenes.screens.high_scores import HighScoreScreen
from side_amiga.scenes.screens.showcase import cells_over
from side_amiga.scenes.workshop.palette_editor.layers import COLORS, PALETTE, TEXT
from side_amiga.scenes.workshop.palette_editor.tools import Tool
from side_amiga.sheet.recolor.screen import recolored
from tests.side.palette_editing import (
    GREENS,
    OPEN_SKY,
    click,
    drag,
    editing_a_sheet,
    open_editor,
    paint_sky,
    picture,
    save_as_new,
    swatch,
    tool,
    turn_to,
    type_hex,
)
from tests.side.playing import written
from tests.side.sheet_kit import FIRST_BLOCK, FIRST_FRAME, SKY, good_sheet, save, with_entries
from tools.closeness import STILL_LIFE


@pytest.fixture
def side(start):
    return editing_a_sheet(start)


@pytest.mark.parametrize("typed", ["c0ffee", "#C0ffEE"])
def test_a_picked_colour_changes_live_and_is_there_after_a_restart(side, start, typed):
    source = Path("mine.iff").read_bytes()
    side.click(*OPEN_SKY)
    type_hex(side, typed)
    assert side.color_at(*OPEN_SKY) == (0xC0, 0xFF, 0xEE)
    save_as_new(side)
    side.press("Close")
    assert isinstance(side.scene, HighScoreScreen) and Path("mine.iff").read_bytes() == source
    assert start(play=True).color_at(*OPEN_SKY) == (0xC0, 0xFF, 0xEE)


def test_a_gamepad_picks_edits_and_saves(side, start):
    while getattr(side.requester.focus, "text", "") != "Pick Color":
        side.pad("next")
    side.pad("a", "up", "a", "right", "right", "b", "a", "start")  # the sky; two more red; close, and Save
    assert not side.ui.requesters
    assert start(play=True).color_at(*OPEN_SKY) == (72, 70, 70)


def test_a_dragged_slider_is_undone_and_redone_in_one_step(side):
    side.click(*OPEN_SKY)
    drag(side, 0, 0.6, 0.8, 1.2)
    assert side.color_at(*OPEN_SKY) == (255, 70, 70)
    side.key("ctrl+z")
    assert side.color_at(*OPEN_SKY) == (70, 70, 70)
    side.press("Redo")
    assert side.color_at(*OPEN_SKY) == (255, 70, 70)


def colors(side):
    return dict(side.requester.editing.swatches)


def changed(side, before):
    return {entry for entry, color in colors(side).items() if color != before[entry]}


def test_all_entries_of_one_colour_change_in_one_edit(start):
    save(with_entries(good_sheet(), {FIRST_FRAME: (70, 70, 70)}), "twins.iff")
    side = open_editor(start(pack="twins.iff"))
    before = colors(side)
    tool(side, "Select", "Same Color")
    type_hex(side, "ff0000")
    assert changed(side, before) == {SKY, FIRST_FRAME}


def test_an_adjustment_changes_the_selection_alone_and_goes_back_without_loss(side):
    before = colors(side)
    swatch(side, FIRST_BLOCK)
    tool(side, "Select", "From-To")
    swatch(side, FIRST_BLOCK + 2)
    drag(side, 2, 0)
    assert changed(side, before) == set(range(FIRST_BLOCK, FIRST_BLOCK + 3))
    side.requester.editing.adjust("brightness", 0)
    assert changed(side, before) == set()


def test_ctrl_a_in_the_hex_field_selects_its_digits_and_no_swatches(side):
    before = colors(side)
    type_hex(side, "12")
    side.key("ctrl+a")
    side.type("abcdef")
    assert (changed(side, before), colors(side)[SKY]) == ({SKY}, (0xAB, 0xCD, 0xEF))


def test_a_first_visit_shows_few_buttons(side):
    assert sum(isinstance(gadget, Button) for gadget in side.requester.gadgets) < 15


@pytest.mark.parametrize(
    ("adjustment", "expected"),
    [
        (Adjustment(), (200, 100, 0)),
        (Adjustment(hue=120), (0, 200, 100)),
        (Adjustment(saturation=-100), (118, 118, 118)),
        (Adjustment(brightness=-50), (100, 50, 0)),
        (Adjustment(contrast=100), (255, 45, 0)),
        (Adjustment(tint=100, tint_hue=240), (101, 101, 253)),
    ],
)
def test_each_knob(adjustment, expected):
    assert adjustment.apply((200, 100, 0)) == expected


def test_adjusting_the_background_leaves_the_blocks_that_share_its_entries(start):
    side = open_editor(start())
    before = colors(side)
    tool(side, "Select", "Background")
    drag(side, 0, 0.8)
    assert len(changed(side, before)) > 100
    assert changed(side, before).isdisjoint(b"".join(side.theme.sheet.blocks))


def test_four_bits_snaps_every_colour(side):
    before = colors(side)
    tool(side, "Change", "4 Bits")
    for entry, old in before.items():
        new = side.director.frame().palette[entry]
        assert all(b % 17 == 0 and abs(a - b) <= 8 for a, b in zip(old, new, strict=True))


def test_held_keys_show_the_original_and_where_an_entry_is_used(side):
    side.click(*OPEN_SKY)
    type_hex(side, "123456")
    for key, seen in (pygame.K_o, (70, 70, 70)), (pygame.K_w, (255, 255, 255)):
        side.send(pygame.KEYDOWN, key=key, mod=0)
        assert side.color_at(*OPEN_SKY) == seen and side.color_at(210, 21) != (255, 255, 255)
        side.send(pygame.KEYUP, key=key, mod=0)
        assert side.color_at(*OPEN_SKY) == (0x12, 0x34, 0x56)


def test_a_short_palette_repaints_the_original_art_and_is_saved_as_it_is_seen(start):
    side = open_editor(start("PALETTE=cga"))
    tool(side, "File", "Load...")
    side.key("ctrl+x")
    side.type("gameboy")
    side.press("Load")
    assert side.theme.sheet.background == recolored(side.session.loaded.art, GREENS, "ORDERED").background
    swatch(side, 1)
    type_hex(side, "803030")
    seen = picture(side)
    assert set(side.director.frame().palette) == {*GREENS, (0x80, 0x30, 0x30)} - {GREENS[1]}
    save_as_new(side)
    assert picture(open_editor(start())) == seen


def test_copy_swap_and_spread(side):
    before = colors(side)
    side.press("Change")
    for first, name, second in (30, "Copy", 40), (31, "Swap", 44), (40, "Spread", 44):
        swatch(side, first)
        side.press(name)
        swatch(side, second)
    after = side.director.frame().palette
    assert (after[40], after[44], after[31]) == (before[30], before[31], before[44])
    assert after[42] == (225, 125, 45)


def test_a_range_cycles_and_is_saved(side, start):
    tool(side, "Cycling", "Range")
    swatch(side, FIRST_BLOCK + 2)
    assert len({side.wait(9) or side.color_at(*OPEN_SKY) for _ in range(4)}) == 4
    save_as_new(side)
    side = start(play=True)
    assert len({side.wait(9) or side.color_at(*OPEN_SKY) for _ in range(4)}) == 4


def test_a_palette_goes_out_and_comes_back_and_no_file_is_replaced_unasked(side):
    Path("palette.gpl").write_text("mine")
    tool(side, "File", "Export...")
    side.press("Export")
    side.press("Cancel")
    assert Path("palette.gpl").read_text() == "mine"
    side.press("Export...")
    side.press("Export")
    side.press("Replace")
    assert palettes.decode(Path("palette.gpl").read_bytes()) == good_sheet().palette
    paint_sky(side, "123456")
    side.press("Load...")
    side.press("Load")
    side.key("return")  # a long palette goes entry by entry
    assert side.color_at(*OPEN_SKY) == (70, 70, 70)


def test_a_grey_keeps_the_hue_that_its_slider_has(side):
    for name, value in ("H", 120), ("V", 100), ("S", 100):
        side.requester.editing.set_channel(name, value)
    assert side.requester.editing.color == (0, 255, 0)


def test_over_a_game_the_blocks_stay_in_view_and_can_be_picked(start):
    side = open_editor(start(play=True))
    left, top = next(sprite.at for sprite in cells_over(side.scene) if sprite.surface is side.theme.blocks[0])
    assert side.blocks(left, top, 1, 1) == ["1"]
    side.click(left + 8, top + 4)
    assert side.requester.editing.entry == side.theme.sheet.blocks[0][4 * 32 + 8]


def test_blocks_that_come_to_look_alike_are_named_at_once_and_mended_round_a_lock(side):
    swatch(side, FIRST_BLOCK + 3)
    type_hex(side, "6e6e14")
    assert side.shows("To the color-blind, blocks 1 and 4 look alike")
    before = colors(side)
    tool(side, "Blocks", "Lock")
    side.press("Mend")
    assert changed(side, before) == {FIRST_BLOCK}
    assert not side.shows("look alike")


RAMPS = ["ffffff", "ff8080", "800000", "80ff80", "008000", "8080ff", "000080", "000000"]


def test_a_palette_keeps_its_order_in_the_editor_and_when_exported(start):
    Path("ramps.hex").write_text("\n".join(RAMPS))
    side = open_editor(start("PALETTE=ramps.hex"))
    assert [bytes(color).hex() for color in colors(side).values()] == RAMPS
    tool(side, "File", "Export...")
    side.type("out.hex")
    side.press("Export")
    assert Path("out.hex").read_text().split() == RAMPS


def test_a_palette_is_made_from_nothing_and_saved_back_under_its_name(start):
    side = start("COVER=")
    side.pick("Palettes", "New Palette")
    tool(side, "Order", "Ramp...")
    swatch(side, 1)
    side.type("2")
    side.press("OK")
    side.press("Insert")
    type_hex(side, "ff0000")
    side.press("Move")
    swatch(side, 4)
    save_as_new(side, "Ink")
    swatch(side, 1)
    side.press("Remove")
    side.press("Save")
    assert [path.name for path in user_palettes().iterdir()] == ["Ink.gpl"]
    assert start().session.loaded.colors == ((0, 0, 0), (170, 170, 170), (255, 255, 255), (255, 0, 0))


def test_a_palette_is_made_from_a_picture(side):
    tool(side, "File", "From Picture...")
    side.type(str(STILL_LIFE))
    side.press("Open")
    side.type("9")
    side.press("OK")
    assert len(set(side.director.frame().palette)) == 9


def test_a_pin_makes_what_is_clicked_the_chosen_color(side):
    side.press("Close")
    side.pick("Palettes", "Famous Palettes", "PICO-8")
    swatch(open_editor(side), 14)
    tool(side, "Blocks", "Pin")
    side.click(*OPEN_SKY)
    assert side.color_at(*OPEN_SKY) == (255, 119, 168)
    side.press("Unpin")
    assert side.color_at(*OPEN_SKY) != (255, 119, 168)


def test_red_labels_are_picked_and_break_no_rule(side, start):
    turn_to(side, "Text and glass")
    swatch(side, 1)
    type_hex(side, "ff2020")
    side.press("Save")
    side = start(play=True)
    label = side.director.frame().palette.index((255, 32, 32))
    assert written(side.pixels(), "Last wave", [label])
    assert side.warnings == []


@pytest.mark.parametrize(
    ("layer", "key"), [("Late in a game", "late"), ("In danger", "danger"), ("After a wave", "wave")]
)
def test_each_living_variant_is_shown_edited_and_saved(side, start, layer, key):
    turn_to(side, layer)
    paint_sky(side, "123456")
    assert side.color_at(*OPEN_SKY) == (0x12, 0x34, 0x56)
    side.press("Save")
    side = start(play=True)
    assert side.color_at(*OPEN_SKY) == (70, 70, 70)
    assert getattr(side.theme.sheet.living, key)[0][SKY] == (0x12, 0x34, 0x56)


def test_a_new_palette_grows_by_add_and_six_digits(start):
    side = start("COVER=")
    side.pick("Palettes", "New Palette")
    for digits in "ff0000", "00ff00":
        side.press("Add")
        side.type(digits)
    assert list(colors(side).values())[2:] == [(255, 0, 0), (0, 255, 0)]


def test_the_title_names_what_save_writes(side):
    paint_sky(side, "123456")
    save_as_new(side, "Dusk")
    assert side.requester.title == "Variant Dusk"
    side.type("654321")
    assert side.shows("Variant Dusk (not saved)")


def test_a_held_arrow_crosses_a_slider_in_three_seconds(side):
    side.click(*OPEN_SKY)
    side.pad("a")
    side.send(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    side.wait(150)
    assert side.requester.editing.color == (255, 70, 70)


@pytest.mark.parametrize("language", languages())
def test_every_tool_says_what_it_does_while_it_is_pointed_at(start, language):
    side = open_editor(start("PALETTE=db16", "COVER=", f"LANGUAGE={language}"))
    editor, hints = side.requester, set()
    for layer in COLORS, TEXT, PALETTE:
        editor.editing.turn_to(layer)
        side.type("")
        for tab in [g for g in editor.gadgets if isinstance(g, Tab)]:
            click(side, tab)
            tools = [g for g in editor.gadgets if isinstance(g, Button) and isinstance(g.action, Tool)]
            hints |= {each.action.hint for each in tools}
    assert len(hints) > 25 and max(map(len, hints)) <= 77
    side.move(*tools[-1].rect.move(editor.rect.topleft).center)
    assert side.shows(tools[-1].action.hint)


def test_a_pack_with_more_colors_is_dropped_on_the_open_editor(side):
    side.drop(shutil.copytree(bundled_data() / "packs/aurora", Path("other").resolve()))
    assert side.session.pack_name == "other" and not side.session.selection.draft


def test_what_is_typed_while_the_screen_is_slow_to_follow_is_not_lost(side):
    side.click(*OPEN_SKY)
    side.patient, slow = False, threading.Event()
    side.ui.worker.start(Job("slow", partial(slow.wait, 20)))
    side.type("111111")
    side.wait(20)
    side.type("123456")
    slow.set()
    side.patient = True
    side.wait(2)
    assert side.color_at(*OPEN_SKY) == (0x12, 0x34, 0x56)


def test_undoing_a_new_palette_puts_down_the_tool_that_was_to_move_its_colors(side):
    tool(side, "File", "New Palette")
    side.press("Move")
    side.press("Undo")
    swatch(side, FIRST_BLOCK)
    assert side.requester.editing.entry == FIRST_BLOCK and not side.requester.editing.unsaved


def test_a_gamepad_makes_a_palette_from_nothing(start):
    def go_to(wanted):
        for _step in range(40):
            if wanted(side.requester.focus):
                return
            side.pad("next")
        pytest.fail("the focus never gets there")

    side = start("COVER=")
    side.pad("start", "left", "up", "up", "a")  # Palettes > New Palette
    go_to(lambda focus: getattr(focus, "text", "") == "Add")
    side.pad("a")
    go_to(lambda focus: isinstance(focus, Slider))
    side.pad("right", "right", "b", "a", "start")  # close, Save, and the name that is offered
    assert start().session.loaded.colors == ((0, 0, 0), (255, 255, 255), (2, 0, 0))
