"""`squared` by itself and `squared preview`: the window, on the display or as a picture."""

import os
from pathlib import Path

from squared_win import __version__
from squared_win.board import LEVELS
from squared_win.cli.arguments import LARGEST_SCALE, Parser
from squared_win.game import Game
from squared_win.host import failure, loop
from squared_win.i18n import N_, _
from squared_win.store import disk
from squared_win.window import screenshot
from squared_win.window.appearance import choice

_PLAY_EPILOG = N_("""\
other commands, each with its own --help:
  puzzle     make a puzzle, and print its code
  solve      find a tour, or say why there is none
  preview    save a picture of the window
  launcher   add Squared to the desktop's application menu

examples:
  squared                      go on with the last game (Normal on a first start)
  squared --level easy         play on 5x5
  squared --size 7x9           play on 7 columns and 9 rows
  squared tuesday.json         open a saved game
  squared --puzzle CODE        play the puzzle that a friend sent
  squared solve 8x8            print a tour of the chessboard

SQUARED_HOME names another folder for the best times, settings and games in progress.""")

_PREVIEW_EPILOG = N_("""\
examples:
  squared preview empty.png --size 7x9
  squared preview tuesday.png tuesday.json --scale 2""")


def run_play(words: list[str]) -> int:
    parser = Parser("", _("Number every square of the sheet, moving like a chess knight."), _(_PLAY_EPILOG))
    parser.add_window_options(
        _("enlarge the window 1 to {most} times (default: to suit the display)").format(most=LARGEST_SCALE)
    )
    parser.add_argument(
        "--native-frame", action="store_true", help=_("use the system's title bar and border")
    )
    parser.add_argument("--version", action="version", version=f"squared {__version__}")
    options = parser.parse_args(words)
    start = parser.chosen_start(options)
    return loop.play(
        start, options.scale, options.native_frame, options.theme and choice.read_theme(options.theme)
    )


def run_preview(words: list[str]) -> int:
    parser = Parser(
        "preview",
        _("Save a picture of the window, with the whole board. Needs no display."),
        _(_PREVIEW_EPILOG),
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
    scheme = options.theme and choice.read_theme(options.theme)
    disk.write_atomically(options.out, screenshot.window_png(game, options.scale or 1, scheme))
    return 0


def alert(message: str) -> None:
    """For a start from an icon, where no terminal would show why there is no window."""
    failure.alert(message)
