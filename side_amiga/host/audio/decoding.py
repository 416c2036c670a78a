"""Having SDL decode a sound: a song as it plays, and an effect beforehand."""

import io
import os
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import pygame

from side_amiga.base.errors import SideError, with_filename
from side_amiga.base.i18n import _
from side_amiga.formats.sounds import wav, xmp
from side_amiga.formats.sounds.clips import NOTE_SECONDS, Effect


class RecordedSong:
    """A song in Ogg, MP3, FLAC or WAV, which goes round until `stop`."""

    def __init__(self, data: bytes, format: str) -> None:
        with closing(_Copy(data, format)) as self._copy:
            pygame.mixer.music.load(self._copy.name)
            pygame.mixer.music.play(loops=-1)

    def stop(self) -> None:
        with suppress(pygame.error):
            pygame.mixer.music.unload()
        self._copy.close()


def decoded(effect: Effect) -> "pygame.mixer.Sound | str":
    """The sound, or why there is none. SDL locks the device while it decodes an Ogg, MP3 or FLAC."""
    try:
        if effect.format in ("8SVX", "WAV"):
            sound = pygame.mixer.Sound(file=io.BytesIO(effect.for_mixer()))
        else:
            with closing(_Copy(effect.for_mixer(), effect.format)) as copy:
                sound = pygame.mixer.Sound(copy.name)
        if effect.pitch and effect.format != "8SVX":
            pcm = sound.get_raw()[: NOTE_SECONDS * xmp.RATE * xmp.FRAME_BYTES]
            sound = pygame.mixer.Sound(
                file=io.BytesIO(wav.encode([pcm], round(xmp.RATE * effect.speed), 2, 2))
            )
        sound.set_volume(effect.volume)
    except (pygame.error, OSError, MemoryError) as error:
        return str(error) or type(error).__name__
    return sound


def frames_of(effect: Effect) -> tuple[bytes, int, int]:
    """Signed and of 16 bits, with their rate and their number of channels. It needs no device."""
    with _a_mixer():
        if isinstance(sound := decoded(effect), str):
            raise SideError(undecodable(effect.name, sound))
        return sound.get_raw(), xmp.RATE, 2


def undecodable(name: str, reason: object) -> str:
    return with_filename(name, _("the mixer cannot decode this sound ({reason})").format(reason=reason))


@contextmanager
def _a_mixer() -> Iterator[None]:
    """The game's if that is open, or else a silent one."""
    if pygame.mixer.get_init():
        yield
        return
    driver, os.environ["SDL_AUDIODRIVER"] = os.environ.get("SDL_AUDIODRIVER"), "dummy"
    try:
        pygame.mixer.init(xmp.RATE, -16, 2, allowedchanges=0)
        yield
    finally:
        pygame.mixer.quit()
        del os.environ["SDL_AUDIODRIVER"]
        if driver is not None:
            os.environ["SDL_AUDIODRIVER"] = driver


class _Copy:
    """A sound's bytes in a temporary file, until it is closed.

    Given a Python file, SDL would wait for the interpreter with the sound device locked, while another thread
    may hold the interpreter and wait for the device.
    """

    def __init__(self, data: bytes, format: str) -> None:
        handle, self.name = tempfile.mkstemp(f".{format.lower()}", "side-sound-")
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(data)
        except OSError:
            self.close()
            raise

    def close(self) -> None:
        """Windows alone refuses to remove a file that is playing, so it may take a second call."""
        with suppress(OSError):
            Path(self.name).unlink()
