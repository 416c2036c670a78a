"""A scene that shows a match."""

from side_amiga.imaging.living import Mood
from side_amiga.intuition.canvas import Sprite
from side_amiga.intuition.events import CONFIRM, Input, Key, Pressed
from side_amiga.rules.replay import Replay
from side_amiga.rules.well import ROWS
from side_amiga.scenes.board.drawing import BoardView
from side_amiga.scenes.board.match import Match
from side_amiga.scenes.scene import Scene, Shows
from side_amiga.scenes.theme import LiveTheme

ROW_KEYS = {str(row + 1): row for row in range(ROWS)}


class BoardScene(Scene):
    """`row` is where the next square waits, if anywhere."""

    shows: Shows = "sheet"
    interruptible = False

    def __init__(self, themes: LiveTheme, match: Match, best: int) -> None:
        super().__init__(themes)
        self.match = match
        self.board = BoardView(match, best=best)
        self.row: int | None = None

    def row_at(self, y: int) -> int:
        return self.board.row_at(self.theme, y)

    def aim_as_in(self, replay: Replay) -> None:
        """Have the next square wait at the row that the replay pushes it into."""
        if not self.match.view.playing:
            self.row = move[1] if (move := self.match.next_move(replay)) else None

    def only_hurries(self, event: Input) -> bool:
        """Let a click hurry a wave's show. Returns True if the show hides the well, and so takes no push."""
        pushing = isinstance(event, Key) and (event.name in CONFIRM or event.name in ROW_KEYS)
        if not (pushing or isinstance(event, Pressed)):
            return False
        self.match.view.hurry()
        return self.match.view.pose.fills_screen

    def mood(self) -> Mood:
        return self.match.mood

    def glare(self) -> float:
        return self.board.glare()

    def hushed(self) -> bool:
        pose = self.match.view.pose
        return bool(pose.script and pose.script.hushes(pose.age))

    def sprites(self) -> list[Sprite]:
        return self.board.sprites(
            self.theme,
            row=self.row,
            headline=self.headline(),
            panel=self.panel(),
            flashes=self.themes.flashes,
        )

    def headline(self) -> str:
        """What stands above the well, in place of a wave's points."""
        return ""

    def panel(self) -> list[Sprite]:
        return self.board.panel(self.theme)
