"""The four menus."""

from functools import partial
from typing import Protocol

from squared_win.board import LEVELS
from squared_win.win98.frame.menu import SEPARATOR, Item
from squared_win.win98.frame.sizing import WindowSystem
from squared_win.window.chooser import GameChooser
from squared_win.window.coach import Coach
from squared_win.window.controller import GameController
from squared_win.window.dialogs import best_times, help
from squared_win.window.dialogs.custom import CustomDialog
from squared_win.window.dialogs.puzzles import CodeDialog, NewPuzzleDialog
from squared_win.window.options import AIDS, ZOOMS, Options


class Screen(WindowSystem, Protocol):
    """A window system that also has a full screen."""

    @property
    def full_screen(self) -> bool: ...
    def switch_full_screen(self) -> None: ...


def build(chooser: GameChooser, screen: Screen) -> list[Item]:
    desk = chooser.desk
    help_menu = [
        Item("&Rules", partial(help.rules, desk), "F1"),
        Item("&Puzzles", partial(help.puzzles, desk)),
        SEPARATOR,
        Item("&About Squared", partial(help.about, desk)),
    ]
    return [
        Item("&Game", items=_game_menu(chooser, screen)),
        Item("&Move", items=_move_menu(chooser.controller)),
        Item("&View", items=_view_menu(chooser.controller.options, screen)),
        Item("&Help", items=help_menu),
    ]


def _game_menu(chooser: GameChooser, screen: Screen) -> list[Item]:
    desk, controller, game = chooser.desk, chooser.controller, chooser.controller.game
    plain = None if game.puzzle else game.board
    levels = [
        Item(f"&{level.title()}", partial(chooser.choose_board, board), checked=plain == board, radio=True)
        for level, board in LEVELS.items()
    ]
    custom = partial(CustomDialog, desk, game.board, chooser.choose_board)
    code_menu = [
        Item("&Copy", chooser.copy_code, "Ctrl+C", enabled=bool(game.puzzle)),
        Item("&Paste", chooser.paste_code, "Ctrl+V"),
        Item(
            "&Show or Type...", partial(CodeDialog, desk, game.puzzle, chooser.copy_code, chooser.play_puzzle)
        ),
    ]
    return [
        Item("Ne&w", chooser.new, "F2"),
        Item("&Pause", controller.switch_pause, "F3", checked=controller.view.paused),
        SEPARATOR,
        *levels,
        Item("&Custom...", custom, checked=plain not in (None, *LEVELS.values()), radio=True),
        SEPARATOR,
        Item(
            "New Pu&zzle...",
            partial(NewPuzzleDialog, desk, chooser.profile, chooser.new),
            "F4",
            checked=not plain,
            radio=True,
        ),
        Item("Today'&s Puzzle", chooser.todays_puzzle),
        Item("P&uzzle Code", items=code_menu),
        SEPARATOR,
        Item("&Open...", chooser.ask_open, "Ctrl+O"),
        Item("Save &As...", chooser.ask_save, "Ctrl+S"),
        Item("Best &Times...", partial(best_times.show, desk, chooser.profile)),
        SEPARATOR,
        Item("E&xit", screen.close),
    ]


def _move_menu(controller: GameController) -> list[Item]:
    game, coach, shown = controller.game, Coach(controller), not controller.view.paused
    return [
        Item("&Undo", controller.undo, "Ctrl+Z", enabled=shown and (game.begun or bool(controller.replaced))),
        Item("&Redo", controller.redo, "Ctrl+Y", enabled=shown and bool(game.undone)),
        SEPARATOR,
        Item("&Hint", coach.hint, "H", enabled=shown and not game.won),
        Item("&Back to Last Winnable Move", coach.go_back, enabled=shown and game.unfinished),
        Item("&Show Solution", coach.show_solution, enabled=shown and not game.won),
    ]


def _view_menu(options: Options, screen: Screen) -> list[Item]:
    zoom_menu = [
        Item("&In", partial(options.step_zoom, 1), "+", enabled=options.zoom < ZOOMS[-1]),
        Item("&Out", partial(options.step_zoom, -1), "-", enabled=options.zoom > ZOOMS[0]),
        SEPARATOR,
        *(
            Item(f"{zoom}%", partial(options.set_zoom, zoom), checked=zoom == options.zoom, radio=True)
            for zoom in ZOOMS
        ),
    ]
    return [
        *(
            Item(label, partial(options.switch, aid), checked=options.is_on(aid))
            for aid, label in AIDS.items()
        ),
        SEPARATOR,
        Item("&Zoom", items=zoom_menu),
        Item("&Full Screen", screen.switch_full_screen, "F11", checked=screen.full_screen),
    ]
