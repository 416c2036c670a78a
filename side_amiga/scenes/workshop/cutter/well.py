"""A little well in which each block in turn makes a line, and explodes."""

from itertools import cycle

from pygame import Surface

from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, Sprite
from side_amiga.rules.well import from_rows
from side_amiga.scenes.board.drawing import BoardView
from side_amiga.scenes.board.match import Match
from side_amiga.scenes.theme import Theme
from side_amiga.sheet.geometry import BLOCKS, WELL

_ROWS = ("4...", "31..", "245.", "000.", "5012", "3451", "1234")
"""From the top. Each figure counts on from the colour whose turn it is."""
_PUSHED_ROW = 3
_REST = 25  # ticks before the push, and after all has fallen


class PlayingWell:
    def __init__(self) -> None:
        self._turns = cycle(range(len(BLOCKS)))
        self._drawn: tuple[list[Sprite], Surface] | None = None
        self._deal()

    def tick(self) -> None:
        match = self._view.match
        match.tick(clock=False)
        self._rested += not match.view.playing
        if self._rested == _REST and not match.game.moves:
            match.push(_PUSHED_ROW)
        elif self._rested > 2 * _REST:
            self._deal()

    def picture(self, theme: Theme, *, flashes: bool) -> Surface:
        """The same surface for as long as it looks the same."""
        sprites = self._view.sprites(theme, flashes=flashes)
        if not self._drawn or self._drawn[0] != sprites:
            self._drawn = sprites, canvas.blank(*WELL.size, BLACK)
            self._drawn[1].fblits(sprites)
        return self._drawn[1]

    def _deal(self) -> None:
        turn = next(self._turns)
        colors = {ord(str(step)): str((turn + step) % len(BLOCKS) + 1) for step in range(len(BLOCKS))}
        match = Match.showing(from_rows(row.translate(colors) for row in _ROWS), bytes([turn + 1]))
        self._view, self._rested = BoardView(match, at=(0, 0)), 0
