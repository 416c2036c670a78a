"""Where both games do one job, one test holds the two to the same standard."""

import configparser
import errno
import os
import shlex
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from side_amiga.base.errors import SideError
from side_amiga.base.files import write_file
from side_amiga.store.preferences import Preferences
from squared_win.errors import SquaredError
from squared_win.store.disk import write_atomically
from squared_win.store.profile import Profile
from tools.desktop import ROOT

writers = pytest.mark.parametrize(
    "write", [partial(write_file, force=True), write_atomically], ids=["side", "squared"]
)
games = pytest.mark.parametrize(("name", "package"), [("side", "side_amiga"), ("squared", "squared_win")])
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs modes and links")


@writers
@posix_only
def test_a_replaced_file_keeps_its_mode_and_a_link_to_it(write):
    Path("file").touch(0o600)
    Path("link").symlink_to("file")
    write(Path("link"), b"new")
    assert (Path("file").read_bytes(), Path("file").stat().st_mode & 0o777) == (b"new", 0o600)
    assert Path("link").is_symlink()


@writers
def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(write, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    Path("file").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises((SideError, SquaredError), match=r"file: (the disk is full|no space left)"):
        write(Path("file"), b"new")
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {"file": b"old"}


@games
@pytest.mark.skipif(sys.platform != "linux", reason="freedesktop only")
def test_the_menu_entry_works_from_any_folder_and_runs_nothing_there(name, package):
    subprocess.run([sys.executable, "-m", package, "launcher"], cwd=ROOT, check=True, capture_output=True)
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(f"xdg-data/applications/{name}.desktop", "utf-8")
    Path("random.py").write_text("raise SystemExit('the wrong random')")
    python, *words = (
        word for word in shlex.split(entry["Desktop Entry"]["Exec"]) if not word.startswith("%")
    )
    assert subprocess.check_output([python, "-E", *words, "--version"], text=True).startswith(f"{name} ")


@games
@pytest.mark.skipif(sys.platform != "win32", reason="Windows only")
def test_the_start_menu_gets_a_shortcut(name, package, tmp_path):
    env = os.environ | {"APPDATA": str(tmp_path), "LOCALAPPDATA": str(tmp_path)}
    subprocess.run(
        [sys.executable, "-m", package, "launcher"],
        cwd=ROOT,
        env=env,
        check=True,
        input=b"",
        capture_output=True,
    )
    (link,) = tmp_path.glob(f"Microsoft/Windows/Start Menu/Programs/{name}.lnk")
    assert link.read_bytes()[:4] == b"L\0\0\0" and b"pythonw.exe" in link.read_bytes().replace(b"\0", b"")


def remember_in_side(home, warn):
    Preferences(warn).set_note("key", "value")
    return Preferences(warn).note("key")


def remember_in_squared(home, warn):
    profile = Profile(home, warn)
    profile.set("key", "value")
    profile.write()
    return Profile(home, warn).settings["key"]


@pytest.mark.parametrize(
    ("name", "remember"), [(".sidememory", remember_in_side), ("squared.db", remember_in_squared)]
)
def test_a_damaged_database_is_set_aside_whole_and_never_over_an_earlier_one(home, name, remember):
    home.mkdir()
    for damage in (b"first", b"second"):
        (home / name).write_bytes(damage * 100)
        warnings = []
        assert remember(home, warnings.append) == "value" and ["set aside" in text for text in warnings] == [
            True
        ]
    assert {path.read_bytes() for path in home.glob("*damaged*")} == {b"first" * 100, b"second" * 100}
