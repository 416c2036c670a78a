"""What the tube shows first: a Workbench of our own, where someone opens the disk and then Side.

Times are in seconds, and keep step with the drive's sound in data/sounds/boot.8svx.
"""

from functools import cache
from itertools import pairwise, product

import pygame
from pygame import Rect, Surface, Vector2

from side_amiga.base.i18n import N_, _, grouped
from side_amiga.intuition import canvas, look, pointer
from side_amiga.intuition.canvas import SCREEN, Frame, Point, Sprite, centred
from side_amiga.intuition.font import label
from side_amiga.scenes.workshop.information.icon import icon_surface

SECONDS = 2.7

# Workbench's grey is colour 0, and so fills the borders too.
_GREY, _BLACK, _WHITE, _BLUE = 0, 1, 3, 4
_POINTER = bytes((5, 6, 7))
_PALETTE = (
    *(look.GREY, (0, 0, 0), look.GREY, (255, 255, 255), look.BLUE, *pointer.COLORS),
    *((red, green, blue) for red, green, blue in product(range(0, 256, 51), repeat=3)),
)
_INKS = {"#": _BLACK, "o": _WHITE, "b": _BLUE, "-": _GREY}

_SCREEN_OPENS, _DISK_FOUND, _DISK_OPENED, _SIDE_OPENED, _SIDE_ZOOMS = 0.45, 0.72, 1.15, 1.85, 2.36
_DISK, _SIDE = (64, 62), (232, 86)
_WINDOW = Rect(160, 62, 424, 92)
_PATH = ((0.75, (330, 190)), (1.08, (70, 70)), (1.3, (70, 70)), (1.75, (244, 104)))

_FLOPPY = """
    ##################..
    #bbb#oooooooo#bbbb#.
    #bbb#ooooo##o#bbbbb#
    #bbb#ooooo##o#bbbbb#
    #bbb#ooooo##o#bbbbb#
    #bbb#oooooooo#bbbbb#
    #bbbb########bbbbbb#
    #bbbbbbbbbbbbbbbbbb#
    #bb##############bb#
    #bb#oooooooooooo#bb#
    #bb#o##########o#bb#
    #bb#oooooooooooo#bb#
    #bb#o#######oooo#bb#
    #bb#oooooooooooo#bb#
    #-b#o#########oo#bb#
    #bb#oooooooooooo#bb#
    ####################
"""
_CHIP = """
    ..o..o..o..o..o..o..
    .o#.o#.o#.o#.o#.o#..
    ####################
    #bbbbbbbbbbbbbbbbbb#
    ##bbooooooooooobbbb#
    ##bbbbbbbbbbbbbbbbb#
    #bbboooooooobbbbbbb#
    #bbbbbbbbbbbbbbbbbb#
    ####################
    .o#.o#.o#.o#.o#.o#..
    ..#..#..#..#..#..#..
"""
_DRAWER = """
    ooooooooooooooooooooooooooooo#
    o----------------------------#
    o-#########################o-#
    o-#ooooooooooooooooooooooo#o-#
    o-#o----------------------#o-#
    o-#o----------------------#o-#
    o-#o------#o------#o------#o-#
    o-#o------#oooooooo#------#o-#
    o-#o-------########-------#o-#
    o-#o----------------------#o-#
    o-#o----------------------#o-#
    o-#########################o-#
    o-oooooooooooooooooooooooooo-#
    o#############################
"""
_CONTENTS = ((1.28, 336, N_("Packs")), (1.36, 424, N_("Music")), (1.44, 512, N_("Sounds")))


