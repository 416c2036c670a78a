import random
from pathlib import Path

import pytest
from PIL import Image, ImageDraw, ImageOps

from side_amiga.base.files import read_asset
from side_amiga.base.folders import bundled_data
from side_amiga.formats.colors import Cycle
from side_amiga.formats.picture import Picture
from side_amiga.imaging.color import distance
from side_amiga.sheet.loading import load_sheet
from tests.side import sheet_kit as kit
from tests.side.sheet_kit import FACES, no_warning


@pytest.fixture
def build(side):
    def run(background, *more):
        ran = side("pack", "build", "mine", "--force", "--background", background, *more)
        assert (ran.status, ran.err) == (0, "")
        return load_sheet(read_asset(Path("mine/sheet.iff")), no_warning)

    return run


@pytest.fixture
def plain():
    Image.new("RGB", (4, 3), (10, 20, 90)).save("plain.png")
    return "plain.png"


def screen(sheet):
    return kit.rgb(sheet.picture).crop((0, 0, 640, 240))


def test_every_picture_of_the_corpus_becomes_a_valid_pack(corpus, side):
    paths = sorted((corpus / "pictures").iterdir())
    assert len(paths) == 41
    for path in paths:
        assert side("pack", "build", path.stem, "--background", path, "--png").status == 0, path
        assert side("pack", "check", path.stem).out == f"{path.stem}: no problems\n"


@pytest.mark.parametrize(
    ("size", "aspect"),
    [((900, 300), (1, 1)), ((400, 900), (1, 1)), ((800, 150), (1, 2)), ((200, 600), (2, 1))],
)
def test_circles_are_round_on_the_screen(size, aspect, build):
    image = Image.new("RGB", size)
    x, y, across, down = size[0] / 2, size[1] / 2, 100 / aspect[0], 100 / aspect[1]
    ImageDraw.Draw(image).ellipse((x - across, y - down, x + across, y + down), "white")
    sheet = build(kit.save(Picture(*size, image.tobytes(), aspect=aspect), "circle.png"))
    left, top, right, bottom = screen(sheet).convert("L").point(lambda value: value > 128).getbbox()
    assert (right - left, (bottom - top) * 2) == pytest.approx((320, 320), abs=5)
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((320, 120), abs=2)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photo_is_upright(orientation, build):
    image = Image.new("RGB", (80, 60), "blue")
    image.paste("red", (0, 0, 40, 30))
    exif = Image.Exif()
    exif[0x112] = orientation
    image.save("photo.jpg", exif=exif, quality=95)
    with Image.open("photo.jpg") as photo:
        expected = ImageOps.exif_transpose(photo).resize((2, 2), Image.Resampling.NEAREST)
    found = screen(build("photo.jpg")).resize((2, 2), Image.Resampling.NEAREST)
    assert all(
        distance(found.getpixel(at), expected.getpixel(at)) < 12 for at in ((0, 0), (1, 0), (0, 1), (1, 1))
    )


def test_640x240_is_taken_as_it_is_and_the_rest_comes_from_the_bundled_sheet(build):
    palette = tuple((index, index + 1, 200) for index in range(60))
    picture = Picture(640, 240, bytes(random.Random(1).choices(range(60), k=640 * 240)), palette)
    sheet = build(kit.save(picture, "back.png"))
    assert screen(sheet) == kit.rgb(picture)
    bundled = load_sheet(read_asset(bundled_data() / "gfx/sheet.iff"), no_warning)
    for new, old in zip(sheet.blocks + sheet.explosion, bundled.blocks + bundled.explosion, strict=True):
        assert kit.colors(sheet, new) == kit.colors(bundled, old)


def test_blocks_are_scaled_unsmoothed_and_get_their_colours_first(build):
    rng = random.Random(2)
    Image.frombytes("RGB", (320, 240), rng.randbytes(320 * 240 * 3)).save("noise.png")
    strip = Image.frombytes("RGB", (24, 4), rng.randbytes(24 * 4 * 3))
    strip.save("blocks.png")
    sheet = build("noise.png", "--blocks", "blocks.png")
    assert kit.rgb(sheet.picture).crop((32, 240, 224, 256)) == strip.resize(
        (192, 16), Image.Resampling.NEAREST
    )


def test_strips_of_too_many_colours_leave_the_background_a_fair_share(build):
    for name, width in (("noise.png", 192), ("boom.png", 256)):
        Image.frombytes("RGB", (width, 16), random.Random(3).randbytes(width * 16 * 3)).save(name)
    sheet = build("noise.png", "--blocks", "noise.png", "--explosion", "boom.png")
    assert len(set(sheet.background)) > 100 and len(set(b"".join(sheet.blocks))) > 70


