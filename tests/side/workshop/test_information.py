"""Game > Information, and the menu items for the language and the volume."""

from pathlib import Path

import pygame
import pytest

from side_amiga.base.folders import bundled_data, bundled_root
from side_amiga.scenes.workshop.information.help import HELP
from side_amiga.tooltypes.keys import KEYS
from tests.side.configs import put
from tests.side.playing import FADE
from tools.fuzz.targets.icon import make_icon
from tools.monkey.side_files import sprite

INI = "; mine\nCOLORS=4 ; easy\n(SCALE=2)\nFUTURE=1\nCOVER=\n"


def opened(side):
    side.key("ctrl+t")
    side.wait(FADE)
    return side


def enter(side, text):
    side.key("ctrl+x")
    side.type(text)
    side.key("return")


@pytest.fixture
def side(start):
    put("tooltypes.ini", INI)
    return opened(start())


def test_every_tooltype_has_its_help():
    assert set(HELP) == set(KEYS)


def test_it_opens_at_a_typo_and_gives_the_reason_until_that_is_mended(start):
    put("tooltypes.ini", "COVER=\n(SCALE=99)\nVOLUME=loud\n")
    side = opened(start())
    side.ui.notices.clear_warnings()
    assert side.requester.field.text == "VOLUME=loud" and side.shows("VOLUME=loud is not allowed")
    side.key("return")
    enter(side, "VOLUME=30")
    assert not side.shows("is not allowed")
    side.press("Save")
    assert side.settings.volume == 30


def test_change_del_new_and_choose_are_saved_line_by_line_and_act_at_once(side):
    assert side.shows("unknown tooltype FUTURE")
    side.key("up", "up")
    assert side.shows("4, 5 or 6")
    side.key("return")
    enter(side, "COLORS=6")
    side.key("down", "down")
    side.press("Del")
    side.press("Choose...")
    enter(side, str(put("art/cover.iff", (bundled_data() / "gfx" / "cover.iff").read_bytes())))
    side.press("New")
    side.type("WELL=8,8")
    side.press("Save")
    assert (
        Path("tooltypes.ini").read_text()
        == "; mine\nCOLORS=6 ; easy\n(SCALE=2)\nCOVER=art/cover.iff\nWELL=8,8\n"
    )
    assert (side.settings.colors, side.settings.well) == (6, (8, 8)) and side.session.loaded.cover


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("VOLUME=loud", "from 0 to 100"),
        ("SHADE=101", "from 0 to 100"),
        ("VOLUM=3", "did you mean VOLUME"),
        ("PICTURE=gone.iff", "no such file"),
        ("SONG_GAME=tooltypes.ini", "not a MED"),
        ("PACK=gone", "no such pack"),
        ("COLORS=5", "in the list already"),
        ("just words", "KEY=VALUE"),
    ],
)
def test_a_bad_value_is_refused_with_the_reason(side, text, reason):
    side.press("New")
    side.type(text)
    side.press("Save")
    assert reason in side.warnings[-1] and Path("tooltypes.ini").read_text() == INI


def test_a_save_from_elsewhere_is_not_overwritten_unasked(side):
    put("tooltypes.ini", "COLORS=5")
    side.press("Save")
    side.press("Cancel")
    assert Path("tooltypes.ini").read_text() == "COLORS=5"


def test_save_keeps_the_bytes_of_russian_comments(start):
    comment = "; Мои настройки\n".encode("cp1251")
    put("tooltypes.ini", comment + b"COLORS=4 " + comment)
    side = opened(start())
    side.key("return")
    enter(side, "COLORS=6")
    side.press("Save")
    assert Path("tooltypes.ini").read_bytes() == comment + b"COLORS=6 " + comment


def test_the_bundled_file_is_copied_as_config_init_does(start, home):
    side = opened(start())
    side.press("Cancel")
    assert not (home / "tooltypes.ini").exists()
    opened(side).press("Save")
    assert side.settings.tooltypes.read_bytes() == (bundled_root() / "tooltypes.ini").read_bytes()
    assert side.settings.tooltypes.parent == home


def test_a_real_icon_is_shown_and_not_changed(start):
    data = make_icon(["COLORS=5", "(MUSIC=NO)"])
    put("Side.info", data)
    side = opened(start())
    for button in ("Del", "New", "Save"):
        side.press(button)
    assert (
        side.shows("(MUSIC=NO)") and side.shows("real Amiga icon") and Path("Side.info").read_bytes() == data
    )


def test_the_volume_and_language_last_over_the_stock_volume_line(start, home):
    put(home / "tooltypes.ini", (bundled_root() / "tooltypes.ini").read_bytes())
    side = start()
    side.pick("Sounds", "Volume", " 30%")
    side.pick("Game", "Language", "Français")
    assert side.warnings == []
    side = start()
    assert (side.settings.volume, side.settings.language) == (30, "fr")


def test_a_choice_that_the_tooltypes_will_outrank_says_so(start):
    put("tooltypes.ini", "VOLUME=60")
    side = start()
    side.pick("Sounds", "Volume", " 30%")
    assert side.settings.volume == 30 and "win at the next start" in side.warnings[0]


def test_a_letter_finds_a_line_in_brackets_and_the_field_takes_select_all_and_paste(side):
    side.type("s")
    assert side.requester.field.text == "(SCALE=2)"
    pygame.scrap.put_text("SCALE=3\r\n")
    side.key("return", "ctrl+a", "ctrl+v")
    assert side.requester.field.text == "SCALE=3"


def saved(side, line):
    opened(side).press("New")
    side.type(line)
    side.press("Save")
    side.wait(50)


def test_a_saved_palette_shows_over_the_menus_and_the_notice_outlasts_the_reload(start):
    side = start("COVER=")
    side.key("f8")
    saved(side, "PALETTE=c64")
    assert len(side.session.loaded.colors) == 16 and side.ui.notices.texts[-1].startswith("Saved")


def test_a_saved_background_shows_over_a_pack_from_the_menu(start):
    side = start("COVER=")
    side.pick("Packs", "Reef")
    saved(side, f"BACKGROUND={put('sky.png', sprite(1)).absolute()}")
    assert side.settings.pack is None and side.settings.background.name.endswith("sky.png")


def test_a_folder_of_no_pictures_is_refused_and_a_refusal_names_its_file_once(side):
    put("notes/a.txt", "words")
    side.press("New")
    enter(side, "BLOCKS=notes")
    side.key("return")
    enter(side, "SCREEN_MODE=1234")
    assert "holds no pictures" in side.warnings[-2] and side.warnings[-1].count("tooltypes.ini") == 1
