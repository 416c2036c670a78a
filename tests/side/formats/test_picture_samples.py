"""Other programs' files, against the answers that other programs gave."""

import json
import subprocess
from hashlib import sha256

import pytest
from PIL import Image

from side_amiga.base.errors import SideError
from side_amiga.formats import palettes, pictures
from side_amiga.formats.colors import Cycle


def samples(shared, *folders):
    manifest = json.loads((shared / "samples/manifest.json").read_text())
    found = [entry for entry in manifest if entry["file"].split("/")[0] in folders]
    assert len(found) == sum(len(list((shared / "samples" / folder).iterdir())) for folder in folders)
    return [(entry, (shared / "samples" / entry["file"]).read_bytes()) for entry in found]


def hexes(palette):
    return [bytes(color).hex() for color in palette]


def rgb(picture):
    return picture.to_image().convert("RGB")


@pytest.mark.parametrize("folder", ["aseprite", "anim", "pcx", "layered"])
def test_pictures_give_the_manifests_answers(shared, folder):
    for entry, data in samples(shared, folder):
        name, warnings = entry["file"], []
        assert pictures.is_picture(data), name
        if name.endswith(".xcf"):
            with pytest.raises(SideError, match=r"GIMP's own XCF.*Export As"):
                pictures.decode(data)
            continue
        picture, animation = pictures.decode(data, warnings.append), pictures.decode_frames(data)
        count = entry.get("frames_without_loop_frames", entry["frames"])
        assert [picture.width, picture.height] == entry["size"], name
        assert (pictures.frame_count(data), len(animation.frames), animation.frames[0]) == (
            count,
            count,
            picture,
        )
        if "palette" in entry:
            assert hexes(palettes.decode(data)) == entry["palette"], name
        assert not warnings
        assert sha256(rgb(picture).tobytes()).hexdigest() == entry.get(
            "rgb_4bit_scaled_sha256", entry["rgb_sha256"]
        ), name
        if "rgb_over_black_sha256" in entry:
            black = Image.new("RGB", entry["size"])
            black.paste(rgb(picture), mask=picture.alpha and Image.frombytes("L", black.size, picture.alpha))
            assert sha256(black.tobytes()).hexdigest() == entry["rgb_over_black_sha256"], name


def test_palettes_give_the_manifests_answers(shared):
    for entry, data in samples(shared, "palettes"):
        name, warnings = entry["file"], []
        bands = ["bcbef1", "c9fab2", "fec4e5", "bcebe1", "e7eada"]  # as the manifest's note has them
        assert hexes(palettes.decode(data, warnings.append)) == (
            bands if "pastel" in name else entry["colors"]
        ), name
        assert not warnings
        assert palettes.is_palette(data) == ("edpointer" not in name), name


def test_every_frame_of_an_anim_is_as_ffmpeg_draws_it(shared, needs):
    needs("ffmpeg")
    for entry, data in samples(shared, "anim"):
        command = ["ffmpeg", "-i", shared / "samples" / entry["file"], "-vsync", "0", "-f", "rawvideo"]
        theirs = subprocess.run([*command, "-pix_fmt", "rgb24", "-"], capture_output=True, check=True).stdout
        ours = b"".join(rgb(frame).tobytes() for frame in pictures.decode_frames(data).frames)
        high_bits = bytes(level & 0xF0 for level in range(256))  # ffmpeg does not scale four-bit colours
        assert ours.translate(high_bits) == theirs[: len(ours)].translate(high_bits), entry["file"]


def test_an_anim_keeps_its_speed(shared):
    assert (
        pictures.decode_frames((shared / "samples/anim/color-balls.anim").read_bytes()).milliseconds
        == (67,) * 12
    )


@pytest.mark.parametrize("suffix", ["iff", "png", "gif"])
def test_grafx2s_cycling(shared, suffix):
    picture = pictures.decode((shared / f"cases/paint-programs/grafx2-cycling.{suffix}").read_bytes())
    assert picture.cycles == (Cycle(162, 173, 4836),)
    assert b"\0\0\0\6crNg\x12\xe4\0\1\xa2\xad" in pictures.encode_png(
        picture
    )  # the very bytes that GrafX2 writes


def test_a_png_with_megabytes_of_xmp_loads(shared):
    data = (shared / "cases/photos/big-xmp.png").read_bytes()
    assert (pictures.decode(data).width, pictures.frame_count(data)) == (1200, 1)
    assert pictures.open_photo(data, (600, 450))[0].size == (600, 450)


def test_an_animated_explosion(shared):
    frames = pictures.decode_frames((shared / "cases/sprites/boom.gif").read_bytes()).frames
    assert len({(frame.pixels, frame.alpha) for frame in frames}) == 8
