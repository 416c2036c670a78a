"""What the real mixer puts out while the game is played."""

import time
from pathlib import Path

import numpy as np
import pytest

from side_amiga.base.files import DiskFile
from side_amiga.formats.sounds import wav
from side_amiga.host.audio.mixer import Audio
from side_amiga.rules import well
from side_amiga.rules.game import Game
from side_amiga.scenes.board.match import Match
from side_amiga.scenes.cues import Audition, Note, Stop
from side_amiga.scenes.screens.game_over import GameOver
from tests.side.listening import RATE, by_ffmpeg, drone, record_to, stereo
from tests.side.playing import FADE
from tools.waves import WAVES, about_to_make

PITCHES = {"SOUND_NEW": 2000, "SOUND_PUSH": 3000, "SOUND_LINE": 4000, "SOUND_LOST": 5000}


@pytest.fixture
def recorded(start, monkeypatch):
    """A game whose samples are plain tones, and a function for what was played since its last call."""
    record_to("mixer.raw", monkeypatch)
    for key, pitch in PITCHES.items():
        tone = (100 * np.sin(2 * np.pi * pitch * np.arange(RATE // 20) / RATE)).astype(np.int8)
        Path(key).write_bytes(wav.from_signed_bytes(tone.tobytes(), RATE, 1))
    heard = 0

    def listen():
        nonlocal heard
        until = Path("mixer.raw").stat().st_size + RATE  # a quarter of a second
        while len(data := Path("mixer.raw").read_bytes()) < until:
            time.sleep(0.02)
        sound, heard = stereo(data[heard : len(data) // 4 * 4]), len(data) // 4 * 4
        return sound[:, 0]

    return lambda *more: start(
        *(f"{key}={key}" for key in PITCHES), *more, "SOUND_DANGER=", play=True
    ), listen


def tones(sound):
    spectrum = np.abs(np.fft.rfft(sound, 4 * RATE))
    return {key for key, pitch in PITCHES.items() if spectrum[4 * pitch] > 60}


def test_each_sample_sounds_at_its_event(recorded):
    begin, listen = recorded
    side = begin("SONG_GAME=")
    assert tones(listen()) == {"SOUND_NEW"}
    side.push(0, gap=0)
    assert tones(listen()) == {"SOUND_PUSH"}
    side.game.state = side.game.state._replace(well=(b"\1", b"\1", b"\1", b""), stack=b"\1\2")
    side.context.scenes.top.match.__init__(side.game, side.context.cues.append)
    side.wait(1)
    side.push(0, gap=0)
    listen()
    side.wait(FADE)
    assert tones(listen()) == {"SOUND_LINE"}
    side.until(lambda: len(side.game.state.stack) == 5)
    listen()
    side.until(lambda: isinstance(side.scene, GameOver))
    assert tones(listen()) == {"SOUND_LOST"}


def cued(size):
    """What the show of such a wave asks to have played."""
    cues = []
    match = about_to_make(size, cues.append)
    while match.view.playing:
        match.tick(clock=False)
    return [cue for cue in cues if isinstance(cue, Note)]


@pytest.mark.parametrize(("size", "count"), [(4, 0), (8, 1), (16, 3), (28, 10)])
def test_the_waves_sound_has_more_notes_for_a_larger_wave(size, count):
    assert [note.event for note in cued(size)].count("sound_wave") == count


def test_the_records_fanfare_ends_on_a_chord_with_a_deep_note_that_rings_on():
    assert [note.pitch for note in cued(28)[-4:]] == [12, -12, 0, 7]


@pytest.mark.parametrize(("more", "pitch"), [([], 4000), (["SOUND_WAVE=SOUND_PUSH"], 3000)])
def test_a_line_sound_with_no_wave_sound_beside_it_is_pitched_in_its_place(recorded, more, pitch):
    begin, listen = recorded
    side = begin("SONG_GAME=", *more)
    listen()
    side.context.cues.append(Note("sound_wave", -12))
    side.key("x")
    assert np.abs(np.fft.rfft(listen(), RATE)).argmax() == pytest.approx(pitch / 2, abs=5)


def test_the_danger_sounds_while_the_stack_is_full_and_no_longer():
    cues = []
    match = Match(Game(1, 4), cues.append)
    while not match.game.crowded:
        assert "sound_danger" not in cues
        match.tick()
    for _tick in range(50):
        match.tick()
    assert cues.count("sound_danger") == 3
    match.push(0)
    for _tick in range(50):
        match.tick()
    assert [cue for cue in cues if "sound_danger" in cue][3:] == [Stop("sound_danger")]


def test_a_long_danger_sound_is_cut_off_when_the_danger_is_over(recorded):
    begin, listen = recorded
    Path("siren").write_bytes(wav.from_signed_bytes(bytes([60, 196]) * 4000, 4000, 1))
    side = begin("SONG_GAME=", "SOUND_DANGER=siren")
    side.until(lambda: side.game.crowded)
    assert listen()[-100:].any()
    side.push(0)
    assert not listen()[-100:].any()


def test_the_song_makes_way_for_a_big_wave_and_comes_back(recorded):
    begin, listen = recorded
    Path("drone.med").write_bytes(drone())
    side = begin("SONG_GAME=drone.med")
    loud = listen()[-2000:].std()
    side.game.state = side.game.state._replace(well=well.from_rows(WAVES[28][0]), stack=b"\1\1")
    side.scene.match.cut()
    side.push(3)
    assert listen()[-2000:].std() < loud / 5
    side.until(lambda: not side.scene.match.view.playing)
    assert listen()[-2000:].std() == pytest.approx(loud, rel=0.3)


def test_the_song_plays_under_the_effects_and_silent_is_silent(recorded):
    begin, listen = recorded
    Path("drone.med").write_bytes(drone())
    side = begin("SONG_GAME=drone.med", "VOLUME=100")
    listen()
    side.push(0, 1, 2, 3, gap=5)
    sound = listen()
    assert "SOUND_PUSH" in tones(sound) and np.abs(sound).max() < 1 and np.mean(sound == 0) < 0.01
    side.pick("Sounds", "Silent")
    listen()
    side.push(0)
    assert not listen().any()


def test_one_song_plays_between_games_and_the_other_in_them_and_both_reload(start, monkeypatch):
    songs = []
    monkeypatch.setattr(Audio, "play_song", lambda self, song, *clock: songs.append(song and song.data))
    title, game, saved = drone(4), drone(5), drone(6)
    Path("title").write_bytes(title)
    Path("game").write_bytes(game)
    side = start("SONG_START=title", "SONG_GAME=game").skip_cover()
    side.key("ctrl+s", "escape")  # past the rules
    for data in (saved[:60], saved):
        Path("game").write_bytes(data)
        side.wait(50)
    side.lose()
    assert songs == [title, game, saved, None, title] and len(side.warnings) == 1


def test_any_file_can_be_auditioned_even_in_silence(recorded, needs):
    needs("ffmpeg")
    begin, listen = recorded
    by_ffmpeg("song.ogg", pitch=PITCHES["SOUND_LOST"])
    side = begin()
    side.pick("Sounds", "Silent")

    def audition(name, song=False):
        side.context.cues.append(Audition(name and DiskFile(Path(name)), song))
        side.key("x")
        return tones(listen())

    listen()
    assert audition("SOUND_LINE") == {"SOUND_LINE"}
    assert audition("song.ogg", song=True) == tones(listen()) == {"SOUND_LOST"}
    audition(None)
    assert not listen().any()
    assert audition("gone") == set() and "gone: no such file" in side.warnings[-1]


def test_a_recorded_song_reloads(recorded, needs):
    needs("ffmpeg")
    begin, listen = recorded
    by_ffmpeg("song.mp3", pitch=PITCHES["SOUND_LINE"])
    side = begin("SONG_GAME=song.mp3")
    assert "SOUND_LINE" in tones(listen())
    Path(by_ffmpeg("saved.flac", pitch=PITCHES["SOUND_LOST"]).name).replace("song.mp3")
    side.wait(50)
    listen()
    assert tones(listen()) == {"SOUND_LOST"}
