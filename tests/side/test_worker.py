"""The worker, and what the player sees and may do while it works."""

import threading
import time
from pathlib import Path
from random import Random

import pytest
from PIL import Image

from side_amiga.base.errors import SideError
from side_amiga.base.worker import Job, Worker, checkpoint, with_progress
from side_amiga.formats import pictures
from side_amiga.scenes.waiting import LONG, MOMENT
from side_amiga.session import loading
from tests.side.playing import FADE


def deliver_all(worker):
    while worker.busy:
        worker.wait()
        worker.deliver()


def test_the_latest_job_of_a_name_wins_and_the_one_that_it_overtakes_stops():
    worker, begun, results, stopped = Worker(), threading.Event(), [], []

    def endless():
        begun.set()
        try:
            while True:
                checkpoint()
        finally:
            stopped.append(True)

    worker.start(Job("load", endless, results.append))
    assert begun.wait(20)
    worker.start(Job("other", lambda: "other", results.append))
    worker.start(Job("load", lambda: "second", results.append))
    deliver_all(worker)
    assert results == ["other", "second"]
    assert stopped


def test_a_job_that_is_not_due_waits_until_it_is_finished_on_purpose():
    worker, done = Worker(), []
    worker.start(Job("keep", lambda: done.append(1), due=time.monotonic() + 1000))
    assert not worker.busy
    worker.finish("keep")
    assert done == [1]


def test_a_write_that_is_finished_on_purpose_follows_the_one_that_it_overtook():
    worker, begun, overtaken, written = Worker(), threading.Event(), threading.Event(), []

    def slow():
        begun.set()
        overtaken.wait(0.1)
        written.append("earlier")

    worker.start(Job("keep", slow))
    assert begun.wait(20)
    worker.start(Job("keep", lambda: (written.append("later"), overtaken.set())))
    worker.finish("keep")
    assert written == ["earlier", "later"]


@pytest.mark.parametrize("error", [SideError("bad input"), ZeroDivisionError()])
def test_what_the_work_raises_is_raised_on_the_loops_thread(error):
    def fail():
        raise error

    worker = Worker()
    worker.start(Job("load", fail))
    with pytest.raises(type(error)):
        deliver_all(worker)


def test_closing_finishes_a_write_and_drops_what_could_be_cancelled():
    worker, done, far = Worker(), [], time.monotonic() + 1000
    worker.start(Job("write", lambda: done.append("write"), title="Saving", due=far))
    worker.start(Job("read", lambda: done.append("read"), cancelled=print, title="Loading", due=far))
    worker.close()
    assert done == ["write"]


def test_a_step_reports_its_progress_within_its_share_of_the_whole():
    def work():
        for _size in with_progress([1, 3], float):
            for _half in with_progress("ab"):
                checkpoint(0.5)
                seen.append(job.progress)

    worker, seen = Worker(), []
    worker.start(job := Job("steps", work))
    deliver_all(worker)
    assert seen == [1 / 16, 3 / 16, 7 / 16, 13 / 16]


def test_a_large_picture_shows_how_far_it_is_and_is_given_up_half_way():
    Image.frombytes("L", (1024, 1024), Random(1).randbytes(1 << 20)).save("large.png")
    seen = []

    class HalfJob(Job):
        dropped = property(lambda job: seen.append(job.progress) or job.progress > 0.5, lambda *_: None)

    worker, data = Worker(), Path("large.png").read_bytes()
    worker.start(HalfJob("decode", lambda: seen.append(pictures.decode(data))))
    worker.finish("decode")
    assert seen == sorted(seen) and len(set(seen)) > 5 and 0.5 < seen[-1] < 0.6


class Slow:
    """A game whose loads take until `finish` is called."""

    def __init__(self, side, monkeypatch):
        self.side, self._go = side, threading.Event()
        side.patient = False
        real = loading.load_settings

        def slowly(*arguments):
            while not self._go.wait(0.001):
                checkpoint(0.5)
            return real(*arguments)

        monkeypatch.setattr(loading, "load_settings", slowly)

    def finish(self):
        self._go.set()
        self.side.patient = True
        self.side.step()


@pytest.fixture
def slow(start, monkeypatch):
    made = Slow(start(play=True), monkeypatch)
    yield made
    made.finish()


def test_a_game_goes_on_and_takes_pushes_while_a_palette_loads(slow):
    side = slow.side
    side.key("f8", "3")
    side.wait(5)
    assert [row for _tick, row in side.game.moves] == [2]
    assert not side.session.loaded.colors
    slow.finish()
    assert side.settings.palette == "gameboy"


def test_the_pointer_is_a_clock_after_a_moment_and_a_gauge_follows(slow):
    side, arrow = slow.side, slow.side.director.pointer()
    side.key("f8")
    side.wait(MOMENT - 2)
    assert side.director.pointer() is arrow
    side.wait(3)
    clock = side.director.pointer()
    assert clock.hot_spot != arrow.hot_spot
    assert not side.shows("Loading")
    side.wait(LONG)
    assert side.shows("Loading")
    slow.finish()
    assert side.director.pointer().hot_spot == arrow.hot_spot
    assert not side.shows("Loading")


@pytest.mark.parametrize("ticks", [0, MOMENT + 2, LONG + 2])
def test_esc_cancels_a_load_and_nothing_of_it_is_shown_or_remembered(slow, ticks):
    side = slow.side
    side.key("f8")
    side.wait(ticks)
    side.key("escape")
    side.wait(MOMENT + 2)
    slow.finish()
    assert side.settings.palette == "NONE"
    assert not side.director.menu
    assert side.stores.preferences.choices() == {}


def test_presses_of_f8_add_up_and_only_the_last_palette_is_loaded(slow):
    side, loads = slow.side, slow.side.session.loads
    side.key("f8", "f8", "f8")
    slow.finish()
    assert side.settings.palette == "ega"
    assert side.session.loads == loads + 1


def test_a_menu_choice_made_during_a_load_outlives_it(slow):
    slow.side.key("f8")
    slow.side.session.choose(volume=30)
    slow.finish()
    assert (slow.side.settings.volume, slow.side.settings.palette) == (30, "gameboy")


def test_a_key_pressed_just_after_a_drop_waits_for_the_offer(start, monkeypatch):
    Image.new("RGB", (900, 700), "teal").save("sky.png")
    slow = Slow(side := start("COVER="), monkeypatch)
    side.drop(Path("sky.png"))
    side.key("escape")
    slow.finish()
    side.wait(FADE)
    assert "BACKGROUND" in side.session.selection.tried
    assert not side.ui.requesters
    assert not side.director.menu


def test_a_change_of_colors_decodes_nothing_again(start, monkeypatch):
    side = start(pack="reef")
    monkeypatch.setattr(loading, "_read", lambda *given: pytest.fail(f"{given[0]} was read again"))
    side.key("f8")
    assert len(side.session.loaded.colors) == 4


def test_a_remembered_palette_outlives_a_change_of_language_and_dither(start):
    start().key("f8")
    side = start()
    side.session.choose(language="fr")
    side.session.choose_for_pack("DITHER", "DIFFUSE")
    side.step()
    assert (side.settings.palette, side.settings.dither) == ("gameboy", "DIFFUSE")


def test_a_choice_that_cannot_be_loaded_changes_nothing(start):
    side = start(pack="reef")
    before = side.session.loaded
    side.use_pack("gone")
    assert side.session.loaded is before
    assert side.session.selection == before.selection
    assert side.shows("OK")
