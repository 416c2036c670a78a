"""Text as people save it."""

import re
from functools import lru_cache

from charset_normalizer import from_bytes

# Not utf_16_le or utf_16_be, which would turn short files into Chinese.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]


@lru_cache(1)  # a start reads its settings several times
def decode_text(data: bytes) -> str:
    """Text as any editor saves it, with plain newlines and no padding."""
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False)
    # By our order and not its `best()`, which can find valid UTF-8 less likely than its own garbling.
    text = str(min(readings, key=lambda reading: min(map(_ENCODINGS.index, reading.could_be_from_charset))))
    text = text.replace("\0", "")
    for line_end in ("\r\r\n", "\r\n", "\r"):  # the first is a CRLF file converted once too often
        text = text.replace(line_end, "\n")
    return re.sub("\ufeff|^(ï»¿|ÿþ|þÿ)", "", text).rstrip("\x1a")  # a mark, also as a stray byte leaves it
