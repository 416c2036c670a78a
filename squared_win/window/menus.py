"""The four menus."""

from functools import partial
from typing import Protocol

from squared_win.board import LEVELS
from squared_win.win98.frame.frame import WindowSystem
from squared_win.win98.frame.menu import SEPARATOR, Item
from squared_win.window import dialogs
from squared_win.window.coach import Coach
from squared_win.window.controller import GameController
from squared_win.window.options import AIDS, ZOOMS


class Screen(WindowSystem, Protocol):
    @property
    def full_screen(self) -> bool: ...
    def switch_full_screen(self) -> None: ...


def build(controller: GameController, coach: Coach, screen: Screen) -> list[Item]:
    game, options = controller.game, controller.options
    levels = [
        Item(
            f"&{level.title()}", partial(controller.new_game, board), checked=game.board == board, radio=True
        )
        for level, board in LEVELS.items()
    ]
    game_menu = [
        Item("Ne&w", controller.new_game, "F2"),
        SEPARATOR,
        *levels,
        Item("&Custom...", controller.custom, checked=game.board not in LEVELS.values(), radio=True),
        SEPARATOR,
        Item("&Open...", controller.ask_open, "Ctrl+O"),
        Item("Save &As...", controller.ask_save, "Ctrl+S"),
        Item("Best &Times...", controller.best_times),
        SEPARATOR,
        Item("E&xit", screen.close),
    ]
    move_menu = [
        Item("&Undo", controller.undo, "Ctrl+Z", enabled=bool(game.moves or controller.replaced)),
        Item("&Redo", controller.redo, "Ctrl+Y", enabled=bool(game.undone)),
        SEPARATOR,
        Item("&Hint", coach.hint, "H", enabled=not game.won),
        Item("&Back to Last Winnable Move", coach.go_back, enabled=bool(game.moves) and not game.won),
        Item("&Show Solution", coach.show_solution, enabled=not game.won),
    ]
    zoom_menu = [
        Item("&In", partial(options.step_zoom, 1), "+", enabled=options.zoom < ZOOMS[-1]),
        Item("&Out", partial(options.step_zoom, -1), "-", enabled=options.zoom > ZOOMS[0]),
        SEPARATOR,
        *(
            Item(f"{zoom}%", partial(options.set_zoom, zoom), checked=zoom == options.zoom, radio=True)
            for zoom in ZOOMS
        ),
    ]
    view_menu = [
        *(
            Item(label, partial(options.switch, aid), checked=options.is_on(aid))
            for aid, label in AIDS.items()
        ),
        SEPARATOR,
        Item("&Zoom", items=zoom_menu),
        Item("&Full Screen", screen.switch_full_screen, "F11", checked=screen.full_screen),
    ]
    help_menu = [
        Item("&Rules", partial(dialogs.rules, controller.desk), "F1"),
        SEPARATOR,
        Item("&About Squared", partial(dialogs.about, controller.desk)),
    ]
    menus = {"&Game": game_menu, "&Move": move_menu, "&View": view_menu, "&Help": help_menu}
    return [Item(label, items=items) for label, items in menus.items()]
