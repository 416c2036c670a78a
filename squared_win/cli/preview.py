"""`squared preview`."""

import os
from pathlib import Path

from squared_win.board import LEVELS
from squared_win.cli.arguments import LARGEST_SCALE, Parser
from squared_win.game import Game
from squared_win.store import disk

_EPILOG = """\
examples:
  squared preview empty.png --size 7x9
  squared preview tuesday.png tuesday.json --scale 2"""


def run(words: list[str]) -> int:
    parser = Parser(
        "preview", "Save a picture of the window, with the whole board. Needs no display.", _EPILOG
    )
    parser.add_argument("out", type=Path, metavar="OUT.png", help="the picture to write")
    parser.add_window_options(f"enlarge the picture 1 to {LARGEST_SCALE} times (default: 1)")
    parser.add_argument("--force", action="store_true", help="replace OUT.png if it exists")
    options = parser.parse_intermixed_args(words)
    if options.out.suffix.lower() != ".png":
        parser.error(f"the picture's name must end in .png, and {options.out} does not")
    start = parser.chosen_start(options)
    if os.path.lexists(options.out) and not options.force:
        raise disk.file_error(options.out, "it exists already; --force replaces it")
    from squared_win.window import screenshot

    game = start if isinstance(start, Game) else Game(start or LEVELS["normal"])
    disk.write_atomically(options.out, screenshot.window_png(game, options.scale or 1))
    return 0
