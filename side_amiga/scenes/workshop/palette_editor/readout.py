"""What the palette editor says under its sliders: the chosen entry, its range, and a line of advice."""

from pygame import Rect, Surface

from side_amiga.base.i18n import _
from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, Point
from side_amiga.intuition.font import label
from side_amiga.intuition.gadgets.simple import pens
from side_amiga.intuition.gadgets.text_field import FIELD_HEIGHT
from side_amiga.scenes.workshop.palette_editor.draft import Draft
from side_amiga.sheet.pens import PEN_RULES, broken_pens


def paint_entry(surface: Surface, at: Point, draft: Draft) -> None:
    """Its colour, and its place among the swatches."""
    sample = Rect(at, (44, FIELD_HEIGHT))
    surface.fill(draft.entry, sample)
    canvas.outline(surface, sample, BLACK)
    surface.blit(label(f"{draft.place:3}"), (sample.right + 6, sample.top + 3))


def paint_range(surface: Surface, at: Point, draft: Draft) -> None:
    if cycle := draft.cycle:
        text = _("{low}-{high}, {speed}/s").format(low=cycle.low, high=cycle.high, speed=draft.speed)
        surface.blit(label(text), at)


def paint_advice(surface: Surface, line: Rect, draft: Draft, *, choosing: bool) -> None:
    """`choosing` is while a tool waits for its other end."""
    text, lit = _advice(draft, choosing)
    ink, paper = pens(lit)
    surface.fill(paper, line)
    surface.blit(label(text, ink), line.move(2, 1))


def _advice(draft: Draft, choosing: bool) -> tuple[str, bool]:
    """And whether it needs attention."""
    repainted = draft.now.original
    if choosing:
        return _("Now choose the other color, here or on the screen."), True
    if not repainted and (broken := broken_pens(draft.now.palette)):
        return _("{rule}! Save will mend it.").format(rule=_(broken[0].text)), True
    if (count := len(draft.selection.intersection(draft.now.entries))) > 1:
        return _("Selected: {count} colors. Hold W to see where, or O for the original.").format(
            count=count
        ), False
    for rule in () if repainted else PEN_RULES:
        if rule.pens[0] == draft.entry:
            return _("{rule}. That holds.").format(rule=_(rule.text)), False
    return _("Click the picture to pick a color. Hold W to see where it is used."), False
