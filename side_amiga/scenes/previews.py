"""Single frames of each screen, for previews."""

from collections.abc import Mapping

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.intuition.canvas import Frame
from side_amiga.intuition.menu_bar import MenuBar
from side_amiga.intuition.requesters.requester import stack_sprites
from side_amiga.rules.game import Game
from side_amiga.rules.well import ROWS
from side_amiga.scenes.board.drawing import BoardView
from side_amiga.scenes.board.match import Match
from side_amiga.scenes.context import Context
from side_amiga.scenes.menus.game import about
from side_amiga.scenes.menus.strip import pictured_strip
from side_amiga.scenes.scene import Scene
from side_amiga.scenes.screens.cover import Cover
from side_amiga.scenes.screens.high_scores import HighScoreScreen, Ways
from side_amiga.scenes.screens.showcase import Showcase
from side_amiga.scenes.theme import Theme
from side_amiga.store.scores import Entry

Tables = Mapping[int, list[Entry]]


def still(context: Context, screen: str, tables: Tables) -> Frame:
    """`tables` are the high scores to show, by their number of colours. No store is touched."""
    if screen == "game":
        colors = context.session.settings.colors
        best = max((entry.score for entry in tables.get(colors, ())), default=0)
        return game_in_progress(context.themes.current, colors, best)
    context.scenes.reset(scene := _scene(context, screen, tables))
    sprites = scene.drawn()
    if screen == "menu":
        sprites += MenuBar(pictured_strip(context)).sprites()
    elif screen == "about":
        sprites += stack_sprites([about()], *scene.colors())
    return Frame(scene.colors()[0], sprites)


def game_in_progress(theme: Theme, colors: int, best: int = 0) -> Frame:
    """A real game, played without thought until the well is worth looking at."""
    game = Game(3, colors)
    while sum(map(len, game.state.well)) < 20 or not game.state.best_wave:
        game.run_to(game.tick + 50)
        game.push(len(game.moves) * 3 % (ROWS - 1))
    while len(game.state.stack) < 3:
        game.run_to(game.due)
    game.run_to(game.tick + 50)
    return Frame(theme.sheet.palette, theme.dressed(BoardView(Match(game), best=best).sprites(theme, row=4)))


def _scene(context: Context, screen: str, tables: Tables) -> Scene:
    if screen == "sheet":
        return Showcase(context)
    if screen != "cover":
        parts = context.themes, context.session, context.ui, lambda colors: tables.get(colors, [])
        return HighScoreScreen(*parts, Ways._make(_stay for _way in Ways._fields))
    if not context.session.loaded.cover:
        raise SideError(_("there is no cover to show: set COVER to a picture"))
    return Cover(context)


def _stay(*_details: object) -> None:
    """A still goes nowhere."""
