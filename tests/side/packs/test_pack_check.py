import json
from pathlib import Path

import pytest

from side_amiga.base.files import MissingFileError
from side_amiga.formats.picture import Picture
from side_amiga.packs.contents import Folder
from side_amiga.packs.library.listing import list_packs
from side_amiga.sheet.loading import sheet_from_picture
from tests.side import sheet_kit as kit
from tests.side.sheet_kit import FACES, FIRST_BLOCK, PENS, good_sheet, no_warning


def using_pens():
    return kit.painted(good_sheet(), 0, 0, [0, 9, 15, 254, 255])


BROKEN = {
    "color-0-black": (kit.with_entries(using_pens(), {0: (40, 0, 0)}), "entry 0 is #280000"),
    "color-1-white": (kit.with_entries(using_pens(), {1: (200, 200, 200)}), "entry 1 is #C8C8C8"),
    "color-1-unused": (
        kit.painted(using_pens(), 300, 250, [1, 1]),
        "2 pixels use it, the first at (300, 250)",
    ),
    "color-9-blue": (kit.with_entries(using_pens(), {9: (255, 0, 0)}), "entry 9 is #FF0000"),
    "color-15-yellow": (kit.with_entries(using_pens(), {15: (0, 255, 0)}), "entry 15 is #00FF00"),
    "color-255-contrast": (kit.with_entries(using_pens(), {255: (30, 30, 30)}), "entry 255 is #1E1E1E"),
    "color-254-contrast": (kit.with_entries(using_pens(), {254: (0, 190, 190)}), "entry 254 is #00BEBE"),
}


@pytest.fixture
def check(side):
    """The status, and the problems as (rule, severity, message)."""

    def run(path):
        ran = side("pack", "check", path, "--json")
        problems = json.loads(ran.out)["problems"]
        assert all(list(problem) == ["rule", "severity", "message"] for problem in problems)
        return ran.status, [tuple(problem.values()) for problem in problems]

    return run


def folder(ini):
    kit.save(good_sheet(), "mine/sheet.iff")
    Path("mine/tooltypes.ini").write_text(ini)
    return "mine"


def test_a_good_sheet(side, check):
    assert check(kit.save(using_pens(), "sheet.iff")) == (0, [])
    assert side("pack", "check", "sheet.iff") == (0, "sheet.iff: no problems\n", "")


def test_the_bundled_packs_pass_by_name(check):
    assert list_packs()
    for pack in list_packs():
        assert check(pack.name) == (0, [])


@pytest.mark.parametrize("rule", BROKEN)
def test_each_rule_broken_alone_is_reported_alone(rule, check):
    picture, where = BROKEN[rule]
    status, [(found, severity, message)] = check(kit.save(picture, "sheet.iff"))
    assert (status, found, severity) == (1, rule, "error")
    assert "sheet.iff" in message and where in message and "side pack fix" in message


@pytest.mark.parametrize("rule", BROKEN)
def test_fix_mends_each_rule_and_no_pixel_changes_colour(rule, side, check):
    picture = BROKEN[rule][0]
    ran = side("pack", "fix", kit.save(picture, "sheet.iff"), "fixed.png")
    assert (ran.status, ran.err) == (0, "") and rule in ran.out
    assert check("fixed.png") == (0, [])
    before, after = kit.rgb(picture), kit.rgb(kit.load("fixed.png"))
    if rule == "color-0-black":  # the frames' holes stay holes
        assert kit.load("fixed.png").pixels[240 * 640 + 256] == 0
        for image in (before, after):
            image.paste(0, (256, 240, 512, 256))
    assert before == after


def test_fix_keeps_the_size_the_margins_and_the_transparency(side):
    image = kit.painted(BROKEN["color-9-blue"][0], 32, 240, [253]).to_image().crop((0, 0, 700, 300))
    image.putpixel((690, 290), 252)
    image.putpixel((691, 290), 9)
    picture = Picture(700, 300, image.tobytes(), BROKEN["color-9-blue"][0].palette)
    side("pack", "fix", kit.save(kit.see_through(picture, 253), "sheet.png"), "fixed.iff")
    fixed = kit.load("fixed.iff")
    assert kit.rgb(fixed) == kit.rgb(picture)
    assert sheet_from_picture(fixed, no_warning).blocks[0][:2] == bytes([1, FIRST_BLOCK])


