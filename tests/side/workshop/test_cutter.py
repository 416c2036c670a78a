"""The cutter, by mouse, keys and gamepad."""

from pathlib import Path
from random import Random

import pygame
import pytest
from PIL import Image, ImageDraw

from side_amiga.scenes.workshop.common import PART_NAMES
from side_amiga.scenes.workshop.cutter.requester import Cutter
from side_amiga.scenes.workshop.drops.sorting import sort_dropped
from side_amiga.sheet.geometry import Area
from tests.side.configs import put
from tests.side.part_kit import gem, save, seen
from tests.side.playing import FADE
from tests.side.sheet_kit import FACES
from tests.side.sheets.test_cells import doubled
from tests.side.sheets.test_cutting import packed
from tests.side.sheets.test_picture_fonts import ASCII, sheet_of
from tools.fuzz.targets import bmfont

COLORS = [(40 + 18 * number, 250 - 20 * number, 60 * (number % 4)) for number in range(12)]


def twelve(name="mine/tiles.png", colors=COLORS, gap=0):
    sheet = Image.new("RGBA", (64 + 3 * gap, 48 + 2 * gap))
    for number, color in enumerate(colors):
        sheet.paste(gem(color), (number % 4 * (16 + gap), number // 4 * (16 + gap)))
    return Path(save(name, sheet))


def blocks_are(side, *cells):
    sheet = side.theme.sheet
    return seen(sheet, sheet.blocks[: len(cells)]) == [doubled(gem(COLORS[cell - 1])) for cell in cells]


def at(side, x, y):
    """Where a pixel of the picture is on the screen."""
    return side.requester.table.on_screen(Area(x, y, 1, 1)).topleft


def click_cells(side, *cells):
    for cell in cells:
        x, y, width, height = side.requester.page.items[cell - 1].area
        side.click(*at(side, x + width // 2, y + height // 2))


def drag(side, start, end):
    side.button(*at(side, *start), True)
    side.move(*at(side, *end))
    side.button(*at(side, *end), False)


def hold_a_and_press(side, *buttons):
    side.send(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_A)
    side.pad(*buttons)
    side.send(pygame.CONTROLLERBUTTONUP, button=pygame.CONTROLLER_BUTTON_A)


def lines():
    return set(Path("mine/tooltypes.ini").read_text().splitlines())


@pytest.fixture
def cutting(start):
    def open_it(part="BLOCKS", *more):
        if not Path("mine/tiles.png").exists():
            twelve()
        put("mine/tooltypes.ini", "\n".join((f"{part}=tiles.png", *more, "")))
        side = start("COVER=", pack="mine")
        side.key("ctrl+d")
        side.wait(FADE)
        side.key("home", *["down"] * list(PART_NAMES).index(part))
        side.press("Cut...")
        return side

    return open_it


def test_six_clicks_show_at_once_and_use_writes_only_the_keys(cutting):
    side = cutting()
    before = Path("mine/tiles.png").read_bytes()
    click_cells(side, 12, 2, 7, 8, 9, 1)
    assert blocks_are(side, 12, 2, 7, 8, 9, 1)
    side.press("Use")
    assert lines() == {"BLOCKS=tiles.png", "BLOCKS_GRID=16x16", "BLOCKS_PICK=12,2,7-9,1"}
    assert Path("mine/tiles.png").read_bytes() == before
    assert blocks_are(side, 12, 2, 7, 8, 9, 1)


def test_cancel_leaves_the_pack_and_the_screen_as_they_were(cutting):
    side = cutting()
    click_cells(side, 12)
    side.key("escape")
    assert lines() == {"BLOCKS=tiles.png"}
    assert blocks_are(side, 1, 2, 3, 4, 5, 6)


def test_a_cell_that_is_taken_out_leaves_its_place_to_the_next(cutting):
    side = cutting("BLOCKS", "BLOCKS_PICK=1-6")
    click_cells(side, 11)
    assert side.shows("There are six")
    click_cells(side, 3, 11)
    assert blocks_are(side, 1, 2, 11, 4, 5, 6)


@pytest.mark.parametrize(("end", "picks"), [((8, 40), "2-9"), ((24, 40), "2,6,10")])
def test_a_drag_picks_a_run_of_frames_or_a_column(cutting, end, picks):
    side = cutting("EXPLOSION")
    drag(side, (24, 8), end)
    side.press("Use")
    assert f"EXPLOSION_PICK={picks}" in lines()


def test_the_size_the_margin_and_the_gaps_are_dragged(cutting):
    side = cutting()
    side.press("Size")
    drag(side, (14, 13), (23, 24))
    side.press("Move")
    drag(side, (5, 5), (3, 5))
    drag(side, (25, 15), (29, 18))
    side.press("Use")
    assert "BLOCKS_GRID=10x12,2,1,2,3" in lines()


def test_the_grid_the_picks_and_the_key_are_typed(cutting):
    side = cutting()
    for text in ("32", "16", "", "", "", "", None, "4-5", None, "#28fa00"):
        side.key("tab")
        side.type(text or "")
    side.press("Use")
    assert lines() == {"BLOCKS=tiles.png", "BLOCKS_GRID=32x16", "BLOCKS_PICK=4,5", "BLOCKS_KEY=28FA00"}


def test_a_click_makes_a_colour_see_through(cutting):
    side = cutting()
    side.press("Key Color")
    side.click(*at(side, 8, 8))
    assert set(seen(side.theme.sheet, side.theme.sheet.blocks)[0]) == {None, (255, 255, 255)}


def test_a_gamepad_picks_a_run_and_sizes_the_cells(cutting):
    side = cutting()
    side.pad("down")
    hold_a_and_press(side, "right", "right")
    assert blocks_are(side, 5, 6, 7)
    side.pad("up", "up", "right", "a")
    hold_a_and_press(side, "up", "up")
    assert side.settings.blocks_grid == "16x14"


def test_after_a_gamepads_sixth_pick_one_more_press_uses_them(cutting):
    side = cutting()
    side.pad("a", "down", "a", "down", "a", "right", "a", "up", "a", "up", "a", "a")
    assert "BLOCKS_PICK=1,5,9,10,6,2" in lines()


@pytest.mark.parametrize("buttons", [["start"], ["right"] * 4 + ["a"]])
def test_a_gamepad_gets_to_use_from_the_middle_of_a_sheet(cutting, buttons):
    side = cutting()
    side.pad("down", "a", *buttons)
    assert "BLOCKS_PICK=5" in lines()


def test_keys_that_no_longer_fit_are_named_and_can_be_mended(cutting):
    side = cutting("BLOCKS", "BLOCKS_PICK=40")
    assert side.shows("there is no cell 40; the last is 12")
    click_cells(side, 3)
    side.press("Use")
    assert "BLOCKS_PICK=3" in lines()


def test_a_save_of_the_sheet_shows_in_the_open_cutter(cutting):
    side = cutting()
    twelve(gap=2)
    side.wait(60)
    assert str(side.requester.table.grid) == "16x16,0,0,2,2"


def test_the_picture_has_its_own_colours_under_any_palette(cutting):
    side = cutting("BLOCKS", "PALETTE=gameboy")
    assert side.color_at(*at(side, 56, 40)) == COLORS[11]


def test_the_well_plays_the_explosion(cutting):
    save("mine/tiles.png", *(gem((201, 1, number)) for number in range(3)))
    side = cutting("EXPLOSION")
    side.until(lambda: side.color_at(500, 86)[:2] == (201, 1), most=200)


def test_a_fonts_letters_are_typed_over(cutting):
    letters = Image.new("RGBA", (72, 32))
    for number in range(36):
        left, top = number % 9 * 8, number // 9 * 8
        ImageDraw.Draw(letters).rectangle((left, top, left + 5, top + 6), "white")
    save("mine/tiles.png", letters)
    side = cutting("FONT")
    click_cells(side, 2)
    side.type("é;")
    side.press("Use")
    assert side.settings.font_order == "Aé;DEFGHIJKLMNOPQRSTUVWXYZ0123456789"


def test_a_gamepad_spells_a_fonts_letter(cutting):
    save("mine/tiles.png", sheet_of(ASCII[33:69], columns=12))
    side = cutting("FONT")
    side.pad("a", "down", "right", "a", "start", "start")
    assert side.settings.font_order.startswith("BBCD")


def test_picks_that_overflow_their_field_are_shown_from_the_start(cutting):
    side = cutting("EXPLOSION", "EXPLOSION_PICK=" + ",".join(["12,3", *["10"] * 12]))
    assert side.shows("12,3,10")


def test_a_real_tileset_takes_seven_clicks_from_its_drop(start, shared):
    side = start("COVER=")
    side.drop(shared / "game-art/sheets/ninja-tileset.png")
    click_cells(side, 169, 170, 171, 197, 225, 253)
    side.press("Use")
    side.press("Keep")
    side.key("return")
    assert side.settings.pack.values["BLOCKS_PICK"] == "169-171,197,225,253"


@pytest.mark.parametrize(("count", "opens"), [(6, False), (12, True)])
def test_it_opens_by_itself_for_a_drop_that_holds_more_than_is_needed(start, count, opens):
    side = start("COVER=")
    side.drop(twelve(colors=COLORS[:count]))
    assert isinstance(side.requester, Cutter) == opens


@pytest.mark.parametrize(("letters", "opens"), [(ASCII, False), (ASCII[33:69], True)])
def test_it_opens_by_itself_for_a_font_whose_order_is_a_guess(start, letters, opens):
    side = start("COVER=")
    side.drop(Path(save("font.png", sheet_of(letters, columns=12))))
    assert isinstance(side.requester, Cutter) == opens


def test_a_bmfont_that_is_dropped_with_its_picture_is_one_font(start):
    side = start("COVER=")
    side.drop(put("my page.png", bmfont.page()), put("a.fnt", bmfont.AS_TEXT))
    side.press("Keep")
    side.key("return")
    assert set(side.settings.pack.files) == {"FONT"}
    assert side.warnings == []


def test_twelve_files_of_gems_are_blocks_to_pick_from():
    files = [Path(save(f"art/{number}.png", gem(color))) for number, color in enumerate(COLORS)]
    (dropped,) = sort_dropped(files, pytest.fail)
    assert (dropped.use, dropped.to_cut) == ("BLOCKS", ("BLOCKS",))


def test_sixty_small_photos_are_neither_blocks_nor_an_explosion():
    photos = (Image.frombytes("RGB", (32, 32), Random(number).randbytes(3072)) for number in range(60))
    files = [Path(save(f"holiday/{number}.png", photo)) for number, photo in enumerate(photos)]
    assert {thing.use for thing in sort_dropped(files, pytest.fail)} == {"BACKGROUND", "COVER", None}


def test_the_picks_of_one_drop_are_not_the_next_ones(start):
    side = start("COVER=")
    side.drop(twelve())
    click_cells(side, 12)
    side.press("Use")
    side.drop(twelve("other.png", COLORS[:6]))
    assert blocks_are(side, 1, 2, 3, 4, 5, 6)


@pytest.mark.parametrize("names", [["art"], ["art/gems.json"], ["art/gems.png", "far/away.json"]])
def test_an_atlas_that_is_dropped_is_followed_and_kept(start, names):
    packed("hash")
    if len(names) > 1:
        put(names[1], Path("art/gems.json").read_bytes())
        Path("art/gems.json").unlink()
    side = start("COVER=")
    side.drop(*map(Path, names))
    side.press("Keep")
    side.key("return")
    first = seen(side.theme.sheet, side.theme.sheet.blocks)[0]
    assert first == doubled(gem(FACES[0], (12, 10)).crop((-1, -5, 15, 11)))
    assert side.warnings == []


@pytest.mark.parametrize(
    ("name", "uses"),
    [
        ("named", {"explosion.png": "EXPLOSION", "frame.png": "FRAME", "pointer.png": "POINTER"}),
        ("puff-6-frames.gif", {"puff-6-frames.gif": "EXPLOSION"}),
        ("with-2x", {"6 sprites": "BLOCKS"}),
        ("boom-trimmed", {"8 sprites": "EXPLOSION"}),
    ],
)
def test_what_is_dropped_is_put_to_its_use(name, uses, shared):
    dropped = sort_dropped([shared / "cases/cutting" / name], pytest.fail)
    assert {thing.name: thing.use for thing in dropped} == uses
