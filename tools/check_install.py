"""Installs the project as a user would, and plays both games from another folder, under Xvfb.

python -m tools.check_install [wheel] [sdist] [git]        all three if none is named
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.desktop import ROOT, Box, Desktop, wait_for

KINDS = ("wheel", "sdist", "git")


class Installation:
    def __init__(self, kind: str, folder: Path, desktop: Desktop) -> None:
        self.folder = folder
        self.desktop = desktop
        home = str(folder / "home")
        self.env = desktop.environment(SIDE_HOME=home, SQUARED_HOME=home, PYTHONPATH="", LANGUAGE="en")
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / "venv"], check=True)
        pip = [sys.executable, "-m", "pip", "--python", str(folder / "venv" / "bin" / "python")]
        subprocess.run([*pip, "install", "-q", "--no-compile", _package(kind, folder)], check=True)

    def output(self, line: str) -> str:
        """Of a command that must end well and warn of nothing."""
        done = subprocess.run(
            self._words(line), cwd=self.folder, env=self.env, capture_output=True, text=True
        )
        assert (done.returncode, done.stderr) == (0, ""), done
        return done.stdout

    @contextmanager
    def window(self, line: str, title: str) -> Iterator[Box]:
        with subprocess.Popen(
            self._words(line), cwd=self.folder, env=self.env, stderr=subprocess.PIPE
        ) as game:
            try:
                yield self.desktop.window(title)
            finally:
                game.terminate()
                warnings = game.communicate()[1]
        assert (game.returncode, warnings) == (0, b""), warnings

    def _words(self, line: str) -> list[str]:
        program, *arguments = line.split()
        return [str(self.folder / "venv" / "bin" / program), *arguments]


def _package(kind: str, folder: Path) -> str:
    if kind == "git":
        return f"git+{ROOT.as_uri()}"
    build = [sys.executable, "-m", "build", f"--{kind}", "--outdir", str(folder / "dist"), str(ROOT)]
    subprocess.run(build, check=True, capture_output=True)
    return str(next((folder / "dist").iterdir()))


def check_side(installed: Installation) -> None:
    picture = json.loads(installed.output("side config --json"))["PICTURE"]
    assert Path(picture).is_relative_to(installed.folder.resolve() / "venv"), picture
    assert "par défaut" in installed.output("side config LANGUAGE=fr")
    for pack in ("aurora", "contrast", "ocs", "reef", "sundown"):
        installed.output(f"side pack check {pack}")
    installed.output("side preview cover.png --screen cover")
    desktop = installed.desktop
    with installed.window("side --play SCALE=1 SCREEN_MODE=39020", "Side") as box:

        def lowest_cell_is_bright() -> bool:
            desktop.click(box.x + 230, box.y + 352)
            cell = desktop.screenshot(Box(box.x + 256, box.y + 336, 32, 32)).resize((1, 1))
            return max(cell.tobytes()) > 120

        wait_for(lowest_cell_is_bright, "a block in the well")


def check_squared(installed: Installation) -> None:
    from squared_win.win98.style import rgb
    from squared_win.window.paper.ink import BLUE

    assert len(json.loads(installed.output("squared solve 5x5 --json"))["path"]) == 25
    desktop = installed.desktop
    with installed.window("squared --level easy --scale 1", "Squared"):

        def middle_is_blue() -> bool:
            box = desktop.window("Squared")
            desktop.click(box.x + box.width // 2, box.y + box.height // 2)
            return desktop.screenshot(box).getpixel((box.width // 2 - 16, box.height // 2)) == rgb(BLUE)

        wait_for(middle_is_blue, "the first number")


def main() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if not set(sys.argv[1:]) <= set(KINDS):
        sys.exit(__doc__)
    with Desktop() as desktop:
        for kind in sys.argv[1:] or KINDS:
            with tempfile.TemporaryDirectory() as folder:
                installed = Installation(kind, Path(folder), desktop)
                check_side(installed)
                check_squared(installed)
            print(f"{kind}: both games play")


if __name__ == "__main__":
    main()
