"""Finding room in a palette that is already in use."""

from collections.abc import Collection, Sequence

from side_amiga.formats.colors import RGB
from side_amiga.imaging.color import nearest_table


def indices_in(pixels: bytes) -> set[int]:
    every = bytes(range(256))
    return set(every) - set(every.translate(None, pixels))  # many times faster than set(pixels)


class Entries:
    """Gives colours an entry each, changing no pixel's colour for as long as that can be done.

    Only `usable` entries are given out, and of those only the `writable` ones are changed. The picture's
    pixels must go through `table` afterwards, since entries of one colour are merged to make room.
    """

    def __init__(
        self, palette: Sequence[RGB], used: Collection[int], usable: Sequence[int], writable: Sequence[int]
    ) -> None:
        self.palette = list(palette)
        self.table = bytearray(range(256))
        self._usable = usable
        self._writable = writable
        self._taken = set(used)
        self._given: set[int] = set()

    def exact(self, color: RGB) -> int | None:
        """An entry of just that colour, or None if there is no room for it."""
        index = next((index for index in self._usable if self.palette[index] == color), None)
        if index is None and (index := self._free()) is None:
            return None
        self.palette[index] = color
        self._taken.add(index)
        self._given.add(index)
        return index

    def place(self, color: RGB) -> int:
        """An entry of that colour or, in a full palette, the nearest."""
        index = self.exact(color)
        return nearest_table([color], self.palette, self._usable)[0] if index is None else index

    def _free(self) -> int | None:
        # From the top, since artists fill a palette from the bottom.
        for index in reversed(self._writable):
            if index not in self._taken:
                return index
        for index in reversed(self._writable):
            twins = (i for i in self._usable if i != index and self.palette[i] == self.palette[index])
            if index not in self._given and (twin := next(twins, None)) is not None:
                self.table = self.table.replace(bytes((index,)), bytes((twin,)))
                self._taken.add(twin)
                return index
        return None
