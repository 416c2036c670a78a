"""A replay under review: played at any speed, stepped both ways, and sought along its timeline."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from side_amiga.base.i18n import _, grouped
from side_amiga.intuition.canvas import SCREEN, Sprite
from side_amiga.intuition.events import CONFIRM, Input, Key, Moved, Pressed, Released, Wheel
from side_amiga.intuition.gadgets import Action
from side_amiga.rules.learn.lookahead import Reach
from side_amiga.rules.learn.recipe import advise
from side_amiga.rules.learn.review import Review
from side_amiga.rules.replay import Replay, record
from side_amiga.rules.thinking import Thought
from side_amiga.scenes.board.match import Match
from side_amiga.scenes.learn.captions import Guide, reason, within_reach
from side_amiga.scenes.learn.taught import CONSOLE, TaughtScene
from side_amiga.scenes.learn.timeline import HEIGHT, Timeline
from side_amiga.scenes.scene import FOREVER
from side_amiga.scenes.theme import LiveTheme

_SPEEDS = {0.25: "¼", 0.5: "½", 1.0: "1", 4.0: "4"}
_FIRST_LOOK = 200  # ticks in which the demo states its aim


class Exits(NamedTuple):
    """What a playback's Try It, Save, Record and Leave buttons do."""

    practice: Callable[[Replay], None]
    save: Callable[[], None]
    record: Callable[[], None]
    leave: Callable[[], None]


