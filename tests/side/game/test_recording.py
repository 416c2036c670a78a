"""Recordings: `side record`, and Save Recording in the window."""

import io
import shlex
import subprocess
import zipfile
from itertools import accumulate
from pathlib import Path

import pytest
from PIL import Image, ImageSequence

from side_amiga.app.recording import save_recording
from side_amiga.base.folders import bundled_data
from side_amiga.formats.picture import Picture
from side_amiga.intuition.canvas import flatten
from side_amiga.rules import replay
from side_amiga.rules.game import largest_wave
from side_amiga.rules.learn.recipe import recipe_game
from side_amiga.scenes import games
from side_amiga.scenes.board.scene import BoardScene
from side_amiga.scenes.director import Director
from side_amiga.scenes.learn import opening
from side_amiga.scenes.recording import clips
from side_amiga.scenes.workshop.common import Workshop
from side_amiga.scenes.workshop.sharing import share
from side_amiga.session.loading import load_pack
from tests.side.playing import FADE

PACKS = bundled_data() / "packs"
GAME = recipe_game(2, enough=8)
PLAYED = replay.record(GAME)
SHORT = replay.Replay(1, 4, ((10, 0), (30, 0)), 50)


def frames_of(file):
    """Each as RGB, by the millisecond at which it ends."""
    with Image.open(file) as movie:
        shown = [(frame.convert("RGB"), frame.info["duration"]) for frame in ImageSequence.Iterator(movie)]
    return dict(
        zip(accumulate(time for _picture, time in shown), (picture for picture, _time in shown), strict=True)
    )


def at(frames, milliseconds):
    return next(picture for end, picture in frames.items() if end > milliseconds)


def as_shown(frame):
    picture = Picture(640, 240, flatten(frame), frame.palette).to_image().crop((0, -8, 640, 248))
    return picture.resize((640, 512)).convert("RGB")


def with_replay(played):
    Path("game.json").write_bytes(replay.encode(played))
    return "--replay", "game.json"


@pytest.mark.parametrize(("out", "tooltypes"), [("a.gif", ()), ("a.webp", ("PALETTE=c64",))])
def test_a_recording_shows_what_the_screen_does_at_the_same_time(start, out, tooltypes):
    side, clip = (
        start("COVER=", *tooltypes, pack="reef"),
        clips.stretch(clips.demo().replay, -1, -1, lead=4)._replace(most=74),
    )
    save_recording(side.session.loaded, clip, clips.Look(Path(out).suffix), Path(out))
    frames, scene = frames_of(out), BoardScene(side.context.themes, clip.match(), 0)
    side.context.scenes.reset(scene)
    screen, same = Director(side.context), []
    side.context.themes.living.follow(scene.mood(), at_once=True)
    for tick in range(60):
        scene.aim_as_in(clip.replay)
        if tick % 4 == 0:
            same.append(at(frames, 20 * tick).tobytes() == as_shown(screen.frame()).tobytes())
        scene.match.follow(clip.replay)
        screen.tick()
    assert same == [True] * 15


def test_the_default_of_the_pack_that_cycles_most_is_under_ten_megabytes(side):
    """The benchmark has them all."""
    side("record", "a.gif", "--pack", "aurora")
    assert 500_000 < Path("a.gif").stat().st_size < 10_000_000


def test_the_default_is_the_demo_making_the_record_wave_in_about_ten_seconds():
    assert 450 <= clips.demo().ticks() <= 550
    assert replay.play(clips.demo().replay).state.best_wave == 28


@pytest.mark.parametrize("out", ["a.gif", "a.webp"])
def test_it_keeps_true_time_and_loops_for_ever(side, out):
    side("record", out, "--seconds", "1,5")
    assert max(frames_of(out)) == 1500
    with Image.open(out) as movie:
        assert (movie.size, movie.info["loop"]) == ((640, 512), 0)


def test_ffmpeg_reads_a_gif_as_pillow_does(side, needs):
    needs("ffmpeg")
    side("record", "a.gif", "--seconds", "0.6", "--pack", "aurora")
    command = shlex.split("ffmpeg -i a.gif -fps_mode passthrough -f rawvideo -pix_fmt rgb24 -")
    theirs = subprocess.run(command, check=True, capture_output=True).stdout
    assert theirs == b"".join(picture.tobytes() for picture in frames_of("a.gif").values())


def test_only_what_changes_is_stored(side):
    side("record", "still.gif", "--seconds", "0.04")
    side("record", "moving.gif", "--seconds", "1")
    assert len(frames_of("moving.gif")) > 3
    assert Path("moving.gif").stat().st_size < 1.3 * Path("still.gif").stat().st_size


def test_cycling_is_in_it(side):
    side("record", "a.gif", "--seconds", "1", "--pack", "aurora")
    assert len({picture.crop((0, 16, 640, 100)).tobytes() for picture in frames_of("a.gif").values()}) > 4


def test_living_colors_are_in_it():
    art, waiting = load_pack(PACKS / "sundown", silent=True), replay.Replay(1, 4, (), 10_000)
    end = replay.play(waiting).tick
    first, crowded = (next(clips.frames(art, clips.Clip(waiting, tick), range(1))) for tick in (0, end - 5))
    assert crowded.palette != first.palette


def test_its_end_fades_into_its_beginning():
    first, *_others, last = clips.frames(
        load_pack(PACKS / "contrast", silent=True), clips.Clip(PLAYED), range(0, 100, 2)
    )
    assert flatten(last) == flatten(first)
    assert last.palette[1] == (219, 219, 219)


