import struct
import subprocess
import time
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, features

from side_amiga.base.errors import SideError, ignore
from side_amiga.base.worker import Job, Worker
from side_amiga.formats import ilbm, pictures, powerpacker
from side_amiga.formats.colors import greys
from side_amiga.formats.iff import Form
from side_amiga.formats.ilbm import anim
from side_amiga.formats.ilbm.truecolor import to_rgb
from side_amiga.formats.picture import Picture
from side_amiga.formats.pictures import aseprite, psd
from side_amiga.formats.pictures.frame import Request
from tests.side.formats.test_pictures import PLAIN, saved
from tools.fuzz.targets.anim import animation
from tools.fuzz.targets.aseprite import cel, layer, sprite
from tools.fuzz.targets.powerpacker import crunch
from tools.fuzz.targets.psd import photoshop

FRAMES = [Picture(9, 4, bytes(at * at // step % 4 for at in range(36)), greys(4)) for step in (1, 5, 90)]


def seen(picture):
    """As RGBA, with nothing left under what is see-through."""
    image = Image.new("RGBA", (picture.width, picture.height))
    mask = picture.alpha and Image.frombytes("L", image.size, picture.alpha)
    image.paste(picture.to_image().convert("RGBA"), mask=mask)
    return image.tobytes()


def explosion():
    """It begins with nothing see-through, and shrinks."""
    images = [Image.new("RGBA", (8, 8)) for _frame in range(3)]
    for edge, (image, color) in enumerate(zip(images, ("white", "yellow", "red"), strict=True)):
        image.paste(color, (edge, edge, 8 - edge, 8 - edge))
    return images


@pytest.mark.parametrize(
    ("kind", "options"), [("GIF", {"disposal": 2}), ("PNG", {}), ("WEBP", {"lossless": True})]
)
def test_frames_transparency_and_timing(kind, options):
    first, *rest = images = explosion()
    data = saved(first, kind, save_all=True, append_images=rest, duration=[20, 50, 300], **options)
    frames, milliseconds = pictures.decode_frames(data)
    assert [seen(frame) for frame in frames] == [image.tobytes() for image in images]
    assert (milliseconds, pictures.frame_count(data), pictures.decode(data)) == ((20, 50, 300), 3, frames[0])
    with pytest.raises(SideError, match="cut off"):
        pictures.decode_frames(data[:-30])


def test_an_apngs_stand_in_is_no_frame():
    first, *rest = explosion()
    data = saved(first, "PNG", save_all=True, append_images=rest, default_image=True)
    assert [seen(frame) for frame in pictures.decode_frames(data).frames] == [
        image.tobytes() for image in rest
    ]


@pytest.mark.skipif(not features.check("avif"), reason="needs a Pillow with AVIF")
def test_avif():
    first, *rest = explosion()
    data = saved(first, "AVIF", save_all=True, append_images=rest, duration=40)
    assert (pictures.kind_of(data), pictures.decode_frames(data).milliseconds) == ("AVIF", (40, 40, 40))
    assert min(pictures.decode(data).pixels) > 245


@pytest.mark.parametrize(
    "options",
    [
        "0.png 2.png 1.png -layers Optimize",
        "2.png 0.png 1.png -set dispose Previous",
        "2.png 1.png -interlace GIF",
    ],
)
def test_a_gif_is_put_together_as_imagemagick_does(needs, options):
    needs("convert")
    for number, image in enumerate(explosion()):
        image.save(f"{number}.png")
    subprocess.run(["convert", *options.split(), "all.gif"], check=True)
    command = "convert all.gif -background none -coalesce -background black -alpha background -depth 8 rgba:-"
    theirs = subprocess.run(command.split(), capture_output=True, check=True).stdout
    assert b"".join(map(seen, pictures.decode_frames(Path("all.gif").read_bytes()).frames)) == theirs


@pytest.mark.parametrize("suffix", pictures.SUFFIXES)
def test_a_still_is_one_frame_even_if_powerpacked(suffix):
    plain = pictures.encode(PLAIN, suffix)
    for data in (plain, crunch(plain)):
        assert pictures.decode_frames(data) == ((PLAIN,), (100,))
        assert (pictures.frame_count(data), pictures.kind_of(data)) == (1, pictures.kind_of(plain))
        assert pictures.storage(data) == pictures.storage(plain)
    assert not pictures.is_picture(crunch(b"a module"))


@settings(max_examples=30)
@given(st.data(), st.integers(1, 20), st.integers(2, 5), st.booleans(), st.booleans())
def test_an_anim_gives_its_frames_without_the_looping_copies(data, width, height, brush, loops):
    pixels = st.binary(min_size=width * height, max_size=width * height)
    frames = [
        Picture(width, height, each, greys(256))
        for each in data.draw(st.lists(pixels, min_size=2, max_size=4, unique=True))
    ]
    file = animation(frames + frames[: loops * (1 if brush else 2)], brush)
    assert pictures.decode_frames(file) == (tuple(frames), (100 if brush else 50,) * len(frames))
    assert (pictures.frame_count(file), pictures.decode(file)) == (len(frames), frames[0])


def test_an_anims_palette_may_change():
    red = ((255, 1, 1), *greys(4)[1:])
    frames = (FRAMES[0], replace(FRAMES[1], palette=red), replace(FRAMES[2], palette=red))
    assert pictures.decode_frames(animation(frames)).frames == frames


def test_an_anims_faults_are_named():
    with pytest.raises(SideError, match="ANIM method 7"):
        pictures.decode_frames(animation(FRAMES, method=7))
    with pytest.raises(SideError, match="cut off"):
        pictures.decode_frames(animation(FRAMES)[:-9])
    with pytest.raises(SideError, match="DLTA chunk is damaged"):
        pictures.decode_frames(animation(FRAMES)[:-4] + b"\xff" * 4)


def test_too_long_an_animation_is_counted_but_not_drawn():
    still = saved(Image.new("P", (1, 1)), "GIF")
    start = still.index(b",")
    data = still[:start] + still[start:-1] * 4097 + b";"
    assert (pictures.frame_count(data), pictures.decode(data).width) == (4097, 1)
    with pytest.raises(SideError, match="limit of 4096 frames"):
        pictures.decode_frames(data)


def test_gif_layers_that_restore_never_copy_the_whole_canvas(monkeypatch):
    def dot(left, disposal, hundredths):
        control = struct.pack("<3sBH2x", b"!\xf9\x04", disposal << 2, hundredths)
        return control + struct.pack("<c4Hx", b",", left, 0, 1, 1) + b"\2\2\x4c\1\0"

    screen = struct.pack("<6s2HB2x", b"GIF89a", 300, 200, 0x80) + b"\0\0\0\xff\xff\xff"
    made, new = [], Image.Image._new
    monkeypatch.setattr(Image.Image, "_new", lambda self, core: made.append(core.size) or new(self, core))
    picture = pictures.decode(screen + dot(0, 1, 0) + dot(1, 3, 0) * 50 + dot(2, 1, 0xFFFF) + b";")
    assert (picture.pixels[:3], picture.alpha[:3]) == (b"\1\0\1", b"\xff\0\xff")
    assert made.count((300, 200)) < 10


DOT = sprite((1, 1), 32, [layer(), cel(0, (1, 1), b"\xff" * 4)])


@pytest.mark.parametrize(
    "decode",
    [
        lambda: ilbm.decode(ilbm.encode(FRAMES[0])),
        lambda: to_rgb(Form(b"ILBM", []), b"\0\0", 2, greys(16), 4, False),
        lambda: anim.count(animation(FRAMES)),
        lambda: next(aseprite.frames(Request(DOT, "ASEPRITE", ignore))),
        lambda: next(psd.frames(Request(photoshop((1, 1), [b"\0"] * 3), "PSD", ignore))),
        lambda: powerpacker.unpacked(crunch(b"a picture")),
        lambda: pictures.decode_frames(saved(PLAIN.to_image(), "GIF")),
    ],
    ids=["ILBM", "HAM", "ANIM", "Aseprite", "PSD", "PowerPacker", "GIF"],
)
def test_our_own_decoders_stop_when_their_job_is_dropped(decode):
    worker, finished = Worker(), []

    def work():
        worker.drop("decode")
        finished.append(decode())

    decode()
    worker.start(Job("decode", work, due=time.monotonic() + 1000))
    worker.finish("decode")
    assert finished == []
