"""What lies over the scene, and which device the player last used."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from side_amiga.base.errors import SideError, Warn
from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.base.worker import Job, Worker
from side_amiga.intuition.canvas import Point
from side_amiga.intuition.events import Device
from side_amiga.intuition.requesters.requester import Message, Requester
from side_amiga.scenes.notices import Notices, with_buttons

T = TypeVar("T")


class Ui:
    """The open requesters and notices. Whatever must ask or tell the player does it here."""

    def __init__(self, report: Warn) -> None:
        """`report` writes a warning to the terminal too."""
        self.worker = Worker()
        self.notices = Notices()
        self.requesters: list[Requester] = []
        self.pointer: Point | None = None
        self.device: Device = "mouse"
        self.covering = False
        """Whether a menu or a requester has stopped the scene."""
        self.quitting = False
        self.flat_because = ""
        """Why the picture is flat though a tube was asked for."""
        self.on_tube = False
        self.switched_on = True
        """The tube's power."""
        self._report = report

    def warn(self, message: str) -> None:
        self._report(message)
        self.notices.add(message, warning=True)

    def tell(self, message: str) -> None:
        self.notices.add(message, warning=False)

    def ask(self, requester: Requester) -> None:
        requester.opened(self.device)
        self.requesters.append(requester)

    def work(
        self, title: str, work: Callable[[], T], then: Callable[[T], object], *, cancellable: bool = True
    ) -> None:
        """Have the worker do what the player waits for. If it fails, a requester says why.

        `work` must touch nothing that the screen uses, and may call `checkpoint`. A write is not cancellable.
        """
        cancelled = (lambda: None) if cancellable else None
        self.worker.start(Job(title, work, then, cancelled=cancelled, title=title))

    def press_power_button(self) -> None:
        self.switched_on = not self.switched_on

    def quit(self) -> None:
        self.quitting = True

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """If the block fails, a requester says why. The director does so for all input and jobs."""
        try:
            yield
        except SideError as error:
            self._report(str(error))
            self.ask(Message("Side", printable(with_buttons(str(error))), [(_("OK"), None)]))
