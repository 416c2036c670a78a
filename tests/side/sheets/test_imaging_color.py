import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageFilter, ImageStat

from side_amiga.formats.colors import Cycle, palette_from
from side_amiga.formats.picture import Picture
from side_amiga.imaging.color import closest, distance, lab, nearest_table, simulate
from side_amiga.imaging.cycling import around, cycled, next_step
from side_amiga.imaging.quantise import choose_colors, match
from side_amiga.imaging.remap import Inks

RAMP = tuple((index, 0, 0) for index in range(8))
ONCE_A_SECOND = 16384 // 60 + 1


def reds(palette):
    return [red for red, _green, _blue in palette]


@pytest.mark.parametrize(
    ("color", "published"),
    [
        ((255, 255, 255), (100, 0, 0)),
        ((255, 0, 0), (53.24, 80.09, 67.20)),
        ((0, 255, 0), (87.73, -86.18, 83.18)),
        ((0, 0, 255), (32.30, 79.19, -107.86)),
        ((5, 5, 5), (1.37, 0, 0)),
    ],
)
def test_lab(color, published):
    assert lab(color) == pytest.approx(published, abs=0.02)


def test_the_nearest_entry_is_the_one_a_plain_search_finds():
    rng = random.Random(1)
    wanted, palette = ([tuple(rng.randbytes(3)) for _ in range(40)] for _ in range(2))
    for among in (range(40), range(5, 20)):
        expected = [min(among, key=lambda index: distance(color, palette[index])) for color in wanted]
        assert list(nearest_table(wanted, palette, among)) == expected


@pytest.mark.parametrize(("vision", "green"), [("protanopia", (0, 100, 0)), ("deuteranopia", (80, 150, 0))])
def test_red_and_green_fall_together_for_the_colour_blind_but_grey_and_blue_do_not(vision, green):
    red = (220, 30, 0)
    assert distance(red, green) > 80
    assert distance(simulate(red, vision), simulate(green, vision)) < 12
    assert distance(simulate(red, vision), simulate((0, 0, 255), vision)) > 80
    assert simulate((128, 128, 128), vision) == (128, 128, 128)


def test_colours_cycle_up_or_down_and_step_over_fixed_entries():
    cycle = Cycle(2, 5, ONCE_A_SECOND)
    assert reds(cycled(RAMP, [cycle], 0.9)) == [0, 1, 2, 3, 4, 5, 6, 7]
    assert reds(cycled(RAMP, [cycle], 1)) == [0, 1, 5, 2, 3, 4, 6, 7]
    assert reds(cycled(RAMP, [cycle._replace(reverse=True)], 1)) == [0, 1, 3, 4, 5, 2, 6, 7]
    assert cycled(RAMP, [cycle], 4) == RAMP


@pytest.mark.parametrize("idle", [Cycle(2, 5, 0), Cycle(2, 5, 999, active=False), Cycle(5, 2, 999)])
def test_idle_ranges_never_move(idle):
    assert cycled(RAMP, [idle], 1.3) == RAMP
    assert next_step([idle], 0) is None


@given(st.integers(1, 32767), st.floats(0, 1e5))
def test_the_palette_changes_exactly_at_the_next_step(rate, seconds):
    cycles = [Cycle(0, 7, rate)]
    due = next_step(cycles, seconds)
    assert due > seconds
    assert (
        cycled(RAMP, cycles, (seconds + due) / 2)
        == cycled(RAMP, cycles, seconds)
        != cycled(RAMP, cycles, due)
    )


def test_a_range_is_cut_round_fixed_entries():
    assert around([Cycle(0, 20, 99)], (0, 1, 9, 19)) == (Cycle(2, 8, 99), Cycle(10, 18, 99))


def test_neighbouring_shades_are_not_confused():
    image = Image.linear_gradient("L").convert("RGB")
    colors = choose_colors(image, 256)
    assert match(image, colors, dither=True) == image.getchannel(0).tobytes()


def test_a_gradient_is_dithered_and_a_small_bright_detail_keeps_its_colour():
    ramp = Image.linear_gradient("L").point(lambda value: value // 2)
    image = Image.merge("RGB", (ramp, ramp.rotate(90), Image.new("L", ramp.size, 150)))
    image.paste((255, 0, 0), (100, 100, 104, 104))
    colors = choose_colors(image, 64)
    result = Picture(256, 256, match(image, colors, dither=True), tuple(colors)).to_image().convert("RGB")
    assert len(colors) <= 64
    assert distance(result.getpixel((101, 101)), (255, 0, 0)) < 5
    blur = ImageFilter.BoxBlur(2)
    assert max(ImageStat.Stat(ImageChops.difference(result.filter(blur), image.filter(blur))).mean) < 1.8


def test_the_nearest_ink_of_thousands_is_the_one_that_a_full_search_finds():
    colors = palette_from(random.Random(1).randbytes(3 * 5000))
    inks, points = Inks(colors), [lab(color) for color in colors]
    for wanted in ((0, 0, 0), (255, 255, 255), *palette_from(random.Random(2).randbytes(3 * 60))):
        assert inks.nearest(wanted) == colors[closest(lab(wanted), points)]
