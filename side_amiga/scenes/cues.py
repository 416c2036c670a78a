"""What the scenes ask to have played. Each is the name of the setting that holds its file."""

from typing import Literal

Cue = Literal["sound_new", "sound_push", "sound_line", "sound_lost"]
Tune = Literal["song_start", "song_game"]
