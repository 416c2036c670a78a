"""One block with a new colour for its face: its bevel and its emblem follow, in clean flat areas."""

from collections import Counter
from functools import cache, lru_cache, partial
from math import dist, hypot
from typing import NamedTuple

from side_amiga.formats.colors import RGB
from side_amiga.imaging.color import BLACK, Lab, distance, lab, mean_lab
from side_amiga.imaging.remap import Inks
from side_amiga.sheet.recolor.likeness import Tile

MARK = 24
"""A colour this far from what is round it is meant to be seen."""

SAME_FACE = 14
_SMOOTH = 10  # neighbours this near are one surface
_FLAT = 22  # a surface that strays further from its mean, as a ball does, is shaded colour by colour
_FAITHFUL = 6  # a palette that comes this near can keep a surface's gradient
_FAINTER = 0.8  # the dim side of an emblem still belongs to it
_LIGHT_ENOUGH = 21  # fine detail is seen by lightness, and not by hue
_CORNERS = 48  # pixels; a tile may lack that many
_WIDTH, _HEIGHT = 32, 16
_MIDDLE = frozenset(y * _WIDTH + x for y in range(2, _HEIGHT - 2) for x in range(4, _WIDTH - 4))


class _Surface(NamedTuple):
    """Pixels of a block that are shaded together."""

    places: list[int]
    colors: set[RGB]
    mean: Lab
    inner: bool


class Shading:
    """Repaints one block round a new colour for its face."""

    def __init__(self, block: Tile, ink: RGB, rim: RGB | None, inks: Inks) -> None:
        """`ink` is for the face. A `rim` is drawn round a block that would be lost without one."""
        self._old, self._new = lab(face_of(block)), lab(ink)
        self._ink, self._rim, self._inks = ink, rim, inks
        self._cut_out = _is_cut_out(block)
        self._plain, self._mark, self._light_emblem = _emblem(tuple(block))
        clear = contrasting(inks, self._new, _LIGHT_ENOUGH)
        sides = {up: [c for c in clear if (lab(c)[0] > self._new[0]) == up] for up in (True, False)}
        self._marks = {up: Inks(colors, like=inks) for up, colors in sides.items() if colors}
        self._painted: dict[tuple[RGB | None, ...], Tile] = {}
        self._shade = cache(self._shade_of)

    def paint(self, tile: Tile) -> Tile:
        """The block, or any other frame of its animation."""
        if (key := tuple(tile)) not in self._painted:
            self._painted[key] = self._paint(key)
        return self._painted[key]

    def _paint(self, tile: tuple[RGB | None, ...]) -> Tile:
        painted = list(tile)
        for places, colors, mean, inner in _surfaces(tile):
            shades = {color: self._shade(lab(color), inner) for color in colors}
            if any(dist(lab(shades[color]), self._moved(lab(color))) > _FAITHFUL for color in colors):
                shades = dict.fromkeys(shades, self._shade(mean, inner))
            for at in places:
                painted[at] = shades[tile[at] or BLACK]
        if self._rim:
            return [self._rim if _is_edge(tile, at) else color for at, color in enumerate(painted)]
        return painted

    def _shade_of(self, point: Lab, inner: bool) -> RGB:
        moved, gap = self._moved(point), dist(point, self._old)
        shade = self._inks.nearest_lab(moved)
        lighter = point[0] > self._old[0]
        error, emblem = dist(lab(shade), moved), (inner or self._plain) and lighter == self._light_emblem
        if error <= 1 or (self._cut_out and dist(lab(shade), self._new) >= min(gap, MARK)):
            return shade
        if inner and not emblem:  # the emblem's own shadow or highlight, which must not rival it
            return shade if error < gap / 2 else self._ink
        if gap >= self._mark * (_FAINTER if emblem else 1):
            if lighter in self._marks:
                return self._marks[lighter].nearest_lab(moved)
            if emblem:  # it may turn from light to dark, which a bevel may not
                return self._marks[not lighter].nearest_lab(moved)
        return shade if dist(lab(shade), self._new) <= 1.5 * gap else self._ink

    def _moved(self, point: Lab) -> Lab:
        """Moves a colour as the face has moved, but less the nearer it is to black, white or grey."""
        (light, a, b), old, new = point, self._old, self._new
        if light > old[0]:
            light += (new[0] - old[0]) * (101 - light) / (101 - old[0])
        else:
            light += (new[0] - old[0]) * (1 + light) / (1 + old[0])
        share = min(1, (1 + hypot(a, b)) / (1 + hypot(old[1], old[2])))
        return light, a + share * (new[1] - old[1]), b + share * (new[2] - old[2])


