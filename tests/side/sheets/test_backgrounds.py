"""Backgrounds and their shade, and how the parts share a palette."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageCms, ImageStat

from side_amiga.base.errors import SideError
from side_amiga.formats.colors import Cycle
from side_amiga.formats.picture import Picture
from side_amiga.imaging.cycling import cycled, moving_entries
from side_amiga.sheet.build.painter import Layer, Painter
from side_amiga.sheet.geometry import WELL
from side_amiga.sheet.pens import CLEAR, broken_pens
from tests.side import sheet_kit as kit
from tests.side.part_kit import gems, loaded, save, screen, seen
from tools.fuzz.targets import parts

NEAREST = Image.Resampling.NEAREST


def colors_in(image):
    return {color for _count, color in image.convert("RGB").getcolors(1 << 20)}


def noise(size, count, seed=1):
    chance = random.Random(seed)
    image = Image.frombytes("P", size, bytes(chance.choices(range(count), k=size[0] * size[1])))
    image.putpalette(chance.randbytes(3 * count))
    return image


@pytest.mark.parametrize(("name", "top"), [("320x200", 20), ("320x240", 0), ("640x240", 0)])
def test_pixel_art_is_sharp_and_gains_no_colours(name, top, shared):
    path = shared / f"cases/backgrounds/bg{name}i.png"
    shown = screen(loaded(f"BACKGROUND={path}"))
    with Image.open(path) as art:
        assert shown.crop((0, top, 640, 240 - top)) == art.convert("RGB").resize((640, art.height), NEAREST)
        assert colors_in(shown) == colors_in(art)


def test_of_640x480_each_two_rows_make_one(shared):
    path = shared / "cases/backgrounds/bg640x480i.png"
    shown = screen(loaded(f"BACKGROUND={path}"))
    with Image.open(path) as art:
        rgb = art.convert("RGB")
    for x, y in ((x, y) for x in range(0, 640, 7) for y in range(240)):
        assert shown.getpixel((x, y)) in (rgb.getpixel((x, 2 * y)), rgb.getpixel((x, 2 * y + 1)))


def test_a_small_tile_is_tiled(shared):
    path = shared / "cases/backgrounds/brick.png"
    shown = screen(loaded(f"BACKGROUND={path}"))
    with Image.open(path) as brick:
        tile = brick.resize((32, 16), NEAREST).tobytes()
    assert {
        shown.crop((x, y, x + 32, y + 16)).tobytes() for x in range(0, 640, 32) for y in (0, 112, 224)
    } == {tile}


def test_a_photo_with_a_long_description_loads(shared):
    assert loaded(f"BACKGROUND={shared}/cases/photos/big-xmp.png").background != loaded().background


@pytest.mark.parametrize(
    ("size", "shown", "box"),
    [
        ((160, 120), (640, 240), (0, 0)),
        ((256, 224), (512, 224), (64, 8)),
        ((320, 256), (640, 256), (0, -8)),
        ((640, 200), (640, 200), (0, 20)),
        ((640, 256), (640, 256), (0, 0)),
    ],
)
def test_pixel_art_is_enlarged_by_whole_factors_and_centred(size, shown, box):
    art = noise(size, 16)
    found = screen(loaded("BACKGROUND=" + save("art.png", art)))
    expected = found.copy()
    expected.paste(art.convert("RGB").resize(shown, NEAREST), box)
    assert found == expected and colors_in(found) == colors_in(art)


def test_pixel_art_that_was_exported_large_is_as_sharp():
    art = noise((320, 240), 16)
    large = save("large.png", art.convert("RGB").resize((1280, 960), NEAREST))
    assert screen(loaded(f"BACKGROUND={large}")) == screen(loaded("BACKGROUND=" + save("art.png", art)))


def test_pixel_art_of_too_many_colours_loses_some_and_gains_none():
    art = noise((320, 240), 256)
    shown = colors_in(screen(loaded("BACKGROUND=" + save("art.png", art))))
    assert shown < colors_in(art) and len(shown) >= 180


def test_a_resized_photo_is_shaded_unless_told_otherwise():
    photo = "BACKGROUND=" + save("photo.jpg", Image.new("RGB", (800, 600), (220, 220, 220)))

    def light(*shade):
        shown = screen(loaded(photo, *shade)).convert("L")
        assert shown.getpixel((0, 0)) == 220
        return ImageStat.Stat(shown.crop(WELL.box)).mean[0]

    assert (
        light("SHADE=0") == 220 > light("SHADE=30") > light() == light("SHADE=60") > 60 > light("SHADE=100")
    )


def test_shade_follows_the_layout_on_a_sheet_too():
    sheet = f"PICTURE={kit.save(kit.good_sheet(), 'sheet.iff')}"
    shown = screen(loaded(sheet, "SHADE=100", "WELL=500,0"))
    assert (shown.getpixel((501, 1)), shown.getpixel((300, 100))) == ((10, 10, 32), (70, 70, 70))


def test_a_photos_profile_is_applied():
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    red, blue = profile.index(b"rXYZ"), profile.index(b"bXYZ")
    profile[red], profile[blue] = profile[blue], profile[red]
    photo = save("photo.jpg", Image.new("RGB", (800, 600), (250, 0, 0)), icc_profile=bytes(profile))
    assert screen(loaded(f"BACKGROUND={photo}")).getpixel((0, 0)) == pytest.approx((0, 0, 250), abs=8)


def test_a_sheet_goes_on_cycling_under_new_blocks_and_beside_a_backgrounds_range():
    cycling = kit.good_sheet(cycles=(Cycle(kit.FIRST_BLOCK, kit.FIRST_BLOCK + 5, 16384),))
    sheet = f"PICTURE={kit.save(cycling, 'sheet.iff')}"
    palette = tuple((index * 4, 90, 30) for index in range(40))
    water = Picture(640, 240, bytes(range(40)) * 16 * 240, palette, (Cycle(28, 39, 16384),))
    both = loaded(sheet, f"BACKGROUND={kit.save(water, 'water.iff')}")
    later = cycled(both.palette, both.cycles, 0.05)
    assert [later[block[0]] for block in both.blocks] == kit.FACES[3:] + kit.FACES[:3]
    assert tuple(later[index] for index in both.background[:40]) == cycled(palette, water.cycles, 0.05)
    still = loaded(sheet, "BLOCKS=" + save("gems.png", gems()))
    assert not set(b"".join(still.blocks)) & moving_entries(still.cycles)
    assert seen(still, still.explosion) == seen(both, both.explosion)


@settings(max_examples=10)
@given(st.lists(st.tuples(st.integers(1, 256), st.booleans()), min_size=1, max_size=4), st.integers())
def test_any_layers_share_a_valid_palette_and_are_exact_where_there_is_room(kinds, seed):
    images = [noise((32, 16), count, seed + n).convert("RGBA") for n, (count, _crisp) in enumerate(kinds)]
    painter = Painter()
    painted = painter.paint(
        [Layer(image, crisp, least=8) for image, (_, crisp) in zip(images, kinds, strict=True)]
    )
    assert broken_pens(painter.palette) == []
    for image, indices, (_count, crisp) in zip(images, painted, kinds, strict=True):
        shown = kit.rgb(Picture(32, 16, indices, tuple(painter.palette)))
        assert CLEAR not in indices and (not crisp or colors_in(shown) <= colors_in(image))
        if sum(count for count, _crisp in kinds) <= 250:
            assert shown == image.convert("RGB")


def test_each_fuzz_seed_loads_as_some_part():
    assert all(parts.parts_in(seed) for seed in parts.seeds())


def checker(size):
    return Image.frombytes("1", size, (b"\xaa" * (size[0] // 8) + b"\x55" * (size[0] // 8)) * (size[1] // 2))


def test_halving_640x360_keeps_a_checkered_dither():
    shown = screen(loaded("BACKGROUND=" + save("art.png", checker((640, 360))))).convert("1", dither=0)
    middle = shown.crop((0, 32, 640, 208))
    assert middle in (checker(middle.size), ImageChops.invert(checker(middle.size)))


def test_halving_keeps_lines_that_were_drawn_upright(shared):
    shown = screen(loaded(f"BACKGROUND={shared}/cases/parts/bg-640x360.png"))
    assert shown.crop((2, 160, 638, 161)) == shown.crop((2, 161, 638, 162))
    assert len(colors_in(shown.crop((2, 160, 638, 161)))) == 2


@pytest.mark.parametrize(
    ("size", "fit", "placed"),
    [
        ((320, 180), "FIT", (0, 30, 640, 180)),
        ((320, 180), "FILL", (-107, 0, 853, 240)),
        ((480, 270), "FILL", (-160, -15, 960, 270)),
        ((480, 270), "FIT", (80, 52, 480, 135)),
        ((640, 360), "FILL", (-107, 0, 853, 240)),
        ((100, 100), "TILE", (0, 0, 200, 100)),
        ((16, 16), "FIT", (80, 0, 480, 240)),
    ],
)
def test_pixel_art_fills_fits_or_tiles_with_no_new_colours(size, fit, placed):
    art = noise(size, 16)
    sheet = loaded("BACKGROUND=" + save("art.png", art), f"BACKGROUND_FIT={fit}")
    assert sheet.placed == placed
    assert colors_in(screen(sheet)) <= colors_in(art)


def thirds():
    """A photo of 12:3, whose thirds are red, green and blue."""
    photo = Image.new("RGB", (2400, 600), (0, 200, 0))
    photo.paste((200, 0, 0), (0, 0, 800, 600))
    photo.paste((0, 0, 200), (1600, 0, 2400, 600))
    return "BACKGROUND=" + save("photo.jpg", photo)


@pytest.mark.parametrize(
    ("focus", "color"), [("0,0", (200, 0, 0)), ("50,50", (0, 200, 0)), ("100,0", (0, 0, 200))]
)
def test_the_focus_says_which_part_of_a_photo_shows(focus, color):
    shown = screen(loaded(thirds(), f"BACKGROUND_FOCUS={focus}"))
    assert shown.getpixel((320, 10)) == pytest.approx(color, abs=6)


def test_a_photo_that_is_fitted_shows_whole_between_black_bars():
    shown = screen(loaded(thirds(), "BACKGROUND_FIT=FIT", "SHADE=0"))
    assert shown.getbbox() == (0, 80, 640, 160)


def test_a_focus_past_100_is_refused():
    with pytest.raises(SideError, match="from 0 to 100"):
        loaded("BACKGROUND_FOCUS=101,0")
