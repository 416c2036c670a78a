"""Sprite sheets as games ship them: finding the sprites, and the keys that say what is meant."""

import json
import zipfile
from contextlib import suppress
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from side_amiga.base.errors import SideError
from side_amiga.base.files import Asset, read_asset
from side_amiga.cli.common import with_command
from side_amiga.formats import atlas
from side_amiga.formats.cleaning import cleaned
from side_amiga.scenes.notices import with_buttons
from side_amiga.scenes.workshop.drops.guessing import guess
from side_amiga.sheet.build.cells import read_blocks, read_explosions
from side_amiga.sheet.build.cutting import cells_of
from side_amiga.sheet.parts import read_files
from side_amiga.tooltypes.companions import find_cells
from side_amiga.tooltypes.disk import DiskFinder
from side_amiga.tooltypes.recipe import picks_text, read_grid, read_picks, recipe_of
from side_amiga.tooltypes.values import BadValue
from tests.side.configs import put
from tests.side.mutating import mutated
from tests.side.part_kit import gem, gems, loaded, save, seen
from tests.side.sheet_kit import FACES
from tools.fuzz.targets import aseprite
from tools.fuzz.targets import atlas as atlas_target


@pytest.fixture
def cases(shared):
    return shared / "cases/cutting"


def files(path):
    return read_files(find_cells(str(path), DiskFinder(Path.cwd())))


def read(reader, path, notes=None, **keys):
    """Any note but one about resizing fails the test, unless there is a list to put it in."""
    heard = {} if notes is None else notes
    reels = reader(files(path), heard.__setitem__, recipe_of("BLOCKS", lambda key: keys.get(key[7:].lower())))
    assert notes is not None or set(heard) <= {"cells-resized"}
    return reels


def blocks(path, **more):
    return [reel.frames[0].tobytes() for reel in read(read_blocks, path, **more)]


def explosion(path, **more):
    (reel,) = read(read_explosions, path, **more)
    return reel.frames


def wide(image):
    """What an exact cell looks like on the screen."""
    cell = Image.new("RGBA", image.size)
    cell.paste(image, mask=image.convert("RGBA"))
    return cell.resize((32, 16), Image.Resampling.NEAREST).tobytes()


def cells(path):
    return [tuple(area) for area in cells_of(files(path), pytest.fail)]


def grid(columns, rows, size=16, margin=0, gaps=(0, 0)):
    return [
        (margin + column * (size + gaps[0]), margin + row * (size + gaps[1]), size, size)
        for row in range(rows)
        for column in range(columns)
    ]


def ink(frame):
    return frame.getchannel("A").histogram()[255]


def ball(color, size=16):
    image = Image.new("RGBA", (size, size))
    ImageDraw.Draw(image).ellipse((0, 0, size - 1, size - 1), color, "black")
    return image


GEMS = [wide(gem(face)) for face in FACES]
BLOCK_CASES = {
    "extruded-1px.png": grid(6, 1, margin=1, gaps=(2, 2)),
    "four-gems-strip.png": grid(4, 1),
    "gap-rows-only.png": grid(3, 2, gaps=(0, 1)),
    "gap-x2-y4.png": grid(3, 2, gaps=(2, 4)),
    "gems-4x3.png": grid(4, 3),
    "gems-7x1.png": grid(7, 1),
    "margin4-gap0.png": grid(6, 1, margin=4),
    "padded-to-128x16.png": grid(6, 1),
    "padded-to-64x64.png": grid(4, 4)[:6],
    "six-by-two-states.png": grid(6, 2),
    "twelve-in-a-row.png": grid(12, 1),
}
EXPLOSION_CASES = {
    "boom-16-frames-strip.png": grid(16, 1),
    "boom-4x4-grid.png": grid(4, 4),
    "boom-5x5-64px.png": grid(5, 5, 64),
    "boom-6x1-16px.png": grid(6, 1),
    "boom-8x6-32px.png": grid(8, 6, 32),
    "boom-additive-on-black.png": grid(8, 1, 64),
    "boom-fades-by-alpha.png": grid(8, 1),
    "boom-key-fc00fc.png": grid(8, 1),
    "boom-soft-alpha.png": grid(8, 1),
    "named/explosion.png": grid(4, 4),
}


