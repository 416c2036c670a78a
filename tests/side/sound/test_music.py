"""The bundled tunes and effects, measured from the sound that they make."""

import subprocess
from functools import cache
from itertools import combinations

import numpy as np
import pytest

from side_amiga.base.errors import SideError
from side_amiga.base.folders import bundled_data
from side_amiga.formats.sounds import svx, xmp
from side_amiga.host.audio.mixer import EFFECT_LEVEL, MUSIC_LEVEL
from tests.side.listening import RATE, band_levels, by_libxmp, by_openmpt, cents_off, decibels, mono, stereo
from tools.music import med
from tools.music.__main__ import SCORES, build, module
from tools.music.instruments import PITCHED
from tools.music.score import HOLD, RELEASE, Note, Score, read_score
from tools.music.synth import hertz
from tools.music.tracker import track

EFFECTS = ("new", "push", "line", "lost", "wave", "danger")
each_tune = pytest.mark.parametrize("tune", ["title", "game"])
each_effect = pytest.mark.parametrize("name", EFFECTS)


def path(tune):
    return bundled_data() / f"music/{tune}.med"


@cache
def score(tune):
    return read_score((SCORES / f"{tune}.txt").read_text("utf-8"))


@cache
def played(tune):
    return by_libxmp(path(tune).read_bytes())


