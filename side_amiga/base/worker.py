"""The one thread for whatever would hold up a frame."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Any, TypeVar

from side_amiga.base.errors import SideError

T = TypeVar("T")

_here = threading.local()


class _Cancelled(BaseException):
    """No `except Exception` in the work may swallow it."""


@dataclass(eq=False)
class Job:
    """`work` runs on the worker, and must touch nothing that the screen uses. The rest run on the loop."""

    name: str
    """A job takes the place of an unfinished one of the same name."""
    work: Callable[[], Any]
    then: Callable[[Any], object] = lambda _result: None
    failed: Callable[[SideError], object] | None = None
    """Without it, the error is raised from `Worker.deliver`."""
    cancelled: Callable[[], object] | None = None
    """Called if the player cancels. Without it, they cannot."""
    title: str = ""
    """What the player is waiting for. A job with no title is not waited for."""
    due: float = 0.0
    """By `time.monotonic`, the earliest that it may begin."""
    progress: float = 0.0
    span: tuple[float, float] = (0.0, 1.0)
    """The part of the progress that the step in hand stands for."""
    dropped: bool = False


def checkpoint(progress: float = 0) -> None:
    """Long work says how far it is, from 0 to 1, and ends here if it is no longer wanted.

    Outside a job it does nothing. Never call it half way through a write.
    """
    if job := getattr(_here, "job", None):
        if job.dropped:
            raise _Cancelled
        job.progress = _within(job.span, progress) if progress else job.progress


@contextmanager
def portion(start: float, end: float) -> Iterator[None]:
    """The progress of the work inside is only that part of the whole."""
    if not (job := getattr(_here, "job", None)):
        yield
        return
    checkpoint(start)
    whole, job.span = job.span, (_within(job.span, start), _within(job.span, end))
    try:
        yield
    finally:
        job.span = whole


def with_progress(items: Sequence[T], weight: Callable[[T], float] = lambda _item: 1) -> Iterator[T]:
    """Each item's work is a `portion` as large as its weight, which must be above 0."""
    marks = list(accumulate(map(weight, items), initial=0.0))
    for item, (start, end) in zip(items, pairwise(marks), strict=True):
        with portion(start / marks[-1], end / marks[-1]):
            yield item


def _within(span: tuple[float, float], part: float) -> float:
    return span[0] + part * (span[1] - span[0])


class Worker:
    """Its methods are for the loop's thread."""

    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}  # all that are wanted, and not yet delivered
        self._changed = threading.Condition()  # guards the four fields below
        self._queue: list[Job] = []
        self._running: Job | None = None
        self._thread: threading.Thread | None = None
        self._done: deque[tuple[Job, Any, Exception | None]] = deque()

    @property
    def awaited(self) -> Job | None:
        """The first job that the player is waiting for."""
        return next((job for job in self._jobs.values() if job.title), None)

    @property
    def busy(self) -> bool:
        """Whether any result is about to come."""
        return any(job.due <= time.monotonic() for job in self._jobs.values())

    def has(self, name: str) -> bool:
        return name in self._jobs

    def start(self, job: Job) -> None:
        """It is due no later than the one that it replaces, so that a stream of them cannot put it off."""
        if earlier := self._jobs.get(job.name):
            job.due = min(job.due, earlier.due)
            self.drop(job.name)
        self._jobs[job.name] = job
        with self._changed:
            self._queue.append(job)
            self._changed.notify_all()
            if not self._thread:
                self._thread = threading.Thread(target=self._serve, name="worker", daemon=True)
                self._thread.start()

    def drop(self, name: str, *, wait: bool = False) -> None:
        """The job stops at its next checkpoint, which `wait` waits for. Nothing of it is delivered."""
        if job := self._jobs.pop(name, None):
            job.dropped = True
            with self._changed:
                self._queue = [other for other in self._queue if other is not job]
                self._changed.notify_all()
                self._changed.wait_for(lambda: not wait or self._running is not job)

    def cancel(self, job: Job) -> None:
        if job.cancelled and not job.dropped:
            self.drop(job.name)
            job.cancelled()

    def deliver(self) -> bool:
        """Hand over one result, and return whether there was one. A bug in the work is raised here."""
        while self._done:
            job, result, error = self._done.popleft()
            if not job.dropped:
                del self._jobs[job.name]
                if error is None:
                    job.then(result)
                elif job.failed and isinstance(error, SideError):
                    job.failed(error)
                else:
                    raise error
                return True
        return False

    def finish(self, name: str) -> None:
        """Return when that job's work is done. If it has not begun, it is done on this thread."""
        if job := self._jobs.get(name):
            with self._changed:
                # The job that it replaced may still be running, and must not write after it.
                self._changed.wait_for(lambda: not self._running or self._running.name != name)
                if job not in self._queue:
                    return
                self._queue.remove(job)
                self._changed.notify_all()
            self._run(job)

    def wait(self) -> None:
        """Return when there is a result to deliver, unless none is about to come."""
        with self._changed:
            self._changed.wait_for(lambda: any(not done[0].dropped for done in self._done) or not self.busy)

    def close(self) -> None:
        """Drops what the player could have cancelled or never asked for, and finishes the rest."""
        for job in list(self._jobs.values()):
            if job.title and not job.cancelled:
                self.finish(job.name)
            else:
                self.drop(job.name)

    def _serve(self) -> None:
        while job := self._next():
            self._run(job)

    def _next(self) -> Job | None:
        """With nothing left, the thread ends."""
        with self._changed:
            self._running = None
            self._changed.notify_all()
            while self._queue:
                job = min(self._queue, key=lambda job: job.due)
                if (left := job.due - time.monotonic()) <= 0:
                    self._queue.remove(job)
                    self._running = job
                    return job
                self._changed.wait(left)
            self._thread = None
            return None

    def _run(self, job: Job) -> None:
        _here.job, result, error = job, None, None
        try:
            result = job.work()
        except _Cancelled:
            return
        except Exception as raised:
            error = raised
        finally:
            _here.job = None
        with self._changed:
            self._done.append((job, result, error))
            self._changed.notify_all()
