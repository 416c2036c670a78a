"""Screen modes, fits, even pixels and scan lines."""

import numpy as np
import pygame
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from side_amiga.host.video import flat
from side_amiga.host.video.config import DisplayConfig
from side_amiga.host.video.flat import Monitor
from side_amiga.intuition.canvas import Frame, Sprite, blank, flatten, from_indices
from side_amiga.tooltypes.modes import MODES

GREYS = tuple((level, level, level) for level in range(256))
DISPLAYS = [(1366, 768), (1920, 1080), (1000, 901), (2560, 1440)]


def shown(pixels, size, mode=0x8000, whole=False, lined=False):
    """The picture's part of a display, as rows of grey levels."""
    surface = pygame.Surface(size, 0, 32)
    monitor = Monitor(surface, DisplayConfig(MODES[mode], whole, lined))
    monitor.show(Frame(GREYS, [Sprite(from_indices(pixels, (640, 240)), (0, 0))]))
    return pygame.surfarray.array_green(surface.subsurface(monitor.box)).T.astype(float)


@pytest.mark.parametrize(
    ("mode", "size"),
    [
        (0x8000, (640, 512)),
        (0x39020, (640, 480)),
        (0xA9000, (640, 512)),
        (0x19000, (640, 567)),
        (0x69020, (640, 576)),
        (0x8004, (640, 240)),
        (0x19004, (640, 284)),
    ],
)
def test_the_window_at_scale_1(mode, size):
    assert DisplayConfig(MODES[mode], False, False).size_at(1) == size


def test_pal_centres_the_picture_between_borders_of_colour_0():
    assert shown(b"\xff" * 640 * 240, (640, 512))[:, 0].tolist() == [0] * 16 + [255] * 480 + [0] * 16


