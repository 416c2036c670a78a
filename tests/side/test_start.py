"""`side` and `side preview` as commands."""

import os
import re
import subprocess
import sys
import zlib
from pathlib import Path

import pygame
import pytest
from PIL import Image

from side_amiga import __version__
from side_amiga.app.exports import screen_png
from side_amiga.app.loop import Loop
from side_amiga.app.parts import assemble
from side_amiga.base.folders import bundled_data
from side_amiga.cli import windowed
from side_amiga.cli.preview import SCREENS
from side_amiga.formats import ilbm, pictures
from side_amiga.formats.picture import Picture
from side_amiga.intuition.canvas import flatten
from side_amiga.intuition.events import Key
from side_amiga.scenes.menus.game import about
from side_amiga.settings import Options
from side_amiga.store.database import Database
from side_amiga.store.games import KeptGames
from side_amiga.store.preferences import Preferences
from tests.side.sheet_kit import FIRST_BLOCK, FIRST_FRAME, good_sheet
from tools.desktop import ROOT
from tools.monkey import side as monkey


@pytest.mark.parametrize(
    ("argument", "cause"),
    [
        ("PICTURE=gone.iff", "gone.iff: no such file"),
        ("PICTURE=half.iff", "half.iff: .*cut off"),
        ("PICTURE=small.iff", "small.iff: .*320x200.*side pack build"),
        ("COLORS=7", "COLORS.*4, 5, 6"),
        ("--tooltypes=gone.ini", "gone.ini"),
    ],
)
def test_what_stops_the_start_is_named(side, argument, cause):
    Path("half.iff").write_bytes(ilbm.encode(good_sheet())[:2000])
    Path("small.iff").write_bytes(ilbm.encode(Picture(320, 200, bytes(64000), ((0, 0, 0),))))
    ran = side(argument)
    assert ran.status == 1
    assert re.search(f"Error starting Side: .*{cause}", ran.err)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_a_clear_message():
    env = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")}
    command = [sys.executable, "-m", "side_amiga"]
    ran = subprocess.run(
        command, env=env | {"PYTHONPATH": str(ROOT)}, capture_output=True, text=True, timeout=30
    )
    assert ran.returncode == 1 and "no display" in ran.stderr and "Traceback" not in ran.stderr


def test_the_first_stage_shows_the_cover_and_has_imported_no_scene_or_pack():
    probe = """
import sys, zlib
from side_amiga.cli import main
from side_amiga.host.video.window import Window
from side_amiga.intuition.canvas import flatten

def show(window, frame):
    print(zlib.crc32(flatten(frame)), *sys.modules)
    sys.exit()

Window.show = show
main([])
"""
    env = os.environ | {"PYTHONPATH": str(ROOT)}
    checksum, *modules = subprocess.check_output([sys.executable, "-c", probe], env=env, text=True).split()
    cover = ilbm.decode((bundled_data() / "gfx" / "cover.iff").read_bytes())
    assert int(checksum) == zlib.crc32(cover.pixels)
    later = tuple(f"side_amiga.{name}" for name in ("packs", "session", "scenes.scene", "formats.pictures"))
    assert [name for name in modules if name.startswith(later)] == []


def test_a_click_during_the_second_stage_is_not_lost(side, monkeypatch):
    def click_then_assemble(*given):
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(9, 9), button=pygame.BUTTON_LEFT))
        return assemble(*given)

    def run(loop):
        loop.step()
        shown.append(loop.director.context.scenes.top.shows)

    shown = []
    monkeypatch.setattr("side_amiga.app.start.assemble", click_then_assemble)
    monkeypatch.setattr(Loop, "run", run)
    assert side("MUSIC=NO").status == 0
    assert shown == ["table"]


def test_a_bad_value_in_the_file_is_a_warning_and_side_starts(side, monkeypatch):
    Path("tooltypes.ini").write_text("COLORS=7\nPACK=gone\nVOLUME=20")
    started = []
    monkeypatch.setattr(Loop, "run", lambda loop: started.append(loop.director.context.session.settings))
    ran = side()
    assert ran.status == 0
    assert (started[0].colors, started[0].pack, started[0].volume) == (4, None, 20)
    assert ran.err.count("warning") == 2


@pytest.mark.parametrize(("added", "volume"), [(b"", 30), (b"; mine\n", 80)])
def test_only_an_untouched_copy_of_the_first_stock_file_stops_setting_the_volume(
    side, home, monkeypatch, added, volume
):
    home.mkdir()
    (home / "tooltypes.ini").write_bytes((ROOT / "tests/frozen/tooltypes-stock-1.ini").read_bytes() + added)
    Preferences(pytest.fail).choose("VOLUME", "30")
    started = []
    monkeypatch.setattr(Loop, "run", lambda loop: started.append(loop.director.context.session.settings))
    assert side().status == 0
    assert started[0].volume == volume


