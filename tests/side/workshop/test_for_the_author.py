"""Names, masters, thumbnails, previews, and whom a problem is shown to."""

import os
import sys
from pathlib import Path

import pytest
from PIL import Image

from side_amiga.base.folders import bundled_data
from side_amiga.packs.validate import problems_of
from side_amiga.scenes.screens.showcase import cells_over
from side_amiga.scenes.workshop.common import PART_NAMES
from side_amiga.tooltypes.groups import files_in
from tests.side.configs import put
from tests.side.playing import FADE
from tests.side.workshop.test_nothing_lost import BROKEN, EDIT, play
from tools.fuzz.targets.pack_zip import make_zip
from tools.monkey.side_files import png, sprite

TEAL, RED = (0, 128, 128), (200, 0, 0)
OPEN_SKY = 620, 80


def plain(color, size=(320, 240)):
    return png(Image.new("RGB", size, color))


def colors_in(side, gadget):
    area, palette = gadget.rect.move(side.requester.rect.topleft), side.director.frame().palette
    pixels = side.pixels()
    return [
        palette[pixels[y * 640 + x]]
        for y in range(area.top, area.bottom)
        for x in range(area.left, area.right)
    ]


def reddish(colors):
    return sum(red > 2 * max(green, blue) + 40 for red, green, blue in colors)


@pytest.fixture
def side(start, home):
    put(home / "tooltypes.ini", "MUSIC=NO")
    return start()


def test_a_files_name_is_believed(side):
    names = ("explosion.png", "frame.png", "pointer.png")
    side.drop(*(put(name, sprite(number)) for number, name in enumerate(names)))
    assert {thing.name: thing.use for thing in side.requester.things} == {
        name: name[:-4].upper() for name in names
    }


def test_every_use_can_be_chosen_for_a_picture(side):
    side.drop(put("a.png", sprite(0)))
    for key in ("BACKGROUND", "EXPLOSION", "COVER", "FRAME", "POINTER"):
        side.press(PART_NAMES[key])
        assert list(side.session.selection.tried) == [key]


def test_of_many_photos_only_a_background_and_a_cover_are_guessed(side):
    photo = png(Image.radial_gradient("L").resize((320, 240)))
    side.drop(*(put(f"{number}.png", photo) for number in range(4)))
    assert [thing.use for thing in side.requester.things] == ["BACKGROUND", "COVER", None, None]


@pytest.mark.parametrize("name", ["38", "IMG_0042"])
def test_keep_offers_no_files_name_that_says_nothing(side, name):
    put(f"{name}.png", plain(TEAL))
    play(side, f"->{name}.png | Keep")
    assert side.requester.field.text == "My pack"


def test_keep_gives_the_pack_the_name_that_is_typed_and_cancel_goes_back_to_the_drop(side):
    put("38.png", plain(TEAL))
    play(side, "->38.png | Keep | Cancel | Keep | :Lagoon | OK")
    assert side.settings.pack.name == "Lagoon"


def test_a_save_of_a_dropped_file_shows_in_its_pack(side):
    put("sky.png", plain(TEAL))
    play(side, f"->sky.png | Keep | OK | {EDIT}")
    put("sky.png", plain(RED))
    side.wait(50)
    assert side.color_at(*OPEN_SKY) == RED


def test_a_master_that_was_saved_between_two_runs_refreshes_the_copy(side, start):
    for number in range(3):
        put(f"art/gem{number}.png", sprite(number))
    play(side, "->art/gem0.png art/gem1.png | Keep | OK")
    put("art/gem1.png", sprite(5))
    side = start()
    side.wait(50)
    assert (side.settings.pack.path / "sprites" / "gem1.png").read_bytes() == sprite(5)


def test_a_problem_with_dropped_sprites_names_the_artists_own_folder(side):
    large = png(Image.open(Path(put("a.png", sprite(0)))).resize((100, 100)))
    side.drop(*(put(f"art/gem{number}.png", large) for number in range(2)), put("art/notes.txt"))
    named = {Path(warning.partition(": ")[0]) for warning in side.warnings}
    assert named == {Path("art").absolute(), Path("art/notes.txt").absolute()}