@pytest.mark.parametrize("size", DISPLAYS)
def test_fill_gives_every_column_and_line_the_same_light(size):
    columns = shown(b"\0\0\xff\0" * 160 * 240, size, 0x39020)[9]
    lines = shown((b"\0" * 1280 + b"\xff" * 640 + b"\0" * 640) * 60, size, 0x39020)[:, 9]
    for profile, stripes in (columns, 160), (lines, 60):
        light = np.add.reduceat(profile, np.arange(stripes) * len(profile) // stripes)
        assert light.min() > 0.96 * light.max()
        assert np.mean((profile > 0) & (profile < 255)) <= 2 * stripes / len(profile)  # only edges are soft


@pytest.mark.parametrize("mode", MODES)
def test_integer_uses_whole_factors_only(mode):
    picture = shown(b"\0\xff" * 320 * 240, (1920, 1080), mode, whole=True)
    assert picture.shape[0] % MODES[mode].lines == picture.shape[1] % 640 == 0
    assert set(np.unique(picture)) == {0, 255}


def test_integer_rounds_a_tall_pixel_down_before_it_halves_the_picture():
    assert shown(bytes(640 * 240), (1920, 1080), 0x19000, whole=True).shape == (960, 1280)


@pytest.mark.parametrize("size", [*DISPLAYS, (3840, 2160)])
@pytest.mark.parametrize("level", [40, 128, 220, 255])
def test_scan_lines_show_keep_the_brightness_and_make_no_moire(size, level):
    rows = shown(bytes([level]) * 640 * 240, size, lined=True)[:, 50]
    period = len(rows) / 256
    rows = rows[round(16 * period) : round(240 * period)]
    assert 0.04 < np.ptp(rows) / level < 0.35
    assert rows.mean() == pytest.approx(level, rel=0.03)
    slow = np.abs(np.fft.rfft((rows - rows.mean()) * np.hanning(len(rows))))[: 224 // 4]
    assert slow.max() / (len(rows) / 4) < 0.01 * level  # bands four lines or more apart


def test_there_are_no_scan_lines_with_under_three_rows_a_line():
    assert np.ptp(shown(b"\x80" * 640 * 240, (900, 720), lined=True)[30:690]) <= 1


@settings(max_examples=12)
@given(
    st.tuples(st.integers(160, 1500), st.integers(60, 1100)),
    st.booleans(),
    st.lists(st.tuples(st.integers(-20, 640), st.integers(-9, 240)), min_size=1, max_size=5),
)
def test_drawing_only_what_changed_equals_drawing_it_all(size, smooth, places):
    noise = Sprite(from_indices(np.random.default_rng(1).bytes(640 * 240), (640, 240)), (0, 0))
    frames = [Frame(GREYS, [noise, Sprite(blank(33, 15, 200), at)]) for at in places]
    results = []
    for run in frames, frames[-1:]:
        surface = pygame.Surface(size, 0, 32)
        monitor = Monitor(surface, DisplayConfig(MODES[0x8000], False, True), smooth=smooth)
        for frame in run:
            monitor.show(frame)
        assert monitor.show(run[-1]) == []
        results.append(pygame.image.tobytes(surface, "RGB"))
    assert results[0] == results[1]


@example([[0, 1], [1, 0]])
@example([[0, 1, 3], [3, 1, 0]])
@given(st.lists(st.lists(st.integers(0, 3), max_size=5), min_size=2, max_size=2))
def test_sprites_that_only_change_places_in_the_pile_are_drawn_again(piles):
    ground = Sprite(blank(640, 240, 0), (0, 0))
    sprites = [Sprite(blank(30, 20, 50 * n + 50), (9 * n, 4 * n)) for n in range(4)]
    frames = [Frame(GREYS, [ground, *(sprites[n] for n in pile)]) for pile in piles]
    surface = pygame.Surface((640, 240), 0, 32)
    monitor = Monitor(surface, DisplayConfig(MODES[0x8004], False, False))
    for frame in frames:
        monitor.show(frame)
    assert pygame.image.tobytes(surface, "RGB")[::3] == flatten(frames[-1])


@pytest.mark.parametrize(
    "masks",
    [(0xFF0000, 0xFF00, 0xFF, 0xFF000000), (0xFF, 0xFF00, 0xFF0000, 0)],
    ids=["with alpha, as on macOS", "blue first"],
)
def test_any_32_bit_window_gets_the_same_picture(masks):
    colors = tuple((n, 255 - n, n // 2) for n in range(256))
    frame = Frame(
        colors, [Sprite(from_indices(np.random.default_rng(1).bytes(640 * 240), (640, 240)), (0, 0))]
    )
    surfaces = pygame.Surface((1366, 800), 0, 32), pygame.Surface((1366, 800), 0, 32, masks)
    for surface in surfaces:
        Monitor(surface, DisplayConfig(MODES[0x8000], False, True)).show(frame)
    usual, other = (pygame.surfarray.array3d(surface).astype(int) for surface in surfaces)
    assert np.abs(usual - other).max() <= 4  # each of pygame's blenders rounds in its own way


def test_the_mouse_is_right_to_the_pixel_and_clamped_in_the_bars():
    monitor = Monitor(pygame.Surface((1920, 1024), 0, 32), DisplayConfig(MODES[0x8000], False, False))
    points = [(320, 32), (321, 35), (322, 36), (1599, 991), (0, 0), (1919, 1023)]
    assert [monitor.to_frame(*at) for at in points] == [
        (0, 0),
        (0, 0),
        (1, 1),
        (639, 239),
        (0, 0),
        (639, 239),
    ]


def test_a_display_too_slow_for_smoothing_gets_the_cheaper_scaling(start, monkeypatch):
    side = start(play=True)
    side.resize(900, 720)

    def colors():
        return len(np.unique(pygame.surfarray.array2d(side.loop.window.picture())))

    assert colors() > 256
    monkeypatch.setattr(flat, "_SLOW_FRAME", -1)
    side.push(7, 7, 7)
    assert colors() <= 256
