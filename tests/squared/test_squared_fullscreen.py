"""The desktop in full screen, the tube that it can be on, and the gamepad."""

import ctypes
import re
import sys
from unittest import mock

import moderngl
import pygame
import pytest

from retro_host import sdl
from retro_host.tube import screen
from retro_host.tube.layout import Layout
from squared_win.board import Board
from squared_win.host import monitor
from squared_win.puzzle_game import PuzzleGame
from squared_win.puzzles import code
from squared_win.puzzles.proof import solution
from squared_win.store.profile import Profile, folder
from squared_win.win98.taskbar import StartMenu
from tests.squared.player import TOUR, plain

TEAL, GREY = (0, 128, 128), (192, 192, 192)


@pytest.fixture
def full(easy):
    easy.keys("F11")
    return easy


def click_title_button(player, index):
    player.wait(1)
    player.click(player.window.frame.title.buttons[index].rect.center)


def open_icon(player, index):
    for _ in range(2):
        player.click(player.window.desktop.icon_rects()[index].center)


def test_the_window_is_dragged_and_can_be_played_where_it_lands(full):
    before = full.window.frame.rect
    full.hold((before.x + 150, before.y + 10))
    full.let_go((before.x + 250, before.y + 30))
    assert full.window.frame.rect == before.move(100, 20)
    assert full.pixel((before.x + 50, before.y + 200)) == TEAL
    full.play(*TOUR[:2])
    assert full.game.moves == TOUR[:2]


def test_the_title_bar_cannot_be_dragged_out_of_reach(full):
    full.hold(full.window.frame.title.rect.move(20, 5).topleft)
    full.let_go((5000, 5000))
    assert full.window.frame.title.rect.clip(full.window.desktop.work_area).size >= (50, 18)


def test_the_grip_sizes_the_window_and_the_paper_follows(full):
    square, (x, y) = full.view.square, full.window.frame.status.grip.center
    full.hold((x, y))
    full.let_go((x - 200, y - 200))
    assert full.view.square == square - 40


def test_maximized_it_fills_all_above_the_taskbar_and_comes_back(full):
    before = full.window.frame.rect
    click_title_button(full, 1)
    assert full.window.frame.title.rect.topleft == (0, 0)
    assert full.window.frame.status.rect.bottomright == full.window.desktop.taskbar.rect.topright
    click_title_button(full, 1)
    assert full.window.frame.rect == before


def test_minimized_it_stops_the_clock_takes_no_click_and_the_taskbar_brings_it_back(full):
    full.play(TOUR[0])
    click_title_button(full, 0)
    full.wait(60)
    full.play(TOUR[1])
    assert (full.pixel(full.centre(TOUR[1])), full.game.moves, full.game.seconds) == (TEAL, TOUR[:1], 1)
    full.click(full.window.desktop.taskbar.task.center)
    full.play(TOUR[1])
    assert full.game.moves == TOUR[:2]


def test_leaving_full_screen_shows_a_window_that_was_minimized_there(full):
    click_title_button(full, 0)
    full.keys("F11")
    assert full.desk.layers == [full.window.frame]
    assert full.pixel((2, 200)) == GREY


@pytest.mark.parametrize(("index", "title"), [(1, "Rules"), (2, "Best Times"), (3, "Appearance")])
def test_a_double_click_opens_an_icon(full, index, title):
    open_icon(full, index)
    assert full.desk.top.title.title == title


def test_a_dialog_can_leave_the_window(full):
    full.keys("F1")
    full.hold(full.desk.top.title.rect.center)
    full.let_go((1000, 400))
    assert full.desk.top.rect.right == 1024 > full.window.frame.rect.right


def test_the_start_menu_opens_from_the_displays_corner_and_shut_down_quits(full):
    full.click((0, 767))
    (popup,) = full.desk.top.popups
    full.click(popup.rows[[plain(item) for item in popup.items].index("Shut Down")].center)
    assert full.host.closed


