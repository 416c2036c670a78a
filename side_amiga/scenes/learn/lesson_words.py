"""What each lesson says. Its position and its pushes are in data/learn/lessons.json, under the same name.

Together they give every rule of `rules/learn/recipe.py`. {1} to {6} are drawn as squares.
"""

from typing import NamedTuple

from side_amiga.base.i18n import N_
from side_amiga.rules.well import Cell


class Step(NamedTuple):
    """One for each push, or one for the whole lesson."""

    text: str
    shown: bool = True
    """Whether the row is marked, or left to be found."""
    cells: tuple[Cell, ...] = ()


class Lesson(NamedTuple):
    steps: tuple[Step, ...]
    ending: str
    pattern: bool = False
    """Whether the columns' colours and the rows' wants are shown."""


_SLANT = (0, 0), (1, 1), (2, 2), (3, 3)

# fmt: off
LESSONS = {
    N_("The three pushes"): Lesson(
        (
            Step(N_("Point at the marked row and click, or choose it with Up and Down and press Return. "
                    "The square comes in from the left, and falls.")),
            Step(N_("A square that meets another shoves it along, and the last one falls "
                    "if nothing holds it up. Push the marked row."), cells=((0, 2),)),
            Step(N_("A full row has no room, so its last square is pushed out and comes back to you. "
                    "Push the bottom row."), cells=((3, 0),)),
            Step(N_("Now you hold {1}. Four alike in a line vanish. Which row makes one?"), shown=False),
        ),
        N_("A line of four is 16 points. There is no other kind of push: a square drops, it shoves, "
           "or it sends another back."),
    ),
    N_("Slanting lines"): Lesson(
        (
            Step(N_("Lines count upright and slanting too. The marks need {1} in each. "
                    "Push the marked row to shove one into place."), cells=_SLANT),
            Step(N_("One is missing, and you hold it. A square always enters at the left wall."),
                 False, _SLANT),
        ),
        N_("Slants are easy to overlook, and often appear by accident. "
           "Later they will be something to keep an eye on."),
    ),
    N_("Two lines at once"): Lesson(
        (
            Step(N_("Two columns are each one short. Drop {1} on the wrong one, on purpose.")),
            Step(N_("Now a single push can complete both."), False, ((0, 3), (1, 3))),
        ),
        N_("One after the other, two lines are 32 points. At once they are a wave of 8, and 256: "
           "each square more doubles the score. That is the whole game."),
    ),
    N_("The square that comes back"): Lesson(
        (
            Step(N_("You need {2} to make two lines, but you hold {4}. A full row will trade: "
                    "you get the square at its right end."), cells=((3, 0),)),
            Step(N_("Not yet the one, but it is next. A trade uses up no square, so trade again."),
                 False, ((3, 0),)),
            Step(N_("There it is. Make the two lines."), shown=False),
        ),
        N_("You need never wait for a color. The right-hand column shows what each full row will give you."),
    ),
    N_("Sorting with a full row"): Lesson(
        (
            Step(N_("A full row is a queue: what goes in first ends up on the right. "
                    "Fill the upper row with {1}. Start with the one that you hold.")),
            Step(N_("You do not want {2} up there. The bottom row will trade it for {1}."), cells=((3, 0),)),
            Step(N_("Back to the upper row with it."), shown=False),
            Step(N_("It gave you just what it needs. Once more."), shown=False),
        ),
        N_("With trades alone, any full row can be made into whatever you like, one square at a time."),
    ),
    N_("Getting rid of a color"): Lesson(
        (
            Step(N_("The well is full, and ten of these squares are {2}. Even the record needs only seven "
                    "of a color. Gather the spare ones in the top row.")),
            Step(N_("One more {2} is needed. Which row will give it?"), shown=False),
            Step(N_("Finish the line."), shown=False),
        ),
        N_("A line in the top row moves nothing under it. It makes room for the colors that you lack, "
           "and wins you time."),
    ),
    N_("Four columns at once"): Lesson(
        (
            Step(N_("Three rows are alike: {1}{2}{3}{4}. A fourth would complete every column. "
                    "A row is built backwards, so its last color goes in first.")),
            Step(N_("Then {3}. Each square stands over the wrong color, so nothing vanishes yet.")),
            Step(N_("Then {2}."), shown=False),
            Step(N_("The row is one push short. This one moves all four into place at once."), shown=False),
        ),
        N_("A wave of 16: 65,536 points. Remember the order in which they go in: {4} {3} {2} {1}."),
        pattern=True,
    ),
    N_("Your first 16"): Lesson(
        (
            Step(N_("Four rows alike are your first target. Begin every game by getting four different "
                    "colors into the bottom row, in any order. This {3} does it.")),
            Step(N_("That is your pattern. Each balloon shows the color that its row wants next. "
                    "Give this {1} to the highest row that wants it."), shown=False),
            Step(N_("The fourth row is the key: it stays one push short until the end. No row wants this "
                    "{4}, and another square is waiting. Drop it above your four rows.")),
            Step(N_("No row wants this {2} either, but nothing is waiting. Fetch a wanted color: push into "
                    "a spare row that ends in one."), cells=((3, 4),)),
            Step(N_("Which row wants {3}?"), shown=False),
            Step(N_("Which row wants {1}?"), shown=False),
            Step(N_("One more push sorts the last row."), shown=False),
            Step(N_("All four have a tick. Turn the key: push {3} into the fourth row."), shown=False),
        ),
        N_("That is all that a 16 takes: feed a row, else drop the square if others wait, else fetch. "
           "Practice lets you try it, first with no clock and then with a slow one."),
        pattern=True,
    ),
    N_("The key row: 20"): Lesson(
        (
            Step(N_("The fourth row is the key. While it stays one push short, at {2}{3}{4}, "
                    "no column is a line and you can build above it. Give {2} to the fifth row."),
                 cells=((0, 3), (1, 3), (2, 3))),
            Step(N_("This {1} would turn the key for 16. Be patient: it finishes the fifth row instead.")),
            Step(N_("No row wants this {2}. Put such a square in the lowest row that has room, "
                    "and never where it sets off a small line.")),
            Step(N_("Now turn the key."), shown=False),
        ),
        N_("A wave of 20: over a million. Each sorted row makes the score 16 times larger."),
        pattern=True,
    ),
    N_("When to cash in"): Lesson(
        (
            Step(N_("In a real game squares keep coming, and the stack is your clock. Once the four rows are "
                    "ready, build higher only until it holds three. It holds four: fetch {1} for the key."),
                 cells=((3, 7),)),
            Step(N_("Turn the key."), shown=False),
        ),
        N_("A sure 20 beats a lost game, and the well has room for another try. "
           "If the well and the stack are full and the key is not ready, take any line at all."),
        pattern=True,
    ),
    N_("What a row wants: 24"): Lesson(
        (
            Step(N_("Look only at how a row begins. At {4} it wants {3}, at {3}{4} it wants {2}, and at "
                    "{2}{3}{4} it wants {1}. Any other wants {4}. The bottom four come first.")),
            Step(N_("The key row wants {2}. Fetch it from the row that also wants your {1}."), shown=False),
            Step(N_("Give it to the row that wants it."), shown=False),
            Step(N_("All is sorted. Turn the key."), shown=False),
        ),
        N_("A wave of 24: over 16 million. There is no need to plan ahead: "
           "at each square, only ask which row wants it."),
        pattern=True,
    ),
    N_("Fetching a color: 28"): Lesson(
        (
            Step(N_("The seventh row wants {2}, and no row wants your {4}. Fetch: push into a spare row "
                    "that ends in a wanted color."), cells=((3, 7),)),
            Step(N_("Give it to the row that wants it."), shown=False),
            Step(N_("Now {1} is wanted. Fetch it. If no row ended in it, you would push into "
                    "the spare row where it is nearest the end."), shown=False),
            Step(N_("One row is still to be finished."), shown=False),
            Step(N_("Seven rows. Turn the key."), shown=False),
        ),
        N_("A wave of 28: 268,435,456 points. That is the wave of the 1996 record."),
        pattern=True,
    ),
    N_("On your own"): Lesson(
        (
            Step(N_("Give each square to a row that wants it, the bottom four first. If none does, fetch a "
                    "color that is wanted. Turn the key when all seven rows have a tick.")),
        ),
        N_("You have the whole recipe. The Demo plays it from an empty well, "
           "and Practice leads you from no clock to the real one."),
        pattern=True,
    ),
}
# fmt: on
