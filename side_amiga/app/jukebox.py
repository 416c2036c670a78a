"""Plays what the scenes ask for, from the sounds that the session has loaded."""

from side_amiga.base.errors import Warn
from side_amiga.base.worker import Job, Worker
from side_amiga.formats.sounds.clips import Effect, Song, load_effect, load_song
from side_amiga.host.audio.mixer import Audio
from side_amiga.scenes.cues import Audition, Cue, Tune
from side_amiga.session.loading import Loaded

_AUDITION = "audition"


class Jukebox:
    def __init__(self, worker: Worker, warn: Warn) -> None:
        self._worker = worker
        self._warn = warn
        self._audio = Audio(worker, warn)
        self._prepared: object = None
        self._playing: object = None
        self._tune: Tune | None = None
        self._auditioned: Song | Effect | None = None

    def update(self, loaded: Loaded, tune: Tune | None, cues: list[Cue]) -> None:
        """Takes the cues out of their list."""
        settings, sounds = loaded.settings, loaded.sounds
        if self._prepared != (sounds, settings.volume, settings.stereo):
            self._prepared = sounds, settings.volume, settings.stereo
            self._audio.set_levels(settings.volume, settings.stereo)
            for sound in sounds.values():
                if isinstance(sound, Effect):
                    self._audio.prepare(sound)
        if tune != self._tune and (self._auditioned or self._worker.has(_AUDITION)):
            self._audition(Audition(None))
        self._tune = tune
        for cue in cues:
            if isinstance(cue, Audition):
                self._audition(cue)
        song = sounds.get(tune) if tune and settings.music else None
        song = self._auditioned if isinstance(self._auditioned, Song) else song
        if self._playing != (song, settings.sfx):
            self._playing = song, settings.sfx
            self._audio.play_song(song if isinstance(song, Song) else None)
            if not settings.sfx and not isinstance(self._auditioned, Effect):
                self._audio.stop_effects()
        for cue in dict.fromkeys(cues):
            if isinstance(cue, str) and settings.sfx and isinstance(effect := sounds.get(cue), Effect):
                self._audio.play(effect)
        cues.clear()

    def close(self) -> None:
        self._audio.close()

    def _audition(self, audition: Audition) -> None:
        def play(sound: Song | Effect) -> None:
            self._auditioned = sound
            if isinstance(sound, Effect):
                self._audio.play(sound)

        self._audio.stop_effects()
        self._auditioned = None
        self._worker.drop(_AUDITION)
        if file := audition.file:
            read = load_song if audition.song else load_effect
            self._worker.start(
                Job(_AUDITION, lambda: read(file.read()), play, lambda error: self._warn(str(error)))
            )
