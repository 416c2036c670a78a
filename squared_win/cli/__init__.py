"""The `squared` command. Only the module of the command that was given is loaded."""

import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence

from squared_win.errors import SquaredError
from squared_win.i18n import translator

_COMMANDS = {
    "solve": ("printing", "run_solve"),
    "puzzle": ("printing", "run_puzzle"),
    "preview": ("showing", "run_preview"),
    "launcher": ("launcher", "run"),
}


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
    named = words.pop(0) if _COMMANDS.keys() & words[:1] else ""
    home, function = _COMMANDS.get(named, ("showing", "run_play"))
    gc.disable()  # what is imported lives to the end, and looking through it for garbage slows the launch
    module = importlib.import_module(f"squared_win.cli.{home}")
    gc.freeze()
    gc.enable()
    try:
        status: int = getattr(module, function)(words)
        print(end="", flush=True)
    except KeyboardInterrupt:
        return 130
    except (SquaredError, OSError) as error:
        if not isinstance(error, BrokenPipeError):
            print(f"squared: {error}", file=sys.stderr)
        from_an_icon = unseen or (getattr(sys, "frozen", False) and not sys.stderr.isatty())
        if from_an_icon and not named:
            module.alert(str(error))
        if isinstance(error, OSError):  # from stdout: drop what is left, or Python complains as it exits
            sys.stdout = None
        return 1
    return status
