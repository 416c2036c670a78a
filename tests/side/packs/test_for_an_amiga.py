"""A pack for a real Amiga, read back by other people's programs. `python -m tools.amiga` boots one on it."""

import io
import math
import random
import re
import struct
import subprocess
import sys
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path

import pytest
from PIL import Image

from side_amiga.app.exports import amiga_drawer
from side_amiga.base.errors import ignore
from side_amiga.base.folders import bundled_data
from side_amiga.formats import archives, icon, ilbm
from side_amiga.formats.archives import writing
from side_amiga.formats.sounds import svx, wav
from side_amiga.packs.library.listing import find_pack
from side_amiga.scenes.workshop.amiga import for_an_amiga
from side_amiga.session.loading import load_pack
from side_amiga.sheet.geometry import ART
from side_amiga.sheet.pens import broken_pens
from side_amiga.tooltypes.keys import FILES_OF_1996
from tests.conftest import require
from tests.side.part_kit import gems

BUNDLED = sorted(path.name for path in (bundled_data() / "packs").iterdir())
TITLE_SONG = (bundled_data() / "music" / "title.med").read_bytes()


def make_pack(*lines, **files):
    """`files` are named like `line_wav`."""
    Path("mine").mkdir()
    for name, data in files.items():
        Path("mine", name.replace("_", ".")).write_bytes(data)
    Path("mine/tooltypes.ini").write_text("\n".join(lines), "utf-8")
    return Path("mine").absolute()


def tone(hertz, rate, seconds, channels=1):
    levels = (round(16000 * math.sin(math.tau * hertz * n / rate)) for n in range(int(rate * seconds)))
    pcm = b"".join(struct.pack("<h", level) * channels for level in levels)
    return wav.encode([pcm], rate, channels, 2)


def as_png(image):
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def random_pack(seed):
    chance = random.Random(seed)
    size = chance.randint(8, 90), chance.randint(8, 90)
    return make_pack(
        "NAME=" + "".join(chance.choices("aZ9 é:/#?*.(日", k=20)),
        "BACKGROUND=back.png",
        "BLOCKS=gems.png",
        "SOUND_PUSH=push.wav",
        f"PALETTE={chance.choice(['gameboy', 'c64', 'amber', 'NONE'])}",
        back_png=as_png(Image.frombytes("RGB", size, chance.randbytes(3 * size[0] * size[1]))),
        gems_png=as_png(gems()),
        push_wav=tone(440, chance.choice([8000, 44100, 96000]), chance.random() / 4, chance.randint(1, 2)),
    )


def inside(drawer):
    return {path.partition("/")[2]: data for path, data in drawer.files().items()}


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, **options).stdout


