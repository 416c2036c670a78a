"""Starting the game, or saying why it cannot start."""

import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress

from side_amiga.app.ending import QuitAnyway, keep_everything
from side_amiga.app.loop import Loop
from side_amiga.app.parts import assemble
from side_amiga.base.errors import SideError, Warn
from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.host import sdl
from side_amiga.host.input.devices import Closed, Devices
from side_amiga.host.video.flat import DisplayConfig
from side_amiga.host.video.window import Window, is_unseen, open_display
from side_amiga.intuition.alert import alert_frame
from side_amiga.intuition.events import Key, Pressed
from side_amiga.scenes.director import Director
from side_amiga.scenes.navigator import Navigator
from side_amiga.settings import Options
from side_amiga.tooltypes.modes import DEFAULT_MODE

_ALERT_SECONDS = 20
_ALERT_BLINK = 0.6


def run(
    options: Options, seed: int | None, begin: Callable[[Navigator], None], warn: Warn, complain: Warn
) -> int:
    """`begin` chooses the first scene. Returns the exit status."""
    try:
        navigator = assemble(options, warn, seed)
    except SideError as error:
        complain(_("Error starting Side: {cause}").format(cause=error))
        with suppress(SideError):  # with no display, it has been said as well as it can be
            _alert(printable(str(error)))
        return 1
    open_display()
    begin(navigator)
    signalled = threading.Event()

    def end() -> None:
        signalled.set()
        navigator.ui.quit()

    with _signals_call(end), closing(Loop(Director(navigator))) as loop:
        problems = _play(loop, navigator)
        while problems and not signalled.is_set():
            navigator.ui.quitting = False
            navigator.ui.ask(question := QuitAnyway(navigator, problems))
            problems = _play(loop, navigator)
            if not question.gone_back:
                break
    for problem in problems:
        complain(problem)
    return int(bool(problems))


def _play(loop: Loop, navigator: Navigator) -> list[str]:
    """Until the player quits. Returns why anything could not be kept."""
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


def _alert(cause: str) -> None:
    """It leaves by itself in the end, since a script may be waiting for the exit status."""
    open_display()
    if is_unseen():
        return
    with closing(
        Window(DisplayConfig(DEFAULT_MODE, whole=False, lined=True), None, fullscreen=False)
    ) as window:
        devices, started = Devices(window), time.monotonic()
        devices.gamepads.start()
        advice = _("Press left mouse button to continue.")
        while (age := time.monotonic() - started) < _ALERT_SECONDS:
            if any(isinstance(event, Pressed | Key | Closed) for event in devices.poll(age)):
                break
            window.show(alert_frame(_("Error starting Side"), cause, advice, age // _ALERT_BLINK % 2 == 0))
            sdl.wait_for_input(0.1)
