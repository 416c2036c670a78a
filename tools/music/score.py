"""Reading a score into four tracks of steps. docs/art.md describes the notation."""

import re
from typing import NamedTuple

from side_amiga.base.errors import SideError, errors_prefixed
from tools.music.instruments import DRUMS, INSTRUMENTS, PITCHED
from tools.music.med import BLOCK_ROWS, TRACKS

BAR_ROWS = 16
HOLD, VIBRATO, FADE, RELEASE = ".", "~", ">", "-"

_PITCH = re.compile(r"([A-G])([#b]?)([1-6])")  # which leaves C7 and D9 to name chords
_NOTE = re.compile(r"(/?)([^@]+)(?:@(\d+))?")
_LAYER = re.compile(r"(\w+)(?::(\w+))?([-+]\d+)?(?:>(\d+))?(?:@(\d+))?")


class Note(NamedTuple):
    instrument: str
    keys: tuple[int, ...]  # lowest first
    level: float  # times the instrument's own volume
    glide: bool


Step = Note | str


class Score(NamedTuple):
    title: str
    tempo: int
    tracks: list[list[Step]]


def read_score(text: str) -> Score:
    reader = _Reader()
    for number, line in enumerate(text.splitlines(), 1):
        if words := line.partition(";")[0].split():
            with errors_prefixed(f"line {number}"):
                reader.read(words)
    if not reader.blocks:
        raise SideError("there is no `play` line")
    tracks = [_mix([block[track] for block in reader.blocks]) for track in range(TRACKS)]
    return Score(reader.title, reader.tempo, tracks)


class _Layer(NamedTuple):
    steps: list[Step]
    delay: int


class _Reader:
    def __init__(self) -> None:
        self.title, self.tempo = "", 125
        self.blocks: list[list[list[_Layer]]] = []
        self._chords: dict[str, tuple[int, ...]] = {}
        self._parts: dict[str, list[Step]] = {"rest": [RELEASE, *HOLD * (BLOCK_ROWS - 1)]}
        self._part: list[Step] = []
        self._instrument = ""

    def read(self, words: list[str]) -> None:
        match words:
            case ["title", *title]:
                self.title = " ".join(title)
            case ["tempo", tempo] if tempo.isdecimal() and 32 <= int(tempo) <= 240:
                self.tempo = int(tempo)
            case ["chord", name, *pitches] if pitches:
                if _PITCH.fullmatch(name) or name in DRUMS:
                    raise SideError(f"`{name}` is already a note or a drum")
                self._chords[name] = tuple(sorted(map(_key, pitches)))
            case ["part", name, instrument] if instrument in PITCHED or instrument == "drums":
                self._part = self._parts[name] = []
                self._instrument = instrument
            case ["play", *columns] if len(columns) == TRACKS:
                self.blocks.append([list(map(self._layer, column.split(","))) for column in columns])
            case [first, *_] if first in ("tempo", "chord", "part", "play") or not self._instrument:
                raise SideError(f"cannot read `{' '.join(words)}`")
            case _:
                for bar in " ".join(words).split("|"):
                    self._bar(bar.split())

    def _bar(self, words: list[str]) -> None:
        if not words or BAR_ROWS % len(words):
            raise SideError(f"a bar has 1, 2, 4, 8 or 16 steps, not {len(words)}")
        for word in words:
            rest = word if word in (VIBRATO, FADE) else HOLD
            self._part += [self._step(word), *rest * (BAR_ROWS // len(words) - 1)]

    def _step(self, word: str) -> Step:
        if word in (HOLD, VIBRATO, FADE, RELEASE):
            return word
        if not (found := _NOTE.fullmatch(word)):
            raise SideError(f"cannot read `{word}`")
        glide, name, percent = found.groups()
        level = int(percent or 100) / 100
        if name in DRUMS:
            return Note(name, (0,), level, False)
        if self._instrument == "drums":
            raise SideError(f"`{name}` is not one of {', '.join(DRUMS)}")
        return Note(self._instrument, self._chords.get(name) or (_key(name),), level, bool(glide))

    def _layer(self, word: str) -> _Layer:
        found = _LAYER.fullmatch(word)
        if not found or not self._parts.get(found[1]) or (found[2] and found[2] not in PITCHED):
            raise SideError(f"`{word}` is not a part above, or has an unknown instrument")
        name, instrument, shift, delay, percent = found.groups()
        steps = self._parts[name]
        if BLOCK_ROWS % len(steps):
            raise SideError(f"`{name}` must be 1, 2 or 4 bars long")

        def varied(note: Note) -> Note:
            note = note._replace(level=note.level * int(percent or 100) / 100)
            if note.instrument in DRUMS:
                return note
            keys = tuple(key + int(shift or 0) for key in note.keys)
            return note._replace(instrument=instrument or note.instrument, keys=keys)

        steps = [varied(step) if isinstance(step, Note) else step for step in steps]
        return _Layer(steps * (BLOCK_ROWS // len(steps)), int(delay or 0))


def _key(pitch: str) -> int:
    if not (found := _PITCH.fullmatch(pitch)):
        raise SideError(f"`{pitch}` is no note, chord or drum")
    letter, accidental, octave = found.groups()
    return 12 * (int(octave) + 1) + "C D EF G A B".index(letter) + {"#": 1, "b": -1, "": 0}[accidental]


def _mix(blocks: list[list[_Layer]]) -> list[Step]:
    """One track. A later layer is heard only in the gaps of the earlier ones, and never past the end."""
    track: list[Step] = [*HOLD * (len(blocks) * BLOCK_ROWS)]
    taken: set[int] = set()
    for depth in range(max(map(len, blocks))):
        layers = {number: block[depth] for number, block in enumerate(blocks) if depth < len(block)}
        steps = {
            number * BLOCK_ROWS + layer.delay + row: step
            for number, layer in layers.items()
            for row, step in enumerate(layer.steps)
        }
        heard, until = False, 0
        for row, step in sorted(steps.items()):
            if row >= len(track) or row in taken:
                heard, until = False, 0
                continue
            if isinstance(step, Note) and (heard or not step.glide):
                heard, until = True, row + (INSTRUMENTS[step.instrument].ring or len(track))
            if heard or not depth:
                track[row] = step
            if step == RELEASE:
                until = 0
            if row < until:
                taken.add(row)
    return track
