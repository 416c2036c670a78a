"""Packs > Edit."""

from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image
from pygame import Rect

from side_amiga.base.folders import bundled_data
from side_amiga.formats import ilbm
from side_amiga.packs.library import listing
from side_amiga.scenes.cues import Audition
from side_amiga.scenes.screens.cover import Cover
from side_amiga.scenes.screens.showcase import Showcase
from side_amiga.scenes.workshop.common import PART_NAMES
from side_amiga.tooltypes.keys import FILE_KEYS
from tests.side.configs import put
from tests.side.part_kit import gems, save
from tests.side.playing import FADE
from tests.side.sheet_kit import SKY, good_sheet, with_entries
from tools.monkey.side_files import sprite

INI = "; my notes\nPICTURE=sheet.iff ; the art\nFUTURE=1\n"
PINK = 250, 100, 150


@pytest.fixture
def editing(start):
    put("mine/sheet.iff", ilbm.encode(good_sheet()))
    put("mine/tooltypes.ini", INI)
    side = start("COVER=", pack="mine")
    side.key("ctrl+d")
    side.wait(FADE)
    return side


def select(side, key):
    side.requester.files.move_to(list(PART_NAMES).index(key))


def choose(side, key, path):
    select(side, key)
    side.press("Choose...")
    side.type(str(path))
    side.key("return")
    side.wait(FADE)


def ini():
    return Path("mine/tooltypes.ini").read_text("utf-8")


def test_every_file_has_a_row():
    assert set(PART_NAMES) == {*FILE_KEYS, "PALETTE"}


def test_choose_play_and_clear_keep_the_inis_own_lines(editing, monkeypatch):
    choose(editing, "SONG_GAME", bundled_data() / "music" / "title.med")
    assert ini() == f"{INI}SONG_GAME=title.med\n" and editing.shows("title.med")
    song = editing.settings.song_game
    editing.requester._listen()
    assert editing.context.cues[-1] == Audition(song, song=True) and song.name.endswith("title.med")
    editing.press("Clear")
    assert ini() == INI and Path("mine/title.med").exists()


def test_a_folder_of_sprites_can_be_chosen_and_a_wrong_file_is_refused(editing):
    for number in range(6):
        put(f"gems/{number}.png", sprite(number))
    before = editing.theme.sheet.blocks
    choose(editing, "BLOCKS", "gems")
    editing.press("Choose")
    assert len(list(Path("mine/gems").iterdir())) == 6 and editing.theme.sheet.blocks != before
    choose(editing, "SOUND_NEW", Path("gems/0.png").absolute())
    assert "not an 8SVX" in editing.warnings[-1] and "SOUND_NEW" not in ini()


def test_open_hands_over_a_picture_and_its_saves_show(editing, launched):
    editing.press("Open")
    launched[0].write_bytes(ilbm.encode(with_entries(good_sheet(), {SKY: PINK})))
    editing.wait(50)
    assert editing.color_at(620, 80) == PINK


@pytest.mark.parametrize(
    ("name", "data"),
    [("run.bat", sprite(0)), ("a.png.desktop", sprite(0)), ("fake.png", b"#!/bin/sh")],
    ids=range(3),
)
def test_open_hands_over_nothing_else(editing, launched, name, data):
    put(f"mine/{name}", data)
    put("mine/tooltypes.ini", f"{INI}FRAME={name}")
    editing.wait(50)
    select(editing, "FRAME")
    editing.press("Open")
    assert launched == [] and "only a picture is opened" in editing.warnings[-1]


def test_the_well_is_dragged_and_the_rest_is_set_by_gamepad(editing):
    editing.press("Layout...")
    editing.button(300, 70, True)
    editing.move(340, 0)
    assert ini() == INI  # until the button is let go
    editing.button(340, 0, False)
    assert editing.theme.well.topleft == (296, 0)
    editing.pad("a", "right", "right", "left", "left", "b")  # the stack, and its X
    editing.press("Layout...")
    editing.pad("down", "a", "b")
    assert ini() == f"{INI}WELL=296,0\nSTACK=479,88\nFRAMES=NO\n"


def test_the_labels_are_fields(editing):
    editing.press("Details...")
    editing.key("tab")
    editing.type("Zoé ; me")
    editing.key("return")
    assert ini() == f'{INI}AUTHOR="Zoé ; me"\n' and editing.settings.pack.author == "Zoé ; me"


def test_a_problem_appears_as_it_is_saved_points_at_its_pixel_and_is_fixed(editing):
    pixels = bytearray(good_sheet().pixels)
    pixels[160 * 640 + 300] = 1
    put("mine/sheet.iff", ilbm.encode(replace(good_sheet(), pixels=bytes(pixels))))
    editing.wait(50)
    editor = editing.requester
    assert [problem.rule for problem in editor.problems] == ["color-1-unused", "tooltypes"]
    editing.pad("right", "down")
    _explosion, window, message, mark = (sprite.rect for sprite in editor.sprites())
    assert mark.center == (300, 160) and Rect(300, 160, 1, 1).collidelist([window, message]) < 0
    editing.press("Fix")
    assert [problem.rule for problem in editor.problems] == ["tooltypes"]


