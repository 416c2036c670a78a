"""How near the sound comes to Paula's, and what that costs."""

import time

import numpy as np

from side_amiga.base.files import read_asset
from side_amiga.base.folders import bundled_data
from side_amiga.formats.sounds import paula, xmp
from side_amiga.formats.sounds.clips import load_effect

SECONDS = 20


def measure() -> list[tuple[str, str]]:
    return []
