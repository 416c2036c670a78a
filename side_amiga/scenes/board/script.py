"""The timing of a wave's show, in ticks. The larger the wave, the longer each part of it.

A big wave has three parts: a beat of stillness, its lines traced one after another, and the bang.
A small one has only the bang.
"""

from collections.abc import Iterator
from typing import NamedTuple

from side_amiga.base.i18n import _
from side_amiga.rules.events import State, Wave
from side_amiga.rules.learn.goals import GOALS
from side_amiga.rules.well import LINE, Cell, Well
from side_amiga.scenes.cues import Note

DIMS, FILLS_SCREEN, FIREWORKS, FINALE, TOP_GRADE = 2, 3, 4, 5, 6
"""Grades, by what each adds to the show."""

# By grade: from under 8 squares, in steps of 4, to 28 or more.
_STILL = (0, 5, 8, 12, 15, 18, 24)
_BEAT = (0, 7, 8, 8, 9, 10, 12)
_HELD_BREATH = (0, 0, 2, 4, 8, 12, 20)
_BURST = (24, 28, 32, 36, 40, 44, 48)
_AFTER_THE_BANG = (24, 40, 55, 105, 130, 160, 220)
# In semitones: the bang, deeper for a larger wave, and the notes that climb from it.
_FANFARES = (
    (),
    (0,),
    (0, 5),
    (-5, 0, 7),
    (-5, 0, 3, 7),
    (-12, 0, 3, 5, 7),
    (-12, 0, 3, 5, 7, 10, 12),
)
_LAST_CHORD = (-12, 0, 7)  # as the wave's name lands
_CHIMES = (0, 3, 5, 7)  # semitones, one for each beat of the tracing
_FIRST_NOTE, _NEXT_NOTE = 22, 11

Line = tuple[Cell, ...]


class Traced(NamedTuple):
    line: Line
    part: float
    """How much of it has been drawn, up to 1."""

    @property
    def cells(self) -> Line:
        return self.line[: round(self.part * len(self.line))]


class Script:
    """Ages count from the start of the show."""

    def __init__(self, before: State, wave: Wave) -> None:
        self.before, self.after, self.cells = before, wave.after, wave.cells
        self.size = len(wave.cells)
        self.grade = grade = max(0, min(TOP_GRADE, self.size // LINE - 1))
        self._lines = list(_lines(before.well, wave.cells)) if grade else []
        self._beats = min(len(self._lines), len(_CHIMES))
        self.bang = _STILL[grade] + self._beats * _BEAT[grade] + _HELD_BREATH[grade]
        self.burst = _BURST[grade]
        """How long the squares take to explode."""
        self.length = self.bang + _AFTER_THE_BANG[grade]
        delays = (0, *range(_FIRST_NOTE, self.length, _NEXT_NOTE))
        self.fanfare = [self.bang + delay for delay in delays[: len(_FANFARES[grade])]]
        """The ages at which the wave's sound is played."""
        self.counted = max(self.bang + self.size * 2, *self.fanfare) if grade else 0
        """The age at which the points have all been counted."""
        self.named = self.counted + _NEXT_NOTE
        """The age at which its name has arrived."""
        self.notes = self._notes() or {0: Note("sound_line", 0)}
        """All that is heard, by age."""

    @property
    def name(self) -> str:
        """A goal's name, if it has just that goal's lines. Any wave as large as the record has its name."""
        lengths = [len(line) for line in self._lines]
        for goal in GOALS:
            alike = self.size == goal.wave and lengths == [goal.length] * goal.lines
            if alike or (goal is GOALS[-1] and self.size >= goal.wave):
                return _(goal.name)
        return _("{count} lines at once").format(count=len(lengths)) if lengths[1:] else _("A whole column")

    def fills_screen(self, age: int) -> bool:
        """Whether its words have taken the place of the well and the panel."""
        return self.grade >= FILLS_SCREEN and age >= self.bang

    def hushes(self, age: int) -> bool:
        """The song makes way for the stillness, and comes back as the last note dies."""
        return self.grade >= DIMS and age < max(self.notes) + (self.grade + 1) * _NEXT_NOTE

    def color(self, cell: Cell) -> int:
        return self.before.well[cell[0]][cell[1]]

    def traced(self, age: int) -> list[Traced]:
        """The lines that have been begun."""
        beats = (age + 1 - _STILL[self.grade]) / max(1, _BEAT[self.grade])
        parts = (beats - number * self._beats // len(self._lines) for number in range(len(self._lines)))
        return [Traced(line, min(1.0, p)) for line, p in zip(self._lines, parts, strict=True) if p > 0]

    def points(self, age: int) -> int:
        """They double once for each square, as the rules have it."""
        if age >= self.counted:
            return 1 << self.size
        if age < self.bang:
            return 0
        doublings = (self.size - 1) * (age - self.bang) // (self.counted - self.bang)
        return 2 << doublings

    def state(self, age: int) -> State:
        """What the panel shows."""
        if age < self.bang:
            return self.before
        return self.after._replace(score=min(self.after.score, self.before.score + self.points(age)))

    def _notes(self) -> dict[int, Note]:
        still, beat = _STILL[self.grade], _BEAT[self.grade]
        chimes = {still + n * beat: Note("sound_line", _CHIMES[n]) for n in range(self._beats)}
        hits = dict(zip(self.fanfare, _FANFARES[self.grade], strict=True))
        if self.grade >= FINALE:
            hits.update(enumerate(_LAST_CHORD, self.named))
        return chimes | {age: Note("sound_wave", pitch) for age, pitch in hits.items()}


def _lines(well: Well, cells: frozenset[Cell]) -> Iterator[Line]:
    """The runs that make up a wave, in order from the left and from the ground."""
    colors = {(x, y): well[x][y] for x, y in cells}
    for (x, y), color in sorted(colors.items()):
        for dx, dy in (0, 1), (1, 0), (1, 1), (1, -1):
            length = 1
            while colors.get((x + length * dx, y + length * dy)) == color:
                length += 1
            if length >= LINE and colors.get((x - dx, y - dy)) != color:
                yield tuple((x + step * dx, y + step * dy) for step in range(length))
