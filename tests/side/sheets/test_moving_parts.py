"""Animated backgrounds, and explosions that are larger than a cell or differ for each block."""

import pytest
from PIL import Image
from pygame import Rect

from side_amiga.intuition import canvas
from tests.side.configs import put
from tests.side.part_kit import loaded, save
from tests.side.sheet_kit import FACES

SKY, SUN = (20, 40, 120), (250, 200, 40)
FIRST, SECOND = (20, 14), (420, 14)


def rising(name="sky.gif", sky=None):
    """A sun of 8x8 is first at the left, and then at the right, for ten ticks each."""
    frames = [sky.copy() if sky else Image.new("RGB", (320, 240), SKY) for _frame in range(2)]
    for frame, left in zip(frames, (8, 208), strict=True):
        frame.paste(SUN, (left, 10, left + 8, 18))
    return "BACKGROUND=" + save(name, *frames, duration=200, loop=0)


def suns(side, ticks=40):
    """Where it is seen."""
    found = set()
    for _tick in range(0, ticks, 5):
        side.wait(5)
        found |= {at for at in (FIRST, SECOND) if side.color_at(*at) != side.color_at(200, 4)}
    return found


def test_an_animated_background_plays(start):
    assert suns(start("COVER=", rising(), play=True)) == {FIRST, SECOND}


def test_an_animated_background_plays_in_another_palette(start):
    assert suns(start("COVER=", rising(), "PALETTE=ega", "DITHER=NONE", play=True)) == {FIRST, SECOND}


def test_an_animated_background_plays_round_the_high_scores(start):
    side, colors = start("COVER=", rising()), set()
    for _tick in range(0, 60, 5):
        side.wait(5)
        colors.add(side.color_at(16, 11))
    assert {SKY, SUN} <= colors


def test_an_animated_background_stands_still_without_flashes(start):
    assert suns(start("COVER=", rising(), "FLASHES=NO", play=True)) == {FIRST}


def test_only_what_changes_in_a_background_is_drawn_again(start):
    theme = start("COVER=", rising()).theme
    theme.animate(0)
    before = theme.scenery
    theme.animate(200)
    assert sorted(canvas.changed_areas(before, theme.scenery)) == [Rect(0, 0, 32, 32), Rect(416, 0, 32, 32)]


def test_the_dither_of_an_animated_photo_stays_still_where_the_photo_does():
    ramp = Image.linear_gradient("L").resize((320, 240))
    photo = Image.merge("RGB", (ramp, ramp.rotate(90), ramp.rotate(30)))
    assert len(loaded(rising("sky.png", photo)).film.frames[1]) <= 6


def test_the_frames_round_the_well_stay_in_front_of_an_animated_background(start):
    frames = [Image.new("RGB", (320, 240), color) for color in (SKY, SUN)]
    side = start("COVER=", "BACKGROUND=" + save("sky.gif", *frames, duration=200), play=True)
    seen = set()
    for _look in range(4):
        side.wait(5)
        seen.add((side.color_at(300, 53), side.color_at(200, 4)))
    assert seen == {((255, 255, 255), SKY), ((255, 255, 255), SUN)}


def test_an_animation_whose_frames_are_alike_is_a_still():
    frames = [Image.new("RGB", (320, 240), SKY), Image.new("RGB", (320, 240), SKY)]
    frames[1].putpixel((0, 0), SUN)
    wide = [frame.resize((480, 240), Image.Resampling.NEAREST) for frame in frames]
    assert loaded("BACKGROUND=" + save("sky.gif", *wide)).film is None


def test_an_animation_that_is_cut_off_shows_its_first_frame_and_says_so(tmp_path):
    tooltype = rising("sky.png")
    put("sky.png", (tmp_path / "sky.png").read_bytes()[:-60])
    warnings = []
    assert loaded(tooltype, warnings=warnings).background == loaded(rising("whole.png")).background
    assert "only its first frame" in warnings[0]


def test_a_sheet_that_is_built_from_an_animation_says_that_it_is_a_still(side):
    rising()
    assert "first frame" in side("pack", "build", "mine", "--background", "sky.gif").err


def rows_of_puffs(side=32, frames=2):
    """A row for each block, in its colour."""
    image = Image.new("RGBA", (side * frames, side * 6))
    for row, face in enumerate(FACES):
        for frame in range(frames):
            left, top = frame * side, row * side
            image.paste(face, (left + 1 + frame, top + 1, left + side - 1, top + side - 1))
    return "EXPLOSION=" + save("boom.png", image), f"EXPLOSION_GRID={side}x{side}"


def test_an_explosion_of_32x32_keeps_every_pixel_at_twice_the_size(start):
    blast = start("COVER=", *rows_of_puffs(), "EXPLOSION_SIZE=200").theme.blast(0, 1, (100, 100))
    assert blast.surface.get_bounding_rect().move(blast.at) == Rect(70, 85, 60, 30)


@pytest.mark.parametrize("more", [(), ("EXPLOSION_SIZE=200",)])
def test_each_block_may_have_its_own_explosion(start, more):
    theme = start("COVER=", *rows_of_puffs(16), "EXPLOSION_EACH=YES", *more).theme
    middles = (theme.blast(0.9, color, (0, 0)).surface.get_at_mapped((16, 8)) for color in range(1, 7))
    assert [theme.sheet.palette[index] for index in middles] == FACES


def test_larger_explosions_take_a_palettes_colours(start):
    theme = start("COVER=", *rows_of_puffs(), "EXPLOSION_SIZE=200", "EXPLOSION_EACH=YES", "PALETTE=ega").theme
    assert theme.sheet.palette[theme.blast(0, 1, (0, 0)).surface.get_at_mapped((16, 8))][0] >= 170


def test_frames_that_do_not_make_six_explosions_are_told():
    warnings = []
    loaded(*rows_of_puffs(16), "EXPLOSION_PICK=1-7", "EXPLOSION_EACH=YES", warnings=warnings)
    assert "7 frames do not make six" in warnings[0]