def test_each_problem_of_a_pack_names_its_file():
    for name, data in {"sheet.iff": BROKEN, "gems.png": plain(RED, (600, 100)), "song": b"x"}.items():
        put(f"mine/{name}", data)
    folder = put(
        "mine/tooltypes.ini", "PICTURE=sheet.iff\nBLOCKS=gems.png\nSONG_GAME=song\nFRAME=gone\nX=1"
    ).parent
    named = {Path(problem.message.partition(": ")[0].partition(",")[0]) for problem in problems_of("mine")}
    assert named == {folder / name for name in ("sheet.iff", "gems.png", "song", "gone", "tooltypes.ini")}


def test_a_friend_is_not_shown_what_was_worked_round_in_a_pack(start):
    put("gift.zip", make_zip({"tooltypes.ini": b"PICTURE=sheet.iff\nX=1", "sheet.iff": BROKEN}))
    assert start(pack="gift.zip").ui.notices.texts == []


def test_a_friend_is_told_of_a_file_that_cannot_be_used(start):
    put("gift.zip", make_zip({"tooltypes.ini": b"BLOCKS=gone.png"}))
    assert ["gone.png" in text for text in start(pack="gift.zip").ui.notices.texts] == [True]


def test_an_author_is_told_as_soon_as_they_save(start):
    put("mine/tooltypes.ini", "PICTURE=sheet.iff")
    put("mine/sheet.iff", (bundled_data() / "gfx" / "sheet.iff").read_bytes())
    side = start("COVER=", pack="mine")
    put("mine/sheet.iff", BROKEN)
    side.wait(50)
    assert ["sheet.iff" in text for text in side.ui.notices.texts] == [True]


def test_a_friends_prompt_shows_the_title_the_author_and_the_preview(side):
    put("38.zip", make_zip({"tooltypes.ini": "NAME=Lagoon\nAUTHOR=Zoé".encode(), "preview.png": plain(RED)}))
    play(side, "->38.zip")
    assert side.shows("Lagoon")
    assert side.shows("by Zoé")
    assert reddish(colors_in(side, side.requester.gadgets[0])) > 10_000


def test_the_file_requester_shows_the_picture_under_the_cursor_with_its_size(side):
    put("art/a.png", plain(RED))
    play(side, "[ctrl+b] | Import... | :art | [return] | [shift+tab shift+tab down]")
    assert side.shows("320x240")
    assert reddish(colors_in(side, side.requester._preview)) > 5_000


@pytest.mark.parametrize("top", [0, 56, 82])
def test_the_previews_lie_clear_of_pause(start, top):
    side = start("MUSIC=NO", f"WELL=256,{top}", play=True)
    side.wait(FADE)
    before = side.scene.sprites()
    side.focus(False)
    (pause,) = (
        sprite.rect for sprite in side.scene.sprites() if sprite not in before and sprite.rect.width > 60
    )
    assert pause.collidelist([sprite.rect for sprite in cells_over(side.scene)]) < 0


def test_the_explosion_plays_above_the_requester(side):
    play(side, "[ctrl+b]")
    seen = set()
    for _tick in range(70):
        side.wait(1)
        seen.add(side.requester.sprites()[0].surface)
    assert seen >= set(side.theme.explosion)


@pytest.mark.skipif(sys.platform != "linux", reason="needs names that other systems do not allow")
@pytest.mark.parametrize("linked", [True, False])
def test_names_with_a_backslash_or_in_latin_1_survive_keep(side, linked):
    odd = os.fsdecode(b"art/g\xe9ms\\")
    files = [put("art/sky\\blue.png", plain(TEAL)), *(put(f"{odd}/a\\{n}.png", sprite(n)) for n in range(6))]
    side.director.drop([Path("art").absolute()] if linked else files)
    play(side, "[] | Keep | OK")
    kept = side.settings.pack.files
    assert [file.read().data for key in ("BACKGROUND", "BLOCKS") for file in files_in(kept[key])] == [
        file.read_bytes() for file in files
    ]
