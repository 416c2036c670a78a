"""Side in a real window, by real clicks and keys."""

import json
import signal
import time
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from Xlib import X
from Xlib.display import Display
from Xlib.protocol.event import ClientMessage

from side_amiga.formats import ilbm
from side_amiga.rules import well
from side_amiga.rules.game import Game
from side_amiga.store.games import KeptGames
from tests.side.playing import middle_of_row, written
from tests.side.sheet_kit import FACES, SKY, good_sheet, with_entries
from tools.desktop import wait_for

SEED = 1


class Seen:
    """The running game, as it is on the display."""

    def __init__(self, desktop, *arguments, lines=256, **env):
        self.desktop, self.lines = desktop, lines
        self.program = desktop.launch("side_amiga", *arguments, **env)
        wait_for(lambda: desktop.find("Side") and any(map(any, self.picture()[::40, 320])), "a first frame")
        wait_for(lambda: desktop.xdotool("getactivewindow") == f"{desktop.window_id('Side')}\n", "the focus")

    def area(self):
        """The screen's place on the display, between any bars."""
        box = self.desktop.window("Side")
        scale = min(box.width / 640, box.height / self.lines / 2)
        left, top = box.x + (box.width - 640 * scale) / 2, box.y + box.height / 2 - 240 * scale
        return left, top, scale

    def picture(self):
        """The colour at the middle of each of the frame's pixels."""
        left, top, scale = self.area()
        shot = np.asarray(self.desktop.screenshot())
        ys, xs = top + (np.arange(240) + 0.3) * 2 * scale, left + (np.arange(640) + 0.5) * scale
        return shot[ys.astype(int).clip(0, len(shot) - 1)][:, xs.astype(int).clip(0, shot.shape[1] - 1)]

    def well(self):
        cells = self.picture()[64:184:16, 272:384:32].astype(int)
        gaps = np.abs(cells[:, :, None] - np.array(FACES)).max(axis=3)
        return ["".join(str(gap.argmin() + 1) if gap.min() < 25 else "." for gap in row) for row in gaps]

    def shows(self, text):
        picture = self.picture()
        inks = np.select(
            [picture.min(axis=2) > 235, picture.max(axis=2) < 9, picture[..., 1] > 190], [1, 0, 15], 2
        )
        return written(inks.astype(np.uint8).tobytes(), text, (0, 1, 15))

    def await_text(self, text, seconds=20):
        wait_for(lambda: self.shows(text), text, seconds)

    def point(self, x, y):
        left, top, scale = self.area()
        return int(left + (x + 0.5) * scale), int(top + (y + 0.5) * 2 * scale)

    def click(self, x, y):
        self.desktop.click(*self.point(x, y))

    def ends(self, number=signal.SIGTERM):
        self.program.send_signal(number)
        return self.program.wait(20), self.program.stderr.read()


def after_pushes(rows):
    game = Game(SEED, 4)
    for row in rows:
        game.run_to(game.tick + 1)
        game.push(row)
    return well.to_rows(game.state.well)


@pytest.fixture
def plain():
    Path("plain.iff").write_bytes(ilbm.encode(good_sheet()))
    return "--play", "--seed", SEED, "PICTURE=plain.iff"


@pytest.mark.parametrize(("mode", "lines"), [("8000", 256), ("39020", 240), ("A9000", 256)])
def test_real_clicks_put_the_right_blocks_in_the_right_cells(desktop, plain, mode, lines):
    seen = Seen(desktop, *plain, f"SCREEN_MODE={mode}", "SCALE=2", lines=lines)
    assert desktop.window("Side")[2:] == (1280, 4 * lines)
    rows = [0, 7, 0, 1, 0, 0, 0, 3, 2, 1]
    for row in rows:
        seen.click(*middle_of_row(row))
    wait_for(lambda: seen.well() == after_pushes(rows), "the well")
    assert seen.ends() == (0, "")


