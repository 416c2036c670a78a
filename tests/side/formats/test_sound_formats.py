"""8SVX, PowerPacker and modules, as `side info`, `side convert` and the game read them."""

import hashlib
import io
import json
import subprocess
import sys
import wave

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.base.files import Asset
from side_amiga.cli.files import sounds
from side_amiga.formats.powerpacker import unpacked
from side_amiga.formats.sounds import libxmp, paula, svx, wav, xmp
from side_amiga.formats.sounds.clips import load_effect, load_song
from tests.side.listening import by_libxmp, drone, stereo
from tests.side.mutating import mutated
from tools.fuzz.targets import effect as effect_target
from tools.fuzz.targets import powerpacker as powerpacker_target
from tools.fuzz.targets import svx as svx_target
from tools.fuzz.targets.powerpacker import crunch
from tools.fuzz.targets.svx import build


@pytest.fixture
def plain_mixing(monkeypatch):
    """With no oversampling it is ten times as quick, for tests of other things."""
    monkeypatch.setattr(paula, "OVERSAMPLING", 1)
    monkeypatch.setattr(
        paula, "Downsampler", lambda: lambda pcm: (np.frombuffer(pcm, "<u2") ^ 0x8000).tobytes()
    )


def signed(*values):
    return bytes(value & 255 for value in values)


def opened(file):
    with wave.open(io.BytesIO(file)) as sound:
        return sound.getparams(), sound.readframes(sound.getnframes())


def listed(corpus, kind):
    entries = json.loads((corpus / "manifest.json").read_text("utf-8"))[kind]
    assert entries
    return [(entry, (corpus / entry["file"]).read_bytes()) for entry in entries]


def test_every_real_sample_matches_its_manifest(corpus):
    for entry, data in listed(corpus, "samples"):
        facts = sounds.describe(data)
        for key in ("rate", "channels", "frames", "one_shot", "repeat"):
            assert facts[key] == entry[key], (entry["file"], key)
        header, frames = opened(sounds.to_wav(data, pytest.fail))
        assert header[:4] == (entry["channels"], 1, entry["rate"], entry["frames"]), entry["file"]
        assert hashlib.sha256(bytes(byte ^ 128 for byte in frames)).hexdigest() == entry["pcm_s8_sha256"]
        assert load_effect(Asset("", data)).seconds == entry["frames"] / entry["rate"]


def test_every_real_module_matches_its_manifest(corpus, plain_mixing):
    for entry, data in listed(corpus, "modules"):
        facts = sounds.describe(data)
        seconds = pytest.approx(
            entry["seconds_libxmp"], rel=0.01, abs=0.6
        )  # libxmp's versions differ a little
        assert facts["seconds"] == seconds, entry["file"]
        assert entry["note"].startswith((f"{facts['channels']} channels", "libopenmpt"))
        assert facts["powerpacked"] == entry["format"].startswith("PP20")
        header, frames = opened(sounds.to_wav(data, pytest.fail))
        assert header.nframes / header.framerate == seconds, entry["file"]
        assert np.frombuffer(frames, "<i2").max() > 1000, entry["file"]


def test_fibonacci_steps_take_the_high_nibble_first_and_wrap():
    sample = svx.decode(build(bytes([0, 100, 0xF9, 0xF0, 0x88]), packing=1))
    assert sample.pcm() == signed(121, 122, 143, 109, 109, 109)


def test_each_side_of_a_packed_stereo_sample_has_its_own_start():
    sample = svx.decode(build(bytes([0, 10, 0x99, 0, 20, 0x77]), packing=1, stereo=True))
    assert sample.pcm() == signed(11, 19, 12, 18)


def test_a_cut_off_stereo_sample_keeps_its_sides_in_step():
    whole = build(signed(1, 2, 3, 4, -1, -2, -3, -4), count=4, stereo=True)
    assert svx.decode(whole[:-2]).pcm() == signed(1, -1, 2, -2, 3, 0, 4, 0)


def test_the_game_plays_the_first_octave_and_convert_keeps_them_all():
    left, right = signed(1, 2, 1, 1, 2, 2), signed(5, 6, 5, 5, 6, 6)
    data = build(left + right, count=2, octaves=2, stereo=True)
    played = opened(load_effect(Asset("", data)).for_mixer())[1]
    assert played == paula.held(signed(1, 5, 2, 6), svx.decode(data).rate, 2)[0]
    assert opened(sounds.to_wav(data, pytest.fail))[0].nframes == 6


@pytest.mark.parametrize(("stored", "played"), [(0x8000, 0.5), (0, 1), (64, 1), (0xFFFFFFFF, 1)])
def test_a_samples_volume_is_played_but_not_converted(stored, played):
    data = build(signed(100, -100), volume=stored)
    assert load_effect(Asset("", data)).volume == played
    assert opened(sounds.to_wav(data, pytest.fail))[1] == bytes([228, 28])


