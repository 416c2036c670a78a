"""View > Appearance, `.theme` files and the wallpaper."""

from pathlib import Path

import pytest
from PIL import Image
from pygame import Rect

from squared_win.cli import main
from squared_win.errors import SquaredError
from squared_win.win98 import font, style
from squared_win.window.appearance import choice, themes
from squared_win.window.appearance.sample import Sample
from squared_win.window.appearance.schemes import ELEMENTS, Scheme, built_in
from squared_win.window.paper import ink
from tools.desktop import ROOT

FROZEN = ROOT / "tests/frozen/squared-scheme-1.theme"
COLOURS = "[Control Panel\\Colors]\n"
GREY, WHITE = (192, 192, 192), (255, 255, 255)


def face(player):
    return player.pixel((2, 200))


def listed(player):
    return [row.cells[0] for row in player.desk.top.schemes.rows]


def recolour_paper(player, red):
    """By a click on the sample's paper, and typing."""
    player.menu("View", "Appearance...")
    player.click(player.desk.top.sample.rect.move(58, 78).topleft)
    player.keys("Alt+C Alt+R")
    player.type(str(red))
    player.keys("Enter")


def test_a_scheme_shows_in_the_sample_first_and_everywhere_after_ok(easy, start):
    sandstone = built_in()[1]
    easy.keys("Alt+V A Down")
    assert easy.pixel(easy.desk.top.sample.rect.move(3, 3).topleft) == sandstone.colour(style.DESKTOP)
    assert face(easy) == GREY
    easy.keys("Enter")
    assert easy.colour((1, 1)) == sandstone.colour(ink.PAPER)
    assert face(start()) == sandstone.colour(style.FACE)


def test_the_papers_colour_is_changed_and_saved_under_a_name(easy, start):
    recolour_paper(easy, 200)
    easy.button("Save As...")
    easy.type("Menthe à l’eau")
    easy.keys("Enter")
    easy.button("OK")
    again = start()
    assert again.colour((1, 1)) == (200, 255, 255)
    again.keys("Alt+V A")
    assert listed(again)[8:] == ["Menthe à l’eau"]


def test_colours_with_no_name_are_still_listed_after_another_scheme_was_used(easy):
    recolour_paper(easy, 200)
    easy.button("OK")
    easy.keys("Alt+V A Up Enter Alt+V A Down Enter")
    assert easy.colour((1, 1)) == (200, 255, 255)


def test_every_element_shows_in_the_sample():
    sample = Sample(Rect(0, 0, 288, 130), print)
    standard = sample.image.get_buffer().raw
    for element in ELEMENTS:
        sample.show({element: (200, 30, 170)}, None)
        assert sample.image.get_buffer().raw != standard, element.key


def test_a_right_click_on_the_desktop_leads_to_appearance(easy):
    easy.keys("F11")
    easy.right_click((120, 10))
    easy.click(easy.desk.top.popups[0].rows[0].center)
    assert easy.desk.top.title.title == "Appearance"


def test_a_theme_can_be_dropped_while_the_import_dialog_is_open(easy):
    easy.keys("Alt+V A Alt+M")
    easy.drop(FROZEN)
    assert easy.desk.top.scheme == choice.read_theme(FROZEN)


def test_a_pads_cross_alone_goes_from_control_to_control(easy):
    easy.keys("F4")
    easy.pad("UP RIGHT DOWN RIGHT A")
    assert easy.game.category == ((5, 5), "normal")
    easy.keys("Alt+V A")
    easy.pad("DOWN LEFT LEFT LEFT A")
    assert face(easy) == built_in()[1].colour(style.FACE)


def test_cancelling_a_colour_leaves_the_scheme_as_it_was(easy):
    easy.keys("Alt+V A Alt+C Right Right Esc")
    assert (easy.desk.top.scheme.name, len(listed(easy))) == ("Standard", 8)


def test_an_exported_scheme_opens_with_its_name_and_every_colour(easy):
    recolour_paper(easy, 200)
    easy.button("Save As...")
    easy.type("Żółty / 2")
    easy.keys("Enter Alt+E Enter")
    shared = choice.read_theme(Path("Żółty _ 2.theme"))
    assert shared.name == "Żółty / 2"
    assert shared.looks_like(easy.desk.top.scheme)


def test_a_saved_scheme_is_replaced_or_deleted_only_after_a_yes(easy):
    recolour_paper(easy, 200)
    easy.keys("Alt+V Enter Alt+C Alt+R")
    easy.type("100")
    easy.keys("Enter Alt+V Enter")
    assert "already" in easy.says
    easy.keys("Enter Esc")
    assert [scheme.colour(ink.PAPER)[0] for scheme in easy.window.appearance.saved()] == [200]
    easy.keys("Alt+S Up Alt+D Y")
    assert easy.window.appearance.saved() == []


def test_a_dropped_theme_shows_at_once_and_cancel_undoes_it(easy):
    easy.drop(FROZEN)
    assert face(easy) == (72, 84, 80)
    easy.keys("Esc")
    assert face(easy) == GREY


def test_a_dropped_theme_is_listed_after_ok_and_never_over_another_of_its_name(easy):
    for level in 10, 20:
        Path("Mine.theme").write_text(f"{COLOURS}Background={level} 0 0")
        easy.drop("Mine.theme")
        easy.keys("Enter")
    assert [scheme.name for scheme in easy.window.appearance.saved()] == ["Mine", "Mine 2"]


