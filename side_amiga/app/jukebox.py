"""Plays what the scenes ask for, from the files that the settings name."""

from typing import get_args

from side_amiga.base.errors import Warn
from side_amiga.formats.sounds.clips import load_effect, load_song
from side_amiga.host.audio.mixer import Audio
from side_amiga.scenes.cues import Cue, Tune
from side_amiga.session.assets import Assets, CachedAsset
from side_amiga.settings import Settings


class Jukebox:
    def __init__(self, assets: Assets, warn: Warn) -> None:
        self._assets = assets
        self._audio = Audio(warn)
        self._songs = {tune: CachedAsset(load_song, warn) for tune in get_args(Tune)}
        self._effects = {cue: CachedAsset(load_effect, warn) for cue in get_args(Cue)}
        self._version = 0
        self._playing: object = None

    def update(self, settings: Settings, tune: Tune | None, cues: list[Cue]) -> None:
        """Takes the cues out of their list."""
        if self._version != self._assets.version:
            self._version = self._assets.version
            self._audio.set_levels(settings.volume, settings.stereo)
            for key, cached in (self._songs | self._effects).items():
                cached.update(getattr(settings, key), keep_last=self._assets.reloaded)
        song = self._songs[tune].value if tune and settings.music else None
        if self._playing != (song, settings.sfx):
            self._playing = song, settings.sfx
            self._audio.play_song(song)
            if not settings.sfx:
                self._audio.stop_effects()
        for cue in dict.fromkeys(cues):
            if settings.sfx and (effect := self._effects[cue].value):
                self._audio.play(effect)
        cues.clear()

    def close(self) -> None:
        self._audio.close()
