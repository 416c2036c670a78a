"""The settings while the game runs, and the menu choices that change them."""

from collections.abc import Callable, Collection, Mapping

from side_amiga.base.errors import Warn
from side_amiga.base.i18n import use_language
from side_amiga.base.watcher import Watcher
from side_amiga.settings import Options, Settings, load_translated
from side_amiga.tooltypes.values import Option, as_text


class LiveSettings:
    """`current` is set by `Assets`, once the pictures that it names have loaded."""

    current: Settings

    def __init__(
        self, options: Options, remembered: dict[str, str], keep: Callable[[str, str], None], warn: Warn
    ) -> None:
        """`keep` stores a menu choice for later runs."""
        self.watcher = Watcher()
        self.remembered = remembered
        self._options = options
        self._keep = keep
        self._warn = warn
        self._warned: list[str] = []
        self._chosen: dict[str, str] = {}

    def choose(self, **choices: Option) -> None:
        """Menu choices, by their names in Settings."""
        self.current = self.current._replace(**choices)  # type: ignore[arg-type]
        if "language" in choices:
            use_language(self.current.language)
        for name, value in choices.items():
            self.remember(name.upper(), as_text(value))

    def remember(self, key: str, text: str) -> None:
        self._chosen[key] = text
        self._keep(key, text)

    def unchoose(self, keys: Collection[str]) -> None:
        """Let the tooltypes outrank these choices, as they will at the next start."""
        self.remembered |= {key: self._chosen.pop(key) for key in keys if key in self._chosen}

    def read(self, choices: Mapping[str, str]) -> Settings:
        """Twice if it names new files: a save before they were watched would be missed."""
        for _attempt in range(2):
            warnings: list[str] = []
            chosen = {**self._chosen, **choices}
            settings = load_translated(self._options, self.remembered, chosen, warnings.append)
            if not self.watcher.add(settings.watched):
                break
        else:
            self.watcher.changing = True  # saved between the two reads, so a reload has to follow
        for message in warnings:
            if message not in self._warned:
                self._warn(message)
        self._warned = warnings
        return settings
