from typing import NamedTuple

import pytest

from side_amiga.base.i18n import use_language
from side_amiga.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def english():
    yield
    use_language("en")


@pytest.fixture
def start(request, monkeypatch):
    """Starts the game in this process. Starting it again quits the one before, as a restart.

    Only the tests in `sound` get a sound device, which would be a third of each other test's time.
    """
    from tests.side.playing import Player

    if request.path.parent.name != "sound" and "desktop" not in request.fixturenames:
        monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    running = []

    def restart(*tooltypes, **options):
        if running:
            running.pop().close()
        running.append(Player(*tooltypes, **options))
        return running[0]

    yield restart
    for game in running:
        game.close()


@pytest.fixture
def side(capsys):
    """Runs the `side` command in this process."""

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Ran(status, *capsys.readouterr())

    return run


@pytest.fixture(autouse=True)
def trash(tmp_path, monkeypatch):
    """A folder that stands in for the system's trash, which no test may touch."""
    folder = tmp_path / "trash"

    def throw_away(path):
        folder.mkdir(exist_ok=True)
        path.rename(folder / f"{len(list(folder.iterdir()))}-{path.name}")

    monkeypatch.setattr("side_amiga.base.trash.send2trash", throw_away)
    return folder


@pytest.fixture
def launched(monkeypatch):
    """What was handed to the file manager or the paint program, neither of which is started."""
    paths = []
    monkeypatch.setattr("side_amiga.base.opener._run", lambda command, path, warn: paths.append(path))
    monkeypatch.setattr("os.startfile", lambda path, *verb: paths.append(path), raising=False)
    return paths
