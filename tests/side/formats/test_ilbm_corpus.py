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
