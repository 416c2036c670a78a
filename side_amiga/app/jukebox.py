"""Plays what the scenes ask for, from the files that the settings name."""

from typing import get_args

from side_amiga.base.errors import SideError, Warn
from side_amiga.formats.sounds.clips import Effect, Song, load_effect, load_song
from side_amiga.host.audio.mixer import Audio
from side_amiga.scenes.cues import Audition, Cue, Event, Tune
from side_amiga.session.assets import Assets, CachedAsset
from side_amiga.settings import Settings


class Jukebox:
    def __init__(self, assets: Assets, warn: Warn) -> None:
        self._assets = assets
        self._warn = warn
        self._audio = Audio(warn)
        self._songs = {tune: CachedAsset(load_song, warn) for tune in get_args(Tune)}
        self._effects = {cue: CachedAsset(load_effect, warn) for cue in get_args(Event)}
        self._version = 0
        self._playing: object = None
        self._tune: Tune | None = None
        self._auditioned: Song | Effect | None = None

    def update(self, settings: Settings, tune: Tune | None, cues: list[Cue]) -> None:
        """Takes the cues out of their list."""
        if self._version != self._assets.version:
            self._version = self._assets.version
            self._load(settings)
        if tune != self._tune and self._auditioned:
            self._audition(Audition(None))
        self._tune = tune
        for cue in cues:
            if isinstance(cue, Audition):
                self._audition(cue)
        song = self._songs[tune].value if tune and settings.music else None
        song = self._auditioned if isinstance(self._auditioned, Song) else song
        if self._playing != (song, settings.sfx):
            self._playing = song, settings.sfx
            self._audio.play_song(song)
            if not settings.sfx and not isinstance(self._auditioned, Effect):
                self._audio.stop_effects()
        for cue in dict.fromkeys(cues):
            if isinstance(cue, str) and settings.sfx and (effect := self._effects[cue].value):
                self._audio.play(effect)
        cues.clear()

    def close(self) -> None:
        self._audio.close()

    def _load(self, settings: Settings) -> None:
        self._audio.set_levels(settings.volume, settings.stereo)
        for key, cached in (self._songs | self._effects).items():
            cached.update(getattr(settings, key), keep_last=self._assets.reloaded)
        for sample in self._effects.values():
            if sample.value:
                self._audio.prepare(sample.value)

    def _audition(self, audition: Audition) -> None:
        self._audio.stop_effects()
        self._auditioned = None
        if audition.file:
            try:
                self._auditioned = (load_song if audition.song else load_effect)(audition.file.read())
            except SideError as error:
                self._warn(str(error))
        if isinstance(self._auditioned, Effect):
            self._audio.play(self._auditioned)
