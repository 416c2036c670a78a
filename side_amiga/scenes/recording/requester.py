"""Save Recording: which part of a game, and as what."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from side_amiga.base import limits
from side_amiga.base.i18n import _, grouped
from side_amiga.formats.pictures.movies import MOVIES
from side_amiga.intuition.canvas import WIDTH
from side_amiga.intuition.gadgets import Action, Button, CheckBox, Cycle, Gadget, Label, Row, Slider
from side_amiga.intuition.requesters.requester import Requester
from side_amiga.packs.writing import safe_name
from side_amiga.rules import replay
from side_amiga.rules.game import TICKS_PER_SECOND
from side_amiga.rules.replay import Replay
from side_amiga.scenes.context import Context
from side_amiga.scenes.dialogs.replacing import ask_where, say_saved
from side_amiga.scenes.recording import clips
from side_amiga.scenes.recording.clips import Clip, Look

_SUFFIXES = tuple(MOVIES)
_STRETCH = 10  # pushes, to begin with


def ask_to_record(context: Context) -> None:
    """Offer to record the game that is on the screen, or else the last one."""
    scene = context.scenes.top
    played = replay.record(scene.playing) if scene.playing else scene.replay
    context.ui.ask(SaveRecording(context, played or context.stores.progress.last_game()))


class _Part(NamedTuple):
    title: str
    clip: Callable[[], Clip]
    file_stem: str
    details: tuple[Gadget | str, ...]
    length: Callable[[], str] = str


class SaveRecording(Requester):
    """It lies under the well, and stays open until the file is written, so that a game stands still."""

    docked = True

    def __init__(self, context: Context, played: Replay | None) -> None:
        super().__init__(_("Save Recording"), WIDTH)
        self._context, self._scene = context, context.scenes.top
        self._look, self._chosen = Look(), 0
        self._first = self._last = 0  # of the stretch, counted from 1
        self._parts = self._parts_of(played) if played and played.moves else []
        pack = context.session.settings.pack
        stem = safe_name(pack.name, "demo") if pack else "demo"
        about = _("The demo makes the record wave, in about ten seconds.")
        self._parts.append(_Part(_("The demo"), clips.demo, stem, (about,)))
        self._what = Cycle([part.title for part in self._parts], lambda: self._chosen, self._choose)
        save = Action(_("Save..."), self._ask_where)
        self._bottom = Row(
            Button(save),
            Cycle(("GIF", "WebP"), lambda: _SUFFIXES.index(self._look.suffix), self._choose_format),
            CheckBox(_("Scan Lines"), lambda: self._look.lined, self._choose_lines),
            Label(lambda: self.part.length(), align="center"),
            Button(Action(_("Cancel"), self.cancel)),
        )
        self._choose(self._chosen)
        self.focus_on(save)

    @property
    def part(self) -> _Part:
        return self._parts[self._chosen]

    def _parts_of(self, played: Replay) -> list[_Part]:
        """A replay that stands still half way is recorded from there."""
        parts, stem, pushes = [], str(played.seed), len(played.moves)
        if wave := max(clips.waves_of(played)):
            about = _("The wave of {squares}, and the pushes that lead to it.").format(squares=wave)
            parts.append(_Part(_("The best wave"), partial(clips.best_wave, played), stem, (about,)))
        self._first, self._last = 1, pushes
        if (made := self._scene.stopped_at) is not None and made < pushes:
            self._first, self._last, self._chosen = made + 1, min(pushes, made + _STRETCH), len(parts)
        span, figures = range(1, pushes + 1), len(str(pushes))
        ends = (
            _("From push"),
            Slider(span, lambda: self._first, self._begin_at, figures=figures),
            _("to"),
            Slider(span, lambda: self._last, self._end_at, figures=figures),
        )
        stretch = partial(self._stretch, played)
        return [*parts, _Part(_("A stretch"), stretch, stem, ends, lambda: _length(stretch()))]

    def _stretch(self, played: Replay) -> Clip:
        clip = clips.stretch(played, self._first - 1, self._last - 1)
        return clip._replace(replay=played) if self._last == len(played.moves) else clip

    def _choose(self, number: int) -> None:
        self._chosen = number
        choice = [self._what] if len(self._parts) > 1 else []
        self.show(Row(*choice, *self.part.details, gap=8), self._bottom)

    def _choose_format(self, number: int) -> None:
        self._look = self._look._replace(suffix=_SUFFIXES[number])

    def _choose_lines(self, lined: bool) -> None:
        self._look = self._look._replace(lined=lined)

    def _begin_at(self, push: int) -> None:
        self._first, self._last = push, max(push, self._last)
        self._scene.seek(push - 1)

    def _end_at(self, push: int) -> None:
        self._first, self._last = min(push, self._first), push
        self._scene.seek(push)

    def _ask_where(self) -> None:
        name = f"side-{self.part.file_stem}{self._look.suffix}"
        ask_where(self._context.ui, self.title, name, self._save)

    def _save(self, out: Path) -> None:
        context, clip, look = self._context, self.part.clip, self._look
        loaded = context.session.loaded

        def saved(size: int) -> None:
            self.close()
            say_saved(context.ui, self.title, out, size)

        context.ui.work(_("Recording"), lambda: context.save_recording(loaded, clip(), look, out), saved)


def _length(clip: Clip) -> str:
    """It goes by the game's clock, since the length on the screen is known only by playing it through."""
    if (seconds := (clip.replay.end - clip.start) // TICKS_PER_SECOND) > limits.RECORDING_SECONDS:
        return _("Cut after {minutes} min").format(minutes=limits.RECORDING_SECONDS // 60)
    return _("{seconds} s of play").format(seconds=grouped(max(1, seconds)))
