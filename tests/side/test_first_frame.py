"""The first stage of a start, which shows the cover while the rest is imported."""

import subprocess
import sys

import pytest

from side_amiga.app.first_frame import open_first_window
from side_amiga.base.folders import bundled_data
from side_amiga.formats import ilbm
from side_amiga.host.video.window import Window
from side_amiga.intuition.canvas import flatten
from side_amiga.settings import Options


@pytest.fixture
def first_frame(monkeypatch):
    def show(*arguments):
        frames = []
        monkeypatch.setattr(Window, "show", lambda window, frame: frames.append(frame))
        window = open_first_window(Options(arguments=arguments), with_cover=True)
        if window:
            window.close()
        return frames[0] if frames else None

    return show


def test_the_first_frame_is_the_cover(first_frame):
    cover, frame = ilbm.decode((bundled_data() / "gfx" / "cover.iff").read_bytes()), first_frame()
    assert flatten(frame) == cover.pixels
    assert frame.palette == cover.palette


@pytest.mark.parametrize("tooltype", ["PALETTE=c64", "PACK=reef", "COVER=BUNDLED:gfx/sheet.iff"])
def test_the_first_frame_is_black_where_the_cover_will_be_another(first_frame, tooltype):
    assert set(first_frame(tooltype).palette) == {(0, 0, 0)}


def test_a_start_on_the_tube_opens_no_flat_window_first(first_frame):
    assert first_frame("FULLSCREEN=YES") is None


def test_the_first_stage_imports_neither_pillow_nor_the_game():
    code = "import sys, side_amiga.cli.play; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.split()
    assert "side_amiga.app.first_frame" in loaded
    assert not {
        "PIL",
        "json",
        "lhafile",
        "retro_host.tube",
        "side_amiga.formats.atlas",
        "side_amiga.rules",
        "side_amiga.packs",
        "side_amiga.scenes",
        "side_amiga.sheet",
    } & set(loaded)
