from statistics import mean

import pytest

from side_amiga.formats.colors import Cycle
from side_amiga.imaging.color import lab
from side_amiga.imaging.living import Mood
from side_amiga.packs.library.palettes import user_palettes
from side_amiga.sheet.geometry import Area
from side_amiga.sheet.variants import Variant, encode_variant
from tests.side import sheet_kit as kit
from tests.side.configs import put
from tests.side.palette_editing import OPEN_SKY
from tests.side.playing import FADE, written
from tests.side.screens import SCREENS

GREY, RED, NAVY = (70, 70, 70), (255, 0, 0), (0, 0, 90)


def variant(new):
    return encode_variant(Variant((GREY,), ((new,),)))


@pytest.fixture
def play(start):
    def begin(key, *tooltypes, **changes):
        kit.save(kit.good_sheet(**changes), "sheet.iff")
        put("red.png", variant(RED))
        side = start("PICTURE=sheet.iff", f"{key}=red.png", *tooltypes, play=True)
        side.wait(FADE)
        return side

    return begin


def skies(side, ticks):
    return [side.wait(1) or side.color_at(*OPEN_SKY) for _tick in range(ticks)]


def fill_the_stack(side):
    while not side.game.crowded:
        side.game.run_to(side.game.due)
    side.scene.match.cut()


def test_a_saved_variant_shows_at_once(play):
    side = play("VARIANT")
    put("red.png", variant(NAVY))
    side.wait(40)
    assert side.color_at(*OPEN_SKY) == NAVY


def test_the_late_variant_comes_as_the_squares_speed_up_and_changes_no_pixel(play):
    side = play("VARIANT_LATE")
    before, first = side.pixels()[: 640 * 20], side.color_at(*OPEN_SKY)
    side.game.arrivals = 60
    side.wait(100)
    assert first == GREY and GREY[0] + 20 < side.color_at(*OPEN_SKY)[0] < RED[0]
    assert side.pixels()[: 640 * 20] == before


def test_the_danger_variant_is_whole_once_the_stack_is_full(play):
    side = play("VARIANT_DANGER")
    fill_the_stack(side)
    assert skies(side, 30)[-1] == RED


def test_without_flashes_danger_comes_slowly(play):
    side = play("VARIANT_DANGER", "FLASHES=NO")
    fill_the_stack(side)
    assert GREY[0] < skies(side, 30)[-1][0] < 100


@pytest.mark.parametrize(("flashes", "seen"), [("YES", True), ("NO", False)])
def test_the_wave_variant_shows_for_a_moment_unless_flashes_are_off(play, flashes, seen):
    side = play("VARIANT_WAVE", f"FLASHES={flashes}")
    side.scene.match._big_wave_at = side.game.tick
    colors = skies(side, 70)
    assert (max(colors)[0] > 220) == seen
    assert colors[-1] == GREY


def test_under_a_palette_every_pixel_of_a_blend_is_one_of_its_colors(play):
    side = play("VARIANT_DANGER", "PALETTE=db16", "CYCLING=BLEND", cycles=(Cycle(kit.SKY, 33, 900),))
    fill_the_stack(side)
    for _tick in range(12):
        side.wait(2)
        assert set(side.director.frame().palette) <= set(side.session.loaded.colors)


@pytest.mark.parametrize(("cycling", "least", "most"), [("STEP", 2, 2), ("BLEND", 10, 30)])
def test_blend_fades_from_one_cycling_color_to_the_next(play, cycling, least, most):
    side = play("VARIANT_WAVE", f"CYCLING={cycling}", cycles=(Cycle(kit.SKY, kit.SKY + 1, 546),))
    assert least <= len(set(skies(side, 30))) <= most


def test_a_packs_colors_dress_the_panel_the_timer_and_the_high_scores(start):
    dress = "COVER=", "TEXT_COLOR=80ff80", "LABEL_COLOR=ff2020", "ACCENT_COLOR=ff80ff"
    side = start(*dress)
    text, label, accent, _glass = side.theme.sheet.dress
    assert written(side.pixels(), "Score", [label]) and written(side.pixels(), "4 colors", [text])
    side = start(*dress, play=True)
    side.wait(FADE)
    side.move(230, 170)
    panel = set(Area(32, 56, 224, 128).cut(side.pixels()))
    assert {text, label, accent} <= panel and panel.isdisjoint({1, 9, 15})


def test_the_high_scores_wear_a_packs_frame_and_show_its_background(start):
    side = start("COVER=", pack="reef")
    assert side.pixels()[10 * 640 + 300] in side.theme.sheet.frame.pixels
    pixels, palette = side.pixels(), side.director.frame().palette

    def light(x, top):
        return mean(lab(palette[pixels[y * 640 + x]])[0] for y in range(top, top + 16))

    assert light(226, 80) > light(226, 160) + 5  # the water deepens
    assert light(320, 80) > light(226, 80) - 4  # and the well does not loom in it


def test_palettes_that_are_dropped_together_are_all_kept(start):
    side = start("COVER=")
    side.drop(put("ramps.hex", "ffffff\n800000\n000000\n"), put("second.hex", "102030\nd0e0f0\n"))
    side.press("Keep")
    assert sorted(path.name for path in user_palettes().iterdir()) == ["ramps.gpl", "second.gpl"]
    assert side.session.loaded.colors == ((255, 255, 255), (128, 0, 0), (0, 0, 0))


@pytest.mark.parametrize("pack", ["aurora", "reef", "sundown"])
def test_a_bundled_packs_living_colors_leave_its_blocks_alone(start, pack):
    sheet = start("COVER=", pack=pack).theme.sheet
    assert all(sheet.living)
    for palette in sheet.living.palettes:
        assert all(palette[entry] == sheet.palette[entry] for entry in set(b"".join(sheet.blocks)))


def test_the_sun_of_sundown_sinks(start):
    sheet = start("COVER=", pack="sundown").theme.sheet

    def top_of_the_sun(late):
        palette = sheet.living.blended(sheet.palette, Mood(late=late))
        return next(
            (y for y in range(64, 152) if min(palette[sheet.background[y * 640 + 500]][:2]) > 225), None
        )

    assert top_of_the_sun(0) + 20 < top_of_the_sun(4 / 15) < top_of_the_sun(8 / 15) - 20
    assert top_of_the_sun(1) is None


def test_a_lessons_words_stand_in_the_packs_frame(start):
    side = start("COVER=", pack="reef")
    SCREENS["lesson"](side)
    side.wait(FADE)
    rope = set(side.theme.sheet.frame.pixels) - {0, 1}
    assert len(rope & set(side.pixels()[238 * 640 : 239 * 640])) > 1