def test_fix_says_when_a_full_palette_cost_some_pixels_their_colour(side):
    ran = side("pack", "fix", kit.save(kit.painted(good_sheet(), 0, 0, range(256)), "sheet.iff"), "fixed.iff")
    assert ran.status == 0 and "1 pixel took the nearest color" in ran.err


def test_white_in_the_margins_breaks_no_rule(check):
    picture = kit.painted(kit.painted(good_sheet(), 0, 250, [1] * 32), 512, 250, [1] * 128)
    assert check(kit.save(kit.painted(picture, 224, 250, [1] * 32), "sheet.iff")) == (0, [])


@pytest.mark.parametrize(
    ("color", "words"),
    [((205, 35, 30), "look alike;"), ((40, 90, 10), "protanopia"), ((80, 135, 10), "deuteranopia")],
)
def test_blocks_that_look_alike_are_a_warning(color, words, check):
    picture = kit.with_entries(good_sheet(), {FIRST_BLOCK + 4: color})
    status, [(rule, severity, message)] = check(kit.save(picture, "sheet.iff"))
    assert (status, rule, severity) == (0, "blocks-alike", "warning")
    assert "blocks 1 and 5" in message and words in message


def test_an_emblem_tells_two_blocks_of_one_colour_apart(check):
    picture = kit.with_entries(good_sheet(), {FIRST_BLOCK + 4: FACES[0], 99: PENS[1]})
    for y in range(245, 251):
        picture = kit.painted(picture, 42, y, [99] * 12)
    assert check(kit.save(picture, "sheet.iff")) == (0, [])


def test_true_colour_is_a_warning(check):
    status, problems = check(kit.save(kit.true_color(good_sheet()), "sheet.png"))
    assert (status, [problem[:2] for problem in problems]) == (0, [("quantised", "warning")])


def test_a_small_sheet_is_an_error(check):
    status, [(rule, _severity, message)] = check(
        kit.save(Picture(8, 9, bytes(72), tuple(FACES)), "small.png")
    )
    assert (status, rule) == (1, "sheet-size") and "8x9" in message


def test_a_missing_or_cut_off_file_is_an_error(check):
    Path("cut.iff").write_bytes(kit.save(good_sheet(), "sheet.iff").read_bytes()[:2000])
    Path("text.iff").write_text("hello")
    for name, rule in (
        ("gone", "file-missing"),
        ("cut.iff", "file-unreadable"),
        ("text.iff", "file-unreadable"),
    ):
        status, [problem] = check(name)
        assert (status, *problem[:2]) == (1, rule, "error") and name in problem[2]


@pytest.mark.parametrize("key", ["COVER", "PICTURE", "SONG_GAME", "SOUND_PUSH"])
def test_every_file_that_a_pack_names_is_read(key, check):
    status, [(rule, _severity, message)] = check(folder(f"{key}=thing"))
    assert (status, rule) == (1, "file-missing") and key in message
    Path("mine/thing").write_text("not what it should be")
    status, [(rule, _severity, message)] = check("mine")
    assert (status, rule) == (1, "file-unreadable") and "thing" in message


def test_a_pack_of_sounds_alone_is_fine(check):
    assert check(folder("SONG_GAME=BUNDLED:music/title.med\nSOUND_NEW=BUNDLED:sounds/line.8svx")) == (0, [])


def test_a_misspelt_key_is_a_warning_and_a_path_outside_an_error(check):
    status, [(rule, severity, message)] = check(folder("PICTRE=sheet.iff"))
    assert (status, rule, severity) == (0, "tooltypes", "warning") and "PICTURE" in message
    kit.save(good_sheet(), "outside.iff")
    status, [problem] = check(folder("PICTURE=../outside.iff"))
    assert status == 1 and "outside itself" in problem[2]


def test_a_name_that_the_system_cannot_spell_is_a_missing_file(tmp_path):
    with pytest.raises(MissingFileError):
        Folder(tmp_path).locate(("\ud800.png",)).read()