def test_a_bundled_pack_is_edited_as_a_copy_and_no_pack_as_a_new_one(start):
    side = start("COVER=", pack="aurora")
    side.key("ctrl+d", "return")
    assert side.requester.pack.path == listing.named("Aurora 2").path == side.settings.pack.path
    side.key("escape")
    side.pick("Packs", "No Pack")
    side.key("ctrl+d", "return")
    side.wait(FADE)
    assert side.settings.pack.name == "My pack" and side.shows("background.png") and side.shows("No problems")


def test_a_drop_goes_into_the_pack_being_edited(editing):
    editing.drop(bundled_data() / "sounds" / "lost.8svx")
    editing.press("Add to Pack")
    assert ini() == f"{INI}SOUND_LOST=lost.8svx\n" and editing.requester.pack.files["SOUND_LOST"]


def test_a_chosen_cover_is_shown_and_a_pasted_path_may_have_quotes(start):
    put("mine/tooltypes.ini", "")
    editing = start(pack="mine").skip_cover()
    editing.key("ctrl+d")
    editing.wait(FADE)
    path = put("front.iff", ilbm.encode(good_sheet()))
    choose(editing, "COVER", f'"{path.absolute()}"')
    assert isinstance(editing.scene, Cover) and ini() == "COVER=front.iff\n"
    editing.press("Layout...")
    assert isinstance(editing.scene, Showcase)


def test_only_the_pictures_of_a_chosen_drawer_are_copied(editing):
    put("stuff/diary.txt", "private")
    for expected in ([], ["gem.png"]):
        select(editing, "BLOCKS")
        editing.press("Choose...")
        editing.type(str(Path("stuff").absolute()))
        editing.key("return", "return")
        editing.wait(FADE)
        assert [path.name for path in Path("mine").glob("stuff/*")] == expected
        if not expected:
            assert "holds no pictures" in editing.warnings[-1] and ini() == INI
            editing.press("OK")
            put("stuff/gem.png", sprite(0))


def test_a_gamepad_spells_the_author_and_comes_down_on_save(editing):
    editing.press("Details...")
    editing.pad("down", "a", "down", "a", "start", "down", "down", "down", "a")
    assert "AUTHOR=A\n" in ini()


def test_a_chosen_sheet_is_not_hidden_by_the_parts(editing):
    choose(editing, "BACKGROUND", put("sky.png", sprite(1)))
    choose(editing, "PICTURE", put("pink.iff", ilbm.encode(with_entries(good_sheet(), {SKY: PINK}))))
    assert editing.color_at(620, 80) == PINK and "BACKGROUND" not in ini()


def test_the_palette_row_takes_the_palette_that_is_shown(editing):
    editing.key("f8")
    select(editing, "PALETTE")
    editing.press("Choose...")
    editing.press("Put It In")
    assert "PALETTE=gameboy" in ini() and len(editing.session.loaded.colors) == 4


def test_the_layouts_dither_is_not_hidden_by_the_menus(editing):
    editing.session.choose_for_pack("DITHER", "DIFFUSE")
    editing.step()
    editing.press("Layout...")
    editing.press("Diffuse dither")
    editing.press("OK")
    assert "DITHER=NONE" in ini() and editing.session.settings.dither == "NONE"


@pytest.mark.parametrize("palette", ["NONE", "ega"])
def test_a_photos_shade_stays_as_it_is_when_auto_is_unticked(start, palette):
    ramp = Image.linear_gradient("L").resize((900, 700))
    save("mine/photo.png", Image.merge("RGB", (ramp, ramp.rotate(90), ramp.rotate(45))))
    put("mine/tooltypes.ini", "BACKGROUND=photo.png\n")
    side = start("COVER=", f"PALETTE={palette}", pack="mine")
    side.key("ctrl+d")
    side.wait(FADE)
    side.press("Layout...")
    side.key(*["tab"] * 5, "space", "escape")
    assert ini().endswith("SHADE=60\n")


@pytest.fixture
def cropping(start):
    """Pixel art of 480x240, which is pink in its first 80 columns. The screen shows its middle 320."""
    picture = Image.new("RGB", (480, 240), "teal")
    picture.paste(PINK, (0, 0, 80, 240))
    save("mine/wide.png", picture)
    save("mine/boom.png", gems())
    put("mine/tooltypes.ini", "BACKGROUND=wide.png\nEXPLOSION=boom.png\n")
    side = start("COVER=", pack="mine")
    side.key("ctrl+d")
    side.wait(FADE)
    side.press("Layout...")
    return side


def test_the_background_is_dragged_to_crop_it(cropping):
    cropping.button(450, 40, True)
    cropping.move(630, 40)
    cropping.button(630, 40, False)
    assert ini().endswith("BACKGROUND_FOCUS=0,50\n")
    assert cropping.color_at(10, 30) == PINK


def test_the_background_slides_while_it_is_dragged(cropping):
    cropping.button(450, 40, True)
    cropping.move(550, 40)
    assert cropping.color_at(10, 30) == (0, 0, 0)


def test_the_backgrounds_fit_is_chosen_by_gamepad(cropping):
    cropping.pad("a", "a", "a", "right", "a", "a", "b")
    assert ini().endswith("BACKGROUND_FIT=FIT\n")


def test_the_explosion_is_made_larger_and_shared_out_by_keys(cropping):
    cropping.key(*["space"] * 4, "tab", *["right"] * 4, "tab", "space", "escape")
    assert ini().endswith("EXPLOSION_SIZE=200\nEXPLOSION_EACH=YES\n")
