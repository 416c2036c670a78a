"""A song in Ogg, MP3, FLAC or WAV, which the mixer decodes as it plays."""

from contextlib import closing, suppress

import pygame

from side_amiga.host.audio.copies import Copy


class RecordedSong:
    """Goes round until `stop`."""

    def __init__(self, data: bytes, format: str) -> None:
        with closing(Copy(data, format)) as self._copy:
            pygame.mixer.music.load(self._copy.name)
            pygame.mixer.music.play(loops=-1)

    def stop(self) -> None:
        with suppress(pygame.error):
            pygame.mixer.music.unload()
        self._copy.close()
