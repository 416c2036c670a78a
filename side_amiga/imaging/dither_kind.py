"""The kinds of dither, apart from the work of dithering, which most starts never load."""

from typing import Literal, get_args

Dither = Literal["NONE", "ORDERED", "DIFFUSE"]
DITHERS: tuple[Dither, ...] = get_args(Dither)
