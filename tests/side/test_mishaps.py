"""The commands on a full disk, with no console, and among the ways of Windows and macOS."""

import os
import plistlib
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest

from side_amiga.base import files
from side_amiga.base.errors import SideError
from side_amiga.base.folders import bundled_data, bundled_root, bundled_sheet, data_folder
from side_amiga.base.i18n import system_language
from side_amiga.cli import main
from side_amiga.formats import pictures
from side_amiga.packs.writing import safe_name
from tests.side.scoring import record, score_file, scoring

FULL_DISK = """
import resource, sys
from side_amiga.cli import main
sys.dont_write_bytecode = True  # a cut-off .pyc would break every later import of it
resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))
for command in sys.argv[1:]:
    print(main(command.split()))
"""
WRITERS = (
    "config init --force",
    "preview old.png --force",
    "demo --save game.json --squares 3 --force",
    "scores add game.json --name Bo",
    "scores merge other.sidescores",
    "scores export old.sidescores --force",
    "convert sheet old.png --force",
    "convert sample old.wav --force",
    "pack new mine --force",
    "pack new another",
    "pack build mine --background sheet --force",
    "pack fix sheet old.png --force",
    "pack zip mine old.zip --force",
    "pack install mine --force",
    "palette export sheet old.gpl --force",
    "palette import sheet mine/palette.gpl old.png --force",
)


def python(*arguments, **streams):
    environment = os.environ | {"PYTHONPATH": str(bundled_root()), "PYTHONDONTWRITEBYTECODE": "1"}
    return subprocess.run([sys.executable, *arguments], env=environment, text=True, **streams)


def everything():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def test_a_full_disk_stops_each_command_and_changes_nothing(side):
    pytest.importorskip("resource", reason="needs POSIX")
    Path("sheet").write_bytes(bundled_sheet().read_bytes())
    Path("sample").write_bytes((bundled_data() / "sounds/push.8svx").read_bytes())
    for suffix in ("png", "wav", "zip", "gpl", "sidescores"):
        Path(f"old.{suffix}").write_bytes(b"old")
    score_file(record("Cy", scoring(2)))
    for command in (WRITERS[0], WRITERS[2], WRITERS[3], "pack new mine", "pack install mine"):
        assert side(*command.split()).status == 0
    before = everything()
    ran = python("-c", FULL_DISK, *WRITERS, capture_output=True)
    assert ran.stdout.split() == ["1"] * len(WRITERS)
    assert [line.startswith("side: ") for line in ran.stderr.splitlines()] == [True] * len(WRITERS)
    assert ".part" not in ran.stderr  # a name that the user never gave
    assert everything() == before


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_warning_that_cannot_be_written_stops_nothing():
    with Path("/dev/full").open("w") as full:
        ran = python("-m", "side_amiga", "config", "COLOURS=5", stdout=subprocess.PIPE, stderr=full)
    assert ran.returncode == 0 and "COLORS=4" in ran.stdout


def test_without_stderr_warnings_stay_out_of_the_report(side, monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    assert side("config", "COLOURS=5", "--json").out.startswith("{")


def test_pythonw_has_no_streams_at_all(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert (main(["config", "COLOURS=5"]), main(["info", "nothing"])) == (0, 1)


def test_running_out_of_memory_names_the_file(side, monkeypatch):
    monkeypatch.setattr(pictures, "decode", lambda data, warn: bytes(sys.maxsize // 2))
    assert side("info", bundled_sheet()) == (1, "", f"side: {bundled_sheet()}: not enough memory\n")


def test_a_home_may_start_with_a_tilde_that_is_no_user(monkeypatch):
    monkeypatch.setenv("SIDE_HOME", "~no such user/side")
    assert data_folder().name == "side"


@pytest.mark.parametrize("refusals", [2, 99])
def test_windows_gets_time_to_let_go_of_a_file(monkeypatch, refusals):
    replace, tries = Path.replace, []

    def held(source, target):
        tries.append(target)
        if len(tries) <= refusals:
            raise PermissionError
        return replace(source, target)

    Path("sheet").write_bytes(b"old")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(Path, "replace", held)
        patch.setattr("time.sleep", lambda seconds: None)
        try:
            files.write_file(Path("sheet"), b"new", force=True)
        except SideError as error:
            assert str(error) == "sheet: permission denied"
    assert everything() == {Path("sheet"): b"new" if refusals == 2 else b"old"}


@pytest.mark.parametrize("name", ["CON", "nul.iff", "aux .iff", "COM¹", "lpt9.tar.gz"])
def test_no_file_is_named_after_a_windows_device(name):
    assert safe_name(name, "file") == f"_{name}"


def test_a_new_pack_has_no_two_names_that_differ_only_in_case(side):
    Path("old").mkdir()
    Path("old/Guide.png").write_bytes(bundled_sheet().read_bytes())
    Path("old/tooltypes.ini").write_text("COVER=Guide.png")
    assert side("pack", "new", "new", "--from", "old").status == 0
    assert {path.name for path in Path("new").iterdir()} == {
        "Guide.png",
        "palette.gpl",
        "sheet.iff",
        "tooltypes.ini",
    }


@pytest.mark.parametrize(
    ("preferences", "expected"),
    [
        (plistlib.dumps({"AppleLanguages": ["de-CH", "fr-CH", "en"]}, fmt=plistlib.FMT_BINARY), "fr"),
        (plistlib.dumps({}, fmt=plistlib.FMT_BINARY), "en"),
        (b"damaged", "en"),
    ],
    ids=["set", "unset", "damaged"],
)
def test_started_from_the_dock_it_follows_the_macs_language(monkeypatch, tmp_path, preferences, expected):
    monkeypatch.setattr("retro_host.language.plistlib", plistlib, raising=False)
    files.write_file(tmp_path / "Library/Preferences/.GlobalPreferences.plist", preferences)
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert system_language() == expected


def test_an_old_sqlite_is_named_as_the_cause(side, monkeypatch):
    other = score_file(record("Cy", scoring(2)))
    monkeypatch.setattr(sqlite3, "Connection", object)
    for ran in (side("scores", "merge", other), side("scores", "export", "mine.sidescores")):
        assert ran.status == 1 and "needs SQLite 3.36" in ran.err
