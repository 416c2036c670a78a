import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from squared_win.board import Board, parse_moves
from squared_win.cli import main
from squared_win.window.paper.ink import BLUE
from tools.bench.solver import is_tour
from tools.desktop import ROOT

SAVE = ROOT / "tests/frozen/squared-game-1.json"


@pytest.fixture
def squared(capsys):
    def run(line):
        try:
            status = main(shlex.split(line))
        except SystemExit as leaving:
            status = leaving.code
        return status, *capsys.readouterr()

    return run


def python(*arguments):
    env = {key: value for key, value in os.environ.items() if "DISPLAY" not in key and "SDL" not in key}
    env |= {"PYTHONPATH": str(ROOT), "XDG_RUNTIME_DIR": str(Path.cwd())}
    return subprocess.run([sys.executable, *arguments], env=env, capture_output=True, text=True, timeout=60)


def test_solve_prints_the_numbered_grid(squared):
    status, out, _ = squared("solve 7x5 --moves '1,1 2,3'")
    rows = [list(map(int, line.split())) for line in out.splitlines()]
    path = sorted(Board(7, 5).squares(), key=lambda square: rows[square[1] - 1][square[0] - 1])
    assert (status, path[:2]) == (0, [(1, 1), (2, 3)])
    assert is_tour(Board(7, 5), (1, 1), path)


@pytest.mark.parametrize(
    ("line", "verdict", "length"),
    [("1x1", "tour", 1), ("4X4", "impossible", 0), ("50x50 --moves '9,9 10,11' --seconds 0", "unknown", 0)],
)
def test_any_verdict_is_a_success(squared, line, verdict, length):
    status, out, _ = squared(f"solve {line} --json")
    report = json.loads(out)
    assert (status, list(report)) == (0, ["verdict", "path", "reason"])
    assert (report["verdict"], len(report["path"])) == (verdict, length)


def test_moves_as_people_type_them():
    assert parse_moves(" 1, 1\t2 ,3;\r\n3,1 ") == parse_moves("1,1, 2,3, 3,1") == [(1, 1), (2, 3), (3, 1)]


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("solve 0x5", 2, "columns must be a whole number from 1 to 100"),
        ("solve 5x101", 2, "rows must be"),
        ("solve ten", 2, "COLUMNSxROWS"),
        ("solve 5x5 --moves a1", 2, '"a1" is not a square'),
        ("solve 5x5 --moves '1,1 2,2'", 1, "move 2: square 2,2 is not a knight's move from 1,1"),
        ("solve 5x5 --seconds nan", 2, "0 or more"),
        ("solve 5x5 --js", 2, "unrecognized"),
        ("--scale 17", 2, "1 to 16"),
        ("--level easy game.json", 2, "only one"),
        ("'\x1b[2Jgone.json'", 1, "?[2Jgone.json: no such file"),
        (".", 1, "not a file"),
        ("preview out.jpg", 2, "must end in .png"),
        ("preview nowhere/out.png", 1, "no such file"),
        ("preview out.png --size 100x100 --scale 16", 1, "32 million pixels"),
    ],
)
def test_mistakes_get_a_clear_message_and_change_nothing(squared, line, status, cause):
    result, out, err = squared(line)
    assert (result, out, list(Path().iterdir())) == (status, "", [])
    assert cause in err


@pytest.mark.parametrize("command", ["", "solve", "preview", "launcher"])
def test_help_has_examples(squared, command):
    status, out, _ = squared(f"{command} --help")
    assert status == 0
    assert f"\n  squared {command}" in out.partition("example")[2]


def test_version(squared):
    assert squared("--version") == (0, "squared 1.0.0\n", "")


def test_preview_needs_no_display_and_replaces_nothing_unasked(squared):
    assert python("-m", "squared_win", "preview", "out.png", "--scale", "2", str(SAVE)).returncode == 0
    before = Path("out.png").read_bytes()
    with Image.open("out.png") as image:
        assert BLUE in {colour for _, colour in image.convert("RGB").getcolors(9999)}
    assert squared("preview out.png --size 7x9")[0] == 1
    assert Path("out.png").read_bytes() == before
    assert squared("preview out.png --size 7x9 --force")[0] == 0
    assert Path("out.png").read_bytes() != before


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_the_game_says_when_there_is_no_display():
    result = python("-m", "squared_win")
    assert result.returncode == 1
    assert result.stderr.splitlines()[-1].startswith("squared: no display")


def test_solve_does_without_pygame():
    code = "import sys, squared_win.cli as cli; cli.main(['solve', '5x5']); sys.exit('pygame' in sys.modules)"
    assert python("-c", code).returncode == 0


def test_launcher(squared, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(sys, "executable", "/my $games/100%/python")
    assert squared("launcher")[0] == squared("launcher")[0] == 0
    entry = Path("xdg-data/applications/squared.desktop")
    fields = dict(line.split("=") for line in entry.read_text().splitlines()[1:])
    assert fields["Exec"] == r'"/my \\$games/100%%/python" -m squared_win %f'
    assert Path(fields["Icon"]).read_bytes().startswith(b"\x89PNG")
    entry.write_text("my own")
    assert (squared("launcher")[0], entry.read_text()) == (1, "my own")


@pytest.mark.parametrize(("platform", "advice"), [("win32", "Shortcut"), ("darwin", "Automator")])
def test_elsewhere_launcher_says_what_to_do(squared, monkeypatch, platform, advice):
    monkeypatch.setattr(sys, "platform", platform)
    assert advice in squared("launcher")[1]
    assert list(Path().iterdir()) == []
