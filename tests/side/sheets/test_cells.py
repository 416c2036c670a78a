"""Blocks and explosions, from each way that artists keep sprites."""

from pathlib import Path

import pytest
from PIL import Image

from side_amiga.sheet.pens import CLEAR
from tests.side.configs import put
from tests.side.part_kit import gem, gems, loaded, save, seen
from tests.side.sheet_kit import FACES
from tools.fuzz.targets.pack_zip import make_zip


def doubled(image):
    """What an exact cell looks like on the screen."""
    pixels = image.convert("RGBA").resize((32, 16), Image.Resampling.NEAREST).tobytes()
    return [tuple(pixels[at : at + 3]) if pixels[at + 3] else None for at in range(0, len(pixels), 4)]


def blocks(name, **more):
    sheet = loaded(f"BLOCKS={name}", **more)
    return seen(sheet, sheet.blocks)


GEMS = [doubled(gem(face)) for face in FACES]


@pytest.mark.parametrize("name", ["strip16.png", "grid16.png", "vert16.png", "pad16.png", "gems", "gems/"])
def test_every_layout_gives_the_same_six_blocks(name, shared):
    sprites = shared / "cases/sprites"
    with Image.open(sprites / "strip16.png") as strip:
        assert blocks(f"{sprites}/{name}") == [
            doubled(strip.crop((x, 0, x + 16, 16))) for x in range(0, 96, 16)
        ]


@pytest.mark.parametrize(
    "layout",
    [
        {"columns": 2},
        {"columns": 4},
        {"columns": 3, "gutter": 1, "margin": 1, "ground": "cyan"},
        {"columns": 6, "gutter": 2, "margin": 1},
        {"columns": 1, "gutter": 8},
    ],
    ids=str,
)
def test_gutters_margins_and_spare_cells(layout):
    assert blocks(save("gems.png", gems(**layout))) == GEMS


def test_wide_cells_and_enlarged_ones_are_exact():
    assert blocks(save("wide.png", gems(3, size=(32, 16)))) == [
        doubled(gem(face, (32, 16))) for face in FACES
    ]
    assert blocks(save("large.png", gems().resize((384, 64), Image.Resampling.NEAREST))) == GEMS


