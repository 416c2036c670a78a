"""What macOS, Windows and a download do differently. Each system is a stand-in, modelled on its source."""

import ctypes
import os
import sys
import tomllib
from contextlib import closing
from pathlib import Path
from unittest import mock

import pygame
import pytest
from packaging.requirements import Requirement

from retro_host import sdl, tube, window
from retro_host.tube import screen
from side_amiga.app import display
from side_amiga.base import opener
from side_amiga.base.errors import ignore
from side_amiga.intuition.requesters.drawers import first_drawer
from squared_win.board import Board
from squared_win.host import monitor
from tests.side.playing import Player as SidePlayer
from tests.squared.player import Player as SquaredPlayer
from tools.desktop import ROOT, wait_for

CMD, CTRL, ALT = pygame.KMOD_LGUI, pygame.KMOD_LCTRL, pygame.KMOD_LALT


class Side:
    def __init__(self):
        self.player = SidePlayer("MUSIC=NO", "CASE=NO", play=True)
        self.system, self.close = self.player.loop.window._system, self.player.close

    def send(self, kind, **fields):
        self.player.send(kind, **fields)

    def open_a_field(self):
        self.player.pick("Game", "Play", "Enter a Seed")

    def first_folder(self):
        return first_drawer()

    @property
    def on_tube(self):
        return self.player.ui.on_tube

    @property
    def complaints(self):
        return self.player.warnings


class Squared:
    def __init__(self):
        self.player = SquaredPlayer(Board(5, 5))
        self.system, self.close = self.player.host.system, self.player.host.close_window

    def send(self, kind, **fields):
        self.player.send(pygame.Event(kind, fields))

    def open_a_field(self):
        self.player.keys("Ctrl+S")

    def first_folder(self):
        return self.player.window.chooser.folder()

    @property
    def on_tube(self):
        return self.player.host.on_tube

    @property
    def complaints(self):
        return self.player.desk.layers[1:]


@pytest.fixture(params=[Side, Squared])
def game(request):
    with closing(request.param()) as game:
        yield game


@pytest.fixture
def card(software_opengl, monkeypatch):
    """Before `game`."""
    for module in (window, display, monitor):
        monkeypatch.setattr(module, "is_unseen", lambda: False)
    monkeypatch.setattr(screen, "_require_card", lambda context: None)
    monkeypatch.setattr(screen, "_TOO_LATE", 1000)


@pytest.fixture
def windows(monkeypatch):
    """Call it to be on Windows from then on. It returns the calls made to the system's libraries."""

    def become():
        system = mock.Mock(**{"user32.GetActiveWindow.return_value": 77})
        monkeypatch.setattr(sys, "platform", "win32")
        monkeypatch.setattr(ctypes, "windll", system, raising=False)
        return system

    return become


def press(game, key, mod):
    game.send(pygame.KEYDOWN, key=key, mod=mod, scancode=0, window=game.system.native)


def takes_text():
    return bool(sdl.library().SDL_IsTextInputActive())


def test_alt_and_return_fill_the_display(game):
    press(game, pygame.K_RETURN, ALT)
    assert game.system.asked_fullscreen


