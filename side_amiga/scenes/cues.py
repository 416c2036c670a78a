"""What the scenes ask to have played."""

from typing import Literal, NamedTuple

from side_amiga.base.files import Location

# Each is the name of the setting that holds its file.
Event = Literal["sound_new", "sound_push", "sound_line", "sound_lost"]
Tune = Literal["song_start", "song_game"]


class Audition(NamedTuple):
    """Any file, heard even with sounds turned off. It ends the audition before it, and None only does that.

    A song goes round in place of the scene's tune, until the next audition or a scene with another tune.
    """

    file: Location | None
    song: bool = False


Cue = Event | Audition
