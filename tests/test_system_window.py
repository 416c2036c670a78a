"""Both games' windows among the desktop's own furniture, under Xvfb and openbox."""

import time
from contextlib import closing

import pytest
from Xlib import X, Xatom
from Xlib.display import Display
from Xlib.protocol.event import ClientMessage

from side_amiga.host.video.config import DisplayConfig
from side_amiga.host.video.window import first_size
from side_amiga.tooltypes.modes import DEFAULT_MODE
from tools.desktop import wait_for

STARTS = {"Side": ("side_amiga", "MUSIC=NO"), "Squared": ("squared_win",)}
TASK_BAR = 200


@pytest.fixture
def x(desktop):
    with closing(Display(desktop.display)) as display:
        yield display


def ask_to_maximize(x, window, maximized):
    state, *ways = (
        x.intern_atom(f"_NET_WM_STATE{end}") for end in ("", "_MAXIMIZED_VERT", "_MAXIMIZED_HORZ")
    )
    wish = ClientMessage(window=window, client_type=state, data=(32, [maximized, *ways, 1, 0]))
    x.screen().root.send_event(wish, X.SubstructureRedirectMask)
    x.sync()


def add_task_bar(x, width, height):
    bar = x.screen().root.create_window(0, height - TASK_BAR, width, TASK_BAR, 0, X.CopyFromParent)
    dock = x.intern_atom("_NET_WM_WINDOW_TYPE_DOCK")
    bar.change_property(x.intern_atom("_NET_WM_WINDOW_TYPE"), Xatom.ATOM, 32, [dock])
    bar.change_property(x.intern_atom("_NET_WM_STRUT"), Xatom.CARDINAL, 32, [0, 0, 0, TASK_BAR])
    bar.map()
    area = x.intern_atom("_NET_WORKAREA")
    wait_for(lambda: x.screen().root.get_full_property(area, 0).value[3] == height - TASK_BAR, "the task bar")


@pytest.mark.parametrize("title", STARTS)
def test_a_window_has_its_class_clears_the_task_bar_and_stays_maximized_through_fullscreen(desktop, x, title):
    def becomes(box):
        wait_for(lambda: desktop.find(title) == box, f"a window at {box}", 8)

    add_task_bar(x, *desktop.size)
    desktop.launch(*STARTS[title])
    desktop.window(title)
    time.sleep(0.7)
    first, window = desktop.window(title), desktop.window_id(title)
    assert x.create_resource_object("window", window).get_wm_class()[1] == title.lower()
    assert first.y + first.height <= desktop.size[1] - TASK_BAR
    ask_to_maximize(x, window, True)
    wait_for(lambda: desktop.window(title).width == desktop.size[0], "maximizing")
    maximized = desktop.window(title)
    desktop.key("F11")
    becomes((0, 0, *desktop.size))
    desktop.key("F11")
    time.sleep(0.5)
    becomes(maximized)
    ask_to_maximize(x, desktop.window_id(title), False)
    becomes(first)


def test_a_fullscreen_start_shows_one_window_which_fills_the_display_and_later_gets_its_frame(desktop, x):
    x.screen().root.change_attributes(event_mask=X.SubstructureNotifyMask)
    x.sync()
    desktop.launch("side_amiga", "--fullscreen", "MUSIC=NO", "SCALE=1", SDL_FRAMEBUFFER_ACCELERATION="1")
    desktop.window("Side")
    time.sleep(0.7)
    sizes, shown = {}, []
    while x.pending_events():
        event = x.next_event()
        if event.type in (X.CreateNotify, X.ConfigureNotify):
            sizes[event.window.id] = event.width, event.height
        elif event.type == X.MapNotify:
            shown.append(sizes[event.window.id])
    assert shown == [desktop.size]
    desktop.key("F11")
    wait_for(lambda: desktop.window("Side")[2:] == (640, 512), "the window")
    window = x.create_resource_object("window", desktop.window_id("Side"))
    wait_for(lambda: window.get_full_property(x.intern_atom("_NET_FRAME_EXTENTS"), 0).value[2], "a title bar")


@pytest.mark.parametrize(
    ("room", "size"),
    [
        ((1358, 680), (850, 680)),
        ((1432, 752), (940, 752)),
        ((1912, 992), (1240, 992)),
        ((2552, 1352), (1280, 1024)),
    ],
    ids=["1366x768", "13-inch MacBook", "1080p", "1440p"],
)
def test_sides_first_window_suits_the_display(room, size):
    assert first_size(DisplayConfig(DEFAULT_MODE, whole=False, lined=True), room) == size
