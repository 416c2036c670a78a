"""What a running game holds: its settings and pictures, a pack on trial, and the player's stores."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from side_amiga.base.errors import Warn
from side_amiga.session.assets import Assets
from side_amiga.session.live_settings import LiveSettings
from side_amiga.session.pack_choice import PackChoice
from side_amiga.session.palette_choice import PaletteChoice
from side_amiga.session.saved_game import SavedGame
from side_amiga.store.games import KeptGames
from side_amiga.store.preferences import Preferences
from side_amiga.store.scores import Scores


class Stores:
    """The player's files, each opened when it is first needed."""

    def __init__(self, warn: Warn, tell: Callable[[str], None]) -> None:
        self._warn = warn
        self._tell = tell

    @cached_property
    def preferences(self) -> Preferences:
        return Preferences(self._warn)

    @cached_property
    def scores(self) -> Scores:
        return Scores(self._warn)

    @cached_property
    def saved_game(self) -> SavedGame:
        return SavedGame(KeptGames(self._warn), self._tell)

    def close(self) -> None:
        self.saved_game.flush()
        self.scores.close()
        self.preferences.close()


class Session(NamedTuple):
    """For the navigator and the menus, which hand each scene the parts that it uses."""

    settings: LiveSettings
    assets: Assets
    packs: PackChoice
    palettes: PaletteChoice
    stores: Stores
