"""Showing what an artist has just saved. Whatever is broken stays as it last was."""

from side_amiga.base.errors import SideError, Warn
from side_amiga.session import Session
from side_amiga.settings import Settings, check_reload


class Reloader:
    def __init__(self, session: Session, warn: Warn) -> None:
        self.watcher = session.settings.watcher
        self._settings, self._assets, self._packs = session.settings, session.assets, session.packs
        self._warn = warn
        self._refusal, self._refused_version = "", 0

    def outdated(self, now: float) -> bool:
        if now < self.watcher.due:
            return False
        return self.watcher.saved(now) or (not self.watcher.changing and self._refusal_has_changed())

    def reload(self) -> None:
        try:
            settings = self._read_again()
        except SideError as error:
            self._refusal, self._refused_version = str(error), self._assets.version
            self._warn(self._refusal)
            return
        self._assets.load(settings, reloaded=True)

    def _refusal_has_changed(self) -> bool:
        """Settings that were refused list no files to watch, so they are tried again instead."""
        if self._refused_version != self._assets.version:
            return False
        try:
            self._read_again()
        except SideError as error:
            return str(error) != self._refusal
        return True

    def _read_again(self) -> Settings:
        settings = self._settings.read(self._packs.tooltypes)
        check_reload(self._settings.current, settings)
        return settings
