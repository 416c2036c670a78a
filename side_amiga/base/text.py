"""Text as people save it, and text made safe to show."""

import re
import unicodedata

from retro_host.text import decode_text as decode_text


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
