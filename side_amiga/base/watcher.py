"""Notices when files are saved. A few `stat` calls a second cost next to nothing, and work everywhere."""

from collections.abc import Sequence
from pathlib import Path

from side_amiga.base.files import Stamp, stamp

_INTERVAL = 0.2
_SETTLE = 0.05


class Watcher:
    def __init__(self) -> None:
        self.due = 0.0
        self.changing = False
        self._seen: dict[str, Stamp] = {}

    def add(self, paths: Sequence[Path]) -> bool:
        """Whether any is new. Saves count from now on, so what was read of it before may be out of date."""
        new = {name: stamp(name) for name in map(str, paths) if name not in self._seen}
        self._seen |= new
        return bool(new)

    def keep_only(self, paths: Sequence[Path]) -> None:
        self._seen = {name: self._seen[name] for name in map(str, paths)}

    def saved(self, now: float) -> bool:
        """True once something has changed and has then been left alone for a moment. Ask when it is `due`."""
        before, self._seen = self._seen, {name: stamp(name) for name in self._seen}
        was_changing, self.changing = self.changing, before != self._seen
        self.due = now + (_SETTLE if self.changing else _INTERVAL)
        return was_changing and not self.changing
