"""The one error that a player is meant to read, and other people's text made fit to show."""

import unicodedata

_JOINERS = "\u200c\u200d"  # part of the spelling in Persian and in India's scripts


class SquaredError(ValueError):
    """Its text names the cause, and the file if there is one."""


class NewerVersionError(SquaredError):
    """What a later release has stored. It must be left as it is."""


def is_text(letter: str) -> bool:
    """`str.isprintable` alone would refuse every space but ASCII's."""
    return letter.isprintable() or letter in _JOINERS or unicodedata.category(letter) == "Zs"


def printable(text: str) -> str:
    """Someone else's text, with nothing left in it that a terminal would obey."""
    return "".join(letter if is_text(letter) else "?" for letter in text)


def quoted(text: str, longest: int = 20) -> str:
    return f'"{printable(text[:longest])}{"..." * (len(text) > longest)}"'


def sentence(error: SquaredError) -> str:
    """An error as a dialog says it."""
    text = str(error)
    return f"{text[:1].upper()}{text[1:]}."
