"""The real window under Xvfb and openbox, with real clicks and keys."""

import itertools
import os
import signal
from contextlib import closing
from pathlib import Path

import pytest
from Xlib import X
from Xlib.display import Display
from Xlib.protocol.event import ClientMessage

from squared_win.board import Board
from squared_win.game import Category, Game
from squared_win.puzzle_game import PuzzleGame
from squared_win.puzzles import GRADES, code
from squared_win.puzzles.maker import making
from squared_win.puzzles.proof import solution
from squared_win.solver.verdict import finish
from squared_win.store import saves
from squared_win.store.profile import Profile, folder
from squared_win.win98.style import rgb
from squared_win.window.paper.ink import BLUE, GREEN
from tests.squared.player import ASTRAY, TOUR
from tools.desktop import wait_for

INACTIVE = (0x80, 0x80, 0x80)


class Running:
    def __init__(self, desktop, *arguments):
        self.desktop = desktop
        desktop.xdotool("mousemove", 0, 0)
        self.process = desktop.launch("squared_win", "--scale", 1, *arguments)
        desktop.window("Squared")
        wait_for(lambda: self.pixel(4, 4) == (0, 0, 0x80), "the first frame")

    @property
    def box(self):
        return self.desktop.window("Squared")

    @property
    def kept(self):
        return Profile(folder(), pytest.fail).game() or Game(Board(1, 1))

    def pixel(self, x, y):
        return self.desktop.screenshot(self.box).getpixel((x, y))

    def click(self, x, y):
        box = self.box
        self.desktop.click(box.x + x % box.width, box.y + y % box.height)

    def play(self, squares):
        """On Easy, whose squares are 48 pixels."""
        for column, row in squares:
            self.click(13 + 48 * column, 30 + 48 * row)
            wait_for(lambda square=(column, row): self.kept.last == square, "the number")

    def wait_for_dialog(self):
        wait_for(lambda: self.pixel(4, 4) == INACTIVE, "a dialog")

    def ends_with(self, status):
        assert (self.process.wait(20), self.process.stderr.read()) == (status, "")


def test_a_game_won_by_clicks_then_one_by_keys(desktop):
    squared = Running(desktop, "--level", "easy")
    squared.play(TOUR)
    desktop.key("Escape")  # cuts the knight's ride short
    squared.wait_for_dialog()
    wait_for(lambda: squared.kept.won, "the win")
    assert Profile(folder(), pytest.fail).records[Category(Board(5, 5))].seconds > 0
    desktop.xdotool("mousemove", 0, 0)
    keys, backwards = ["alt+n"], TOUR[::-1]
    for (column, row), (to_column, to_row) in itertools.pairwise([(1, 1), *backwards]):
        keys += ["Right" if to_column > column else "Left"] * abs(to_column - column)
        keys += ["Down" if to_row > row else "Up"] * abs(to_row - row) + ["space"]
    desktop.key(*keys)
    wait_for(lambda: squared.kept.moves == backwards, "the second win")
    desktop.key("Escape", "Return", "alt+g", "x")
    squared.ends_with(0)


@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 0), (9, -9)])
def test_a_blocked_game_is_undone_and_no_signal_loses_it(desktop, number, status):
    squared = Running(desktop, "--level", "easy")
    squared.play(ASTRAY)
    desktop.key("Return")
    wait_for(lambda: squared.kept.undone, "the undo")
    squared.process.send_signal(number)
    squared.ends_with(status)
    assert squared.kept.moves == ASTRAY[:-1]


def test_the_title_bar_drags_and_its_buttons_work(desktop):
    squared = Running(desktop, "--level", "easy")
    squared.play([(1, 1)])
    moved = squared.box
    desktop.xdotool("mousemove", moved.x + 150, moved.y + 10, "mousedown", 1)
    for _ in range(3):  # equal steps, which all end on the same spot of the window
        desktop.xdotool("mousemove_relative", "--", -40, 25)
        moved = moved._replace(x=moved.x - 40, y=moved.y + 25)
        wait_for(lambda moved=moved: squared.box == moved, "the drag")
    desktop.xdotool("mouseup", 1)
    squared.click(-32, 12)
    wait_for(
        lambda: squared.box[2:] == desktop.size and squared.pixel(desktop.size[0] - 5, 4)[2] == 0xD0,
        "maximising",
    )
    squared.click(-48, 12)
    wait_for(lambda: not desktop.find("Squared"), "minimising")
    desktop.xdotool("windowactivate", desktop.window_id("Squared"))
    wait_for(lambda: squared.pixel(4, 4) == (0, 0, 0x80), "the window's return")
    squared.click(-32, 12)
    wait_for(lambda: squared.box == moved, "restoring")
    desktop.key("F11")
    wait_for(
        lambda: squared.pixel(0, 0) == (0, 0x80, 0x80) and squared.box[2:] == desktop.size, "full screen"
    )
    desktop.key("F11")
    wait_for(lambda: squared.box == moved and squared.pixel(4, 4) == (0, 0, 0x80), "the window again")
    squared.click(-14, 12)
    squared.ends_with(0)


