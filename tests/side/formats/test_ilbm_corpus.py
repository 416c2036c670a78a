"""Real files, against answers that other decoders agree on."""

import json
from hashlib import sha256

import pytest

from side_amiga.formats import ilbm, pictures


@pytest.fixture(scope="module")
def decoded(corpus):
    entries = json.loads((corpus / "manifest.json").read_text(encoding="utf-8"))["pictures"]
    assert len(entries) >= 41
    return [(entry, ilbm.decode((corpus / entry["file"]).read_bytes())) for entry in entries]


def digest(data):
    return sha256(data).hexdigest()


def test_every_picture_has_its_manifest_answer(decoded):
    for entry, picture in decoded:
        rgb = picture.to_image().convert("RGB").tobytes()
        assert (picture.width, picture.height) == (entry["width"], entry["height"]), entry["file"]
        if picture.indexed and entry["index_sha256"]:
            assert digest(picture.pixels) == entry["index_sha256"], entry["file"]
        if mask := entry.get("rgb_mask"):  # decoders fill HAM's low bits differently
            masked = rgb.translate(bytes(level & mask for level in range(256)))
            assert digest(masked) == entry["rgb_masked_sha256"], entry["file"]
        elif entry["rgb_sha256"]:
            answers = [entry["rgb_sha256"], *entry.get("rgb_alt_sha256", {}).values()]
            assert digest(rgb) in answers, entry["file"]


@pytest.mark.parametrize("suffix", [".iff", ".png"])
def test_every_picture_goes_out_and_back(decoded, suffix):
    for entry, picture in decoded:
        if suffix == ".png" or entry["planes"] < 32:  # our ILBMs hold no partial transparency
            assert pictures.decode(pictures.encode(picture, suffix)) == picture, entry["file"]


def test_half_of_any_picture_is_refused(decoded, corpus):
    for entry, _picture in decoded:
        data = (corpus / entry["file"]).read_bytes()
        with pytest.raises(ValueError, match="cut off"):
            ilbm.decode(data[: len(data) // 2])


@pytest.mark.parametrize("flags", [0, 256])
def test_a_pbms_range_with_a_real_rate_cycles_whatever_its_flags_say(shared, flags):
    picture = ilbm.decode((shared / f"cases/parts/pbm-crng-flags{flags}.lbm").read_bytes())
    assert [cycle for cycle in picture.cycles if cycle.active] == [(32, 47, 1842, False, True)]


def test_all_17_ranges_of_a_pro_motion_scene_cycle(shared):
    picture = ilbm.decode((shared / "game-art/cycling/TileSetColorCycling.lbm").read_bytes())
    assert sum(cycle.active for cycle in picture.cycles) == 17
