import io
import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from side_amiga.base.errors import Remedy, SideError
from side_amiga.base.files import Asset, read_asset
from side_amiga.formats.colors import Cycle
from side_amiga.formats.picture import Picture
from side_amiga.imaging.color import distance
from side_amiga.imaging.cycling import cycled
from side_amiga.sheet.cover import open_cover
from side_amiga.sheet.loading import broken_rules, load_sheet, sheet_from_picture
from side_amiga.sheet.pens import CLEAR, PEN_RULES, broken_pens, filled, mended, suggested
from tests.side import sheet_kit as kit
from tests.side.sheet_kit import FACES, FIRST_BLOCK, FIRST_FRAME, PENS, SKY, good_sheet, no_warning

any_color = st.tuples(*[st.integers(0, 255)] * 3)


def as_file(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return Asset(f"picture.{kind}", file.getvalue())


@pytest.mark.parametrize("name", ["sheet.iff", "sheet.png"])
def test_the_manuals_recipe(name):
    sheet = load_sheet(read_asset(kit.save(good_sheet(), name)), no_warning)
    assert sheet.background == bytes([SKY]) * 640 * 240
    assert sheet.blocks == tuple(bytes([FIRST_BLOCK + n]) * 32 * 16 for n in range(6))
    assert sheet.explosion == tuple(bytes([CLEAR] * 16 + [FIRST_FRAME + n] * 16) * 16 for n in range(8))
    assert sheet.palette == good_sheet().palette


@pytest.mark.parametrize("kind", ["GIF", "BMP", "PCX", "TGA"])
def test_other_indexed_files_keep_their_indices(kind):
    sheet = load_sheet(as_file(good_sheet().to_image(), kind, optimize=False), no_warning)
    assert sheet.picture.pixels == good_sheet().pixels


def test_of_a_larger_picture_the_top_left_is_used():
    large = good_sheet().to_image().crop((0, 0, 700, 300))
    large.putpixel((650, 10), 1)
    assert load_sheet(as_file(large, "PNG"), no_warning).picture.pixels == good_sheet().pixels
    warnings = []
    sheet = load_sheet(as_file(large.convert("RGB"), "PNG"), warnings.append)
    assert [kit.colors(sheet, block[-1:]) for block in sheet.blocks] == [[face] for face in FACES]


@pytest.mark.parametrize("size", [(639, 256), (640, 240), (320, 512)])
def test_a_smaller_picture_is_refused_with_its_size(size):
    with pytest.raises(SideError, match=rf"picture.PNG: .*{size[0]}x{size[1]}.*640x256") as refusal:
        load_sheet(as_file(Image.new("P", size), "PNG"), no_warning)
    assert str(refusal.value).remedy is Remedy.BUILD


def test_colour_0_is_opaque_in_blocks_unless_the_file_says_otherwise():
    picture = kit.painted(good_sheet(), 32, 240, [0, 77])
    assert sheet_from_picture(picture, no_warning).blocks[0][:3] == bytes([0, 77, FIRST_BLOCK])
    assert sheet_from_picture(kit.see_through(picture, 0), no_warning).blocks[0][:2] == bytes([CLEAR, 77])
    assert sheet_from_picture(kit.see_through(picture, 77), no_warning).blocks[0][:2] == bytes([0, CLEAR])


def test_true_colour_is_quantised_with_a_warning_and_a_few_colours_come_through_exactly():
    picture = kit.painted(kit.painted(good_sheet(), 32, 240, [0, 1, 77]), 0, 0, range(100, 250))
    warnings = []
    sheet = sheet_from_picture(kit.true_color(kit.see_through(picture, 77)), warnings.append)
    assert len(warnings) == 1 and "quantised" in warnings[0]
    assert broken_rules(sheet.picture) == []
    assert kit.colors(sheet, sheet.background[:150]) == list(picture.palette[100:250])
    assert kit.colors(sheet, sheet.blocks[0][:4]) == [(0, 0, 0), (255, 255, 255), None, FACES[0]]
    assert kit.colors(sheet, sheet.explosion[0][15:17]) == [None, picture.palette[FIRST_FRAME]]


def test_a_noisy_true_colour_background_takes_no_colour_from_the_blocks():
    image = kit.rgb(good_sheet())
    image.paste(Image.frombytes("RGB", (640, 40), random.Random(1).randbytes(640 * 40 * 3)))
    sheet = load_sheet(as_file(image, "PNG"), lambda _message: None)
    assert [set(kit.colors(sheet, block)) for block in sheet.blocks] == [{face} for face in FACES]
    assert len(set(sheet.background)) > 200 and CLEAR not in sheet.background


def test_a_short_palette_is_filled_out_without_a_warning():
    sheet = sheet_from_picture(good_sheet(palette=good_sheet().palette[:64]), no_warning)
    assert len(sheet.palette) == 256 and sheet.palette[:64] == good_sheet().palette[:64]
    assert broken_pens(sheet.palette) == []


@given(any_color)
def test_whatever_254_is_a_missing_255_contrasts_with_it(color):
    assert broken_pens(filled((*good_sheet().palette[:254], color))) == []


@given(st.fixed_dictionaries(dict.fromkeys(PENS, any_color)))
def test_any_pens_can_be_mended_and_the_good_ones_stay(pens):
    palette = tuple(pens.get(index, (9, 9, 9)) for index in range(256))
    broken = {rule.pens[0] for rule in broken_pens(palette)}
    assert broken_pens(mended(palette)) == []
    assert {index for index in range(256) if mended(palette)[index] != palette[index]} <= broken
    for pen in broken:
        advised = (*palette[:pen], suggested(palette, pen), *palette[pen + 1 :])
        assert pen not in {rule.pens[0] for rule in broken_pens(advised)}


@pytest.mark.parametrize(
    ("pen", "last_good", "first_bad"),
    [
        (0, (16, 16, 16), (0, 17, 0)),
        (1, (224, 224, 224), (255, 255, 223)),
        (9, (0, 200, 240), (0, 201, 240)),
        (9, (80, 0, 240), (81, 0, 240)),
        (9, (153, 153, 255), (154, 154, 255)),
        (9, (0, 0, 77), (0, 0, 76)),
        (15, (255, 170, 0), (255, 169, 0)),
        (15, (200, 240, 0), (199, 240, 0)),
        (15, (153, 153, 0), (152, 152, 0)),
        (255, (95, 95, 95), (94, 94, 94)),
    ],
)
def test_the_bounds_of_the_rules(pen, last_good, first_bad):
    assert broken_pens(kit.with_entries(good_sheet(), {pen: last_good}).palette) == []
    assert [
        rule.pens[0] for rule in broken_pens(kit.with_entries(good_sheet(), {pen: first_bad}).palette)
    ] == [pen]


def test_rules_fit_the_palette_editor():
    assert max(len(rule.text) for rule in PEN_RULES) <= 44


def test_a_sheet_that_breaks_every_rule_plays_and_looks_the_same():
    wrong = {0: (255, 0, 255), 1: (1, 2, 3), 9: (200, 0, 0), 15: (0, 99, 0), 254: (9, 9, 9), 255: (5, 5, 5)}
    picture = kit.painted(kit.painted(kit.with_entries(good_sheet(), wrong), 0, 0, wrong), 32, 240, wrong)
    warnings = []
    sheet = sheet_from_picture(picture, warnings.append)
    assert len(warnings) == 1 and warnings[0].count("color-") == 7
    assert broken_rules(sheet.picture) == []
    assert kit.colors(sheet, sheet.background[:6]) == list(wrong.values())
    assert kit.colors(sheet, sheet.blocks[0][:6]) == list(wrong.values())
    assert sheet.explosion[0][0] == CLEAR


@settings(max_examples=25)
@given(st.randoms(use_true_random=True))
def test_any_palette_with_room_is_mended_without_changing_a_pixel(rng):
    palette = tuple(tuple(rng.choices((0, 60, 130, 255), k=3)) for _ in range(256))
    picture = good_sheet(palette=palette, cycles=(Cycle(rng.randrange(100), rng.randrange(150), 999),))
    picture = kit.painted(picture, 0, 0, rng.sample(range(256), rng.randrange(200, 257)))
    sheet = sheet_from_picture(picture, lambda _message: None)
    assert broken_rules(sheet.picture) == []
    later = cycled(palette, sheet.cycles, 1), cycled(sheet.palette, sheet.cycles, 1)
    assert [later[0][i] for i in picture.pixels[:256]] == [later[1][i] for i in sheet.background[:256]]


def test_cycling_never_moves_a_pen():
    cycles = (Cycle(0, 255, 16384), Cycle(20, 30, 16384, active=False))
    sheet = sheet_from_picture(good_sheet(cycles=cycles), no_warning)
    later = cycled(sheet.palette, sheet.cycles, 0.05)
    assert [index for index in range(256) if later[index] == sheet.palette[index]] == list(PENS)
    assert sheet.picture.cycles == cycles


def test_a_repair_parks_no_still_colour_in_a_cycling_range():
    red = (200, 1, 1)
    picture = kit.with_entries(good_sheet(cycles=(Cycle(50, 253, 16384),)), {9: red, 100: red})
    sheet = sheet_from_picture(kit.painted(picture, 0, 0, [9]), lambda _message: None)
    assert cycled(sheet.palette, sheet.cycles, 0.05)[sheet.background[0]] == red
    assert sheet.palette[50:254] == picture.palette[50:254]


def test_a_full_palette_makes_room_by_merging_twins_and_else_takes_the_nearest():
    every = kit.painted(good_sheet(), 0, 0, [index for index in range(256) if index != 1])
    full = kit.with_entries(every, {9: (203, 30, 30)})
    sheet = sheet_from_picture(full, lambda _message: None)
    assert kit.colors(sheet, sheet.background[8:9]) == [FACES[0]]
    twins = kit.with_entries(full, {200: full.palette[100]})
    assert kit.rgb(sheet_from_picture(twins, lambda _message: None).picture) == kit.rgb(twins)


def test_a_fitting_cover_is_taken_as_it_is():
    picture = Picture(640, 240, bytes(range(256)) * 600, good_sheet().palette, (Cycle(20, 29, 999),))
    cover = open_cover(read_asset(kit.save(picture, "cover.png")), no_warning).picture
    assert (cover.pixels, cover.palette, cover.cycles) == (picture.pixels, picture.palette, picture.cycles)


@pytest.mark.parametrize(
    ("size", "aspect", "box"),
    [
        ((300, 300), (1, 1), (80, 0, 560, 240)),
        ((300, 150), (1, 2), (80, 0, 560, 240)),
        ((320, 200), (10, 11), (0, 10, 640, 230)),
        ((2000, 1), (1, 1), (0, 119, 640, 120)),
    ],
)
def test_a_cover_is_fitted_by_its_pixel_shape(size, aspect, box):
    picture = Picture(*size, bytes((200, 100, 50)) * size[0] * size[1], aspect=aspect)
    cover = open_cover(read_asset(kit.save(picture, "cover.png")), no_warning).picture
    assert (cover.width, cover.height, len(cover.palette)) == (640, 240, 256)
    assert broken_pens(cover.palette) == []
    assert kit.rgb(cover).getbbox() == box
    assert kit.rgb(cover).getpixel(box[:2]) == (200, 100, 50)


def test_a_cover_of_another_size_keeps_its_cycling_and_its_colours():
    palette = tuple((index * 8, 90, 30) for index in range(32))
    picture = Picture(640, 480, bytes(range(32)) * 20 * 480, palette, (Cycle(16, 31, 999),))
    cover = open_cover(read_asset(kit.save(picture, "cover.iff")), no_warning).picture
    assert cover.cycles == picture.cycles and cover.pixels[16:32] == bytes(range(16, 32))
    assert broken_pens(cover.palette) == []
    assert kit.rgb(cover) == kit.rgb(replace(picture, height=240, pixels=picture.pixels[: 640 * 240]))


def test_a_jpeg_cover():
    cover = open_cover(as_file(Image.new("RGB", (800, 600), (200, 100, 50)), "JPEG"), no_warning).picture
    assert distance(kit.rgb(cover).getpixel((0, 0)), (200, 100, 50)) < 3