@cache
def effect(name):
    sample = svx.decode((bundled_data() / f"sounds/{name}.8svx").read_bytes())
    return np.frombuffer(sample.pcm(), np.int8).repeat(RATE // sample.rate) / 128


def solo(steps):
    return med.encode(track(Score("", 125, [steps, *[[HOLD] * len(steps)] * 3])))


def test_the_files_are_what_the_generator_makes_and_are_small():
    files = build()
    assert len(files) == 10
    assert sum(map(len, files.values())) < 680_000
    for name, made in files.items():
        kept = (bundled_data() / name).read_bytes()
        assert len(made) == len(kept), f"{name} is stale: run `python -m tools.music`"
        if made != kept:  # another processor's sine may round a sample the other way, but never a note
            start = int.from_bytes(made[24:28]) if name.endswith(".med") else made.index(b"BODY")
            assert made[:start] == kept[:start], name
            assert abs(np.frombuffer(made, np.int8).astype(int) - np.frombuffer(kept, np.int8)).max() <= 1


@each_tune
def test_openmpt_plays_it_as_4_channel_med_in_time_and_in_tune_with_libxmp(tune, needs):
    needs("openmpt123")
    info = subprocess.run(["openmpt123", "--info", path(tune)], capture_output=True, text=True).stdout
    assert "med (OctaMED (MMD1))" in info
    assert "Channels...: 4" in info
    ours, theirs = mono(played(tune)), mono(by_openmpt(path(tune)))
    assert len(theirs) == pytest.approx(len(ours), abs=0.15 * RATE)
    last = slice(len(ours) - 10 * RATE, len(ours))  # where any drift is greatest
    assert np.correlate(attacks(theirs[last]), attacks(ours[last])[50:-50]).argmax() == 50
    assert tuning(theirs[last]) - tuning(ours[last]) == pytest.approx(0, abs=6)  # it plays whole periods
    assert tuning(ours[last]) == pytest.approx(0, abs=4)


def test_a_med_song_takes_its_pitch_from_the_amigas_clock_and_keeps_its_tempo():
    song = solo([Note("flute", (81,), 1, False), *HOLD * 15])
    pal, ntsc = (
        mono(stereo(b"".join(xmp.Player(song, clock=clock).once_through())))
        for clock in (xmp.PAL_CLOCK, xmp.NTSC_CLOCK)
    )
    assert cents_off(ntsc[:26_000], 880) - cents_off(pal[:26_000], 880) == pytest.approx(15.9, abs=0.5)
    assert len(ntsc) == len(pal)


def attacks(wave):
    """How much louder each hundredth of a second is than the last."""
    return np.maximum(np.diff(wave.reshape(-1, RATE // 100).std(axis=1)), 0)


def tuning(wave):
    """How many cents the music as a whole is from the nearest notes at A = 440 Hz."""
    frequency = np.fft.rfftfreq(len(wave), 1 / RATE)
    band = (frequency > 300) & (frequency < 3000)
    turns = np.exp(2j * np.pi * 12 * np.log2(frequency[band] / 440))
    return np.angle(np.sum(abs(np.fft.rfft(wave)[band]) ** 2 * turns)) * 100 / (2 * np.pi)


@each_tune
def test_every_note_of_every_instrument_is_within_6_cents(tune):
    used = {step for steps in score(tune).tracks for step in steps if isinstance(step, Note)}
    notes = {note._replace(level=1) for note in used if note.instrument in PITCHED and not note.glide}
    spread = {note for note in notes if PITCHED[note.instrument].arpeggio}
    notes = sorted(notes - spread | {note._replace(keys=(key,)) for note in spread for key in note.keys})
    wave = mono(by_libxmp(solo([step for note in notes for step in (note, *HOLD * 4, RELEASE)])))
    for note, sound in zip(notes, np.split(wave, len(notes)), strict=True):
        for key in note.keys:
            assert abs(cents_off(sound[:26_000], hertz(key))) < 6, note


@pytest.mark.parametrize("instrument", ["lead", "flute", "strings", "bass", "chip"])
def test_a_held_note_does_not_click_at_its_loop(instrument):
    keys = {"strings": (57, 62, 65), "bass": (38,)}.get(instrument, (74,))
    sample = track(Score("", 125, [[Note(instrument, keys, 1, False)]] * 4)).samples[0]
    loop = np.frombuffer(sample.pcm[-sample.loop :], np.int8).astype(float)
    # A seam is a burst in the top of the band, which the partials leave empty.
    spectrum = np.fft.rfft(loop) * (np.fft.rfftfreq(len(loop)) > 0.46)
    assert sample.loop and abs(np.fft.irfft(spectrum)).max() < 0.45  # of an 8-bit step
    assert abs(loop[0] - loop[-1]) <= abs(np.diff(loop)).max()


@each_tune
def test_it_lasts_over_a_minute_and_goes_round_in_time_without_a_click(tune):
    frames = len(played(tune))
    assert frames == len(score(tune).tracks[0]) * 15 * RATE // score(tune).tempo > 60 * RATE
    with xmp.Player(path(tune).read_bytes()) as player:
        player.read(frames - 100)
        seam = stereo(player.read(100 + RATE))
    assert abs(seam[:102]).max() < 0.005
    assert abs(seam[100:] * xmp.GAIN - played(tune)[:RATE]).max() < 0.005


@each_tune
def test_it_is_loud_enough_and_balanced_and_never_clips(tune):
    assert 0.7 < abs(by_libxmp(path(tune).read_bytes(), 100)).max() < 0.98
    assert decibels(played(tune)[:, 0]) == pytest.approx(decibels(played(tune)[:, 1]), abs=1)


@each_tune
def test_its_sections_differ(tune):
    melody, bass, chords, drums = (
        {step.instrument for step in steps if isinstance(step, Note)} for steps in score(tune).tracks
    )
    assert len(melody) >= 4 and len(chords) >= 3 and bass == {"bass"} and {"kick", "snare", "hat"} < drums
    blocks = np.array_split(mono(played(tune)), len(score(tune).tracks[0]) // med.BLOCK_ROWS)
    assert np.ptp([decibels(block) for block in blocks]) > 1.5


@each_effect
def test_sox_reads_the_effect(name, needs):
    needs("sox")
    file = bundled_data() / f"sounds/{name}.8svx"
    raw = subprocess.run(["sox", file, "-t", "s8", "-"], capture_output=True, check=True).stdout
    assert raw == svx.decode(file.read_bytes()).pcm()


@each_effect
def test_the_effect_starts_at_once_and_has_no_click_at_either_end(name):
    wave = abs(effect(name))
    assert wave[0] == wave[-1] == 0
    assert wave[: RATE // 100].max() > 0.3 * wave.max()
    assert wave.max() < 0.96


@each_effect
def test_the_effect_stands_6_db_over_the_game_tune_whenever_it_comes(name):
    music = band_levels(mono(played("game")) / 2 * MUSIC_LEVEL)
    alone = band_levels(np.pad(effect(name), (512, 2048)) * EFFECT_LEVEL)
    during = np.lib.stride_tricks.sliding_window_view(music, alone.shape)[:, 0]
    assert (alone - during).max(axis=(1, 2), where=alone > alone.max() - 20, initial=-99).min() > 6


def test_the_effects_differ_and_the_frequent_ones_end_before_they_come_again():
    assert max(len(effect("new")), len(effect("push"))) < RATE / 5
    for pair in combinations(EFFECTS, 2):
        one, other = (np.sum(10 ** (band_levels(effect(name)) / 10), axis=0) for name in pair)
        assert np.minimum(one / one.sum(), other / other.sum()).sum() < 0.6, pair  # the share in common


SMALL = "title Été\npart tune lead ; a comment\n  A4 . C5 -\nplay tune rest rest rest\n"


@pytest.mark.parametrize(("encoding", "end"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("latin-1", "\r")])
def test_a_score_may_be_saved_by_any_editor(encoding, end):
    assert module(SMALL.replace("\n", end).encode(encoding)) == module(SMALL.encode())


def test_an_echo_fills_only_the_gaps():
    text = "part a pluck\nA4 . . . C5 . E5 . . . . . . . . .\nplay a,a>3@50 rest rest rest"
    steps = read_score(text).tracks[0][:16]
    heard = {row: (*step.keys, step.level) for row, step in enumerate(steps) if isinstance(step, Note)}
    assert heard == {0: (69, 1), 3: (69, 0.5), 4: (72, 1), 6: (76, 1), 9: (76, 0.5)}


def test_a_glide_arrives_at_its_note():
    steps = [Note("flute", (79,), 1, False), Note("flute", (81,), 1, True), *HOLD * 6]
    assert abs(cents_off(mono(by_libxmp(solo(steps)))[RATE // 4 :], 880)) < 2


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("A4 . C5 -", "A4 . C5", "line 3: a bar has 1, 2, 4, 8 or 16 steps, not 3"),
        ("A4", "H4", "line 3: `H4` is no note"),
        ("A4", "/A4", "bar 1: a glide needs a note before it"),
        ("play tune", "play tone", "line 4: `tone` is not a part"),
        ("title Été", "chord C2 C4 E4 G4", "line 1: `C2` is already a note"),
    ],
)
def test_a_slip_in_a_score_says_where_it_is(right, wrong, message):
    with pytest.raises(SideError, match=message):
        module(SMALL.replace(right, wrong).encode())
