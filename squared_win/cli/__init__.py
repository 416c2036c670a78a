"""The `squared` command. pygame is loaded only by the commands that draw."""

import io
import os
import sys
from collections.abc import Sequence

from squared_win.cli import printing
from squared_win.errors import SquaredError
from squared_win.i18n import translator

_TEXT_COMMANDS = {"solve": printing.run_solve, "puzzle": printing.run_puzzle}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    unseen = sys.stderr is None  # under pythonw, or closed
    if unseen:
        sys.stderr = io.StringIO()  # or print() would send errors into the report
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Windows would write to a pipe in its old code page
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    translator.use(translator.system_language())
    translator.translate_argparse()
    commands, alert = _TEXT_COMMANDS, None
    if not commands.keys() & words[:1]:
        from squared_win.cli import launcher, play, preview  # late, because they load pygame

        commands = {"preview": preview.run, "launcher": launcher.run}
    if commands.keys() & words[:1]:
        command = commands[words.pop(0)]
    else:
        command, alert = play.run, play.alert
    try:
        status = command(words)
        print(end="", flush=True)
    except KeyboardInterrupt:
        return 130
    except (SquaredError, OSError) as error:
        if not isinstance(error, BrokenPipeError):
            print(f"squared: {error}", file=sys.stderr)
        from_an_icon = unseen or (getattr(sys, "frozen", False) and not sys.stderr.isatty())
        if from_an_icon and alert:
            alert(str(error))
        if isinstance(error, OSError):  # from stdout: drop what is left, or Python complains as it exits
            sys.stdout = None
        return 1
    return status
