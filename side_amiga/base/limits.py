"""Sizes past which input is refused, before the memory is taken."""

MIB = 1 << 20

FILE_BYTES = 64 * MIB
TEXT_BYTES = 1 * MIB  # tooltypes and palettes
REPLAY_MOVES = 100_000
PACK_FILES = 2_000
PACK_BYTES = 256 * MIB
HISTORY_BYTES = 1024 * MIB  # of the files that were replaced or removed
SEED = 2**63 - 1
NAME_LENGTH = 24
SCALE = 16
CHUNKS = 100_000  # of an IFF, WAV or Ogg file: millions of empty ones would take seconds to list
RECORDING_SECONDS = 10 * 60
RECORDING_SCALE = 4
MODULE_SECONDS = 30 * 60
