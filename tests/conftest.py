"""Fixtures for both games. No test touches the user's own folders, language, display or speakers."""

import gc
import os
import re
import shutil
from pathlib import Path

import pygame
import pytest
from hypothesis import HealthCheck, settings

from retro_host.tube import screen
from tools.desktop import Desktop

SHARED = Path(__file__).resolve().parents[2] / "shared"

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")
os.environ.update(
    SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1", LANGUAGE="en"
)
os.environ.pop(
    "PYTHONDONTWRITEBYTECODE", None
)  # or each game that a test starts would compile all its source


def pytest_collection_finish():
    gc.freeze()  # or every full collection would walk all the tests and all that they import


def require(found, what):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty SIDE_HOME, with the test's own folder as the current one."""
    monkeypatch.setenv("SIDE_HOME", str(tmp_path / "side-home"))
    monkeypatch.setenv("SQUARED_HOME", str(tmp_path / "squared-home"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg-data"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "side-home"


@pytest.fixture(scope="session")
def corpus():
    require((SHARED / "corpus").is_dir(), "../shared/corpus")
    return SHARED / "corpus"


@pytest.fixture(scope="session")
def shared():
    """The folder of `cases/`, `samples/` and `vectors/`."""
    require((SHARED / "samples").is_dir(), "../shared/samples")
    return SHARED


@pytest.fixture(scope="session")
def needs():
    """`needs("sox")` skips the test where that program is missing, or fails it in CI."""

    def check(*programs):
        for program in programs:
            require(shutil.which(program), program)

    return check


@pytest.fixture
def software_opengl(monkeypatch):
    """Windows that have real OpenGL and no display. Whatever this machine has, it counts as no card."""
    pygame.display.quit()
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    monkeypatch.setenv("SDL_FRAMEBUFFER_ACCELERATION", "0")
    monkeypatch.setattr(screen, "_SOFTWARE", re.compile("^"))
    try:
        pygame.display.init()
        screen.try_opengl(needs_card=False)
    except (screen.TubeError, pygame.error):
        pygame.display.quit()
        require(False, "OpenGL through EGL")
    yield
    pygame.display.quit()


@pytest.fixture(scope="session")
def x_server(needs):
    needs("Xvfb", "openbox", "xdotool", "xwininfo")
    with Desktop() as server:
        yield server


@pytest.fixture
def desktop(x_server):
    """A real X display with a window manager. Programs launched on it end with the test."""
    yield x_server
    x_server.end_programs()
    x_server.xdotool("mouseup", 1, "mouseup", 3)  # or a test that failed in a drag would fail the next
