"""What a path may mean, written for this machine, for Windows or for an Amiga. No disk is touched."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

UP = ".."
_LONGEST_TAIL = 32


class Start(Enum):
    """Where a path starts from."""

    HERE = auto()  # the folder of the file that names it
    HOST = auto()  # the first part is this machine's root, a drive, or ~
    BUNDLED = auto()
    VOLUME = auto()  # an Amiga disk that we do not have: some tail of the parts may lie here


class Reading(NamedTuple):
    """One way to take a path."""

    start: Start
    parts: tuple[str, ...]


def readings(text: str) -> list[Reading]:
    """Every way to take `text`, in the order to try them: this machine's before the Amiga's."""
    text = text.replace("\\", "/")
    volume, rest = match.groups() if (match := re.fullmatch(r"([^/:]*):(.*)", text, re.S)) else (None, text)
    start = {"PROGDIR": Start.HERE, "BUNDLED": Start.BUNDLED}.get((volume or "").upper())
    if start is Start.HERE and rest.startswith("/"):
        return [Reading(start, _amiga_parts(rest)), Reading(start, _host_parts(rest))]
    if start is not None:
        return _distinct(Reading(start, _host_parts(rest)), Reading(start, _amiga_parts(rest)))
    amiga = Reading(Start.HERE if volume is None else Start.VOLUME, _amiga_parts(rest))
    if root := re.match(r"//[^/]+/[^/]+/|/|[A-Za-z]:/|~[^/]*/|~$", text):
        return [Reading(Start.HOST, (root[0], *_host_parts(text[root.end() :]))), amiga]
    return _distinct(Reading(Start.HERE, _host_parts(text)), amiga)


def tails(reading: Reading) -> list[tuple[str, ...]]:
    """The parts to look for, longest first: a volume's path may have lost any number of its first ones."""
    if reading.start is not Start.VOLUME:
        return [reading.parts]
    parts = collapsed(reading.parts)
    longest = min(len(parts) - parts.count(UP), _LONGEST_TAIL)
    return [parts[-length:] for length in range(longest, 0, -1)]


def collapsed(parts: Sequence[str]) -> tuple[str, ...]:
    """With each step up cancelling the step down before it. Any left over come first."""
    kept: list[str] = []
    for part in parts:
        if part == UP and kept and kept[-1] != UP:
            kept.pop()
        else:
            kept.append(part)
    return tuple(kept)


def _host_parts(text: str) -> tuple[str, ...]:
    return tuple(part for part in text.split("/") if part not in ("", "."))


def _amiga_parts(text: str) -> tuple[str, ...]:
    """Each leading or doubled slash is one level up."""
    *drawers, last = text.split("/")
    return tuple(part for part in (*(drawer or UP for drawer in drawers), last) if part not in ("", "."))


def _distinct(*ways: Reading) -> list[Reading]:
    return list(dict.fromkeys(ways))
