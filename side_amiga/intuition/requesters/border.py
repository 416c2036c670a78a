"""A window's border as Workbench 3 draws it: the drag bar, with a close and a depth gadget."""

from collections.abc import Callable

import pygame
from pygame import Rect, Surface

from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, WHITE
from side_amiga.intuition.font import label, shorten
from side_amiga.intuition.gadgets import Action, Button
from side_amiga.intuition.gadgets.skins import Skin

DRAG_BAR = 11
_CLOSE, _DEPTH = 20, 24

_CLOSE_ART = """
    #####
    #ooo#
    #ooo#
    #ooo#
    #####
"""
_DEPTH_ART = """
    ###########....
    #---------#....
    #---###########
    #---#ooooooooo#
    #####ooooooooo#
    ....#ooooooooo#
    ....###########
"""


class BarGadget(Button):
    """The close or the depth gadget."""

    def __init__(self, rect: Rect, art: str, run: Callable[[], object]) -> None:
        super().__init__(Action("", run, icon=art))
        self.rect = rect

    def draw(self, surface: Surface, focused: bool) -> None:
        """`focused` is whether its window is the active one."""
        skin = self.skin
        _edge(surface, skin, self.rect, recessed=self.down)
        paper = skin.screen.paper
        inks = {"#": skin.pens(focused)[0], "o": paper if self.down or not focused else WHITE, "-": paper}
        if inks["#"] != BLACK:
            inks["o"] = skin.screen.fill  # light lines on a dark bar
        art = canvas.from_art(self.action.icon, inks)
        surface.blit(art, art.get_rect(center=self.rect.center))


def bar_gadgets(width: int, close: Callable[[], object], depth: Callable[[], object]) -> list[BarGadget]:
    return [
        BarGadget(Rect(0, 0, _CLOSE, DRAG_BAR), _CLOSE_ART, close),
        BarGadget(Rect(width - _DEPTH, 0, _DEPTH, DRAG_BAR), _DEPTH_ART, depth),
    ]


def draw_border(surface: Surface, skin: Skin, title: str, gadgets: list[BarGadget], active: bool) -> None:
    ink, paper = skin.pens(active)
    width, height = surface.size
    for strip in ((0, 0, width, DRAG_BAR), (0, 0, 4, height), (width - 4, 0, 4, height)):
        surface.fill(paper, strip)
    _edge(surface, skin, surface.get_rect(), recessed=False)
    _edge(surface, skin, Rect(3, DRAG_BAR - 1, width - 6, height - DRAG_BAR), recessed=True)
    bar = Rect(_CLOSE, 0, width - _CLOSE - _DEPTH, DRAG_BAR)
    _edge(surface, skin, bar, recessed=False)
    surface.blit(label(shorten(title, _title_room(width)), ink), (bar.left + 8, 2))
    for gadget in gadgets:
        gadget.prepare(skin)
        gadget.draw(surface, active)
    if ink != BLACK and skin.screen.shine == BLACK:  # or a dark bar would be lost on a dark picture
        for part in (surface.get_rect(), *(gadget.rect for gadget in gadgets)):
            pygame.draw.rect(surface, ink, part, 1)


def width_for(title: str) -> int:
    """The width of a window whose bar holds all of the title."""
    return 8 * len(title) + _CLOSE + _DEPTH + 12


def _title_room(width: int) -> int:
    """The letters that fit on the bar of a window so wide."""
    return (width - _CLOSE - _DEPTH - 12) // 8


def _edge(surface: Surface, skin: Skin, rect: Rect, *, recessed: bool) -> None:
    """A window's edges are one pixel wide, where a gadget's uprights are two."""
    shine = skin.screen.shine
    light, dark = (BLACK, shine) if recessed else (shine, BLACK)
    surface.fill(light, (rect.left, rect.top, rect.width, 1))
    surface.fill(light, (rect.left, rect.top, 1, rect.height))
    surface.fill(dark, (rect.left + 1, rect.bottom - 1, rect.width - 1, 1))
    surface.fill(dark, (rect.right - 1, rect.top + 1, 1, rect.height - 1))
