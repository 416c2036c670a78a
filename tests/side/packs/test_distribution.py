"""The 1996 distribution, as we construct it, played straight from its archive or disk."""

import gzip
import subprocess
from pathlib import Path

import pytest

from side_amiga.formats import ilbm
from side_amiga.formats.sounds import svx
from side_amiga.host.audio.mixer import Audio
from tests.side.listening import drone
from tests.side.sheet_kit import good_sheet, with_entries
from tools.fuzz.targets.adf import make_adf
from tools.fuzz.targets.icon import make_icon
from tools.fuzz.targets.powerpacker import crunch

TOOLTYPES = [
    "PICTURE=PROGDIR:gfx/Décor.iff",
    "COVER=gfx/COVER",
    "SCREEN_MODE=8000",
    "SONG_START=Work:Games/Side/music/med.title",
    "SONG_GAME=music/med.game",
    "SOUND_NEW=sounds/new",
    "(SOUND_LOST=sounds/lost)",
    "DONOTWAIT",
]
SHEET = with_entries(good_sheet(), {200: (19, 96, 12)})
FILES = {
    "Side.info": make_icon([], drawer=True),
    "Side/Side": b"\0\0\3\xf3",
    "Side/Side.info": make_icon(TOOLTYPES),
    "Side/Side.guide": b"@database",
    "Side/Side.guide.info": make_icon(["PUBSCREEN=Workbench"], tool="MultiView"),
    "Side/gfx.info": make_icon([], drawer=True),
    "Side/gfx/décor.iff": ilbm.encode(SHEET),
    "Side/gfx/cover": ilbm.encode(good_sheet()),
    "Side/music/med.title": drone(4),
    "Side/music/med.game": crunch(drone(5)),
    "Side/sounds/new": svx.encode(bytes(range(100)), 8363),
}


@pytest.fixture(params=["Side12.lha", "Side12.adf", "Side12.adz"])
def distribution(request, needs):
    path = Path(request.param)
    if path.suffix == ".lha":
        needs("jlha")
        for name, data in FILES.items():
            Path("made", name).parent.mkdir(parents=True, exist_ok=True)
            Path("made", name).write_bytes(data)
        command = ["jlha", "aq", path.absolute(), "Side.info", "Side"]
        subprocess.run(command, cwd="made", check=True, capture_output=True)
    else:
        path.write_bytes(
            make_adf(FILES) if path.suffix == ".adf" else gzip.compress(make_adf(FILES, fast=True))
        )
    return path


def test_it_plays_with_its_own_pictures_and_music(distribution, start, monkeypatch):
    heard = []
    monkeypatch.setattr(Audio, "play_song", lambda self, song, *clock: heard.append(song and song.data))
    monkeypatch.setattr(Audio, "play", lambda self, effect: heard.append(effect.data))
    side = start(pack=str(distribution)).skip_cover()
    side.key("ctrl+s", "escape")
    side.wait(50)
    assert side.scene.colors()[0][200] == (19, 96, 12)
    assert heard[:3] == [drone(4), drone(5), FILES["Side/sounds/new"]]
    assert not side.warnings


def test_it_is_checked_and_installed_as_it_is(distribution, side, home):
    assert side("pack", "check", distribution).status == 0
    assert side("pack", "install", distribution).status == 0
    assert (home / "packs" / distribution.name).read_bytes() == distribution.read_bytes()
    assert side("preview", "out.png", "--pack", "Side12").status == 0
