"""Rewriting a tooltypes.ini line by line, so that its comments and unknown keys stay as they are."""

import codecs
import re
from collections.abc import Mapping

from charset_normalizer import from_bytes

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.base.text import decode_text
from side_amiga.tooltypes.syntax import quote

_KEY = re.compile(r"\s*([A-Za-z_][\w-]*)\s*(?:=|$|\s[;#])")
_EXAMPLE = re.compile(r"\s*\(([A-Za-z_][\w-]*)\s*=.*\)\s*$")
_ENTRY = re.compile(r"""[^=;#]*?(?:=\s*?(?:\s*["“”].*?["“”]|\s*['‘’].*?['‘’]|.*?))?(\s+(?:;|#(?:\s|$)).*)?""")
_LATIN_LETTERS = {0xDC00 + code: code for code in range(0x80, 0x100)}
_ALPHABETS, _IDEOGRAPHS = ["cp1251", "cp1253"], ["cp932", "gbk", "cp949"]
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


class IniText:
    """The lines of a file in any encoding. It keeps its line ends, and its code page if all fits in that."""

    def __init__(self, data: bytes) -> None:
        text = decode_text(data) if data else ""
        self.lines = text.removesuffix("\n").split("\n") if text else []
        self._line_end = "\r\n" if b"\r\n" in data.replace(b"\0", b"") else "\n"
        self._encoding = "utf-8-sig" if data.startswith(_MARKS) else _encoding_of(data, self.lines)
        self._data = data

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
        """A comment at the end of the line stays."""
        self.lines[number] = entry + _comment(self.lines[number])

    def remove(self, number: int) -> None:
        """A comment at the end of the line stays, on a line of its own."""
        comment = _comment(self.lines[number]).strip()
        self.lines[number : number + 1] = [comment] if comment else []

    def entry(self, number: int) -> str:
        """The line without its comment."""
        line = self.lines[number]
        return line.removesuffix(_comment(line)).strip()

    def encode(self) -> bytes:
        text = "".join(line + self._line_end for line in self.lines)
        # A file name in Latin-1 comes as lone surrogates, and is found again by the letters that they mean.
        text = text.translate(_LATIN_LETTERS)
        try:
            return text.encode(self._encoding)
        except UnicodeError:
            return self._in_true_letters(text).encode()

    def _in_true_letters(self, text: str) -> str:
        """Every code page is read as the Western one, which would garble another alphabet in UTF-8."""
        old = decode_text(self._data)
        if code_page := _code_page(self._data, "".join(set(text) - set(old))):
            for line in old.split("\n"):
                if not (kept := line if line in text else _comment(line)).isascii():
                    text = text.replace(kept, kept.encode(self._encoding).decode(code_page, "replace"))
        return text


def with_values(data: bytes, values: Mapping[str, str | None]) -> bytes:
    """The file with these keys set, or taken out where the value is None."""
    ini = IniText(data)
    for key, value in values.items():
        ini.set(key, value)
    return ini.encode()


def entry_line(key: str, value: str) -> str:
    if re.search("[\0\r\n]", value):
        raise SideError(_("{key} cannot hold a line break").format(key=key))
    return f"{key}={quote(value)}"


def key_of(line: str) -> str | None:
    """The key that the line sets, in capitals."""
    return match[1].upper() if (match := _KEY.match(line)) else None


def example_of(line: str) -> str | None:
    """The key that the line would set, but for its brackets."""
    return match[1].upper() if (match := _EXAMPLE.match(line)) else None


def _encoding_of(data: bytes, lines: list[str]) -> str:
    """The one in which the lines, as they were read, are the file's own bytes again."""
    fitting = (
        encoding
        for encoding in ("utf-8", "cp1252", "latin_1")
        if all(line.encode(encoding, "replace") in data for line in lines if not line.isascii())
    )
    return next(fitting, "utf-8")


def _code_page(data: bytes, new_letters: str) -> str | None:
    """None for the Western one. A comment is too short to tell by, but its writer's new letters are not."""
    if not re.search(rb"[\x80-\xff]{3}", data):  # no Western word has such a run
        return None
    pages = _ALPHABETS + _IDEOGRAPHS
    holding = [page for page in pages if new_letters.encode(page, "ignore").decode(page) == new_letters]
    if holding and holding[0] in _ALPHABETS:
        return holding[0]
    reading = from_bytes(data, cp_isolation=holding or pages).best()
    return reading.encoding if reading else None


def _comment(line: str) -> str:
    match = _ENTRY.fullmatch(line) if key_of(line) else None
    return (match and match[1]) or ""
