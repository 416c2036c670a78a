"""Rewriting a tooltypes.ini keeps all that was not asked to change."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from side_amiga.base.errors import SideError
from side_amiga.base.files import Asset
from side_amiga.tooltypes.editing import with_values
from side_amiga.tooltypes.syntax import read_entries

INI = """; Décor, by Zoé
author = "Zoé ; me"   ; who
FUTURE=7
(WELL=256,56)

COVER= ; none yet
FRAMES # bare
picture=old.iff
PICTURE=twice.iff"""


def edited(**values):
    return with_values(INI.encode(), values).decode().split("\n")


def test_only_the_named_lines_change_and_their_comments_stay():
    assert edited(AUTHOR="Ann", COVER="c.png", FRAMES="NO", PICTURE="new.png", WELL="8,8", STACK="0,0") == [
        "; Décor, by Zoé",
        "AUTHOR=Ann   ; who",
        "FUTURE=7",
        "(WELL=256,56)",
        "WELL=8,8",
        "",
        "COVER=c.png ; none yet",
        "FRAMES=NO # bare",
        "PICTURE=new.png",
        "PICTURE=twice.iff",
        "STACK=0,0",
        "",
    ]


def test_taking_a_key_out_takes_its_repeats_and_leaves_its_comment():
    lines = edited(PICTURE=None, AUTHOR=None, PANEL=None)
    assert lines == ["; Décor, by Zoé", "; who", *INI.split("\n")[2:7], ""]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_unicode_comes_back_as_utf_8_with_its_line_ends(encoding, line_end):
    data = with_values(INI.replace("\n", line_end).encode(encoding), {"NAME": "夜"})
    assert data.decode("utf-8-sig") == f"{INI}\nNAME=夜\n".replace("\n", line_end)


CODE_PAGES = {"cp1251": "звук выкл", "cp1252": "réglages", "cp1253": "Χρώματα", "cp932": "ソフト表"}


@pytest.mark.parametrize(("code_page", "words"), CODE_PAGES.items())
def test_comments_in_a_code_page_keep_their_bytes(code_page, words):
    old = f"; {words}\r\nCOLORS=5 ; {words}\r\n"
    assert with_values(old.encode(code_page), {"COLORS": "6"}).decode(code_page) == old.replace("5", "6")


@pytest.mark.parametrize(("code_page", "words"), CODE_PAGES.items())
def test_a_value_in_any_alphabet_is_read_back_beside_comments_that_keep_their_bytes(code_page, words):
    comment = f"; {words}\n".encode(code_page)
    data = with_values(comment + b"NAME=Old " + comment + b"AUTHOR=Zo\xe9", {"NAME": "Море"})
    assert data == comment + "NAME=Море\n".encode() + comment + b"AUTHOR=Zo\xe9\n"
    assert [entry.value for entry in read_entries(Asset("ini", data))] == ["Море", "Zoé"]


@given(st.text("ab ;#=é(", min_size=1, max_size=12))
def test_a_value_is_read_back_as_it_was_set(value):
    data = with_values(INI.encode(), {"AUTHOR": value})
    assert next(read_entries(Asset("ini", data))).value == value


def test_a_value_cannot_add_a_line():
    with pytest.raises(SideError, match="line break"):
        with_values(b"", {"NAME": "x\nPICTURE=y"})
