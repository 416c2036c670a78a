"""The second stage of a start: it builds the game, runs it, and ends it with nothing lost."""

import threading
from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path

from retro_host.ending import signals_call
from side_amiga.app.failure import alert, report_crash
from side_amiga.app.loop import Loop
from side_amiga.app.parts import assemble
from side_amiga.base.errors import SideError, Warn, with_filename
from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.base.worker import Job
from side_amiga.host.video.window import Window, open_display
from side_amiga.intuition.requesters.requester import Message
from side_amiga.rules.replay import Replay
from side_amiga.scenes import games
from side_amiga.scenes.context import Context
from side_amiga.scenes.director import Director
from side_amiga.scenes.workshop.common import Workshop
from side_amiga.settings import Options
from side_amiga.settings.tooltypes_file import migrate_stock_file


class _QuitAnyway(Message):
    """The question asked when something could not be saved on quitting."""

    def __init__(self, context: Context, problems: list[str]) -> None:
        text = "\n".join((_("Your changes could not be saved."), *map(printable, problems)))
        choices = (_("Quit Anyway"), context.ui.quit), (_("Go back"), self._go_back)
        super().__init__("Side", text, choices, default=-1)
        self.gone_back = False

    def _go_back(self) -> None:
        self.gone_back = True


def run(
    options: Options,
    seed: int | None,
    first: Replay | str,
    warn: Warn,
    complain: Warn,
    files: Sequence[Path] = (),
    window: Window | None = None,
) -> int:
    """Returns the exit status. `files` are dropped on the `first` scene, in the first stage's `window`."""
    try:
        with ExitStack() as opened:
            if window:
                opened.callback(window.close)  # before any alert
            migrate_stock_file(warn)
            context = assemble(options, warn, seed)
            open_display()
            games.begin(context, first)
            problems = _show(context, files, window)
    except SideError as error:
        complain(with_filename(_("Error starting Side"), error))
        alert(_("Error starting Side"), str(error))
        return 1
    except Exception as error:
        report_crash(error, complain)
        return 1
    for problem in problems:
        complain(problem)
    return int(bool(problems))


def _show(context: Context, files: Sequence[Path], window: Window | None) -> list[str]:
    """Returns why anything could not be kept. Unless a signal ends the game, the player may go back."""
    signalled = threading.Event()

    def end(_signal: int) -> None:
        signalled.set()
        context.ui.quit()

    with signals_call(end), closing(Loop(Director(context), window=window, boot=not files)) as loop:
        context.ui.worker.start(Job("open the packs that the first menu will list", Workshop(context).recent))
        if files:
            loop.director.drop(files)
        problems = _play(loop, context)
        while problems and not signalled.is_set():
            context.ui.quitting = False
            context.ui.ask(question := _QuitAnyway(context, problems))
            problems = _play(loop, context)
            if not question.gone_back:
                break
        if not signalled.is_set():
            loop.switch_off()
    return problems


def _play(loop: Loop, context: Context) -> list[str]:
    try:
        loop.window.exposed()
        loop.run()
    finally:
        problems = keep_everything(context)
    return problems


def keep_everything(context: Context) -> list[str]:
    """Returns why anything could not be kept."""
    for scene in context.scenes.all:
        scene.abandon()
    context.stores.saved_game.flush()  # first, since this runs after a crash too
    problems = []
    for requester in context.ui.requesters[::-1]:
        try:
            requester.abandon()
        except SideError as error:
            problems.append(str(error))
    context.stores.close()
    context.ui.worker.close()
    return problems
