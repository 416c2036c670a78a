"""Our bold sans, at every size that Side asks for."""

import gettext
import re
import string
from pathlib import Path

import pygame
import pytest

from retro_host import sans
from side_amiga.base.i18n import grouped
from side_amiga.intuition import font
from tools.desktop import ROOT

LINES = (14, 16, 18, 20, 22, 24, 26, 28, 30, 33, 38, 44, 56, 72, 112)


def ink(text, lines=30):
    drawn = font.heading_ink(text, lines)[0]
    drawn.set_colorkey(0)
    return pygame.mask.from_surface(drawn)


def pieces(letter, lines):
    return len(ink(letter, lines).connected_components())


def counters(letter, lines):
    drawn = ink(letter, lines)
    paper = pygame.Mask([length + 2 for length in drawn.get_size()], fill=True)
    paper.erase(drawn, (1, 1))
    return len(paper.connected_components()) - 1


def box(text, lines=30):
    first, *rest = ink(text, lines).get_bounding_rects()
    return first.unionall(rest)


def pixels(text):
    return pygame.image.tobytes(font.heading_ink(text, 30)[0], "P")


@pytest.mark.parametrize("lines", LINES)
def test_capitals_and_digits_keep_their_counters_open(lines):
    letters = string.ascii_uppercase + string.digits
    closed = {**dict.fromkeys("ADOPQR0469", 1), "B": 2, "8": 2}
    assert {letter: n for letter in letters if (n := counters(letter, lines))} == closed


@pytest.mark.parametrize("lines", LINES)
def test_no_stroke_comes_away_from_its_letter(lines):
    letters = sorted({*string.ascii_letters, *string.digits} - {*"ij"})
    assert [letter for letter in letters if pieces(letter, lines) != 1] == []


@pytest.mark.parametrize("lines", LINES)
def test_dots_and_accents_stand_clear(lines):
    assert [letter for letter in "!?:ijÉÈÀé" if pieces(letter, lines) != 2] == []


@pytest.mark.parametrize("lines", LINES)
def test_capitals_and_digits_stand_on_one_line_and_are_equally_tall(lines):
    baseline = font.heading_ink("H", lines)[1]
    rows = {letter: box(letter, lines) for letter in string.ascii_uppercase + string.digits}
    assert [c for c, rect in rows.items() if (rect.bottom - 1, rect.height) != (baseline, lines // 2)] == []


@pytest.mark.parametrize("text", ["AVATAR", "LT", "KAY", "rty", "740"])
def test_no_two_letters_touch(text):
    assert pieces(text, 30) == len(text)


def test_a_counting_score_keeps_its_width():
    assert len({ink(digit * 3).get_size() for digit in string.digits}) == 1


def test_it_has_every_letter_of_the_french_catalog():
    with (ROOT / "data/locale/fr/LC_MESSAGES/side.mo").open("rb") as file:
        words = "".join(gettext.GNUTranslations(file)._catalog.values())
    letters = {*filter(str.isalpha, words + words.upper()), *grouped(1000), *string.printable}
    assert sorted(letter for letter in letters if pixels(letter) == pixels("\ufffd")) == []


@pytest.mark.parametrize(("typed", "drawn"), [("E\u0301", "É"), ("ạ", "a"), ("Ж", "\ufffd"), ("…", "...")])
def test_a_letter_that_it_lacks_is_the_nearest_one_or_a_box(typed, drawn):
    assert pixels(typed) == pixels(drawn)


def test_a_name_in_the_small_fonts_loses_its_strokes_rather_than_its_letters():
    assert font.typewriter().rows("Łucja Đặng") == font.typewriter().rows("Lucja Dang")


def test_nothing_is_drawn_for_no_text():
    assert pygame.transform.average_color(sans.write("", sans.Size(15)))[:3] == (0, 0, 0)


def test_nothing_uses_pygames_own_font():
    """Its licence is the GPL."""
    folders = "retro_host", "side_amiga", "squared_win", "tools/art"
    sources = [path for folder in folders for path in Path(ROOT, folder).rglob("*.py")]
    uses = re.compile(r"pygame(\.|\s+import .*\b)(font|ftfont|freetype|sysfont)\b")
    assert [path for path in sources if uses.search(path.read_text("utf-8"))] == []
