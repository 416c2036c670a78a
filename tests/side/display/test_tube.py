"""The tube's picture, drawn offscreen. Software OpenGL is enough."""

import numpy as np
import pygame
import pytest

from retro_host.tube import Pointer
from retro_host.tube.layout import Layout
from side_amiga.host.video.config import DisplayConfig
from side_amiga.host.video.tube import signal_of
from side_amiga.tooltypes.modes import MODES
from tests.conftest import require
from tools import tube
from tools.offscreen import offscreen
from tools.tube import CHECKS, GREYS, PAL, RGB, SIZES, Meter, frame_of

CASED = RGB._replace(case=True)
RED_AND_BLUE = ((0, 0, 0), (255, 0, 0), (0, 0, 255))


@pytest.fixture(scope="module")
def renderer():
    try:
        opened = offscreen()
        found = opened.__enter__()
    except Exception:  # glcontext raises nothing more exact
        found = None
    require(found, "OpenGL through EGL")
    yield found
    opened.__exit__(None, None, None)


@pytest.fixture(scope="module")
def meter(renderer):
    return Meter(renderer, SIZES[720])


@pytest.mark.parametrize(
    "check", [check for check in CHECKS if not check.from_rows], ids=lambda check: check.name
)
def test_the_limits_at_720p(meter, check):
    assert check.passes(check.measure(meter))


def test_a_black_stroke_stays_dark_and_the_mask_makes_no_bands_at_1080p(renderer):
    meter = Meter(renderer, SIZES[1080])
    assert tube.stroke(meter) <= 80 and tube.moire(meter) <= 0.03


@pytest.mark.parametrize("knob", ["curvature", "mask", "glow", "brightness", "contrast"])
def test_each_knob_changes_the_picture(meter, knob):
    frame = tube.game_frame()
    low, high = (meter.levels(frame, PAL, RGB._replace(**{knob: value})).astype(int) for value in (0, 100))
    assert np.abs(low - high).mean() > 1


@pytest.mark.parametrize("display", [PAL._replace(lined=False), DisplayConfig(MODES[0x39020], False, False)])
def test_without_scan_lines_a_grey_is_solid(meter, display):
    assert np.ptp(meter.levels(frame_of(128), display, RGB._replace(mask=0))[100:600, 640]) <= 1


def test_only_the_television_bleeds_colour(meter):
    frame, beside = frame_of(1 + (np.arange(640) >= 320), RED_AND_BLUE), meter.within(321.5, 322.5, 100, 140)
    monitor, television = (
        meter.levels(frame, PAL, RGB._replace(kind=kind, glow=0))[beside][:, 0].mean()
        for kind in ("RGB", "TV")
    )
    assert monitor < 2 and television > 30


def test_the_borders_are_pen_0(meter):
    picture = meter.levels(frame_of(1, ((0, 0, 200), *GREYS[1:])))
    assert picture[meter.within(100, 540, -6, -2)][:, 2].mean() > 180


def test_the_pointer_is_scanned_with_the_picture(meter):
    arrow = pygame.Surface((8, 4), pygame.SRCALPHA)
    arrow.fill("white", (0, 0, 4, 4))
    picture = meter.renderer.picture(
        meter.size, tube.picture_of(frame_of(0)), signal_of(PAL), RGB, Pointer(arrow, (20, 30))
    )
    lit = pygame.surfarray.array_green(picture).T > 190
    assert (meter.x[lit].mean(), meter.y[lit].mean()) == pytest.approx((22, 32), abs=0.2)


def test_the_case_is_beige_in_a_dim_room_and_its_inner_edge_catches_the_light(meter):
    dark, lit = (meter.levels(frame_of(pen, RED_AND_BLUE), PAL, CASED).astype(int) for pen in (0, 2))
    layout = Layout.of(signal_of(PAL), CASED, meter.size)
    left = round(layout.middle[0] - layout.glass[0])
    red, green, blue = dark[300, left - 50]
    assert red > green > blue > 90 and 15 < dark[300, 40].max() < 90
    assert lit[350, left - 8, 2] > dark[350, left - 8, 2] + 30 and (lit == dark)[300, left - 50].all()
    assert np.mean(lit[:, 640, 2] - dark[:, 640, 2] > 170) > 0.85


def test_the_television_has_a_wooden_cabinet(meter):
    television = CASED._replace(kind="TV")
    layout = Layout.of(signal_of(PAL), television, meter.size)
    left = round(layout.middle[0] - layout.glass[0] - 0.16 * layout.glass[1])
    red, _green, blue = meter.levels(frame_of(0), PAL, television)[200:500, left].mean(axis=0)
    assert red > 1.8 * blue


@pytest.mark.parametrize(
    "mode", [MODES[0x8000], MODES[0x19000], MODES[0x8004]], ids=lambda mode: mode.tooltype
)
def test_every_pixel_can_be_clicked_at_full_curvature_and_the_room_is_the_nearest_edge(mode):
    layout = Layout.of(
        signal_of(DisplayConfig(mode, False, False)), CASED._replace(curvature=100), SIZES[1440]
    )
    x, y = layout.on_frame(*np.mgrid[:2560, :1440] + 0.5)
    on = (x >= 0) & (x < 640) & (y >= 0) & (y < 240)
    assert np.bincount(y[on].astype(int) * 640 + x[on].astype(int), minlength=640 * 240).all()
    assert layout.to_frame(0, layout.middle[1]) == (0, 120) and layout.to_frame(2559, 1439) == (639, 239)