def _is_cut_out(block: Tile) -> bool:
    """Whether it is a sprite with a shape of its own, and not a tile with an emblem."""
    return block.count(None) > _CORNERS


def face_of(block: Tile) -> RGB:
    """The colour that most of a block is like. A sprite's outline does not count, however long it is."""
    return _face(tuple(block))


def contrasting(inks: Inks, ground: Lab, step: float) -> list[RGB]:
    """The inks that differ from `ground` by that much lightness, or by as much as any does."""
    steps = {color: abs(lab(color)[0] - ground[0]) for color in inks.colors}
    enough = min(step, max(steps.values()))
    return [color for color in inks.colors if steps[color] >= enough]


@lru_cache(12)
def _face(block: tuple[RGB | None, ...]) -> RGB:
    inside = (
        [color for at, color in enumerate(block) if not _is_edge(block, at)] if _is_cut_out(block) else ()
    )
    counts = Counter(filter(None, inside)) or Counter(filter(None, block)) or Counter([BLACK])
    return max(
        (color for color, _count in counts.most_common(24)),
        key=lambda face: sum(count for color, count in counts.items() if distance(color, face) < SAME_FACE),
    )


@lru_cache(12)
def _emblem(block: tuple[RGB | None, ...]) -> tuple[bool, float, bool]:
    """Whether its middle is plain, how far from the face a mark is, and whether most marks are lighter."""
    face = lab(_face(block))
    middle = [lab(color) for at in _MIDDLE if (color := block[at])] or [face]
    marked = sum(dist(point, face) > _SMOOTH for point in middle)
    plain = not _is_cut_out(block) and marked < len(middle) / 16
    if plain:  # its border is all the emblem that it has
        middle = [lab(color) for color in block if color] or middle
    gaps = sorted(dist(point, face) for point in middle)
    mark = max(6, min(MARK, 0.6 * gaps[len(gaps) * 9 // 10]))  # a faint emblem counts too
    marks = [point[0] > face[0] for point in middle if dist(point, face) >= mark]
    return plain, mark, 2 * sum(marks) > len(marks)


@lru_cache(256)
def _surfaces(tile: tuple[RGB | None, ...]) -> list[_Surface]:
    """Its smooth areas. A short palette would break each gradient at a ragged line."""
    points = {at: lab(color) for at, color in enumerate(tile) if color}
    left = dict(points)
    areas = []
    while left:
        area = [left.popitem()[0]]
        for at in area:
            column = at % _WIDTH
            for other in (at - _WIDTH, at + _WIDTH, at - (column > 0), at + (column < _WIDTH - 1)):
                if other in left and dist(points[at], left[other]) < _SMOOTH:
                    del left[other]
                    area.append(other)
        own = {points[at] for at in area}
        if max(map(partial(dist, mean_lab([points[at] for at in area])), own)) <= _FLAT:
            areas.append(area)
        else:
            areas += [[at for at in area if points[at] == point] for point in own]
    return [
        _Surface(
            area,
            {tile[at] or BLACK for at in area},
            mean_lab([points[at] for at in area]),
            2 * len(_MIDDLE.intersection(area)) > len(area),
        )
        for area in areas
    ]


def _is_edge(tile: Tile, at: int) -> bool:
    y, x = divmod(at, _WIDTH)
    inside = 2 <= x < _WIDTH - 2 and 1 <= y < _HEIGHT - 1
    return bool(tile[at]) and not (inside and all(tile[at + step] for step in (-2, 2, -_WIDTH, _WIDTH)))