def test_a_wav_of_odd_length_is_padded():
    file = wav.from_signed_bytes(bytes(3), 8000, 1)
    assert (len(file), int.from_bytes(file[4:8], "little"), opened(file)[0].nframes) == (48, 40, 3)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not an 8SVX, WAV, Ogg"),
        (build(b""), "no sound"),
        (build(b"ab")[:30], "header"),
        (build(b"ab", rate=0), "rate is 0"),
        (build(b"ab", packing=9), "unknown way"),
        (build(bytes(500), rate=1), "120 seconds"),
        (wav.from_signed_bytes(bytes(500), 1, 1), "120 seconds"),
        (wav.from_signed_bytes(b"", 8000, 1), "no sound"),
        (effect_target.ogg_outline(8000 * 121, 8000), "120 seconds"),
        (b"OggS", "damaged"),
        (crunch(build(b"ab"))[:-9], "PowerPacker"),
        (b"PX20" + bytes(20), "password"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_effect_is_named_with_its_cause(data, cause):
    with pytest.raises(SideError, match=f"^boom: .*{cause}"):
        load_effect(Asset("boom", data))


def test_a_sample_that_would_unpack_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 1000)
    with pytest.raises(SideError, match="limit"):
        svx.decode(build(bytes(600), packing=1))


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "not a MED"), (b"some text\n" * 400, "not a MED"), (drone()[:900], "damaged")],
    ids=["empty", "text", "cut off"],
)
def test_a_bad_song_is_named_with_its_cause(data, cause):
    with pytest.raises(SideError, match=f"^tune: .*{cause}"):
        load_song(Asset("tune", data))


def test_other_files_are_left_to_other_readers():
    assert sounds.describe(b"GIMP Palette\n") is None
    assert sounds.to_wav(b"GIMP Palette\n", pytest.fail) is None


@given(
    st.lists(
        st.sampled_from([b"a", b"side", bytes(40), bytes(range(150))]) | st.binary(min_size=1), min_size=1
    )
)
def test_powerpacker_gives_back_what_was_crunched(pieces):
    assert unpacked(crunch(b"".join(pieces))) == b"".join(pieces)


def test_a_crunched_sample_plays():
    data = build(bytes(range(50)) * 3)
    assert load_effect(Asset("", crunch(data))) == load_effect(Asset("", data))


@pytest.mark.parametrize("target", [svx_target, powerpacker_target, effect_target])
@given(choices=st.data())
def test_a_mutated_file_gives_a_result_or_our_error(target, choices):
    target.run(choices.draw(mutated(target.seeds())))


@pytest.mark.parametrize(("separation", "right"), [(0, 1), (50, 1 / 3), (100, 0)])
def test_stereo_sets_how_much_of_a_left_track_is_heard_on_the_right(separation, right):
    peaks = by_libxmp(drone(), separation).max(axis=0)
    assert peaks[1] / peaks[0] == pytest.approx(right, abs=0.02)


def test_a_song_goes_round_without_a_gap():
    once = stereo(opened(sounds.to_wav(drone(), pytest.fail))[1])
    with xmp.Player(drone()) as player:
        thrice = stereo(b"".join(player.read(len(once) // 2) for _ in range(6))).reshape(3, -1, 2)
    assert np.array_equal(thrice[0], once)  # so `side convert` renders as the game does
    assert (thrice[:, 3:] == once[3:]).all() and thrice[1:, :3, 0].all()


def test_convert_cuts_a_long_module_and_says_so(monkeypatch, plain_mixing):
    monkeypatch.setattr(limits, "MODULE_SECONDS", 120)
    warnings = []
    header, _frames = opened(sounds.to_wav(drone(rows=1024), warnings.append))
    assert header.nframes == 120 * header.framerate
    assert warnings == ["the module plays for more than 2 minutes, and was cut there"]


@pytest.mark.parametrize(
    "place", ["pygame_ce.libs/libxmp-1a.so.4.6.1", "pygame/.dylibs/libxmp.4.6.dylib", "pygame/libxmp.dll"]
)
def test_libxmp_is_found_in_each_platforms_wheel(tmp_path, place):
    (tmp_path / "pygame").mkdir()
    (tmp_path / place).parent.mkdir(exist_ok=True)
    (tmp_path / place).touch()
    assert libxmp.in_wheel(tmp_path / "pygame") == [(tmp_path / place).resolve()]


def test_the_systems_libxmp_is_next_and_with_none_a_song_is_a_clear_error(monkeypatch, tmp_path):
    real = libxmp.library()._name
    monkeypatch.setattr(libxmp, "library", libxmp.library.__wrapped__)
    monkeypatch.setattr(libxmp, "in_wheel", lambda package: [tmp_path / "unloadable"])
    monkeypatch.setattr("side_amiga.formats.sounds.libxmp.find_library", lambda name: real)
    assert load_song(Asset("tune", drone())).data == drone()
    monkeypatch.setattr("side_amiga.formats.sounds.libxmp.find_library", lambda name: None)
    with pytest.raises(SideError, match=r"^tune: .*libxmp"):
        load_song(Asset("tune", drone()))


def test_finding_libxmp_does_not_import_pygame():
    code = "import sys, side_amiga.formats.sounds.libxmp as x; x.library(); sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_powerpacker_gives_up_after_so_many_matches(monkeypatch):
    crunched = crunch(b"side by side, slide aside")
    monkeypatch.setattr("side_amiga.formats.powerpacker._MOST_MATCHES", 2)
    with pytest.raises(SideError, match="too large to unpack"):
        unpacked(crunched)
