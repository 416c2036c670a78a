import random
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image

from side_amiga.base.folders import bundled_data
from side_amiga.formats import palettes
from side_amiga.formats.colors import Cycle
from side_amiga.formats.picture import Picture
from side_amiga.imaging.color import distance
from side_amiga.imaging.dither import DITHERS
from side_amiga.sheet.loading import sheet_from_picture
from side_amiga.sheet.recolor.repaint import import_palette, remap
from side_amiga.sheet.recolor.screen import recolored
from tests.side import sheet_kit as kit
from tests.side.sheet_kit import FACES, PENS, SKY, check_sheet, good_sheet, no_warning


def from_hex(text):
    return tuple(tuple(bytes.fromhex(color)) for color in text.split())


GAME_BOY = from_hex("0f380f 306230 8bac0f 9bbc0f")
THIRTY_TWO = tuple((r, g, b) for r in (20, 95, 170, 245) for g in (20, 95, 170, 245) for b in (40, 210))
SEPIA = tuple((40 + 6 * step, 20 + 6 * step, 5 + 5 * step) for step in range(32))
SHEETS = {"plain": good_sheet, "bundled": lambda: kit.load(bundled_data() / "gfx/sheet.iff")}


def share_unlike(a, b):
    """The share of two tiles' pixels that differ plainly. On purpose, not the measure that remap uses."""
    return sum(distance(one, other) > 15 for one, other in zip(a, b, strict=True) if one and other) / len(a)


@pytest.mark.parametrize("suffix", palettes.SUFFIXES)
def test_a_palette_goes_out_and_back_exactly(suffix, side):
    grey = kit.with_entries(good_sheet(), {index: (9, 9, 9) for index in range(256) if index not in PENS})
    assert side("palette", "export", kit.save(good_sheet(), "sheet.iff"), f"colors{suffix}").status == 0
    ran = side("palette", "import", kit.save(grey, "grey.png"), f"colors{suffix}", "back.iff")
    assert (ran.status, ran.err) == (0, "")
    assert (kit.load("back.iff").palette, kit.load("back.iff").pixels) == (good_sheet().palette, grey.pixels)


def test_export_takes_a_packs_name_or_a_palette_to_convert(side):
    assert side("palette", "export", "aurora", "a.gpl").status == 0
    assert side("palette", "export", "a.gpl", "a.hex").status == 0
    expected = kit.load(bundled_data() / "packs/aurora/sheet.iff").palette
    assert palettes.decode(Path("a.hex").read_bytes()) == expected


def test_import_replaces_entry_by_entry_but_for_pens_that_would_break():
    picture = kit.see_through(good_sheet(cycles=(Cycle(2, 8, 99),)), 77)
    new = ((5, 5, 5), (255, 0, 0), *FACES, (1, 1, 1), (0, 0, 200))
    warnings = []
    result = import_palette(picture, new, warnings.append)
    assert result == replace(picture, palette=(new[0], PENS[1], *new[2:], *picture.palette[10:]))
    assert warnings == ["entry 1 stays #FFFFFF, since #FF0000 would break color-1-white"]


@pytest.mark.parametrize(
    ("new", "expected"),
    [
        ((PENS[255], PENS[254]), (PENS[255], PENS[254])),
        (((0, 0, 250), (0, 0, 255)), (PENS[254], (0, 0, 255))),
        (((0, 0, 250), (0, 0, 0)), ((0, 0, 250), PENS[255])),
        ((PENS[254], PENS[254]), (PENS[254], PENS[255])),
        ((PENS[255], (0, 0, 0)), (PENS[254], PENS[255])),
    ],
)
def test_import_judges_254_and_255_together(new, expected):
    result = import_palette(good_sheet(), (*good_sheet().palette[:254], *new), lambda _message: None)
    assert result.palette[254:] == expected


def test_import_says_when_a_palette_is_too_long():
    warnings = []
    assert import_palette(good_sheet(), good_sheet().palette * 2, warnings.append) == good_sheet()
    assert "512" in warnings[0]


