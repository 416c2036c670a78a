"""A message as someone who has no terminal should read it."""

import re

from side_amiga.base.errors import Remedy, advised
from side_amiga.base.i18n import N_

_ADVICE = {
    Remedy.FIX: N_("Fix, in Packs > Edit, mends the file"),
    Remedy.BUILD: N_("Background, in Packs > Edit, takes any picture"),
    Remedy.CUT: N_("use the cutter: Cut, in Packs > Edit"),
}
_LONG_PATH = re.compile(r"^(?:\w:)?[/\\][^:]{24,}?(?=(?:[/\\][^/\\:]+){2}: )")


def with_buttons(message: str) -> str:
    """With the button that is its remedy, if it has one."""
    return advised(message, _ADVICE)


def as_notice(message: str) -> str:
    """A notice has three lines, so of a long path only the file and its folder stay."""
    return _LONG_PATH.sub("…", with_buttons(message))
