"""A scene that shows a match."""

from side_amiga.intuition.canvas import Sprite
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

    def glare(self) -> float:
        return self.board.glare()

    def hushed(self) -> bool:
        script = self.match.view.pose.script
        return bool(script and script.hushes)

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
