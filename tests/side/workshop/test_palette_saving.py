"""What the palette editor saves, and the draft that keeps what it has not."""

import os
import shutil
import time
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from side_amiga.app.start import keep_everything
from side_amiga.base.errors import SideError
from side_amiga.base.files import read_asset
from side_amiga.base.folders import bundled_data, bundled_sheet
from side_amiga.formats import ilbm
from side_amiga.imaging.cycling import moving_entries
from side_amiga.scenes.workshop.palette_editor import drafts
from side_amiga.scenes.workshop.palette_editor.layers import Work
from side_amiga.sheet.recolor.coloring import Coloring
from tests.side.configs import put
from tests.side.palette_editing import (
    OPEN_SKY,
    drag,
    editing_a_sheet,
    open_editor,
    own_packs,
    paint_sky,
    save_as_new,
    type_hex,
)
from tests.side.part_kit import gem, save
from tests.side.playing import FADE, Player
from tests.side.sheet_kit import FACES, good_sheet
from tools.desktop import wait_for

BLUE = 0x12, 0x34, 0x56
LABELS = "NAME=Mini\nAUTHOR=Ann\nVERSION=1.0\nDESCRIPTION=Credits here\n"


@pytest.fixture
def side(start):
    return editing_a_sheet(start)


@pytest.fixture
def mini(home):
    """A background, a folder of blocks and a shade."""
    folder = home / "packs/mini"
    save(folder / "bg.png", Image.new("RGB", (320, 240), (70, 70, 70)))
    for number, face in enumerate(FACES, 1):
        save(folder / f"blocks/{number}.png", gem(face))
    put(folder / "LICENSE.txt", "All mine")
    return put(folder / "tooltypes.ini", f"{LABELS}BACKGROUND=bg.png\nBLOCKS=blocks\nSHADE=60\n").parent


