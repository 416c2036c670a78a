"""Names that have moved to `drawing` and `scene`."""

from side_amiga.scenes.board.drawing import in_well, place
from side_amiga.scenes.board.scene import ROW_KEYS, BoardScene

__all__ = ["ROW_KEYS", "BoardScene", "in_well", "place"]
