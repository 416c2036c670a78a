"""The one kind of failure that is the input's fault and not ours."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from enum import Enum, auto

from side_amiga.base.i18n import _

Warn = Callable[[str], None]
"""Takes a finished sentence about something that was worked round."""


class SideError(ValueError):
    """Bad input. The message is for the user, who never sees a traceback."""


class Remedy(Enum):
    """What Side can do about a problem. The terminal names its command, and the window its button."""

    FIX = auto()
    BUILD = auto()
    FORCE = auto()
    CUT = auto()


class Curable(str):
    """A warning or an error's message that has a remedy. `with_filename` keeps that, and so does `str`."""

    remedy: Remedy

    def __new__(cls, text: str, remedy: Remedy) -> "Curable":
        made = super().__new__(cls, text)
        made.remedy = remedy
        return made

    def __str__(self) -> str:
        return self


def advised(message: str, advice: Mapping[Remedy, str]) -> str:
    """The message, followed by the `advice` for its remedy if there is any."""
    if isinstance(message, Curable) and message.remedy in advice:
        return _("{problem}; {advice}").format(problem=message, advice=_(advice[message.remedy]))
    return message


@contextmanager
def errors_prefixed(name: object) -> Iterator[None]:
    """Put a file's name in front of any error raised by code that only saw its bytes."""
    try:
        yield
    except SideError as error:
        raise type(error)(with_filename(name, error)) from error
    except MemoryError as error:
        raise SideError(with_filename(name, _("not enough memory"))) from error


def with_filename(name: object, message: object) -> str:
    text, named = str(message), _("{name}: {message}").format(name=name, message=message)
    return Curable(named, text.remedy) if isinstance(text, Curable) else named


def ignore(warning: str) -> None:
    """A `Warn` for where the same warnings are shown at another time."""
