"""Single frames of each screen, for previews."""

from collections.abc import Callable, Mapping

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.intuition.canvas import Frame
from side_amiga.intuition.menu_bar import MenuBar
from side_amiga.intuition.requesters.requester import stack_sprites
from side_amiga.rules.game import Game
from side_amiga.rules.well import ROWS
from side_amiga.scenes.board.match import Match
from side_amiga.scenes.board.view import BoardScene
from side_amiga.scenes.dialogs.about import about
from side_amiga.scenes.menus.strip import pictured_strip
from side_amiga.scenes.navigator import Navigator
from side_amiga.scenes.scene import Scene
from side_amiga.scenes.screens.cover import Cover
from side_amiga.scenes.screens.high_scores import HighScoreScreen
from side_amiga.scenes.screens.showcase import Showcase
from side_amiga.scenes.theme import LiveTheme
from side_amiga.store.scores import Entry


def still(navigator: Navigator, screen: str, tables: Mapping[int, list[Entry]]) -> Frame:
    """`tables` are the high scores to show, by their number of colours. No store is touched."""
    navigator.scene = scene = _scene(navigator, screen, lambda colors: tables.get(colors, []))
    sprites = scene.sprites()
    if screen == "menu":
        sprites += MenuBar(pictured_strip(navigator)).sprites()
    elif screen == "about":
        sprites += stack_sprites([about()], *scene.colors())
    return Frame(scene.colors()[0], sprites)


def _scene(navigator: Navigator, screen: str, top: Callable[[int], list[Entry]]) -> Scene:
    themes, settings, assets = navigator.themes, navigator.session.settings, navigator.session.assets
    if screen == "game":
        colors = settings.current.colors
        return _game_in_progress(themes, colors, max((entry.score for entry in top(colors)), default=0))
    if screen == "sheet":
        return Showcase(themes, _stay)
    if screen != "cover":
        return HighScoreScreen(themes, settings, navigator.ui, top, start=_stay, watch=_stay, idle=_stay)
    if not assets.cover:
        raise SideError(_("there is no cover to show: set COVER to a picture"))
    return Cover(themes, navigator.session.palettes, _stay)


def _stay(*_details: object) -> None:
    """A still goes nowhere."""


def _game_in_progress(themes: LiveTheme, colors: int, best: int) -> BoardScene:
    """A real game, played without thought until the well is worth looking at."""
    game = Game(3, colors)
    while sum(map(len, game.state.well)) < 20 or not game.state.best_wave:
        game.run_to(game.tick + 50)
        game.push(len(game.moves) * 3 % (ROWS - 1))
    while len(game.state.stack) < 3:
        game.run_to(game.due)
    game.run_to(game.tick + 50)
    board = BoardScene(themes, Match(game, _stay), best)
    board.row = 4
    return board
