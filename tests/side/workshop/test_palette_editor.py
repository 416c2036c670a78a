import time
from dataclasses import replace
from pathlib import Path

import pygame
import pytest
from PIL import Image

from side_amiga.app.ending import keep_everything
from side_amiga.base.errors import SideError
from side_amiga.base.folders import bundled_sheet
from side_amiga.formats import ilbm, palettes
from side_amiga.imaging.adjust import Adjustment
from side_amiga.intuition.gadgets.simple import Slider
from side_amiga.packs.library.listing import list_packs, user_packs
from side_amiga.scenes.screens.high_scores import HighScoreScreen
from side_amiga.scenes.workshop.palette_editor import saving
from side_amiga.scenes.workshop.palette_editor.draft import Draft
from side_amiga.scenes.workshop.palette_editor.gadgets import HexField
from side_amiga.scenes.workshop.palette_editor.version import Version
from side_amiga.sheet.loading import sheet_from_picture
from side_amiga.sheet.pens import PENS, broken_pens
from side_amiga.sheet.recolor.repaint import remap
from side_amiga.sheet.recolor.screen import recolored
from tests.side.part_kit import gem, save
from tests.side.playing import FADE, Player
from tests.side.sheet_kit import FIRST_BLOCK, SKY, good_sheet, no_warning
from tests.side.sheet_kit import load as load_picture
from tools.desktop import wait_for

OPEN_SKY = 620, 60
GREENS = (15, 56, 15), (48, 98, 48), (139, 172, 15), (155, 188, 15)


@pytest.fixture
def side(start):
    Path("mine.iff").write_bytes(ilbm.encode(good_sheet()))
    game = start(pack="mine.iff")
    game.key("ctrl+e")
    game.wait(FADE)
    return game


def swatch(side, index):
    editor = side.requester
    side.click(*editor.swatches.cells[index].move(editor.rect.topleft).center)


def click(side, gadget):
    side.click(*gadget.rect.move(side.requester.rect.topleft).center)


def type_hex(side, text):
    click(side, next(gadget for gadget in side.requester.gadgets if isinstance(gadget, HexField)))
    for letter in text:
        side.type(letter)


def drag(side, number, *parts):
    """The slider of that row, through those parts of its length."""
    rect = [g for g in side.requester.gadgets if isinstance(g, Slider)][number].rect
    rect = rect.move(side.requester.rect.topleft)
    side.button(*rect.center, True)
    for part in parts:
        side.move(rect.left + round(part * rect.width), rect.centery)
    side.button(rect.left + round(parts[-1] * rect.width), rect.centery, False)


def save_as_new(side, name="", button="Save"):
    side.press(button)
    side.type(name)
    side.press("OK")


def own_packs():
    return sorted(pack.title for pack in list_packs() if not pack.bundled)


def picture(side):
    """The top of the screen, which the editor does not cover."""
    frame = side.director.frame()
    return [frame.palette[index] for index in side.pixels()[640 * 40 : 640 * 98]]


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


def test_save_asks_once_and_then_updates_that_pack_even_after_a_restart(side, start):
    side.click(*OPEN_SKY)
    type_hex(side, "111111")
    save_as_new(side, "Mint")
    ini = side.settings.pack.path / "tooltypes.ini"
    ini.write_text(ini.read_text() + "AUTHOR=me ; mine\n")
    side = start()
    side.key("ctrl+e")
    side.wait(FADE)
    side.click(*OPEN_SKY)
    type_hex(side, "222222")
    side.press("Save")
    assert own_packs() == ["Mint"] and "AUTHOR=me ; mine" in ini.read_text()
    type_hex(side, "333333")
    save_as_new(side, "Moss", "Save As...")
    assert own_packs() == ["Mint", "Moss"]
    assert [start(play=True, pack=name).color_at(*OPEN_SKY)[0] for name in own_packs()] == [0x22, 0x33]


def test_all_entries_of_one_colour_change_in_one_edit(start):
    sheet = remap(load_picture(bundled_sheet()), GREENS, no_warning)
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
    assert side.theme.sheet.background == recolored(side.session.assets.sheet, GREENS, "ORDERED").background
    swatch(side, 4)
    type_hex(side, "803030")
    seen = picture(side)
    assert set(side.director.frame().palette) == {*GREENS, (0x80, 0x30, 0x30)} - {GREENS[1]}
    save_as_new(side)
    side = start()
    side.key("ctrl+e")
    side.wait(FADE)
    assert picture(side) == seen


def test_edits_outlive_a_kill_and_the_next_start_says_where_they_are(side, monkeypatch):
    monkeypatch.setattr(saving, "SPARE_SECONDS", 0.01)
    side.click(*OPEN_SKY)
    type_hex(side, "123456")
    deadline = time.monotonic() + 20
    while not own_packs() and time.monotonic() < deadline:
        time.sleep(0.01)
    after = Player(play=True, pack="unsaved-palette")  # the first has had no chance to close
    assert after.ui.notices.texts == ["Your last palette edits are in the Packs menu, as Unsaved palette."]
    assert after.color_at(*OPEN_SKY) == (0x12, 0x34, 0x56)
    after.close()


def test_quitting_with_no_room_for_the_edits_is_refused_until_there_is(side):
    user_packs().parent.mkdir(parents=True, exist_ok=True)
    user_packs().write_text("in the way")
    side.click(*OPEN_SKY)
    type_hex(side, "123456")
    assert len(keep_everything(side.navigator)) == 1 and not side.requester.closed
    user_packs().unlink()
    assert keep_everything(side.navigator) == [] and own_packs() == ["Unsaved palette"]
    side.key("escape")
    side.press("Discard")
    assert own_packs() == []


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
    assert [cycle[:2] for cycle in side.session.assets.sheet.cycles] == [(SKY, SKY + 3)]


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


