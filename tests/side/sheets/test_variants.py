import io
import json
import random
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from PIL import Image

from side_amiga.base.errors import SideError
from side_amiga.base.files import Asset, read_asset
from side_amiga.base.folders import bundled_sheet
from side_amiga.formats import pictures
from side_amiga.formats.colors import Cycle
from side_amiga.formats.picture import Picture
from side_amiga.imaging.color import distance
from side_amiga.imaging.cycling import cycled
from side_amiga.imaging.document import PaletteDocument
from side_amiga.imaging.living import Mood
from side_amiga.sheet.loading import sheet_from_picture
from side_amiga.sheet.recolor.coloring import Coloring
from side_amiga.sheet.variants import Range, Variant, encode_variant, read_variant, variant_of
from tests.side import sheet_kit as kit
from tests.side.part_kit import loaded
from tests.side.sheet_kit import FACES, FIRST_BLOCK, PENS, SKY
from tools.closeness import STILL_LIFE

GREY, NAVY, RED, LIME = (70, 70, 70), (0, 0, 90), (255, 0, 0), (90, 255, 0)
FOUR = PaletteDocument(((0, 0, 0), NAVY, RED, (255, 255, 255)))


def art(picture=None):
    return sheet_from_picture(picture or kit.good_sheet(), kit.no_warning)


@cache
def full():
    """Every entry of it is in use."""
    return art(kit.load(bundled_sheet()))


def drawn(*rows, zoom=1, mode="RGB"):
    image = Image.new("RGB", (len(rows[0]), len(rows)))
    image.putdata([color for row in rows for color in row])
    image = image.resize((image.width * zoom, image.height * zoom), Image.Resampling.NEAREST)
    file = io.BytesIO()
    (image.quantize() if mode == "P" else image.convert(mode)).save(file, "PNG")
    return Asset("drawn.png", file.getvalue())


def swap(old, *new):
    return Variant((old,), tuple((color,) for color in new))


def shown(sheet, **coloring):
    return Coloring(**coloring).sheet(sheet, (256, 56))


def sky(sheet, mood=Mood()):  # noqa: B008
    return sheet.living.blended(sheet.palette, mood)[sheet.background[0]]


def saved(variant):
    return read_variant(Asset("saved.png", encode_variant(variant)), staged=True)


def changed(palette, colors):
    return tuple(colors.get(entry, color) for entry, color in enumerate(palette))


@pytest.mark.parametrize(("zoom", "mode"), [(1, "RGB"), (1, "P"), (8, "RGBA"), (5, "P")])
def test_a_variant_can_be_drawn_by_hand_at_any_size(zoom, mode):
    variant = read_variant(drawn([GREY, FACES[0]], [NAVY, LIME], zoom=zoom, mode=mode))
    assert (variant.old, variant.stages) == ((GREY, FACES[0]), ((NAVY, LIME),))


@pytest.mark.parametrize("rows", [[[GREY, RED]], [[GREY], [RED], [NAVY]], [[(n, 0, 0)] for n in range(99)]])
def test_a_picture_that_is_not_two_rows_is_refused_by_name(rows):
    with pytest.raises(SideError, match=r"drawn\.png: a variant is a picture of two rows"):
        read_variant(drawn(*rows))


def test_a_listed_color_changes_and_the_others_stay():
    sheet = shown(art(), variant=swap(GREY, NAVY))
    assert sky(sheet) == NAVY
    assert kit.colors(sheet, sheet.sprites) == kit.colors(art(), art().sprites)


def test_a_color_very_close_to_a_listed_one_moves_with_it():
    assert sky(shown(art(), variant=swap((68, 70, 70), (100, 70, 200)))) == (102, 70, 200)


def test_a_color_that_is_only_like_a_listed_one_stays():
    assert sky(shown(art(), variant=swap((90, 90, 90), NAVY))) == GREY


