"""A lost game: the squares burst out of the well, and the words drop in."""

import random
from collections.abc import Callable
from typing import NamedTuple

from side_amiga.base.i18n import _
from side_amiga.imaging.living import Mood
from side_amiga.intuition.canvas import HEIGHT, SCREEN, YELLOW, Sprite
from side_amiga.scenes.board.drawing import place
from side_amiga.scenes.board.scene import BoardScene
from side_amiga.scenes.scene import FOREVER, Scene

_LENGTH = 150
_BURST = 16
_GRAVITY = 0.22
_WORDS_START, _LETTER_DELAY = 25, 4


class _Debris(NamedTuple):
    sprite: Sprite
    color: int
    start: int
    speed: tuple[float, float]


class GameOver(Scene):
    """It takes no input: the clicks of a game's last seconds must not reach what follows."""

    tune = None
    shows = "sheet"
    interruptible = leavable = fades_in = False

    def __init__(self, board: BoardScene, then: Callable[[], None]) -> None:
        super().__init__(board.themes)
        self._board = board
        self._then = then
        self._age = 0
        theme, view, chance = self.theme, board.match.view, random.Random(board.match.game.tick)
        squares = [(theme.stack, square) for square in reversed(view.stack)]
        from_the_top = sorted(view.pose.still, key=lambda square: -square.height)
        squares += [(theme.well, square) for square in from_the_top]
        self._debris = [
            _Debris(
                place(theme, area.bottomleft, square),
                square.color,
                start=6 + number * 50 // len(squares),
                speed=(chance.uniform(-6, 6), chance.uniform(-4.5, -2)),
            )
            for number, (area, square) in enumerate(squares)
        ]

    def tick(self) -> None:
        self._age += 1
        if self._age == _LENGTH:
            self._then()

    def idle_ticks(self) -> int:
        return 1 if self._age < _LENGTH else FOREVER

    def mood(self) -> Mood:
        return self._board.mood()._replace(wave=0)

    def glare(self) -> float:
        return max(0.0, 0.4 - 0.05 * self._age)

    def sprites(self) -> list[Sprite]:
        theme = self.theme
        sprites = [*theme.scenery, *self._board.panel()]
        for (surface, (x, y)), color, start, (across, up) in reversed(self._debris):
            ticks = max(0, self._age - start)
            if 0 < ticks < _BURST:
                sprites.append(theme.blast(ticks / _BURST, color, surface.get_rect(topleft=(x, y)).center))
            at = x + round(across * ticks), y + round(up * ticks + _GRAVITY * ticks * ticks / 2)
            if at[1] < HEIGHT:
                sprites.append(Sprite(surface, at))
        return sprites + self._words()

    def _words(self) -> list[Sprite]:
        """Each word has a line of its own, which leaves the score in view."""
        sprites: list[Sprite] = []
        words = _("GAME OVER").split(" ", 1)
        for line, word in enumerate(words, 1 - len(words)):
            letters = [self.theme.heading(letter, YELLOW, 44) for letter in word]
            x = SCREEN.centerx - sum(letter.width - 4 for letter in letters) // 2
            for letter in letters:
                ticks = self._age - _WORDS_START - len(sprites) * _LETTER_DELAY
                sprites.append(Sprite(letter, (x, 56 + 26 * line - round(104 * _bounce(ticks / 20)))))
                x += letter.width - 4
        return sprites


def _bounce(time: float) -> float:
    """The height of a ball dropped from 1 at time 0, which first lands at time 1."""
    if time < 1:
        return 1 - max(0.0, time) ** 2
    time -= 1
    for half in (0.45, 0.2):
        if time < 2 * half:
            return half * half - (time - half) ** 2
        time -= 2 * half
    return 0.0
