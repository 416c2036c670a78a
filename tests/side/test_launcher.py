"""`side launcher`."""

import configparser
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import side_amiga
from retro_host.launcher import Launcher
from side_amiga.cli import launcher
from tests.side.configs import put

pytestmark = pytest.mark.skipif(sys.platform in ("win32", "darwin"), reason="freedesktop only")


def entry_of(data):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read_string(data.decode())
    return parser["Desktop Entry"]


@pytest.mark.parametrize("installed", [True, False])
def test_the_entry_starts_this_installation_from_any_folder(side, installed, tmp_path, monkeypatch):
    if not installed:
        monkeypatch.setattr("retro_host.launcher._is_installed", lambda package: False)
    assert side("launcher").status == 0
    entry = entry_of((tmp_path / "xdg-data" / "applications" / "side.desktop").read_bytes())
    assert Path(entry["Icon"]).read_bytes().startswith(b"\x89PNG")
    put("side_amiga/__init__.py", "raise SystemExit('another copy')")
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    report = subprocess.check_output(
        [*shlex.split(entry["Exec"].removesuffix("%F")), "config"], env=environment, text=True
    )
    assert str(Path(side_amiga.__file__).resolve().parents[1]) in report


def test_an_entry_is_replaced_only_by_force(side):
    mine = put("xdg-data/applications/side.desktop", "mine")
    assert (side("launcher").status, mine.read_text()) == (1, "mine")
    assert side("launcher", "--force").status == 0
    assert entry_of(mine.read_bytes())["Name"] == "Side"


def test_exec_is_quoted_by_the_desktops_rules(monkeypatch):
    monkeypatch.setattr(Launcher, "command", lambda self: ['/my games/100%/$a"b`c\\d\n/python', "-m"])
    entry = entry_of(launcher.launcher().desktop_entry(Path("/a\\b.png")))
    assert entry["Exec"] == r'"/my games/100%%/\\$a\\"b\\`c\\\\d\n/python" -m %F'
    assert entry["Icon"] == r"/a\\b.png"


def test_on_macos_it_says_what_to_do():
    step, command, _icon = launcher.by_hand(Path("icon.png"))
    assert "Automator" in step
    assert command.endswith("-m side_amiga")


def test_a_download_starts_its_own_windowed_program(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", "/my games/side-cli")
    assert entry_of(launcher.launcher().desktop_entry(Path("i")))["Exec"] == '"/my games/Side" %F'
