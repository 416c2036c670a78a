"""The question that comes before a file is written over."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.intuition.requesters.requester import Message
from side_amiga.scenes.ui import Ui


def write_or_ask(ui: Ui, title: str, write: Callable[[Path], object], path: Path) -> None:
    if os.path.lexists(path):
        text = _("{name} already exists.").format(name=printable(path.name))
        ui.ask(Message(title, text, [(_("Replace"), partial(write, path)), (_("Cancel"), None)]))
    else:
        write(path)