@pytest.mark.parametrize("name", SHEETS)
@pytest.mark.parametrize("palette", [GAME_BOY, THIRTY_TWO, SEPIA, ((0, 0, 0), (255, 255, 255))], ids=len)
def test_a_remapped_sheet_can_be_played(name, palette):
    picture = SHEETS[name]()
    result = remap(picture, palette, lambda _message: None)
    assert check_sheet(result) == []
    assert [result.palette[pen] for pen in PENS] == [picture.palette[pen] for pen in PENS]
    sheet = sheet_from_picture(result, no_warning)
    art = set(sheet.background + b"".join(sheet.blocks + sheet.explosion))
    assert set(kit.colors(sheet, art)) <= {*palette, None}
    well = b"".join(sheet.background[y * 640 + 256 :][:32] for y in range(168, 184))
    tiles = [kit.colors(sheet, indices) for indices in (*sheet.blocks, well)]
    assert min(share_unlike(a, b) for a, b in combinations(tiles, 2)) > 0.12
    assert [index == 1 for index in sheet.explosion[3]] == [
        index == 1 for index in sheet_from_picture(picture, no_warning).explosion[3]
    ]


@pytest.mark.parametrize("name", SHEETS)
def test_remapping_to_its_own_palette_changes_nothing(name):
    picture = SHEETS[name]()
    assert remap(picture, picture.palette[::-1], no_warning) == picture


def test_remap_takes_the_nearest_colours_of_a_palette_of_any_length():
    levels = range(0, 256, 32)
    palette = tuple((r, g, b) for r in levels for g in levels for b in levels)
    sheet = sheet_from_picture(remap(good_sheet(), palette, no_warning), no_warning)
    for old, index in zip(
        (good_sheet().palette[SKY], *FACES), (sheet.background, *sheet.blocks), strict=True
    ):
        assert distance(sheet.palette[index[0]], old) < min(distance(color, old) for color in palette) + 12


@pytest.mark.parametrize("dither", DITHERS)
def test_a_remapped_sheet_looks_as_the_screen_does_in_that_palette(dither):
    picture = SHEETS["bundled"]()
    saved = sheet_from_picture(remap(picture, THIRTY_TWO, no_warning, dither), no_warning)
    shown = recolored(sheet_from_picture(picture, no_warning), THIRTY_TWO, dither)
    assert kit.colors(saved, saved.background + saved.sprites) == kit.colors(
        shown, shown.background + shown.sprites
    )


def test_a_block_that_would_match_another_takes_a_colour_of_its_own():
    palette = (*FACES[:5], (70, 70, 70), (0, 200, 200), *((0, 0, level) for level in range(6)))
    sheet = sheet_from_picture(remap(good_sheet(), palette, no_warning), no_warning)
    *others, sixth = (sheet.palette[block[0]] for block in sheet.blocks)
    assert others == FACES[:5]
    assert min(palette, key=lambda color: distance(color, FACES[5])) in others
    assert min(distance(sixth, other) for other in (*others, sheet.palette[sheet.background[0]])) > 24


def test_in_a_palette_of_one_hue_light_stays_light():
    picture = Picture(2, 1, bytes([2, 3]), (PENS[0], PENS[1], (250, 250, 250), (20, 20, 20)))
    result = remap(picture, GAME_BOY, no_warning)
    assert [result.palette[index] for index in result.pixels] == [GAME_BOY[3], GAME_BOY[0]]


def test_even_one_colour_gives_six_blocks(side):
    Path("one.hex").write_text("#306230\n")
    ran = side("palette", "remap", kit.save(kit.true_color(good_sheet()), "sheet.png"), "one.hex", "out.iff")
    assert ran.status == 0 and "quantised" in ran.err and "redrawn" in ran.err
    assert check_sheet(kit.load("out.iff")) == []


def test_a_larger_true_colour_sheet_keeps_its_size_and_its_frames_holes():
    image = Image.frombytes("RGB", (650, 260), random.Random(1).randbytes(650 * 260 * 3))
    image.paste((3, 3, 3), (256, 240, 272, 256))
    result = remap(Picture(650, 260, image.tobytes()), THIRTY_TWO, lambda _message: None)
    assert (result.width, result.height) == (650, 260)
    assert sheet_from_picture(result, no_warning).explosion[0][:16] == bytes([1]) * 16


def test_a_photo_is_not_given_blocks():
    result = remap(Picture(640, 480, bytes(GAME_BOY[1]) * 640 * 480), GAME_BOY, no_warning)
    assert {result.palette[index] for index in set(result.pixels)} == {GAME_BOY[1]}


def test_export_names_the_palettes_when_there_is_none_of_that_name(side):
    assert "pico-8" in side("palette", "export", "pico8", "a.gpl").err
