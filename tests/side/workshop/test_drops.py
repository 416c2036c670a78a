"""What a dropped file is taken for, and what Keep makes of it."""

import io
import os
import sys
from pathlib import Path

import pygame
import pytest
from PIL import Image

from side_amiga.base.errors import Curable, Remedy, with_filename
from side_amiga.base.files import Asset, read_asset
from side_amiga.base.folders import bundled_data
from side_amiga.packs.library import listing
from side_amiga.scenes.notices import as_notice
from side_amiga.scenes.screens.cover import Cover
from side_amiga.scenes.workshop.drops.guessing import guess
from side_amiga.scenes.workshop.drops.sorting import MOST_DROPPED
from tests.side.configs import put
from tests.side.playing import FADE
from tools.monkey.side_files import furnish, png, sprite

GUESSES = {
    "cases/backgrounds/bg320x240i.png": "BACKGROUND",
    "cases/backgrounds/bg640x480i.png": "BACKGROUND",
    "cases/backgrounds/brick.png": "BACKGROUND",
    "cases/photos/big-xmp.png": "BACKGROUND",
    "cases/paint-programs/gimp-alpha.png": "PICTURE",
    "cases/sprites/strip16.png": "BLOCKS",
    "cases/sprites/grid16.png": "BLOCKS",
    "cases/sprites/four16.png": "BLOCKS",
    "cases/sprites/gems/gem16_1.png": "BLOCKS",
    "cases/sprites/boom.gif": "EXPLOSION",
    "corpus/pictures/amigaamiga.iff": "BACKGROUND",
    "corpus/pictures/alienredwall.iff": "BACKGROUND",
    "samples/palettes/pastel.png": "PALETTE",
    "samples/palettes/Catppuccin.kpl": "PALETTE",
}


@pytest.fixture
def side(start, tmp_path):
    furnish(tmp_path)
    return start("COVER=")


def drop(side, *names):
    side.drop(*map(Path, names))
    side.wait(FADE)


def keep(side):
    """Under the name that is offered, if one is asked for."""
    side.press("Keep")
    if side.ui.requesters:
        side.press("OK")


def test_the_best_guess(shared):
    assert {name: guess(read_asset(shared / name)).uses[0] for name in GUESSES} == GUESSES


@pytest.mark.parametrize("mark", [b"\0\1\0\0", b"OTTO", b"ttcf", b"wOFF", b"wOF2"])
def test_each_kind_of_font_that_a_tooltype_takes_is_offered_as_one(mark):
    assert guess(Asset("letters", mark + bytes(60))).uses == ["FONT", "HEADING_FONT"]


def test_a_button_tries_another_use_and_undo_leaves_nothing(side):
    drop(side, "sky.png")
    assert side.settings.background and side.shows("✓Background")
    side.press("Cover")
    assert isinstance(side.scene, Cover) and not side.settings.background
    side.press("Palette")
    assert len(side.session.loaded.colors) == 8 and not side.settings.cover
    side.press("Undo")
    assert not side.session.loaded.colors and not side.session.selection.tried


def test_several_files_make_one_pack_and_a_useless_one_is_named(side):
    drop(side, "sky.png", *(f"gems/{n}.png" for n in range(6)), "song.med", "empty")
    keep(side)
    assert side.settings.pack.name == "sky" and len(side.warnings) == 1 and "empty" in side.warnings[0]
    assert set(side.settings.pack.files) == {"BACKGROUND", "BLOCKS", "SONG_GAME"}


def test_one_drop_after_another_adds_up(side):
    drop(side, "sky.png")
    drop(side, "push.8svx")
    side.press("End sound")
    keep(side)
    assert set(side.settings.pack.files) == {"BACKGROUND", "SOUND_LOST"} and not side.ui.requesters


def test_one_sprite_replaces_one_block(side):
    def colors():
        sheet = side.theme.sheet
        return [[sheet.palette[index] for index in block] for block in sheet.blocks]

    before = colors()
    drop(side, "gems/0.png")
    assert [old == new for old, new in zip(before, colors(), strict=True)] == [False, *[True] * 5]


