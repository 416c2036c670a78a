"""What the palette editor saves, and the spare that keeps what it has not."""

import time
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from side_amiga.app.ending import keep_everything
from side_amiga.base.errors import SideError
from side_amiga.formats import ilbm
from side_amiga.packs.library.listing import user_packs
from side_amiga.scenes.workshop.palette_editor import saving
from tests.side.palette_editing import (
    OPEN_SKY,
    editing_a_sheet,
    own_packs,
    save_as_new,
    swatch,
    type_hex,
)
from tests.side.part_kit import gem, save
from tests.side.playing import FADE, Player
from tests.side.sheet_kit import SKY, good_sheet
from tools.desktop import wait_for


@pytest.fixture
def side(start):
    return editing_a_sheet(start)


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
    assert len(keep_everything(side.context)) == 1 and not side.requester.closed
    user_packs().unlink()
    assert keep_everything(side.context) == [] and own_packs() == ["Unsaved palette"]
    side.key("escape")
    side.press("Discard")
    assert own_packs() == []


def test_closing_asks_before_it_discards_and_quitting_keeps_the_work(side, start):
    side.click(*OPEN_SKY)
    type_hex(side, "123456")
    side.key("escape")
    side.press("Go back")
    assert side.color_at(*OPEN_SKY) == (0x12, 0x34, 0x56)
    assert start().settings.pack is None
    assert own_packs() == ["Unsaved palette"]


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
