"""A sheet in a variant's colours, with those that follow the game and those that its text is written in."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, product, repeat
from math import dist

from side_amiga.formats.colors import RGB, Cycle, Palette
from side_amiga.imaging.color import between
from side_amiga.imaging.cycling import moving_entries
from side_amiga.imaging.living import Living
from side_amiga.sheet.build.background import GLASS, SMOKE
from side_amiga.sheet.geometry import FRAME_STRIP
from side_amiga.sheet.loading import Dress, Sheet
from side_amiga.sheet.pens import PAPER, PENS
from side_amiga.sheet.recolor.backdrop import undithered
from side_amiga.sheet.recolor.layout import ART_ENTRIES, Shade
from side_amiga.sheet.variants import Range, Variant, ranges_of

_BEHIND_GLASS = [(r, g, b) for r, g, b in product((24, 128, 232), repeat=3)]  # for the plate of the tables
_RAREST = 24  # entries, of which one gives way in a full palette


def varied(
    art: Sheet, variant: Variant | None, living: Sequence[Variant | None], dress: Sequence[RGB | None]
) -> Sheet:
    """`living` is in the order of `Living`'s fields, and `dress` in that of `Dress`'s. The pens stay."""
    first = variant.recolored(art, art.palette)[-1] if variant else art.palette
    blends = Living(*(each.recolored(art, first) if each else () for each in living))
    board = _Board(art, list(zip(first, *blends.palettes, strict=True)))
    if variant and variant.cycles:
        board.set_ranges(variant.ranges(art))
    entries = [
        pen if color is None else board.steady(color) for pen, color in zip(Dress(), dress, strict=True)
    ]
    for color in PAPER, *(between(color, dress[-1] or GLASS, SMOKE) for color in _BEHIND_GLASS):
        board.offer(color)
    palette, *stages = zip(*board.shades, strict=True)
    cycles = tuple(sorted(board.cycles))
    sheet = _translated(art, bytes(board.table))
    return replace(
        sheet,
        palette=palette,
        cycles=cycles,
        picture=replace(sheet.picture, palette=palette, cycles=cycles),
        photo=art.photo and (art.photo if first == art.palette else _photo(art, art.photo, first)),
        living=blends.with_palettes(stages),
        dress=Dress(*entries),
    )


class _Board:
    """The 256 entries while they are shared out. The art's pixels must go through `table` afterwards."""

    def __init__(self, art: Sheet, shades: list[Shade]) -> None:
        self.shades, self.cycles, self.table = shades, list(art.cycles), bytearray(range(256))
        self._art = art
        self._taken = set(art.used)
        self._given: set[int] = set()
        for pen in PENS:
            own = self._plain(art.palette[pen])
            if shades[pen] != own:
                self._leave(pen)
            shades[pen] = own

    def steady(self, color: RGB) -> int:
        """An entry that has that colour whatever happens."""
        shade, moving = self._plain(color), moving_entries(self.cycles)
        found = (n for n in (*PENS, *ART_ENTRIES) if self.shades[n] == shade and n not in moving)
        entry = next(found, None)
        entry = self._new(shade) if entry is None else entry
        self._given.add(entry)
        return entry

    def offer(self, color: RGB) -> None:
        """Give a colour an entry, if one of those that only fill the palette out is left."""
        if any(not any(self.shades[entry][0]) for entry in self._spare()):
            self.steady(color)

    def set_ranges(self, ranges: Sequence[Range]) -> None:
        own = dict(zip(ranges_of(self._art), self._art.cycles, strict=True))
        self.cycles = [own[each] for each in ranges if each in own]
        self._given.update(self.table[entry] for each in ranges for entry in each.entries)
        for each in ranges:
            if each not in own:
                self._line_up([self._own(entry) for entry in each.entries], each)

    def _plain(self, color: RGB) -> Shade:
        return (color,) * len(self.shades[0])

    def _own(self, entry: int) -> int:
        """Where the pixels of one of the art's entries are, having left any pen."""
        return self._leave(entry) if self.table[entry] in PENS else self.table[entry]

    def _leave(self, pen: int) -> int:
        self.table[pen] = entry = self._new(self.shades[pen])
        return entry

    def _line_up(self, ring: list[int], wanted: Range) -> None:
        """A range must be a run of entries, and art that is put together afresh comes in any order."""
        room = set(range(2, 256)) - set(PENS) - moving_entries(self.cycles)
        starts = sorted(room, key=lambda start: abs(start - ring[0]))
        low = next((start for start in starts if room.issuperset(range(start, start + len(ring)))), None)
        if low is None:
            return
        for step in range(len(ring)):
            one, other = ring[step], low + step
            swap = bytes.maketrans(bytes((one, other)), bytes((other, one)))
            self.shades[one], self.shades[other] = self.shades[other], self.shades[one]
            self.table, ring = self.table.translate(swap), [swap[entry] for entry in ring]
            self._taken, self._given = {swap[n] for n in self._taken}, {swap[n] for n in self._given}
        self.cycles.append(Cycle(low, low + len(ring) - 1, wanted.rate, wanted.reverse))

    def _spare(self) -> list[int]:
        return [entry for entry in ART_ENTRIES if entry not in self._taken and entry not in self._given]

    def _new(self, shade: Shade) -> int:
        # Black is what fills a palette out; other unused colours may be a font's or a requester's.
        spare = sorted(self._spare(), key=lambda entry: not any(self.shades[entry][0]))
        entry = spare[-1] if spare else self._least_missed()
        self.shades[entry] = shade
        self._given.add(entry)
        return entry

    def _least_missed(self) -> int:
        """An entry whose few pixels go to one that is much like it."""
        moving = moving_entries(self.cycles)
        free = [n for n in ART_ENTRIES if n not in self._given]
        still = [n for n in free if n not in moving]
        still = still if len(still) > 1 else free if len(free) > 1 else list(ART_ENTRIES)
        counts = Counter((self._art.scenery.pixels[::7] + self._art.sprites * 2).translate(self.table))
        points = {n: tuple(chain(*self.shades[n])) for n in still}
        losses = []
        for entry in sorted(still, key=counts.__getitem__)[:_RAREST]:
            others = [n for n in still if n != entry]
            gap, other = min(
                zip(map(dist, repeat(points[entry]), map(points.__getitem__, others)), others, strict=True)
            )
            losses.append(((1 + counts[entry]) * gap**2, entry, other))
        _loss, entry, other = min(losses)
        self.table = self.table.replace(bytes((entry,)), bytes((other,)))
        return entry


def _translated(sheet: Sheet, table: bytes) -> Sheet:
    if table == bytes(range(256)):
        return sheet

    def each(frames: Sequence[bytes]) -> tuple[bytes, ...]:
        return tuple(frame.translate(table) for frame in frames)

    picture = sheet.picture
    pixels = bytearray(picture.pixels.translate(table))
    FRAME_STRIP.paste(FRAME_STRIP.cut(picture.pixels).translate(b"\0" + table[1:]), pixels)
    return replace(
        sheet.with_scenery(sheet.scenery.pixels.translate(table)),
        blocks=each(sheet.blocks),
        explosion=each(sheet.explosion),
        blasts=sheet.blasts_through(table),
        picture=replace(picture, pixels=bytes(pixels)),
        motions=tuple(motion and motion._replace(frames=each(motion.frames)) for motion in sheet.motions),
        frame=sheet.frame and sheet.frame._replace(pixels=sheet.frame.pixels.translate(table)),
        pointer=sheet.pointer and sheet.pointer._replace(pixels=sheet.pointer.pixels.translate(table)),
    )


def _photo(art: Sheet, photo: bytes, palette: Palette) -> bytes:
    return replace(undithered(art.scenery, photo), palette=palette).to_image().convert("RGB").tobytes()
