"""Writing that must not hold up a frame."""

import threading
from collections.abc import Callable


class Background:
    """Runs a job soon, on another thread. One that is still waiting gives way to the next."""

    def __init__(self) -> None:
        self._job: Callable[[], None] | None = None
        self._handing_over = threading.Lock()
        self._running = threading.Lock()

    def run(self, job: Callable[[], None], within: float = 0) -> None:
        with self._handing_over:
            waiting, self._job = self._job, job
        if not (waiting and within):
            timer = threading.Timer(within, self.finish)
            timer.daemon = True
            timer.start()

    def finish(self) -> None:
        """Returns when no job is running or waiting."""
        with self._running:
            with self._handing_over:
                job, self._job = self._job, None
            if job:
                job()