def boot_frame(time: float) -> Frame:
    if time >= SECONDS - 0.1:
        return Frame(((0, 0, 0),) * len(_PALETTE), [Sprite(_desktop(), (0, 0))])
    if time < _SCREEN_OPENS:
        return Frame(_PALETTE, [Sprite(_plain(SCREEN.size, _GREY), (0, 0))])
    sprites = [Sprite(_desktop(), (0, 0)), *_icon(_drawn(_CHIP), (64, 24), "Ram Disk")]
    if time >= _DISK_FOUND:
        sprites += _icon(_drawn(_FLOPPY), _DISK, "Side", chosen=_DISK_OPENED - 0.05 <= time < _SIDE_OPENED)
    if time >= _DISK_OPENED:
        sprites.append(Sprite(_window(), _WINDOW.topleft))
        picture = icon_surface(None, (_PALETTE, ()), (64, 32))
        sprites += _icon(picture, _SIDE, "Side", chosen=time >= _SIDE_OPENED)
        for found, x, name in _CONTENTS:
            sprites += _icon(_drawn(_DRAWER), (x, 104), _(name)) if time >= found else []
    if time >= _SIDE_ZOOMS:
        part = ((time - _SIDE_ZOOMS) / (SECONDS - 0.1 - _SIDE_ZOOMS)) ** 2
        small = Rect(_SIDE[0] - 32, _SIDE[1], 64, 32)
        opening = Rect([round(old + (new - old) * part) for old, new in zip(small, SCREEN, strict=True)])
        surface = canvas.blank(*opening.size, _BLACK)
        canvas.outline(surface, surface.get_rect(), _WHITE)
        return Frame(_PALETTE, [*sprites, Sprite(surface, opening.topleft)])
    arrow = (pointer.busy_sprite if time >= _SIDE_OPENED + 0.07 else pointer.sprite)(_POINTER)
    return Frame(_PALETTE, [*sprites, Sprite(arrow, _pointer_at(time))])


def _pointer_at(time: float) -> Point:
    at = Vector2(_PATH[0][1])
    for (start, _from), (end, goal) in pairwise(_PATH):
        at = at.smoothstep(goal, max(0.0, min(1.0, (time - start) / (end - start))))
    return round(at.x), round(at.y)


def _icon(picture: Surface, top: Point, name: str, *, chosen: bool = False) -> list[Sprite]:
    """In Workbench's raised box, which is pressed in when it is chosen."""
    box = _box((picture.width + 12, picture.height + 6), chosen)
    x, y = top
    return [
        centred(box, x, y - 3),
        centred(picture, x, y),
        centred(label(name, _BLACK), x, y + picture.height + 5),
    ]


@cache
def _box(size: Point, chosen: bool) -> Surface:
    surface = canvas.blank(*size, _BLUE if chosen else _GREY)
    canvas.bevel(surface, surface.get_rect(), *((_BLACK, _WHITE) if chosen else (_WHITE, _BLACK)))
    return surface


@cache
def _plain(size: Point, pen: int) -> Surface:
    return canvas.blank(*size, pen)


@cache
def _drawn(art: str) -> Surface:
    return pygame.transform.scale_by(canvas.from_art(art, _INKS), (2, 1))


@cache
def _desktop() -> Surface:
    surface = canvas.blank(*SCREEN.size, _GREY)
    bar = surface.fill(_WHITE, (0, 0, SCREEN.width, 10))
    surface.fill(_BLACK, (0, bar.bottom, SCREEN.width, 1))
    title = _("Workbench  {chip} graphics mem  {fast} other mem")
    surface.blit(label(title.format(chip=grouped(1_921_464), fast=grouped(3_871_208)), _BLACK), (6, 1))
    _depth_gadget(surface, Rect(bar.right - 24, 0, 24, 11), _GREY)
    return surface


@cache
def _window() -> Surface:
    surface = canvas.blank(*_WINDOW.size, _BLUE)
    whole = surface.get_rect()
    inside = surface.fill(_GREY, (2, 10, whole.width - 18, whole.height - 19))
    canvas.bevel(surface, inside, _BLACK, _WHITE)
    for knob in (
        Rect(whole.right - 14, 13, 10, inside.height - 6),
        Rect(4, inside.bottom + 2, inside.width - 6, 5),
    ):
        canvas.bevel(surface, knob, _WHITE, _BLACK)
    for gadget in Rect(0, 0, 20, 11), Rect(inside.right - 1, inside.bottom - 1, 17, 10), whole:
        canvas.bevel(surface, gadget, _WHITE, _BLACK)
    canvas.outline(surface, surface.fill(_WHITE, (7, 3, 6, 5)), _BLACK)
    surface.blit(label(_("Side  90% full, 88K free"), _BLACK), (28, 2))
    _depth_gadget(surface, Rect(whole.right - 24, 0, 24, 11), _BLUE)
    return surface


def _depth_gadget(surface: Surface, rect: Rect, pen: int) -> None:
    canvas.bevel(surface, surface.fill(pen, rect), _WHITE, _BLACK)
    for corner, paper in ((4, 2), _GREY), ((9, 4), _WHITE):
        canvas.outline(surface, surface.fill(paper, Rect(corner, (12, 5)).move(rect.topleft)), _BLACK)