def test_a_variant_outlives_a_new_save_of_a_photo():
    def dimmed(color):
        return tuple(channel // 3 for channel in color)

    photo = Image.open(STILL_LIFE).convert("RGB")
    photo.save("first.jpg", quality=95)
    photo.crop((6, 4, *photo.size)).save("second.jpg", quality=60)
    first, second = loaded("BACKGROUND=first.jpg"), loaded("BACKGROUND=second.jpg")
    night = shown(second, variant=variant_of(first, (tuple(map(dimmed, first.palette)),)))
    pairs = set(zip(second.background, night.background, strict=True))
    assert max(distance(dimmed(second.palette[old]), night.palette[new]) for old, new in pairs) < 8


def twins():
    return art(kit.with_entries(kit.good_sheet(), {FIRST_BLOCK: GREY}))


def test_equal_entries_take_the_columns_of_their_color_in_turn():
    sheet = shown(twins(), variant=read_variant(drawn([GREY, GREY], [NAVY, RED])))
    assert (sky(sheet), sheet.palette[sheet.blocks[0][0]]) == (NAVY, RED)


def test_an_indexed_variant_names_equal_entries_by_painting_with_them():
    palette = changed(twins().palette, {100: RED, 101: NAVY})
    file = pictures.encode_png(Picture(2, 2, bytes([FIRST_BLOCK, SKY, 100, 101]), palette))
    sheet = shown(twins(), variant=read_variant(Asset("v.png", file)))
    assert (sky(sheet), sheet.palette[sheet.blocks[0][0]]) == (NAVY, RED)


@pytest.mark.parametrize("seed", range(4))
def test_a_saved_variant_gives_exactly_the_colors_that_were_edited(seed):
    dice, sheet = random.Random(seed), twins() if seed % 2 else full()
    entries = dice.sample(sorted(sheet.used - PENS.keys()), 9)
    wanted = changed(sheet.palette, {entry: tuple(dice.randbytes(3)) for entry in entries})
    assert saved(variant_of(sheet, (wanted,))).recolored(sheet, sheet.palette) == (wanted,)


def test_art_that_is_painted_with_a_pen_changes_and_the_pen_does_not():
    sheet = shown(art(kit.painted(kit.good_sheet(), 0, 0, [9])), variant=swap(PENS[9], RED))
    assert (sky(sheet), sheet.palette[9]) == (RED, PENS[9])


def test_a_variant_carries_a_range_over_entries_that_are_not_neighbors():
    ring = Range((FIRST_BLOCK + 2, SKY, FIRST_BLOCK), 16384 // 60 + 1)
    sheet = shown(art(), variant=saved(variant_of(art(), (art().palette,), [ring])))
    skies = [cycled(sheet.palette, sheet.cycles, second)[sheet.background[0]] for second in range(4)]
    assert skies == [GREY, FACES[2], FACES[0], GREY]


def test_a_variant_can_stop_a_range_of_the_art():
    sheet = art(kit.good_sheet(cycles=(Cycle(SKY, SKY + 3, 999), Cycle(60, 70, 999))))
    kept = [Range(tuple(range(60, 71)), 999)]
    assert shown(sheet, variant=saved(variant_of(sheet, (sheet.palette,), kept))).cycles == sheet.cycles[1:]


def test_an_indexed_variant_carries_the_ranges_of_its_own_palette():
    picture = Picture(2, 2, bytes([0, 1, 3, 2]), (GREY, FACES[0], RED, NAVY), (Cycle(2, 3, 274),))
    sheet = shown(art(), variant=read_variant(Asset("v.png", pictures.encode_png(picture))))
    assert [cycled(sheet.palette, sheet.cycles, second)[sheet.background[0]] for second in (0, 1)] == [
        NAVY,
        RED,
    ]


def test_a_living_variant_is_blended_in_through_each_of_its_rows():
    sheet = shown(art(), variant_late=saved(swap(GREY, (170, 70, 70), NAVY)))
    assert [sky(sheet, Mood(late=n / 4)) for n in (0, 1, 2, 4)] == [GREY, (120, 70, 70), (170, 70, 70), NAVY]


def test_danger_leaves_to_the_late_variant_what_it_does_not_change():
    sheet = shown(art(), variant_late=swap(GREY, NAVY), variant_danger=swap(FACES[0], LIME))
    palette = sheet.living.blended(sheet.palette, Mood(late=1, danger=1))
    assert (palette[SKY], palette[FIRST_BLOCK]) == (NAVY, LIME)


@pytest.mark.parametrize("dither", ["NONE", "ORDERED", "DIFFUSE"])
def test_under_a_palette_the_colors_still_follow_the_game(dither):
    sheet = shown(
        art(), variant=swap(GREY, NAVY), variant_danger=swap(GREY, RED), palette=FOUR, dither=dither
    )
    assert (sky(sheet), sky(sheet, Mood(danger=1))) == (NAVY, RED)
    assert set(sheet.living.danger[0]) <= set(FOUR.colors)


def test_blended_cycling_fades_each_entry_into_the_next():
    palette, cycles = ((0, 0, 0), (100, 0, 0), (200, 0, 0)), [Cycle(0, 2, 16384)]
    assert cycled(palette, cycles, 0.5 / 60, blend=True) == ((100, 0, 0), (50, 0, 0), (150, 0, 0))


def test_a_range_cycles_in_a_block_under_a_palette():
    picture = kit.with_entries(kit.good_sheet(cycles=(Cycle(100, 101, 274),)), {100: RED, 101: NAVY})
    sheet = shown(art(kit.painted(picture, 40, 248, [100])), palette=FOUR)
    dot = sheet.blocks[0][8 * 32 + 8]
    assert [cycled(sheet.palette, sheet.cycles, second)[dot] for second in (0, 1)] == [RED, NAVY]


def test_text_colors_get_entries_of_their_own_even_in_a_full_palette():
    sheet = shown(full(), text_color=LIME, label_color=RED)
    assert [sheet.palette[entry] for entry in sheet.dress[:3]] == [LIME, RED, full().palette[15]]
    assert [sheet.palette[pen] for pen in PENS] == [full().palette[pen] for pen in PENS]
    pairs = set(zip(full().background + full().sprites, sheet.background + sheet.sprites, strict=True))
    assert max(distance(full().palette[old], sheet.palette[new]) for old, new in pairs) < 12


def make_pack(ini="VARIANT=variants/night.png\n", **variants):
    kit.save(kit.good_sheet(), "mine/sheet.iff")
    Path("mine/variants").mkdir()
    Path("mine/tooltypes.ini").write_text(f"PICTURE=sheet.iff\n{ini}")
    for name, variant in variants.items():
        Path(f"mine/variants/{name}.png").write_bytes(encode_variant(variant))


def test_build_bakes_the_variant_in_and_the_others_start_from_there(side):
    make_pack("VARIANT=night\nVARIANT_LATE=variants/late.png\n", night=swap(GREY, NAVY), late=swap(GREY, RED))
    assert side("pack", "build", "built", "--from", "mine").status == 0
    built, late = (
        art(kit.load("built/sheet.iff")),
        Asset("late", Path("built/variants/late.png").read_bytes()),
    )
    assert sky(built) == NAVY
    assert "\nVARIANT=" not in Path("built/tooltypes.ini").read_text()
    assert sky(shown(built, variant_late=read_variant(late)), Mood(late=1)) == RED


@pytest.mark.parametrize(
    ("variant", "rule"),
    [(swap(FACES[0], FACES[1]), "blocks-alike"), (swap(LIME, RED), "variant-unused"), (None, "file-missing")],
)
def test_check_finds_what_is_wrong_with_a_variant(side, variant, rule):
    make_pack(**({"night": variant} if variant else {}))
    (problem,) = json.loads(side("pack", "check", "mine", "--json").out)["problems"]
    assert (problem["rule"], "night.png" in problem["message"]) == (rule, True)


def test_the_glass_takes_the_packs_color(side):
    make_pack("SHADE=100\nSHADE_COLOR=#400020\n")
    side("pack", "build", "built", "--from", "mine")
    assert kit.rgb(kit.load("built/sheet.iff")).getpixel((40, 60)) == (0x40, 0, 0x20)


def test_a_variant_leaves_the_sheets_pixels_alone():
    sheet = shown(full(), variant=variant_of(full(), (changed(full().palette, {50: RED}),)))
    assert sheet.picture == replace(full().picture, palette=changed(full().palette, {50: RED}))


def test_a_frozen_variant_opens_whole():
    variant = read_variant(read_asset(Path(__file__).parents[2] / "frozen/variant-1.png"))
    assert variant == Variant((GREY, FACES[0]), ((NAVY, RED),), (Cycle(0, 1, 274),))


def test_a_range_in_a_file_of_blocks_cycles_though_its_entries_repeat_a_color():
    row = b"".join(bytes([number] * 13 + [6, 7, 8]) for number in range(6))
    kit.save(Picture(96, 16, row * 16, (*FACES, LIME, FACES[0], FACES[0]), (Cycle(6, 8, 274),)), "blocks.png")
    sheet = loaded("BLOCKS=blocks.png")
    lit = [
        [
            x
            for x in range(0, 32, 2)
            if cycled(sheet.palette, sheet.cycles, second)[sheet.blocks[0][x]] == LIME
        ]
        for second in range(3)
    ]
    assert lit == [[26], [28], [30]]
