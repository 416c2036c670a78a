"""Single frames of each screen, for previews."""

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.intuition.canvas import Frame
from side_amiga.intuition.menu_bar import MenuBar
from side_amiga.rules.game import Game
from side_amiga.rules.well import ROWS
from side_amiga.scenes.board.match import Match
from side_amiga.scenes.board.view import BoardScene
from side_amiga.scenes.menus.strip import about, menu_strip
from side_amiga.scenes.navigator import Navigator
from side_amiga.scenes.scene import Stage
from side_amiga.scenes.screens.showcase import Showcase


def still(stage: Stage, screen: str) -> Frame:
    flow = Navigator(stage)
    if screen == "game":
        flow.scene = _game_in_progress(stage)
    elif screen == "sheet":
        flow.scene = Showcase(stage, flow.show_table)
    elif screen != "cover":
        flow.show_table()
    elif stage.resources.cover:
        flow.show_cover()
    else:
        raise SideError(_("there is no cover to show: set COVER to a picture"))
    sprites = flow.scene.sprites()
    if screen == "menu":
        sprites += MenuBar(menu_strip(stage, flow)).sprites()
    elif screen == "about":
        sprites += about().sprites()
    return Frame(flow.scene.colors()[0], sprites)


def _game_in_progress(stage: Stage) -> BoardScene:
    """A real game, played without thought until the well is worth looking at."""
    game = Game(3, stage.settings.colors)
    while sum(map(len, game.state.well)) < 20 or not game.state.best_wave:
        game.run_to(game.tick + 50)
        game.push(len(game.moves) * 3 % (ROWS - 1))
    while len(game.state.stack) < 3:
        game.run_to(game.due)
    game.run_to(game.tick + 50)
    board = BoardScene(stage, Match(game, stage.cues.append))
    board.row = 4
    return board