def files(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def touched(folder, before):
    return {
        name for name, data in (before | files(folder)).items() if before.get(name) != files(folder).get(name)
    }


def draft_files(home):
    return list((home / "drafts").glob("*.json"))


def test_save_writes_a_variant_and_its_line_and_nothing_else(start, mini):
    before = files(mini)
    side = open_editor(start(pack="mini"))
    paint_sky(side, "123456")
    save_as_new(side, "Night")
    assert touched(mini, before) == {"tooltypes.ini", "variants/Night.png"}
    assert files(mini)["tooltypes.ini"] == before["tooltypes.ini"] + b"VARIANT=variants/Night.png\n"
    assert start(play=True, pack="mini").color_at(*OPEN_SKY) == BLUE


def test_save_under_a_palette_leaves_a_sheet_its_255_colors_and_blocks_their_files(start, mini):
    shutil.copy(bundled_sheet(), mini / "sheet.iff")
    put(mini / "tooltypes.ini", "PICTURE=sheet.iff\nBLOCKS=blocks\n")
    before = files(mini)
    side = start(pack="mini")
    side.key("f8")
    type_hex(open_editor(side), "102010")
    save_as_new(side)
    assert files(mini) == before
    assert (0x10, 0x20, 0x10) in side.session.loaded.colors


def test_save_with_a_photo_on_trial_leaves_the_pack_under_it_alone(start, mini):
    before = files(mini)
    side = start(pack="mini")
    side.drop(Path(save("sky.png", Image.new("RGB", (320, 240), "purple"))))
    side.wait(FADE)
    side.key("escape")
    paint_sky(open_editor(side), "123456")
    save_as_new(side)
    assert files(mini) == before
    assert files(side.settings.pack.path)["sky.png"] == Path("sky.png").read_bytes()


def test_for_a_zip_save_makes_a_pack_of_the_untouched_parts_their_credits_and_the_variant(start, mini):
    before = files(mini)
    shutil.make_archive("mini", "zip", mini)
    shutil.rmtree(mini)
    side = open_editor(start(pack="mini.zip"))
    paint_sky(side, "123456")
    save_as_new(side, "Night")
    pack = side.settings.pack
    assert touched(pack.path, before) == {"tooltypes.ini", "variants/Night.png"}
    assert (pack.author, pack.version, pack.description) == ("Ann", "1.0", "Credits here")


def test_a_bundled_pack_keeps_its_other_variants_and_its_animations(start):
    side = open_editor(start("COVER=", pack="reef"))
    paint_sky(side, "123456")
    save_as_new(side, "Mine")
    before = files(bundled_data() / "packs/reef")
    assert touched(side.settings.pack.path, before) == {"tooltypes.ini", "variants/Mine.png"}


def test_a_new_pack_with_a_deleted_ones_name_keeps_its_part_lines(side, start, mini):
    paint_sky(side, "111111")
    save_as_new(side)
    folder = side.settings.pack.path
    side.press("Close")
    shutil.rmtree(folder)
    mini.rename(folder)
    paint_sky(side := open_editor(start(pack=folder.name)), "123456")
    save_as_new(side)
    assert "BACKGROUND=bg.png\nBLOCKS=blocks\nSHADE=60\n" in (folder / "tooltypes.ini").read_text()


def test_day_and_night_are_one_pack_and_outlive_a_repainted_sprite(start, mini):
    side = open_editor(start(pack="mini"))
    paint_sky(side, "111111")
    save_as_new(side, "Day")
    type_hex(side, "80c0ff")
    side.press("Save")
    type_hex(side, "123456")
    side.press("File")
    save_as_new(side, "Night", "Save As...")
    save(mini / "blocks/1.png", gem("orange"))
    side = start(play=True, pack="mini")
    assert side.color_at(*OPEN_SKY) == BLUE
    for name, color in ("Day", (0x80, 0xC0, 0xFF)), ("As Painted", (70, 70, 70)), ("Night", BLUE):
        side.pick("Palettes", "Variants", name)
        assert side.color_at(*OPEN_SKY) == color


def test_undo_after_save_as_does_not_lead_save_back_to_the_earlier_variant(start, mini):
    side = open_editor(start(pack="mini"))
    paint_sky(side, "111111")
    save_as_new(side, "Day")
    before = files(mini)
    type_hex(side, "123456")
    drag(side, 0, 1)
    side.press("File")
    save_as_new(side, "Night", "Save As...")
    side.key("ctrl+z", "ctrl+s")
    assert touched(mini, before) == {"variants/Night.png"}


def test_another_variants_name_is_not_taken_unasked(start, mini):
    side = open_editor(start(pack="mini"))
    paint_sky(side, "111111")
    save_as_new(side, "Day")
    before = files(mini)
    type_hex(side, "123456")
    side.press("File")
    save_as_new(side, "DAY", "Save As...")
    side.key("return")
    assert files(mini) == before


def test_a_range_on_animated_blocks_is_saved(start):
    frames = [Image.new("RGB", (192, 16), (200, level, 0)) for level in (0, 120)]
    side = open_editor(start(f"BLOCKS={save('blocks.gif', *frames, duration=[100, 300])}"))
    first, second = (frame[0] for frame in side.theme.sheet.motions[0].frames)
    side.requester.editing.choose(first)
    side.requester.editing.make_range(second)
    save_as_new(side)
    sheet = start().theme.sheet
    assert {frame[0] for frame in sheet.motions[0].frames} <= moving_entries(sheet.cycles)
    assert sheet.motions[0].timing.milliseconds == (100, 300)


def test_a_pack_that_the_first_releases_editor_made_still_opens(start):
    put("old/edited.iff", ilbm.encode(good_sheet()))
    put("old/edited.gpl", "GIMP Palette\nName: Side\n#\n0 0 0\n70 70 70\n255 255 255\n")
    put("old/tooltypes.ini", "NAME=My palette\nPICTURE=edited.iff\nPALETTE=edited.gpl\nDITHER=ORDERED\n")
    side = open_editor(start(pack="old"))
    paint_sky(side, "505050")
    side.press("Save")
    assert start(play=True, pack="old").session.loaded.colors[1] == (80, 80, 80)


def test_edits_outlive_a_kill_and_the_next_start_says_where_they_are(side, home, monkeypatch):
    monkeypatch.setattr(drafts, "SECONDS", 0.01)
    paint_sky(side, "123456")
    wait_for(lambda: draft_files(home), seconds=20)
    after = Player(pack="mine.iff")  # the first has had no chance to close
    assert after.ui.notices.texts == ["Your unsaved colors are waiting in Palettes > Edit Colors."]
    assert open_editor(after).color_at(*OPEN_SKY) == BLUE
    after.close()


def test_discard_in_one_window_leaves_what_another_has_adopted(side, home):
    paint_sky(side, "123456")
    side.requester.abandon()
    other = open_editor(Player(pack="mine.iff"))
    side.requester.close()
    assert len(draft_files(home)) == 1
    other.close()


def test_quitting_with_no_room_for_the_edits_is_refused_until_there_is(side, home):
    put(home / "drafts", "in the way")
    paint_sky(side, "123456")
    assert len(keep_everything(side.context)) == 1 and not side.requester.closed
    (home / "drafts").unlink()
    assert keep_everything(side.context) == [] and len(draft_files(home)) == 1
    side.key("escape")
    side.press("Discard")
    assert draft_files(home) == []


def test_closing_asks_before_it_discards_and_quitting_keeps_the_work(side, start):
    paint_sky(side, "123456")
    side.key("escape")
    side.press("Go back")
    assert side.color_at(*OPEN_SKY) == BLUE
    assert open_editor(start(pack="mine.iff")).color_at(*OPEN_SKY) == BLUE
    assert own_packs() == []


def test_one_change_is_enough_to_hear_that_no_draft_can_be_kept(side, monkeypatch):
    def refuse(*_arguments, **_options):
        raise SideError("the disk is full")

    monkeypatch.setattr(drafts, "SECONDS", 0.01)
    monkeypatch.setattr(drafts, "write_file", refuse)
    paint_sky(side, "123456")
    wait_for(lambda: side.wait(2) or side.warnings, seconds=5)
    assert side.warnings == ["These colors would not survive a crash. the disk is full"]
    side.requester.close()


def test_unsaved_edits_carry_over_to_a_picture_that_is_saved_meanwhile(side):
    paint_sky(side, "123456")
    sheet = good_sheet()
    Path("mine.iff").write_bytes(ilbm.encode(replace(sheet, pixels=bytes([30]) * 640 + sheet.pixels[640:])))
    side.wait(50)
    assert side.pixels()[0] == 30 and side.color_at(*OPEN_SKY) == BLUE
    side.press("Undo")
    assert side.pixels()[0] == 30 and side.color_at(*OPEN_SKY) != BLUE
    side.press("Redo")
    side.key("escape")
    assert side.shows("have not been saved")


def test_unsaved_edits_stay_as_a_draft_when_another_pack_is_dropped(side, start, mini):
    paint_sky(side, "123456")
    side.drop(mini)
    side.wait(FADE)
    assert open_editor(start(pack="mine.iff")).color_at(*OPEN_SKY) == BLUE


def test_a_frozen_draft_opens_whole():
    work = drafts.decode(read_asset(Path(__file__).parents[2] / "frozen/draft-1.json"), Work(Coloring()))
    assert (work.variant_name, work.coloring.variant.stages) == ("Night", ((BLUE,),))
    assert (work.coloring.label_color, work.coloring.cycling) == ((255, 0, 0), "BLEND")
    assert work.coloring.palette == (((255, 255, 255), (0, 0, 0)), ((BLUE, (0, 0, 0)),))


def test_a_variant_drawn_by_hand_is_dropped_and_saved_under_its_files_name(start, mini):
    drawn = Image.new("RGB", (8, 16), (70, 70, 70))
    drawn.paste(BLUE, (0, 8, 8, 16))
    before, side = files(mini), start("COVER=", pack="mini")
    side.drop(Path(save("Ink.png", drawn)))
    side.press("Yes")
    side.press("Save")
    assert touched(mini, before) == {"tooltypes.ini", "variants/Ink.png"}
    assert start(play=True, pack="mini").color_at(*OPEN_SKY) == BLUE


@pytest.mark.parametrize("kind", ["palette", "variant"])
def test_the_editor_opens_though_the_file_of_the_colors_that_are_shown_has_gone(start, home, mini, kind):
    side = open_editor(start("COVER=", pack="mini"))
    if kind == "palette":
        side.requester.editing.start_palette()
        side.step()
    else:
        paint_sky(side, "123456")
    save_as_new(side)
    side.press("Close")
    shutil.rmtree(home / "palettes" if kind == "palette" else mini / "variants")
    assert open_editor(side).requester.editing.swatches


def test_a_damaged_draft_does_not_hide_an_older_one(start, home):
    side = editing_a_sheet(start)
    paint_sky(side, "123456")
    keep_everything(side.context)
    (good,) = (home / "drafts").iterdir()
    damaged = put(good.with_stem(f"{good.stem}0"), "{")
    os.utime(damaged, (time.time() + 60,) * 2)
    assert open_editor(start(pack="mine.iff")).requester.editing.unsaved
    assert damaged.read_text() == "{"
