"""Drops and keyboard layouts, which only a real X display can show."""

import os
from pathlib import Path

from side_amiga.formats import ilbm
from side_amiga.store.preferences import Preferences
from tests.side.display.test_window import Seen
from tests.side.sheet_kit import SKY, good_sheet
from tools.desktop import wait_for


def test_a_name_that_is_not_utf8_is_dropped_and_the_first_click_is_taken(desktop, start, tmp_path):
    name = os.fsencode(tmp_path) + b"/d\xe9cor.iff"
    Path(os.fsdecode(name)).write_bytes(ilbm.encode(good_sheet()))
    rehearsal = start(play=True)
    rehearsal.drop(os.fsdecode(name))
    (keep,) = (gadget for gadget in rehearsal.requester.gadgets if getattr(gadget, "text", "") == "Keep")
    seen = Seen(desktop, "--play", "SCALE=1")
    desktop.launch("squared_win", "--scale", 1)  # it takes the focus, as the file manager would
    desktop.window("Squared")
    desktop.xdotool("windowmove", desktop.window_id("Squared"), 0, 0)
    desktop.xdotool("windowactivate", "--sync", desktop.window_id("Squared"))
    desktop.drop([name])
    wait_for(lambda: tuple(seen.picture()[120, 620]) == good_sheet().palette[SKY], "the dropped sheet")
    seen.click(*keep.rect.move(rehearsal.requester.rect.topleft).center)
    seen.await_text("What is the pack to be called?")
    desktop.key("Return")
    wait_for(lambda: Preferences(print).choices().get("PACK"), "the pack to be kept")
    assert seen.ends() == (0, "")


def test_a_russian_keyboard_pauses_and_quits(desktop, needs):
    needs("setxkbmap")
    desktop.run("setxkbmap", "ru")
    try:
        seen = Seen(desktop, "--play", "SCALE=1")
        desktop.key(33)  # by their key codes: where P and Q are on an American keyboard
        seen.await_text("Click or press P to go on")
        desktop.key("ctrl+24")
        assert seen.program.wait(20) == 0
    finally:
        desktop.run("setxkbmap", "us")
