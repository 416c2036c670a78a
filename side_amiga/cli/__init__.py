"""The `side` command. Each group of commands is a module with a `run(command, arguments)`, loaded on use."""

import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _, system_language, translator, use_language
from side_amiga.cli.common import COMMANDS, complain, give_up_on


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    use_language(system_language())
    translator.translate_argparse()
    _prepare_streams()
    command = arguments.pop(0) if arguments and arguments[0] in COMMANDS else ""
    gc.disable()  # a launch makes no garbage worth a tenth of its time; the loop turns it on again
    module = importlib.import_module(f"side_amiga.cli.{COMMANDS[command].module if command else 'play'}")
    try:
        if command:
            gc.enable()
        status: int = module.run(command, arguments)
        sys.stdout.flush()
    except SideError as error:
        complain(str(error))
        return 1
    except MemoryError:
        complain(_("not enough memory"))
        return 1
    except OSError as error:  # the report's reader has gone, or its disk is full
        if not isinstance(error, BrokenPipeError):
            complain(error.strerror if error.strerror and not error.filename else str(error))
        give_up_on(sys.stdout)
        return 1
    except KeyboardInterrupt:
        return 130
    finally:
        gc.enable()
    return status


def windowed() -> int:
    """With no console, a bad command line or a command's failure can only be told in the alert."""
    if sys.stderr:
        return main()
    sys.stderr = said = io.StringIO()
    try:
        status = main()
    except SystemExit as stop:
        status = int(stop.code or 0)
    game_has_alerted = status == 1 and not COMMANDS.keys() & sys.argv[1:2]
    if status and said.getvalue() and not game_has_alerted:
        from side_amiga.app.failure import alert  # late: few commands need a window

        alert("Side", said.getvalue().splitlines()[-1])
    return status


def _prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # under pythonw, or closed: print() would send warnings into the report
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):  # a console that lacks a letter must not stop the report
            piped = sys.platform == "win32" and not stream.isatty()  # it would get the old code page
            stream.reconfigure(encoding="utf-8" if piped else None, errors="backslashreplace")
