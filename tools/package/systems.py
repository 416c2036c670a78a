"""The places where a download is played: plain X11, Wine, and Wayland under sway."""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE

from tools.desktop import Box, Desktop, wait_for
from tools.package import wine
from tools.package.contents import FOLDER, ROOT

PATIENCE = 90  # seconds, for Wine and software OpenGL
SCREENS = ROOT / "build" / "checked"


class X11:
    """A download, unpacked in a folder whose name has spaces and accents."""

    name = "X11"
    takes_drops = True

    def __init__(self, desktop: Desktop, download: Path, folder: Path) -> None:
        self.desktop = desktop
        self.folder = folder / "Mes jeux d'été"
        shutil.unpack_archive(download, self.folder)
        SCREENS.mkdir(parents=True, exist_ok=True)

    def path(self, path: Path) -> str:
        return str(path)

    def command(self, program: str) -> list[str]:
        return [str(self.folder / FOLDER / program)]

    def environment(self) -> dict[str, str]:
        return {key: value for key, value in self.desktop.environment().items() if key != "PYTHONPATH"}

    def window(self, title: str) -> Box:
        def at_rest() -> Box | None:  # a new window is moved once its frame is known
            box = self.desktop.find(title)
            time.sleep(0.3)
            return box if box == self.desktop.find(title) else None

        return wait_for(at_rest, f"a window called {title}", PATIENCE)

    @contextmanager
    def running(self, program: str, *arguments: str, **env: str) -> Iterator[subprocess.Popen[bytes]]:
        env = self.environment() | {"LANGUAGE": "en"} | env
        command = [*self.command(program), *arguments]
        with subprocess.Popen(
            command, cwd=self.folder, env=env, stdin=PIPE, stdout=PIPE, stderr=PIPE
        ) as game:
            try:
                yield game
            except AssertionError:
                self.desktop.screenshot().save(SCREENS / "failed.png")
                raise
            finally:
                game.kill()


class Wine(X11):
    name = "Wine"

    def path(self, path: Path) -> str:
        return wine.windows_path(path)

    def command(self, program: str) -> list[str]:
        return ["wine", *super().command(f"{program}.exe")]

    def environment(self) -> dict[str, str]:
        env = wine.environment(super().environment(), "player")
        # Wine 8 unloads XInput before its thread has returned, which can crash a program as it ends.
        env["WINEDLLOVERRIDES"] += ";xinput1_4,xinput1_3,xinput9_1_0=d"
        return env


class Sway(X11):
    """sway runs in a window of the X display, whose clicks drive it. No X drop reaches through it."""

    takes_drops = False
    _OUTPUT = "wlroots - X11-1"

    @contextmanager
    def at_scale(self, scale: float) -> Iterator[None]:
        self.name = f"sway at a scale of {scale}"
        nobody = 65534 if os.geteuid() == 0 else None  # it refuses to run as root
        with tempfile.TemporaryDirectory() as self._runtime:
            config = Path(self._runtime, "config")
            config.write_text(
                f"xwayland disable\ndefault_border none\noutput X11-1 scale {scale} mode 1280x960\n"
            )
            if nobody:
                shutil.chown(self._runtime, nobody)
            env = self.desktop.environment(
                XDG_RUNTIME_DIR=self._runtime, WLR_BACKENDS="x11", WLR_RENDERER="pixman"
            )
            with subprocess.Popen(
                ["sway", "-c", config], env=env, user=nobody, group=nobody, stderr=DEVNULL
            ) as sway:
                try:
                    self.desktop.window(self._OUTPUT)
                    self._socket = wait_for(lambda: next(Path(self._runtime).glob("wayland-?"), None), "sway")
                    yield
                finally:
                    sway.terminate()

    def environment(self) -> dict[str, str]:
        env = super().environment()
        del env["SDL_FRAMEBUFFER_ACCELERATION"], env["DISPLAY"]  # Wayland has no framebuffer but OpenGL's
        return env | {
            "SDL_VIDEODRIVER": "wayland",
            "XDG_RUNTIME_DIR": self._runtime,
            "WAYLAND_DISPLAY": self._socket.name,
        }

    def window(self, title: str) -> Box:
        """A lone window fills the output."""
        ask = ["swaymsg", "-s", next(Path(self._runtime).glob("sway-ipc.*")), "-t", "get_tree"]
        wait_for(lambda: f'"name": "{title}' in self.desktop.run(*ask), f"a window called {title}")
        return self.desktop.window(self._OUTPUT)
