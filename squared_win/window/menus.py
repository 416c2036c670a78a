"""The menus."""

from functools import partial
from typing import Protocol

from retro_host.keyboard import fullscreen_key
from squared_win.i18n import N_, _
from squared_win.puzzle_game import PuzzleGame
from squared_win.win98.frame.menu import SEPARATOR, Item
from squared_win.win98.frame.sizing import WindowSystem
from squared_win.win98.widget import Action
from squared_win.window.chooser import GameChooser
from squared_win.window.coach import coach_for
from squared_win.window.controller import GameController
from squared_win.window.dialogs import help, records
from squared_win.window.dialogs.custom import CustomDialog
from squared_win.window.dialogs.puzzles import CodeDialog, NewPuzzleDialog
from squared_win.window.options import AIDS, FLAT, MONITOR, TUBE, ZOOMS, Options
from squared_win.window.wording import LEVEL_LABELS


class Screen(WindowSystem, Protocol):
    """A window system that also has a full screen."""

    @property
    def full_screen(self) -> bool: ...
    @property
    def on_tube(self) -> bool: ...
    def switch_full_screen(self) -> None: ...


def build(chooser: GameChooser, screen: Screen, ask_appearance: Action) -> list[Item]:
    desk, puzzle = chooser.desk, chooser.controller.game.puzzle
    help_menu = [
        Item(_("&Rules"), partial(help.rules, desk), "" if puzzle else "F1"),
        Item(_("&Puzzles"), partial(help.puzzles, desk), "F1" if puzzle else ""),
        SEPARATOR,
        Item(_("&About Squared"), partial(help.about, desk)),
    ]
    return [
        Item(_("&Game"), items=_game_menu(chooser, screen)),
        Item(_("&Puzzle"), items=_puzzle_menu(chooser)),
        Item(_("&Move"), items=_move_menu(chooser.controller)),
        Item(_("&View"), items=_view_menu(chooser.controller.options, screen, ask_appearance)),
        Item(_("&Help"), items=help_menu),
    ]


def _game_menu(chooser: GameChooser, screen: Screen) -> list[Item]:
    desk, controller, game = chooser.desk, chooser.controller, chooser.controller.game
    plain = None if game.puzzle else game.board
    levels = [
        Item(_(label), partial(chooser.choose_board, board), checked=plain == board, radio=True)
        for board, label in LEVEL_LABELS.items()
    ]
    custom = partial(CustomDialog, desk, game.board, chooser.choose_board)
    return [
        Item(_("Ne&w"), chooser.new, "F2"),
        Item(_("&Pause"), controller.switch_pause, "F3", checked=controller.view.paused),
        SEPARATOR,
        *levels,
        Item(_("&Custom..."), custom, checked=plain not in (None, *LEVEL_LABELS), radio=True),
        SEPARATOR,
        Item(_("&Open..."), chooser.ask_open, "Ctrl+O"),
        Item(_("Save &As..."), chooser.ask_save, "Ctrl+S"),
        Item(_("Best &Times..."), partial(records.best_times, desk, chooser.profile)),
        SEPARATOR,
        Item(_("&Sound"), partial(controller.options.switch, "silence"), checked=controller.options.sound),
        SEPARATOR,
        Item(_("E&xit"), screen.close),
    ]


def _puzzle_menu(chooser: GameChooser) -> list[Item]:
    desk, puzzle = chooser.desk, chooser.controller.game.puzzle
    return [
        Item(_("&New Puzzle..."), partial(NewPuzzleDialog, desk, chooser.profile, chooser.new), "F4"),
        Item(_("&Today's Puzzle"), chooser.todays_puzzle),
        Item(_("Ca&lendar..."), chooser.calendar),
        SEPARATOR,
        Item(_("&Copy Code"), chooser.copy_code, "Ctrl+C", enabled=bool(puzzle)),
        Item(_("&Paste Code"), chooser.paste_code, "Ctrl+V"),
        Item(
            _("&Show or Type Code..."),
            partial(CodeDialog, desk, puzzle, chooser.copy_code, chooser.play_puzzle),
        ),
    ]


def _move_menu(controller: GameController) -> list[Item]:
    game, coach, shown = controller.game, coach_for(controller), not controller.view.paused
    playing, back, solving = shown and not game.won, _("&Back to Last Winnable Move"), []
    if isinstance(game, PuzzleGame):
        back = _("Erase &Wrong Numbers")
        solving = [
            Item(_("&Turn to Next Gap"), partial(controller.turn, game), "T", enabled=playing),
            Item(_("&Pencil In..."), partial(controller.pencil, game), "P", enabled=playing),
            Item(_("&Erase"), partial(controller.erase, game), N_("Delete"), enabled=playing),
            SEPARATOR,
        ]
    return [
        Item(
            _("&Undo"), controller.undo, "Ctrl+Z", enabled=shown and (game.begun or bool(controller.replaced))
        ),
        Item(_("&Redo"), controller.redo, "Ctrl+Y", enabled=shown and game.can_redo),
        SEPARATOR,
        *solving,
        Item(_("&Hint"), coach.hint, "H", enabled=playing),
        Item(back, coach.go_back, enabled=playing and game.begun),
        Item(_("&Show Solution"), coach.show_solution, enabled=playing),
    ]


def _view_menu(options: Options, screen: Screen, ask_appearance: Action) -> list[Item]:
    zoom_menu = [
        Item(_("&In"), partial(options.step_zoom, 1), "+", enabled=options.zoom < ZOOMS[-1]),
        Item(_("&Out"), partial(options.step_zoom, -1), "-", enabled=options.zoom > ZOOMS[0]),
        SEPARATOR,
        *(
            Item(f"{zoom}%", partial(options.set_zoom, zoom), checked=zoom == options.zoom, radio=True)
            for zoom in ZOOMS
        ),
    ]
    return [
        *(
            Item(_(label), partial(options.switch, aid), checked=options.is_on(aid))
            for aid, label in AIDS.items()
        ),
        SEPARATOR,
        Item(_("&Zoom"), items=zoom_menu),
        Item(_("&Appearance..."), ask_appearance),
        SEPARATOR,
        Item(_("&Full Screen"), screen.switch_full_screen, fullscreen_key(), checked=screen.full_screen),
        Item(
            _("Picture &Tube"),
            partial(options.profile.set, MONITOR, FLAT if screen.on_tube else TUBE),
            enabled=screen.full_screen,
            checked=screen.on_tube,
        ),
    ]


def desktop_icons(chooser: GameChooser, show_window: Action, ask_appearance: Action) -> list[Item]:
    return [
        Item("&Squared", show_window, icon="squared-32"),
        Item(
            _("&Help"),
            partial(help.puzzles if chooser.controller.game.puzzle else help.rules, chooser.desk),
            icon="help-32",
        ),
        Item(
            _("Best &Times..."), partial(records.best_times, chooser.desk, chooser.profile), icon="times-32"
        ),
        Item(_("A&ppearance..."), ask_appearance, icon="appearance-32"),
    ]


def start_menu(icons: list[Item], screen: Screen) -> list[Item]:
    return [
        *icons,
        SEPARATOR,
        Item(_("&Leave Full Screen"), screen.switch_full_screen, icon="windowed-32"),
        Item(_("Sh&ut Down"), screen.close, icon="shut-down-32"),
    ]
