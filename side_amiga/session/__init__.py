"""What a running game holds: what is shown, and the player's stores."""

from side_amiga.session.selection import Selection, Trial
from side_amiga.session.session import Session

__all__ = ["Selection", "Session", "Trial"]
