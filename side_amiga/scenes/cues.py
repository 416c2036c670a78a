"""What the scenes ask to have played."""

from typing import Literal, NamedTuple

from side_amiga.base.files import Location

# Each is the name of the setting that holds its file.
Event = Literal["sound_new", "sound_push", "sound_line", "sound_lost", "sound_wave", "sound_danger"]
Machine = Literal["boot", "switch"]
"""The sounds of the monitor and the disk drive, which no pack can change."""
Tune = Literal["song_start", "song_game"]


class Audition(NamedTuple):
    """Any file, heard even with sounds turned off. It ends the audition before it, and None only does that.

    A song goes round in place of the scene's tune, until the next audition or a scene with another tune.
    """

    file: Location | None
    song: bool = False


class Note(NamedTuple):
    """An effect, so many semitones up or down."""

    event: Event | Machine
    pitch: int


class Rehearse(NamedTuple):
    """These are about to be asked for, and each takes a moment to make."""

    notes: tuple[Note, ...]


class Stop(NamedTuple):
    event: Event | Machine


Cue = Event | Machine | Note | Rehearse | Stop | Audition
