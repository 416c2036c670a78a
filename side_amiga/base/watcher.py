"""Notices when files are saved. A few `stat` calls a second cost next to nothing, and work everywhere."""

from collections.abc import Mapping

from side_amiga.base.files import Stamp, stamp

_INTERVAL = 0.2
_SETTLE = 0.05


class Watcher:
    def __init__(self) -> None:
        self.due = 0.0
        self.changing = False
        self._seen: Mapping[str, Stamp] = {}

    def watch(self, stamps: Mapping[str, Stamp]) -> None:
        """These files only. Take each stamp before reading its file, or a save in between is missed."""
        self._seen, self.changing = stamps, False

    def saved(self, now: float) -> bool:
        """True once something has changed and has then been left alone for a moment. Ask when it is `due`."""
        before, self._seen = self._seen, {name: stamp(name) for name in self._seen}
        was_changing, self.changing = self.changing, before != self._seen
        self.due = now + (_SETTLE if self.changing else _INTERVAL)
        return was_changing and not self.changing
