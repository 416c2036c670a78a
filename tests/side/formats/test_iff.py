import pytest

from side_amiga.base.errors import SideError
from side_amiga.formats.iff import form_kind, read_form, write_form

CHUNKS = [(b"NAME", b"odd"), (b"ANNO", b"one!"), (b"ANNO", b"two")]
FILE = write_form(b"TEST", CHUNKS)


def with_length(data, length):
    return data[:4] + length.to_bytes(4) + data[8:]


def test_a_form_is_its_length_its_kind_and_padded_chunks():
    assert write_form(b"TEST", CHUNKS[:1]) == b"FORM\0\0\0\x10TESTNAME\0\0\0\3odd\0"
    form = read_form(FILE)
    assert form == (b"TEST", CHUNKS, False)
    assert (form.first(b"ANNO"), form.all(b"ANNO"), form.first(b"BODY")) == (b"one!", [b"one!", b"two"], None)


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(FILE[:-1], id="no last pad byte"),
        pytest.param(with_length(FILE.replace(b"odd\0", b"odd")[:-1], len(FILE) - 10), id="no padding"),
        pytest.param(FILE.replace(b"odd\0", b"oddX"), id="a letter as padding"),
        pytest.param(with_length(FILE, 4), id="length never filled in"),
        pytest.param(FILE + b"\x1a" * 90, id="XMODEM's filling"),
        pytest.param(with_length(FILE + bytes(64), len(FILE) + 56), id="zeros inside the form"),
        pytest.param(FILE + FILE, id="a second form"),
    ],
)
def test_sloppy_writers_are_understood(data):
    assert read_form(data) == (b"TEST", CHUNKS, False)


def test_a_cut_off_form_keeps_what_is_there():
    assert read_form(FILE[:-2]) == (b"TEST", [*CHUNKS[:2], (b"ANNO", b"tw")], True)
    assert all(read_form(FILE[:size]).cut_off for size in range(12, len(FILE) - 1))


def test_other_files_are_refused():
    assert form_kind(b"RIFF\0\0\0\0WAVE") is None
    with pytest.raises(SideError, match="not an IFF"):
        read_form(b"RIFF\0\0\0\0WAVE")
    with pytest.raises(SideError, match="more than 100000 chunks"):
        read_form(write_form(b"TEST", [(b"NONE", b"")] * 100_001))
