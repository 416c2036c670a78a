"""Save Recording: which part of a game, and as what."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from side_amiga.base import limits
from side_amiga.base.i18n import _, grouped
from side_amiga.formats.pictures.movies import MOVIES
from side_amiga.intuition.gadgets import Action, Buttons, CheckBox, Cycle, Form, Gadget, Label, Row, Slider
from side_amiga.intuition.requesters.requester import Requester
from side_amiga.rules import replay
from side_amiga.rules.game import TICKS_PER_SECOND, Game
from side_amiga.rules.replay import Replay
from side_amiga.scenes.context import Context
from side_amiga.scenes.dialogs.replacing import ask_where, say_saved
from side_amiga.scenes.recording import clips
from side_amiga.scenes.recording.clips import Clip, Look

_SUFFIXES = tuple(MOVIES)
_STRETCH = 10  # pushes, to begin with


def ask_to_record(context: Context) -> None:
    """The game that is on the screen, or else the last one."""
    scene = context.scenes.top
    played = replay.record(scene.playing) if scene.playing else scene.replay
    with context.ui.attempt():
        context.ui.ask(SaveRecording(context, played or context.stores.progress.last_game()))


class SaveRecording(Requester):
    """It stays open until the file is written, so that a game under it stands still."""

    docked = True

    def __init__(self, context: Context, played: Replay | None) -> None:
        super().__init__(_("Save Recording"))
        scene = context.scenes.top
        self._context, self._seek = context, scene.seek
        self._played = played if played and played.moves else None
        self._pushes = len(played.moves) if played else 0
        stopped_at = scene.stopped_at
        midway = stopped_at is not None and stopped_at < self._pushes
        self._first = stopped_at + 1 if midway and stopped_at else 1
        self._last = min(self._pushes, self._first + _STRETCH - 1) if midway else self._pushes
        self._clips: dict[str, Callable[[], Clip]] = {}
        if self._played and _has_a_wave(self._played):
            self._clips[_("The best wave")] = partial(clips.best_wave, self._played)
        if self._played:
            self._clips[_("A stretch")] = self._stretch
        self._clips[_("The demo's wave")] = clips.demo
        self._chosen = list(self._clips.values()).index(self._stretch) if midway else 0
        self._look = Look()
        self._what = Cycle(list(self._clips), lambda: self._chosen, self._choose, len(self._clips) > 1)
        self._how = (
            Cycle(("GIF", "WebP"), lambda: _SUFFIXES.index(self._look.suffix), self._choose_format),
            CheckBox(_("Scan Lines"), lambda: self._look.lined, self._choose_lines),
        )
        save = Action(_("Save..."), self._ask_where)
        self._buttons = Buttons(save, Action(_("Cancel"), self.cancel))
        self._lay_out(save)

    @property
    def clip(self) -> Callable[[], Clip]:
        return list(self._clips.values())[self._chosen]

    def _lay_out(self, focus: Action | None = None) -> None:
        span, figures = range(1, self._pushes + 1), len(str(self._pushes))
        stretch: list[Gadget] = []
        if self.clip == self._stretch:
            ends = (
                (_("From push"), Slider(span, lambda: self._first, self._begin_at, figures=figures)),
                (_("To push"), Slider(span, lambda: self._last, self._end_at, figures=figures)),
            )
            stretch = [Form(*ends), Label(self._length, align="center")]
        self.show(Row(self._what, *self._how), *stretch, self._buttons, focus=focus)

    def _stretch(self) -> Clip:
        assert self._played
        clip = clips.stretch(self._played, self._first - 1, self._last - 1)
        return clip._replace(replay=self._played) if self._last == self._pushes else clip

    def _length(self) -> str:
        clip = self._stretch()
        if (seconds := (clip.replay.end - clip.start) // TICKS_PER_SECOND) > limits.RECORDING_SECONDS:
            return _("Only the first {minutes} minutes are recorded.").format(
                minutes=limits.RECORDING_SECONDS // 60
            )
        return _("{seconds} s of play, and its waves").format(seconds=grouped(max(1, seconds)))

    def _choose(self, number: int) -> None:
        self._chosen = number
        self._lay_out()

    def _choose_format(self, number: int) -> None:
        self._look = self._look._replace(suffix=_SUFFIXES[number])

    def _choose_lines(self, lined: bool) -> None:
        self._look = self._look._replace(lined=lined)

    def _begin_at(self, push: int) -> None:
        self._first, self._last = push, max(push, self._last)
        self._seek(push - 1)

    def _end_at(self, push: int) -> None:
        self._first, self._last = min(push, self._first), push
        self._seek(push)

    def _ask_where(self) -> None:
        seed = self._played.seed if self._played and self.clip != clips.demo else "demo"
        ask_where(self._context.ui, self.title, f"side-{seed}{self._look.suffix}", self._save)

    def _save(self, out: Path) -> None:
        context, clip, look = self._context, self.clip, self._look
        loaded = context.session.loaded

        def saved(_nothing: None) -> None:
            self.close()
            say_saved(context.ui, self.title, out)

        context.ui.work(_("Recording"), lambda: context.save_recording(loaded, clip(), look, out), saved)


def _has_a_wave(played: Replay) -> bool:
    game = Game(played.seed, played.colors)
    return any(game.state.best_wave for _push in replay.steps(played, game))
