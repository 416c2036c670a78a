import json
import random
from dataclasses import replace
from functools import cache
from itertools import combinations
from pathlib import Path
from statistics import median

import pytest
from PIL import Image

from side_amiga.base.errors import ignore
from side_amiga.base.folders import bundled_data
from side_amiga.formats.picture import Picture
from side_amiga.imaging.color import distance, lab
from side_amiga.imaging.cycling import cycled
from side_amiga.imaging.dither import DITHERS, LEVELS, patterned
from side_amiga.intuition.canvas import BLACK
from side_amiga.packs.library.palettes import BUNDLED, read_palette_file, screen_colors, user_palettes
from side_amiga.scenes import games
from side_amiga.scenes.scene import hint
from side_amiga.sheet.geometry import WELL
from side_amiga.sheet.loading import Motion, Piece, Timing, sheet_from_picture
from side_amiga.sheet.pens import CLEAR
from side_amiga.sheet.recolor.likeness import hidden_blocks
from side_amiga.sheet.recolor.screen import recolored
from tests.side import sheet_kit as kit
from tests.side.part_kit import loaded, seen
from tests.side.playing import FADE

TWO = "101040\nf0e0a0\n"


def colors_of(name):
    return screen_colors(read_palette_file(name), kit.no_warning)


@cache
def art(folder="gfx"):
    return sheet_from_picture(kit.load(bundled_data() / folder / "sheet.iff"), ignore)


def on_screen(side):
    return set(side.director.frame().palette)


def make_pack(ini, name="mine"):
    Path(name).mkdir()
    kit.save(kit.good_sheet(), f"{name}/sheet.iff")
    Path(name, "tooltypes.ini").write_text(f"PICTURE=sheet.iff\n{ini}\n")
    return name


@pytest.mark.parametrize(("seed", "count"), [*enumerate([2, 2, 3, 4, 7, 16, 41, 100, 249, 256])])
def test_any_palette_holds_every_entry_and_leaves_six_blocks(seed, count):
    dice = random.Random(seed)
    colors = tuple(tuple(dice.randbytes(3)) for _ in range(count))
    original = [art(), art("packs/aurora"), sheet_from_picture(kit.good_sheet(), ignore)][seed % 3]
    sheet = recolored(original, colors, dice.choice(DITHERS))
    assert len(sheet.palette) == 256 and set(sheet.palette) <= set(colors)
    assert len({tuple(kit.colors(sheet, block)) for block in sheet.blocks}) == 6
    assert (sheet.palette[0], sheet.palette[1]) == (min(colors, key=lab), max(colors, key=lab))
    assert sheet.palette[0] not in (sheet.palette[9], sheet.palette[15])
    assert sheet.palette[254] not in (sheet.palette[1], sheet.palette[255])


@pytest.mark.parametrize("name", BUNDLED)
def test_in_a_bundled_palette_each_block_keeps_its_emblem_and_stands_out(name):
    sheet = recolored(art(), colors_of(name), "ORDERED")
    assert hidden_blocks(sheet.picture) == []
    tiles = [kit.colors(sheet, block) for block in sheet.blocks]
    for before, after in zip((kit.colors(art(), block) for block in art().blocks), tiles, strict=True):
        face, middle = 8 * 32 + 5, [y * 32 + x for y in range(3, 13) for x in range(7, 25)]
        emblem = [at for at in middle if distance(before[at], before[face]) > 40]
        assert sum(distance(after[at], after[face]) > 14 for at in emblem) > 0.7 * len(emblem) > 0
    assert min(sum(a != b for a, b in zip(*pair, strict=True)) for pair in combinations(tiles, 2)) > 80
    assert min(lab(sheet.palette[pen])[0] - lab(sheet.palette[0])[0] for pen in (1, 9, 15)) > 44


def test_a_block_in_the_colour_of_its_well_is_hidden_only_where_the_well_is():
    pixels = bytearray(kit.good_sheet().pixels)
    WELL.paste(bytes([kit.FIRST_BLOCK + 2]) * 128 * 128, pixels)
    picture = replace(kit.good_sheet(), pixels=bytes(pixels))
    assert (hidden_blocks(picture), hidden_blocks(picture, (0, 0))) == ([3], [])


