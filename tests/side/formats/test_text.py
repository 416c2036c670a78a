"""Bytes to text."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from side_amiga.base.text import decode_text

texts = st.text(st.characters(exclude_categories=["Cs", "Cc", "Cf"]), max_size=40).map("NAME={}\n".format)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@given(texts)
def test_unicode_reads_as_it_was_written(encoding, text):
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ('{"name": "两行 Déjà vu ★"}', "utf-8"),
        ("NAME=Zoé’s “café”", "cp1252"),
        ("NAME=Ærø\x8d", "latin-1"),
        ("COLORS=5\n", "utf-16-le"),
        ("AUTHOR=Zoé\n", "utf-16-be"),
        ("", "utf-8"),
    ],
)
def test_text_with_no_mark(text, encoding):
    assert decode_text(text.encode(encoding)) == text


def test_a_stray_byte_after_a_mark_costs_no_key():
    assert decode_text(b"\xef\xbb\xbfCOLORS=5\r\n; \xe9t\xe9\r\n").startswith("COLORS=5\n")
