"""Plays what the scenes ask for, from the sounds that the session has loaded."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import get_args

from side_amiga.base.errors import Warn
from side_amiga.base.files import read_asset
from side_amiga.base.folders import bundled_data
from side_amiga.base.worker import Job, Worker
from side_amiga.formats.sounds.clips import Effect, Song, load_effect, load_song
from side_amiga.formats.sounds.xmp import NTSC_CLOCK, PAL_CLOCK
from side_amiga.host.audio.mixer import Audio
from side_amiga.scenes.cues import Audition, Cue, Machine, Note, Rehearse, Stop, Tune
from side_amiga.scenes.scene import Scene
from side_amiga.session.loading import Loaded

_AUDITION = "audition"


class Jukebox:
    def __init__(self, worker: Worker, warn: Warn) -> None:
        self._worker = worker
        self._warn = warn
        self._audio = Audio(worker, warn)
        self._prepared: object = None
        self._pitched: dict[Note, Effect] = {}  # the mixer forgets a sound that nobody holds
        self._playing: object = None
        self._tune: Tune | None = None
        self._auditioned: Song | Effect | None = None

    def update(self, loaded: Loaded, scene: Scene | None, cues: list[Cue]) -> None:
        """Takes the cues out of their list. With no `scene` there is no song."""
        settings, sounds, tune = loaded.settings, loaded.sounds, scene.tune if scene else None
        if self._prepared != (sounds, settings.volume, settings.stereo):
            self._prepared = sounds, settings.volume, settings.stereo
            self._audio.set_levels(settings.volume, settings.stereo)
            self._pitched.clear()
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
        clock = NTSC_CLOCK if settings.screen_mode.ntsc else PAL_CLOCK
        if self._playing != (song, clock, settings.sfx):
            self._playing = song, clock, settings.sfx
            self._audio.play_song(song if isinstance(song, Song) else None, clock)
            if not settings.sfx and not isinstance(self._auditioned, Effect):
                self._audio.stop_effects()
        self._audio.hush(settings.sfx and scene is not None and scene.hushed())
        for cue in dict.fromkeys(cues) if settings.sfx else ():
            self._sound(cue, sounds)
        cues.clear()

    def close(self) -> None:
        self._audio.close()

    def _sound(self, cue: Cue, sounds: Mapping[str, Song | Effect]) -> None:
        match Note(cue, 0) if isinstance(cue, str) else cue:
            case Note() as note if effect := self._effect(note, sounds):
                if note.event != "sound_danger" or not self._audio.is_playing(effect):  # it may be a siren
                    self._audio.play(effect)
            case Rehearse(notes):
                for effect in filter(None, (self._effect(note, sounds) for note in notes)):
                    self._audio.prepare(effect)
            case Stop(event) if effect := self._effect(Note(event, 0), sounds):
                self._audio.stop(effect)

    def _effect(self, note: Note, sounds: Mapping[str, Song | Effect]) -> Effect | None:
        if note.event in get_args(Machine):
            return _machine_sound(note.event)
        effect = sounds.get(note.event) or (sounds.get("sound_line") if note.event == "sound_wave" else None)
        if not isinstance(effect, Effect):
            return None
        return self._pitched.setdefault(note, replace(effect, pitch=note.pitch) if note.pitch else effect)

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


@cache
def _machine_sound(name: str) -> Effect:
    return load_effect(read_asset(bundled_data() / "sounds" / f"{name}.8svx"))
