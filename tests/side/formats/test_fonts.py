"""Amiga bitmap fonts."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageFont

from side_amiga.base.errors import SideError
from side_amiga.formats import fonts
from tests.side.mutating import mutated
from tools.fuzz.targets import fonts as fonts_target
from tools.fuzz.targets.fonts import make_font, make_index


def drawn(glyph):
    text = "".join(".#23"[pixel] for pixel in glyph.pixels)
    return [text[at : at + glyph.width] for at in range(0, len(text), glyph.width)]


def test_every_real_font_gives_its_manifests_answer(side, shared):
    entries = json.loads((shared / "samples/manifest.json").read_text("utf-8"))
    entries = [entry for entry in entries if entry["file"].startswith("font/")]
    assert entries
    for entry in entries:
        path = shared / "samples" / entry["file"]
        facts = json.loads(side("info", path, "--json").out)
        assert facts["kind"] == "font"
        if "sizes" in entry:
            assert facts["sizes"] == entry["sizes"]
            for size in fonts.sizes(path.read_bytes()):
                assert fonts.decode(path.parent.joinpath(*size.file).read_bytes()).height == size.height
        else:
            assert [facts["height"], facts["first"], facts["last"]] == [
                entry["height"],
                *entry["glyph_range"],
            ]


def test_real_fonts_are_fixed_or_proportional_and_stand_on_their_baseline(shared):
    tiny = fonts.decode((shared / "samples/font/microscopic/5").read_bytes())
    assert {glyph.advance for glyph in tiny.glyphs.values()} == {4} and "a" not in tiny.glyphs
    large = fonts.decode((shared / "samples/font/Jubilee/34").read_bytes())
    assert large.glyphs["i"].advance < large.glyphs["W"].advance / 2 and large.glyphs[" "].advance
    assert max(y for y, row in enumerate(drawn(large.glyphs["H"])) if "#" in row) == large.baseline


@given(st.data(), st.integers(1, 9))
def test_letters_come_back_as_drawn(choices, height):
    def letter(width):
        row = st.text(".#", min_size=width, max_size=width)
        return st.lists(row, min_size=height, max_size=height).filter(lambda rows: "#" in "".join(rows))

    names = st.sampled_from("!Aazéÿ")
    letters = choices.draw(st.dictionaries(names, st.integers(1, 20).flatmap(letter), min_size=1))
    glyphs = fonts.decode(make_font(letters)).glyphs
    assert {name: drawn(glyph) for name, glyph in glyphs.items() if name in letters} == letters
    assert all(name in letters or name.isspace() for name in glyphs)


def test_a_kerned_letter_starts_under_the_one_before():
    glyph = fonts.decode(make_font({"j": ["..#", "##."]}, kerns={"j": -2})).glyphs["j"]
    assert (glyph.left, glyph.width, glyph.advance) == (-2, 3, 2)


def test_a_colour_font_brings_its_colours():
    font = fonts.decode(make_font({"A": ["#2", "3."]}, palette=[0x000, 0xF00, 0x0F0, 0x08F]))
    assert drawn(font.glyphs["A"]) == ["#2", "3."]
    assert font.palette == ((0, 0, 0), (255, 0, 0), (0, 255, 0), (0, 136, 255))


def test_an_index_gives_its_sizes_in_order_whatever_path_it_stores():
    assert fonts.sizes(make_index("FONTS:old/été", [11, 8])) == [(8, ("été", "8")), (11, ("été", "11"))]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (make_font({"A": ["#"] * 9})[:-30], "cut off"),
        (make_font({"A": ["#"] * 513}), "at most 512 pixels"),
        (make_font({"A": ["#" * 513]}), "at most 512 pixels"),
        (make_index("..", [8]), "damaged"),
        (make_index("a", range(256)), "at most 255 sizes"),
        (make_index("a", []), "no sizes"),
        (b"\x0f\x03\0\0", "outline font"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_font_is_named_with_its_cause(side, data, cause):
    Path("mine").write_bytes(data)
    ran = side("info", "mine")
    assert ran.status == 1 and "mine: " in ran.err and cause in ran.err


def test_a_program_is_not_a_font():
    with pytest.raises(SideError, match="not an Amiga font"):
        fonts.decode(make_font({"A": ["#"]}).replace(b"\x0f\x80", b"\0\0"))


def test_convert_says_that_a_font_is_used_as_it_is(side):
    Path("8").write_bytes(make_font({"A": ["#"]}))
    assert "needs no converting" in side("convert", "8", "a.png").err


@given(mutated(fonts_target.seeds()))
def test_a_mutated_font_gives_a_result_or_our_error(data):
    fonts_target.run(data)


def test_info_knows_a_ttf(side):
    Path("mine.ttf").write_bytes(ImageFont.load_default().font_bytes)
    assert json.loads(side("info", "mine.ttf", "--json").out) == {"kind": "font", "format": "TTF"}
