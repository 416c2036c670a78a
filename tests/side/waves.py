"""Positions in which one push makes a wave of a known size."""

from side_amiga.rules import well
from side_amiga.scenes.board.match import Match

# The rows from the top, and the row that takes a square of colour 1.
WAVES = {
    4: (["223.", "111."], 0),
    8: (["2...", "12..", "12..", "12.."], 3),
    16: (["2341", "1234", "1234", "1234"], 3),
    28: (["2143", "1234", "1234", "1234", "2341", "1234", "1234", "1234"], 3),
}


def about_to_make(size, cue=lambda cue: None):
    """A match in which that push has just been made."""
    rows, row = WAVES[size]
    match = Match(Match.showing(well.from_rows(rows), b"\1\2").game, cue)
    match.push(row)
    return match
