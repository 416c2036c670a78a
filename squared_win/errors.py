"""The one error that a player is meant to read."""


class SquaredError(ValueError):
    """Its text names the cause, and the file if there is one."""


def printable(text: str) -> str:
    """Someone else's text, with nothing left in it that a terminal would obey."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def quoted(text: str) -> str:
    return f'"{printable(text[:20])}{"..." * (len(text) > 20)}"'
