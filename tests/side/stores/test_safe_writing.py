"""What killed runs leave behind, and a quit that cannot save."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from side_amiga.app import start as starting
from side_amiga.app.loop import Loop
from side_amiga.base.errors import SideError
from side_amiga.base.files import write_file
from side_amiga.intuition.events import Key
from side_amiga.intuition.requesters.requester import Requester
from side_amiga.scenes import games
from side_amiga.settings import Options
from tests.side.configs import put


def test_abandoned_scratch_files_go_but_never_an_only_copy_or_one_in_use():
    stale, only_copy, in_use = (f".side-{digit * 12}.part" for digit in "abc")
    for path in (f"{stale}/new/sheet.iff", f"{only_copy}/old-0/sheet.iff", in_use, ".side-notes.part"):
        put(path, "x")
    for name in (stale, only_copy, ".side-notes.part"):
        os.utime(name, (0, 0))
    write_file(Path("file"), b"")
    assert {path.name for path in Path().glob(".side-*")} == {only_copy, in_use, ".side-notes.part"}


@pytest.mark.skipif(os.name != "posix", reason="only there can a process be asked after")
def test_what_a_dead_process_left_goes_at_once():
    script = "import pathlib, side_amiga.base.files as f; f.scratch_path(pathlib.Path()).mkdir()"
    subprocess.run([sys.executable, "-c", script], check=True)
    assert list(Path().glob(".side-*"))
    write_file(Path("file"), b"")
    assert not list(Path().glob(".side-*"))


class Unsaved(Requester):
    full = True

    def abandon(self):
        if self.full:
            raise SideError("packs: the disk is full")


@pytest.mark.parametrize(
    ("keys", "status"), [(["left", "return"], 1), (["escape"], 0)], ids=["anyway", "back"]
)
def test_a_quit_that_cannot_save_asks_first(monkeypatch, keys, status):
    unsaved, asked, said = Unsaved("", 99, 99), [], []

    def run(loop):
        ui = loop.director.context.ui
        if ui.requesters[-1] is not unsaved:
            asked.append(ui.requesters[-1])
            for key in keys:
                loop.director.handle(Key(key))
            unsaved.full = ui.quitting  # going back, the player makes room
        ui.quit()

    def begin(context, first):
        context.scenes.reset(games.high_scores(context))
        context.ui.ask(unsaved)

    monkeypatch.setattr(Loop, "run", run)
    monkeypatch.setattr(games, "begin", begin)
    assert starting.run(Options(), None, "cover", pytest.fail, said.append) == status
    assert len(asked) == 1 and said == ["packs: the disk is full"] * status