def test_a_warning_about_dropped_blocks_hides_neither_them_nor_the_buttons(side):
    drop(side, "gems/0.png")
    unhidden = side.pixels()
    side.ui.warn("These cells were reduced. " * 8)
    side.wait(1)
    cells, buttons = slice(0, 50 * 640), slice(side.requester.rect.top * 640, None)
    assert side.shows("These cells were reduced.")
    assert side.pixels()[cells] == unhidden[cells] and side.pixels()[buttons] == unhidden[buttons]


def test_blocks_and_an_explosion_are_told_apart_by_their_names(side):
    names = [f"{stem}{n}.png" for stem, count in (("boom", 8), ("gem", 6)) for n in range(count)]
    drop(side, *(put(f"art/{name}", sprite(n % 6)) for n, name in enumerate(names)))
    assert [len(side.settings.value(key).members) for key in ("BLOCKS", "EXPLOSION")] == [6, 8]


def test_a_font_is_tried_as_one(side):
    drop(side, Path(pygame.__file__).with_name("freesansbold.ttf"))
    assert side.session.loaded.fonts[0] and side.shows("Heading font")


def test_a_kept_folder_is_linked_so_its_saves_go_on_showing(side, start):
    drop(side, "work")
    keep(side)
    side = start()
    put("work/tooltypes.ini", "WELL=8,8")
    side.wait(50)
    assert side.theme.well.topleft == (8, 8) and listing.named("work").linked


def test_high_scores_offer_a_merge_and_a_replay_is_shown(side):
    drop(side, ".sidescores")
    side.press("Merge")
    assert [entry.name for entry in side.stores.scores.top(4)] == ["Other"]
    side.key("escape")
    drop(side, "replay.json")
    assert side.game.seed == 7


def test_a_drop_on_the_browser_closes_it_and_too_many_files_are_refused(side):
    side.key("ctrl+b")
    side.wait(FADE)
    drop(side, bundled_data() / "sounds" / "new.8svx")
    assert len(side.ui.requesters) == 1 and list(side.session.selection.tried) == ["SOUND_NEW"]
    drop(side, *["empty"] * (MOST_DROPPED + 1))
    assert side.shows(f"at most {MOST_DROPPED} files")


