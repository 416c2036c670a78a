"""Workbench icons, and playing from a copy of the original's drawer."""

import json

import pytest

from side_amiga.base.errors import SideError
from side_amiga.formats import icon
from tests.side.configs import load, put
from tools.fuzz.targets.icon import make_icon


def test_real_icons_give_their_manifests_tooltypes(corpus):
    listed = json.loads((corpus / "manifest.json").read_bytes())["icons"]
    assert listed
    for entry in listed:
        decoded = icon.decode((corpus / entry["file"]).read_bytes())
        assert list(decoded.tooltypes) == entry["tooltypes"], entry["file"]
        assert f" {decoded.kind} icon" in entry["note"]


def test_what_workbench_and_icon_artists_add_passes_in_silence(corpus):
    warnings = []
    for name in ("sourcecodes.info", "blocks-iff.info", "flashback.info"):
        load(tooltypes=corpus / "icons" / name, warnings=warnings)
    assert [warning.split("unknown tooltype ")[1].split(";")[0] for warning in warnings] == [
        "SLAVE",
        "PRELOAD",
    ]


def test_an_icons_parts():
    assert icon.decode(make_icon(["A=é", ""], "C:IconX", images=2)) == ("project", "C:IconX", ("A=é", ""))
    assert icon.decode(make_icon([], drawer=True)) == ("drawer", None, ())


def test_an_icon_cut_off_anywhere_is_refused():
    whole = make_icon(["A=1", "B=2"], "Tool")
    for length in range(len(whole)):
        with pytest.raises(SideError, match=r"cut off|not an Amiga icon"):
            icon.decode(whole[:length])


def test_the_originals_drawer(monkeypatch):
    tooltypes = [
        "COVER=Work:Games/Side/gfx/Cover",
        "PICTURE=PROGDIR:gfx/Side.pic",
        "SCREEN_MODE=39020",
        "(SONG_START=mods/intro)",
        "SONG_GAME=/Mods/MED.Forêt",
        "SOUND_NEW=",
        "STACK=8192",  # Workbench's, not ours
        "«« icon by somebody »»",
    ]
    drawer = put("Side/side.INFO", make_icon(tooltypes)).parent
    for name in ("Side/GFX/cover", "Side/GFX/SIDE.PIC", "mods/med.forêt"):
        put(name, name)
    by_folder = load(tooltypes=drawer)
    monkeypatch.chdir(drawer)
    settings = load()
    files = [file.read().data.decode() for file in (settings.cover, settings.picture, settings.song_game)]
    assert files == ["Side/GFX/cover", "Side/GFX/SIDE.PIC", "mods/med.forêt"]
    assert (settings.screen_mode.id, settings.stack) == (0x39020, (480, 88))
    assert settings.song_start is settings.sound_new is None
    assert by_folder.picture == settings.picture


def test_a_damaged_icon_is_named():
    put("Side.info", make_icon(["COLORS=5"])[:-3])
    with pytest.raises(SideError, match=r"Side\.info: the icon is cut off"):
        load()