@pytest.mark.parametrize(
    ("display", "scale", "size"), [((1920, 1080), 2, (720, 540)), ((1366, 769), 2, (512, 384))]
)
def test_the_desktop_is_4_by_3_and_its_taskbar_reaches_the_bottom(start, display, scale, size):
    player = start(Board(5, 5), scale)
    player.host.window.size = display
    player.host.system.asked_fullscreen = True
    player.send()
    surface = player.host.window.get_surface()
    assert player.desk.rect.size == size
    assert surface.get_at((display[0] // 2, display[1] - 1))[:3] == GREY
    assert player.host.to_canvas((0, display[1] - 1)) == (0, size[1] - 1)


@pytest.mark.parametrize("display", [(1366, 768), (1920, 1080), (3840, 2160)])
def test_on_the_tube_the_difficult_board_shows_whole(start, display):
    player = start(Board(20, 20))
    player.keys("F11")
    player.window.arrange(monitor.vga(display)[0].size, display)
    assert not any(bar.needed for bar in player.view.bars)


def test_the_click_that_stops_show_solution_also_opens_the_start_menu(full):
    full.keys("Alt+M S")
    full.click(full.window.desktop.taskbar.start.center)
    assert isinstance(full.desk.top, StartMenu)


@pytest.mark.parametrize(
    "display", [(1280, 720), (1366, 768), (1920, 1080), (2560, 1440), (2880, 1800), (3840, 2160)]
)
def test_on_the_tube_each_pixel_is_a_whole_number_of_the_displays_and_the_corner_is_start(display):
    mode, tube = monitor.vga(display)
    layout = Layout.of(mode, tube, display)
    assert layout.box.height % mode.size[1] == 0 and layout.box.height > 0.85 * display[1]
    assert layout.to_frame(0, display[1]) == (0, mode.size[1] - 1)


@pytest.fixture
def opengl(software_opengl, monkeypatch):
    """Before `start`, so that the games close first."""
    monkeypatch.setattr(monitor, "is_unseen", lambda: False)
    monkeypatch.setattr(monitor, "STILL_HELD", -1)


@pytest.fixture
def card(opengl, monkeypatch):
    """With no case, which software OpenGL is slow to draw."""
    monkeypatch.setattr(screen, "_SOFTWARE", re.compile("no such renderer"))
    monkeypatch.setattr(screen, "_TOO_LATE", 1000)
    vga = monitor.vga
    monkeypatch.setattr(monitor, "vga", lambda size: (vga(size)[0], vga(size)[1]._replace(case=False)))


def test_with_no_card_it_is_flat_and_quiet_but_the_menu_gives_a_crisp_tube_with_true_clicks(opengl, full):
    assert (full.host.on_tube, full.says) == (False, "")
    full.keys("Alt+V T")
    box, seen = full.host.tube.layout.box, full.host.tube.picture()
    square = full.view.sheet().rect_of((2, 3))
    for corner in square.topleft, (square.right - 1, square.bottom - 1):
        assert full.host.to_canvas((box.x + corner[0], box.y + corner[1])) == corner
    status = full.window.frame.status.rect
    drawn, shown = (
        pygame.mask.from_threshold(surface, "black", (60, 60, 60)).count()
        for surface in (full.desk.canvas.subsurface(status), seen.subsurface(status.move(box[:2])))
    )
    assert shown == drawn > 500


def test_the_monitors_power_button_quits_and_the_picture_falls_to_a_dot(opengl, full, monkeypatch):
    full.keys("Alt+V T")
    tube = full.host.tube
    width, height = tube.size
    places = ((x, y) for y in range(0, height, 4) for x in range(0, width, 4))
    full.click(next(filter(tube.on_power_button, places)))
    assert full.host.closed
    monkeypatch.setattr(monitor, "time", mock.Mock(monotonic=iter([0, 0.4, 1]).__next__))
    full.program.monitor.switch_off(full.desk)
    assert not tube.supply.on and max(tube.supply.spread) < 0.01


def test_with_a_card_full_screen_is_on_the_tube_until_the_menu_turns_it_off(card, full, start):
    assert full.host.on_tube
    full.keys("F11")
    assert not full.host.on_tube and full.pixel((2, 200)) == GREY
    full.keys("F11 Alt+V T")
    assert full.pixel((5, 700)) == TEAL
    assert not start().host.on_tube


def test_a_driver_that_stops_working_leaves_a_flat_desktop_and_a_message(card, full):
    moderngl.get_context().enable_direct(0)
    full.keys("Space")
    full.send()
    assert "stopped working" in full.says
    assert (full.host.on_tube, full.pixel((5, 700))) == (False, TEAL)


def test_a_card_that_cannot_keep_up_gives_way_to_a_flat_desktop_and_says_so_once(
    card, full, start, monkeypatch
):
    monkeypatch.setattr(screen, "_TOO_LATE", -1)
    full.send()
    assert "could not keep up" in full.says and not full.host.on_tube
    assert start().says == ""


def test_after_a_start_that_died_in_the_driver_it_is_flat(card, start, monkeypatch):
    profile = Profile(folder(), pytest.fail)
    profile.set("full-screen", "on")
    profile.write()
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(screen, "try_opengl", lambda needs_card: sys.exit())
        start()
    player = start()
    assert "stopped while opening" in player.says and not player.host.on_tube


def test_a_virtual_gamepad_solves_a_puzzle_from_its_end(start):
    puzzle = code.decode("5x5E-1ACV-G56F")
    player, library = start(PuzzleGame(puzzle)), sdl.library()
    player.program.gamepads.start()
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    index = library.SDL_JoystickAttachVirtual(1, 6, 15, 0)
    pad = ctypes.c_void_p(library.SDL_JoystickOpen(index))

    def press(name):
        for down in 1, 0:
            library.SDL_JoystickSetVirtualButton(pad, getattr(pygame, f"CONTROLLER_BUTTON_{name}"), down)
            player.send(*sdl.events())

    def choose(square):
        for axis, ways in enumerate((("LEFT", "RIGHT"), ("UP", "DOWN"))):
            for _ in range(6):
                if player.view.cursor and player.view.cursor[axis] == square[axis]:
                    break
                press("DPAD_" + ways[not player.view.cursor or player.view.cursor[axis] < square[axis]])
        press("A")

    try:
        player.send(*sdl.events())
        tour = solution(puzzle)
        choose(tour[-1])
        for number, square in reversed(list(enumerate(tour, 1))):
            if number not in dict(puzzle.givens):
                assert player.game.next_number == number
                choose(square)
    finally:
        library.SDL_JoystickDetachVirtual(index)
    assert player.game.won


def test_a_pad_undoes_hints_and_works_the_menus_and_dialogs(easy):
    easy.pad("A X A B")
    assert (len(easy.game.moves), easy.game.can_redo, easy.game.assisted) == (1, True, True)
    easy.pad("START LEFT LEFT A")
    assert easy.desk.top.title.title == "Rules"
    easy.pad("B")
    assert easy.desk.layers == [easy.window.frame]


def test_a_pad_opens_the_start_menu_chooses_a_scheme_and_spells_its_name(full):
    full.pad("BACK DOWN DOWN DOWN A A DOWN A RB A X Y UP Y Y DOWN A")
    assert [scheme.name for scheme in full.window.appearance.saved()] == ["BAz"]


def test_a_pad_does_nothing_while_another_window_has_the_focus(easy):
    easy.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    easy.pad("A")
    assert easy.game.moves == []
