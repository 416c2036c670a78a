from pathlib import Path

import pytest
from PIL import Image

from side_amiga.base.errors import SideError
from side_amiga.base.files import read_asset
from side_amiga.imaging.document import PaletteDocument, by_light, ramp
from side_amiga.packs import changes, history
from side_amiga.packs.library.palettes import (
    find_palette,
    keep_palette,
    read_palette,
    read_palette_file,
    rename_palette,
    save_palette,
    user_palettes,
)
from side_amiga.sheet.loading import sheet_from_picture
from side_amiga.sheet.recolor.coloring import Coloring
from side_amiga.sheet.recolor.likeness import alike
from side_amiga.sheet.recolor.mending import mended_entries, mended_palette
from tests.side import sheet_kit as kit
from tests.side.part_kit import loaded
from tests.side.sheet_kit import FACES, FIRST_BLOCK
from tools.closeness import STILL_LIFE

WHITE, RED, BLACK, BLUE = (255, 255, 255), (255, 0, 0), (0, 0, 0), (0, 0, 255)
DOCUMENT = PaletteDocument((WHITE, RED, BLACK, BLUE), ((FACES[1], RED),))
WELL = 256, 56


def named(name):
    return read_palette(read_palette_file(name), kit.no_warning)


def put(name, text="ffffff\n000000\n"):
    user_palettes().mkdir(parents=True, exist_ok=True)
    (user_palettes() / name).write_bytes(text.encode())


def art(entries=None):
    return sheet_from_picture(kit.with_entries(kit.good_sheet(), entries or {}), kit.no_warning)


def test_colors_are_moved_and_sorted_within_the_selection():
    assert DOCUMENT.moved({0, 1}, 1) == DOCUMENT._replace(colors=(BLACK, WHITE, RED, BLUE))
    assert DOCUMENT.sorted({0, 1, 2}, by_light).colors == (BLACK, RED, WHITE, BLUE)


def test_a_ramp_is_even():
    assert ramp(BLACK, (40, 80, 0), 3) == [(10, 20, 0), (20, 40, 0), (30, 60, 0)]


def test_a_pin_follows_its_color_and_goes_with_it():
    assert DOCUMENT.recolored({1: (9, 9, 9)}).pins == ((FACES[1], (9, 9, 9)),)
    assert DOCUMENT.without({1}).pins == ()


def test_a_picture_gives_as_many_colors_as_are_asked_for():
    assert len(PaletteDocument.from_picture(Image.open(STILL_LIFE), 16).distinct) == 16


def test_a_kept_palette_has_its_order_its_repeats_and_its_pins():
    document = DOCUMENT.inserted(4, [RED])
    assert named(keep_palette("Mine", document)) == document


def test_save_writes_back_in_the_files_own_format_and_can_be_undone():
    put("Mine.hex")
    save_palette(find_palette("Mine"), PaletteDocument((RED, BLACK)))
    assert (user_palettes() / "Mine.hex").read_text() == "ff0000\n000000\n"
    changes.undo(max(history.all_changes(), key=lambda change: change.number))
    assert named("Mine").colors == (WHITE, BLACK)


def test_a_palette_that_gains_a_pin_becomes_a_gimp_palette_of_the_same_name():
    put("Mine.hex")
    assert named(save_palette(find_palette("Mine"), DOCUMENT)) == DOCUMENT
    assert [path.name for path in user_palettes().iterdir()] == ["Mine.gpl"]


@pytest.mark.parametrize(
    ("other", "wanted"), [("DUSK.hex", "DUSK"), ("Dusk.pal", "DUSK"), ("c64.hex", "c64")]
)
def test_renaming_never_overwrites_another_palette(other, wanted):
    put("dusk.hex")
    if (user_palettes() / other).exists():
        pytest.skip("this disk does not tell capitals from small letters")
    put(other, "ff0000\n000000\n")
    for listed in find_palette("dusk"), find_palette("dusk.hex"):
        if listed.path.name == "dusk.hex":
            with pytest.raises(SideError, match="already"):
                rename_palette(listed, wanted)
    assert read_asset(user_palettes() / other).data == b"ff0000\n000000\n"