def test_white_painted_on_a_photo_can_be_mended_without_loss(side, build):
    Image.frombytes("RGB", (64, 48), random.Random(4).randbytes(64 * 48 * 3)).save("noise.png")
    picture = kit.painted(build("noise.png").picture, 0, 0, [1])
    assert side("pack", "fix", kit.save(picture, "painted.iff"), "fixed.iff").err == ""
    assert kit.rgb(kit.load("fixed.iff")) == kit.rgb(picture)


def test_see_through_blocks_get_an_entry_that_any_paint_program_keeps(side, plain):
    strip = Image.new("RGBA", (12, 1))
    for number, face in enumerate([(0, 0, 0), *FACES[1:]]):
        strip.putpixel((2 * number, 0), (*face, 255))
    strip.save("blocks.png")
    side("pack", "build", "mine", "--background", plain, "--blocks", "blocks.png", "--png")
    with Image.open("mine/sheet.png") as opened:
        opened.save("again.png")
    sheet = load_sheet(read_asset(Path("again.png")), no_warning)
    assert kit.colors(sheet, sheet.blocks[0][15:17]) == [(0, 0, 0), None]


@pytest.mark.parametrize(
    ("strip", "expected"),
    [
        (Picture(16, 1, bytes([0, 0, 0, 250, 99, 0] * 8)), [None, (250, 99, 0)]),
        (Picture(16, 1, bytes([9, 99, 9, 0, 0, 0] * 8), alpha=b"\0\xff" * 8), [None, (0, 0, 0)]),
        (Picture(16, 1, bytes([0, 1] * 7 + [1, 0]), ((255, 0, 255), (0, 0, 0))), [None, (0, 0, 0)]),
        (Picture(16, 1, bytes([1, 0] * 8), ((250, 99, 0), (0, 0, 0))), [None, (250, 99, 0)]),
    ],
    ids=["black", "alpha", "colour 0", "black that is not colour 0"],
)
def test_what_is_see_through_in_an_explosion(strip, expected, build, plain):
    sheet = build(plain, "--explosion", kit.save(strip, "boom.png"))
    assert kit.colors(sheet, sheet.explosion[0][15:17]) == expected


def test_a_cycling_background_goes_on_cycling(build):
    palette = tuple((index * 8, 90, 30) for index in range(32))
    picture = Picture(640, 480, bytes(range(32)) * 20 * 480, palette, (Cycle(16, 31, 999),))
    sheet = build(kit.save(picture, "water.iff"))
    assert sheet.cycles == picture.cycles and sheet.background[16:32] == bytes(range(16, 32))
    assert kit.colors(sheet, sheet.background[:32]) == list(palette)
    assert not set(b"".join(sheet.blocks + sheet.explosion) + sheet.background[:16]) & set(range(16, 32))


def test_cycling_that_leaves_no_room_is_dropped_with_a_warning(side):
    picture = Picture(256, 1, bytes(range(256)), kit.good_sheet().palette, (Cycle(2, 253, 999),))
    ran = side("pack", "build", "mine", "--background", kit.save(picture, "plasma.iff"))
    assert ran.status == 0 and "cycling" in ran.err
    assert kit.load("mine/sheet.iff").cycles == ()


def test_a_rebuild_needs_force_and_keeps_the_tooltypes(side, build, plain):
    first = build(plain)
    Path("mine/tooltypes.ini").write_text("AUTHOR=Me\nPICTURE=sheet.iff\n")
    Image.new("RGB", (4, 3), "red").save("red.png")
    assert "--force" in side("pack", "build", "mine", "--background", "red.png").err
    assert kit.load("mine/sheet.iff").palette == first.palette
    assert screen(build("red.png")).getpixel((0, 0)) == (255, 0, 0)
    assert "AUTHOR=Me" in Path("mine/tooltypes.ini").read_text()


@pytest.mark.parametrize("flag", ["--background", "--blocks", "--explosion"])
def test_a_bad_picture_is_named_and_nothing_is_written(flag, side, plain):
    Path("bad.png").write_bytes(Path(plain).read_bytes()[:45])
    ran = side("pack", "build", "mine", "--background", plain, flag, "bad.png")
    assert ran.status == 1 and "bad.png" in ran.err and not Path("mine").exists()
