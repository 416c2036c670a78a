"""What the JSON files of replays and of puzzles have in common."""

import json
import re

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.base.text import decode_text

LARGEST = 2**63 - 1
_TEXT_OR_LAST_COMMA = re.compile(r'("(?:\\.|[^"\\])*+"?)|,(?=\s*+[\]}])')


def read_document(data: bytes, format_name: str, refusal: str, *, typed: bool = False) -> dict[str, object]:
    """`refusal` says what the file is not, and has a place for the {cause}.

    In a kind of file that is `typed` by hand, a list may end in a comma.
    """
    if not data:
        raise SideError(refusal.format(cause=_("the file is empty")))
    try:
        text = _as_mailed(decode_text(data), format_name)
        document = json.loads(_TEXT_OR_LAST_COMMA.sub(r"\1", text) if typed else text)
    except json.JSONDecodeError as error:
        cause = _("no valid JSON at line {line}, column {column}")
        raise SideError(refusal.format(cause=cause.format(line=error.lineno, column=error.colno))) from error
    except (ValueError, RecursionError):  # a number or a nesting beyond Python's own limits
        document = None
    if not isinstance(document, dict) or document.get("format") != format_name:
        raise SideError(refusal.format(cause=_('"format" is not "{format}"').format(format=format_name)))
    return document


def whole(value: object, key: str, low: int, high: int) -> int:
    if type(value) is not int or not low <= value <= high:
        message = _('"{key}" must be a whole number from {low} to {high}')
        raise SideError(message.format(key=key, low=low, high=high))
    return value


def _as_mailed(text: str, format_name: str) -> str:
    """TextEdit and mail programs curl quotes, and web pages harden spaces."""
    if f'"{format_name}"' not in text:  # else any curly ones are inside some text
        text = text.replace("“", '"').replace("”", '"')
    return text.replace("\xa0", " ")