def test_a_palette_can_be_renamed_to_its_own_name_in_capitals():
    Path("a").touch()
    Path("a").rename("A")
    if "A" not in [path.name for path in Path().iterdir()]:
        pytest.skip("Wine ignores a change of capitals alone")
    put("dusk.hex")
    assert find_palette(rename_palette(find_palette("dusk"), "DUSK")).path.name == "DUSK.hex"


@pytest.mark.parametrize("dither", ["ORDERED", "DIFFUSE"])
def test_a_pin_decides_what_a_color_of_the_art_becomes(dither):
    palette = named("pico-8").pinned((70, 70, 70), (255, 119, 168)).pinned(FACES[0], (0, 135, 81))
    sheet = Coloring(palette=palette, dither=dither).sheet(art(), WELL)
    assert set(kit.colors(sheet, sheet.background)) == {(255, 119, 168)}
    assert set(kit.colors(sheet, sheet.blocks[0])) == {(0, 135, 81)}


def test_remap_obeys_the_palettes_pins(side):
    keep_palette("Mine", DOCUMENT.pinned((70, 70, 70), BLUE))
    side("palette", "remap", kit.save(kit.good_sheet(), "sheet.iff"), "Mine", "out.iff")
    assert kit.rgb(kit.load(Path("out.iff"))).getpixel((0, 0)) == BLUE


def test_the_default_dither_leaves_the_flat_areas_of_pixel_art_flat():
    before = loaded(pack="ocs")
    after = Coloring(palette=named("c64")).sheet(before, WELL)
    assert len(set(zip(before.background, after.background, strict=True))) == len(set(before.background))


def test_blocks_that_only_a_color_blind_player_mixes_up_are_found():
    sheet = art({FIRST_BLOCK + 3: (110, 110, 20)})
    assert [pair[:3] for pair in alike(sheet.blocks, sheet.palette)] == [(1, 4, "deuteranopia")]


@pytest.mark.parametrize("locked", [FIRST_BLOCK, FIRST_BLOCK + 3])
def test_mending_goes_round_a_locked_color(locked):
    sheet = art({FIRST_BLOCK + 3: (110, 110, 20)})
    changes = mended_entries(sheet.blocks, sheet.palette, {locked})
    assert changes.keys() == {FIRST_BLOCK, FIRST_BLOCK + 3} - {locked}
    assert alike(sheet.blocks, tuple(changes.get(n, color) for n, color in enumerate(sheet.palette))) == []


def test_a_palette_is_mended_round_its_locked_colors():
    colors = (BLACK, *FACES[:3], (110, 110, 20), *FACES[4:])
    mended = mended_palette(art(), PaletteDocument(colors).pinned(FACES[3], colors[4]), {1}, WELL)
    sheet = Coloring(palette=mended).sheet(art(), WELL)
    assert alike(sheet.blocks, sheet.palette) == []
    assert mended.colors[1] == FACES[0]


def test_a_frozen_palette_opens_with_its_pins():
    assert named(str(Path(__file__).parents[2] / "frozen/palette-1.gpl")) == DOCUMENT


def test_save_keeps_a_gimp_palettes_comments_columns_and_color_names():
    rows = "255 255 255 255\tSnow\n255 0 0 255\tBrick red\n0 0 0 255\tIndex 2\n0 0 9 255\tSea\n"
    put("mine.gpl", f"GIMP Palette\nChannels: RGBA\nColumns: 2\n#By Ann\n# Pin 010203 to 000000\n{rows}")
    save_palette(find_palette("mine"), PaletteDocument((RED, WHITE, BLACK, BLUE)))
    assert (user_palettes() / "mine.gpl").read_text().splitlines()[1:] == [
        *("Name: mine", "Columns: 2", "#", "#By Ann"),
        *("255   0   0\tBrick red", "255 255 255\tSnow", "  0   0   0\tIndex 2", "  0   0 255\tSea"),
    ]