def test_version_help_and_bad_usage(side):
    assert side("--version").out == f"side {__version__}\n"
    assert "examples:" in side("--help").out and "palette" in side("--help").out
    assert [side(*words).status for words in (["--pla"], ["--seed", "-1"], ["nonsense"])] == [2, 2, 2]


def test_each_screen_previews_as_an_indexed_png_and_leaves_nothing_behind(side, home):
    for screen in SCREENS:
        assert side("preview", f"{screen}.png", "--screen", screen) == (0, "", "")
    pictures = [Image.open(f"{screen}.png") for screen in SCREENS]
    assert {(picture.mode, picture.size) for picture in pictures} == {("P", (640, 240))}
    assert len({picture.tobytes() for picture in pictures}) == len(SCREENS)
    assert not home.exists()


def test_the_about_preview_has_the_colors_that_the_game_gives_a_requester(side, start):
    side("preview", "about.png", "--screen", "about")
    game = start("COVER=")
    game.ui.ask(requester := about())
    shown = Image.frombytes("P", (640, 240), flatten(game.director.frame()))
    box = (*requester.rect.topleft, *requester.rect.bottomright)
    assert Image.open("about.png").crop(box).tobytes() == shown.crop(box).tobytes()


def test_the_sheet_preview_has_every_block_and_frame(side):
    Path("mine.iff").write_bytes(ilbm.encode(good_sheet()))
    side("preview", "out.png", "--screen", "sheet", "PICTURE=mine.iff")
    art = {*range(FIRST_BLOCK, FIRST_BLOCK + 6), *range(FIRST_FRAME, FIRST_FRAME + 8)}
    assert art <= set(Image.open("out.png").tobytes())


@pytest.mark.parametrize("colors", [4, 5, 6])
def test_a_scaled_preview_is_the_windows_size(side, colors):
    assert side("preview", "out.png", "--scale", 2, "SCREEN_MODE=39020", f"COLORS={colors}").status == 0
    assert Image.open("out.png").size == (1280, 960)


def test_preview_replaces_no_file_unasked_and_needs_a_cover_to_show_one(side):
    Path("out.png").write_text("mine")
    assert side("preview", "out.png").status == 1
    assert side("preview", "out.png", "--force", "--screen", "cover", "COVER=").status == 1
    assert side("preview", "out.png", "--force", "--scale", 17).status == 2
    assert Path("out.png").read_text() == "mine"


def test_random_input_finds_no_fault_in_the_palette_editor(tmp_path):
    assert monkey.run(150, 1, tmp_path, editor=True)["PaletteEditor"] > 50


def test_random_input_finds_no_fault(tmp_path):
    seen = monkey.run(700, 1, tmp_path)
    assert {"MenuBar", "Progress"} <= set(seen) and len(monkey.requester_names() & set(seen)) >= 5


@pytest.mark.parametrize("screen", SCREENS)
def test_drawing_a_preview_touches_no_store(screen, monkeypatch):
    monkeypatch.setattr(Database, "__init__", lambda *_given: pytest.fail("a store was opened"))
    png = screen_png(assemble(Options(), pytest.fail, remembered={}), screen, None, {})
    assert pictures.decode(png).width == 640


def test_a_file_on_the_command_line_is_dropped_on_the_window(side, monkeypatch):
    Path("my sheet.iff").write_bytes(ilbm.encode(good_sheet()))
    tried = []

    def run(loop):
        while loop.director.context.ui.worker.busy:
            loop.step()
        tried.append(loop.director.context.session.loaded.art)

    monkeypatch.setattr(Loop, "run", run)
    assert side("my sheet.iff", "MUSIC=NO").status == 0 and tried[0].picture.pixels == good_sheet().pixels
    ran = side("my shet.iff")
    assert ran.status == 2 and "my shet.iff: no such command, file or folder" in ran.err


def test_a_bug_keeps_the_game_and_leaves_a_log_that_the_alert_names(side, home, monkeypatch):
    def crash(loop):
        loop.director.handle(Key("3"))
        raise ZeroDivisionError("a bug")

    alerts = []
    monkeypatch.setattr(Loop, "run", crash)
    monkeypatch.setattr("side_amiga.app.failure.alert", lambda title, cause: alerts.append(cause))
    ran = side("--play")
    (log,) = (home / "logs").iterdir()
    assert ran.status == 1 and "Traceback" not in ran.err and str(log) in alerts[0]
    assert "ZeroDivisionError: a bug" in log.read_text()
    assert [row for _tick, row in KeptGames(pytest.fail).all()[0].moves] == [2]


@pytest.mark.parametrize(("words", "status"), [(["nonsense"], 2), (["info", "nonsense"], 1)])
def test_with_no_console_a_failure_is_told_in_the_alert(monkeypatch, words, status):
    alerts = []
    monkeypatch.setattr("side_amiga.app.failure.alert", lambda title, cause: alerts.append(cause))
    monkeypatch.setattr(sys, "argv", ["Side", *words])
    monkeypatch.setattr(sys, "stderr", None)
    assert windowed() == status and ["nonsense: no such" in cause for cause in alerts] == [True]