class Playback(TaughtScene):
    """While it is paused, it stands just before a push, or at the end."""

    tune = "song_game"
    takes_escape = True

    def __init__(self, themes: LiveTheme, match: Match, best: int, review: Review, exits: Exits) -> None:
        super().__init__(themes, match, best)
        self.review, self.replay = review, review.replay
        self.speed = 1.0
        self.paused = False
        self._exits = exits
        self._moves = review.replay.moves
        self._work = Thought(review.work())
        self._work.go_on()
        self._timeline = Timeline(review, CONSOLE.width)
        self._owed = 0.0  # the part of a tick that a slow speed carries over
        self._dragging = False

    @property
    def push(self) -> int:
        """How many have been made."""
        return len(self.match.game.moves)

    @property
    def ended(self) -> bool:
        return self.match.has_shown(self.review.replay)

    @property
    def stopped_at(self) -> int | None:
        return self.push if self.paused else None

    def actions(self) -> list[Action]:
        running = not self.paused and not self.ended
        return [
            Action(_("Step Back"), partial(self._step, -1), keys=("left",)),
            Action(_("Pause") if running else _("Play"), self._toggle, keys=("p", "pause")),
            Action(_("Step On"), partial(self._step, 1), keys=("right",)),
            Action(_("Next Wave"), partial(self._skip, 1), keys=("page down", "tab")),
            Action(_("Speed {times}").format(times=_SPEEDS[self.speed]), self._change_speed, keys=("s",)),
            Action(_("Try It"), self._take_over, keys=("t",)),
            Action(_("Save..."), self._exits.save),
            Action(_("Record..."), self._exits.record, keys=("r",)),
            Action(_("Leave"), self._exits.leave, keys=("l", "escape")),
        ]

    def handle(self, event: Input) -> None:
        if self.only_hurries(event) or self.buttons.handle(event):
            return
        match event:
            case Pressed(at) if self._track.inflate(12, 6).collidepoint(at):
                self._dragging = True
                self.seek(self._timeline.push_at(at[0] - self._track.left))
            case Moved(at) if self._dragging:
                self.seek(self._timeline.push_at(at[0] - self._track.left))
            case Released():
                self._dragging = False
            case Wheel(steps):
                self.seek(self.push - steps)
            case Key("page up"):
                self._skip(-1)
            case Key("up"):
                self.buttons.focus = None
            case Key("down") if not self.buttons.focus:
                self.buttons.focus_on(self.actions()[1])
            case Key("home" | "end" as name):
                self.seek(0 if name == "home" else len(self._moves))
            case Pressed(at) if not self.at_console(at) and self.ended:
                self._exits.leave()
            case Pressed(at) if not self.at_console(at):
                self._toggle()
            case Key(name) if name in CONFIRM:
                self._toggle()

    def seek(self, push: int) -> None:
        """It goes no further than the review has got, which matters only in a very long game."""
        push = max(0, min(push, len(self.review.moments) - 1))
        self.paused = True
        self.match.game.return_to(self.review.moments[push], list(self._moves[:push]))
        self.match.cut()
        self.aim_as_in(self.review.replay)

    def tick(self) -> None:
        self._work.go_on()
        if self.paused:
            if self.match.view.moving:
                self.match.tick(clock=False)
                if not self.match.view.moving:
                    self.seek(self.push)
            return
        # Below full speed only the clock is slowed: a slow slide would tell nothing more.
        steps, self._owed = divmod(self._owed + self.speed, 1)
        for _step in range(int(steps)):
            self.match.follow(self.review.replay)
        if not steps:
            self.match.tick(clock=False)
        self.aim_as_in(self.review.replay)

    def idle_ticks(self) -> int:
        still = (self.paused and not self.match.view.moving) or self.ended
        return FOREVER if still and self._work.done else 1

    def guide(self) -> Guide:
        push, review = self.push, self.review
        legend = _("On the timeline, bars are waves, and ! is a larger one that you missed and never beat.")
        if push == len(self._moves):
            return Guide(_("The end. Seed {seed}.").format(seed=review.replay.seed) + "\n" + legend)
        where = _("Push {number} of {count}.").format(
            number=grouped(push + 1), count=grouped(len(self._moves))
        )
        if not self.paused or push >= len(review.verdicts):
            return Guide(f"{where}\n{legend}")
        _row, wave, possible, rows = review.verdicts[push]
        if wave:
            where += " " + _("It makes a wave of {size}.").format(size=wave)
        if review.outdone(push):
            return Guide(f"{where}\n{legend}")
        advice = within_reach(Reach(possible, rows)) + " " + _("Try It lets you take over from here.")
        return Guide(f"{where}\n{advice}", way=rows)

    def sprites(self) -> list[Sprite]:
        if (script := self.match.view.pose.script) and script.grade:
            return super().sprites()  # its show needs the room
        timeline = self._timeline.sprites(self._track, self.push, self.buttons.focus is None)
        return [*super().sprites(), *self.theme.black_box(self._track), *timeline]

    def keep_clear(self) -> list[Rect]:
        return [self.console, self._track]

    @property
    def _track(self) -> Rect:
        """The timeline lies at the edge across from the console, or else next to it, clear of the well."""
        console = self.console
        track = Rect(console.left, 3, console.width, HEIGHT)
        tops = 3, SCREEN.bottom - HEIGHT - 3, console.top - HEIGHT - 6, console.bottom + 6
        places = [track.move(0, top - 3) for top in tops]
        return next((at for at in places if at.collidelist([console, self.theme.well]) < 0), track)

    def _toggle(self) -> None:
        resume = self.paused or self.ended
        if self.ended:
            self.seek(0)
        elif not self.paused:
            self.seek(self.push)
        self.paused = not resume

    def _step(self, by: int) -> None:
        self.seek(self.push + min(0, by))
        if by > 0 and self.push < len(self._moves):
            self.match.push(self._moves[self.push][1])

    def _skip(self, way: int) -> None:
        """Go to the next wave or missed wave, or with a `way` of -1 to the one before."""
        review, end = self.review, len(self._moves) if way > 0 else 0
        missed = set(review.missed)
        ahead = (n for n in range(self.push + way, end, way) if n < len(review.waves))
        end = 0 if self.push == end else end  # from the end, it goes round
        self.seek(next((n for n in ahead if review.waves[n] or n in missed), end))

    def _change_speed(self) -> None:
        speeds = list(_SPEEDS)
        self.speed = speeds[speeds.index(self.speed) - 1]

    def _take_over(self) -> None:
        self.seek(self.push)
        self._exits.practice(record(self.match.game))


class GuidedDemo(Playback):
    """The lessons' recipe plays a real game, and gives a reason for each push."""

    def __init__(self, themes: LiveTheme, match: Match, best: int, review: Review, exits: Exits) -> None:
        super().__init__(themes, match, best, review, exits)
        self.speed = 0.5
        self._introduction = _FIRST_LOOK
        self._said = Guide("")

    def shows_pattern(self) -> bool:
        return True

    def tick(self) -> None:
        self._introduction = 0 if self.paused else max(0, self._introduction - 1)
        if not self._introduction:
            super().tick()

    def guide(self) -> Guide:
        if self._introduction and not self.paused:
            return Guide(
                _("The aim is four rows alike, and then seven, with the key row kept one push short. "
                  "The balloons show what each row wants next.")
            )  # fmt: skip
        if self.match.view.playing:
            return self._said
        if self.push < len(self.review.replay.moves):
            state = self.review.moments[self.push].state
            self._said = reason(advise(state.well, state.stack), state)
        else:
            self._said = Guide(_("A wave of 28, at one push a second, by the lessons' rules alone."))
        return self._said