def test_on_a_mac_cmd_f_goes_into_fullscreen_and_out(game, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    press(game, pygame.K_f, CMD)
    assert game.system.asked_fullscreen
    press(game, pygame.K_f, CMD)
    assert not game.system.asked_fullscreen


def test_ctrl_cmd_f_is_left_to_macos_in_a_window_but_ends_our_own_fullscreen(game, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    press(game, pygame.K_f, CTRL | CMD)
    assert not game.system.asked_fullscreen
    press(game, pygame.K_f, CMD)
    press(game, pygame.K_f, CTRL | CMD)
    assert not game.system.asked_fullscreen


def test_on_a_mac_sides_help_names_cmd_f(monkeypatch):
    with closing(SidePlayer("MUSIC=NO")) as side:
        monkeypatch.setattr(sys, "platform", "darwin")
        side.pick("Screen", "Monitor")
        assert side.shows("(Cmd+F)")


@pytest.mark.parametrize(
    ("above", "on_tube"), [(0, True), (37, True), (24 + 28, False)], ids=["fullscreen", "notch", "zoomed"]
)
def test_the_green_button_gives_the_tube(card, game, monkeypatch, above, on_tube):
    """SDL 2 tells only of a new size, and calls the window maximized."""
    monkeypatch.setattr(sys, "platform", "darwin")
    real_flags, (width, height) = sdl.flags, pygame.display.get_desktop_sizes()[0]
    monkeypatch.setattr(sdl, "flags", lambda native: real_flags(native) | sdl.MAXIMIZED)
    game.system.native.size = width, height - above
    game.send(pygame.WINDOWSIZECHANGED)
    assert game.on_tube == on_tube


@pytest.mark.parametrize(("driver", "fullscreen"), [("x11", True), ("wayland", False)])
def test_a_tile_that_fills_the_display_is_not_fullscreen_on_wayland(game, monkeypatch, driver, fullscreen):
    """Or the first F11 would leave a fullscreen that never was."""
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    game.system.native.size = pygame.display.get_desktop_sizes()[0]
    assert game.system.fullscreen == fullscreen


def test_the_dock_keeps_a_large_icon_even_after_the_hidden_trial(software_opengl, monkeypatch):
    dock = []

    class Window(pygame.Window):
        def __init__(self, *arguments, **flags):
            super().__init__(*arguments, **flags)
            dock.append("pygame's logo")

        def set_icon(self, icon):
            dock.append(icon.size)

    monkeypatch.setattr(pygame, "Window", Window)
    monkeypatch.setattr(sys, "platform", "darwin")
    window.set_icon(pygame.Surface((64, 64)))
    with closing(window.SystemWindow("", (200, 200))) as system:
        system.open()
        assert dock[-1] == (512, 512)
        screen.try_opengl(needs_card=False)
        assert dock[-2:] == ["pygame's logo", (512, 512)]


def test_squareds_field_takes_what_an_input_method_sends_with_no_key():
    with closing(Squared()) as game:
        game.open_a_field()
        game.send(pygame.KEYUP, key=pygame.K_s, mod=0, scancode=0)
        game.send(pygame.TEXTINPUT, text="é")
        assert game.player.desk.top.current.text.endswith("é")


def test_the_input_method_is_on_only_while_there_is_a_field(game):
    assert not takes_text()
    game.open_a_field()
    assert takes_text()
    press(game, pygame.K_ESCAPE, 0)
    assert not takes_text()


def test_on_windows_a_new_window_loses_its_input_method_too(game, windows):
    system = windows()
    game.send(pygame.WINDOWFOCUSLOST)
    game.send(pygame.WINDOWFOCUSGAINED)
    handle, context, flags = system.imm32.ImmAssociateContextEx.call_args.args
    assert (handle.value, context, flags) == (77, None, 0)


def test_on_windows_a_maximized_borderless_window_fills_the_free_area_exactly(windows, monkeypatch):
    free = pygame.Rect(0, 0, 1024, 728)
    with closing(Squared()) as game:
        monkeypatch.setattr(window, "free_area", lambda native, borderless: free)
        native, before = game.system.native, game.system.normal.copy()
        windows()
        game.player.host.maximize_or_restore()
        game.send(pygame.WINDOWSIZECHANGED)
        assert pygame.Rect(native.position, native.size) == free
        game.player.host.maximize_or_restore()
        assert pygame.Rect(native.position, native.size) == before


@pytest.mark.parametrize("folder", ["Side and Squared", "Windows/System32"])
def test_on_windows_the_first_file_dialog_opens_at_home_after_a_double_click(
    game, folder, windows, monkeypatch
):
    monkeypatch.setattr(sys, "executable", str(Path("Side and Squared/Side.exe").absolute()))
    monkeypatch.setenv("SYSTEMROOT", str(Path("Windows").absolute()))
    monkeypatch.setattr(os, "access", lambda path, mode: True)
    Path(folder).mkdir(parents=True)
    monkeypatch.chdir(folder)
    windows()
    assert game.first_folder() == Path.home()


@pytest.mark.skipif(sys.platform != "linux", reason="needs xdg-open")
@pytest.mark.parametrize("users", ["/opt/paint/lib", None])
def test_a_paint_program_gets_the_users_library_path_and_not_the_downloads(users, tmp_path, monkeypatch):
    Path("xdg-open").write_text('#!/bin/sh\necho "${LD_LIBRARY_PATH-None}$_PYI_ARCHIVE_FILE" > seen\n')
    Path("xdg-open").chmod(0o755)
    Path("seen").touch()
    monkeypatch.setattr(sys, "_MEIPASS", "/download", raising=False)
    ours = {"PATH": str(tmp_path), "LD_LIBRARY_PATH": "/download", "_PYI_ARCHIVE_FILE": "/download/Side"}
    with mock.patch.dict(os.environ, ours | ({"LD_LIBRARY_PATH_ORIG": users} if users else {})):
        opener.open_to_edit(Path("blocks.png"), ignore)
    assert wait_for(Path("seen").read_text) == f"{users}\n"


def test_a_paint_program_gets_none_of_our_hints_but_sdl_keeps_them(monkeypatch):
    monkeypatch.setenv("SDL_THE_USERS", "theirs")
    window.open_display("side", {"SDL_OURS": "1", "SDL_THE_USERS": "ours"})
    assert not {"SDL_OURS", "SDL_WINDOWS_DPI_AWARENESS", "SDL_VIDEO_X11_WMCLASS"} & {*os.environ}
    hint = ctypes.CFUNCTYPE(ctypes.c_char_p, ctypes.c_char_p)(("SDL_GetHint", sdl.library()))
    assert (hint(b"SDL_OURS"), hint(b"SDL_THE_USERS")) == (b"1", b"theirs")


@pytest.mark.parametrize("start", [opener.open_to_edit, opener.show_in_folder])
def test_on_windows_a_program_is_started_without_the_downloads_dll_folder(start, windows, monkeypatch):
    system = windows()
    monkeypatch.setattr(sys, "_MEIPASS", "download", raising=False)
    monkeypatch.setattr(os, "startfile", lambda *_: system.started(), raising=False)
    start(Path("blocks.png"), ignore)
    set_folder = mock.call.kernel32.SetDllDirectoryW
    assert system.mock_calls == [set_folder(None), mock.call.started(), set_folder("download")]


@pytest.fixture
def no_moderngl(monkeypatch):
    """Before `game`."""
    for module in (display, monitor):
        monkeypatch.setattr(module, "is_unseen", lambda: False)
    monkeypatch.delattr(tube, "screen")
    monkeypatch.delitem(sys.modules, screen.__name__)
    monkeypatch.setitem(sys.modules, "moderngl", None)


def test_without_moderngl_fullscreen_is_flat_and_nothing_is_said(no_moderngl, game):
    press(game, pygame.K_F11, 0)
    assert game.system.asked_fullscreen
    assert not game.on_tube
    assert not game.complaints


def test_without_moderngl_a_tube_that_is_asked_for_says_what_it_needs(no_moderngl):
    with closing(SidePlayer("MUSIC=NO", "MONITOR=RGB")) as side:
        assert side.warnings == ["The picture tube is off: it needs moderngl, which is not installed"]


@pytest.mark.parametrize(
    ("system", "machine", "python", "newest"),
    [
        ("linux", "x86_64", "3.11", "5.13.0"),
        ("win32", "AMD64", "3.14", "5.13.0"),
        ("darwin", "arm64", "3.14", "5.13.0"),
        ("darwin", "x86_64", "3.13", "5.12.0"),
        ("darwin", "x86_64", "3.14", None),
        ("win32", "ARM64", "3.12", None),
        ("linux", "aarch64", "3.11", None),
        ("linux", "armv7l", "3.11", None),
    ],
)
def test_pip_is_asked_for_moderngl_only_where_it_has_a_wheel(system, machine, python, newest):
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    there = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    lines = [line for line in map(Requirement, wanted) if line.name == "moderngl"]
    allowed = [line.specifier.filter(["5.12.0", "5.13.0"]) for line in lines if line.marker.evaluate(there)]
    assert next(map(max, allowed), None) == newest
