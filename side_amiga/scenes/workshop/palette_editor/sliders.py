"""The palette editor's two sets of sliders, which take turns in one place."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from side_amiga.base.i18n import _
from side_amiga.intuition.canvas import Point
from side_amiga.intuition.font import label
from side_amiga.intuition.gadgets.simple import Gadget, Painted, Slider
from side_amiga.scenes.workshop.palette_editor.draft import CHANNELS, Draft

WIDTH = 226
_ROW = 10
_VALUE = 34


def color_sliders(at: Point, draft: Draft) -> list[Gadget]:
    # Translators: the initials of red, green, blue, hue, saturation and value.
    rows = [
        (initial, name, range(CHANNELS[name] + 1))
        for name, initial in zip(CHANNELS, _("RGBHSV"), strict=True)
    ]
    return _column(at, rows, draft.channel, draft.set_channel)


def adjusting_sliders(at: Point, draft: Draft) -> list[Gadget]:
    either_way = range(-100, 101)
    rows = [
        (_("Hue"), "hue", range(-180, 181)),
        (_("Saturation"), "saturation", either_way),
        (_("Brightness"), "brightness", either_way),
        (_("Contrast"), "contrast", either_way),
        (_("Tint"), "tint", range(101)),
        (_("Tint hue"), "tint_hue", range(360)),
    ]
    return _column(at, rows, lambda name: getattr(draft.adjustment, name), draft.adjust)


def _column(
    at: Point,
    rows: list[tuple[str, str, range]],
    read: Callable[[str], int],
    write: Callable[[str, int], None],
) -> list[Gadget]:
    def paint(surface: Surface, rect: Rect) -> None:
        for number, (text, name, _span) in enumerate(rows):
            surface.blit(label(text), rect.move(0, _ROW * number + 1))
            surface.blit(label(f"{read(name):4}"), rect.move(WIDTH - _VALUE + 2, _ROW * number + 1))

    indent = 8 * max(len(text) for text, _name, _span in rows) + 4
    first = Rect(at[0] + indent, at[1], WIDTH - indent - _VALUE, _ROW - 1)
    sliders = [
        Slider(first.move(0, _ROW * number), span, partial(read, name), partial(write, name))
        for number, (_text, name, span) in enumerate(rows)
    ]
    return [*sliders, Painted(Rect(at, (0, 0)), paint)]