@pytest.mark.parametrize("name", BLOCK_CASES | EXPLOSION_CASES)
def test_the_cells_are_found_from_the_picture(name, cases):
    assert cells(cases / name) == (BLOCK_CASES | EXPLOSION_CASES)[name]


@pytest.mark.parametrize("name", BLOCK_CASES)
def test_the_first_six_cells_are_the_blocks(name, cases):
    with Image.open(cases / name) as sheet:
        first = [wide(sheet.crop((x, y, x + 16, y + 16))) for x, y, *_size in BLOCK_CASES[name][:6]]
    assert blocks(cases / name) == first


@pytest.mark.parametrize("name", EXPLOSION_CASES)
def test_every_frame_of_an_explosion_shows(name, cases):
    assert [ink(frame) > 0 for frame in explosion(cases / name)] == [True] * len(EXPLOSION_CASES[name])


def test_real_sheets_give_the_manifests_grids(shared, side):
    for entry in json.loads((shared / "game-art/manifest.json").read_text()):
        if "non_empty" in entry:
            found = json.loads(side("info", str(shared / "game-art" / entry["file"]), "--json").out)["cells"]
            assert len(found) == entry["non_empty"], entry["file"]
            if "cell" in entry:
                assert set(map(tuple, found)) <= set(grid(entry["columns"], entry["rows"], entry["cell"][0]))


def test_a_real_strip_and_its_keyed_animation_are_the_same_explosion(shared):
    strip, gif = (explosion(shared / "game-art/sheets" / f"ninja-fx-18.{kind}") for kind in ("png", "gif"))
    assert list(map(ink, strip)) == list(map(ink, gif))


def test_an_explosion_that_was_reduced_names_the_size_at_which_it_is_exact(shared):
    notes = {}
    explosion(shared / "game-art/sheets/ninja-fx-18.png", notes=notes)
    assert notes["cells-resized"].endswith("or set its size to 200% in Layout")


def test_a_tileset_whose_grid_is_unsure_says_so_and_offers_the_cutter(shared):
    notes = {}
    blocks(shared / "game-art/sheets/ninja-tileset.png", notes=notes)
    assert "1120 cells of 16x16; use the cutter" in with_buttons(notes["cells-odd"])
    assert "set its grid with BLOCKS_GRID" in with_command(notes["cells-odd"])


@settings(max_examples=25)
@given(
    st.sampled_from([16, 24, 32]),
    st.integers(3, 7),
    st.integers(1, 4),
    st.integers(0, 6),
    st.tuples(st.integers(0, 5), st.integers(0, 5)),
    st.sampled_from([ball, lambda color, size: gem(color, (size, size))]),
)
def test_any_margin_and_gaps_are_found(size, columns, rows, margin, gaps, draw):
    areas = grid(columns, rows, size, margin, gaps)
    sheet = Image.new("RGBA", (areas[-1][0] + size + margin, areas[-1][1] + size + margin))
    for number, (x, y, *_size) in enumerate(areas):
        sheet.paste(draw(f"hsl({number * 137 % 360}, 90%, {30 + number % 2 * 40}%)", size), (x, y))
    assert cells(save("sheet.png", sheet)) == areas