@pytest.mark.parametrize(("asked", "lined"), [((), False), (("SCANLINES",), True)])
def test_it_has_scan_lines_only_if_they_are_asked_for(side, asked, lined):
    side("record", "a.gif", "--seconds", "0.1", "--scale", "2", *asked)
    picture = at(frames_of("a.gif"), 0)
    assert picture.size == (1280, 1024)
    assert (picture.getpixel((20, 400)) != picture.getpixel((20, 403))) == lined


def test_a_replay_is_shown_from_start_to_its_end(side):
    side("record", "a.gif", *with_replay(SHORT._replace(end=150)), "--start", "1")
    assert max(frames_of("a.gif")) == 2600  # with a last look


def test_a_replay_over_the_limit_is_cut_with_a_warning(side, monkeypatch):
    monkeypatch.setattr(clips, "LONGEST", 60)
    assert "Only the first 10 minutes" in side("record", "a.gif", *with_replay(PLAYED)).err
    assert max(frames_of("a.gif")) == 1200


def test_the_best_wave_is_made_within_its_clip():
    clip = clips.best_wave(PLAYED)
    game, waves = clip.match().game, []
    for tick, row in clip.replay.moves[len(game.moves) :]:
        game.run_to(tick)
        waves.append(largest_wave(game.push(row)))
    assert max(waves) == GAME.state.best_wave > 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("a.mp4",), "must end in .gif or .webp"),
        (("a.gif", "--seconds", "0"), "above 0, and at most 600"),
        (("a.gif", "--seconds", "601"), "above 0, and at most 600"),
        (("a.gif", "--start", "nan"), "must be a number of seconds"),
        (("a.gif", "--start", "9999"), "past the end of the game"),
        (("a.gif", "--scale", "5"), "from 1 to 4"),
        (("a.gif", "--replay", "gone.json"), "gone.json"),
    ],
)
def test_what_cannot_be_recorded_is_refused_with_its_cause(side, arguments, cause):
    assert cause in side("record", *arguments).err
    assert not list(Path().glob("a.*"))


def test_a_file_is_replaced_only_by_force(side):
    Path("a.gif").write_bytes(b"mine")
    assert side("record", "a.gif", "--seconds", "0.1").status == 1
    assert Path("a.gif").read_bytes() == b"mine"
    assert side("record", "a.gif", "--seconds", "0.1", "--force").status == 0


def test_the_card_saves_a_recording_and_its_folder_can_be_shown(start, launched):
    side = start("COVER=")
    side.context.scenes.go(games.card(side.context, replay.play(SHORT)))
    side.wait(2 * FADE)
    side.scene.buttons.lay_out()
    side.click_on(side.scene.buttons, "Record...")
    side.press("GIF")
    side.press("Save...")
    side.key("return")
    side.press("Show Folder")
    assert len(frames_of("side-1.webp")) > 5
    assert len(launched) == 1


def test_review_records_a_stretch_from_where_it_stands(start):
    side = start("COVER=")
    side.context.scenes.go(opening.playback(side.context, PLAYED))
    side.wait(FADE)
    side.scene.seek(12)
    side.key("r")
    clip = side.requester.part.clip()
    assert clip.start < PLAYED.moves[12][0] <= clip.start + 30
    assert PLAYED.moves[21][0] < clip.replay.end < PLAYED.end


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_gamepad_moves_both_ends_of_a_stretch_and_the_well_stays_in_sight(start, language):
    side = start("COVER=", f"LANGUAGE={language}")
    side.context.scenes.go(opening.playback(side.context, PLAYED))
    side.wait(FADE)
    side.scene.seek(12)
    side.key("r")
    side.pad("right", "right", "up", "left", "down", "right", "right", "up", "right")
    assert side.requester.part.clip() == clips.stretch(PLAYED, 11, 22)
    assert side.scene.push == 23
    assert not side.requester.rect.colliderect(side.theme.well)


def test_with_no_game_yet_the_demo_is_offered_under_the_packs_name(start):
    side = start("COVER=", pack="reef")
    side.pick("Game", "Save Recording")
    assert side.shows("The demo makes the record wave")
    side.press("Save...")
    assert side.requester.path.name == "side-Reef.gif"


def test_cancel_leaves_no_file(start):
    side = start("COVER=")
    side.pick("Game", "Save Recording")
    side.press("Save...")
    side.patient = False
    side.key("return")
    side.ui.worker.cancel(side.ui.worker.awaited)
    side.ui.worker.close()
    side.context.session.refresh(lambda: None)  # the worker takes it once it has let the recording go
    side.patient = True
    side.step()
    assert not list(Path().glob("*.gif"))


def test_share_can_add_a_recording_of_the_pack(start, monkeypatch):
    short = clips.demo()._replace(most=20)
    monkeypatch.setattr(clips, "demo", lambda: short)
    side = start("COVER=")
    share(Workshop(side.context), PACKS / "contrast")
    side.wait(FADE)
    side.press("Add a recording of it in play")
    side.press("Save...")
    side.key("return")
    assert side.shows("Show Folder")
    with zipfile.ZipFile(next(Path().glob("*.zip"))) as sent:
        recording = at(frames_of(io.BytesIO(sent.read("preview.gif"))), 0)
    first = next(clips.frames(load_pack(PACKS / "contrast", silent=True), short, range(1)))
    assert recording.tobytes() == as_shown(first).tobytes()
