"""`squared preview`."""

import os
from pathlib import Path

from squared_win.board import LEVELS
from squared_win.cli.arguments import LARGEST_SCALE, Parser
from squared_win.game import Game
from squared_win.i18n import N_, _
from squared_win.store import disk
from squared_win.window import screenshot
from squared_win.window.appearance import choice

_EPILOG = N_("""\
examples:
  squared preview empty.png --size 7x9
  squared preview tuesday.png tuesday.json --scale 2""")


def run(words: list[str]) -> int:
    parser = Parser(
        "preview", _("Save a picture of the window, with the whole board. Needs no display."), _(_EPILOG)
    )
    parser.add_argument("out", type=Path, metavar="OUT.png", help=_("the picture to write"))
    parser.add_window_options(
        _("enlarge the picture 1 to {most} times (default: 1)").format(most=LARGEST_SCALE)
    )
    parser.add_argument("--force", action="store_true", help=_("replace OUT.png if it exists"))
    options = parser.parse_intermixed_args(words)
    if options.out.suffix.lower() != ".png":
        parser.error(_("the picture's name must end in .png, and {name} does not").format(name=options.out))
    start = parser.chosen_start(options)
    if os.path.lexists(options.out) and not options.force:
        raise disk.file_error(options.out, _("it exists already; --force replaces it"))
    game = start if isinstance(start, Game) else Game(start or LEVELS["normal"])
    scheme = options.theme and choice.read(options.theme)
    disk.write_atomically(options.out, screenshot.window_png(game, options.scale or 1, scheme))
    return 0
