import random
from functools import cache

import pytest
from PIL import Image

from side_amiga.base.errors import ignore
from side_amiga.formats.picture import Picture
from side_amiga.imaging import dither
from side_amiga.packs.library.palettes import BUNDLED, read_palette_file, screen_colors
from side_amiga.sheet.recolor.repaint import remap
from tools.closeness import STILL_LIFE, Screen, compared

RAMPS = "gameboy", "amber", "green", "workbench2"

screen = cache(Screen)


def assert_close(result):
    assert result.diffuse_is_close and result.ordered_is_close, result
    assert result.ordered < result.none, result


@pytest.mark.parametrize("name", BUNDLED)
def test_the_screens_dithers_come_as_close_to_the_still_life_as_pillows(name):
    result = screen(STILL_LIFE).closeness(name)
    assert_close(result)
    assert result.regraded == (name in RAMPS)


@pytest.mark.parametrize(
    ("photo", "name"), [("ash.lbm", "c64"), ("ash.lbm", "pico-8"), ("test.iff", "gameboy")]
)
def test_so_they_do_to_real_photos_that_are_dark_or_busy(photo, name, shared):
    assert_close(screen(shared / "corpus/pictures" / photo).closeness(name))


@pytest.mark.parametrize(("seed", "name"), [*enumerate(["db32", "spectrum"])])
def test_and_to_clouds_of_any_colour(seed, name, tmp_path):
    Image.frombytes("RGB", (12, 9), random.Random(seed).randbytes(12 * 9 * 3)).save(tmp_path / "clouds.png")
    assert_close(Screen(tmp_path / "clouds.png").closeness(name))


def test_so_do_those_of_the_remap_command():
    photo = Image.open(STILL_LIFE).convert("RGB")
    picture = Picture(*photo.size, photo.tobytes())
    colors = screen_colors(read_palette_file("pico-8"), ignore)
    assert_close(compared(photo, colors, lambda kind: remap(picture, colors, ignore, kind).to_image()))


def test_dithers_that_do_not_mix_are_not_close(monkeypatch):
    match = dither.match
    monkeypatch.setattr(dither, "match", lambda image, colors, **_how: match(image, colors, dither=False))
    monkeypatch.setattr(dither, "_EAGERNESS", 0)
    result = Screen(STILL_LIFE).closeness("ega")
    assert not result.diffuse_is_close and not result.ordered_is_close
