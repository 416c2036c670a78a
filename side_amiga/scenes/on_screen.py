"""A message that was written for a terminal, as someone who has none should read it."""

import re

from side_amiga.base.i18n import _

_LONG_PATH = re.compile(r"^(?:\w:)?[/\\][^:]{24,}?(?=(?:[/\\][^/\\:]+){2}: )")


def with_buttons(message: str) -> str:
    """It names the button that does what a command would."""
    for command, button in (("fix", _("Fix")), ("build", _("Background"))):
        message = message.replace(
            f"`side pack {command}`", _("{button} in Packs > Edit").format(button=button)
        )
    return message


def as_notice(message: str) -> str:
    """A notice has three lines, so of a long path only the file and its folder stay."""
    return with_buttons(_LONG_PATH.sub("…", message))
