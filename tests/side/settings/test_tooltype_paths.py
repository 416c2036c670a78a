"""Paths as this machine, Windows and an Amiga write them."""

import os
import sys
import unicodedata
from pathlib import Path

import pytest

from side_amiga.base.errors import SideError
from side_amiga.base.folders import bundled_data
from tests.side.configs import load, put


def picture(text):
    put("games/side/tooltypes.ini", f"PICTURE={text}")
    return load(tooltypes="games/side").picture


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("gfx/Sheet.iff", "games/side/gfx/Sheet.iff"),
        ("./GFX/sheet.IFF", "games/side/gfx/Sheet.iff"),
        ("gfx\\sheet.iff", "games/side/gfx/Sheet.iff"),
        ("PROGDIR:gfx/sheet.iff", "games/side/gfx/Sheet.iff"),
        ("progdir:/shared/sheet.iff", "games/shared/sheet.iff"),
        ("../Shared/sheet.iff", "games/shared/sheet.iff"),
        ("/shared/sheet.iff", "games/shared/sheet.iff"),
        ("//top.iff", "top.iff"),
        ("gfx//sheet.iff", "games/side/gfx/Sheet.iff"),  # this machine's reading comes first
        ("gfx//only-here.iff", "games/side/only-here.iff"),
        ("Work:Games/Side/gfx/sheet.iff", "games/side/gfx/Sheet.iff"),  # the longest tail
        ("Ram Disk:Pictures/sheet.iff", "games/side/sheet.iff"),
        (":Games/Side/gfx/sheet.iff", "games/side/gfx/Sheet.iff"),
        ("Q:\\Users\\Me\\gfx\\sheet.iff", "games/side/gfx/Sheet.iff"),
        ("~/ART/sheet.iff", "me/art/sheet.iff"),
        ("~\\art\\sheet.iff", "me/art/sheet.iff"),
        ("~draft.iff", "games/side/~draft.iff"),
    ],
)
def test_forms_of_path(text, found, tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "me"))
    for name in (found, "games/side/gfx/Sheet.iff", "games/side/sheet.iff", "games/shared/sheet.iff"):
        put(name, name)
    assert picture(text).read().data.decode() == found
    assert Path(picture(text).name).samefile(found)


def test_an_absolute_path_is_this_machines_first(tmp_path):
    sheet = put("elsewhere/Sheet.iff", "absolute")
    put(Path("games", *sheet.parts[1:]), "as an Amiga would read it")
    assert picture(tmp_path / "ELSEWHERE" / "sheet.iff").read().data == b"absolute"


def test_bundled_is_the_games_own_data_and_no_more():
    assert picture("bundled:gfx\\sheet.iff").name == str(bundled_data() / "gfx" / "sheet.iff")
    with pytest.raises(SideError, match="must stay inside the game's data"):
        picture("BUNDLED:../tooltypes.ini")


def test_an_argument_starts_from_the_current_folder():
    put("games/tooltypes.ini", "")
    put("games/sheet.iff")
    sheet = put("sheet.iff")
    assert load("picture=sheet.iff", tooltypes="games").picture.name == str(sheet)


def test_accents_match_however_they_are_stored():
    put("games/side/" + unicodedata.normalize("NFD", "Été.iff"), "from a Mac")
    assert picture("éTÉ.iff").read().data == b"from a Mac"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems cannot hold such names")
def test_names_that_only_linux_can_hold():
    put(os.fsdecode(b"games/side/\xe9t\xe9.iff"), "Latin-1")
    assert picture("ÉTÉ.iff").read().data == b"Latin-1"
    for name in ("A.iff", "a.iff", "b:c.iff", "d\\e.iff"):
        put(f"games/side/{name}", name)
    for name in ("A.iff", "a.iff", "b:c.iff", "d\\e.iff"):
        assert picture(name).read().data.decode() == name


@pytest.mark.parametrize(
    "text",
    ["gfx/gone.iff", "Work:gfx/gone.iff", "/gone.iff", "~nobody-at-all/gone.iff", "x" * 300 + "/gone.iff"],
    ids=lambda text: text[:20],
)
def test_a_missing_file_is_an_error_only_when_it_is_read(text):
    location = picture(text)
    with pytest.raises(SideError, match=r"gone\.iff: "):
        location.read()