@pytest.mark.parametrize(
    ("file", "name", "face", "title_end"),
    [
        ("jungle", "jungle", (184, 160, 104), (0, 0, 0)),
        ("rainy-day", "Rainy Day", (131, 153, 177), (128, 180, 208)),
    ],
)
def test_a_real_theme_gives_its_colours_and_leaves_the_paper_white(shared, file, name, face, title_end):
    scheme = choice.read_theme(shared / f"game-art/themes/{file}.theme")
    assert (scheme.name, *map(scheme.colour, (style.FACE, style.TITLE_END, ink.PAPER))) == (
        name,
        face,
        title_end,
        WHITE,
    )


def test_a_theme_as_people_type_it():
    text = (
        'notes\n[boot]\nstray words\n[ CONTROL PANEL\\COLORS ]\n  menu = 1,  2, 003 ; dark\n\nMenu="4\t5 6"\n'
    )
    assert themes.decode(text).colours == {style.MENU: (4, 5, 6)}


@pytest.mark.parametrize(
    "line",
    [
        "Menu=1 2",
        "Menu=1 2 256",
        "Menu=red",
        "Menu",
        "Menu=",
        "Menu=-1 2 3",
        "=1 2 3",
        "[Menu=X",
        "GradientInactiveTitle=255 255 256",
    ],
)
def test_a_damaged_theme_is_refused_by_its_line_and_changes_nothing(easy, line):
    Path("bad.theme").write_text(f"; mine\n{COLOURS}ButtonFace=1 2 3\n{line}\n")
    easy.drop("bad.theme")
    assert easy.says.startswith(f'bad.theme: line 4: "{line}"')
    assert face(easy) == GREY


def test_a_theme_with_no_colours_says_so():
    with pytest.raises(SquaredError, match="no colors"):
        themes.decode("[Control Panel\\Desktop]\nWallpaper=a.jpg")


@pytest.mark.parametrize("level", [0, 119, 255])
def test_a_scheme_of_one_colour_leaves_all_text_readable(level):
    with style.using(dict.fromkeys(ELEMENTS, (level,) * 3)):
        assert [each for each in ELEMENTS if each.ground and style.contrast(each, each.ground) < 4] == []
        assert style.contrast(style.GREY_TEXT, style.FACE) > 4


@pytest.mark.parametrize("scheme", built_in(), ids=lambda scheme: scheme.name)
def test_the_paper_of_every_bundled_scheme_tells_its_three_colours_apart(scheme):
    grounds = [scheme.colour(element) for element in (ink.PAPER, ink.CREAM, ink.GREEN, ink.BLUE)]
    gaps = [
        sum(abs(a - b) for a, b in zip(one, other, strict=True))
        for at, one in enumerate(grounds)
        for other in grounds[:at]
    ]
    assert min(gaps) > 70


def test_theme_colours_a_preview_and_a_bad_one_stops_either_command(capsys):
    assert main(["preview", "out.png", "--theme", str(FROZEN)]) == 0
    assert Image.open("out.png").convert("RGB").getpixel((2, 200)) == (72, 84, 80)
    Path("bad.theme").write_text(f"{COLOURS}Menu=1")
    assert main(["preview", "new.png", "--theme", "bad.theme"]) == main(["--theme", "bad.theme"]) == 1
    assert capsys.readouterr().err.count("bad.theme: line 2") == 2


def test_a_theme_from_the_command_line_is_not_kept(easy, start):
    easy.window.appearance.show(Scheme("", {style.FACE: (1, 2, 3)}))
    easy.keys("Alt+V A Esc")
    easy.quit()
    assert face(start()) == GREY


def test_a_photo_fills_the_desktop_the_right_way_up_and_outlives_its_file(easy, start):
    photo, turned = Image.new("RGB", (600, 800), "red"), Image.Exif()
    photo.paste("blue", (0, 0, 600, 400))  # the top, which is the right once it is turned
    turned[0x112] = 6
    photo.save("photo.png", exif=turned)
    easy.drop("photo.png")
    easy.keys("Enter F11")
    Path("photo.png").unlink()
    again = start()
    assert (again.pixel((5, 700)), again.pixel((1020, 700))) == ((255, 0, 0), (0, 0, 255))


def test_a_small_picture_is_tiled_and_none_takes_it_down(easy):
    tile = Image.new("RGB", (2, 1), "red")
    tile.putpixel((1, 0), WHITE)
    tile.save("tile.bmp")
    easy.keys("F11")
    easy.drop("tile.bmp")
    easy.keys("Enter")
    assert [easy.pixel((x, 700)) for x in (4, 5, 6)] == [(255, 0, 0), WHITE, (255, 0, 0)]
    easy.keys("Alt+V A Alt+W Up Enter")
    assert easy.pixel((5, 700)) == (0, 128, 128)


@pytest.mark.parametrize(("length", "cause"), [(4, "not a PNG"), (60, "cut off")])
def test_a_damaged_picture_is_named(easy, length, cause):
    Image.effect_noise((50, 50), 50).save("wall.png")
    Path("wall.png").write_bytes(Path("wall.png").read_bytes()[:length])
    easy.drop("wall.png")
    assert easy.says.startswith("wall.png: ") and cause in easy.says


def test_no_letter_touches_the_next():
    letters = {letter: font.font().glyph(letter) for letter in font.font().drawings if letter.isalpha()}
    assert [letter for letter, (width, ink) in letters.items() if max(x for x, _y in ink) >= width - 1] == []
