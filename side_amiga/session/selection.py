"""What is to be shown, as one frozen value. Each change of it gives a new one."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import NamedTuple

from side_amiga.base.text import folded
from side_amiga.imaging.living import Mood
from side_amiga.settings import Options
from side_amiga.settings.loading import NO_TOOLTYPES, Tooltypes, Tried, key_for_pack
from side_amiga.sheet.recolor.coloring import Coloring
from side_amiga.tooltypes.keys import CHOSEN_FOR_PACK
from side_amiga.tooltypes.values import Value

AS_SET = ""
"""A choice for a pack that leaves it to the tooltypes or the pack."""


class Draft(NamedTuple):
    """The palette editor's work, shown in place of the colours that the files and the game give."""

    coloring: Coloring
    mood: Mood


class Trial(NamedTuple):
    """Something that is shown, but not kept."""

    name: str
    """Whoever tries it replaces it or ends it by this name."""
    tooltypes: Tried = NO_TOOLTYPES
    alone: bool = False
    """Whether it hides the trials under it. Otherwise it adds to them."""
    folder: Path | None = None
    """The folder that its files were dropped as, if they were."""
    draft: Draft | None = None
    quiet: bool = False
    """For an editor that tries each click: its loads hold up no input, and give no warnings."""


class Selection(NamedTuple):
    options: Options
    remembered: Tooltypes = NO_TOOLTYPES
    """The menu choices of earlier runs."""
    chosen: Tooltypes = NO_TOOLTYPES
    """Those of this run. Each is stored for later runs once it is shown."""
    trials: tuple[Trial, ...] = ()
    """From the bottom up."""

    @property
    def tried(self) -> dict[str, Value]:
        """The tooltypes of all the trials that show."""
        tried: dict[str, Value] = {}
        for trial in self.trials:
            tried = {**({} if trial.alone else tried), **trial.tooltypes}
        return tried

    def has_settings_of(self, other: "Selection") -> bool:
        """Whether the two give the same settings, as long as no file has changed."""
        ours = self.options, self.remembered, self.chosen, self.tried
        return ours == (other.options, other.remembered, other.chosen, other.tried)

    @property
    def draft(self) -> Draft | None:
        return next((trial.draft for trial in reversed(self.trials) if trial.draft), None)

    @property
    def quiet(self) -> bool:
        return any(trial.quiet for trial in self.trials)

    def choice(self, key: str) -> str:
        """Of this run or, failing that, an earlier one. Empty if there is none."""
        return self.chosen.get(key, self.remembered.get(key, ""))

    def with_choices(self, choices: Mapping[str, str]) -> "Selection":
        return self._replace(chosen={**self.chosen, **choices})

    def without_choices(self, keys: Collection[str]) -> "Selection":
        """These choices become remembered ones, which the tooltypes outrank, as at the next start."""
        return self._replace(
            remembered={**self.remembered, **{key: text for key, text in self.chosen.items() if key in keys}},
            chosen={key: text for key, text in self.chosen.items() if key not in keys},
        )

    def with_pack(self, name: str) -> "Selection":
        """An empty name is no pack. Whatever files were on trial go."""
        trials = tuple(trial for trial in self.trials if trial.draft)
        return self.with_choices({"PACK": name})._replace(trials=trials)

    def with_choice_for_pack(self, pack: str, key: str, text: str) -> "Selection":
        """`key` is one of CHOSEN_FOR_PACK, and `pack` is a plain name, or empty for no pack."""
        return self.with_choices({key_for_pack(key, pack): text})

    def without_choices_for_pack(self, pack: str, keys: Collection[str] = CHOSEN_FOR_PACK) -> "Selection":
        """The pack then shows as it was made."""
        names = (key_for_pack(key, pack) for key in CHOSEN_FOR_PACK if key in keys)
        return self.with_choices({name: AS_SET for name in names if self.choice(name)})

    def with_palette_renamed(self, old: str, new: str = AS_SET) -> "Selection":
        """Every pack's choice follows a palette to its new name, or ends with it."""
        start = key_for_pack("PALETTE", "")
        keys = (key for key in (*self.remembered, *self.chosen) if key.startswith(start))
        return self.with_choices({key: new for key in keys if folded(self.choice(key)) == folded(old)})

    def with_trial(self, trial: Trial) -> "Selection":
        """In place of the one of its name, or else on top."""
        trials = {each.name: each for each in (*self.trials, trial)}
        return self._replace(trials=tuple(trials.values()))

    def without_trial(self, name: str) -> "Selection":
        return self._replace(trials=tuple(trial for trial in self.trials if trial.name != name))

    def without_tried(self, keys: Collection[str]) -> "Selection":
        """No trial has these tooltypes any more, and one that is left with nothing ends."""
        trials = (
            trial._replace(
                tooltypes={key: value for key, value in trial.tooltypes.items() if key not in keys}
            )
            for trial in self.trials
        )
        return self._replace(trials=tuple(trial for trial in trials if trial.tooltypes or trial.draft))
