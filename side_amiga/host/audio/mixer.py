"""The sound device: one song and a few effects, at levels whose sum cannot clip."""

import atexit
import io
from contextlib import suppress
from weakref import WeakKeyDictionary

import pygame

from side_amiga.base.errors import Warn, with_filename
from side_amiga.base.i18n import _
from side_amiga.formats.sounds import xmp
from side_amiga.formats.sounds.clips import Effect, Song
from side_amiga.host.audio.stream import Stream

BUFFER_FRAMES = 1024  # 23 ms: an effect starts about a tick after its event, for 43 wake-ups a second
VOICES = 4

# Shares of full scale. One or two effects get EFFECT_LEVEL each; more of them divide the same total.
MUSIC_LEVEL = 56 / 128
EFFECT_LEVEL = 36 / 128


class Audio:
    """With no device, or one that has gone, every call does nothing."""

    def __init__(self, warn: Warn) -> None:
        self._warn = warn
        self._volume, self._stereo = 1.0, xmp.STEREO
        self._song: Song | None = None
        self._stream: Stream | None = None
        self._sounds: WeakKeyDictionary[Effect, pygame.mixer.Sound | None] = WeakKeyDictionary()
        self._music: pygame.mixer.Channel | None = None
        self._voices: list[pygame.mixer.Channel] = []  # the one started longest ago comes first
        with suppress(pygame.error, NotImplementedError):  # the second: pygame built without a mixer
            pygame.mixer.quit()  # pygame.init() opens it in a format of its own choosing
            pygame.mixer.init(xmp.RATE, -16, 2, BUFFER_FRAMES, allowedchanges=0)
            self._music, *self._voices = (pygame.mixer.Channel(number) for number in range(1 + VOICES))
            self._music.set_volume(MUSIC_LEVEL)
            atexit.register(self.close)  # the thread has to end before pygame does

    def set_levels(self, volume: int, stereo: int) -> None:
        """Both from 0 to 100. The volume changes at once, the separation within two seconds."""
        self._volume, self._stereo = volume / 100, stereo
        if self._stream:
            self._stream.stereo = stereo
        if self._music:
            with suppress(pygame.error):
                self._music.set_volume(self._level(MUSIC_LEVEL))
                self._share([voice for voice in self._voices if voice.get_busy()])

    def play_song(self, song: Song | None) -> None:
        """Go round `song` until another is asked for. The one that is playing plays on."""
        if song and self._song and song.module == self._song.module:
            return
        if self._stream:
            self._stream.stop()
        self._song, self._stream = song, None
        if song and self._music:
            self._stream = Stream(xmp.Player(song.module), self._music, self._stereo)

    def play(self, effect: Effect) -> None:
        with suppress(pygame.error):
            if self._voices and pygame.mixer.get_init() and (sound := self._sound(effect)):
                busy = [voice for voice in self._voices if voice.get_busy()]
                voice = next((voice for voice in self._voices if voice not in busy), self._voices[0])
                # Channel.play keeps the volume, whatever its manual says; Sound.play is what resets it.
                self._share(busy if voice in busy else [*busy, voice])
                voice.play(sound)
                self._voices.remove(voice)
                self._voices.append(voice)

    def stop_effects(self) -> None:
        with suppress(pygame.error):
            for voice in self._voices:
                voice.stop()

    def close(self) -> None:
        self.play_song(None)
        if self._music:
            self.stop_effects()
            self._music, self._voices = None, []
            self._sounds.clear()
            pygame.mixer.quit()
            atexit.unregister(self.close)

    def _share(self, voices: "list[pygame.mixer.Channel]") -> None:
        for voice in voices:
            voice.set_volume(self._level(2 * EFFECT_LEVEL / max(2, len(voices))))

    def _level(self, share: float) -> float:
        """The mixer has 128 steps and rounds down, which would make a low VOLUME mute."""
        return max(share * self._volume, 1 / 128) if self._volume else 0

    def _sound(self, effect: Effect) -> "pygame.mixer.Sound | None":
        if effect not in self._sounds:
            self._sounds[effect] = None
            try:
                sound = self._sounds[effect] = pygame.mixer.Sound(file=io.BytesIO(effect.file))
                sound.set_volume(effect.volume)
            except pygame.error as error:
                message = _("the mixer cannot decode this sample ({reason})").format(reason=error)
                self._warn(with_filename(effect.name, message))
        return self._sounds[effect]
