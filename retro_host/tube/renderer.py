"""Draws frames as a tube would show them, on any OpenGL 3.3 target.

    the frame -> signal -> glow -> haze                  (all small)
    signal, glow, haze and the case -> the display       (one pass at full size)

The case does not change from frame to frame, so it is drawn once, and lit by the picture afterwards.
"""

from functools import cache

import moderngl
import pygame

from retro_host import sans
from retro_host.fitting import Size
from retro_host.tube import STEADY, Mode, Picture, Pointer, Supply, Tube, optics
from retro_host.tube.layout import POWER_BUTTON, Layout
from retro_host.tube.passes import Layer, Pass, texture

_GLOW_SIZE, _HAZE_SIZE = (160, 128), (40, 32)
_CASES = {  # each kind's shader, and what is printed on it
    "RGB": ("case_rgb", "STEREO  COLOR  MONITOR"),
    "TV": ("case_tv", "COLOUR  TELEVISION"),
    "VGA": ("case_vga", "SUPER VGA   0.25 mm"),
}
_LABEL_SIZE = 1024, 64


class Renderer:
    def __init__(self, context: moderngl.Context) -> None:
        self.context = context
        self._pass = cache(lambda names, *options: Pass(context, names, options))
        self._layer = cache(lambda _use, size: Layer(context, size))
        self._mask = cache(self._new_mask)
        self._pixels = cache(lambda size, components: texture(context, size, components))
        self._palette = texture(context, (256, 1), 3)
        self._pointer = texture(context, (1, 1), 4, bytes(4))
        self._uploaded = Picture(b"")
        self._arrow: pygame.Surface | None = None
        self._case: tuple[tuple[str, Layout, Size], Layer, Layer] | None = None

    def draw(
        self,
        target: moderngl.Framebuffer,
        picture: Picture,
        mode: Mode,
        tube: Tube,
        pointer: Pointer | None = None,
        supply: Supply = STEADY,
    ) -> None:
        size = target.viewport[2:]
        target.scissor = 0, 0, *size
        layout = Layout.of(mode, tube, size)
        signal = self._layer("signal", mode.screen)
        self._pass("signal", *["COMPOSITE"] * (tube.kind == "TV"), *["INDEXED"] * bool(picture.palette)).run(
            signal.target,
            pixels=self._uploaded_pixels(picture, mode.size),
            palette=self._palette,
            pointer=self._uploaded_pointer(pointer),
            pointerAt=pointer.at if pointer else mode.screen,
            border=mode.border,
            **optics.amplifier(tube),
        )
        glow = self._blurred(signal.texture, _GLOW_SIZE)
        inputs = _placing(layout, size) | optics.screen(tube, layout)
        inputs["phosphors"] = self._mask(optics.mask_size(tube, layout))
        if tube.case:
            paint, surface = self._drawn_case(tube.kind, layout, size)
            inputs |= {"paint": paint, "surface": surface, "haze": self._blurred(glow, _HAZE_SIZE)}
        else:  # the bars need no shader
            target.clear(alpha=1)
            box = layout.box
            target.scissor = box.x, size[1] - box.y - box.height, box.width, box.height
        inputs |= {"spread": supply.spread, "warmth": supply.light, "lamp": _lamp(tube, supply)}
        options = *["CASED"] * tube.case, *["SWITCHING"] * (supply != STEADY)
        self._pass("screen", *options).run(target, signal=signal.texture, glow=glow, **inputs)

    def picture(
        self,
        size: Size,
        picture: Picture,
        mode: Mode,
        tube: Tube,
        pointer: Pointer | None = None,
        supply: Supply = STEADY,
    ) -> pygame.Surface:
        layer = Layer(self.context, size, "f1")
        self.draw(layer.target, picture, mode, tube, pointer, supply)
        pixels = layer.target.read()
        layer.release()
        return pygame.image.frombytes(pixels, size, "RGB", True)

    def _uploaded_pixels(self, picture: Picture, size: Size) -> moderngl.Texture:
        pixels = self._pixels(size, 1 if picture.palette else 3)
        if picture.pixels != self._uploaded.pixels:
            pixels.write(picture.pixels)
        if picture.palette and picture.palette != self._uploaded.palette:
            self._palette.write(picture.palette.ljust(3 * 256, b"\0"))
        self._uploaded = picture
        return pixels

    def _uploaded_pointer(self, pointer: Pointer | None) -> moderngl.Texture:
        if pointer and pointer.surface is not self._arrow:
            self._arrow = arrow = pointer.surface
            self._pointer.release()
            self._pointer = texture(self.context, arrow.size, 4, pygame.image.tobytes(arrow, "RGBA"))
        return self._pointer

    def _new_mask(self, size: Size) -> moderngl.Texture:
        tile = self.context.texture(size, 3, optics.mask_tile(size), dtype="f4")
        tile.filter = moderngl.NEAREST, moderngl.NEAREST
        return tile

    def _blurred(self, source: moderngl.Texture, size: Size) -> moderngl.Texture:
        wide, both = self._layer("wide", size), self._layer("both", size)
        self._pass("blur").run(wide.target, source=source, stride=(0.5 / size[0], 0))
        self._pass("blur").run(both.target, source=wide.texture, stride=(0, 0.5 / size[1]))
        return both.texture

    def _drawn_case(self, kind: str, layout: Layout, size: Size) -> tuple[moderngl.Texture, moderngl.Texture]:
        if not self._case or self._case[0] != (kind, layout, size):
            for layer in self._case[1:] if self._case else ():
                layer.release()
            paint, surface = Layer(self.context, size, "f1"), Layer(self.context, size, "f1")
            shader, words = _CASES[kind]
            label = texture(self.context, _LABEL_SIZE, 1, _lettering(words))
            label.build_mipmaps()
            places = _placing(layout, size) | {"button": POWER_BUTTON}
            self._pass(f"case {shader}", kind).run(paint.target, label=label, **places)
            self._pass(f"case {shader}", kind, "SURFACE").run(surface.target, **places)
            label.release()
            self._case = (kind, layout, size), paint, surface
        return self._case[1].texture, self._case[2].texture


def _lamp(tube: Tube, supply: Supply) -> tuple[float, float, float]:
    if not supply.on:
        return 0, 0, 0
    return (1.0, 0.06, 0.03) if tube.kind == "TV" else (0.1, 1.0, 0.08)


def _placing(layout: Layout, size: Size) -> dict[str, object]:
    middle = layout.middle[0], size[1] - layout.middle[1]  # OpenGL counts rows from the bottom
    return {"middle": middle, "raster": layout.raster, "glass": layout.glass, "curve": layout.curve}


@cache
def _lettering(words: str) -> bytes:
    """The ink of what is printed on the case, a byte for each pixel."""
    sheet = pygame.Surface(_LABEL_SIZE)
    sheet.blit(sans.write(words, sans.Size(capital=36), spacing=7), (8, 0))
    return pygame.image.tobytes(sheet, "RGB")[::3]
