"""The sound device: one song and a few effects, at levels that add up to full scale."""

import atexit
from contextlib import suppress
from functools import partial
from weakref import WeakKeyDictionary

import pygame

from side_amiga.base.errors import Warn
from side_amiga.base.worker import Job, Worker
from side_amiga.formats.sounds import xmp
from side_amiga.formats.sounds.clips import Effect, Song
from side_amiga.host.audio.decoding import RecordedSong, decoded, undecodable
from side_amiga.host.audio.stream import Stream

BUFFER_FRAMES = 1024  # 23 ms: an effect starts about a tick after its event, for 43 wake-ups a second
VOICES = 4
SHORT_SECONDS = 2  # an effect that is decoded in less time than that buffer lasts

# Shares of full scale. One or two effects get EFFECT_LEVEL each; more of them divide the same total.
MUSIC_LEVEL = 54 / 128  # a whole number of the mixer's steps, with a module's gain too
EFFECT_LEVEL = 36 / 128
HUSHED_LEVEL = 6 / 128  # the song's, when it gives the rest of its share to the effects


class Audio:
    """With no device, or one that has gone, every call does nothing."""

    _owner: "Audio | None" = None

    def __init__(self, worker: Worker, warn: Warn) -> None:
        if Audio._owner:  # a process has one mixer, and SDL crashes if that is shut under a thread in it
            Audio._owner.close()
        self._worker, self._warn = worker, warn
        self._volume, self._stereo = 1.0, xmp.STEREO
        self._song: Song | None = None
        self._playing: Stream | RecordedSong | None = None
        self._music_level = MUSIC_LEVEL
        self._clock = xmp.PAL_CLOCK
        self._sounds: WeakKeyDictionary[Effect, pygame.mixer.Sound | None] = WeakKeyDictionary()
        self._decoding: set[str] = set()
        self._music: pygame.mixer.Channel | None = None
        self._gains: dict[pygame.mixer.Channel, int] = {}  # the voices; the one started longest ago is first
        self._awaited: set[Effect] = set()
        # NotImplementedError: pygame has no mixer. UnicodeDecodeError: the system's complaint is not UTF-8.
        with suppress(pygame.error, NotImplementedError, UnicodeDecodeError):
            pygame.mixer.quit()  # pygame.init() opens it in a format of its own choosing
            pygame.mixer.init(xmp.RATE, -16, 2, BUFFER_FRAMES, allowedchanges=0)
            self._music, *voices = (pygame.mixer.Channel(number) for number in range(1 + VOICES))
            self._gains = dict.fromkeys(voices, 1)
            self._apply_levels()
            Audio._owner = self
            atexit.register(self.close)  # the thread has to end before pygame does

    def set_levels(self, volume: int, stereo: int) -> None:
        """Both from 0 to 100. The volume changes at once, a module's separation within two seconds."""
        self._volume, self._stereo = volume / 100, stereo
        if isinstance(self._playing, Stream):
            self._playing.stereo = stereo
        self._apply_levels()

    def hush(self, hushed: bool) -> None:
        """As on an Amiga, where an effect takes its voices from the song."""
        if self._music_level != (level := HUSHED_LEVEL if hushed else MUSIC_LEVEL):
            self._music_level = level
            self._apply_levels()

    def play_song(self, song: Song | None, clock: int = xmp.PAL_CLOCK) -> None:
        """Go round `song` until another is asked for. The one that is playing plays on."""
        if song and self._song and (song.data, clock) == (self._song.data, self._clock):
            return
        if self._playing:
            self._playing.stop()
        self._song, self._clock, self._playing = song, clock, None
        if not song or not self._music or not pygame.mixer.get_init():
            return
        if song.format is None:
            self._playing = Stream(xmp.Player(song.data, clock=clock), self._music, self._stereo)
            return
        try:
            self._playing = RecordedSong(song.data, song.format)
        except (pygame.error, OSError) as error:
            self._warn(undecodable(song.name, error))

    def prepare(self, effect: Effect) -> None:
        """Have it ready by the time that it is played."""
        job = f"decode {id(effect)}"
        if self._is_open() and effect not in self._sounds and not self._worker.has(job):
            self._decoding.add(job)
            self._worker.start(Job(job, partial(decoded, effect), partial(self._take, effect)))

    def play(self, effect: Effect) -> None:
        """A long one that is still being decoded starts when that is done."""
        if not self._is_open():
            return
        if effect in self._sounds:
            self._start(effect)
            return
        self._awaited.add(effect)
        if effect.seconds > SHORT_SECONDS:
            self.prepare(effect)
        else:
            self._take(effect, decoded(effect))

    def is_playing(self, effect: Effect) -> bool:
        return effect in self._awaited or bool(self._voices_of(effect))

    def stop(self, effect: Effect) -> None:
        self._awaited.discard(effect)
        for voice in self._voices_of(effect):
            voice.stop()

    def stop_effects(self) -> None:
        with suppress(pygame.error):
            self._awaited.clear()
            for voice in self._gains:
                voice.stop()

    def close(self) -> None:
        self.play_song(None)
        if self._music:
            self.stop_effects()
            for job in self._decoding:  # SDL crashes if the mixer is shut under one
                self._worker.drop(job, wait=True)
            self._sounds.clear()
            Audio._owner, self._music, self._gains = None, None, {}
            pygame.mixer.quit()
            atexit.unregister(self.close)

    def _is_open(self) -> bool:
        return bool(self._music and pygame.mixer.get_init())

    def _voices_of(self, effect: Effect) -> "list[pygame.mixer.Channel]":
        sound = self._is_open() and self._sounds.get(effect)
        return [voice for voice in self._gains if sound and voice.get_busy() and voice.get_sound() is sound]

    def _apply_levels(self) -> None:
        if self._music:
            with suppress(pygame.error):
                self._music.set_volume(self._level(self._music_level * xmp.GAIN))
                pygame.mixer.music.set_volume(self._level(self._music_level))
                self._share([voice for voice in self._gains if voice.get_busy()])

    def _take(self, effect: Effect, sound: "pygame.mixer.Sound | str") -> None:
        if effect not in self._sounds:
            self._sounds[effect] = None if isinstance(sound, str) else sound
            if isinstance(sound, str):
                self._warn(undecodable(effect.name, sound))
        if effect in self._awaited:
            self._awaited.remove(effect)
            self._start(effect)

    def _start(self, effect: Effect) -> None:
        if not (sound := self._sounds[effect]):
            return
        with suppress(pygame.error):
            busy = [voice for voice in self._gains if voice.get_busy()]
            voice = next((voice for voice in self._gains if voice not in busy), next(iter(self._gains)))
            del self._gains[voice]
            self._gains[voice] = effect.gain
            # Channel.play keeps the volume, whatever its manual says; Sound.play is what resets it.
            self._share(busy if voice in busy else [*busy, voice])
            voice.play(sound)

    def _share(self, voices: "list[pygame.mixer.Channel]") -> None:
        total = 2 * EFFECT_LEVEL + MUSIC_LEVEL - self._music_level
        for voice in voices:
            voice.set_volume(self._gains[voice] * self._level(total / max(2, len(voices))))

    def _level(self, share: float) -> float:
        """The mixer has 128 steps and rounds down, which would make a low VOLUME mute."""
        return max(share * self._volume, 1 / 128) if self._volume else 0
