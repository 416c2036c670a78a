"""The syntax of a tooltypes file, and what each key takes."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from side_amiga.base.errors import SideError
from side_amiga.base.files import Asset
from side_amiga.base.folders import bundled_root
from side_amiga.tooltypes.keys import KEYS, MENU_KEYS, SETTINGS
from side_amiga.tooltypes.modes import MODES
from side_amiga.tooltypes.recipe import read_picks
from side_amiga.tooltypes.syntax import quote, read_entries
from tests.side.configs import ini, load, put
from tools.fuzz.targets import icon, pack_zip, tooltypes

FROZEN = Path(__file__).parents[2] / "frozen"


@pytest.mark.parametrize(
    "text",
    [
        "COLORS=5",
        "[Side]\nCOLORS=5\n",
        "  colors \t=  5  ",
        'Colors="5"',
        "COLORS='5' ; five",
        "COLORS=“5”",
        "COLORS\xa0=\xa05",
        "COLORS=5 ; not 6",
        "COLORS=5\t# not 6",
        "COLORS=5 #not 6",
        "COLORS=5;not 6",
        "(COLORS=4)\n;COLORS=4\n# COLORS=4\n\nCOLORS=5",
        "DONOTWAIT\nSTARTPRI=0\nCOLORS=5\n*** DON'T EDIT THE FOLLOWING LINES!! ***\nIM1=abc\nIM1=def",
    ],
)
def test_ways_to_write_a_line(text):
    assert ini(text).colors == 5


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "latin-1"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_ends(encoding, end):
    sheet = put("été.iff")
    settings = ini(f"COLORS=6{end}{end}PICTURE=été.iff{end}".encode(encoding))
    assert (settings.colors, settings.picture.name) == (6, str(sheet))
    assert settings.places["PICTURE"].endswith("tooltypes.ini, line 3")


@pytest.mark.parametrize("name", ["take #2.iff", "a;b.iff", "a ; b.iff", "100%.iff", "a=b.iff", "it's (new)"])
def test_a_file_name_keeps_its_punctuation(name):
    sheet = put(name)
    assert ini(f"PICTURE={name}").picture.name == str(sheet)
    assert ini(f'PICTURE="{name}" ; mine').picture.name == str(sheet)


def test_a_comment_may_follow_a_file_name():
    sheet = put("a.iff")
    settings = ini("PICTURE=a.iff ; was b.iff\nCOVER= ; none")
    assert (settings.picture.name, settings.cover) == (str(sheet), None)


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("FULLSCREEN", True),
        ("FULLSCREEN ; big=better", True),
        ("FULLSCREEN=on", True),
        ("MUSIC=False", False),
        ("MUSIC=0", False),
        ("MUSIC=", True),
        ("FIT=integer", "INTEGER"),
        ("VOLUME=0", 0),
        ("STEREO=100%", 100),
        ("SCALE=16", 16),
        ("WELL=512,112", (512, 112)),
        ("STACK=608 , 144", (608, 144)),
        ("PANEL=(480, 112)", (480, 112)),
        ("SCREEN_MODE=39020", MODES[0x39020]),
        ("SCREEN_MODE=0x000a9000", MODES[0xA9000]),
        ("SCREEN_MODE=$19000", MODES[0x19000]),
        ("LANGUAGE=EN_gb.UTF-8", "en"),
    ],
)
def test_values(line, value):
    assert ini(line).value(re.match(r"\w+", line)[0]) == value


@pytest.mark.parametrize(
    ("line", "allowed"),
    [
        ("COLORS=7", "4, 5, 6"),
        ("COLORS", "4, 5, 6"),
        ("MUSIC=maybe", "YES or NO"),
        ("FIT=stretch", "FILL, INTEGER"),
        ("VOLUME=101", "0 to 100"),
        ("VOLUME=-1", "0 to 100"),
        ("VOLUME=0.5", "0 to 100"),
        ("VOLUME=" + "9" * 5000, "0 to 100"),
        ("SCALE=17", "1 to 16"),
        ("SCALE=0", "1 to 16"),
        ("WELL=513,0", "x from 0 to 512 and y from 0 to 112"),
        ("STACK=0,145", "x from 0 to 608 and y from 0 to 144"),
        ("PANEL=32", "x from 0 to 480 and y from 0 to 112"),
        ("SCREEN_MODE=PAL", "hexadecimal"),
        ("LANGUAGE=xx", "one of en"),
        ("COVER=" + "x/" * 3000, "at most 4096"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_value_is_a_warning_that_names_the_file_the_line_and_what_is_allowed(line, allowed):
    warnings, key = [], line.partition("=")[0]
    settings = ini(f"; mine\n{line}", warnings=warnings)
    (warning,) = warnings
    assert re.search(rf"tooltypes\.ini, line 2: {line[:12]}.*{allowed}", warning)
    assert len(warning) < 400
    assert settings.value(key) == ini("; mine").value(key)
    with pytest.raises(SideError, match=allowed):
        load(line if "=" in line else f"{line}=x")


@pytest.mark.parametrize(
    ("text", "warning", "key", "value"),
    [
        ("COLORS=5\ncolors=oops", "line 2: COLORS is given twice", "COLORS", 5),
        ("COLOURS=5", "line 1: unknown tooltype COLOURS; did you mean COLORS?", "COLORS", 4),
        ("SCREEN MODE=39020", "did you mean SCREEN_MODE?", "SCREEN_MODE", MODES[0x8000]),
        ("COLORS 5", "write KEY=VALUE", "COLORS", 4),
        ("SCREEN_MODE=12345", "SCREEN_MODE=12345 is not a known mode", "SCREEN_MODE", MODES[0x8000]),
        ("SONG_GAME", "names no file", "SONG_GAME", None),
    ],
)
def test_what_only_warns(text, warning, key, value):
    warnings = []
    assert ini(text, warnings=warnings).value(key) == value
    assert len(warnings) == 1
    assert warning in warnings[0]


def test_a_file_of_nonsense_does_not_flood_the_terminal():
    warnings = []
    assert ini("what=1\n" * 5000 + "COLORS=6", warnings=warnings).colors == 6
    assert len(warnings) == 21


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"FORM\0\0\0\4ILBM", "not a tooltypes file"),
        (b"{\\rtf1\\ansi COLORS=5}", "not a tooltypes file"),
        (b";" * (2**20 + 1), "limit of 1 MiB"),
    ],
    ids=["picture", "rich text", "too large"],
)
def test_other_files_are_refused(content, cause):
    with pytest.raises(SideError, match=rf"tooltypes\.ini: .*{cause}"):
        ini(content)


def test_the_bundled_file_shows_every_key_and_leaves_the_menus_free():
    text = (bundled_root() / "tooltypes.ini").read_text()
    assert sorted(re.findall(r"^\(?([A-Z_]+)=", text, re.M)) == sorted(SETTINGS)
    assert not set(re.findall(r"^([A-Z_]+)=", text, re.M)) & set(MENU_KEYS)


def test_the_manual_has_every_key_and_mode():
    page = (Path(__file__).parents[3] / "docs" / "tooltypes.md").read_text(encoding="utf-8")
    names = [*KEYS, *(mode.tooltype for mode in MODES.values())]
    assert [name for name in names if f"`{name}`" not in page] == []


def test_a_file_of_the_first_release_means_the_same():
    settings = load(tooltypes=FROZEN / "tooltypes-1.ini")
    assert settings.picture.name == str(FROZEN / "gfx" / "été.iff")
    assert [settings.value(key) for key in SETTINGS if key in ("COVER", "SONG_START")] == [None, None]
    for key in ("SONG_GAME", "SOUND_LINE", "SOUND_LOST", "SOUND_NEW", "SOUND_PUSH"):
        assert settings.value(key).read().data.startswith((b"MMD", b"FORM"))
    layout = (settings.well, settings.stack, settings.panel, settings.frames)
    assert layout == ((10, 20), (200, 30), (300, 40), False)
    screen = (settings.screen_mode.id, settings.fullscreen, settings.fit, settings.scale)
    assert screen == (0xA9000, True, "INTEGER", 3)
    assert (settings.colors, settings.volume, settings.stereo, settings.language) == (6, 35, 100, "en")
    assert not any((settings.music, settings.sfx, settings.scanlines, settings.flashes, settings.pack))


@given(st.text('ab ;#"“”=(', min_size=1))
def test_a_quoted_value_reads_back(value):
    [entry] = read_entries(Asset("x", f"NAME={quote(value)}".encode()))
    assert entry.value == value


@pytest.mark.parametrize("target", [tooltypes, icon, pack_zip], ids=lambda target: target.__name__)
@given(data=st.data())
def test_a_mutated_file_gives_a_result_or_our_error(target, data):
    mutant = bytearray(data.draw(st.sampled_from(target.seeds())))
    places = st.integers(0, len(mutant) - 1)
    for place, byte in data.draw(st.lists(st.tuples(places, st.integers(0, 255)), max_size=6)):
        mutant[place] = byte
    assert target.run(bytes(mutant[: data.draw(st.none() | places)])) is None


@pytest.mark.parametrize("typed", ["30,2,7", "30;2;7", "30; 2; 7 ; the gems", "30 2 7", "30,2,7;gems"])
def test_a_list_of_cells_may_be_typed_with_any_usual_separator(typed):
    assert read_picks(ini(f"BLOCKS_PICK={typed}").blocks_pick) == (30, 2, 7)
