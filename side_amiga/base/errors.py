"""The one kind of failure that is the input's fault and not ours."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from side_amiga.base.i18n import _

Warn = Callable[[str], None]
"""Takes a finished sentence about something that was worked round."""


class SideError(ValueError):
    """Bad input. The message is for the user, who never sees a traceback."""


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
    return _("{name}: {message}").format(name=name, message=message)


def ignore(warning: str) -> None:
    """A `Warn` for where the same warnings are shown at another time."""
