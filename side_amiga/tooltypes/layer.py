"""What one source of settings says: its entries, checked and turned into values."""

import difflib
import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from side_amiga.base.errors import SideError, Warn, errors_prefixed, with_filename
from side_amiga.base.files import Location
from side_amiga.base.i18n import _
from side_amiga.tooltypes.groups import Finder
from side_amiga.tooltypes.keys import (
    CUTTING_KEYS,
    FILE_KEYS,
    FILES_OF_1996,
    FONT_CUTTING_KEYS,
    KEYS,
    LABELS,
    NO_PALETTE,
    SWITCHES,
    VARIANT_KEYS,
    WORKBENCH_KEYS,
)
from side_amiga.tooltypes.syntax import Entry
from side_amiga.tooltypes.values import BadValue, OutsidePack, UnknownMode, Value, path

_MOST_WARNINGS = 20
_LONGEST_QUOTE = 60
_NAMED = {"PALETTE": r"[/\\:]", "VARIANT": r"[/\\:]|\.[A-Za-z]{3,}$"}  # and what tells a path from a name
_FREE_TEXT = ("PACK", "FONT_ORDER", "HEADING_FONT_ORDER", *LABELS)  # elsewhere, ; and # start a comment
_CELLS, _FONTS = ("BLOCKS", "EXPLOSION"), ("FONT", "HEADING_FONT")


class Given(NamedTuple):
    """A tooltype's value, and where it was written."""

    value: Value | None  # None where the key was left empty
    origin: str


Layer = dict[str, Given]


def read_layer(
    entries: Iterable[Entry],
    finder: Finder,
    warn: Warn,
    allowed: Collection[str] = KEYS,
    *,
    bad: Warn | None = None,
) -> Layer:
    """An entry that is unknown, repeated or not `allowed` (in a pack) warns.

    A bad value raises, or goes to `bad` and is left out. A sheet, cover or sound whose path breaks out
    always raises.
    """
    layer: Layer = {}
    skipped = 0
    for entry in entries:
        if entry.key in allowed and entry.key not in layer:
            try:
                with errors_prefixed(entry.origin):
                    layer[entry.key] = Given(_value(entry, finder, warn), entry.origin)
            except SideError as error:
                if not bad or (isinstance(error, OutsidePack) and entry.key in FILES_OF_1996):
                    raise
                bad(str(error))
        elif entry.key not in WORKBENCH_KEYS:
            skipped += 1
            if skipped <= _MOST_WARNINGS:
                warn(with_filename(entry.origin, _why_skipped(entry, layer)))
            elif skipped == _MOST_WARNINGS + 1:
                message = _("more lines are ignored from here on, without a warning each")
                warn(with_filename(entry.origin, message))
    return layer


def _value(entry: Entry, finder: Finder, warn: Warn) -> Value | None:
    key, text = entry.key, entry.value
    if text is None and key in SWITCHES:
        return True
    if text is None and key in FILE_KEYS:  # an Amiga program reads a bare key as an empty one
        warn(with_filename(entry.origin, _("{key} names no file; write {key}=FILE").format(key=key)))
        return None
    if text is not None and not text.strip():
        return None
    try:
        if text is None:
            KEYS[key].read("")  # says what is allowed, unless any text is
            raise BadValue(_("give it a value"))
        if key in (*FILE_KEYS, *VARIANT_KEYS, "PALETTE"):
            whole = _find(key, entry.uncut, finder) if entry.uncut else None
            return whole or _find(key, text, finder) or _not_found(key, text, finder)
        if key in (*CUTTING_KEYS, *FONT_CUTTING_KEYS) and key not in _FREE_TEXT:
            text = re.sub(r"(?<=\d); ?(?=\d)", ",", text)  # as lists are typed where the comma is decimal
        if key not in _FREE_TEXT:
            text = re.split(r"(?<=.)[;#]", text)[0]
        return KEYS[key].read(text.strip())
    except UnknownMode as advice:
        message = _("{entry} is not a known mode: {advice}")
        warn(with_filename(entry.origin, message.format(entry=_quoted(entry), advice=advice)))
        return KEYS[key].default
    except BadValue as advice:
        message = _("{entry} is not allowed: {advice}")
        raise type(advice)(message.format(entry=_quoted(entry), advice=advice)) from advice


def _find(key: str, text: str, finder: Finder) -> Location | None:
    if key not in (*_CELLS, *_FONTS):
        return finder.find(path(text))
    from side_amiga.tooltypes.companions import find_cells, find_font  # late: a first frame seldom needs them

    return (find_cells if key in _CELLS else find_font)(path(text), finder)


def _not_found(key: str, text: str, finder: Finder) -> Value:
    """A palette or a variant that is no file is a name, unless it is written as a path."""
    if key not in _NAMED or re.search(_NAMED[key], text):
        return finder.missing(text)
    return NO_PALETTE if text.upper() == NO_PALETTE else text


def _why_skipped(entry: Entry, layer: Layer) -> str:
    if entry.key in layer:
        message = _("{key} is given twice; the first is used ({origin})")
        return message.format(key=entry.key, origin=layer[entry.key].origin)
    if entry.key in KEYS:
        return _("{key} is ignored: a pack sets only pictures, sounds and layout").format(key=entry.key)
    key = _shortened(entry.key)
    if not key or (entry.value is None and re.search(r"[\s:]", key)):
        return _("this line is ignored: write KEY=VALUE, or start a comment with ;")
    nearest = difflib.get_close_matches(key, KEYS, n=1, cutoff=0)[0]
    return _("unknown tooltype {key}; did you mean {nearest}?").format(key=key, nearest=nearest)


def _quoted(entry: Entry) -> str:
    return entry.key if entry.value is None else f"{entry.key}={_shortened(entry.value)}"


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}..."
