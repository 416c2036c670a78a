"""Rewriting a tooltypes.ini line by line, so that its comments and unknown keys stay as they are."""

import codecs
import re
from collections.abc import Mapping

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.base.text import decode_text
from side_amiga.tooltypes.syntax import quote, stored_lines

_KEY = re.compile(r"\s*([A-Za-z_][\w-]*)\s*(?:=|$|\s[;#])")
_EXAMPLE = re.compile(r"\s*\(([A-Za-z_][\w-]*)\s*=.*\)\s*$")
_ENTRY = re.compile(r"""[^=;#]*?(?:=\s*?(?:\s*["“”].*?["“”]|\s*['‘’].*?['‘’]|.*?))?(\s+(?:;|#(?:\s|$)).*)?""")
_LATIN_LETTERS = {0xDC00 + code: code for code in range(0x80, 0x100)}
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


class IniText:
    """The lines of a file. Those that are not changed keep their bytes, whatever their code page."""

    def __init__(self, data: bytes) -> None:
        self.lines = [line.decode(errors="surrogateescape") for line in stored_lines(data)]
        self._line_end = "\r\n" if b"\r\n" in data.replace(b"\0", b"") else "\n"
        self._encoding = "utf-8-sig" if data.startswith(_MARKS) else "utf-8"

    def set(self, key: str, value: str | None) -> None:
        """None takes the key out. A new key goes under its example in brackets, if it has one."""
        given = [number for number, line in enumerate(self.lines) if key_of(line) == key]
        if value is None:
            for number in reversed(given):
                self.remove(number)
        elif given:  # of several, the first counts
            self.replace(given[0], entry_line(key, value))
        else:
            examples = (number for number, line in enumerate(self.lines, 1) if example_of(line) == key)
            self.lines.insert(next(examples, len(self.lines)), entry_line(key, value))

    def replace(self, number: int, entry: str) -> None:
        """A comment at the end of the line stays. It moves to the next if the two differ in encoding."""
        comment = _comment(self.lines[number])
        mixed = not entry.isascii() and comment != comment.translate(_LATIN_LETTERS)
        self.lines[number : number + 1] = [entry, comment.strip()] if mixed else [entry + comment]

    def remove(self, number: int) -> None:
        """A comment at the end of the line stays, on a line of its own."""
        comment = _comment(self.lines[number]).strip()
        self.lines[number : number + 1] = [comment] if comment else []

    def entry(self, number: int) -> str:
        """The line without its comment."""
        line = self.lines[number]
        return decode_text(line.removesuffix(_comment(line)).encode(errors="surrogateescape")).strip()

    def encode(self) -> bytes:
        return "".join(line + self._line_end for line in self.lines).encode(self._encoding, "surrogateescape")


def with_values(data: bytes, values: Mapping[str, str | None]) -> bytes:
    """The file with these keys set, or taken out where the value is None."""
    ini = IniText(data)
    for key, value in values.items():
        ini.set(key, value)
    return ini.encode()


def entry_line(key: str, value: str) -> str:
    if re.search("[\0\r\n]", value):
        raise SideError(_("{key} cannot hold a line break").format(key=key))
    # A file name in Latin-1 comes as lone surrogates, and is found again by the letters that they mean.
    return f"{key}={quote(value.translate(_LATIN_LETTERS))}"


def key_of(line: str) -> str | None:
    """The key that the line sets, in capitals."""
    return match[1].upper() if (match := _KEY.match(line)) else None


def example_of(line: str) -> str | None:
    """The key that the line would set, but for its brackets."""
    return match[1].upper() if (match := _EXAMPLE.match(line)) else None


def _comment(line: str) -> str:
    match = _ENTRY.fullmatch(line) if key_of(line) else None
    return (match and match[1]) or ""
