"""The colour models of swatch files, brought to sRGB. Every level runs from 0 to 1, but for Lab's a and b."""

from collections.abc import Iterable

from side_amiga.base.errors import Warn
from side_amiga.base.i18n import _
from side_amiga.formats.colors import RGB

_D50_WHITE = 0.96422, 1.0, 0.82521
_FROM_D50_XYZ = (
    (3.1338561, -1.6168667, -0.4906146),
    (-0.9787684, 1.9161415, 0.033454),
    (0.0719453, -0.2289914, 1.4052427),
)
_KNEE = 6 / 29


def from_rgb(levels: Iterable[float]) -> RGB:
    red, green, blue = (round(255 * min(level, 1)) if level > 0 else 0 for level in levels)
    return red, green, blue


def from_linear(levels: Iterable[float]) -> RGB:
    return from_rgb(
        1.055 * level ** (1 / 2.4) - 0.055 if level > 0.0031308 else 12.92 * level for level in levels
    )


def from_cmyk(cyan: float, magenta: float, yellow: float, black: float) -> RGB:
    """Only roughly: the true colour depends on the inks and the paper."""
    return from_rgb((1 - ink) * (1 - black) for ink in (cyan, magenta, yellow))


def from_lab(lightness: float, a: float, b: float) -> RGB:
    middle = (100 * lightness + 16) / 116
    roots = middle + a / 500, middle, middle - b / 200
    xyz = [
        white * (root * root * root if root > _KNEE else 3 * _KNEE**2 * (root - 4 / 29))
        for white, root in zip(_D50_WHITE, roots, strict=True)
    ]
    return from_linear(sum(k * part for k, part in zip(row, xyz, strict=True)) for row in _FROM_D50_XYZ)


def warn_of_models(rough: Iterable[str], unread: int, warn: Warn) -> None:
    for model in sorted(set(rough))[:4]:
        warn(_("its {model} colors are converted only roughly; save them as sRGB").format(model=model))
    if unread:
        warn(_("colors left out, as they are of a kind that Side cannot read: {count}").format(count=unread))
