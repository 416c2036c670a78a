"""What is asked before a file is written, and said after."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from side_amiga.base.i18n import _, kilobytes
from side_amiga.base.opener import show_in_folder
from side_amiga.base.text import printable
from side_amiga.intuition.requesters.drawers import first_drawer
from side_amiga.intuition.requesters.file_requester import FileRequester
from side_amiga.intuition.requesters.requester import Message
from side_amiga.scenes.ui import Ui


def write_or_ask(ui: Ui, title: str, write: Callable[[Path], object], path: Path) -> None:
    if os.path.lexists(path):
        text = _("{name} already exists.").format(name=printable(path.name))
        ui.ask(Message(title, text, [(_("Replace"), partial(write, path)), (_("Cancel"), None)]))
    else:
        write(path)


def ask_where(ui: Ui, title: str, name: str, write: Callable[[Path], object]) -> None:
    """`name` is offered. Whatever is chosen gets its suffix, and is replaced only if the player agrees."""
    suffix = Path(name).suffix

    def chosen(out: Path) -> None:
        if out.suffix.lower() != suffix:
            out = out.with_name(out.name + suffix)
        write_or_ask(ui, title, write, out)

    ui.ask(FileRequester(title, _("Save"), first_drawer() / name, chosen))


def ask_to_save(ui: Ui, title: str, verb: str, name: str, write: Callable[[Path], object]) -> None:
    """For a small file, which is written at once and under just the name that is chosen."""

    def save(path: Path) -> None:
        write(path)
        ui.tell(_("Saved {path}").format(path=path))

    ui.ask(FileRequester(title, _("Save"), first_drawer() / name, partial(write_or_ask, ui, verb, save)))


def say_saved(ui: Ui, title: str, path: Path, size: int) -> None:
    show = partial(show_in_folder, path, ui.warn)
    text = printable(_("Saved {path}").format(path=path)) + f" ({kilobytes(size)})"
    ui.ask(Message(title, text, [(_("Show Folder"), show), (_("OK"), None)], default=-1))