@pytest.mark.parametrize("size", range(20, 72, 4))
def test_one_ring_is_not_taken_for_a_grid(size):
    ring = Image.new("RGBA", (size, size))
    ImageDraw.Draw(ring).ellipse((0, 0, size - 1, size - 1), None, "red", size // 6)
    assert cells(save("ring.png", ring)) == [(0, 0, size, size)]


def test_uneven_columns_are_taken_one_by_one():
    sheet = Image.new("RGBA", (140, 20))
    for face, left in zip(FACES, (0, 17, 43, 61, 95, 120), strict=True):
        sheet.paste(gem(face), (left, left % 4))
    assert blocks(save("uneven.png", sheet)) == GEMS


def test_six_opaque_squares_that_touch_are_the_blocks_whatever_their_colours():
    squares = [
        Image.new("RGB", (16, 16), name) for name in ("magenta", "lime", "cyan", "black", "red", "red")
    ]
    strip = Image.new("RGB", (96, 16))
    for number, square in enumerate(squares):
        strip.paste(square, (16 * number, 0))
    assert blocks(save("squares.png", strip)) == list(map(wide, squares))


@pytest.mark.parametrize("size", [(16, 16), (32, 16), (32, 32)])
def test_six_tiles_with_a_line_down_the_middle_are_not_halved(size):
    strip = Image.new("RGB", (6 * size[0], size[1]))
    for number, face in enumerate(FACES):
        left, pen = number * size[0], ImageDraw.Draw(strip)
        pen.rectangle((left, 0, left + size[0] - 1, size[1] - 1), face, "black")
        pen.line((left + size[0] // 2, 0, left + size[0] // 2, size[1]), "#333")
        if size[0] == size[1]:
            pen.line((left, size[1] // 2, left + size[0] - 1, size[1] // 2), "#333")
    assert cells(save("bricks.png", strip)) == [(number * size[0], 0, *size) for number in range(6)]


@pytest.mark.parametrize(("size", "margin", "page"), [(16, 2, 64), (48, 1, 256)])
def test_sprites_that_touch_are_found_after_a_margin_on_a_larger_page(size, margin, page):
    sheet, areas = Image.new("RGBA", (page, page)), grid(3, 3, size, margin)
    for number, (x, y, *_size) in enumerate(areas):
        sheet.paste(ball(f"hsl({number * 137 % 360}, 90%, 50%)", size), (x, y))
    assert cells(save("sheet.png", sheet)) == areas


@pytest.mark.parametrize("columns", [6, 3])
@pytest.mark.parametrize("width", [16, 32])
@pytest.mark.parametrize("rows_of_pieces", [1, 2])
def test_six_blocks_that_are_each_drawn_in_pieces_stay_whole(columns, width, rows_of_pieces):
    sheet, height = Image.new("RGBA", (columns * width, 6 // columns * 16)), 16 // rows_of_pieces
    cells = [(n % columns * width, n // columns * 16, width, 16) for n in range(6)]
    for (left, top, *_size), face in zip(cells, FACES, strict=True):
        for x, y in product((left, left + width // 2), range(top, top + 16, height)):
            sheet.paste(face, (x + 1, y + 1, x + width // 2 - 1, y + height - 1))
    assert cells_of(files(save("pieces.png", sheet)), pytest.fail) == cells


def test_a_loose_piece_that_may_be_two_sprites_is_not_passed_in_silence():
    sheet, notes = Image.new("RGBA", (150, 24)), {}
    for face, left in zip(FACES, (0, 19, 33, 61, 95, 120), strict=True):
        sheet.paste(gem(face, (14, 20)), (left, 1))
    blocks(save("uneven.png", sheet), notes=notes)
    assert "not clear where its sprites lie" in notes["cells-odd"]


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("blocks-green-key.png", "00ff00"),
        ("key-cyan.png", "00ffff"),
        ("key-f800f8.png", "f800f8"),
        ("key-fc00f6.pcx", "fc00f6"),
        ("key-magenta-first-square.png", "ff00ff"),
        ("boom-key-fc00fc.png", "fc00fc"),
    ],
)
def test_a_ground_of_a_key_colour_is_see_through(name, key, cases):
    with Image.open(cases / name) as sheet:
        last = (
            sheet.convert("RGBA").crop((80, 0, 96, 16)).resize((32, 16), Image.Resampling.NEAREST).tobytes()
        )
    frame = explosion(cases / name)[5].tobytes() if "boom" in name else blocks(cases / name)[5]
    ground = bytes.fromhex(key + "ff")
    assert frame == b"".join(last[at : at + 4].replace(ground, bytes(4)) for at in range(0, len(last), 4))


def test_the_key_can_be_any_colour_or_none(cases):
    grey = Image.alpha_composite(Image.new("RGBA", (96, 16), "#787878"), gems()).convert("RGB")
    assert blocks(save("grey.png", grey), key="787878") == GEMS
    assert {block[3] for block in blocks(cases / "key-cyan.png", key="NONE")} == {255}


def test_a_fade_by_alpha_thins_out(cases):
    amounts = list(map(ink, explosion(cases / "boom-soft-alpha.png")))
    assert amounts == sorted(set(amounts), reverse=True)


def test_a_glow_on_black_has_no_dark_disc(cases):
    colors = {
        color
        for frame in explosion(cases / "boom-additive-on-black.png")
        for _n, color in frame.getcolors(512)
    }
    assert min(max(color[:3]) for color in colors if color[3]) > 160


def test_dark_pixel_art_on_black_stays_solid():
    strip = Image.new("RGB", (128, 16))
    for number in range(8):
        strip.paste((40, 0, 0), (16 * number + 4, 4, 16 * number + 12, 12))
    assert set(map(ink, explosion(save("embers.png", strip)))) == {16 * 8}


def test_trimmed_frames_share_one_scale(cases):
    widths = [frame.getbbox()[2] - frame.getbbox()[0] for frame in explosion(cases / "boom-trimmed")]
    assert widths == pytest.approx([32 * side / 47 for side in (9, 14, 19, 25, 31, 36, 41, 47)], abs=2)


def test_enlarged_twins_in_a_folder_are_left_out(cases):
    assert len(set(blocks(cases / "with-2x"))) == 6


def test_a_reversed_tag_plays_backwards(cases):
    widths = [
        frame.getbbox()[2] - frame.getbbox()[0] for frame in explosion(cases / "boom-tag-reverse.aseprite")
    ]
    assert widths == sorted(widths)
    assert widths[0] < widths[7]


def test_six_tags_are_six_animated_blocks(cases):
    reels = read(read_blocks, cases / "six-tags-two-frames.aseprite")
    assert [len(reel.frames) for reel in reels] == [2] * 6
    assert len({reel.frames[0].tobytes() for reel in reels}) == 6


def test_six_tags_are_an_explosion_for_each_block(cases):
    assert [len(reel.frames) for reel in read(read_explosions, cases / "six-tags-two-frames.aseprite")] == [
        2
    ] * 6


def test_slices_are_cells_and_can_be_picked_by_name():
    slices = (aseprite.slice_of(name, (left, 0, 16, 16)) for name, left in (("last", 80), ("second", 16)))
    chunks = [aseprite.layer(), aseprite.cel(0, (96, 16), gems().tobytes()), *slices]
    put("gems.aseprite", aseprite.sprite((96, 16), 32, chunks))
    assert blocks("gems.aseprite") == [GEMS[5], GEMS[1]]
    assert blocks("gems.aseprite", pick="SECOND") == [GEMS[1]]


def test_a_slice_that_moves_is_followed(shared):
    moving, _still = read(read_blocks, shared / "game-art/layers/slice_advanced.aseprite")
    assert all(map(ink, moving.frames))


def packed(kind, picture="art/gems.png"):
    """Six gems with room round them, trimmed, every other one turned, and packed last first."""
    sheet, frames, lines, drawn = Image.new("RGBA", (72, 12)), {}, [], []
    for number, face in enumerate(FACES):
        piece, turned, left = gem(face, (12, 10)), number % 2 == 1, 60 - 12 * number
        drawn.append(wide(piece.crop((-1, -5, 15, 11))))
        piece = piece.transpose(Image.Transpose.ROTATE_270) if turned else piece
        sheet.paste(piece, (left, 0))
        frames[f"gem{number}.png"] = {
            "frame": {"x": left, "y": 0, "w": 12, "h": 10},
            "rotated": turned,
            "spriteSourceSize": {"x": 1, "y": 5, "w": 12, "h": 10},
            "sourceSize": {"w": 16, "h": 16},
        }
        lines.append(
            f'<SubTexture name="gem{number}" x="{left}" y="0" width="{piece.width}" height="{piece.height}" '
            f'rotated="{json.dumps(turned)}" frameX="-1" frameY="-5" frameWidth="16" frameHeight="16"/>'
        )
    save(picture, sheet)
    if kind == "xml":
        put("art/gems.xml", f'<TextureAtlas imagePath="x.png">{"".join(lines)}</TextureAtlas>')
    else:
        listed = [{"filename": name, **frame} for name, frame in frames.items()]
        whole = {
            "frames": frames if kind == "hash" else listed,
            "meta": {"image": f"C:\\me\\{Path(picture).name}"},
        }
        put("art/gems.json", json.dumps(whole))
    return drawn


@pytest.mark.parametrize("kind", ["hash", "array", "xml"])
def test_an_atlas_is_followed_with_its_trimmed_and_turned_frames(kind):
    drawn = packed(kind)
    assert blocks("art/gems.png") == drawn
    assert blocks("art/gems.png", pick="gem4,1") == [drawn[4], drawn[5]]


@pytest.mark.parametrize("comment", ["// by Ann\n", "/* by Ann,\n{at home} */ ", "# by Ann\n"])
def test_an_atlas_may_have_comments_and_is_shared_without_them(comment):
    drawn, file = packed("hash"), Path("art/gems.json")
    file.write_text(comment + file.read_text().replace('"meta"', f'{comment}"url": "http://a#b", "meta"'))
    assert blocks("art/gems.png") == drawn
    assert b"Ann" not in cleaned(file.read_bytes()).data


def test_an_atlas_of_another_name_is_named_in_place_of_its_picture():
    drawn = packed("hash", "art/page-0.png")
    assert blocks("art/gems.json") == drawn


def test_a_name_without_its_number_is_an_animation():
    packed("xml")
    assert [len(reel.frames) for reel in read(read_blocks, "art/gems.png", pick="gem")] == [6]


def test_an_atlas_goes_with_a_copy_of_its_pack_and_other_json_does_not(side):
    packed("hash")
    save("art/boom.png", gems())
    put("art/boom.json", '{"password": "secret"}')
    put("art/tooltypes.ini", "BLOCKS=gems.png\nEXPLOSION=boom.png")
    assert side("pack", "zip", "art", "art.zip").status == 0
    with zipfile.ZipFile("art.zip") as made:
        assert [Path(name).name for name in made.namelist() if name.endswith(".json")] == ["gems.json"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"frames": {"a": {"frame": {"x": 0', "cut off or damaged at line 1"),
        ('/* a\nnote */\n{"frames": {"a": {"frame": {"x": 0', "cut off or damaged at line 3"),
        (
            '<TextureAtlas><SubTexture name="a" x="90" y="0" width="9" height="9"/></TextureAtlas>',
            "a lies outside",
        ),
        ('<!DOCTYPE a [<!ENTITY b "c">]><TextureAtlas />', "cut off or damaged"),
        ("<TextureAtlas></TextureAtlas>", "from 1 to 16384 sprites"),
    ],
)
def test_an_atlas_that_cannot_be_right_is_named_and_left_aside(text, cause):
    notes = {}
    put("gems.xml", text)
    assert blocks(save("gems.png", gems()), notes=notes) == GEMS
    assert "gems.xml: " in notes["atlas-unused"]
    assert cause in notes["atlas-unused"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "latin-1"])
def test_an_atlas_may_be_saved_in_any_encoding(encoding):
    data = '<TextureAtlas>\r\n<SubTexture name="é" x="1" y="2" width="3" height="4"/></TextureAtlas>'.encode(
        encoding
    )
    assert atlas.is_atlas(data)
    assert atlas.decode(data).regions == [atlas.Region("é", (1, 2, 3, 4))]


@settings(max_examples=60)
@given(mutated(atlas_target.seeds()))
def test_a_damaged_atlas_is_never_a_crash(data):
    atlas_target.run(data)


@settings(max_examples=60)
@given(mutated(aseprite.seeds()[-2:]))
def test_damaged_tags_slices_and_tiles_are_never_a_crash(data):
    with suppress(SideError):
        assert 0 < len(read_blocks([Asset("a.aseprite", data)], lambda *_note: None)) <= 6


def test_a_picture_too_long_for_a_sheet_is_refused():
    with pytest.raises(SideError, match="at most 16384 pixels each way"):
        blocks(save("long.png", Image.new("1", (16385, 1))))


@pytest.mark.parametrize("columns", [8, 4])
@pytest.mark.parametrize("blank", [{7}, {2, 7}, {0, 3, 6, 7}, {1, 3, 5, 7}])
def test_an_explosion_of_eight_cells_keeps_its_blank_ones(columns, blank):
    sheet = Image.new("RGBA", (16 * columns, 16 * 8 // columns))
    for number, (x, y, _width, _height) in enumerate(grid(columns, 8 // columns)):
        if number not in blank:
            ImageDraw.Draw(sheet).circle((x + 8, y + 8), 3 + number // 2, "orange")
    frames = explosion(save("boom.png", sheet))
    assert [frame.getbbox() is None for frame in frames] == [number in blank for number in range(8)]


def test_picks_count_the_empty_cells_and_may_run_backwards():
    sheet = gems(4, gutter=2, margin=1).crop((-18, 0, 73, 36))
    assert blocks(save("sheet.png", sheet), grid="16x16,1,1,2,2", pick="8,5-3") == [
        GEMS[n] for n in (5, 3, 2, 1)
    ]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"pick": "7"}, "there is no cell 7; the last is 6"),
        ({"pick": "ruby"}, "nothing is named ruby"),
        ({"grid": "32x32"}, "no cell of the grid 32x32 fits in this picture, which is 96x16"),
    ],
)
def test_a_key_that_does_not_fit_the_picture_names_it_and_the_cause(keys, cause):
    with pytest.raises(SideError, match=f"gems.png: {cause}"):
        blocks(save("gems.png", gems()), **keys)


@pytest.mark.parametrize("text", ["16", "0x16", "16x16,1", "5000x16", "16x16,1,1,1,1,1"])
def test_a_bad_grid_says_what_is_allowed(text):
    with pytest.raises(BadValue, match="such as 16x16"):
        read_grid(text)


@given(st.lists(st.integers(1, 12) | st.sampled_from(["red gem", "a-b"]), min_size=1))
def test_picks_are_read_as_they_were_written(picks):
    assert list(read_picks(picks_text(picks))) == picks


def test_a_space_parts_two_numbers_as_a_comma_does():
    assert read_grid("16 x 16 1 2") == (16, 16, 1, 2, 0, 0)
    assert read_picks("6 1 - 3, 9") == (6, 1, 2, 3, 9)
    assert read_picks("gem 1 2, 4") == ("gem 1 2", 4)


def test_check_and_build_follow_the_keys(side):
    save("mine/gems.png", gems())
    put("mine/tooltypes.ini", "BLOCKS=gems.png\nBLOCKS_GRID = 16 X 16\nBLOCKS_PICK=6-1")
    assert side("pack", "build", "built", "--from", "mine").status == 0
    built, straight = loaded(pack="built"), loaded("BLOCKS=mine/gems.png")
    assert seen(built, built.blocks) == seen(straight, straight.blocks)[::-1]
    put("mine/tooltypes.ini", "BLOCKS=gems.png\nBLOCKS_PICK=9")
    assert "there is no cell 9" in side("pack", "check", "mine").out


@pytest.mark.parametrize(
    ("name", "use"),
    [
        ("named/frame.png", "FRAME"),
        ("named/pointer.png", "POINTER"),
        ("named/explosion.png", "EXPLOSION"),
    ],
)
def test_a_files_name_is_believed(name, use, cases):
    assert guess(read_asset(cases / name)).uses[0] == use


def test_without_a_name_what_swells_is_an_explosion_and_the_rest_are_blocks(cases):
    right = dict.fromkeys(BLOCK_CASES, "BLOCKS") | dict.fromkeys(
        [*EXPLOSION_CASES, "puff-6-frames.gif"], "EXPLOSION"
    )
    assert {name: guess(read_asset(cases / name)._replace(name="a")).uses[0] for name in right} == right


def test_many_small_cells_of_one_colour_are_a_font(shared):
    assert guess(read_asset(shared / "game-art/font/ninja-8x8.png")).uses[0] == "FONT"


def test_a_large_picture_is_told_from_its_header():
    cut_off = Path(save("large.png", Image.new("1", (4000, 3000)))).read_bytes()[:200]
    assert guess(read_asset(put("large.png", cut_off))).uses[0] == "BACKGROUND"
