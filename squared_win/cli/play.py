"""`squared` by itself: the game."""

from squared_win import __version__
from squared_win.cli.arguments import LARGEST_SCALE, Parser
from squared_win.host import failure, loop
from squared_win.i18n import N_, _
from squared_win.window.appearance import choice

_EPILOG = N_("""\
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


def run(words: list[str]) -> int:
    parser = Parser("", _("Number every square of the sheet, moving like a chess knight."), _(_EPILOG))
    parser.add_window_options(
        _("enlarge the window 1 to {most} times (default: to suit the display)").format(most=LARGEST_SCALE)
    )
    parser.add_argument(
        "--native-frame", action="store_true", help=_("use the system's title bar and border")
    )
    parser.add_argument("--version", action="version", version=f"squared {__version__}")
    options = parser.parse_args(words)
    start = parser.chosen_start(options)
    return loop.play(start, options.scale, options.native_frame, options.theme and choice.read(options.theme))


def alert(message: str) -> None:
    """For a start from an icon, where no terminal would show why there is no window."""
    failure.alert(message)
