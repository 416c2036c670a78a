import io
import json
import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from PIL import Image

from retro_host import sdl
from squared_win.board import Board, parse_moves
from squared_win.cli import main
from squared_win.puzzles import code
from squared_win.win98.style import rgb
from squared_win.window.dialogs import help as rules_and_about
from squared_win.window.paper.ink import BLUE
from tools.bench.solver import is_tour
from tools.desktop import ROOT
from tools.monkey.squared import key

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


def test_puzzle_prints_the_same_puzzle_for_the_same_seed(squared):
    report = json.loads(squared("puzzle 7x6 --grade hard --seed 5 --json")[1])
    puzzle = code.decode(report.pop("code"))
    givens = [[number, *square] for number, square in puzzle.givens]
    assert (report, puzzle.grade) == ({"columns": 7, "rows": 6, "givens": givens}, "hard")
    *rows, _, command = squared("puzzle 7x6 --grade hard --seed 5")[1].splitlines()
    assert all(rows[row - 1].split()[column - 1] == str(number) for number, column, row in givens)
    assert command == f"squared --puzzle {code.encode(puzzle)}"
    assert squared("puzzle 7x6")[1] != squared("puzzle 7x6")[1]


def test_piped_output_is_utf_8_whatever_the_code_page(monkeypatch):
    monkeypatch.setattr(sys, "stderr", io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True))
    assert main(["żółw.json"]) == 1
    assert "żółw.json" in sys.stderr.buffer.getvalue().decode()


def test_with_no_terminal_a_bad_file_gets_an_alert(monkeypatch):
    alerts = []
    monkeypatch.setattr(sys, "stderr", None)
    monkeypatch.setattr(pygame.display, "message_box", lambda title, text, kind: alerts.append(text))
    assert main(["gone.json"]) == 1
    assert alerts[0].startswith("gone.json: no such file")


def test_a_download_alerts_though_its_desktop_logs_stderr(monkeypatch, capsys):
    alerts = []
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(pygame.display, "message_box", lambda title, text, kind: alerts.append(text))
    assert main(["gone.json"]) == 1
    assert alerts[0].startswith("gone.json: no such file") and "gone.json" in capsys.readouterr().err


def test_a_fault_of_our_own_keeps_the_game_and_names_a_log(squared, monkeypatch, start):
    alerts, presses = [], iter([key(pygame.K_SPACE) + key(pygame.K_F1)])
    monkeypatch.setattr(sdl, "events", lambda: next(presses))
    monkeypatch.setattr(rules_and_about, "rules", lambda desk: 1 / 0)
    monkeypatch.setattr(signal, "signal", lambda *arguments: None)
    for module in (pygame, pygame.display):  # the other tests go on using it
        monkeypatch.setattr(module, "quit", lambda: None)
    monkeypatch.setattr(pygame.display, "message_box", lambda title, text, kind: alerts.append(text))
    status, _, err = squared("--level easy")
    log = Path("squared-home/squared-failure.log").absolute()
    assert (status, "Traceback" in err, start().game.moves) == (1, False, [(1, 1)])
    assert "Your game is kept" in alerts[0]
    assert str(log) in alerts[0]
    assert "ZeroDivisionError" in log.read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="runs a freedesktop entry")
def test_the_launcher_of_a_checkout_works_from_any_folder_and_runs_nothing_there(squared):
    squared("launcher")
    entry = Path("xdg-data/applications/squared.desktop").read_text()
    python, *words, _ = shlex.split(entry.partition("Exec=")[2].splitlines()[0])
    Path("random.py").write_text("raise SystemExit('the wrong random')")
    assert subprocess.check_output([python, "-E", *words, "--version"], text=True).startswith("squared 1")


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
        ("'\x1b[2Jgone.json'", 1, "?[2Jgone.json: "),
        ("gone.json", 1, "gone.json: no such file"),
        ("puzzle 4x6", 2, "5 to 10 squares a side"),
        ("puzzle 6x6 --grade evil", 2, "invalid choice"),
        ("puzzle 6x6 --seed x", 2, "whole number"),
        ("--puzzle hello", 2, "not a puzzle code"),
        ("--puzzle 5x5E-1ACV-G56G", 2, "mistyped"),
        ("--puzzle 5x5E-1ACV-G56F game.json", 2, "only one"),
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


@pytest.mark.parametrize("command", ["", "puzzle", "solve", "preview", "launcher"])
def test_help_has_examples(squared, command):
    status, out, _ = squared(f"{command} --help")
    assert status == 0
    assert f"\n  squared {command}" in out.partition("example")[2]


def test_version(squared):
    assert squared("--version") == (0, "squared 1.2.0\n", "")


def test_preview_needs_no_display_and_replaces_nothing_unasked(squared):
    assert python("-m", "squared_win", "preview", "out.png", "--scale", "2", str(SAVE)).returncode == 0
    before = Path("out.png").read_bytes()
    with Image.open("out.png") as image:
        assert rgb(BLUE) in {colour for _, colour in image.convert("RGB").getcolors(9999)}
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
    script = (
        "import sys, squared_win.cli as cli; cli.main(['solve', '5x5']); sys.exit('pygame' in sys.modules)"
    )
    assert python("-c", script).returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="freedesktop only")
def test_launcher(squared, monkeypatch):
    monkeypatch.setattr(sys, "executable", "/my $games/100%/python")
    monkeypatch.setattr("retro_host.launcher._is_installed", lambda package: True)
    assert squared("launcher")[0] == squared("launcher")[0] == 0
    entry = Path("xdg-data/applications/squared.desktop")
    fields = dict(line.split("=") for line in entry.read_text().splitlines()[1:])
    assert fields["Exec"] == r'"/my \\$games/100%%/python" -P -m squared_win %f'
    assert Path(fields["Icon"]).read_bytes().startswith(b"\x89PNG")
    entry.write_text("my own")
    assert (squared("launcher")[0], entry.read_text()) == (1, "my own")


def test_on_macos_launcher_says_what_to_do(squared, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert "Automator" in squared("launcher")[1]
    assert list(Path().iterdir()) == []
