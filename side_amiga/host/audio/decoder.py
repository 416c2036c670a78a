"""A program of its own, `decoder.py FILE RATE`, which writes the file's 16-bit stereo frames to its output.

While SDL decodes an Ogg, MP3 or FLAC it locks the sound device, from whatever thread. Here that is a dummy.
"""

import sys

import pygame

if __name__ == "__main__":
    try:
        pygame.mixer.init(int(sys.argv[2]), -16, 2, allowedchanges=0)
        sys.stdout.buffer.write(pygame.mixer.Sound(sys.argv[1]).get_raw())
    except pygame.error as error:
        sys.exit(str(error))