def test_the_mouse_stays_right_through_fullscreen_and_a_resize(desktop, plain):
    seen = Seen(desktop, *plain, "SCALE=1")
    changes = [
        (lambda: desktop.key("F11"), desktop.size),
        (lambda: desktop.key("alt+Return"), (640, 512)),
        (lambda: desktop.xdotool("windowsize", desktop.window_id("Side"), 900, 600), (900, 600)),
    ]
    for count, (change, size) in enumerate(changes, 1):
        change()
        wait_for(lambda size=size: desktop.window("Side")[2:] == size, f"a window of {size}")
        time.sleep(0.4)  # the focus may have gone and come back, and a click with it is no move
        for line in (168, 167):  # either side of the edge between the two lowest rows
            seen.click(2, line)
        wait_for(
            lambda count=count: sum(c != "." for c in "".join(seen.well())) >= 2 * count - 1, "the pushes"
        )
    assert seen.ends(signal.SIGINT) == (0, "")
    assert [row for _tick, row in KeptGames(pytest.fail).all()[0].moves] == [0, 1] * 3


def test_a_save_shows_in_place_or_by_rename_and_half_of_one_changes_nothing(desktop, plain):
    seen = Seen(desktop, *plain, "SCALE=1")
    for name, sky in ("plain.iff", (250, 100, 150)), ("renamed", (0, 128, 128)):
        data = ilbm.encode(with_entries(good_sheet(), {SKY: sky}))
        Path(name).write_bytes(data)
        Path(name).replace("plain.iff")
        wait_for(lambda sky=sky: tuple(seen.picture()[120, 620]) == sky, "the new sky")
    Path("plain.iff").write_bytes(data[:900])
    seen.await_text("cut off")
    assert tuple(seen.picture()[120, 620]) == sky


def test_f8_puts_the_whole_window_in_the_next_palette(desktop):
    seen = Seen(desktop, "--play", "SCALE=1", "SCREEN_MODE=39020")
    desktop.key("F8")
    greens = {(15, 56, 15), (48, 98, 48), (139, 172, 15), (155, 188, 15)}
    wait_for(lambda: set(map(tuple, seen.picture().reshape(-1, 3).tolist())) == greens, "four greens", 10)


def test_a_colour_saved_in_the_editor_is_there_after_a_restart(desktop):
    seen = Seen(desktop, "--play", "SCALE=1")
    desktop.key("ctrl+e")
    seen.await_text("Pick Color")
    seen.click(620, 20)
    desktop.key(*"c0ffee", "ctrl+s")
    seen.await_text("Name this variant")
    desktop.key("Return")
    seen.await_text("Kept as My pack")
    assert seen.ends() == (0, "")
    assert tuple(Seen(desktop, "--play", "SCALE=1").picture()[20, 620]) == (0xC0, 0xFF, 0xEE)


def test_from_the_cover_to_a_lost_game_to_a_score_that_survives_a_restart(desktop, side):
    seen = Seen(desktop, "--seed", SEED, "SCALE=1")
    seen.click(300, 100)
    seen.await_text("Click to play.")
    desktop.xdotool("mousemove", *seen.point(20, 4), "mousedown", 3, "mousemove", *seen.point(40, 16))
    seen.await_text("Merge...")
    desktop.xdotool("mouseup", 3)
    seen.await_text("How to Play")
    desktop.key("Escape")
    wait_for(
        lambda: not seen.shows("How to Play") and tuple(seen.picture()[53, 300]) == (255,) * 3, "the well"
    )
    seen.click(*middle_of_row(0))
    seen.await_text("Your name?", 60)
    desktop.xdotool("type", "Ada")
    desktop.key("Return")
    seen.await_text("Click anywhere else")
    desktop.key("Return")
    seen.await_text("Click to play.")
    desktop.key("ctrl+q")
    assert seen.program.wait(20) == 0
    seen = Seen(desktop, "SCALE=1")
    desktop.key("space")
    seen.await_text("Ada")
    assert [entry["name"] for entry in json.loads(side("scores", "--json").out)] == ["Ada"]


def test_a_failed_start_shows_the_alert_until_a_click(desktop):
    program = desktop.launch("side_amiga", "PICTURE=gone.iff")
    assert "gone.iff" in program.stderr.readline()  # by then, the window with the cover has closed
    box = desktop.window("Side")
    wait_for(lambda: (np.asarray(desktop.screenshot(box))[:200, :, 0] > 200).sum() > 2000, "red text")
    desktop.click(box.x + 50, box.y + 50)
    assert program.wait(10) == 1