def test_closing_asks_before_it_discards_and_quitting_keeps_the_work(side, start):
    side.click(*OPEN_SKY)
    type_hex(side, "123456")
    side.key("escape")
    side.press("Go back")
    assert side.color_at(*OPEN_SKY) == (0x12, 0x34, 0x56)
    assert start().settings.pack is None
    assert own_packs() == ["Unsaved palette"]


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


def test_animated_blocks_still_move_after_a_save(start):
    frames = [Image.new("RGB", (192, 16), (200, level, 0)) for level in (0, 120)]
    frames[0].save("blocks.gif", save_all=True, append_images=frames[1:], duration=[100, 300])
    side = start("BLOCKS=blocks.gif")
    side.key("ctrl+e")
    side.wait(FADE)
    side.requester.draft.choose(side.theme.sheet.blocks[0][0])
    type_hex(side, "0000ff")
    save_as_new(side)
    sheet = start().theme.sheet
    assert [sheet.palette[frame[0]] for frame in sheet.motions[0].frames] == [(0, 0, 255), (200, 120, 0)]
    assert sheet.motions[0].timing.milliseconds == (100, 300)


@pytest.mark.parametrize("palette", ["NONE", "pico-8"])
def test_a_frames_and_a_pointers_new_colours_are_saved_and_so_is_an_explosions_timing(start, palette):
    frame = Image.new("RGB", (12, 12), (255, 163, 0))
    frame.paste(0, (2, 2, 10, 10))
    pointer = Image.new("RGBA", (6, 6))
    pointer.paste((255, 163, 0, 255), (0, 0, 4, 4))
    boom = save("boom.png", *(gem("red", spot=n) for n in range(3)), duration=[50, 50, 400])
    parts = f"FRAME={save('f.png', frame)}", f"POINTER={save('p.png', pointer)}", f"EXPLOSION={boom}"
    side = start(*parts, f"PALETTE={palette}")
    side.key("ctrl+e")
    side.wait(FADE)
    side.requester.draft.choose(side.theme.sheet.frame.pixels[0])
    type_hex(side, "00ff99")
    save_as_new(side)
    later = start()
    sheet = later.theme.sheet
    assert later.warnings == [] and (sheet.frame.size, sheet.pointer.size) == ((24, 12), (8, 4))
    assert {sheet.palette[piece.pixels[0]] for piece in (sheet.frame, sheet.pointer)} == {(0, 255, 153)}
    assert sheet.explosion_timing.milliseconds == (50, 50, 400)


def test_a_palettes_swatches_are_counted_from_0():
    sheet = sheet_from_picture(good_sheet(), no_warning)
    draft = Draft(Version.of(recolored(sheet, GREENS, "NONE"), sheet))
    draft.choose(draft.now.entries[3])
    assert (draft.place, draft.color) == (3, GREENS[3])


def test_one_change_is_enough_to_hear_that_no_spare_can_be_kept(side, monkeypatch):
    def refuse(*_arguments, **_options):
        raise SideError("the disk is full")

    monkeypatch.setattr(saving, "SPARE_SECONDS", 0.01)
    monkeypatch.setattr(saving, "write_pack", refuse)
    swatch(side, SKY)
    side.requester.draft.set_color((1, 2, 3), "hex")
    side.move(*OPEN_SKY)
    wait_for(lambda: side.wait(2) or side.warnings, seconds=5)
    assert side.warnings == ["These colors would not survive a crash. the disk is full"]
    side.requester.close()


def test_unsaved_edits_carry_over_to_a_picture_that_is_saved_meanwhile(side):
    side.click(*OPEN_SKY)
    type_hex(side, "123456")
    sheet = good_sheet()
    Path("mine.iff").write_bytes(ilbm.encode(replace(sheet, pixels=bytes([30]) * 640 + sheet.pixels[640:])))
    side.wait(50)
    assert side.pixels()[0] == 30 and side.color_at(*OPEN_SKY) == (0x12, 0x34, 0x56)
    side.press("Undo")
    assert side.requester.draft.now.picture.pixels[0] == 30 and side.color_at(*OPEN_SKY) != (0x12, 0x34, 0x56)
    side.press("Redo")
    side.key("escape")
    assert side.shows("have not been saved")


def test_unsaved_edits_that_other_colors_displace_stay_as_a_pack(side, start):
    side.click(*OPEN_SKY)
    type_hex(side, "123456")
    Image.new("RGB", (320, 240), "purple").save("sky.png")
    side.drop(Path("sky.png"))
    side.wait(FADE)
    side.press("Undo")
    assert "as Unsaved palette" in side.ui.notices.texts[-1]
    side.press("Close")
    assert start(play=True, pack="unsaved-palette").color_at(*OPEN_SKY) == (0x12, 0x34, 0x56)


def test_over_a_game_the_blocks_stay_in_view_and_can_be_picked(start):
    side = start(play=True)
    side.key("ctrl+e")
    side.wait(FADE)
    assert side.blocks(196, 14, 1, 1) == ["1"]
    side.click(196 + 8, 14 + 4)
    assert side.requester.draft.entry == side.theme.sheet.blocks[0][4 * 32 + 8]
