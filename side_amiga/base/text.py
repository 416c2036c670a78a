"""Text as people save it, and text made safe to show."""

import re
import unicodedata
from functools import lru_cache

from charset_normalizer import from_bytes

# Not utf_16_le or utf_16_be, which would turn short files into Chinese.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]


@lru_cache(1)  # a start reads its tooltypes four times
def decode_text(data: bytes) -> str:
    """Text as any editor saves it, with plain newlines and no padding."""
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False)
    # By our order and not its `best()`, which can find valid UTF-8 less likely than its own garbling.
    text = str(min(readings, key=lambda reading: min(map(_ENCODINGS.index, reading.could_be_from_charset))))
    text = text.replace("\0", "")
    for line_end in ("\r\r\n", "\r\n", "\r"):  # the first is a CRLF file converted once too often
        text = text.replace(line_end, "\n")
    return re.sub("\ufeff|^(ï»¿|ÿþ|þÿ)", "", text).rstrip("\x1a")  # a mark, also as a stray byte leaves it


def folded(name: str) -> str:
    """Equal for names that differ only in letter case, or in how their accents are stored."""
    if name.isascii():
        return name.lower()
    # An unpacked Amiga archive can leave Latin-1 names, whose letters Python sees as lone surrogates.
    name = re.sub("[\udc80-\udcff]", lambda letter: chr(ord(letter[0]) - 0xDC00), name)
    return unicodedata.normalize("NFD", name).casefold()


def plain_spaces(text: str) -> str:
    """Keyboards type many kinds of space, and joiners, none of which Python counts as printable."""
    return re.sub("[\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]", " ", re.sub("[\u200b-\u200d]", "", text))


def printable(text: str) -> str:
    """`text` with its control characters spelled out, so that a terminal only ever shows it."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c == "\xa0" else ascii(c)[1:-1] for c in text)