def test_a_gamepad_changes_the_use_of_any_of_several_files(side):
    drop(side, "push.8svx", "sky.png", "song.med")
    side.pad("up", "up", "a", "right", "a")
    assert list(side.session.selection.tried) == ["SOUND_LINE", "BACKGROUND", "SONG_GAME"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs names that are not UTF-8")
@pytest.mark.parametrize("source", ["sky.png", "sheet.iff", "gift.zip", "work"])
def test_a_name_in_latin_1_is_kept_and_found_again(side, start, source):
    path = Path(source).rename(Path(source).with_stem(os.fsdecode(b"d\xe9cor; #1")))
    side.director.drop([path.absolute()])
    side.step()
    keep(side)
    assert start().settings.pack.path == side.settings.pack.path
    assert side.settings.pack.name in ("décor; #1", "Gift")
    assert listing.listing_of(side.settings.pack.path).name.startswith("décor")


def test_a_later_drop_joins_the_list_and_undo_takes_back_only_that(side):
    drop(side, "sky.png")
    drop(side, put("dusk.png", Path("sky.png").read_bytes()))
    assert [(thing.name, thing.use) for thing in side.requester.things] == [
        ("dusk.png", "BACKGROUND"),
        ("sky.png", None),
    ]
    side.press("Undo")
    assert Path(side.settings.background.name).name == "sky.png" and side.shows("sky.png, on trial as:")
    side.press("Undo")
    assert not side.session.selection.tried and not side.ui.requesters


def test_a_drop_that_cannot_be_shown_leaves_the_earlier_one_to_keep(side):
    drop(side, "sky.png")
    drop(side, put("bad.zip", Path("gift.zip").read_bytes()[:40]))
    side.press("OK")
    keep(side)
    assert side.settings.pack.name == "sky" and "copies of your files" in side.ui.notices.texts[-1]


def test_finely_drawn_sprites_are_blocks(side):
    def enlarged(number):
        return png(Image.open(io.BytesIO(sprite(number))).resize((200, 200)))

    drop(side, *(put(f"art/{n}.png", enlarged(n)) for n in range(6)))
    assert list(side.session.selection.tried) == ["BLOCKS"] and len(side.settings.blocks.members) == 6


@pytest.mark.parametrize("names", [["Jubilee"], ["Jubilee", "Jubilee.font"]])
def test_an_amiga_font_and_its_drawer_are_one_font(side, shared, names):
    drop(side, *(shared / "samples" / "font" / name for name in names))
    assert [(thing.name, thing.use) for thing in side.requester.things] == [("Jubilee.font", "FONT")]


def test_a_notice_names_buttons_and_leaves_room_for_the_cause():
    path = "/home/someone/Pictures/for the game/first tries/sea/sheet.iff"
    assert (
        as_notice(with_filename(path, Curable("too dark", Remedy.FIX)))
        == "…/sea/sheet.iff: too dark; Fix, in Packs > Edit, mends the file"
        and as_notice("/home/a/b.png: see a/b/c: d") == "/home/a/b.png: see a/b/c: d"
    )


def scenery(width, height):
    bands = Image.linear_gradient("L"), Image.radial_gradient("L"), Image.linear_gradient("L").rotate(90)
    return Image.merge("RGB", bands).resize((width, height))


@pytest.mark.parametrize("size", [(640, 350), (640, 360), (320, 96)])
def test_a_scene_of_another_machines_size_is_a_background(size):
    assert guess(Asset("a.png", png(scenery(*size).quantize(64)))).uses[0] == "BACKGROUND"


@pytest.mark.parametrize("columns", [6, 3])
@pytest.mark.parametrize("cell", [160, 256])
def test_sprites_that_were_exported_large_are_still_blocks(columns, cell):
    grid = Image.new("RGBA", (columns * cell, 6 // columns * cell))
    for number in range(6):
        image = Image.open(io.BytesIO(sprite(number))).resize((cell, cell), Image.Resampling.NEAREST)
        grid.paste(image, (number % columns * cell, number // columns * cell))
    assert guess(Asset("a.png", png(grid))).uses[0] == "BLOCKS"


def test_a_plain_folder_of_art_becomes_a_linked_pack_whose_saves_show(side, start):
    put("art/sky.png", png(Image.new("RGB", (320, 240), "purple")))
    for number in range(6):
        put(f"art/gems/{number}.png", sprite(number))
    drop(side, "art")
    keep(side)
    assert listing.named("art").linked and set(side.settings.pack.files) == {"BACKGROUND", "BLOCKS"}
    side = start("COVER=", play=True)
    put("art/sky.png", png(Image.new("RGB", (320, 240), (0, 128, 128))))
    side.wait(50)
    assert side.color_at(620, 80) == (0, 128, 128)


@pytest.mark.parametrize("size", [(1500, 500), (640, 200), (1024, 256)])
def test_a_wide_plain_sky_is_a_background(size):
    sky = Image.new("RGB", size, "navy")
    sky.paste(scenery(100, 100), (200, 50))
    assert guess(Asset("a.png", png(sky))).uses[0] == "BACKGROUND"


def test_the_menus_keep_links_a_folder_too_and_the_palette_stays(side):
    put("art/sky.png", png(scenery(320, 240)))
    side.key("f8")
    drop(side, "art")
    side.press("Not now")
    side.key("ctrl+k", "return")
    assert listing.named("art").linked and len(side.session.loaded.colors) == 4


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_a_folder_whose_art_is_elsewhere_is_copied(side):
    Path("art").mkdir()
    Path("art/sky.png").symlink_to(Path("sky.png").absolute())
    drop(side, "art")
    keep(side)
    assert not listing.named("art").linked and not side.warnings and not Path("art/tooltypes.ini").exists()