def test_no_line_of_a_pattern_is_lighter_than_the_next():
    for dots in range(LEVELS + 1):
        pixels = patterned(bytes(32 * 16), 32, [[0] * (LEVELS - dots) + [1] * dots])
        assert {sum(pixels[start : start + 32]) for start in range(0, len(pixels), 32)} == {2 * dots}


def test_ranges_go_on_cycling_in_the_palette():
    sheet = recolored(art("packs/aurora"), colors_of("pico-8"), "DIFFUSE")
    later = cycled(sheet.palette, sheet.cycles, 1)
    assert sum(later[index] != sheet.palette[index] for index in sheet.background) > 2000
    assert all(later[index] == sheet.palette[index] for index in b"".join(sheet.blocks))


def test_art_that_was_drawn_for_the_palette_is_left_as_it_is():
    once = recolored(art(), colors_of("db16"), "ORDERED")
    twice = recolored(once, colors_of("db16"), "DIFFUSE")
    assert (twice.background, twice.blocks, twice.explosion) == (once.background, once.blocks, once.explosion)


def test_animations_frames_and_pointers_follow_and_keep_their_holes():
    white = art().palette.index(max(art().palette[16:250], key=lab), 16)
    piece, blocks = Piece((2, 1), bytes([CLEAR, white])), art().blocks
    motions = (Motion((blocks[0], blocks[0][::-1]), Timing((1, 1))), *[None] * 5)
    sheet = recolored(replace(art(), frame=piece, pointer=piece, motions=motions), colors_of("amber"), "NONE")
    assert kit.colors(sheet, sheet.frame.pixels + sheet.pointer.pixels) == [None, (0xFF, 0xC2, 0x33)] * 2
    assert sheet.motions[0].frames == (sheet.blocks[0], sheet.blocks[0][::-1])


def test_two_gems_of_one_shape_do_not_share_a_face():
    sheet = recolored(art("packs/ocs"), colors_of("gameboy"), "NONE")
    gold, purple = (kit.colors(sheet, sheet.blocks[number]) for number in (1, 5))
    assert sum(distance(a, b) > 20 for a, b in zip(gold, purple, strict=True)) > len(gold) / 2


def test_no_dither_shows_between_the_words_of_a_hint():
    strip = hint("a          b").surface
    assert {strip.get_at_mapped((x, y)) for x in range(24, 64) for y in range(strip.height)} == {BLACK}


def test_every_pixel_of_every_screen_is_in_the_palette(start):
    Path("two.hex").write_text(TWO)
    side, two = start("PALETTE=two.hex"), set(colors_of("two.hex"))
    for key in "space", "f10", "escape", "f1", "escape":  # the cover, a fade, menus and a requester
        side.key(key)
        for _ in range(FADE):
            assert on_screen(side) <= two
            side.wait(1)
    games.new_game(side.context)
    side.scene.glare = lambda: 0.3
    side.wait(FADE)
    assert on_screen(side) == two and side.shows("Last wave") and side.color_at(0, 0) in two
    arrow = side.director.pointer().surface
    dots = {tuple(arrow.get_at((x, y))) for x in range(arrow.width) for y in range(arrow.height)}
    assert {dot[:3] for dot in dots if dot[3]} == two and any(dot[3] == 0 for dot in dots)
    assert side.director.pointer().surface is arrow


def test_the_keys_step_from_the_original_art_and_each_pack_remembers_its_own(start):
    side = start(play=True)
    side.key("f8", "f8")
    assert side.theme.sheet == recolored(art(), colors_of("c64"), "ORDERED")
    side.pick("Palettes", "Dither", "Diffuse")
    side.use_pack("contrast")
    assert side.theme.sheet is side.session.loaded.art
    side.key("f7")
    side = start()
    assert on_screen(side) <= set(colors_of("db32")) and side.session.settings.dither == "ORDERED"
    side.use_pack("")
    assert on_screen(side) <= set(colors_of("c64")) and side.session.settings.dither == "DIFFUSE"


def test_a_remembered_choice_beats_the_packs_but_not_an_argument(start):
    pack = make_pack("PALETTE=CGA")
    side = start(pack=pack)
    assert side.session.loaded.colors == colors_of("cga")
    side.pick("Palettes", "Original Colors")
    assert start(pack=pack).session.loaded.colors == ()
    assert start("PALETTE=amber", pack=pack).session.loaded.colors == colors_of("amber")


