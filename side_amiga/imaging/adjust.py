"""The knobs of a paint program's colour balance."""

from colorsys import hsv_to_rgb, rgb_to_hsv
from typing import NamedTuple

from side_amiga.formats.colors import RGB
from side_amiga.imaging.dither import luma


class Adjustment(NamedTuple):
    """Hues are in degrees, and the rest in hundredths. The defaults change nothing."""

    hue: int = 0
    saturation: int = 0
    brightness: int = 0
    contrast: int = 0
    tint: int = 0
    tint_hue: int = 30

    def apply(self, color: RGB) -> RGB:
        hue, saturation, value = rgb_to_hsv(*color)
        r, g, b = hsv_to_rgb((hue + self.hue / 360) % 1, saturation, value)
        grey = luma((r, g, b))
        channels = [grey + (channel - grey) * (1 + self.saturation / 100) for channel in (r, g, b)]
        if self.tint:
            dye = hsv_to_rgb(self.tint_hue / 360, 0.6, 1)
            strength = grey / luma(dye)
            channels = [c + (strength * d - c) * self.tint / 100 for c, d in zip(channels, dye, strict=True)]
        gain, slope = 4 ** (self.brightness / 100), 3 ** (self.contrast / 100)
        r, g, b = (max(0, min(255, round(127.5 + (c * gain - 127.5) * slope))) for c in channels)
        return r, g, b


def four_bits(color: RGB) -> RGB:
    """The nearest of the 4096 colours that the first Amigas' chips have."""
    r, g, b = color
    return (r + 8) // 17 * 17, (g + 8) // 17 * 17, (b + 8) // 17 * 17