def unpacked(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def by_unadf(disk):
    Path("disk.adf").write_bytes(disk)
    Path("unadf").mkdir()
    run("unadf", "disk.adf", "-d", "unadf")
    return unpacked("unadf")


@pytest.mark.parametrize("pack", [*BUNDLED, 1, 2])
def test_other_programs_read_everything_back(needs, pack):
    needs("lhasa", "unadf", "ilbmtoppm", "sox")
    require(find_spec("amitools"), "amitools")
    drawer = amiga_drawer(random_pack(pack) if isinstance(pack, int) else find_pack(pack), ignore)
    files = drawer.files()
    Path("pack.lha").write_bytes(drawer.packed(".lha"))
    run("lhasa", "xqw=lhasa", "pack.lha")
    assert unpacked("lhasa") == files
    assert by_unadf(drawer.packed(".adf")) == files
    run(sys.executable, "-m", "amitools.tools.xdftool", "disk.adf", "read", drawer.name, "xdftool")
    assert unpacked("xdftool") == {path: data for path, data in inside(drawer).items() if path}
    for path, data in files.items():
        if path.endswith(".iff"):
            theirs = Image.open(io.BytesIO(run("ilbmtoppm", input=data)))
            assert theirs.tobytes() == ilbm.decode(data).to_image().convert("RGB").tobytes()
        elif path.endswith(".8svx"):
            assert run("sox", f"lhasa/{path}", "-t", "s8", "-") == svx.decode(data).pcm()
    assert all(re.fullmatch(r"[A-Za-z0-9.-]{1,30}", name) for path in files for name in path.split("/"))
    assert broken_pens(drawer.sheet.palette) == []
    assert not any(1 in area.cut(drawer.sheet.pixels) for area in ART)


def test_a_floppy_can_be_filled_to_its_last_block(needs):
    needs("unadf")
    require(find_spec("amitools"), "amitools")
    chance = random.Random(1)
    sizes = [1, 511, 512, 513, 72 * 512, 72 * 512 + 1, *chance.choices(range(1, 5000), k=150)]
    files = {f"a/b{n % 2}/file{n}": chance.randbytes(size) for n, size in enumerate(sizes)}
    blocks = writing.room_on_floppy(files) // 512
    files["rest"] = chance.randbytes((blocks - math.ceil(blocks / 73)) * 512)
    assert writing.room_on_floppy(files) == 0
    assert by_unadf(writing.floppy("Full", files)) == files
    assert b" ok " in run(sys.executable, "-m", "amitools.tools.xdfscan", "disk.adf")


@pytest.mark.parametrize("out", ["aurora.adf", "aurora.LHA"])
def test_side_opens_what_it_wrote_as_a_pack(side, out):
    assert side("pack", "amiga", "aurora", out).status == 0
    before, after = load_pack(find_pack("aurora")), load_pack(Path(out))
    assert after.warnings == []
    assert (after.sheet.background, after.sheet.blocks) == (before.sheet.background, before.sheet.blocks)
    assert set(after.settings.pack.files) == set(FILES_OF_1996)


def test_a_pack_that_came_from_such_a_disk_keeps_its_drawers_name():
    assert amiga_drawer(make_pack("NAME=Side-Reef"), ignore).name == "Side-Reef"


def test_the_icon_has_only_the_manuals_tooltypes_and_they_name_files_beside_it():
    files = inside(amiga_drawer(find_pack("reef"), ignore))
    kind, _tool, tooltypes = icon.decode(files["Side.info"])
    named = dict(line.split("=") for line in tooltypes)
    assert (kind, named.pop("SCREEN_MODE"), tuple(named)) == ("tool", "8000", FILES_OF_1996)
    assert set(named.values()) <= set(files)


def test_the_palette_is_baked_in():
    drawer = amiga_drawer(make_pack("PALETTE=gameboy"), ignore)
    shown = load_pack(drawer.pack.path).colors
    assert {drawer.sheet.palette[index] for index in set(ART[0].cut(drawer.sheet.pixels))} == set(shown)


def test_the_variant_is_baked_in():
    night = (bundled_data() / "packs/aurora/variants/Dawn.png").read_bytes()
    pack = make_pack("PICTURE=BUNDLED:packs/aurora/sheet.iff", "VARIANT=dawn.png", dawn_png=night)
    loaded, baked = load_pack(pack), amiga_drawer(pack, ignore).sheet
    seen = [loaded.sheet.palette[index] for index in loaded.sheet.background[::97]]
    assert seen != [loaded.art.palette[index] for index in loaded.art.background[::97]]
    assert [baked.palette[index] for index in ART[0].cut(baked.pixels)[::97]] == seen


def test_a_recorded_effect_keeps_its_pitch_and_loudness_at_a_rate_that_paula_plays():
    pack = make_pack("SOUND_NEW=new.wav", new_wav=tone(1000, 48000, 0.5, channels=2))
    sample = svx.decode(inside(amiga_drawer(pack, ignore))["sounds/new.8svx"])
    levels = struct.unpack(f"{sample.frames}b", sample.pcm())
    rises = sum(before < 0 <= after for before, after in pairwise(levels))
    assert sample.rate <= 3_546_895 / 124
    assert rises * sample.rate / sample.frames == pytest.approx(1000, rel=0.01)
    assert max(levels) == pytest.approx(16000 / 256, abs=2)


def test_a_long_effect_is_cut_to_what_paula_plays_in_one_go_and_that_is_said():
    drawer = amiga_drawer(make_pack("SOUND_LOST=a.8svx", a_8svx=svx.encode(bytes(400_000), 20000)), ignore)
    assert svx.decode(inside(drawer)["sounds/lost.8svx"]).frames <= 2 * 0xFFFF
    assert "all after 16 seconds of SOUND_LOST" in drawer.lacking


def test_a_song_that_is_no_four_track_med_stays_behind_and_that_is_said(side):
    make_pack("SONG_GAME=song.wav", song_wav=tone(440, 8000, 0.1))
    said = side("pack", "amiga", "mine", "mine.lha").out
    assert "the game's song (not a four-track MED)" in said
    assert "SONG_GAME" not in load_pack(Path("mine.lha")).settings.pack.files


def test_broken_files_are_warned_of_and_the_icon_still_names_all_that_the_manual_asks_for():
    warnings, pack = [], make_pack("COVER=a.iff", "SOUND_NEW=a.iff", "SONG_START=a.iff", a_iff=b"FORM")
    drawer = amiga_drawer(pack, warnings.append)
    assert warnings and all("a.iff" in warning for warning in warnings)
    files = inside(drawer)
    named = dict(line.split("=") for line in icon.decode(files["Side.info"]).tooltypes)
    assert named["SONG_START"] == ""
    assert not any(svx.decode(files[named["SOUND_NEW"]]).pcm())
    assert ilbm.decode(files[named["COVER"]]).pixels == ART[0].cut(drawer.sheet.pixels)


def test_the_read_me_and_the_licence_are_latin_1_without_control_codes():
    licence = "Cœur\u202f: “Zoe\u0301”, Dvořák…\r\x1b[2J日".encode()
    files = inside(amiga_drawer(make_pack("NAME=Œuvre d’été", LICENSE_txt=licence), ignore))
    assert files["Amiga.readme"].startswith("OEuvre d'été\n".encode("latin-1"))
    assert files["LICENSE.txt"] == 'Coeur : "Zoé", Dvorák...\n?[2J?\n'.encode("latin-1")


@pytest.mark.parametrize("more", [0, 512])
def test_the_floppys_figures_add_up(more):
    drawer = amiga_drawer(make_pack("SONG_START=a.med", a_med=TITLE_SONG + bytes(more)), ignore)
    used, whole, free = map(int, re.findall(r"\d+", drawer.floppy_use()))
    assert used + free == whole == 880


def test_nothing_private_goes_on_the_disk_but_the_licence_does(side):
    photo = io.BytesIO()
    Image.new("RGB", (64, 48), "teal").save(photo, "JPEG", comment=b"secret")
    sample = svx.encode(b"\1\2", 8000, "secret")
    files = {
        "secret_jpg": photo.getvalue(),
        "a_8svx": sample,
        "diary_txt": b"secret",
        "LICENSE_txt": b"CC0\r\n",
    }
    make_pack("; secret", "COVER=secret.jpg", "SOUND_NEW=a.8svx", **files)
    side("pack", "amiga", "mine", "mine.adf")
    with Path("mine.adf").open("rb") as disk:
        members = {member.name: member.read() for member in archives.members(disk)}
    assert b"secret" not in Path("mine.adf").read_bytes()
    assert members["Side-mine/LICENSE.txt"] == b"CC0\n"


def too_large():
    return make_pack("SONG_START=long.med", long_med=TITLE_SONG + bytes(300_000))


def test_what_does_not_fit_is_refused_with_its_sizes_and_an_offer(side):
    too_large()
    refused = side("pack", "amiga", "mine", "mine.adf")
    assert (refused.status, Path("mine.adf").exists()) == (1, False)
    assert re.search(r"KB more than a floppy's 880 KB.*--without SONG_START \(518 KB\)", refused.err)
    assert side("pack", "amiga", "mine", "mine.adf", "--without", "song_start").status == 0


def test_in_the_window_a_song_can_be_left_out_to_make_room(start, launched):
    side = start("COVER=")
    for_an_amiga(side.context, too_large())
    side.wait(20)
    side.press("Save Floppy...")
    side.press("The title song")
    side.key("return")
    side.wait(20)
    side.press("Show Folder")
    songs = [key for key in load_pack(Path("Side-mine.adf")).settings.pack.files if key.startswith("SONG")]
    assert songs == ["SONG_GAME"]
    assert len(launched) == 1


@pytest.mark.parametrize(("line", "lost"), [("NAME=Still", False), ("COVER=BUNDLED:gfx/cover.iff", True)])
def test_cycling_is_named_as_a_loss_only_if_the_pack_has_some(line, lost):
    drawer = amiga_drawer(make_pack("BLOCKS=gems.png", line, gems_png=as_png(gems())), pytest.fail)
    assert ("color cycling" in drawer.lacking) == lost
