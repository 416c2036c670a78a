"""Our bold sans, at any size. The pen is whole pixels wide and high, so that stems and bars stay even."""

import math
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

Point = tuple[float, float]
Segment = tuple[Point, ...]
"""A line's two points, or a Bézier curve's four."""

# As parts of a capital's height.
_STEM, _BAR, _MARGIN, _SPACE, _DIGIT = 0.195, 0.155, 0.36, 0.3, 0.5
_GAP, _NEAREST, _DEEPEST = 0.18, 0.11, 0.24  # between stems; between any letters; of a hollow that counts
_TURN = 0.6  # a circle has 0.55, and these letters are a little squarer
_THIN = 0.7  # of the pen
_RAISED = 27  # an accent over a capital
_BELOW, _MISSING = "\u0327\u0328", "\ufffd"
_FINE, _STEPS = 6, 12  # samples across a pixel; pieces of a curve


class Size(NamedTuple):
    capital: int
    """Its height, in rows."""
    tall: int = 1
    """A pixel's height against its width."""

    @property
    def margin(self) -> int:
        """The rows above the capitals for accents, and as many below them for tails."""
        return round(_MARGIN * self.capital)

    @property
    def height(self) -> int:
        return self.capital + 2 * self.margin

    @property
    def pen(self) -> tuple[int, int]:
        return self.across(_STEM), max(1, int(_BAR * self.capital + 0.4))  # in doubt, the counters come first

    def across(self, part: float) -> int:
        return round(part * self.capital * self.tall)


class _Stroke(NamedTuple):
    segments: list[Segment]
    thin: bool
    cuts: dict[int, int]
    """By a segment's number, the height at which it is cut off."""


class _Letter(NamedTuple):
    ink: Surface
    hollows: list[tuple[int, int] | None]
    """For each row with ink, how far that is from the left edge and from the right."""