def test_a_replay_is_watched_and_a_key_ends_it(desktop, plain):
    moves = [[5, 0], [6, 0], [30, 4]]
    game = {"format": "side-replay", "version": 1, "seed": SEED, "colors": 4, "moves": moves, "end": 40}
    Path("game.json").write_text(json.dumps(game))
    seen = Seen(desktop, "replay", "game.json", "PICTURE=plain.iff", "SCALE=1")
    seen.await_text(f"Seed {SEED}.")
    wait_for(lambda: seen.well() == after_pushes([0, 0, 4]), "the last push")
    desktop.key("Escape")
    assert seen.program.wait(20) == 0


def test_one_f11_undoes_a_switch_that_the_window_manager_made(desktop, plain):
    Seen(desktop, *plain, "SCALE=1")

    def becomes(size):
        wait_for(lambda: desktop.window("Side")[2:] == size, f"a window of {size}")

    def ask_the_window_manager(change):
        time.sleep(1.1)  # or Side would take it for the end of its own switch
        with closing(Display(desktop.display)) as x:
            state, fullscreen = map(x.intern_atom, ("_NET_WM_STATE", "_NET_WM_STATE_FULLSCREEN"))
            data = 32, [change, fullscreen, 0, 0, 0]
            message = ClientMessage(window=desktop.window_id("Side"), client_type=state, data=data)
            x.screen().root.send_event(message, event_mask=X.SubstructureRedirectMask)
            x.sync()

    ask_the_window_manager(True)
    becomes(desktop.size)
    desktop.key("F11")
    becomes((640, 512))
    wait_for(lambda: desktop.window("Side").x > 100, "the window to be out of the corner")
    desktop.key("F11")
    becomes(desktop.size)
    ask_the_window_manager(False)
    becomes((640, 512))
    desktop.key("F11")
    becomes(desktop.size)


def test_on_a_fully_curved_tube_the_pointer_and_the_click_are_where_the_mouse_is(desktop, plain, home):
    seen = Seen(desktop, *plain, "SCALE=1", "MONITOR=RGB", "CASE=NO", "CURVATURE=100", "MUSIC=NO", "BOOT=NO")
    box = desktop.window("Side")
    corner = 40, 60  # where the curve has moved the picture by 11 pixels, and by 7 lines

    def arrows_tip():
        red, green, _blue = np.asarray(desktop.screenshot(box))[30:110, 20:100].astype(int).T
        return next(iter(np.argwhere(red > green + 100) + np.array((20, 30))), np.zeros(2))

    desktop.xdotool("mousemove", box.x + corner[0], box.y + corner[1])
    wait_for(lambda: np.abs(arrows_tip() - corner).max() <= 1, "the pointer")
    desktop.click(box.x + 30, box.y + 348)  # row 1 on a flat screen, and row 0 under the curve
    desktop.key("F12")
    wait_for(lambda: (home / "screenshots" / "side-001-indexed.png").exists(), "the screenshots")
    assert seen.ends() == (0, "")
    saved = np.asarray(Image.open(home / "screenshots" / "side-001.png"))
    assert saved.shape == (512, 640, 3) and saved[20, 4].max() < 9 < saved[256, 4].max()
    assert [row for _tick, row in KeptGames(pytest.fail).all()[0].moves] == [0]


def test_from_flat_to_the_tube_and_back_when_sdl_too_draws_with_opengl(desktop, plain):
    """As it does for most users."""
    seen = Seen(desktop, *plain, "SCALE=1", "CASE=NO", "MONITOR=FLAT", SDL_FRAMEBUFFER_ACCELERATION="1")
    desktop.key("F10", *["Left"] * 3, "Up", "Return")
    seen.await_text("Plain pixels")
    for key in "Return", "shift+Return":
        before = f"{desktop.window_id('Side')}\n"
        desktop.key(key)
        wait_for(lambda old=before: desktop.xdotool("getactivewindow") not in ("", old), "a new window")
    seen.await_text("Plain pixels")
    assert seen.ends() == (0, "")
