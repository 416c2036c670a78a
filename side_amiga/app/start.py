"""Starting the game, or saying why it cannot start."""

import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from side_amiga.app.ending import QuitAnyway, keep_everything
from side_amiga.app.failure import alert, report_crash
from side_amiga.app.loop import Loop
from side_amiga.app.parts import assemble
from side_amiga.base.errors import SideError, Warn
from side_amiga.base.i18n import _
from side_amiga.host.video.window import open_display
from side_amiga.scenes.director import Director
from side_amiga.scenes.navigator import Navigator
from side_amiga.settings import Options


def run(
    options: Options,
    seed: int | None,
    begin: Callable[[Navigator], None],
    warn: Warn,
    complain: Warn,
    files: Sequence[Path] = (),
) -> int:
    """`begin` chooses the first scene, and `files` are dropped on it. Returns the exit status."""
    try:
        navigator = assemble(options, warn, seed)
        open_display()
        begin(navigator)
        problems = _show(navigator, files)
    except SideError as error:
        complain(_("Error starting Side: {cause}").format(cause=error))
        alert(_("Error starting Side"), str(error))
        return 1
    except Exception as error:
        report_crash(error, complain)
        return 1
    for problem in problems:
        complain(problem)
    return int(bool(problems))


def _show(navigator: Navigator, files: Sequence[Path]) -> list[str]:
    """Returns why anything could not be kept. Unless a signal ends the game, the player may go back."""
    signalled = threading.Event()

    def end() -> None:
        signalled.set()
        navigator.ui.quit()

    with _signals_call(end), closing(Loop(Director(navigator))) as loop:
        if files:
            loop.director.drop(files)
        problems = _play(loop, navigator)
        while problems and not signalled.is_set():
            navigator.ui.quitting = False
            navigator.ui.ask(question := QuitAnyway(navigator, problems))
            problems = _play(loop, navigator)
            if not question.gone_back:
                break
    return problems


def _play(loop: Loop, navigator: Navigator) -> list[str]:
    try:
        loop.window.exposed()
        loop.run()
    finally:
        problems = keep_everything(navigator)
    return problems


@contextmanager
def _signals_call(action: Callable[[], None]) -> Iterator[None]:
    """Ctrl+C and the like end the game between two steps, as Quit does."""
    numbers = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
    before = {number: signal.signal(number, lambda *_details: action()) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler or signal.SIG_DFL)
