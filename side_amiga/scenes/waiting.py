"""What the player sees, and may do, while the worker is on a job that they are waiting for."""

from collections import deque
from collections.abc import Iterator, Sequence
from pathlib import Path

from side_amiga.base.i18n import _
from side_amiga.base.worker import Job, Worker
from side_amiga.intuition.events import ARROWS, Input, Key, Lifted, Moved, Released, Wheel
from side_amiga.intuition.gadgets import Action, Buttons, Gauge
from side_amiga.intuition.requesters.requester import Requester

MOMENT, LONG = 10, 40
"""Ticks until the busy pointer shows, and until the progress does."""

Drop = Sequence[Path]


class Waiting:
    """A click meant for the result must not act on what it replaces, so input is held back for a moment.

    Once the busy pointer shows, input is ignored as on Workbench, and only Esc and drops count.
    """

    def __init__(self, worker: Worker) -> None:
        self.progress: Progress | None = None
        self._worker = worker
        self._age = 0
        self._held: deque[Input | Drop] = deque()

    @property
    def busy(self) -> bool:
        return self._age >= MOMENT and self._worker.awaited is not None

    def tick(self) -> None:
        job = self._worker.awaited
        self._age = self._age + 1 if job else 0
        if self._age == MOMENT:  # from now on clicks and keys are ignored, those that were held too
            held, self._held = self._held, deque()
            for event in held:
                if not self.takes(event):
                    self._held.append(event)
        if job and self._age >= LONG:
            if not self.progress or self.progress.job is not job:
                self.progress = Progress(job, self._worker)
            self.progress.redraw()

    def takes(self, event: Input | Drop) -> bool:
        """Whether it has held the event back, or used it."""
        if not (job := self._worker.awaited):
            return False
        if not isinstance(event, Input):
            self._held.append(event)
        elif self.progress and not isinstance(event, Lifted):
            self.progress.handle(event)
            return not isinstance(event, Released)
        elif _only_moves(event) and (self.busy or not self._held):
            return False
        elif not self.busy:
            self._held.append(event)
        elif isinstance(event, Key) and event.name == "escape":
            self._worker.cancel(job)
        return True

    def released(self) -> Iterator[Input | Drop]:
        """What was held back, for as long as nothing is waited for."""
        while not self._worker.awaited:
            self.progress, self._age = None, 0
            if not self._held:
                return
            yield self._held.popleft()


class Progress(Requester):
    def __init__(self, job: Job, worker: Worker) -> None:
        super().__init__(job.title, width=320)
        self.job = job
        self._worker = worker
        cancel = Action(_("Cancel"), self.cancel, enabled=job.cancelled is not None)
        self.show(Gauge(lambda: job.progress), Buttons(cancel), focus=cancel)

    def cancel(self) -> None:
        self._worker.cancel(self.job)


def _only_moves(event: Input) -> bool:
    """Going on through a list or along a slider overtakes the load, and must not wait for it."""
    if isinstance(event, Key):
        return event.name in ARROWS
    return isinstance(event, Moved | Released | Lifted | Wheel)
