"""What a file was last loaded as."""

from collections.abc import Callable
from typing import Generic, TypeVar

from side_amiga.base.errors import SideError, Warn
from side_amiga.base.files import Location

Read = TypeVar("Read")
T = TypeVar("T")


class Cached(Generic[Read, T]):
    """The same bytes are never decoded twice."""

    def __init__(self, read: Callable[[Location], Read], load: Callable[[Read], T], warn: Warn) -> None:
        self.value: T | None = None
        self._read = read
        self._load = load
        self._warn = warn
        self._source: Read | None = None

    def require(self, location: Location) -> T:
        source = self._read(location)
        if self.value is None or source != self._source:
            self.value, self._source = self._load(source), source
        return self.value

    def update(self, location: Location | None, *, keep_last: bool) -> None:
        """For what the game can do without: a bad file is a warning."""
        if location is None:
            self.value = self._source = None
            return
        try:
            self.require(location)
        except SideError as error:
            self._warn(str(error))
            self.value = self.value if keep_last else None
