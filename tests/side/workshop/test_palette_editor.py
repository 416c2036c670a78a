"""Changing colours in the palette editor."""

from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from side_amiga.base.folders import bundled_sheet
from side_amiga.formats import ilbm, palettes
from side_amiga.imaging.adjust import Adjustment
from side_amiga.scenes.screens.high_scores import HighScoreScreen
from side_amiga.scenes.workshop.palette_editor.draft import Draft
from side_amiga.scenes.workshop.palette_editor.version import Version
from side_amiga.sheet.loading import sheet_from_picture
from side_amiga.sheet.pens import PENS, broken_pens
from side_amiga.sheet.recolor.screen import recolored
from tests.side.palette_editing import (
    GREENS,
    OPEN_SKY,
    drag,
    editing_a_sheet,
    picture,
    save_as_new,
    swatch,
    type_hex,
)
from tests.side.playing import FADE
from tests.side.sheet_kit import FIRST_BLOCK, SKY, good_sheet, no_warning
from tests.side.sheet_kit import load as load_picture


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
    while getattr(side.requester.focus, "text", "") != "Pick":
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


def test_all_entries_of_one_colour_change_in_one_edit(start):
    sheet = load_picture(bundled_sheet())
    sheet = replace(
        sheet, palette=tuple(c if n in PENS else GREENS[n % 4] for n, c in enumerate(sheet.palette))
    )
    Path("green.iff").write_bytes(ilbm.encode(sheet))
    side = start(pack="green.iff")
    side.key("ctrl+e")
    side.wait(FADE)
    swatch(side, sheet.palette.index(GREENS[1]))
    side.press("Same Color")
    type_hex(side, "ff0000")
    assert sheet.palette.count(GREENS[1]) > 20
    assert side.requester.draft.now.palette == tuple(
        (255, 0, 0) if c == GREENS[1] else c for c in sheet.palette
    )


def test_an_adjustment_changes_the_selection_alone_and_goes_back_without_loss(side):
    draft, before = side.requester.draft, good_sheet().palette

    def changed():
        return {index for index in range(256) if draft.now.palette[index] != before[index]}

    side.press("2")
    drag(side, 2, 0)
    assert changed() == {FIRST_BLOCK + 1}
    draft.adjust("brightness", 0)
    assert changed() == set()
    side.press("Background")
    drag(side, 4, 1)
    assert changed() == {SKY}
    side.press("Undo")
    swatch(side, 8)
    side.press("From-To")
    swatch(side, 16)
    drag(side, 3, 0)
    assert changed() == set(range(8, 17)) - set(PENS)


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


def test_adjusting_the_background_leaves_the_blocks_that_share_its_entries():
    sheet = sheet_from_picture(load_picture(bundled_sheet()), no_warning)
    draft = Draft(Version.of(sheet))
    draft.select_background()
    draft.adjust("hue", 90)
    changed = {index for index in range(256) if draft.now.palette[index] != sheet.palette[index]}
    assert len(changed) > 100 and changed.isdisjoint(b"".join(sheet.blocks))


def test_four_bits_snaps_every_colour(side):
    side.press("4 Bits")
    for old, new in zip(good_sheet().palette, side.director.frame().palette, strict=True):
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
    side = start("PALETTE=cga")
    side.key("ctrl+e")
    side.wait(FADE)
    side.press("Load...")
    side.key("ctrl+x")
    side.type("gameboy")
    side.press("Load")
    side.key("return")
    assert side.theme.sheet.background == recolored(side.session.loaded.art, GREENS, "ORDERED").background
    swatch(side, 4)
    type_hex(side, "803030")
    seen = picture(side)
    assert set(side.director.frame().palette) == {*GREENS, (0x80, 0x30, 0x30)} - {GREENS[1]}
    save_as_new(side)
    side = start()
    side.key("ctrl+e")
    side.wait(FADE)
    assert picture(side) == seen


def test_copy_swap_and_spread(side):
    before = side.requester.draft.now.palette
    for first, tool, second in (30, "Copy", 100), (31, "Swap", 104), (100, "Spread", 104):
        swatch(side, first)
        side.press(tool)
        swatch(side, second)
    after = side.director.frame().palette
    assert (after[100], after[104], after[31]) == (before[30], before[31], before[104])
    assert after[102] == (225, 125, 45)


def test_a_broken_rule_is_named_at_once_stays_readable_and_is_mended_by_save(side):
    swatch(side, 1)
    assert side.shows("must be white. That holds.")
    type_hex(side, "000000")
    assert side.shows("must be white! Save will mend it.")
    save_as_new(side)
    assert broken_pens(ilbm.decode(side.settings.picture.read().data).palette) == []


def test_a_range_cycles_and_is_saved(side):
    side.click(*OPEN_SKY)
    side.press("Range")
    swatch(side, SKY + 3)
    assert len({side.wait(9) or side.color_at(*OPEN_SKY) for _ in range(4)}) == 4
    save_as_new(side)
    assert [cycle[:2] for cycle in side.session.loaded.art.cycles] == [(SKY, SKY + 3)]


def test_a_palette_goes_out_and_comes_back_and_no_file_is_replaced_unasked(side):
    Path("palette.gpl").write_text("mine")
    side.press("Export...")
    side.press("Export")
    side.press("Cancel")
    assert Path("palette.gpl").read_text() == "mine"
    side.press("Export...")
    side.press("Export")
    side.press("Replace")
    assert palettes.decode(Path("palette.gpl").read_bytes()) == good_sheet().palette
    side.click(*OPEN_SKY)
    type_hex(side, "123456")
    side.press("Load...")
    side.press("Load")
    side.key("return")  # a long palette goes entry by entry
    assert side.color_at(*OPEN_SKY) == (70, 70, 70)


def test_a_grey_keeps_the_hue_that_its_slider_has():
    draft = Draft(Version.of(sheet_from_picture(good_sheet(), no_warning)))
    draft.choose(SKY)
    for name, value in ("H", 120), ("V", 100), ("S", 100):
        draft.set_channel(name, value)
    assert draft.color == (0, 255, 0)


def test_a_spread_steps_over_the_pens():
    draft = Draft(Version.of(sheet_from_picture(good_sheet(), no_warning)))
    draft.entry = 5
    draft.spread(20)
    assert [draft.now.palette[pen] for pen in PENS] == [good_sheet().palette[pen] for pen in PENS]


def test_a_palettes_swatches_are_counted_from_0():
    sheet = sheet_from_picture(good_sheet(), no_warning)
    draft = Draft(Version.of(recolored(sheet, GREENS, "NONE"), sheet))
    draft.choose(draft.now.entries[3])
    assert (draft.place, draft.color) == (3, GREENS[3])


def test_over_a_game_the_blocks_stay_in_view_and_can_be_picked(start):
    side = start(play=True)
    side.key("ctrl+e")
    side.wait(FADE)
    assert side.blocks(196, 14, 1, 1) == ["1"]
    side.click(196 + 8, 14 + 4)
    assert side.requester.draft.entry == side.theme.sheet.blocks[0][4 * 32 + 8]