def write(text: str, size: Size, spacing: int = 0) -> Surface:
    """White on black, with grey edges. An accent that it lacks is left out, and a letter is a box."""
    placed, x, before = [], size.across(_GAP) // 2, None
    for character in unicodedata.normalize("NFC", unicodedata.normalize("NFKD", text)):
        if character.isspace():
            x, before = x + size.across(_SPACE) + spacing, None
            continue
        letter = _letter(character, size)
        if before and character.isalpha():  # digits keep their places, so that a counting score is steady
            x -= _kerning(before, letter, size)
        placed.append((letter.ink, (x, 0)))
        x += letter.ink.width + size.across(_NEAREST if character.isdigit() else _GAP) + spacing
        before = letter if character.isalpha() else None
    line = Surface((max(1, x - size.across(_NEAREST) // 2), size.height), depth=32)
    line.fblits(placed, pygame.BLEND_RGB_MAX)
    return line


def _kerning(left: _Letter, right: _Letter, size: Size) -> int:
    """How much closer two letters go, so that each pair has about as much paper between them."""
    between = [a[1] + b[0] for a, b in zip(left.hollows, right.hollows, strict=True) if a and b] or [0]
    hollow = sum(min(paper, size.across(_DEEPEST)) for paper in between) / len(between)
    return min(round(0.7 * hollow), min(between) + size.across(_GAP - _NEAREST))


@lru_cache(512)
def _letter(character: str, size: Size) -> _Letter:
    parts = unicodedata.normalize("NFD", character)
    base = parts[0] if parts[0] in _drawings() else _MISSING
    accents = [accent for accent in parts[1:2] if accent in _drawings() and base != _MISSING]
    ink = _drawn("ı" if base == "i" and accents else base, size, 0)
    for accent in accents:
        raised = accent not in _BELOW and (base.isupper() or base in "bdfhklt")
        mark = _drawn(accent, size, _RAISED * raised)
        both = Surface((max(ink.width, mark.width), size.height), depth=32)
        both.fblits(
            [(part, ((both.width - part.width) // 2, 0)) for part in (ink, mark)], pygame.BLEND_RGB_MAX
        )
        ink = both
    solid = pygame.image.tobytes(ink, "RGB")[::3].translate(bytes(128) + b"#" * 128)
    rows = (solid[at : at + ink.width] for at in range(0, len(solid), ink.width))
    return _Letter(ink, [(row.find(b"#"), row[::-1].find(b"#")) if any(row) else None for row in rows])


def _drawn(character: str, size: Size, lift: int) -> Surface:
    """As wide as its ink, but for a digit, which is as wide as the others."""
    strokes, (stem, bar) = [*map(_stroke, _drawings()[character].split(";"))], size.pen
    paths = [stroke.segments for stroke in strokes]
    to_x = _on_grid(paths, 0, lambda x: x / 100 * size.capital * size.tall)
    to_y = _on_grid(paths, 1, lambda y: (y + lift) / 100 * (size.capital - bar))
    left, bottom = 1.5 * stem, size.margin + size.capital - bar / 2
    right = max(100 * _DIGIT, *(x for path in paths for segment in path for x, _y in segment))
    width = size.across(right / 100) + 3 * stem
    fine = Surface((width * _FINE, size.height * _FINE), depth=32)
    for segments, thin, cuts in strokes:
        pen = Vector2([max(1, round(_THIN * side)) for side in size.pen] if thin else size.pen)
        origin = Vector2(left + (stem - pen.x) % 2 / 2, bottom + (bar - pen.y) % 2 / 2)  # edges stay whole
        path = [[origin + Vector2(to_x(x), -to_y(y)) for x, y in segment] for segment in segments]
        for n in range(len(path)):
            clip = fine.get_rect()
            if n in cuts:
                level, joint = round(bottom - to_y(cuts[n])) * _FINE, path[n][0 if n else -1]
                clip = Rect(0, 0, clip.w, level) if joint.y * _FINE < level else clip.move(0, level)
            fine.set_clip(clip)
            for corners in _swept(path, n, pen / 2, size.tall):
                pygame.draw.polygon(fine, "white", [corner * _FINE for corner in corners])
    ink = pygame.transform.smoothscale(fine, (width, size.height))
    if character.isdigit():
        return ink.subsurface(stem, 0, size.across(_DIGIT) + stem, size.height)
    boxes = pygame.mask.from_threshold(ink, "white", (128, 128, 128)).get_bounding_rects()
    box = boxes[0].unionall(boxes) if boxes else Rect(stem, 0, stem, 0)  # too small to show
    return ink.subsurface(box.x, 0, box.width, size.height)


def _on_grid(
    strokes: list[list[Segment]], axis: int, scale: Callable[[float], float]
) -> Callable[[float], float]:
    """Stems, bars and the ends of strokes go to whole pixels, and all else in proportion between them."""
    ends = [pair for stroke in strokes for segment in stroke for pair in (segment[:2], segment[-2:])]
    fixed = {a[axis] for a, b in ends if a[axis] == b[axis]}
    tips = [(stroke[0][0], stroke[-1][-1]) for stroke in strokes]
    fixed |= {tip[axis] for first, last in tips if first != last for tip in (first, last)}
    fixed |= {extreme(point[axis] for pair in ends for point in pair) for extreme in (min, max)}

    def place(value: float) -> float:
        low, high = max(at for at in fixed if at <= value), min(at for at in fixed if at >= value)
        start, end = round(scale(low)), round(scale(high))
        return start + (end - start) * (value - low) / (high - low or 1)

    return place


def _swept(path: list[list[Vector2]], n: int, pen: Vector2, tall: int) -> Iterator[list[Vector2]]:
    """The polygons that the pen covers along one segment. `pen` is half its width and height."""
    segment, closed = path[n], path[0][0] == path[-1][-1]
    start, end = segment[0], segment[-1]
    if len(segment) == 2 and start.x != end.x and start.y != end.y:
        slope = (end.x - start.x) / (end.y - start.y) / tall
        side = Vector2(0.92 * pen.x * math.hypot(1, slope), 0)
        on = Vector2(0, math.copysign(pen.y, end.y - start.y))
        yield [start - on - side, start - on + side, end + on + side, end + on - side]
        return
    edges = [(at, _side(way or Vector2(0, 1), pen)) for at, way in _samples(segment)]  # a dot has no way
    before, after = (path[k % len(path)] if 0 <= k < len(path) or closed else [] for k in (n - 1, n + 1))
    # A stroke goes on for half a pen at its ends, and at a corner between two lines.
    if not before or len(before) == len(segment) == 2:
        edges.insert(0, _beyond(*edges[0], pen, -1))
    if not after or len(after) == len(segment) == 2:
        edges.append(_beyond(*edges[-1], pen, 1))
    for (a, side_a), (b, side_b) in pairwise(edges):
        yield [a - side_a, a + side_a, b + side_b, b - side_b]


def _side(way: Vector2, pen: Vector2) -> Vector2:
    """From the path to the edge of the stroke, for an oval pen."""
    normal = Vector2(-way.y * pen.x, way.x * pen.y).normalize()
    return Vector2(normal.x * pen.x, normal.y * pen.y)


def _beyond(at: Vector2, side: Vector2, pen: Vector2, sign: int) -> tuple[Vector2, Vector2]:
    """Half a pen further on."""
    return at + sign * Vector2(side.y / pen.y * pen.x, -side.x / pen.x * pen.y), side


def _samples(segment: list[Vector2]) -> Iterator[tuple[Vector2, Vector2]]:
    """Points along it, each with its direction."""
    steps = _STEPS if len(segment) == 4 else 1
    for step in range(steps + 1):
        points = segment
        while len(points) > 2:
            points = [a.lerp(b, step / steps) for a, b in pairwise(points)]
        yield points[0].lerp(points[1], step / steps), points[1] - points[0]


@cache
def _drawings() -> dict[str, str]:
    lines = Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines()
    drawings = (line.split(" ", 1) for line in lines if not line.startswith("//"))
    return {chr(int(name[2:], 16)) if name.startswith("U+") else name: drawing for name, drawing in drawings}


def _stroke(text: str) -> _Stroke:
    stroke = _Stroke([], "thin" in text, {})
    words, segments = iter(text.replace("thin", "").split()), stroke.segments
    at = _point(next(words))
    for word in words:
        rest: Segment
        if word.startswith("="):
            stroke.cuts[len(segments) - 1] = int(word[1:])
            continue
        if word == "~":
            rest = tuple(_point(next(words)) for _ in range(3))
        elif word in "-|":
            end = _point(next(words))
            corner = Vector2((end[0], at[1]) if word == "-" else (at[0], end[1]))
            first, second = (Vector2(point) + (corner - point) * _TURN for point in (at, end))
            rest = (first.x, first.y), (second.x, second.y), end
        else:
            rest = (_point(word),)
        segments.append((at, *rest))
        at = rest[-1]
    return stroke


def _point(word: str) -> Point:
    x, y = map(int, word.split(","))
    return x, y
