"""The demo: the real game, with a program at the mouse."""

import random

from side_amiga.base.i18n import _
from side_amiga.intuition.canvas import Sprite
from side_amiga.intuition.events import Input, Key, Pressed
from side_amiga.rules.demo.player import DEMO_ARRIVALS, PUSH_GAP, DemoPlayer
from side_amiga.rules.game import SHORT_SEEDS, Game
from side_amiga.rules.thinking import Thought
from side_amiga.scenes.board.scene import BoardScene
from side_amiga.scenes.context import Context
from side_amiga.scenes.scene import hint
from side_amiga.scenes.screens.cover import Cover
from side_amiga.scenes.theme import CELL_HEIGHT

_THOUGHTS_A_TICK = 5  # each is about a millisecond
_POINTER_SPEED = 22
_LAST_LOOK = 100


class Demo(BoardScene):
    takes_escape = True
    shows = ""
    interruptible = True

    def __init__(self, context: Context) -> None:
        game = Game(random.randrange(SHORT_SEEDS), context.session.settings.colors)
        super().__init__(*context.board(game))
        self._context = context
        self._player = DemoPlayer(game.colors)
        self._thinking: Thought[int | None] | None = None
        self._considered = b""
        self._aim: int | None = None
        self._height = 4 * CELL_HEIGHT
        self._ending = 0

    def handle(self, event: Input) -> None:
        if isinstance(event, Pressed | Key):
            self._context.scenes.pop()

    def tick(self) -> None:
        game = self.match.game
        playing = not game.over and game.arrivals < DEMO_ARRIVALS
        self.match.tick(clock=playing)
        if playing:
            self._think()
            self._move_pointer()
        elif not self.match.view.playing:
            self._ending += 1
            if self._ending == _LAST_LOOK:
                context = self._context
                context.scenes.replace(
                    Cover(context)
                ) if context.session.loaded.cover else context.scenes.pop()

    def sprites(self) -> list[Sprite]:
        well = self.theme.well
        pointer = Sprite(self.theme.pointer, (well.left - 26, well.bottom - self._height))
        return [*super().sprites(), hint(_("Demo: click or press a key to go back")), pointer]

    def _think(self) -> None:
        state = self.match.game.state
        if self._aim is None and not self._thinking and state.stack != self._considered:
            self._thinking, self._considered = (
                Thought(self._player.think(state.well, state.stack)),
                state.stack,
            )
        if self._thinking and self._thinking.go_on(_THOUGHTS_A_TICK):
            self._aim, self._thinking = self._thinking.result, None

    def _move_pointer(self) -> None:
        game = self.match.game
        if self._aim is None or self.match.view.pose.entering is not None:  # stay where it clicked
            return
        way = self._aim * CELL_HEIGHT + CELL_HEIGHT // 3 - self._height
        self._height += max(-_POINTER_SPEED, min(_POINTER_SPEED, way - int(way / 3)))
        self.row = self._height // CELL_HEIGHT
        rested = not game.moves or game.tick >= game.moves[-1][0] + PUSH_GAP
        if self.row == self._aim and rested and not self.match.view.playing and game.can_push:
            self.match.push(self._aim)
            self._aim, self._considered = None, b""