def test_a_pack_cannot_name_the_players_palette_and_a_file_beats_a_name(start):
    user_palettes().mkdir(parents=True)
    (user_palettes() / "secret.hex").write_text(TWO)
    side = start(pack=make_pack("PALETTE=secret"))
    assert side.session.loaded.colors == () and "no such palette" in side.warnings[0]
    Path("cga").write_text(TWO)
    assert len(start("PALETTE=cga", "COVER=").session.loaded.colors) == 2


def test_a_saved_palette_shows_at_once_and_a_broken_one_leaves_the_last(start):
    user_palettes().mkdir(parents=True)
    file = user_palettes() / "Mine.hex"
    file.write_text(TWO)
    side = start("PALETTE=mine", play=True)
    for text in "000000\nff0000\n\n", "000000\n":
        file.write_text(text)
        side.wait(40)
        assert on_screen(side) == {(0, 0, 0), (255, 0, 0)}
    assert "Mine.hex: the screen needs from 2" in side.warnings[-1]


def test_a_dropped_palette_is_tried_kept_renamed_and_deleted(start):
    Path("GameBoy.hex").write_text(TWO)
    side, two = start("COVER="), set(colors_of("GameBoy.hex"))
    side.drop(Path("GameBoy.hex"))
    side.wait(FADE)
    assert on_screen(side) == two and not user_palettes().exists()
    side.press("Keep")
    for name in "ega", "Dusk":
        side.pick("Palettes", "This Palette", "Rename")
        side.type(name)
        side.press("OK")
        if name == "ega":
            assert side.shows("called ega already")
            side.press("OK")
    side = start("COVER=")
    assert on_screen(side) == two and [path.name for path in user_palettes().iterdir()] == ["Dusk.gpl"]
    side.pick("Palettes", "This Palette", "Delete")
    side.press("Delete")
    assert list(user_palettes().iterdir()) == [] and len(on_screen(side)) > 200 and not side.warnings


def test_the_commands_take_a_name_for_a_file(side):
    listed = json.loads(side("palette", "list", "--json").out)
    names = "gameboy c64 ega cga spectrum workbench1 workbench2 amber green pico-8 db16 db32"
    assert [each["name"] for each in listed] == names.split() and all(each["maker"] for each in listed)
    assert side("palette", "export", "CGA", "cga.hex").status == 0
    assert Path("cga.hex").read_text().split() == ["000000", "55ffff", "ff55ff", "ffffff"]
    assert "16" in side("info", "pico-8").out
    ran = side("palette", "remap", "contrast", "pico8", "out.iff")
    assert ran.status == 1 and "pico-8" in ran.err


@pytest.mark.parametrize("dither", ["ordered", "diffuse"])
def test_remap_dithers_when_asked_and_never_the_blocks(side, dither):
    Path("two.hex").write_text("000000\nffffff\n")
    kit.save(Picture(64, 64, bytes([64]) * 3 * 64 * 64), "grey.png")
    assert side("palette", "remap", "grey.png", "two.hex", "a.png", "--dither", dither).status == 0
    assert sum(Image.open("a.png").convert("L").tobytes()) / 64**2 == pytest.approx(64, abs=4)
    gradient = bytes(64 + line // 4 for line in range(240) for _x in range(640))
    kit.save(kit.painted(kit.good_sheet(), 0, 0, gradient), "sheet.iff")
    assert side("palette", "remap", "sheet.iff", "ega", "b.iff", "--dither", dither).status == 0
    sheet = sheet_from_picture(kit.load("b.iff"), kit.no_warning)
    assert (
        len(set(kit.colors(sheet, sheet.background[:640]))) > 1 == len(set(sheet.blocks[0][64 + 4 : 64 + 28]))
    )


@pytest.mark.parametrize("name", ["gameboy", "c64", "workbench2", "pico-8"])
def test_an_outlined_sprite_keeps_a_dark_outline_round_a_lighter_body(name):
    before = loaded(pack="reef")
    after = recolored(before, colors_of(name), "NONE")
    for old, new in zip(seen(before, before.blocks), seen(after, after.blocks), strict=True):
        lights = [(lab(was)[0], lab(now)[0]) for was, now in zip(old, new, strict=True) if was]
        outline, body = [now for was, now in lights if was < 20], [now for was, now in lights if was > 45]
        assert median(outline) + 20 < median(body)