def test_the_grip_and_an_edge_resize_it_and_the_paper_follows(desktop):
    squared = Running(desktop, "--level", "easy")
    x, y, width, height = squared.box
    drags = (
        ((x + width - 9, y + height - 9), (150, 100), (x, y, width + 150, height + 100)),
        ((x + 1, y + 99), (50, 7), (x + 50, y, width + 100, height + 100)),
    )
    for start, by, box in drags:
        desktop.xdotool("mousemove", *start, "mousedown", 1, "mousemove_relative", *by)
        wait_for(lambda box=box: squared.box == box, "the new size")
        desktop.xdotool("mouseup", 1)
    squared.click(370, 385)  # where there was no window
    wait_for(lambda: squared.kept.last == (5, 5), "a number in the far corner")


@pytest.mark.parametrize("by_the_manager", [False, True])
def test_one_f11_leaves_full_screen_for_the_place_that_it_had(desktop, by_the_manager):
    squared = Running(desktop, "--level", "easy")
    box = squared.box
    if by_the_manager:
        ask_manager_for_full_screen(desktop)
    else:
        desktop.key("F11")
    wait_for(
        lambda: squared.pixel(0, 0) == (0, 0x80, 0x80) and squared.box[2:] == desktop.size, "full screen"
    )
    desktop.key("F11")
    wait_for(lambda: squared.box == box and squared.pixel(4, 4) == (0, 0, 0x80), "the window again")


def ask_manager_for_full_screen(desktop):
    with closing(Display(desktop.display)) as display:
        state, full = (display.intern_atom(f"_NET_WM_STATE{name}") for name in ("", "_FULLSCREEN"))
        wish = ClientMessage(
            window=desktop.window_id("Squared"), client_type=state, data=(32, [1, full, 0, 1, 0])
        )
        display.screen().root.send_event(wish, X.SubstructureRedirectMask | X.SubstructureNotifyMask)
        display.sync()


def test_a_puzzle_dropped_under_a_latin_1_name_is_solved_by_clicks(desktop):
    puzzle, path = code.decode("5x5E-1ACV-G56F"), Path(os.fsdecode(b"d\xe9cor.json")).absolute()
    saves.save(path, PuzzleGame(puzzle))
    squared = Running(desktop, "--level", "easy")
    desktop.drop([os.fsencode(path)], "Squared")
    wait_for(lambda: squared.kept.puzzle == puzzle, "the drop")
    for number, (column, row) in enumerate(solution(puzzle), 1):
        if number not in dict(puzzle.givens):
            squared.click(13 + 48 * column, 30 + 48 * row)
    wait_for(lambda: squared.kept.won, "the win")


@pytest.mark.parametrize("grade", GRADES)
def test_a_puzzle_of_each_grade_is_solved_out_of_order_by_clicks(desktop, grade):
    """Each gap from its upper end, the last gap first, with one pencil mark on the way."""
    puzzle = finish(making(Board(5, 5), grade, seed=1))
    squared, tour, given = (
        Running(desktop, "--puzzle", code.encode(puzzle)),
        solution(puzzle),
        dict(puzzle.givens),
    )
    box = squared.box
    spots = {number: (box.x + 13 + 48 * x, box.y + 30 + 48 * y) for number, (x, y) in enumerate(tour, 1)}
    backwards = [number for number in range(24, 1, -1) if number not in given]
    desktop.xdotool("mousemove", *spots[backwards[-1]], "click", 3)
    desktop.key("Return")
    for number in (backwards[0] + 1, *backwards):
        desktop.click(*spots[number])
    wait_for(lambda: squared.kept.won, "the win")
    assert [step.number for step in squared.kept.steps] == [backwards[-1], *backwards]
    assert squared.kept.steps[0].pencil


def test_100x100_scrolls_to_its_far_corner(desktop):
    squared = Running(desktop, "--size", "100x100")
    box = squared.box
    assert (
        box.x >= 0
        and box.y >= 0
        and box.x + box.width <= desktop.size[0]
        and box.y + box.height <= desktop.size[1]
    )
    desktop.xdotool("mousemove", box.x + 200, box.y + 200, "click", "--repeat", 40, "--delay", 1, 5)
    level = box.y + box.height - 53
    desktop.xdotool(
        "mousemove",
        box.x + 60,
        level,
        "mousedown",
        1,
        "mousemove",
        box.x + box.width - 9,
        level,
        "mouseup",
        1,
    )
    corner = box.width - 45, box.height - 84
    desktop.xdotool("mousemove", box.x + corner[0], box.y + corner[1])
    wait_for(lambda: squared.pixel(*corner) == rgb(GREEN), "the hover")
    squared.click(*corner)
    wait_for(lambda: squared.kept.moves == [(100, 100)] and squared.pixel(*corner) == rgb(BLUE), "the move")


@pytest.mark.parametrize("size", [(400, 420), (1200, 680)])
def test_a_window_that_the_manager_has_resized_is_not_taken_for_maximized(desktop, size):
    squared = Running(desktop, "--level", "easy")
    desktop.xdotool("windowsize", desktop.window_id("Squared"), *size)
    wait_for(lambda: squared.box[2:] == size and squared.pixel(380, 300) != (0, 0, 0), "the new size")
    box = squared.box
    desktop.key("F11")
    wait_for(
        lambda: squared.pixel(0, 0) == (0, 0x80, 0x80) and squared.box[2:] == desktop.size, "full screen"
    )
    desktop.key("F11")
    wait_for(lambda: squared.box == box, "the size that it was given")
