"""Work that pauses often, so that a window can do it between frames, with no thread."""

from collections.abc import Generator
from typing import Generic, TypeAlias, TypeVar

T = TypeVar("T")
Thinking: TypeAlias = Generator[None, None, T]
"""Yields about every millisecond or sooner, and returns its answer."""

_SLICES_A_TICK = 8


def answer(thinking: Thinking[T]) -> T:
    """Think without a break."""
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            result: T = done.value
            return result


class Thought(Generic[T]):
    """Thinking that is carried on for a part of each tick."""

    result: T
    """There is none until it is `done`."""

    def __init__(self, thinking: Thinking[T]) -> None:
        self._thinking = thinking
        self.done = False

    def go_on(self, slices: int = _SLICES_A_TICK) -> bool:
        """Whether it is done."""
        try:
            for _slice in range(0 if self.done else slices):
                next(self._thinking)
        except StopIteration as end:
            self.result, self.done = end.value, True
        return self.done
