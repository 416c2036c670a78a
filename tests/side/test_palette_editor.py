from pathlib import Path

import pytest

from side_amiga.formats import ilbm, palettes
from side_amiga.packs.library import list_packs
from side_amiga.scenes.screens.high_scores import HighScoreScreen
from side_amiga.scenes.workshop.palette_editor.draft import Draft
from side_amiga.sheet.pens import PENS, broken_pens
from tests.side.playing import FADE
from tests.side.sheet_kit import SKY, good_sheet

OPEN_SKY = 620, 60


@pytest.fixture
def side(start):
    Path("mine.iff").write_bytes(ilbm.encode(good_sheet()))
    game = start(pack="mine.iff")
    game.key("ctrl+e")
    game.wait(FADE)
    return game


def swatch(side, index):
    editor = side.requester
    side.click(*editor.swatches.cell_rect(index).move(editor.rect.topleft).center)


def type_hex(side, text):
    side.click(130, 184)
    side.key("ctrl+x")
    side.type(text)


def test_a_picked_colour_changes_live_and_is_there_after_a_restart(side, start):
    source = Path("mine.iff").read_bytes()
    side.click(*OPEN_SKY)
    type_hex(side, "#c0FFee")
    assert side.color_at(*OPEN_SKY) == (0xC0, 0xFF, 0xEE)
    side.press("Save")
    assert isinstance(side.scene, HighScoreScreen) and Path("mine.iff").read_bytes() == source
    assert start(play=True).color_at(*OPEN_SKY) == (0xC0, 0xFF, 0xEE)


def test_a_gamepad_picks_edits_and_saves(side, start):
    side.pad(*["down"] * 8, "down", "right", "right", "right", "right")
    while getattr(side.requester.focus, "text", "") != "Pick":
        side.pad("next")
    side.pad("a", "up", "a", "right", "right", "b", "a")  # pick the sky; two more red; close, and Save
    assert start(play=True).color_at(*OPEN_SKY) == (72, 70, 70)


def test_a_dragged_slider_is_undone_in_one_step(side):
    side.click(*OPEN_SKY)
    side.button(100, 121, True)
    for x in (120, 150, 300):
        side.move(x, 121)
    side.button(300, 121, False)
    assert side.color_at(*OPEN_SKY) == (255, 70, 70)
    side.key("ctrl+z")
    assert side.color_at(*OPEN_SKY) == (70, 70, 70)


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
    side.press("Save")
    assert broken_pens(ilbm.decode(side.settings.picture.read().data).palette) == []


def test_a_range_cycles_and_is_saved(side):
    side.click(*OPEN_SKY)
    side.press("Range")
    swatch(side, SKY + 3)
    assert len({side.wait(9) or side.color_at(*OPEN_SKY) for _ in range(4)}) == 4
    side.press("Save")
    assert [cycle[:2] for cycle in side.theme.sheet.cycles] == [(SKY, SKY + 3)]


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
    assert side.color_at(*OPEN_SKY) == (70, 70, 70)


def test_closing_asks_before_it_discards_and_quitting_keeps_the_work(side, start):
    side.click(*OPEN_SKY)
    type_hex(side, "123456")
    side.key("escape")
    side.press("Go back")
    assert side.color_at(*OPEN_SKY) == (0x12, 0x34, 0x56)
    assert start().settings.pack is None
    assert [pack.title for pack in list_packs() if not pack.bundled] == ["My palette"]


def test_a_grey_keeps_the_hue_that_its_slider_has():
    draft = Draft(good_sheet().palette, ())
    draft.entry = SKY
    for name, value in ("H", 120), ("V", 100), ("S", 100):
        draft.set_channel(name, value)
    assert draft.color == (0, 255, 0)


def test_a_spread_steps_over_the_pens():
    draft = Draft(good_sheet().palette, ())
    draft.entry = 5
    draft.spread(20, PENS)
    assert [draft.now.palette[pen] for pen in PENS] == [good_sheet().palette[pen] for pen in PENS]