def test_large_faces_keep_their_eyes_and_mouths(shared):
    path, warnings = shared / "cases/sprites/strip32.png", []
    faces = blocks(path, warnings=warnings)
    assert len(warnings) == 1 and "32x32" in warnings[0]
    with Image.open(path) as strip:
        for number, face in enumerate(faces):
            middle = [(x, y) for x in range(12, 21) for y in range(12, 21)]
            dark = [(x, y) for x, y in middle if strip.getpixel((32 * number + x, y)) == (0, 0, 0, 255)]
            assert len({y for _x, y in dark}) >= 2
            assert [face[y // 2 * 32 + x] for x, y in dark] == [(0, 0, 0)] * len(dark)


@pytest.mark.parametrize("size", [24, 32, 48, 64])
def test_a_dot_survives_wherever_it_is(size):
    for shift in range(4):
        strip = gems(size=(size, size), spots=[13 * shift + n for n in range(6)])
        assert all((255, 255, 255) in block for block in blocks(save("big.png", strip), warnings=[]))


def test_four_cells_replace_the_first_four_blocks(shared):
    plain = loaded()
    six, four = (blocks(shared / "cases/sprites" / name) for name in ("strip16.png", "four16.png"))
    assert four == six[:4] + seen(plain, plain.blocks[4:])


@pytest.mark.parametrize("size", [(16, 16), (70, 62)])
def test_one_sprite_is_not_taken_for_a_grid(size):
    sprite, warnings = Image.new("RGBA", size), []
    sprite.paste(gem("red", (size[0] - 6, size[1] - 14 * (size[1] > 16))), (3, 7 * (size[1] > 16)))
    sheet, plain = (
        loaded("BLOCKS=" + save("one.png", sprite), "EXPLOSION=one.png", warnings=warnings),
        loaded(),
    )
    assert seen(sheet, sheet.blocks[1:]) == seen(plain, plain.blocks[1:])
    assert len(sheet.explosion) == 1


def test_a_folder_is_read_in_natural_order_without_its_litter():
    for number, face in zip((1, 2, 3, 10, 11, 20), FACES, strict=True):
        save(f"Gems/gem{number}.png", gem(face))
    save("Gems/gem1.BAK", gem("black"), format="PNG")
    put("Gems/gem2.xcf", b"gimp xcf v011\0")
    put("Gems/readme.txt")
    assert blocks("gems") == GEMS


def test_a_folder_in_a_zip_and_a_copy_of_it(side):
    files = {f"p/gems/{n}.png": Path(save("gem.png", gem(face))).read_bytes() for n, face in enumerate(FACES)}
    put("p.zip", make_zip(files | {"p/tooltypes.ini": b"BLOCKS=GEMS"}))
    assert side("pack", "new", "copy", "--parts", "--from", "p.zip").status == 0
    assert side("pack", "zip", "copy", "again.zip").status == 0
    for pack in ("p.zip", "copy", "again.zip"):
        sheet = loaded(pack=pack)
        assert seen(sheet, sheet.blocks) == GEMS


def test_a_short_folder_leaves_the_other_blocks_as_they_were():
    for number in range(2):
        save(f"gems/{number}.png", gem(FACES[number]))
    plain = loaded()
    assert blocks("gems") == GEMS[:2] + seen(plain, plain.blocks[2:])


def test_six_frames_are_six_still_blocks():
    sheet = loaded("BLOCKS=" + save("gems.png", *map(gem, FACES)))
    assert seen(sheet, sheet.blocks) == GEMS and not any(sheet.motions)


def test_only_the_blocks_that_change_are_animated():
    frames = (gems(spots=(spot, spot // 2, 0, 0, 0, 0)) for spot in range(3))
    sheet = loaded("BLOCKS=" + save("gems.png", *frames, duration=[100, 200, 40]))
    first, second, *others = sheet.motions
    assert seen(sheet, first.frames) == [doubled(gem(FACES[0], spot=spot)) for spot in range(3)]
    assert (first.timing.milliseconds, second.timing.milliseconds, others) == (
        (100, 200, 40),
        (300, 40),
        [None] * 4,
    )


def test_a_folder_of_animations():
    for number, face in enumerate(FACES):
        save(f"gems/{number}.png", *(gem(face, spot=spot) for spot in range(number + 2)))
    assert [len(motion.frames) for motion in loaded("BLOCKS=gems").motions] == [2, 3, 4, 5, 6, 7]


def test_an_animated_explosion(shared):
    path = shared / "cases/sprites/boom.gif"
    sheet = loaded(f"EXPLOSION={path}")
    with Image.open(path) as gif:
        assert seen(sheet, sheet.explosion) == [gif.seek(frame) or doubled(gif) for frame in range(8)]
    assert all(set(frame) != {CLEAR} for frame in sheet.explosion)


@pytest.mark.parametrize(("frames", "kept"), [(3, 3), (64, 64), (80, 64)])
def test_an_explosion_has_up_to_64_frames(frames, kept):
    warnings = []
    name = save("boom.png", *(gem("orange", spot=spot) for spot in range(frames)))
    assert len(set(loaded(f"EXPLOSION={name}", warnings=warnings).explosion)) == kept
    assert len(warnings) == (frames > kept)


def test_the_blocks_colours_are_laid_out_in_ramps():
    ramps = [(80, 0, 0), (160, 0, 0), (240, 0, 0), (0, 0, 80), (0, 0, 160), (0, 0, 240)]
    strip = Image.new("RGB", (6, 1))
    strip.putdata(ramps)
    sheet = loaded("BLOCKS=" + save("ramps.png", strip.resize((96, 16), Image.Resampling.NEAREST)))
    assert [color for color in sheet.palette if color in ramps] == ramps
