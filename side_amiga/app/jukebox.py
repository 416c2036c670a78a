"""Plays what the scenes ask for, from the files that the settings name."""

from typing import cast, get_args

from side_amiga.base.files import Location
from side_amiga.host.audio.mixer import Audio, load_effect, load_song
from side_amiga.scenes.scene import Cue, Stage, Tune
from side_amiga.session.assets import CachedAsset


class Jukebox:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._audio = Audio(stage.warn)
        self._songs = {tune: CachedAsset(load_song, stage.warn) for tune in get_args(Tune)}
        self._effects = {cue: CachedAsset(load_effect, stage.warn) for cue in get_args(Cue)}
        self._version = 0
        self._playing: object = None

    def update(self, tune: Tune | None) -> None:
        stage, settings = self._stage, self._stage.settings
        if self._version != stage.resources.version:
            self._version = stage.resources.version
            self._audio.set_levels(settings.volume, settings.stereo)
            for key, slot in (self._songs | self._effects).items():
                slot.update(cast(Location | None, settings.value(key)), keep_last=stage.resources.reloaded)
        song = self._songs[tune].value if tune and settings.music else None
        if self._playing != (song, settings.sfx):
            self._playing = song, settings.sfx
            self._audio.play_song(song)
            if not settings.sfx:
                self._audio.stop_effects()
        for cue in dict.fromkeys(stage.cues):
            if settings.sfx and (effect := self._effects[cue].value):
                self._audio.play(effect)
        stage.cues.clear()

    def close(self) -> None:
        self._audio.close()
