"""A font may be a picture of letters, or a BMFont."""

import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from PIL import Image

from side_amiga.base.errors import SideError
from side_amiga.base.files import Asset, read_asset
from side_amiga.formats import pictures
from side_amiga.formats.fonts import Glyph, bmfont
from side_amiga.intuition import font
from side_amiga.intuition.lettering import Lettering
from side_amiga.session import Selection
from side_amiga.session.loading import load
from side_amiga.settings import Options
from side_amiga.sheet.fonts import read_font
from side_amiga.sheet.picture_fonts import grid_of, read_bmfont, read_letters
from side_amiga.sheet.typeface import TEXT
from side_amiga.tooltypes.recipe import Grid, Recipe
from tests.side.configs import put
from tests.side.mutating import mutated
from tests.side.part_kit import save
from tools.fuzz.targets import bmfont as target

ASCII = "".join(map(chr, range(32, 127)))
H = Glyph(-1, 3, 5, b"\1\0\1" + b"\1\1\1" + b"\1\0\1" * 2)


def no_note(_rule, message):
    pytest.fail(message)


def sheet_of(letters, columns=16, ground=(0, 0, 0, 0), ink="white"):
    """In the game's own letters of 8x8."""
    image = Image.new("RGBA", (8 * columns, 8 * -(-len(letters) // columns)), ground)
    for number, letter in enumerate(letters):
        mask = Image.frombytes("L", (8, 8), bytes(255 * dot for dot in dots(letter)))
        image.paste(ink, (number % columns * 8, number // columns * 8), mask)
    return image


def dots(letter):
    return bytes(dot == "#" for row in font.system().rows(letter) for dot in row)


def read(image, note=no_note, **recipe):
    return read_letters(read_asset(Path(save("font.png", image))), note, Recipe(**recipe))


def face_of(pack):
    loaded = load(Selection(Options(pack=str(pack), arguments=("COVER=",))), silent=True)
    assert list(loaded.warnings) == []
    return loaded.fonts[0](TEXT)


@pytest.mark.parametrize(
    "image",
    [
        sheet_of(ASCII),
        sheet_of(ASCII, columns=95),
        sheet_of(ASCII[1:], columns=10),
        sheet_of(" " * 32 + ASCII + " " * 129),
        sheet_of(ASCII, ground="magenta"),
        sheet_of(ASCII, ground="white", ink="black"),
    ],
)
def test_a_picture_of_ascii_is_a_font_with_no_keys(image):
    glyphs = read(image).glyphs
    assert [glyphs[letter].pixels for letter in "A0z"] == list(map(dots, "A0z"))


def test_a_font_of_one_colour_takes_the_pens():
    assert read(sheet_of(ASCII, ink="navy")).palette == ()


def test_a_font_of_several_colours_keeps_them():
    image = sheet_of(ASCII, ink="red")
    image.paste(sheet_of(ASCII, ink="lime").crop((0, 0, 64, 48)))
    assert {(255, 0, 0), (0, 255, 0)} <= set(read(image).palette)


def test_the_order_names_the_cells_that_are_not_blank():
    save("mine/font.png", sheet_of("#;1  A ", columns=7))
    put("mine/tooltypes.ini", "FONT=font.png\nFONT_GRID=8x8\nFONT_ORDER=#;1 É")
    assert face_of("mine").glyph("É").pixels.strip(b"\0") == dots("A").strip(b"\0")


def test_an_order_of_the_wrong_length_is_told():
    notes = []
    read(sheet_of("ABC", columns=3), lambda _rule, text: notes.append(text), grid=Grid(8, 8), order="AB")
    assert "has 3 letters" in notes[0]


def test_a_guess_at_the_order_of_a_small_font_is_told():
    notes = []
    read(sheet_of(ASCII[33:59] + "0123456789", columns=12), lambda _rule, text: notes.append(text))
    assert "taken to be ABC" in notes[0]


def test_a_picture_that_no_grid_fits_asks_for_the_cutter():
    with pytest.raises(SideError, match=r"font\.png: .*use the cutter"):
        read(sheet_of("AB", columns=2).crop((0, 0, 13, 7)))


@pytest.mark.parametrize("name", ["game-art/font/ninja-8x8.png", "cases/parts/own-font.png"])
def test_the_grid_of_a_real_picture_of_letters_is_found(shared, name):
    assert grid_of(pictures.decode((shared / name).read_bytes())) == Grid(8, 8)


@pytest.mark.parametrize("data", [*target.seeds(), target.AS_TEXT.replace("\n", "\r\n").encode("utf-16")])
def test_a_bmfont_is_read_as_text_xml_or_binary(data):
    assert read_bmfont([Asset("a.fnt", data), Asset("a.png", target.page())], no_note).glyphs["H"] == H


@pytest.mark.parametrize("data", target.seeds())
def test_a_bmfonts_kerning_pairs_are_followed_at_its_size_on_the_screen(data):
    typeface = read_font([Asset("a.fnt", data), Asset("a.png", target.page())], no_note)
    text, scale = Lettering(typeface, None, bytes).text, typeface(TEXT).glyph("H").advance // H.advance
    assert text("HH ").width == text("H H").width - scale


def test_hairlines_gain_a_pixel_where_there_is_no_room_to_double_the_font():
    image = Image.new("RGBA", (8 * 95, 8))
    for left in range(8, image.width, 8):
        for x in (0, 3, 5):
            image.paste("white", (left + x, 0, left + x + 1, 8))
    face = read_font([read_asset(Path(save("font.png", image)))], no_note, Recipe(Grid(8, 8)))(TEXT)
    assert face.glyph("m").pixels[:8] == bytes((1, 1, 0, 1, 0, 1, 1, 0))


def test_a_font_with_few_letters_is_enlarged_whole():
    files = [Asset("a.fnt", target.AS_TEXT.replace("id=32", "id=33").encode()), Asset("a.png", target.page())]
    face = read_font(files, no_note)(TEXT)
    assert len(face.glyph("H").pixels) == face.glyph("H").width * face.height


def test_a_real_bmfont_has_its_accents(shared):
    files = [read_asset(shared / f"game-art/font/6x13-32bit-nonpacked{end}") for end in (".fnt", "_0.png")]
    assert read_bmfont(files, no_note).glyphs["É"].advance == 6


def test_a_bmfont_without_its_picture_says_which_is_missing():
    with pytest.raises(SideError, match=r"a\.fnt: its picture my page\.png is not beside it"):
        read_bmfont([Asset("a.fnt", target.AS_BINARY)], no_note)


def test_a_bmfont_is_shared_with_its_picture_and_without_its_paths(side):
    put("mine/fonts/a.fnt", target.AS_TEXT.replace(".png", ".tga"))
    Image.open(put("page.png", target.page())).save("mine/fonts/my page.tga")
    put("mine/tooltypes.ini", "FONT=fonts/a.fnt")
    assert side("pack", "zip", "mine", "gift.zip").err == ""
    with zipfile.ZipFile("gift.zip") as archive:
        assert b"Jo" not in archive.read("fonts/a.fnt")
    assert face_of("gift.zip").glyph("H") == face_of("mine").glyph("H")


def test_a_bmfont_of_too_many_pictures_is_refused():
    pages = "".join(f'page id={number} file="a.png"\n' for number in range(17))
    with pytest.raises(SideError, match="at most 16 pictures"):
        bmfont.decode((target.AS_TEXT + pages).encode())


@settings(max_examples=60)
@given(data=mutated(target.seeds()))
def test_a_damaged_bmfont_is_refused_or_gives_whole_letters(data):
    target.run(data)


def test_letters_that_all_lie_beyond_the_usual_order_are_refused():
    with pytest.raises(SideError, match=r"font\.png: it is not clear where its letters lie"):
        read(sheet_of(" " * 100 + "ABC"), grid=Grid(8, 8))


def test_a_damaged_bmfont_is_not_called_an_amiga_font():
    with pytest.raises(SideError, match="the BMFont file is cut off or damaged"):
        bmfont.decode(b"common lineHeight=8 base=7\n")
